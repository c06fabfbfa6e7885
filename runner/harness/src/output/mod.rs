//! Everything that is printed. Results go to standard output, and the rest to standard error.

mod countdown;
pub mod json;
mod markdown;
mod messages;
mod one_day;
pub mod pictures;
mod progress;
pub mod prose;
mod report;
mod status_line;
mod table;
mod text;
pub mod timings;
pub mod watch;
mod wrapped;

pub use countdown::count_down;
pub use markdown::markdown;
pub use messages::{note, print_error};
pub use one_day::OneDay;
pub use progress::Progress;
pub use report::{Report, is_closed_pipe, unless_closed};
pub use table::Table;
pub use text::{printable_lines, spell};
pub use wrapped::wrapped;
