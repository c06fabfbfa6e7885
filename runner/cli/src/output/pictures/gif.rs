//! An animation as a GIF.

use std::thread;

use anyhow::{Result, bail, ensure};
use bridge::Failure;

use super::font::GLYPH;
use super::frames::ShownFrames;
use super::layout::Layout;
use super::tiles::Tiles;
use crate::output::status_line::StatusLine;

/// Over all frames.
const MAX_PIXELS: usize = 2_000_000_000;
/// Small pictures are enlarged until they come near this many pixels across.
const COMFORTABLE: usize = 720;
/// In hundredths of a second.
const FINAL_PAUSE: u16 = 300;
/// How many frames stand for all in an estimate.
const SAMPLES: usize = 16;
/// How much is drawn before it is compressed.
const BATCH_PIXELS: usize = 8 << 20;
const FRAME_HEADER_BYTES: usize = 20;

pub struct Gif {
    pub width: u16,
    pub height: u16,
    layout: Layout,
    tiles: Tiles,
    /// The columns and rows of cells that every frame has to have.
    frame_size: (usize, usize),
}

impl Gif {
    /// Chooses the size, and thins `frames` if there are too many of that size.
    pub fn fit(frames: &mut ShownFrames) -> Result<Self> {
        let count = frames.count();
        let samples = [frames.get(0)?, frames.get(count / 2)?, frames.get(count - 1)?];
        let layout = Layout::new(&samples, &frames.legend);
        let zoom = (COMFORTABLE / (layout.columns.max(layout.rows) * GLYPH)).max(1);
        let [width, height] = [layout.columns, layout.rows].map(|tiles| tiles * GLYPH * zoom);
        frames.thin_to(MAX_PIXELS / (width * height));
        let fits = frames.count() <= MAX_PIXELS / (width * height);
        let (Ok(width), Ok(height), true) = (width.try_into(), height.try_into(), fits) else {
            bail!(Failure::Limit(format!(
                "frames of {width}x{height} pixels are too large for a GIF, which may have 65535 a \
                 side and {MAX_PIXELS} in all"
            )));
        };
        let frame_size = (samples[0].width, samples[0].height());
        Ok(Self { width, height, layout, tiles: Tiles::new(zoom), frame_size })
    }

    pub fn encode(&mut self, frames: &mut ShownFrames) -> Result<Vec<u8>> {
        let palette = self.tiles.palette();
        let mut encoder = gif::Encoder::new(Vec::new(), self.width, self.height, &palette)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let count = frames.count();
        let delay = (frames.pace().as_millis() / 10) as u16;
        let mut on_screen = Vec::new();
        let mut counter = StatusLine::default();
        let mut batch = Vec::new();
        let mut pixels = 0;
        for index in 0..count {
            counter.show(&format!("frame {} of {count}", index + 1));
            let frame = frames.get(index)?;
            let is_same_size = (frame.width, frame.height()) == self.frame_size;
            ensure!(is_same_size, "frame {} has another size than frame 0", frames.step(index));
            let rows = self.layout.arrange(&frame, &mut self.tiles);
            let mut image = self.tiles.image(&on_screen, &rows);
            image.delay = if index + 1 == count { FINAL_PAUSE } else { delay };
            on_screen = rows;
            pixels += image.buffer.len();
            batch.push(image);
            if pixels >= BATCH_PIXELS || index + 1 == count {
                compress(&mut batch);
                batch
                    .drain(..)
                    .try_for_each(|image| encoder.write_lzw_pre_encoded_frame(&image))?;
                pixels = 0;
            }
        }
        Ok(encoder.into_inner()?)
    }

    /// An `--every` with which the file is likely to be under `wanted` bytes, if there is one.
    pub fn every_for(&mut self, frames: &mut ShownFrames, wanted: usize) -> Result<Option<usize>> {
        while frames.count() > 2 {
            let bytes = self.estimate(frames)?;
            // An estimate may be a little low.
            let share = 0.95 * wanted as f64 / bytes as f64;
            if share >= 1.0 {
                return Ok(Some(frames.every));
            }
            // Frames that are further apart differ more, so that is estimated in turn.
            frames.thin_to((frames.count() as f64 * share) as usize);
        }
        Ok(None)
    }

    /// The file's size, from its first frame and from evenly spaced changes.
    fn estimate(&mut self, frames: &mut ShownFrames) -> Result<usize> {
        let compressed = |mut image: gif::Frame| {
            image.make_lzw_pre_encoded();
            image.buffer.len() + FRAME_HEADER_BYTES
        };
        let changes = frames.count() - 1;
        let mut sampled = 0;
        for sample in 0..SAMPLES {
            let index = (2 * sample + 1) * changes / (2 * SAMPLES);
            let before = self.layout.arrange(&frames.get(index)?, &mut self.tiles);
            let after = self.layout.arrange(&frames.get(index + 1)?, &mut self.tiles);
            sampled += compressed(self.tiles.image(&before, &after));
        }
        let first = self.layout.arrange(&frames.get(0)?, &mut self.tiles);
        Ok(compressed(self.tiles.image(&[], &first)) + sampled * changes / SAMPLES)
    }
}

/// This is most of the work, and each image is compressed alone, so every core takes some.
fn compress(images: &mut [gif::Frame]) {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for share in images.chunks_mut(images.len().div_ceil(cores)) {
            scope.spawn(|| share.iter_mut().for_each(gif::Frame::make_lzw_pre_encoded));
        }
    });
}

#[cfg(test)]
mod tests {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

    use bridge::protocol::FlatFrame;
    use bridge::{Cell, ROLES};

    use super::*;

    /// The same for the same arguments, and otherwise without a pattern.
    fn noise(at: usize, seed: usize) -> usize {
        BuildHasherDefault::<DefaultHasher>::new().hash_one((at, seed)) as usize
    }

    /// Cells keep their place for a while, and captions come and go.
    fn flicker(step: usize) -> FlatFrame {
        let cells = (0..40 * 6).map(|at| {
            let choice = noise(at, (step + noise(at, 0) % 50) / 50);
            Cell::new(['o', '█', ' '][choice % 3], ROLES[choice / 3 % ROLES.len()])
        });
        let caption = "word ".repeat([12, 3, 3, 0, 9][step % 5]);
        FlatFrame { width: 40, cells: cells.collect(), caption, focus: (0, 0) }
    }

    /// The picture that a viewer is left with.
    fn last_screen(bytes: &[u8]) -> Vec<u8> {
        let mut decoder = gif::Decoder::new(bytes).unwrap();
        let width = usize::from(decoder.width());
        let mut screen = vec![None; width * usize::from(decoder.height())];
        while let Some(image) = decoder.read_next_frame().unwrap() {
            for (row, y) in image.buffer.chunks(image.width.into()).zip(usize::from(image.top)..) {
                for (&pixel, x) in row.iter().zip(usize::from(image.left)..) {
                    if Some(pixel) != image.transparent {
                        screen[y * width + x] = Some(pixel);
                    }
                }
            }
        }
        screen.into_iter().map(|pixel| pixel.expect("nothing shows through")).collect()
    }

    #[test]
    fn changes_add_up_to_the_whole_picture() {
        let encode = |steps: &[usize]| {
            let fetch = &mut |index: usize| Ok(flicker(steps[index]));
            let frames =
                &mut ShownFrames { total: steps.len(), every: 1, legend: "key".into(), fetch };
            Gif::fit(frames).unwrap().encode(frames).unwrap()
        };
        assert!(last_screen(&encode(&[0, 1, 2, 2, 3, 4])) == last_screen(&encode(&[4])));
        assert!(last_screen(&encode(&[0, 3])) != last_screen(&encode(&[4])));
    }

    #[test]
    fn thinning_reaches_a_size_even_though_sparser_frames_differ_more() {
        let fetch = &mut |step| Ok(flicker(step));
        let frames = &mut ShownFrames { total: 200, every: 1, legend: String::new(), fetch };
        let mut gif = Gif::fit(frames).unwrap();
        let bytes = gif.encode(frames).unwrap().len();
        assert_eq!(gif.every_for(frames, bytes / 3).unwrap(), Some(frames.every));
        assert!((bytes / 6..bytes / 3).contains(&gif.encode(frames).unwrap().len()));
        assert_eq!(gif.every_for(frames, 100).unwrap(), None);
    }
}
