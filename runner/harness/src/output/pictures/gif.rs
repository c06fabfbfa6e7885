//! An animation as a GIF.

use std::io::{self, IsTerminal, Write};
use std::ops::Range;

use anyhow::{Result, bail, ensure};
use common::picture::{Cell, Frame};
use common::{Failure, Grid, Point};
use itertools::Itertools;

use super::font::{self, Bitmap, GLYPH};
use super::frames::Frames;
use super::palette;

/// In pixels, over all frames.
const MAX_PIXELS: u64 = 2_000_000_000;
/// Small pictures are enlarged until they come near this many pixels across.
const COMFORTABLE: i64 = 720;
/// Room for a caption, in glyphs, however narrow the picture.
const MIN_COLUMNS: i64 = 34;
/// In hundredths of a second.
const FINAL_PAUSE: u16 = 300;

/// A glyph and its look. A page of them is the picture with its caption, legend and margin.
type Tile = (Bitmap, u8);

/// A finished file.
pub struct Gif {
    pub bytes: Vec<u8>,
    pub width: u16,
    pub height: u16,
}

pub fn encode(frames: &mut Frames) -> Result<Gif> {
    let count = frames.count;
    // Captions vary, so a few frames decide how much room they get.
    let samples = [frames.get(0)?, frames.get(count / 2)?, frames.get(count - 1)?];
    let layout = Layout::new(&samples, &frames.legend);
    let [width, height] =
        [layout.columns, layout.rows].map(|tiles| tiles as usize * GLYPH * layout.zoom);
    let fits = (width * height) as u64 <= MAX_PIXELS / count as u64;
    let (Ok(width), Ok(height), true) = (u16::try_from(width), u16::try_from(height), fits) else {
        bail!(Failure::Limit(format!(
            "{count} frames of {width}x{height} pixels are too much for a GIF, which may have \
             65535 a side and {MAX_PIXELS} in all"
        )));
    };

    let colours = palette::LOOKS.as_flattened().iter().flat_map(|colour| colour.0).collect_vec();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &colours)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut previous = None;
    for step in 0..count {
        let frame = frames.get(step)?;
        let size = |frame: &Frame| (frame.cells.width(), frame.cells.height());
        ensure!(size(&frame) == size(&samples[0]), "frame {step} has another size than frame 0");
        let page = layout.page(&frame);
        let mut image = image(&page, previous.as_ref(), layout.zoom);
        let delay = (frames.pace().as_millis() / 10) as u16;
        image.delay = if step + 1 == count { FINAL_PAUSE } else { delay };
        encoder.write_frame(&image)?;
        previous = Some(page);
        if io::stderr().is_terminal() {
            let progress = format!("frame {} of {count}", step + 1);
            let blank = " ".repeat(progress.len());
            write!(io::stderr(), "{}\r", if step + 1 < count { progress } else { blank })?;
        }
    }
    Ok(Gif { bytes: encoder.into_inner()?, width, height })
}

/// Sizes in tiles.
struct Layout {
    columns: i64,
    rows: i64,
    caption_rows: i64,
    legend: Vec<String>,
    zoom: usize,
}

impl Layout {
    fn new(samples: &[Frame], legend: &str) -> Self {
        let (width, height) = (samples[0].cells.width(), samples[0].cells.height());
        let inner = width.max(MIN_COLUMNS);
        let caption_rows = samples.iter().map(|frame| wrap(&frame.caption, " ", inner).len());
        let caption_rows = caption_rows.max().unwrap_or(0) as i64;
        let legend = wrap(legend, "  ", inner);
        // Text is double-spaced, and everything has a margin of one tile.
        let (columns, rows) = (inner + 2, 2 * caption_rows + height + 2 * legend.len() as i64 + 2);
        let zoom = (COMFORTABLE / (columns.max(rows) * GLYPH as i64)).max(1) as usize;
        Self { columns, rows, caption_rows, legend, zoom }
    }

    fn page(&self, frame: &Frame) -> Grid<Tile> {
        let corner =
            Point::new((self.columns - frame.cells.width()) / 2, 1 + 2 * self.caption_rows);
        let mut page = Grid::from_fn(self.columns, self.rows, |point| {
            let cell = frame.cells.get(point - corner);
            let tile = |cell: &Cell| (font::sprite(cell.glyph), palette::look(cell.role));
            cell.map_or((Bitmap::default(), palette::TEXT), tile)
        });
        let caption = wrap(&frame.caption, " ", self.columns - 2);
        let above = caption.iter().zip((1..corner.y).step_by(2));
        let below = self.legend.iter().zip((corner.y + frame.cells.height() + 1..).step_by(2));
        for (line, y) in above.chain(below) {
            for (glyph, x) in line.chars().zip(1..self.columns) {
                page[Point::new(x, y)].0 = font::letter(glyph);
            }
        }
        page
    }
}

fn wrap(text: &str, separator: &str, columns: i64) -> Vec<String> {
    let pieces = text.split(separator).filter(|piece| !piece.is_empty()).map(String::from);
    let join = |line: String, piece: String| {
        let joined = format!("{line}{separator}{piece}");
        if joined.chars().count() as i64 <= columns { Ok(joined) } else { Err((line, piece)) }
    };
    pieces.coalesce(join).collect()
}

/// Draws the smallest rectangle that holds every change since `previous`.
fn image(page: &Grid<Tile>, previous: Option<&Grid<Tile>>, zoom: usize) -> gif::Frame<'static> {
    let changed = page.points().filter(|&at| previous.is_none_or(|old| old[at] != page[at]));
    let span = |range: Option<(i64, i64)>| range.map_or(0..1, |(first, last)| first..last + 1);
    let (xs, ys): (Vec<_>, Vec<_>) = changed.map(|at| (at.x, at.y)).unzip();
    let [xs, ys]: [Range<i64>; 2] =
        [xs, ys].map(|all| span(all.into_iter().minmax().into_option()));

    let mut pixels = Vec::new();
    for (y, line) in ys.clone().cartesian_product(0..GLYPH) {
        let start = pixels.len();
        for (bitmap, look) in xs.clone().map(|x| page[Point::new(x, y)]) {
            // A look's ink and paper are neighbours in the palette.
            let dots: [u8; GLYPH] = std::array::from_fn(|x| 2 * look + 1 - (bitmap[line] >> x & 1));
            match zoom {
                1 => pixels.extend(dots),
                _ => pixels.extend(dots.into_iter().flat_map(|dot| std::iter::repeat_n(dot, zoom))),
            }
        }
        let row = start..pixels.len();
        (1..zoom).for_each(|_| pixels.extend_from_within(row.clone()));
    }
    let [left, top, width, height] = [xs.start, ys.start, xs.end - xs.start, ys.end - ys.start]
        .map(|tiles| (tiles as usize * GLYPH * zoom) as u16);
    gif::Frame { left, top, width, height, buffer: pixels.into(), ..gif::Frame::default() }
}
