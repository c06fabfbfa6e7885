//! Each item of the toolkit against a general or literal version, on seeded random cases.

mod graph;
mod grid;
mod input;
mod points;
mod printing;
mod ranges;
mod skipping;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
