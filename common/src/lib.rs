//! What every day is built from.
//!
//! | To | Use |
//! |---|---|
//! | write a day | [`Puzzle`], [`Input`], [`Answer`] |
//! | test a day | [`examples`] |
//! | say what went wrong | [`ParseError`], [`Failure`] |
//! | work on a plane | [`Point`], [`Grid`] |
//! | search any states, a layer at a time | [`Frontier`] |
//! | search a grid, hundreds of cells at a time | [`bits`] |
//! | show a solution | [`picture`] |
//!
//! x grows right and y grows down, everywhere. Only [`serve`] and the checks in [`examples`] do I/O.

#![warn(missing_docs)]

pub mod bits;
mod error;
pub mod examples;
mod frontier;
mod grid;
mod input;
pub mod picture;
mod point;
mod puzzle;
mod setting;
#[doc(hidden)]
pub mod worker;

pub use error::{Failure, ParseError, printable};
pub use frontier::Frontier;
pub use grid::Grid;
pub use input::Input;
pub use point::Point;
pub use puzzle::{Answer, Part, Puzzle};
pub use worker::serve;
