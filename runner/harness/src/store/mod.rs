//! What is on disk: the workspace, the inputs, and what is remembered about them.

mod answers;
pub mod files;
mod inputs;
mod pacing;
mod scaffold;
mod workspace;

pub use answers::{Answers, Known};
pub use inputs::{Inputs, genuine, impostor, read_file, read_stdin};
pub use pacing::Pacing;
pub use scaffold::scaffold;
pub use workspace::{Stamps, Workspace};
