//! Reads `df -h` output in any layout, and says what is wrong with it.

use anyhow::{Result, bail};
use common::{Failure, Grid, Input, ParseError, Point};

use crate::node::Node;

const MAX_NODES: usize = 1_000_000;
const DEVICE: &str = "/dev/grid";

/// One node's line.
pub struct Entry<'a> {
    pub position: Point,
    node: Node,
    line: &'a str,
}

pub fn read(input: &Input) -> Result<Grid<Node>> {
    let lines = input[first_node(input)..].lines().map(str::trim);
    let lines = lines.filter(|line| starts_like_a_node(line) || is_damaged(line));
    match lines.clone().take(MAX_NODES + 1).count() {
        0 => bail!(ParseError::new(
            "no node line found: expected lines like /dev/grid/node-x0-y0 10T 8T 2T 80%"
        )),
        1..=MAX_NODES => {}
        _ => bail!(Failure::Limit(format!("the grid has more than {MAX_NODES} nodes"))),
    }
    let entries = lines.map(|line| entry(input, line)).collect::<Result<Vec<_>, _>>()?;
    Ok(arrange(input, &entries)?)
}

/// The offset of the first line that is not a title, prompt or header.
pub fn first_node(input: &str) -> usize {
    let lines = input.split_inclusive('\n');
    lines.take_while(|line| !starts_like_a_node(line.trim_start())).map(str::len).sum()
}

fn starts_like_a_node(line: &str) -> bool {
    strip(line, DEVICE).is_some()
}

/// Whether a line has lost its start or was cut off, which skipping it could hide.
fn is_damaged(line: &str) -> bool {
    !line.is_empty() && strip(DEVICE, line).is_some()
        || line.as_bytes().windows(6).any(|word| word.eq_ignore_ascii_case(b"node-x"))
}

#[inline]
fn strip<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    (start == prefix || start.eq_ignore_ascii_case(prefix)).then_some(rest)
}

pub fn entry<'a>(input: &'a Input, line: &'a str) -> Result<Entry<'a>, ParseError> {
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
    fn literal(&mut self, text: &str) -> Result<(), ParseError> {
        let Some(rest) = strip(self.rest, text) else {
            let pairs = self.rest.bytes().zip(text.bytes());
            let matched = pairs.take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count();
            return Err(self.input.expected(&self.rest[matched..], text));
        };
        self.rest = rest;
        Ok(())
    }

    fn number<T>(&mut self, name: &str) -> Result<T, ParseError>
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

    fn column(&mut self, name: &str, unit: &str) -> Result<u64, ParseError> {
        if !self.rest.starts_with(char::is_whitespace) {
            return Err(self.input.expected(self.rest, format_args!("a space and {name}")));
        }
        self.rest = self.rest.trim_start();
        let value = self.number(name)?;
        self.literal(unit)?;
        Ok(value)
    }
}

fn arrange(input: &Input, entries: &[Entry]) -> Result<Grid<Node>, ParseError> {
    let extent = |axis: fn(&Entry) -> i64| entries.iter().map(axis).max().unwrap_or(0) + 1;
    let (width, height) = (extent(|entry| entry.position.x), extent(|entry| entry.position.y));
    let name = |Point { x, y }| format!("node-x{x}-y{y}");
    // If any node is missing, one of this many is. So a far-off coordinate allocates nothing.
    let mut slots: Vec<Option<&Entry>> = vec![None; entries.len() + 1];
    for entry in entries {
        let Point { x, y } = entry.position;
        let index =
            usize::try_from(y.saturating_mul(width).saturating_add(x)).unwrap_or(usize::MAX);
        if let Some(first) = slots.get_mut(index).and_then(|slot| slot.replace(entry)) {
            let line = input.line_of(first.line).unwrap_or_default();
            let node = name(entry.position);
            let message = format!("expected each node once, but {node} is already on line {line}");
            return Err(input.error(entry.line, message));
        }
    }
    let nodes: Vec<Node> = slots.iter().map_while(|slot| slot.map(|entry| entry.node)).collect();
    let missing = Point::new(nodes.len() as i64 % width, nodes.len() as i64 / width);
    if missing.y < height {
        let node = name(missing);
        return Err(ParseError::new(format!("{node} is missing from a {width}x{height} grid")));
    }
    Ok(Grid::from_cells(width, nodes))
}
