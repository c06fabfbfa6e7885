//! Every day, a line each, in order. `runner new` adds to this list.

use common::Day;

#[rustfmt::skip]
pub const DAYS: &[Day] = &[
    Day::of::<day2016_22::GridComputing>(),
    Day::of::<day2022_24::BlizzardBasin>(),
];
