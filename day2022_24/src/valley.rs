//! The parsed valley and its errors.

use anyhow::Error;
use common::{Failure, Grid, Input, ParseError, Point, Result, bail};

const MAX_CELLS: usize = 16_000_000;

/// People mark the doors as the start and the end, and the puzzle draws the expedition at one.
const ENTRANCE_MARKS: &[char] = &['.', 'S', 's', 'E', 'e'];
const EXIT_MARKS: &[char] = &['.', 'E', 'e'];

/// The valley at minute 0.
pub struct Valley {
    /// One of `# . < > ^ v` a cell. The top and bottom walls are rows of it, so that the doors are
    /// cells like any other. The side walls are left out.
    pub map: Grid<u8>,
    pub entrance: Point,
    pub exit: Point,
}

impl Valley {
    pub fn parse(input: &Input) -> Result<Self> {
        let drawing = drawing(input)?;
        let top = drawing.lines().next().unwrap_or(drawing).trim_end();
        let entrance = door(input, top, "top wall", ENTRANCE_MARKS)?;
        let Some(end) = drawing.rfind('\n') else { bail!(cut_off(input, top)) };
        let rows = &drawing[top.len()..=end];
        let bottom = drawing[end..].trim_start();
        let width = top.len() - 2;

        let mut cells = Vec::with_capacity(drawing.len());
        cells.extend_from_slice(&top.as_bytes()[1..=width]);
        // Every row is as long as the wall, which saves searching for the end of its line.
        let mut rest = rows.trim_start();
        while let Some((row, after)) = rest.split_at_checked(top.len())
            && let [b'#', ground @ .., b'#'] = row.as_bytes()
            && after.chars().take_while(|c| c.is_whitespace()).any(|c| c == '\n')
        {
            cells.extend_from_slice(ground);
            rest = after.trim_start();
        }
        if !rest.is_empty() || !all_ground(&cells[width..]) {
            let mut rows = rows.lines().map(str::trim).filter(|row| !row.is_empty());
            let row = rows.find(|row| !is_row(row, width)).expect("one was refused");
            bail!(row_error(input, row, width, bottom));
        }
        if cells.len() - width > MAX_CELLS {
            bail!(Failure::Limit(format!("the valley has more than {MAX_CELLS} cells")));
        }
        let exit = exit(input, bottom, width)?;
        if cells.len() == width {
            bail!(input.error(bottom, "expected at least one row between the walls"));
        }
        cells.extend_from_slice(&bottom.as_bytes()[1..=width]);
        cells.make_ascii_lowercase();

        let mut map = Grid::from_cells(width as i64, cells);
        let (entrance, exit) = (Point::new(entrance, 0), Point::new(exit, map.height() - 1));
        (map[entrance], map[exit]) = (b'.', b'.');
        Ok(Self { map, entrance, exit })
    }

    /// The columns inside the walls.
    pub fn width(&self) -> i64 {
        self.map.width()
    }

    /// The rows inside the walls.
    pub fn height(&self) -> i64 {
        self.map.height() - 2
    }
}

/// Ground, with or without a blizzard.
fn is_ground(byte: u8) -> bool {
    // With no `||` this vectorises. `| 2` makes < into >, and `| 0x20` makes V into v.
    (byte == b'.') | (byte | 2 == b'>') | (byte == b'^') | (byte | 0x20 == b'v')
}

/// `all(is_ground)`. A fold has no early exit, so it vectorises.
fn all_ground(cells: &[u8]) -> bool {
    cells.iter().fold(0, |faults, &byte| faults | u8::from(!is_ground(byte))) == 0
}

/// Whether a line is `width` cells of ground between two side walls.
fn is_row(line: &str, width: usize) -> bool {
    matches!(line.as_bytes(), [b'#', cells @ .., b'#'] if cells.len() == width && all_ground(cells))
}

/// The text from the first line that could be a valley's to the last. Titles and prompts are
/// outside it, and nothing inside it but a blank line is skipped.
fn drawing(input: &Input) -> Result<&str> {
    let lines = || input.split_inclusive('\n');
    let above: usize = lines().take_while(|line| !could_be_a_row(line)).map(str::len).sum();
    if above == input.len() {
        bail!(ParseError::new("no valley found: expected a top wall such as #.######"));
    }
    // A lone # is a row that was cut off.
    let is_note = |line: &&str| !could_be_a_row(line) && line.trim() != "#";
    let below: usize = lines().rev().take_while(is_note).map(str::len).sum();
    let (start, end) = (above, input.len() - below);
    // A wall that is too damaged to be known by itself is known by the row beside it.
    let length = input[start..end].lines().next().map_or(0, |row| row.trim().chars().count());
    let is_wall = |line: &&str| is_damaged_wall(line.trim(), length);
    let start = start
        - input[..start].split_inclusive('\n').next_back().filter(is_wall).map_or(0, str::len);
    let end = end + input[end..].split_inclusive('\n').next().filter(is_wall).map_or(0, str::len);
    Ok(input[start..end].trim())
}

/// Whether a line is a row or a wall, perhaps a damaged one.
fn could_be_a_row(line: &str) -> bool {
    let is_walled = match line.trim().as_bytes() {
        [b'#', .., b'#'] => true,
        &[b'#', next, ..] => next == b'#' || is_ground(next),
        _ => false,
    };
    is_walled && !is_title(line.trim())
}

/// Whether a line has `length` characters, and about half of them or more are bricks.
fn is_damaged_wall(line: &str, length: usize) -> bool {
    line.chars().count() == length && 2 * line.matches('#').count() + 1 >= length
}

/// Whether a line that starts with # goes on in words, as `## Day 24` and `#valley` do.
fn is_title(line: &str) -> bool {
    let text = line.trim_start_matches('#');
    let is_heading = text.starts_with(char::is_whitespace);
    let is_tag = text.starts_with(char::is_alphanumeric) && !text.ends_with('#');
    (is_heading || is_tag) && text.contains(|c: char| c.is_alphanumeric() && !"vV".contains(c))
}

/// Checks a wall, and gives its door's column inside the side walls.
fn door(input: &Input, wall: &str, name: &str, marks: &[char]) -> Result<i64> {
    let bricks = |text: &str| text.bytes().take_while(|&byte| byte == b'#').count();
    let door = bricks(wall);
    if door == 0 {
        return Err(input.expected(wall, format_args!("# to start the {name}")));
    }
    let Some(after_door) = wall[door..].strip_prefix(marks) else {
        return Err(input.expected(&wall[door..], format_args!("# or a door (.) in the {name}")));
    };
    let rest = &after_door[bricks(after_door)..];
    if rest.starts_with(marks) {
        Err(input.error(rest, format_args!("expected #, found a second door in the {name}")))
    } else if !rest.is_empty() || after_door.is_empty() {
        Err(input.expected(rest, format_args!("# to continue the {name}")))
    } else {
        Ok(door as i64 - 1)
    }
}

/// Checks the bottom wall, and gives its door's column.
fn exit(input: &Input, bottom: &str, width: usize) -> Result<i64> {
    let length = width + 2;
    // In a valley one cell wide, a wall looks just like a row.
    if width > 1 && is_row(bottom, width) {
        return Err(cut_off(input, bottom));
    }
    if bottom.len() < length {
        let message =
            format!("expected a bottom wall of {length} characters; is the file cut off?");
        return Err(input.error(&bottom[bottom.len()..], message));
    }
    let exit = door(input, bottom, "bottom wall", EXIT_MARKS)?;
    if bottom.len() > length {
        return Err(input.expected(&bottom[length..], "the bottom wall to end like the top wall"));
    }
    Ok(exit)
}

fn cut_off(input: &Input, last_row: &str) -> Error {
    input.error(
        last_row,
        "the bottom wall is missing: expected it after this row; is the file cut off?",
    )
}

fn row_error(input: &Input, row: &str, width: usize, bottom: &str) -> Error {
    let Some(cells) = row.strip_prefix('#') else {
        return input.expected(row, "a row that starts with #");
    };
    if row.len() == width + 2 && door(input, row, "wall", ENTRANCE_MARKS).is_ok() {
        let line = input.line_of(bottom).unwrap_or_default();
        let message = format!(
            "expected the valley to end at this wall, but rows go on to line {line}; \
             are there two inputs in the file?"
        );
        return input.error(row, message);
    }
    let ground = cells.bytes().take(width).take_while(|&byte| is_ground(byte)).count();
    match &cells[ground..] {
        rest @ ("" | "#") if ground < width => input
            .error(rest, format_args!("expected {width} cells between the walls, found {ground}")),
        rest if ground < width => input.expected(rest, "one of . < > ^ v"),
        rest => match rest.strip_prefix('#') {
            Some(extra) => input.expected(extra, "the row to end at the wall"),
            None => input.expected(rest, format_args!("# after {width} cells")),
        },
    }
}
