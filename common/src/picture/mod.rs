//! Pictures of a solution, for `runner show` and for snapshots.
//!
//! Most days need only call [`record`] in their loop:
//!
//! ```
//! # use common::{Input, Part, Point, Puzzle, Result};
//! use common::picture;
//!
//! # struct Walk;
//! impl Puzzle for Walk {
//! #   const YEAR: u16 = 2015;
//! #   const DAY: u8 = 3;
//! #   const TITLE: &str = "Walk";
//! #   const EXAMPLE: &str = "";
//! #   const EXAMPLES: &str = "";
//! #   fn parse(_: &Input) -> Result<Self> { Ok(Self) }
//!     fn part1(&self) -> usize {
//!         let mut at = Point::ZERO;
//!         let mut visited = Vec::new();
//!         for step in [Point::LEFT, Point::UP, Point::LEFT] {
//!             visited.push(at);
//!             at += step;
//!             picture::record(|sketch| sketch.points(&visited, 'o').points([at], '@'));
//!         }
//!         visited.len()
//!     }
//! }
//!
//! let pictures = Walk.show(Part::One)?;
//! assert_eq!(pictures.frame(0).to_string(), "step 0 of 2\n...\n.@o");
//! assert_eq!(pictures.frame(2).to_string(), "step 2 of 2\n@o.\n.oo");
//! # anyhow::Ok(())
//! ```
//!
//! A day whose pictures take work that solving does not, such as tracing a route back, overrides
//! [`Puzzle::show`](crate::Puzzle::show) with an [`Animation`] of its own:
//!
//! ```
//! use common::picture::{self, Cell, Frame, Role};
//! use common::{Grid, Point};
//!
//! let stroll = picture::from_fn(3, |step| {
//!     let mut cells = Grid::from_fn(3, 1, |_| Cell::new('.', Role::Ground));
//!     cells[Point::RIGHT * step as i64] = Cell::new('@', Role::Mover);
//!     Frame::new(cells, format!("step {step}"))
//! });
//! assert_eq!(stroll.frame(1).to_string(), "step 1\n.@.");
//! ```

mod animation;
mod packed;
mod recorded;
mod recorder;
mod sketch;
#[cfg(test)]
mod tests;

pub use animation::{Animation, Frame, from_fn};
#[doc(inline)]
pub use bridge::{Cell, Role};
pub use recorder::record;
pub(crate) use recorder::{capture, draw_only_every};
pub use sketch::Sketch;
