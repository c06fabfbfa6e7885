//! Building and starting programs. `cargo day` does that for the command line, and the command line
//! does it for each day.

pub mod cargo;
mod copy;
mod tree;

pub use copy::copy_to_run;
pub use tree::ProcessTree;
