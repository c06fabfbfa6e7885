//! How things are printed, when a command asks. Results go to standard output, and the rest to standard error.

mod advice;
pub mod json;
pub mod leaderboard;
mod many_days;
mod markdown;
mod markdown_table;
pub mod pictures;
mod progress;
mod report;
mod status_line;
mod table;
pub mod timings;
mod waiting;
pub mod watch;
mod wrapped;

pub use advice::{
    mention_changed_input, mention_missing_part_2, mention_replaced, mention_resending,
};
pub use bridge::print::{note, print_error};
pub use many_days::ManyDays;
pub use markdown::markdown;
pub use markdown_table::MarkdownTable;
pub use progress::Progress;
pub use report::{Report, is_closed_pipe, print_last_error, unless_closed};
pub use waiting::{count_down, format_wait, mention_wait};
pub use wrapped::wrapped;
