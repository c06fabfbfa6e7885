//! Frontier BFS on a grid of bits: the fast path.
//!
//! A [`BitFrontier`] is every cell that one can be in at some time, moving one cell orthogonally
//! or waiting at each step. Plainly put, a step is
//!
//! ```text
//! next = (cells | left(cells) | right(cells) | up(cells) | down(cells)) & open(time)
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
//! Three departures make it fast:
//!
//! - A 32-bit word holds 32 cells of one column, and 16 neighbouring columns make a block, which
//!   is one SIMD value. Left and right are lane slides.
//! - A grid of more than 32 rows is dealt out over several bands like cards: with `n` bands, row
//!   `y` is bit `y / n` of band `y % n`. Up and down are then the same bit of the neighbouring
//!   band, or one shift at the ends, and no carry ever crosses a word.
//! - Only the blocks that the frontier has spread to are stepped.
//!
//! The kernel is written once, in safe code, and the instruction set is chosen at run time.

mod frontier;
mod grid;
mod history;
mod kernel;
mod terrain;
#[cfg(test)]
mod tests;
mod vertical;

pub use frontier::BitFrontier;
pub use grid::BitGrid;
pub use history::BitHistory;
pub use terrain::{Drift, Terrain};
