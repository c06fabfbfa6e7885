//! A table with a row a day. Each row is printed as it finishes, so the widths are set beforehand.

use std::io::{self, Write};

use bridge::event::Source;
use bridge::print::BOLD;
use bridge::printable_name;
use unicode_width::UnicodeWidthStr;

use crate::worker::{Job, Program};

pub struct Table {
    title_width: usize,
    /// Pads the columns that follow the day, its title and its kind of input.
    columns: fn([&str; 4]) -> String,
}

impl Table {
    /// Prints the heading.
    pub fn start<'a>(
        titles: impl Iterator<Item = &'a str>,
        labels: [&str; 4],
        columns: fn([&str; 4]) -> String,
    ) -> io::Result<Self> {
        let widths = titles.chain(["title"]).map(|title| printable_name(title).width());
        let table = Self { title_width: widths.max().unwrap_or(0), columns };
        let heading = table.line(["day", "title", "input"], &columns(labels));
        super::unless_closed(writeln!(anstream::stdout(), "{BOLD}{heading}{BOLD:#}"))?;
        Ok(table)
    }

    pub fn print_row(&self, job: &Job, cells: [&str; 4]) -> io::Result<()> {
        self.print_beside(job, &(self.columns)(cells))
    }

    /// A row with `text` in place of the columns.
    pub fn print_beside(&self, job: &Job, text: &str) -> io::Result<()> {
        let Program { date, title, .. } = job.program;
        let input = match job.source {
            Source::Example(_) => job.source.to_string(),
            _ if job.holds_an_example => "example".into(),
            _ => "real".into(),
        };
        let day = format!("{} {:02}", date.year, date.day);
        writeln!(io::stdout(), "{}", self.line([&day, &printable_name(title), &input], text))
    }

    /// A row that belongs to the day above it.
    pub fn print_below(&self, title: &str, cells: [&str; 4]) -> io::Result<()> {
        writeln!(io::stdout(), "{}", self.line(["", title, ""], &(self.columns)(cells)).trim_end())
    }

    pub fn print_total(&self, cells: [&str; 4]) -> io::Result<()> {
        writeln!(io::stdout(), "{}", self.line(["total", "", ""], &(self.columns)(cells)))
    }

    fn line(&self, [day, title, input]: [&str; 3], rest: &str) -> String {
        format!("{day:7}  {}  {input:10}  {rest}", padded(title, self.title_width))
    }
}

/// `format!` counts characters, and a wide one takes two columns.
pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}
