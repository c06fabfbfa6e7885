//! What to believe of an answer. A command gathers the facts, asks [`judge`], and then only prints
//! and acts. Nothing here does I/O. The rules are in `docs/answers.md`.

mod candidate;
mod known;
mod objection;
mod shape;
#[cfg(test)]
mod tests;

use std::path::Path;

use bridge::Answer;
use bridge::event::Authority;

pub use candidate::{Candidate, Origin};
pub use known::{Entry, Known};
pub use objection::Objection;
pub use shape::as_recorded;
use shape::is_unread_picture;

/// What an answer is wanted for. The first four are the columns of the manual's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// In a run, in `watch`, or as a star.
    Show,
    Check,
    Record,
    Submit,
    /// As the picture of typed letters that the site has just accepted.
    RecordPicture,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The answer is known already, and nothing is to be done.
    Confirmed(Authority),
    /// Nothing speaks for it or against it, and nothing is to be done.
    Unknown,
    /// `--force` would get past this.
    HeldBack(Objection),
    Against(Objection),
    Record,
    /// The kept page shows that the site has accepted it.
    RecordAsRight,
    Send,
}

/// Decides what to do with `candidate`. The first rule that returns decides, and the rules come in
/// the order of the manual's table.
pub fn judge(known: &Known, candidate: &Candidate, purpose: Purpose, is_forced: bool) -> Judgement {
    use Judgement::{Against, Confirmed, HeldBack};
    use Purpose::{Check, Record, RecordPicture, Show, Submit};
    let answer = &candidate.answer;
    let is_recorded = known.own.has_recorded(answer);

    if let Err(refusal) = admit(&candidate.origin, purpose) {
        return Against(refusal);
    }
    match purpose {
        Record if candidate.is_disputed => return judge(known, candidate, Check, false),
        Submit if let Some(why) = shape::unsendable(answer) => {
            return Against(Objection::Never(why.into()));
        }
        RecordPicture => {
            let is_sound = is_unread_picture(answer) && candidate.own_doubt().is_none();
            return if is_sound { Judgement::Record } else { Judgement::Unknown };
        }
        _ => {}
    }
    if known.own.is_right(answer) {
        let is_to_record = purpose == Record && !is_recorded;
        return if is_to_record { Judgement::Record } else { Confirmed(Authority::Site) };
    }
    // `--force` may send such an answer, since the site then judges again. It may not record one.
    match (known.ruling_out(answer), purpose) {
        (Some(why), Submit) if !is_forced => return HeldBack(Objection::Verdict(why)),
        (Some(why), Show | Check | Record) => return Against(Objection::Verdict(why)),
        _ => {}
    }
    let object = if matches!(purpose, Record | Submit) { HeldBack } else { Against };
    if let Some(accepted) = known.page_answer().filter(|_| !is_unread_picture(answer)) {
        match (judge_page(accepted, known.page_path, answer), purpose) {
            (Err(objection), _) if !is_forced => return object(objection),
            (Ok(()), Show) => return Confirmed(Authority::Page),
            (Ok(()), Record) if !is_recorded => return Judgement::Record,
            (Ok(()), Submit) => return Judgement::RecordAsRight,
            _ => {}
        }
    }
    match (&known.own.answer, purpose) {
        (Some(_), Show | Check | Record) if is_recorded => Confirmed(Authority::Record),
        (Some(old), Show | Check | Record) if !is_forced => object(Objection::Record(old.clone())),
        (_, Show | Check) => Judgement::Unknown,
        _ if !is_forced && let Some(doubt) = doubt(known, candidate) => HeldBack(doubt),
        (_, Submit) => Judgement::Send,
        _ => Judgement::Record,
    }
}

/// The first rule of [`judge`]. It needs no answer, so a command can ask before it runs the day.
pub fn admit(origin: &Origin, purpose: Purpose) -> Result<(), Objection> {
    let Origin::Example(name) = origin else { return Ok(()) };
    let fate = match purpose {
        Purpose::Show => "which earns no stars",
        Purpose::Submit => "whose answer is never sent",
        _ => "whose answers are neither checked nor recorded",
    };
    Err(Objection::Never(format!("{name} holds the example, {fate}")))
}

fn doubt(known: &Known, candidate: &Candidate) -> Option<Objection> {
    let answer = &candidate.answer;
    match known.accepted_elsewhere().find(|accepted| !answer.agrees_with(accepted)) {
        Some(accepted) if !is_unread_picture(answer) => Some(Objection::Edited(accepted.into())),
        _ => candidate.own_doubt().map(Objection::Doubt),
    }
}

/// Whether an answer that has just been accepted may be the user's reading of the day's picture.
/// If the letters were known `before`, a picture that cannot be read now has been broken.
pub fn may_read_a_picture(before: &Known, accepted: &Candidate) -> bool {
    let Candidate { answer, origin, .. } = accepted;
    let is_new = !before.own.is_right(answer) && !before.own.has_recorded(answer);
    *origin == Origin::Keyboard && is_new && answer.text().parse::<i128>().is_err()
}

/// Succeeds if `answer` is the one that a page, kept or just fetched, shows as `accepted`. A
/// different one is never taken from a page, since the page may be another account's.
pub fn judge_page(accepted: &str, path: &Path, answer: &Answer) -> Result<(), Objection> {
    if answer.agrees_with(accepted) {
        return Ok(());
    }
    Err(Objection::Page(format!(
        "differs from the accepted {accepted} in {} (delete that page if it is another account's)",
        path.display()
    )))
}

/// Whether there is a recorded answer that neither a verdict nor the page contradicts.
pub fn has_star(known: &Known) -> bool {
    let Some(recorded) = &known.own.answer else { return false };
    let candidate = Candidate::new(recorded.into(), Origin::RealInput);
    !matches!(judge(known, &candidate, Purpose::Show, false), Judgement::Against(_))
}
