//! The grid's own searches against the general ones and hand-tuned ones, on generated 500x500
//! grids.

mod by_hand;

use common::{Frontier, Grid, Point};
use criterion::{Criterion, criterion_group, criterion_main};
use pathfinding::prelude::dijkstra;

const SIZE: i64 = 500;
const START: Point = Point::ZERO;
const END: Point = Point::new(SIZE - 1, SIZE - 1);

/// The distance to every cell, where a quarter of the cells are walls.
fn distances(criterion: &mut Criterion) {
    let mut rng = fastrand::Rng::with_seed(1);
    // The clearing keeps the start from being walled in.
    let open = Grid::from_fn(SIZE, SIZE, |at| at.manhattan(START) < 10 || rng.u8(0..4) > 0);
    let grid = || open.distances([START], |_, &is_open| is_open);
    let frontier =
        || Frontier::new([START]).distances(|&at, _| open.neighbours(at).filter(|&to| open[to]));

    let found = grid();
    let expected = frontier();
    assert!(expected.len() > open.cells().len() / 2);
    assert!(
        found.iter().all(|(at, steps)| steps.map(|n| n as usize) == expected.get(&at).copied())
    );

    let mut group = criterion.benchmark_group("distances");
    group.sample_size(20);
    group.bench_function("grid", |bencher| bencher.iter(grid));
    group.bench_function("frontier", |bencher| bencher.iter(frontier));
    group.finish();
}

/// The cheapest route from corner to corner, where entering a cell costs 1 to 9.
fn cheapest(criterion: &mut Criterion) {
    let mut rng = fastrand::Rng::with_seed(2);
    let risk = Grid::from_fn(SIZE, SIZE, |_| rng.u8(1..=9));
    let moves = |at| risk.neighbours(at).map(|to| (to, u64::from(risk[to])));
    let grid =
        || risk.cheapest([START], moves, |at| at == END).map(|best| (best.route(), best.cost()));
    let pathfinding = || dijkstra(&START, |&at| moves(at), |&at| at == END);

    assert_eq!(grid().unwrap().1, pathfinding().unwrap().1);
    assert_eq!(grid().unwrap().1, by_hand::points(&risk));

    let mut group = criterion.benchmark_group("cheapest");
    group.sample_size(20);
    group.bench_function("grid", |bencher| bencher.iter(grid));
    group.bench_function("pathfinding", |bencher| bencher.iter(pathfinding));
    group.bench_function("by_hand", |bencher| bencher.iter(|| by_hand::points(&risk)));
    group.finish();
}

/// The same, where each move is a turn and then one to three steps.
fn cheapest_with_headings(criterion: &mut Criterion) {
    let mut rng = fastrand::Rng::with_seed(2);
    let risk = &Grid::from_fn(SIZE, SIZE, |_| rng.u8(1..=9));
    let moves = |(at, heading): (Point, Point)| {
        [heading.turn_left(), heading.turn_right()].into_iter().flat_map(move |heading| {
            risk.ray(at, heading).take(3).scan(0, move |price, to| {
                *price += u64::from(risk[to]);
                Some(((to, heading), *price))
            })
        })
    };
    let starts = [(START, Point::RIGHT), (START, Point::DOWN)];
    let grid = || risk.cheapest(starts, moves, |(at, _)| at == END).map(|best| best.cost());

    assert_eq!(grid(), Some(by_hand::headings(risk)));

    let mut group = criterion.benchmark_group("cheapest_with_headings");
    group.sample_size(10);
    group.bench_function("grid", |bencher| bencher.iter(grid));
    group.bench_function("by_hand", |bencher| bencher.iter(|| by_hand::headings(risk)));
    group.finish();
}

criterion_group!(benches, distances, cheapest, cheapest_with_headings);
criterion_main!(benches);
