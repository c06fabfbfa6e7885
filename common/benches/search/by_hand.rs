//! Searches tuned by hand for a grid of digit costs: flat arrays, and a ring of buckets for a
//! queue. They find the cost from corner to corner, and keep no route.

use common::Grid;

/// The cost of entering each cell, inside a border of zeros that saves checking for the edge.
struct Padded {
    costs: Vec<u8>,
    /// From a cell's index to its neighbour's, clockwise from up.
    steps: [isize; 4],
    start: usize,
    end: usize,
}

impl Padded {
    fn new(grid: &Grid<u8>) -> Self {
        let width = grid.width() as usize + 2;
        let mut costs = vec![0; width * (grid.height() as usize + 2)];
        for (padded, row) in costs.chunks_mut(width).skip(1).zip(grid.rows()) {
            padded[1..width - 1].copy_from_slice(row);
        }
        let (start, end) = (width + 1, costs.len() - width - 2);
        Self { costs, steps: [-(width as isize), 1, width as isize, -1], start, end }
    }
}

/// Each move is one step.
pub fn points(grid: &Grid<u8>) -> u64 {
    let Padded { costs, steps, start, end } = Padded::new(grid);
    let mut best = Vec::from_iter(costs.iter().map(|&cost| if cost == 0 { 0 } else { u32::MAX }));
    let mut buckets: [Vec<u32>; 16] = Default::default();
    best[start] = 0;
    buckets[0].push(start as u32);
    for cost in 0u32.. {
        while let Some(cell) = buckets[cost as usize % 16].pop() {
            if cell as usize == end {
                return cost.into();
            }
            // Entering a cell costs the same from every side, so no entry is ever out of date.
            for step in steps {
                let to = (cell as usize).wrapping_add_signed(step);
                let total = cost.wrapping_add(costs[to].into());
                if total < best[to] {
                    best[to] = total;
                    buckets[total as usize % 16].push(to as u32);
                }
            }
        }
    }
    unreachable!("every cell can be reached")
}

/// Each move is a turn and then one to three steps. A state is a cell times 4 plus a heading.
pub fn headings(grid: &Grid<u8>) -> u64 {
    let Padded { costs, steps, start, end } = Padded::new(grid);
    let mut best = vec![u32::MAX; 4 * costs.len()];
    let mut buckets: [Vec<u32>; 32] = Default::default();
    for state in [4 * start + 1, 4 * start + 2] {
        best[state] = 0;
        buckets[0].push(state as u32);
    }
    for cost in 0u32.. {
        while let Some(state) = buckets[cost as usize % 32].pop() {
            let state = state as usize;
            if best[state] < cost {
                continue;
            }
            if state / 4 == end {
                return cost.into();
            }
            for heading in [(state + 3) % 4, (state + 1) % 4] {
                let mut cell = state / 4;
                let mut total = cost;
                for _ in 0..3 {
                    cell = cell.wrapping_add_signed(steps[heading]);
                    if costs[cell] == 0 {
                        break;
                    }
                    total = total.wrapping_add(costs[cell].into());
                    let to = cell << 2 | heading;
                    if total < best[to] {
                        best[to] = total;
                        buckets[total as usize % 32].push(to as u32);
                    }
                }
            }
        }
    }
    unreachable!("every cell can be reached")
}
