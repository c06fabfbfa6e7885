//! Parsing and both parts, beside the plain method.

#[path = "../tests/support/generate.rs"]
mod generate;

use std::hint::black_box;

use common::{Input, Puzzle};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use day2022_24::BlizzardBasin;

fn crossings(criterion: &mut Criterion) {
    for (scale, (width, height)) in [1, 10]
        .into_iter()
        .flat_map(|scale| [(120, 25), (100, 35), (150, 20)].map(|shape| (scale, shape)))
    {
        let (width, height) = (width * scale, height * scale);
        let input = Input::new(generate::published(3, width, height));
        let mut group = criterion.benchmark_group(format!("2022_24/{width}x{height}"));
        group.sample_size(10).sampling_mode(SamplingMode::Flat);
        group.bench_function("bit grid", |bencher| {
            bencher.iter(|| {
                let basin = BlizzardBasin::parse(black_box(&input)).unwrap();
                (basin.part1().unwrap(), basin.part2().unwrap())
            });
        });
        // It refuses a valley of ten times the size.
        if scale == 1 {
            group.bench_function("plain", |bencher| {
                bencher.iter(|| {
                    let basin = BlizzardBasin::parse(black_box(&input)).unwrap();
                    (basin.plain_crossing().unwrap(), basin.plain_round_trip().unwrap())
                });
            });
        }
    }
}

criterion_group!(benches, crossings);
criterion_main!(benches);
