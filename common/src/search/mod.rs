//! Searches of a [`Grid`](crate::Grid). Each keeps its notes in flat arrays, and not by hashing.

mod arrivals;
mod cheapest;
mod costs;
mod distances;
mod flood;
mod queue;
mod regions;
mod spread;
mod state;

pub use cheapest::Cheapest;
pub use state::GridState;
