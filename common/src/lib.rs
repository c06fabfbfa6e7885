//! What every day is built from.
//!
//! | To | Use |
//! |---|---|
//! | write a day | [`Puzzle`], [`Input`], [`Answer`] |
//! | test a day | [`examples`] |
//! | say what went wrong | [`ParseError`], [`Failure`] |
//! | read numbers, paragraphs and names | [`Input`], [`Names`] |
//! | work on a plane or in space | [`Point`], [`Bounds`], [`Grid`], [`Point3`] |
//! | search a grid | [`Grid::distances`], [`Grid::regions`], [`Grid::flood`], [`Grid::cheapest`] |
//! | search any states, a layer at a time | [`Frontier`] |
//! | search a grid, hundreds of cells at a time | [`bits`] |
//! | skip ahead | [`cycle`], [`bisect()`] |
//! | read a picture of letters | [`letters`] |
//! | show a solution | [`picture`] |
//!
//! x grows right and y grows down, everywhere. Only [`serve`] and the checks in [`examples`] do I/O.

#![warn(missing_docs)]

mod bisect;
pub mod bits;
mod bounds;
pub mod cycle;
mod error;
pub mod examples;
mod frontier;
mod grid;
mod input;
pub mod letters;
mod names;
pub mod picture;
mod point;
mod point3;
mod puzzle;
mod search;
mod setting;
#[doc(hidden)]
pub mod worker;

pub use bisect::bisect;
pub use bounds::Bounds;
pub use error::{Failure, ParseError, printable};
pub use frontier::Frontier;
pub use grid::Grid;
pub use input::Input;
pub use names::Names;
pub use num_integer::{gcd, lcm};
pub use point::Point;
pub use point3::Point3;
pub use puzzle::{Answer, Part, Puzzle};
pub use rustc_hash::{FxHashMap, FxHashSet};
pub use search::{Cheapest, GridState};
pub use worker::serve;

/// Runs the manual's code with the other examples. No other build reads the page, which is not
/// part of the package.
#[cfg(doctest)]
#[doc = include_str!("../../docs/toolkit.md")]
struct Manual;
