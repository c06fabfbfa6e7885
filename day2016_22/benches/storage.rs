//! Parsing and both parts, beside the plain method.

#[path = "../tests/support/generate.rs"]
mod generate;

use std::hint::black_box;

use common::{Grid, Input, Point, Puzzle};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use day2016_22::GridComputing;
use fastrand::Rng;

fn storage(criterion: &mut Criterion) {
    let mut rng = Rng::with_seed(1);
    // A wall beside the goal or the access node would leave nothing to search.
    let is_corner = |at: Point| at.y < 4 && !(4..346).contains(&at.x);
    let walls = Grid::from_fn(350, 300, |at| rng.u32(..10) == 0 && !is_corner(at));
    let grids = [
        ("35x29", generate::published(1, 35, 29)),
        ("350x300", generate::published(1, 350, 300)),
        ("350x300 with random walls", generate::sliding(&mut rng, &walls, Point::new(99, 250))),
    ];
    for (name, nodes) in grids {
        let input = Input::new(generate::listing(&nodes));
        let mut group = criterion.benchmark_group(format!("2016_22/{name}"));
        group.sample_size(10).sampling_mode(SamplingMode::Flat);
        group.bench_function("solver", |bencher| {
            bencher.iter(|| {
                let day = GridComputing::parse(black_box(&input)).unwrap();
                (day.part1(), day.part2().unwrap())
            });
        });
        // Its states grow with the area squared: billions at ten times the size.
        if nodes.width() == 35 {
            group.bench_function("plain", |bencher| {
                bencher.iter(|| {
                    let day = GridComputing::parse(black_box(&input)).unwrap();
                    (day.plain_pairs().unwrap(), day.plain_slides().unwrap())
                });
            });
        }
    }
}

criterion_group!(benches, storage);
criterion_main!(benches);
