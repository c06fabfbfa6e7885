//! Tests that drive the real binary. None may depend on the full list of days.

mod cases;
mod check;
mod new;
mod sandbox;
mod show;
mod site;
mod solve;
mod stand_in;
