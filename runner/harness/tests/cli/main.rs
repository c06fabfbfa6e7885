//! Tests that drive a real binary: the runner with invented days in `../test-runner`.

mod alone;
mod bench;
mod check;
mod examples;
mod fetch;
mod isolation;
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
