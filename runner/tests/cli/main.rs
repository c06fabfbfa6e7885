//! Tests that drive a real binary: the runner with invented days in `../test-runner`, or in
//! `workspace`, `cargo day` in a copy of this workspace.

mod alone;
mod alternatives;
mod bench;
mod cargo;
mod check;
mod examples;
mod fetch;
mod isolation;
mod judging;
mod leaderboard;
mod new;
mod new_fetch;
mod pages;
mod read;
mod sandbox;
mod show;
mod site;
mod solve;
mod stand_in;
mod submit;
mod submit_open_part;
mod submit_wait;
#[cfg(unix)]
mod terminal;
mod workspace;
