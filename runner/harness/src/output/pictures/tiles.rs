//! Glyphs as pixels. Each is drawn once and then copied, since `cargo day` runs this unoptimised.

use common::picture::{Cell, Role};
use itertools::Itertools;

use super::font::{self, GLYPH};
use super::palette::{self, Colour, Look};

/// Where nothing has changed. No tile uses this place in the palette.
const TRANSPARENT: u8 = 0;

/// Pixels side by side, which are copied as one.
type Strip = [u8; GLYPH];

/// A glyph and its role. Text has none.
type Tile = (char, Option<Role>);

/// A column, a row, and the numbers of the tiles that lie side by side from there.
pub type Run = (usize, usize, Vec<usize>);

pub struct Tiles {
    pub zoom: usize,
    pub colours: Vec<Colour>,
    /// By role, with text last, and then by glyph.
    numbers: Vec<Vec<Option<usize>>>,
    /// Each tile's strips, in reading order.
    strips: Vec<Vec<Strip>>,
}

impl Tiles {
    pub fn new(zoom: usize) -> Self {
        let colours =
            [palette::TEXT.paper].into_iter().chain(palette::colours().unique()).collect();
        Self { zoom, colours, numbers: vec![Vec::new(); Role::ALL.len() + 1], strips: Vec::new() }
    }

    pub fn number(&mut self, tile: Tile) -> usize {
        let (glyph, role) = (tile.0 as usize, tile.1.map_or(Role::ALL.len(), |role| role as usize));
        if let Some(&Some(number)) = self.numbers[role].get(glyph) {
            return number;
        }
        let (numbers, number) = (&mut self.numbers[role], self.strips.len());
        numbers.resize(numbers.len().max(glyph + 1), None);
        numbers[glyph] = Some(number);
        self.strips.push(self.render(tile));
        number
    }

    fn render(&self, (glyph, role): Tile) -> Vec<Strip> {
        let (bitmap, look) = match role {
            Some(role) => (font::sprite(glyph), Look::of(Cell::new(glyph, role))),
            None => (font::letter(glyph), palette::TEXT),
        };
        let index = |colour| self.colours.iter().rposition(|&listed| listed == colour);
        let [ink, paper] = [look.ink, look.paper].map(|c| index(c).expect("it is listed") as u8);
        let side = || (0..GLYPH * self.zoom).map(|pixel| pixel / self.zoom);
        let pixel = |(y, x): (usize, usize)| if bitmap[y] >> x & 1 == 1 { ink } else { paper };
        side().cartesian_product(side()).map(pixel).collect_vec().as_chunks().0.to_vec()
    }

    /// The smallest image that holds all of `runs`, of which there is at least one.
    pub fn draw(&self, runs: &[Run]) -> gif::Frame<'static> {
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        for &(x, y, ref numbers) in runs {
            (left, right) = (left.min(x), right.max(x + numbers.len()));
            (top, bottom) = (top.min(y), bottom.max(y + 1));
        }
        let (zoom, side) = (self.zoom, GLYPH * self.zoom);
        let stride = (right - left) * zoom;
        let mut pixels = vec![TRANSPARENT; stride * GLYPH * (bottom - top) * side];
        let strips: &mut [Strip] = pixels.as_chunks_mut().0;
        for (x, y, numbers) in runs {
            let mut corner = (y - top) * side * stride + (x - left) * zoom;
            for &number in numbers {
                stamp(&self.strips[number], &mut strips[corner..], zoom, stride);
                corner += zoom;
            }
        }
        let [left, top, width, height] =
            [left, top, right - left, bottom - top].map(|tiles| (tiles * side) as u16);
        let (buffer, transparent) = (pixels.into(), Some(TRANSPARENT));
        gif::Frame { left, top, width, height, buffer, transparent, ..gif::Frame::default() }
    }
}

/// Copies a tile, `width` strips wide, to the start of an image that is `stride` strips wide.
fn stamp(tile: &[Strip], image: &mut [Strip], width: usize, stride: usize) {
    // Unoptimised, an iterator would cost several calls a strip.
    let (mut index, count) = (0, tile.len());
    while index < count {
        image[index / width * stride + index % width] = tile[index];
        index += 1;
    }
}
