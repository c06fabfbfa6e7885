//! What every day is built from.
//!
//! | To | Use |
//! |---|---|
//! | write a day | [`Puzzle`], [`day!`], [`Input`], [`PartResult`], [`alternatives!`] |
//! | test a day | [`examples`] |
//! | say what went wrong | [`Input::error`], [`bail!`], [`Failure`] |
//! | read patterns, numbers, paragraphs and names | [`Input`], [`Names`] |
//! | work on a plane or in space | [`Point`], [`Bounds`], [`Grid`], [`Point3`], [`Bounds3`] |
//! | follow links between names | [`Graph`] |
//! | merge and cut ranges of numbers | [`Ranges`] |
//! | search a grid | [`Grid::distances`], [`Grid::regions`], [`Grid::flood`], [`Grid::cheapest`] |
//! | search any states, a layer at a time | [`Frontier`] |
//! | search a grid, hundreds of cells at a time | [`bits`] |
//! | skip ahead | [`cycle`], [`bisect()`], [`memoise()`], [`chinese_remainder`] |
//! | read a picture of letters | [`letters`] |
//! | show a solution | [`picture`] |
//!
//! x grows right and y grows down, everywhere. Only [`serve()`] and the checks in [`examples`] do I/O.

#![warn(missing_docs)]

mod answers;
mod bisect;
pub mod bits;
mod bounds;
mod bounds3;
pub mod cycle;
pub mod examples;
mod frontier;
mod graph;
mod grid;
mod input;
mod memoise;
mod names;
pub mod picture;
mod point;
mod point3;
mod puzzle;
mod ranges;
mod remainders;
mod search;
mod serve;

#[doc(no_inline)]
pub use anyhow::{Context, Result, bail, ensure};
pub use bisect::bisect;
pub use bounds::Bounds;
pub use bounds3::Bounds3;
#[doc(inline)]
pub use bridge::{Answer, Failure, ParseError, Part, PartResult, letters, printable};
pub use frontier::Frontier;
pub use graph::Graph;
pub use grid::Grid;
pub use input::Input;
pub use memoise::memoise;
pub use names::Names;
pub use num_integer::{gcd, lcm};
pub use point::Point;
pub use point3::Point3;
pub use puzzle::{Method, Puzzle, date_of_crate};
pub use ranges::Ranges;
pub use remainders::chinese_remainder;
pub use rustc_hash::{FxHashMap, FxHashSet};
pub use search::{Cheapest, GridState};
pub use serve::{Day, serve};

/// Runs the manual's code with the other examples. No other build reads the page, which is not
/// part of the package.
#[cfg(doctest)]
#[doc = include_str!("../../docs/toolkit.md")]
struct Manual;
