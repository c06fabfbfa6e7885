//! What is on disk: the workspace, the inputs, and what is remembered about them.

mod answers;
mod examples;
pub mod files;
mod inputs;
mod json;
mod known;
mod lock;
mod pacing;
mod register;
mod scaffold;
mod sources;
mod workspace;

pub use answers::{Answers, Standing};
pub use examples::add_guesses;
pub use inputs::Inputs;
pub use known::as_sent;
pub use pacing::Pacing;
pub use register::{is_registered, register};
pub use scaffold::{create_crate, placeholder_title, retitle};
pub use sources::{Sources, Stamps, stamps};
pub use workspace::Workspace;
