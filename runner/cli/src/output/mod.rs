//! How things are printed, when a command asks. Results go to standard output, and the rest to standard error.

mod countdown;
pub mod json;
mod many_days;
mod markdown;
mod messages;
mod one_day;
pub mod pictures;
mod progress;
mod report;
mod status_line;
mod table;
mod text;
pub mod timings;
pub mod watch;
mod wrapped;

pub use countdown::count_down;
pub use many_days::ManyDays;
pub use markdown::markdown;
pub use messages::{mention_wait, note, print_error, relay};
pub use one_day::OneDay;
pub use progress::Progress;
pub use report::{Report, is_closed_pipe, unless_closed};
pub use text::format_wait;
pub use wrapped::wrapped;
