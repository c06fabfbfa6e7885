//! Requests to the site, and what its replies mean. Nothing else uses the network.

mod client;
mod reply;
mod token;

pub use client::Client;
pub use reply::{Reply, Verdict};
