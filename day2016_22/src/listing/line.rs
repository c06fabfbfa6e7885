//! One line of the listing: whether it is a node's, and what it says.

use anyhow::Result;
use common::{Input, Point};

use crate::node::Node;

const DEVICE: &str = "/dev/grid";

/// One node's line.
pub struct Entry<'a> {
    pub position: Point,
    pub node: Node,
    pub line: &'a str,
}

/// Whether a trimmed line is a node's, and not a title, prompt or header. What is left of a damaged
/// one counts, since skipping it could leave a valid grid of another size.
pub fn is_data(line: &str) -> bool {
    if strip(line, DEVICE).is_some() {
        return true;
    }
    let line = line.to_ascii_lowercase();
    let starts_with_a_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    let is_cut_short = !line.is_empty() && DEVICE.starts_with(&line);
    let has_a_path = line.starts_with("node-x")
        || line
            .split('/')
            .skip(1)
            .filter_map(|part| part.strip_prefix("node-x"))
            .any(starts_with_a_digit);
    let name = line.trim_end_matches(|c: char| c.is_ascii_digit() || " \tt%".contains(c));
    let has_columns = line.ends_with('%') && (matches!(name, "" | "y") || name.ends_with("-y"));
    is_cut_short || has_a_path || has_columns
}

#[inline]
fn strip<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    (start == prefix || start.eq_ignore_ascii_case(prefix)).then_some(rest)
}

pub fn entry<'a>(input: &'a Input, line: &'a str) -> Result<Entry<'a>> {
    let mut cursor = Cursor { input, rest: line };
    cursor.literal("/dev/grid/node-x")?;
    let x: u32 = cursor.number("the node's x")?;
    cursor.literal("-y")?;
    let y: u32 = cursor.number("the node's y")?;
    let size = cursor.column("the size", "T")?;
    let used = cursor.column("the space used", "T")?;
    let at_avail = cursor.rest.trim_start();
    let avail = cursor.column("the space available", "T")?;
    cursor.column("the percentage", "%")?;
    if !cursor.rest.is_empty() {
        return Err(input.expected(cursor.rest.trim_start(), "the end of the line"));
    }
    if used.checked_add(avail) != Some(size) {
        let message =
            format!("expected used + avail to equal the size {size}T, found {used}T + {avail}T");
        return Err(input.error(at_avail, message));
    }
    Ok(Entry { position: Point::new(x.into(), y.into()), node: Node { size, used }, line })
}

struct Cursor<'a> {
    input: &'a Input,
    rest: &'a str,
}

impl Cursor<'_> {
    #[inline]
    fn literal(&mut self, text: &str) -> Result<()> {
        let Some(rest) = strip(self.rest, text) else {
            let pairs = self.rest.bytes().zip(text.bytes());
            let matched = pairs.take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count();
            return Err(self.input.expected(&self.rest[matched..], text));
        };
        self.rest = rest;
        Ok(())
    }

    fn number<T>(&mut self, name: &str) -> Result<T>
    where
        T: std::str::FromStr<Err: std::fmt::Display>,
    {
        let length = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(length);
        if digits.is_empty() {
            return Err(self.input.expected(rest, name));
        }
        self.rest = rest;
        self.input.number(digits)
    }

    fn column(&mut self, name: &str, unit: &str) -> Result<u64> {
        if !self.rest.starts_with(char::is_whitespace) {
            return Err(self.input.expected(self.rest, format_args!("a space and {name}")));
        }
        self.rest = self.rest.trim_start();
        let value = self.number(name)?;
        self.literal(unit)?;
        Ok(value)
    }
}
