//! Recorded frames, each kept as its changes from the one before.

use std::cell::RefCell;

use bridge::Role;

use super::animation::{Animation, Frame};
use super::packed::{Changes, PackedFrame};

struct Kept {
    /// Which call of `record` drew it, from 0.
    step: usize,
    caption: Option<String>,
    changes: Changes,
}

#[derive(Default)]
pub struct RecordedFrames {
    frames: Vec<Kept>,
    /// The last frame, whose bounds hold all the others.
    latest: PackedFrame,
    bytes: usize,
}

impl RecordedFrames {
    pub fn len(&self) -> usize {
        self.frames.len()
    }

    /// What the frames' changes and captions take.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// What to draw the next frame on.
    pub fn blank(&self) -> PackedFrame {
        self.latest.blank()
    }

    pub fn push(&mut self, step: usize, caption: Option<String>, packed: PackedFrame) {
        let changes = self.latest.replace(packed);
        self.bytes += changes.bytes() + caption.as_ref().map_or(0, String::capacity);
        self.frames.push(Kept { step, caption, changes });
    }

    /// Keeps only the steps that are multiples of `every`.
    pub fn thin(&mut self, every: usize) {
        let mut packed = self.blank();
        for Kept { step, caption, changes } in std::mem::take(self).frames {
            packed.apply(&changes);
            if step.is_multiple_of(every) {
                self.push(step, caption, packed.clone());
            }
        }
    }

    /// Frame `n` of the animation is step `n * stride`, or else the last.
    pub fn into_animation(self, stride: usize, legend: String) -> impl Animation {
        Replay { cursor: RefCell::new((0, self.blank())), recording: self, stride, legend }
    }
}

struct Replay {
    recording: RecordedFrames,
    /// How many frames have been applied to this one. Frames are mostly asked for in order.
    cursor: RefCell<(usize, PackedFrame)>,
    stride: usize,
    legend: String,
}

impl Replay {
    fn last_step(&self) -> usize {
        self.recording.frames.last().map_or(0, |frame| frame.step)
    }
}

impl Animation for Replay {
    fn frame_count(&self) -> usize {
        self.last_step().div_ceil(self.stride) + 1
    }

    fn frame(&self, index: usize) -> Frame {
        assert!(index < self.frame_count(), "there is no frame {index}");
        let frames = &self.recording.frames;
        let index = frames.partition_point(|frame| frame.step <= index * self.stride) - 1;
        let (applied, packed) = &mut *self.cursor.borrow_mut();
        if *applied > index + 1 {
            *applied = 0;
            *packed = packed.blank();
        }
        for frame in &frames[*applied..=index] {
            packed.apply(&frame.changes);
        }
        *applied = index + 1;

        let Kept { step, caption, .. } = &frames[index];
        let last = self.last_step();
        let caption = caption.clone().unwrap_or_else(|| format!("step {step} of {last}"));
        let (cells, corner) = packed.to_grid();
        let mut frame = Frame::new(cells, caption);
        // With no mover to follow, the view follows the latest changes.
        if frame.cells[frame.focus].role != Role::Mover {
            let centre = frames[..=index].iter().rev().find_map(|frame| frame.changes.centre());
            frame.focus = centre.unwrap_or(corner) - corner;
        }
        frame
    }

    fn legend(&self) -> &str {
        &self.legend
    }
}
