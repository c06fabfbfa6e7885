//! Collecting what a part records, within a fixed amount of memory.

use std::cell::{Cell, RefCell};

use anyhow::Result;

use super::animation::Animation;
use super::recording::Recording;
use super::sketch::Sketch;
use crate::Failure;

/// Past either of these, every second frame is dropped.
pub(super) const MAX_FRAMES: usize = 50_000;
const MAX_BYTES: usize = 128 << 20;

// Each thread has its own, so that tests which run side by side do not record each other.
thread_local! {
    /// Whether there is a recorder. Having no destructor, it is read in one instruction.
    static IS_WATCHED: Cell<bool> = const { Cell::new(false) };
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
}

/// Adds a frame to the pictures of the part that is running on this thread. `draw` is called only
/// under [`Puzzle::show`](crate::Puzzle::show), and otherwise the cost is the test of one flag.
///
/// All frames are fitted into one canvas. A run of more than 50,000 frames, or 128 MiB of changes,
/// keeps evenly spaced frames and the last, and its legend says so.
#[inline]
pub fn record(draw: impl FnOnce(Sketch) -> Sketch) {
    if IS_WATCHED.get()
        && let Some((recorder, sketch)) = begin_frame()
    {
        end_frame(recorder, draw(sketch));
    }
}

/// Takes the recorder away while the frame is drawn, in case drawing runs code that records.
#[cold]
fn begin_frame() -> Option<(Recorder, Sketch)> {
    let sketch = RECORDER.with_borrow_mut(|recorder| recorder.as_mut()?.next_step())?;
    Some((install(None)?, sketch))
}

#[cold]
fn end_frame(mut recorder: Recorder, sketch: Sketch) {
    recorder.keep(sketch);
    install(Some(recorder));
}

/// Gives back the recorder that was there before.
fn install(recorder: Option<Recorder>) -> Option<Recorder> {
    IS_WATCHED.set(recorder.is_some());
    RECORDER.replace(recorder)
}

/// Runs `part`, and gives the frames that it records.
pub(crate) fn watch(part: &dyn Fn() -> Result<()>) -> Result<Box<dyn Animation>> {
    let (recorder, outcome) = Recorder::new(Recording::default(), Wanted::Every(1)).run(part);
    let Recorder { recording, steps, wanted } = recorder;
    let mut legend = Vec::new();
    if let Err(error) = outcome {
        // The pictures of a part that has no answer yet may show why.
        match (error.downcast_ref::<Failure>(), steps) {
            (Some(Failure::Unsolved), 0) => {}
            (Some(failure), 1..) => legend.push(failure.to_string()),
            _ => return Err(error),
        }
    }
    let last = steps.checked_sub(1).ok_or(Failure::NotOffered)?;
    let mut recording = recording?;
    if !wanted.includes(last) {
        // Which step is the last is known only now. Drawing every step in case it was the last
        // would take far longer than a second run does.
        recording = Recorder::new(recording, Wanted::Only(last)).run(part).0.recording?;
    }
    if let Wanted::Every(every @ 2..) = wanted {
        legend.push(format!("1 in {every} of {steps} steps kept"));
    }
    Ok(Box::new(recording.into_animation(legend.join("  "))))
}

/// The steps to draw.
#[derive(Clone, Copy)]
enum Wanted {
    Every(usize),
    Only(usize),
}

impl Wanted {
    fn includes(self, step: usize) -> bool {
        match self {
            Self::Every(every) => step.is_multiple_of(every),
            Self::Only(only) => step == only,
        }
    }
}

struct Recorder {
    /// Or why it was given up.
    recording: Result<Recording, Failure>,
    /// How often `record` has been called.
    steps: usize,
    wanted: Wanted,
}

impl Recorder {
    fn new(recording: Recording, wanted: Wanted) -> Self {
        Self { recording: Ok(recording), steps: 0, wanted }
    }

    fn run(self, part: &dyn Fn() -> Result<()>) -> (Self, Result<()>) {
        /// Puts back what was installed before, even if the part panics.
        struct Restore(Option<Recorder>);

        impl Drop for Restore {
            fn drop(&mut self) {
                install(self.0.take());
            }
        }

        let _restore = Restore(install(Some(self)));
        let outcome = part();
        (install(None).expect("no frame was left half drawn"), outcome)
    }

    /// Counts a step, and gives a sketch for it if it is wanted.
    fn next_step(&mut self) -> Option<Sketch> {
        self.steps += 1;
        let recording = self.recording.as_ref().ok()?;
        let is_wanted = self.wanted.includes(self.steps - 1);
        is_wanted.then(|| Sketch { canvas: Ok(recording.blank()), caption: None })
    }

    fn keep(&mut self, sketch: Sketch) {
        let Ok(recording) = &mut self.recording else { return };
        match sketch.canvas {
            Ok(canvas) => recording.push(self.steps - 1, sketch.caption, canvas),
            Err(failure) => {
                self.recording = Err(failure);
                return;
            }
        }
        while let Wanted::Every(every) = &mut self.wanted
            && (recording.len() > MAX_FRAMES || recording.bytes() > MAX_BYTES)
            && recording.len() > 1
        {
            *every *= 2;
            recording.thin(*every);
        }
    }
}
