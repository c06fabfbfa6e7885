//! A frame as the pixels of a GIF: its caption, its picture and the legend, in square tiles.

use common::Point;
use common::picture::{Cell, Frame};
use itertools::Itertools;

use super::font::GLYPH;
use super::tiles::{Run, Tiles};

/// Small pictures are enlarged until they come near this many pixels across.
const COMFORTABLE: usize = 720;
/// Room for a caption, in glyphs, however narrow the picture.
const MIN_COLUMNS: usize = 34;

/// Sizes and places are in tiles.
pub struct Page {
    columns: usize,
    rows: usize,
    /// Of the picture.
    corner: (usize, usize),
    legend: Vec<String>,
    tiles: Tiles,
}

impl Page {
    /// Captions vary, so a few frames decide how much room they get.
    pub fn new(samples: &[Frame], legend: &str) -> Self {
        let Point { x: width, y: height } = size(&samples[0]);
        let (width, height) = (width as usize, height as usize);
        let inner = width.max(MIN_COLUMNS);
        let caption_rows = samples.iter().map(|frame| wrap(&frame.caption, " ", inner).len());
        let legend = wrap(legend, "  ", inner);
        // Text is double-spaced, and everything has a margin of one tile.
        let top = 1 + 2 * caption_rows.max().unwrap_or(0);
        let (columns, rows) = (inner + 2, top + height + 2 * legend.len() + 1);
        let zoom = (COMFORTABLE / (columns.max(rows) * GLYPH)).max(1);
        let corner = ((columns - width) / 2, top);
        Self { columns, rows, corner, legend, tiles: Tiles::new(zoom) }
    }

    /// The width and the height.
    pub fn pixels(&self) -> [usize; 2] {
        [self.columns, self.rows].map(|tiles| tiles * GLYPH * self.tiles.zoom)
    }

    /// Red, green and blue for each index.
    pub fn palette(&self) -> Vec<u8> {
        self.tiles.colours.iter().flat_map(|colour| colour.0).collect()
    }

    /// Draws what differs from `previous`, which has the same size, or else the whole page.
    pub fn image(&mut self, frame: &Frame, previous: Option<&Frame>) -> gif::Frame<'static> {
        let mut runs = Vec::new();
        if previous.is_none() {
            runs.extend((0..self.rows).map(|y| self.text("", 0, y)));
            let below = self.corner.1 + frame.cells.height() as usize + 1;
            for (line, y) in self.legend.clone().iter().zip((below..).step_by(2)) {
                runs.push(self.text(line, 1, y));
            }
        }
        self.caption(&frame.caption, previous.map_or("", |old| &old.caption), &mut runs);
        self.picture(frame, previous, &mut runs);
        if runs.is_empty() {
            // A frame has to draw something, so it draws the margin again.
            runs.push(self.text("", 0, 0));
        }
        self.tiles.draw(&runs)
    }

    /// A line to the right edge.
    fn text(&mut self, line: &str, x: usize, y: usize) -> Run {
        let glyphs = line.chars().pad_using(self.columns, |_| ' ').take(self.columns - x);
        (x, y, glyphs.map(|glyph| self.tiles.number((glyph, None))).collect())
    }

    fn caption(&mut self, new: &str, old: &str, runs: &mut Vec<Run>) {
        let [new, old] = [new, old].map(|caption| wrap(caption, " ", self.columns - 2));
        let lines = new.iter().zip_longest(&old).map(|pair| pair.map_any(|s| &s[..], |s| &s[..]));
        for (pair, y) in lines.zip((1..self.corner.1).step_by(2)) {
            let (new, old) = pair.or_default();
            let pairs = new.chars().zip_longest(old.chars()).map(|pair| pair.or(' ', ' '));
            for ((glyph, _), x) in pairs.zip(1..self.columns).filter(|((a, b), _)| a != b) {
                runs.push((x, y, vec![self.tiles.number((glyph, None))]));
            }
        }
    }

    fn picture(&mut self, frame: &Frame, previous: Option<&Frame>, runs: &mut Vec<Run>) {
        let mut old_rows = previous.map(|old| old.cells.rows());
        for (row, y) in frame.cells.rows().zip(self.corner.1..) {
            let old = old_rows.as_mut().and_then(Iterator::next);
            let (start, end) = old.map_or((0, row.len()), |old| changed_span(old, row));
            if start < end {
                let cells = row[start..end].iter();
                let numbers = cells.map(|cell| self.tiles.number((cell.glyph, Some(cell.role))));
                runs.push((self.corner.0 + start, y, numbers.collect()));
            }
        }
    }
}

pub fn size(frame: &Frame) -> Point {
    Point::new(frame.cells.width(), frame.cells.height())
}

fn changed_span(old: &[Cell], new: &[Cell]) -> (usize, usize) {
    let (mut start, mut end) = (0, new.len());
    while start < end && old[start] == new[start] {
        start += 1;
    }
    while start < end && old[end - 1] == new[end - 1] {
        end -= 1;
    }
    (start, end)
}

fn wrap(text: &str, separator: &str, columns: usize) -> Vec<String> {
    let pieces = text.split(separator).filter(|piece| !piece.is_empty()).map(String::from);
    let join = |line: String, piece: String| {
        let joined = format!("{line}{separator}{piece}");
        if joined.chars().count() <= columns { Ok(joined) } else { Err((line, piece)) }
    };
    pieces.coalesce(join).collect()
}
