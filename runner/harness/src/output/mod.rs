//! Everything that is printed. Results go to standard output, and the rest to standard error.

pub mod json;
mod messages;
mod one_day;
pub mod pictures;
mod progress;
mod report;
mod table;
mod text;
pub mod timings;
pub mod watch;

pub use messages::{note, print_error};
pub use one_day::OneDay;
pub use progress::Progress;
pub use report::{Report, unless_closed};
pub use table::Table;
pub use text::{printable_lines, spell};
