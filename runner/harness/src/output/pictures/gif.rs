//! An animation as a GIF.

use anyhow::{Result, bail, ensure};
use common::Failure;
use common::picture::Frame;

use super::frames::Frames;
use super::page::{self, Page};
use crate::output::status_line::StatusLine;

/// Over all frames.
const MAX_PIXELS: usize = 2_000_000_000;
/// In hundredths of a second.
const FINAL_PAUSE: u16 = 300;
/// How many frames an estimate of the file's size draws.
const SAMPLES: usize = 12;

pub struct Gif {
    pub width: u16,
    pub height: u16,
    page: Page,
    first: Frame,
}

impl Gif {
    /// Chooses the size, and thins `frames` if there are too many of that size.
    pub fn fit(frames: &mut Frames) -> Result<Self> {
        let count = frames.count();
        let samples = [frames.get(0)?, frames.get(count / 2)?, frames.get(count - 1)?];
        let page = Page::new(&samples, &frames.legend);
        let [width, height] = page.pixels();
        frames.thin_to(MAX_PIXELS / (width * height));
        let fits = frames.count() <= MAX_PIXELS / (width * height);
        let (Ok(width), Ok(height), true) = (width.try_into(), height.try_into(), fits) else {
            bail!(Failure::Limit(format!(
                "frames of {width}x{height} pixels are too large for a GIF, which may have 65535 a \
                 side and {MAX_PIXELS} in all"
            )));
        };
        let [first, ..] = samples;
        Ok(Self { width, height, page, first })
    }

    pub fn encode(&mut self, frames: &mut Frames) -> Result<Vec<u8>> {
        let palette = self.page.palette();
        let mut encoder = gif::Encoder::new(Vec::new(), self.width, self.height, &palette)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let (count, delay) = (frames.count(), (frames.pace().as_millis() / 10) as u16);
        let (mut previous, mut counter) = (None, StatusLine::default());
        for index in 0..count {
            counter.show(&format!("frame {} of {count}", index + 1));
            let frame = self.get(frames, index)?;
            let mut image = self.page.image(&frame, previous.as_ref());
            image.delay = if index + 1 == count { FINAL_PAUSE } else { delay };
            encoder.write_frame(&image)?;
            previous = Some(frame);
        }
        Ok(encoder.into_inner()?)
    }

    /// Thins `frames`, which make a file of `bytes`, until they would make one under `wanted`.
    /// Says whether that could be done.
    pub fn thin_under(
        &mut self,
        frames: &mut Frames,
        mut bytes: usize,
        wanted: usize,
    ) -> Result<bool> {
        // Estimates are rough.
        let aim = wanted / 10 * 9;
        while bytes > aim && frames.count() > 2 {
            frames.thin_to((frames.count() as f64 * aim as f64 / bytes as f64) as usize);
            // Frames that are further apart differ more, so each may have grown.
            bytes = self.estimate(frames)?;
        }
        Ok(bytes < wanted)
    }

    fn estimate(&mut self, frames: &mut Frames) -> Result<usize> {
        let changes = frames.count() - 1;
        let samples = changes.min(SAMPLES);
        let mut sampled = 0;
        for sample in 0..samples {
            let index = (2 * sample + 1) * changes / (2 * samples);
            let (previous, frame) = (self.get(frames, index)?, self.get(frames, index + 1)?);
            sampled += compressed_bytes(self.page.image(&frame, Some(&previous)));
        }
        Ok(compressed_bytes(self.page.image(&self.first, None)) + sampled / samples * changes)
    }

    fn get(&self, frames: &mut Frames, index: usize) -> Result<Frame> {
        let (frame, step) = (frames.get(index)?, frames.step(index));
        let is_same_size = page::size(&frame) == page::size(&self.first);
        ensure!(is_same_size, "frame {step} has another size than frame 0");
        Ok(frame)
    }
}

fn compressed_bytes(mut image: gif::Frame) -> usize {
    image.make_lzw_pre_encoded();
    image.buffer.len()
}

#[cfg(test)]
mod tests {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

    use common::picture::{Cell, Role};
    use common::{Grid, Point};

    use super::*;

    /// The same for the same arguments, and otherwise without a pattern.
    fn noise(at: Point, seed: usize) -> usize {
        BuildHasherDefault::<DefaultHasher>::new().hash_one((at, seed)) as usize
    }

    /// Cells keep their place for a while, and captions come and go.
    fn flicker(step: usize) -> Frame {
        let cells = Grid::from_fn(40, 6, |at| {
            let choice = noise(at, (step + noise(at, 0) % 50) / 50);
            Cell::new(['o', '█', ' '][choice % 3], Role::ALL[choice / 3 % Role::ALL.len()])
        });
        Frame::new(cells, "word ".repeat([12, 3, 3, 0, 9][step % 5]))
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
            let frames = &mut Frames { total: steps.len(), every: 1, legend: "key".into(), fetch };
            Gif::fit(frames).unwrap().encode(frames).unwrap()
        };
        assert!(last_screen(&encode(&[0, 1, 2, 2, 3, 4])) == last_screen(&encode(&[4])));
        assert!(last_screen(&encode(&[0, 3])) != last_screen(&encode(&[4])));
    }

    #[test]
    fn thinning_reaches_a_size_even_though_sparser_frames_differ_more() {
        let fetch = &mut |step| Ok(flicker(step));
        let frames = &mut Frames { total: 200, every: 1, legend: String::new(), fetch };
        let mut gif = Gif::fit(frames).unwrap();
        let bytes = gif.encode(frames).unwrap().len();
        assert!(gif.thin_under(frames, bytes, bytes / 3).unwrap());
        assert!((bytes / 6..bytes / 3).contains(&gif.encode(frames).unwrap().len()));
        assert!(!gif.thin_under(frames, bytes, 100).unwrap());
    }
}
