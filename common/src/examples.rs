//! A day's tests, a line each.
//!
//! ```no_run
//! # use common::{Part, examples};
//! # fn tests<Solution: common::Puzzle + 'static>() {
//! examples::check::<Solution>();
//! let picture = examples::last_frame::<Solution>(Part::One); // for `insta::assert_snapshot!`
//! # }
//! ```

use std::path::Path;

use crate::picture::Frame;
use crate::{Day, Input, Part, Puzzle};

/// Panics unless the day gives every answer in its `examples.toml`, and every outcome in its
/// `tests/cases/expected.tsv`. That folder is optional, but the table has to list every file in it.
/// Each of its [`alternatives!`](crate::alternatives) has to agree on the examples too.
/// An example passes a part that is not written yet, unless `examples.toml` says `solved = true`.
///
/// The table's heading starts with `file`. Each other row has a file's name and an outcome for
/// each part, with tabs between. An outcome is an answer, or an error as JSON names it:
/// `no_solution`, `bad_input`, or `bad_input:7` to require line 7.
#[track_caller]
pub fn check<P: Puzzle + 'static>() {
    // Cargo runs a crate's tests in the crate's folder.
    let mistakes = bridge::host::mistakes(&Day::of::<P>().for_bridge(), Path::new("."));
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
}

/// The first example, parsed with its settings, to take a snapshot of a grid from.
#[track_caller]
pub fn parsed<P: Puzzle + 'static>() -> P {
    parsed_for(Part::One)
}

/// The picture that `part` ends with, on the first example that is for that part.
#[track_caller]
pub fn last_frame<P: Puzzle + 'static>(part: Part) -> Frame {
    let puzzle = parsed_for::<P>(part);
    let animation = puzzle
        .show(part)
        .expect("the part should call `picture::record`, or the day implement `show`");
    animation.frame(animation.frame_count() - 1)
}

#[track_caller]
fn parsed_for<P: Puzzle + 'static>(part: Part) -> P {
    let examples =
        Day::of::<P>().for_bridge().examples().unwrap_or_else(|error| panic!("{}", error.report()));
    let text = &examples.tasks(&[part], None)[0][0].text;
    let puzzle = P::parse(&Input::of(text)).expect("the example parses");
    text.check_settings().unwrap_or_else(|error| panic!("{}", error.report()));
    puzzle
}
