//! What is on disk: the workspace, the inputs, and what is remembered about them.

mod answers;
pub mod download;
mod examples;
pub mod files;
mod impostor;
mod inputs;
mod json;
mod known;
mod pacing;
mod scaffold;
mod workspace;

pub use answers::Answers;
pub use examples::add_guesses;
pub use inputs::{Inputs, genuine, read_file, read_stdin};
pub use known::as_sent;
pub use pacing::Pacing;
pub use scaffold::{placeholder_title, retitle, scaffold};
pub use workspace::{Stamps, Workspace};
