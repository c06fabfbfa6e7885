//! Each item of the toolkit against a general or literal version, on seeded random cases.

mod grid;
mod input;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
