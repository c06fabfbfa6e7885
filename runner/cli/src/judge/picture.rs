//! A picture that the runner cannot read, and whose letters the user has typed.

use super::candidate::{Candidate, Origin};
use super::doubts;
use super::judgement::Judgement;
use super::known::{Known, KnownDay};
use super::shape::is_unread_picture;

/// Whether an answer that has just been accepted may be the user's reading of the day's picture.
/// If the letters were known `before`, a picture that cannot be read now has been broken.
pub fn may_read_a_picture(before: &Known, accepted: &Candidate) -> bool {
    let Candidate { answer, origin, .. } = accepted;
    let is_new = !before.own.is_right(answer) && !before.own.has_recorded(answer);
    let is_a_number = answer.text().parse::<i128>().is_ok();
    *origin == Origin::Keyboard && is_new && !is_a_number
}

/// Decides whether what the day has `drawn` is recorded in place of those letters.
pub fn judge_picture(day: &KnownDay, drawn: &Candidate) -> Judgement {
    if drawn.origin != Origin::RealInput || !is_unread_picture(&drawn.answer) {
        return Judgement::Unknown;
    }
    doubts::first(day, drawn).unwrap_or(Judgement::Record)
}
