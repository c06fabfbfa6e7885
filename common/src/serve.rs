//! Hands a [`Puzzle`] to the `bridge` crate, which runs days and knows nothing of the toolkit.

use std::any::type_name;
use std::process;

use anyhow::Result;
use bridge::protocol::{AnimationInfo, FlatFrame};
use bridge::{Parsed, RemoteAnimation};

use crate::picture::{self, Animation, Frame};
use crate::{Answer, Input, Method, Part, PartResult, Puzzle};

/// The whole of a day's `src/main.rs`. It solves the file that the first argument names, else the
/// real input, else the examples, and exits with status 1 on a failure or a wrong example.
/// `cargo day` starts the same program, and sends it the input.
///
/// ```no_run
/// # fn day<Solution: common::Puzzle + 'static>() {
/// common::serve::<Solution>();
/// # }
/// ```
pub fn serve<P: Puzzle + 'static>() {
    match bridge::host::main(&Day::of::<P>().for_bridge()) {
        0 => {}
        status => process::exit(status.into()),
    }
}

/// Any [`Puzzle`], as `runner/src/days.rs` lists it.
pub struct Day(bridge::Day);

impl Day {
    /// The day that `P` solves.
    pub const fn of<P: Puzzle + 'static>() -> Self {
        Self(bridge::Day {
            year: P::YEAR,
            day: P::DAY,
            name: type_name::<P>,
            title: P::TITLE,
            example_txt: P::EXAMPLE,
            examples_toml: P::EXAMPLES,
            alternatives: |part| methods::<P>(part).into_iter().map(|(name, _)| name).collect(),
            parse: |text| Ok(Box::new(Adapter(P::parse(&Input::of(text))?))),
        })
    }

    /// The form that the command line takes, since that does not depend on this crate.
    pub fn for_bridge(&self) -> bridge::Day {
        self.0
    }
}

fn methods<P: Puzzle>(part: Part) -> Vec<Method<P>> {
    match part {
        Part::One => P::part1_alternatives(),
        Part::Two => P::part2_alternatives(),
    }
}

/// Lets this crate implement the bridge's traits.
struct Adapter<T>(T);

impl<P: Puzzle> Parsed for Adapter<P> {
    fn part(&self, part: Part) -> Result<Answer> {
        match part {
            Part::One => self.0.part1().into_answer(),
            Part::Two => self.0.part2().into_answer(),
        }
    }

    fn alternative(&self, part: Part, index: usize) -> Result<Answer> {
        let (_, solve) = methods::<P>(part)[index];
        solve(&self.0)
    }

    fn summary(&self) -> Option<String> {
        self.0.summary()
    }

    fn show(&self, part: Part, every: usize) -> Result<Box<dyn RemoteAnimation + '_>> {
        picture::draw_only_every(every);
        Ok(Box::new(Adapter(self.0.show(part)?)))
    }
}

impl RemoteAnimation for Adapter<Box<dyn Animation + '_>> {
    fn info(&self) -> AnimationInfo {
        AnimationInfo { frame_count: self.0.frame_count(), legend: self.0.legend().into() }
    }

    fn frame(&self, step: usize) -> FlatFrame {
        let Frame { cells, caption, focus } = self.0.frame(step);
        let width = cells.width() as usize;
        let cells = cells.cells().into();
        FlatFrame { width, cells, caption, focus: (focus.x, focus.y) }
    }

    fn moves(&self) -> Option<Vec<String>> {
        self.0.moves()
    }
}
