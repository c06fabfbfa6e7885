//! Where a frame's caption, its cells and the legend go in a GIF, counted in square tiles.

use bridge::protocol::FlatFrame;
use itertools::Itertools;

use super::tiles::{TileId, Tiles};

/// Room for a caption, in glyphs, however narrow the frame.
const MIN_COLUMNS: usize = 34;

/// Text is double-spaced, and everything has a margin of one tile.
pub struct Layout {
    pub columns: usize,
    pub rows: usize,
    caption_lines: usize,
    legend: Vec<String>,
}

impl Layout {
    /// Captions vary, so a few frames decide how much room they get.
    pub fn new(samples: &[FlatFrame], legend: &str) -> Self {
        let inner = samples[0].width.max(MIN_COLUMNS);
        let captions = samples.iter().map(|frame| wrap(&frame.caption, " ", inner).len());
        let caption_lines = captions.max().unwrap_or(0);
        let legend = wrap(legend, "  ", inner);
        let rows = 2 * caption_lines + samples[0].height() + 2 * legend.len() + 2;
        Self { columns: inner + 2, rows, caption_lines, legend }
    }

    /// Every tile of the image, row by row.
    pub fn arrange(&self, frame: &FlatFrame, tiles: &mut Tiles) -> Vec<Vec<TileId>> {
        let mut rows = vec![vec![tiles.letter(' '); self.columns]; self.rows];
        let (caption, rest) = rows[1..].split_at_mut(2 * self.caption_lines);
        let (middle, legend) = rest.split_at_mut(frame.height());

        write(caption, &wrap(&frame.caption, " ", self.columns - 2), tiles);
        let left = (self.columns - frame.width) / 2;
        for (row, cells) in middle.iter_mut().zip(frame.rows()) {
            tiles.cells(cells, &mut row[left..]);
        }
        write(&mut legend[1..], &self.legend, tiles);
        rows
    }
}

fn write(rows: &mut [Vec<TileId>], lines: &[String], tiles: &mut Tiles) {
    for (row, line) in rows.iter_mut().step_by(2).zip(lines) {
        for (tile, glyph) in row[1..].iter_mut().zip(line.chars()) {
            *tile = tiles.letter(glyph);
        }
    }
}

fn wrap(text: &str, separator: &str, columns: usize) -> Vec<String> {
    let pieces = text.split(separator).filter(|piece| !piece.is_empty()).map(String::from);
    let join = |line: String, piece: String| {
        let joined = format!("{line}{separator}{piece}");
        if joined.chars().count() <= columns { Ok(joined) } else { Err((line, piece)) }
    };
    pieces.coalesce(join).collect()
}
