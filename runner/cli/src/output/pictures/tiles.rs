//! Glyphs as square tiles of pixels, and images made of them.
//!
//! `cargo day` runs this unoptimised. So each tile is drawn once and then copied, and the loops
//! over cells and pixels use an index, where an iterator would cost several calls a turn.

use std::ops::Range;

use bridge::{Cell, ROLES, role_number};
use itertools::Itertools;

use super::font::{self, Bitmap, GLYPH};
use super::palette::{self, Colour, Look};

/// Where nothing has changed. No tile uses this place in the palette.
const TRANSPARENT: u8 = 0;

/// A tile's place among those that have been drawn.
pub type TileId = usize;

/// Pixels side by side, which are copied as one.
type Strip = [u8; GLYPH];

pub struct Tiles {
    /// How many pixels across each pixel of a glyph is.
    zoom: usize,
    colours: Vec<Colour>,
    /// By role, with text last, and then by character.
    ids: Vec<Vec<Option<TileId>>>,
    /// Each tile's pixels, in reading order.
    drawn: Vec<Vec<Strip>>,
}

impl Tiles {
    pub fn new(zoom: usize) -> Self {
        let colours = [palette::TEXT.paper].into_iter().chain(palette::colours().unique());
        let ids = vec![Vec::new(); ROLES.len() + 1];
        Self { zoom, colours: colours.collect(), ids, drawn: Vec::new() }
    }

    /// Red, green and blue for each place in the palette.
    pub fn palette(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.0).collect()
    }

    /// The tile of a character in a caption.
    pub fn letter(&mut self, glyph: char) -> TileId {
        self.id(ROLES.len(), glyph, || (font::letter(glyph), palette::TEXT))
    }

    /// Puts the tiles of `cells` at the start of `row`.
    pub fn cells(&mut self, cells: &[Cell], row: &mut [TileId]) {
        let mut x = 0;
        while x < cells.len() {
            let cell = cells[x];
            row[x] = self.id(role_number(cell.role) as usize, cell.glyph, || {
                (font::sprite(cell.glyph), Look::of(cell))
            });
            x += 1;
        }
    }

    /// The smallest image that turns the rows `old` into `new`. With no old rows, it is all of them.
    pub fn image(&self, old: &[Vec<TileId>], new: &[Vec<TileId>]) -> gif::Frame<'static> {
        let mut changes = Vec::new();
        for (y, row) in new.iter().enumerate() {
            match old.get(y) {
                Some(old) if old == row => {}
                Some(old) => changes.push((y, changed_columns(old, row))),
                None => changes.push((y, 0..row.len())),
            }
        }
        if changes.is_empty() {
            // An image has to draw something.
            changes.push((0, 0..1));
        }
        let (top, bottom) = (changes[0].0, changes[changes.len() - 1].0 + 1);
        let left = changes.iter().map(|(_, columns)| columns.start).min().unwrap_or(0);
        let right = changes.iter().map(|(_, columns)| columns.end).max().unwrap_or(0);

        let zoom = self.zoom;
        let side = GLYPH * zoom;
        let strips_in_a_line = (right - left) * zoom;
        let mut pixels = vec![TRANSPARENT; (right - left) * side * (bottom - top) * side];
        let strips: &mut [Strip] = pixels.as_chunks_mut().0;
        for (y, columns) in changes {
            let mut corner = (y - top) * side * strips_in_a_line + (columns.start - left) * zoom;
            for &id in &new[y][columns] {
                stamp(&self.drawn[id], &mut strips[corner..], zoom, strips_in_a_line);
                corner += zoom;
            }
        }
        let [left, top, width, height] =
            [left, top, right - left, bottom - top].map(|tiles| (tiles * side) as u16);
        let buffer = pixels.into();
        let transparent = Some(TRANSPARENT);
        gif::Frame { left, top, width, height, buffer, transparent, ..gif::Frame::default() }
    }

    /// Draws the tile the first time that it is asked for.
    fn id(&mut self, role: usize, glyph: char, design: impl Fn() -> (Bitmap, Look)) -> TileId {
        let ids = &mut self.ids[role];
        let glyph = glyph as usize;
        if ids.len() <= glyph {
            ids.resize(glyph + 1, None);
        }
        if let Some(id) = ids[glyph] {
            return id;
        }
        ids[glyph] = Some(self.drawn.len());
        self.drawn.push(self.draw(design()));
        self.drawn.len() - 1
    }

    fn draw(&self, (bitmap, look): (Bitmap, Look)) -> Vec<Strip> {
        let place = |colour| self.colours.iter().rposition(|&listed| listed == colour);
        let [ink, paper] = [look.ink, look.paper].map(|c| place(c).expect("it is listed") as u8);
        let mut pixels = Vec::new();
        for y in 0..GLYPH * self.zoom {
            for x in 0..GLYPH * self.zoom {
                let is_ink = bitmap[y / self.zoom] >> (x / self.zoom) & 1 == 1;
                pixels.push(if is_ink { ink } else { paper });
            }
        }
        pixels.as_chunks().0.to_vec()
    }
}

/// From the first difference to the last. There has to be one.
fn changed_columns(old: &[TileId], new: &[TileId]) -> Range<usize> {
    let (mut start, mut end) = (0, new.len());
    while old[start] == new[start] {
        start += 1;
    }
    while old[end - 1] == new[end - 1] {
        end -= 1;
    }
    start..end
}

/// Copies a tile to the start of an image. The widths are in strips.
fn stamp(tile: &[Strip], image: &mut [Strip], tile_width: usize, image_width: usize) {
    let mut index = 0;
    while index < tile.len() {
        image[index / tile_width * image_width + index % tile_width] = tile[index];
        index += 1;
    }
}
