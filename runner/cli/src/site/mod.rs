//! Requests to the site, and what its replies and pages mean. Nothing else uses the network.

mod agent;
mod client;
mod guess;
mod html;
mod judgement;
mod page;
mod reset;
mod token;

pub use client::Client;
pub use guess::Guess;
pub use judgement::{Judgement, Verdict};
pub use page::Page;
