//! Collecting what a part records, within a fixed amount of memory.

use std::cell::{Cell, RefCell};

use anyhow::Result;

use super::animation::Animation;
use super::recorded::RecordedFrames;
use super::sketch::Sketch;
use crate::Failure;

/// Past either of these, every second frame is dropped.
pub(super) const MAX_FRAMES: usize = 50_000;
const MAX_BYTES: usize = 128 << 20;

// Each thread has its own, so that tests which run side by side do not record each other.
thread_local! {
    /// Whether there is a recorder. Having no destructor, it is read in one instruction.
    static IS_RECORDING: Cell<bool> = const { Cell::new(false) };
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
    static SHOWN_EVERY: Cell<usize> = const { Cell::new(1) };
}

/// Says that only the frames at multiples of `every`, and the last, will be asked for. Drawing is
/// most of a recording's cost, so the others are left undrawn.
pub(crate) fn draw_only_every(every: usize) {
    SHOWN_EVERY.set(every);
}

/// Adds a frame to the pictures of the part that is running on this thread. `draw` is called only
/// under [`Puzzle::show`](crate::Puzzle::show), and otherwise the cost is the test of one flag.
///
/// All frames are fitted into one rectangle. A run of more than 50,000 frames, or 128 MiB of changes,
/// keeps evenly spaced frames and the last, and its legend says so.
#[inline]
pub fn record(draw: impl FnOnce(Sketch) -> Sketch) {
    if IS_RECORDING.get()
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
    IS_RECORDING.set(recorder.is_some());
    RECORDER.replace(recorder)
}

/// Runs `part`, and gives the frames that it records.
pub(crate) fn capture(part: &dyn Fn() -> Result<()>) -> Result<Box<dyn Animation>> {
    let wanted = Wanted::Every(SHOWN_EVERY.get());
    let (recorder, outcome) = Recorder::new(RecordedFrames::default(), wanted).run(part);
    let Recorder { recording, steps, wanted, stride } = recorder;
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
    if stride > 1 {
        legend.push(format!("1 in {stride} of {steps} steps kept"));
    }
    Ok(Box::new(recording.into_animation(stride, legend.join("  "))))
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
    recording: Result<RecordedFrames, Failure>,
    /// How often `record` has been called.
    steps: usize,
    wanted: Wanted,
    /// The steps from one of the animation's frames to the next.
    stride: usize,
}

impl Recorder {
    fn new(recording: RecordedFrames, wanted: Wanted) -> Self {
        Self { recording: Ok(recording), steps: 0, wanted, stride: 1 }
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
        if self.steps.div_ceil(self.stride) > MAX_FRAMES {
            self.thin();
        }
        let recording = self.recording.as_ref().ok()?;
        let is_wanted = self.wanted.includes(self.steps - 1);
        is_wanted.then(|| Sketch { packed: Ok(recording.blank()), caption: None })
    }

    fn keep(&mut self, sketch: Sketch) {
        let Ok(recording) = &mut self.recording else { return };
        match sketch.packed {
            Ok(packed) => recording.push(self.steps - 1, sketch.caption, packed),
            Err(failure) => {
                self.recording = Err(failure);
                return;
            }
        }
        let is_too_large = |kept: &RecordedFrames| kept.bytes() > MAX_BYTES && kept.len() > 1;
        while matches!(self.wanted, Wanted::Every(_))
            && self.recording.as_ref().is_ok_and(is_too_large)
        {
            self.thin();
        }
    }

    /// Drops every second frame, and draws half as many from now on.
    fn thin(&mut self) {
        self.stride *= 2;
        if let (Wanted::Every(every), Ok(recording)) = (&mut self.wanted, &mut self.recording) {
            *every = every.saturating_mul(2);
            recording.thin(*every);
        }
    }
}
