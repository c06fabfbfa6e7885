//! What is on disk: the workspace, the inputs, and what is remembered about them.

mod answers;
mod day_files;
mod examples;
pub mod files;
mod followed;
mod inputs;
mod json;
mod lock;
mod pacing;
pub mod readme;
mod register;
mod scaffold;
#[cfg(test)]
mod tests;
mod text_file;
mod workspace;

pub use answers::Answers;
pub use day_files::{DayFiles, stamps};
pub use examples::add_guesses;
pub use followed::Followed;
pub use inputs::Inputs;
pub use lock::Lock;
pub use pacing::Pacing;
pub use register::register;
pub use scaffold::{create_crate, placeholder_title, retitle};
pub use workspace::Workspace;
