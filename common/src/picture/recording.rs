//! Recorded frames, each kept as its changes from the one before.

use std::cell::RefCell;

use super::animation::{Animation, Frame};
use super::canvas::{Canvas, Changes};
use super::cell::Role;

struct Stored {
    /// Which call of `record` drew it, from 0.
    step: usize,
    caption: Option<String>,
    changes: Changes,
}

#[derive(Default)]
pub struct Recording {
    frames: Vec<Stored>,
    /// The last frame, whose bounds hold all the others.
    latest: Canvas,
    bytes: usize,
}

impl Recording {
    pub fn len(&self) -> usize {
        self.frames.len()
    }

    /// What the frames' changes and captions take.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// What to draw the next frame on.
    pub fn blank(&self) -> Canvas {
        self.latest.blank()
    }

    pub fn push(&mut self, step: usize, caption: Option<String>, canvas: Canvas) {
        let changes = self.latest.replace(canvas);
        self.bytes += changes.bytes() + caption.as_ref().map_or(0, String::capacity);
        self.frames.push(Stored { step, caption, changes });
    }

    /// Keeps only the steps that are multiples of `every`.
    pub fn thin(&mut self, every: usize) {
        let mut canvas = self.blank();
        for Stored { step, caption, changes } in std::mem::take(self).frames {
            canvas.apply(&changes);
            if step.is_multiple_of(every) {
                self.push(step, caption, canvas.clone());
            }
        }
    }

    pub fn into_animation(self, legend: String) -> impl Animation {
        Replay { cursor: RefCell::new((0, self.blank())), recording: self, legend }
    }
}

struct Replay {
    recording: Recording,
    /// How many frames have been applied to this canvas. Frames are mostly asked for in order.
    cursor: RefCell<(usize, Canvas)>,
    legend: String,
}

impl Animation for Replay {
    fn frame_count(&self) -> usize {
        self.recording.len()
    }

    fn frame(&self, index: usize) -> Frame {
        let frames = &self.recording.frames;
        let (applied, canvas) = &mut *self.cursor.borrow_mut();
        if *applied > index + 1 {
            (*applied, *canvas) = (0, canvas.blank());
        }
        for frame in &frames[*applied..=index] {
            canvas.apply(&frame.changes);
        }
        *applied = index + 1;

        let Stored { step, caption, .. } = &frames[index];
        let last = frames[frames.len() - 1].step;
        let caption = caption.clone().unwrap_or_else(|| format!("step {step} of {last}"));
        let (cells, corner) = canvas.to_grid();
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
