//! The SIMD loops behind `common::bits`, which is the interface to use. They are slow to compile,
//! so they have a crate of their own. A point here is `[x, y]`.
//!
//! # How the cells are kept
//!
//! The grid is cut into *strips* of 32 columns, and its rows are dealt out like cards over *bands*
//! of 8 rows: with `n` bands, row `y` is bit `y / n` of band `y % n`. One band of one strip is a
//! *block*: 32 bytes, a byte a column, which is one SIMD value. With three bands:
//!
//! ```text
//!           bit 0  1  2  3  4  5  6  7
//! band 0    row 0  3  6  9 12 15 18 21
//! band 1        1  4  7 10 13 16 19 22
//! band 2        2  5  8 11 14 17 20 23
//! ```
//!
//! So `above` and `below` are simply the neighbouring bands, or one shift where the bands wrap
//! round, and `left` and `right` are the block slid along by a byte.
//!
//! # What else makes it fast
//!
//! - Only the strips that the frontier has spread to are stepped.
//! - Obstacles are never moved. They are written out once so that where they are at any time is a
//!   slice, and `open(time)` is a few loads (`horizontal.rs`, `vertical.rs`).
//! - On a grid of up to 64 rows, the walls and the vertical obstacles are merged into a table with
//!   a whole grid for each time in their period.
//! - The step (`step.rs`) is compiled again for some small fixed sizes, which unrolls its loops
//!   and keeps the frontier in registers (`kernel.rs`).
//!
//! The step is written once, in safe code, and the instruction set is chosen at run time. It is
//! passed in as a [`Level`]: `common` passes the machine's best, and the tests pass each in turn.

mod frontier;
mod grid;
mod horizontal;
mod kernel;
mod layout;
mod open;
mod step;
mod stop;
mod terrain;
#[cfg(test)]
mod tests;
mod vertical;

pub use fearless_simd::Level;
pub use frontier::Progress;
pub use grid::Cells;
pub use terrain::Terrain;

// Ties a build to its clone: see `.cargo/config.toml`.
const _: Option<&str> = option_env!("AOC_WORKSPACE");
