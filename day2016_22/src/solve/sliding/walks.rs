//! The empty node's shortest walks, which keep off the walls and the goal.
//!
//! This is plain BFS. But most walks are tiny and there are millions, so nothing is cleared between
//! them, and a node goes by its index in a grid with a border of walls, which saves testing for
//! the edge. No such index leaves this file.

use common::{Grid, Point};

const WALL: u32 = u32::MAX;

pub struct Walks {
    stride: usize,
    /// `WALL`, or `base` plus the distance in the latest search, or less if that did not get here.
    marks: Vec<u32>,
    base: u32,
    queue: Vec<u32>,
    visits: u64,
}

/// How far each node is from one, or `u32::MAX` if there is no way.
pub struct Distances(Vec<u32>);

impl Walks {
    pub fn new(movable: &Grid<bool>) -> Self {
        let marks = Grid::from_fn(movable.width() + 2, movable.height() + 2, |at| {
            if movable.get(at - Point::new(1, 1)) == Some(&true) { 0 } else { WALL }
        });
        let stride = marks.width() as usize;
        let marks = marks.cells().to_vec();
        Self { stride, marks, base: 0, queue: Vec::new(), visits: 0 }
    }

    /// The nodes visited by all searches so far.
    pub fn visits(&self) -> u64 {
        self.visits
    }

    pub fn length(&mut self, from: Point, to: Point, goal: Point) -> Option<u64> {
        let to = self.index(to);
        let end = self.search(&[from], goal, |node| node == to, |_, _| true)?;
        Some(self.distance(end).into())
    }

    /// The nodes of a shortest walk, with both its ends. Knowing its length saves searching where
    /// even a straight line is too long.
    pub fn path(&mut self, from: Point, to: Point, goal: Point, length: u32) -> Vec<Point> {
        let start = self.index(from);
        let row = self.stride;
        let straight_line =
            |node: usize| (node % row).abs_diff(start % row) + (node / row).abs_diff(start / row);
        let is_on_time =
            |node, distance| distance as usize + straight_line(node) <= length as usize;
        self.search(&[to], goal, |node| node == start, is_on_time);
        let mut path = vec![from];
        let mut here = from;
        for mark in (self.base..self.base + length).rev() {
            let is_nearer = |&next: &Point| next != goal && self.marks[self.index(next)] == mark;
            here = here.neighbours().into_iter().find(is_nearer).expect("the length was measured");
            path.push(here);
        }
        path
    }

    /// The distances from `gap`, for walks that leave it by one of `exits` and never return.
    pub fn distances(&mut self, gap: Point, exits: &[Point]) -> Distances {
        self.search(exits, gap, |_| false, |_, _| true);
        let mut distances = vec![u32::MAX; self.marks.len()];
        distances[self.index(gap)] = 0;
        for &node in &self.queue {
            distances[node as usize] = self.distance(node as usize) + 1;
        }
        Distances(distances)
    }

    /// The length of a shortest walk to where `distances` are measured from. The search ends at any
    /// node no farther off than the goal, since the goal cannot be in the way from there.
    pub fn length_by(&mut self, from: Point, distances: &Distances, goal: Point) -> Option<u64> {
        let near_enough = distances.0[self.index(goal)].min(u32::MAX - 1);
        let end =
            self.search(&[from], goal, |node| distances.0[node] <= near_enough, |_, _| true)?;
        Some(u64::from(self.distance(end) + distances.0[end]))
    }

    /// The nearest node that `is_end` accepts. `goes_on` is told a node's distance too.
    fn search(
        &mut self,
        starts: &[Point],
        avoid: Point,
        is_end: impl Fn(usize) -> bool,
        goes_on: impl Fn(usize, u32) -> bool,
    ) -> Option<usize> {
        // Starting above every earlier mark does the work of clearing them.
        let highest = self.queue.last().map_or(self.base, |&node| self.marks[node as usize]);
        self.base = highest + 1;
        self.queue.clear();
        let avoid = self.index(avoid);
        self.marks[avoid] = self.base;
        for &start in starts {
            let start = self.index(start);
            self.marks[start] = self.base;
            self.queue.push(start as u32);
        }

        let marks = &mut self.marks[..];
        let queue = &mut self.queue;
        let base = self.base;
        let row = self.stride as isize;
        let mut visited = 0;
        let mut end = None;
        while let Some(node) = queue.get(visited).map(|&node| node as usize) {
            visited += 1;
            if is_end(node) {
                end = Some(node);
                break;
            }
            if !goes_on(node, marks[node] - base) {
                continue;
            }
            let further = marks[node] + 1;
            for offset in [-1, 1, -row, row] {
                let next = node.wrapping_add_signed(offset);
                if marks[next] < base {
                    marks[next] = further;
                    queue.push(next as u32);
                }
            }
        }
        self.visits += visited as u64;
        end
    }

    fn distance(&self, node: usize) -> u32 {
        self.marks[node] - self.base
    }

    fn index(&self, point: Point) -> usize {
        (point.y + 1) as usize * self.stride + (point.x + 1) as usize
    }
}
