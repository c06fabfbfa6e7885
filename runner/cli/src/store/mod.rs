//! What is on disk: the workspace, the inputs, and what is remembered about them.

mod answers;
mod day_files;
mod examples;
pub mod files;
mod inputs;
mod json;
mod known;
mod lock;
mod pacing;
pub mod readme;
mod register;
mod scaffold;
mod text_file;
mod workspace;

pub use answers::Answers;
pub use day_files::{DayFiles, Stamps, stamps};
pub use examples::add_guesses;
pub use inputs::Inputs;
pub use known::as_sent;
pub use pacing::Pacing;
pub use register::register;
pub use scaffold::{create_crate, placeholder_title, retitle};
pub use workspace::Workspace;
