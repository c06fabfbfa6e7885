//! Frontier BFS on a grid of bits: the fast path.
//!
//! A [`BitFrontier`] is every cell that one can be in at some time, moving one cell orthogonally
//! or waiting at each step. Plainly put, a step is
//!
//! ```text
//! next = (here | left | right | above | below) & open(time)
//! ```
//!
//! where the [`Terrain`] says what is open. Waiting is allowed, so among fixed walls the frontier
//! is also the visited set, and the time at which it takes in a cell is that cell's distance.
//!
//! ```
//! use common::bits::{BitFrontier, BitGrid, BitHistory, Terrain};
//! use common::{Grid, Input, Point};
//!
//! let maze = Grid::parse(&Input::new(".#.\n.#.\n..."), "a cell", Some)?;
//! let terrain = Terrain::fixed(BitGrid::from_grid(&maze, |&cell| cell == '.'));
//! let (start, goal) = (Point::ZERO, Point::new(2, 0));
//!
//! let mut frontier = BitFrontier::new(&terrain, [start], 0);
//! assert!(frontier.seek(&terrain, goal, 100));
//! assert_eq!(frontier.time(), 6);
//!
//! let history = BitHistory::record(&terrain, BitFrontier::new(&terrain, [start], 0), 6)?;
//! assert_eq!(history.path_to(&terrain, goal).unwrap()[3], Point::new(1, 2));
//! # anyhow::Ok(())
//! ```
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
//! - The step (`step.rs`) is compiled again for each of some small fixed sizes, which unrolls its
//!   loops (`kernel.rs`).
//!
//! The step is written once, in safe code, and the instruction set is chosen at run time.

mod frontier;
mod grid;
mod history;
mod horizontal;
mod kernel;
mod layout;
mod step;
mod terrain;
#[cfg(test)]
mod tests;
mod vertical;

pub use frontier::BitFrontier;
pub use grid::BitGrid;
pub use history::BitHistory;
pub use terrain::{Drift, Terrain};
