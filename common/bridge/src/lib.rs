//! What a day and the command line have in common. It knows nothing of the toolkit, so an edit
//! there rebuilds neither this crate nor the command line.
//!
//! A day uses what `common` re-exports. The rest may change in any release.

mod answer;
mod cell;
mod day;
mod diagnostic;
mod error;
pub mod event;
pub mod examples;
pub mod host;
pub mod inputs;
pub mod letters;
mod not_input;
mod part_result;
pub mod print;
mod printable;
pub mod protocol;
mod text;

pub use answer::{Answer, Part};
pub use cell::{Cell, ROLES, Role, role_number};
pub use day::{Alternative, Day, Parsed, RemoteAnimation, days_in_year};
pub use diagnostic::{Diagnostic, ErrorKind};
pub use error::{Failure, ParseError};
pub use part_result::{PartResult, TextOf};
pub use printable::{printable, printable_lines, printable_name};
pub use text::{Text, clean};

// Ties a build to its clone: see `.cargo/config.toml`.
const _: Option<&str> = option_env!("AOC_WORKSPACE");
