//! Requests to the site, and what its replies and pages mean. Nothing else uses the network.

mod agent;
mod client;
mod guess;
mod html;
mod leaderboard;
mod page;
mod reply;
mod reset;
mod token;

pub use client::{Client, Spent};
pub use guess::Guess;
pub use leaderboard::{Member, members};
pub use page::Page;
pub use reply::{SiteReply, Verdict};
