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
//! The loops, and how the cells are kept, are in the crate [`bit_kernel`].

mod frontier;
mod grid;
mod history;
mod terrain;

pub use frontier::BitFrontier;
pub use grid::BitGrid;
pub use history::BitHistory;
pub use terrain::{Drift, Terrain};
