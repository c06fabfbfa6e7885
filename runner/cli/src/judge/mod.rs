//! What to believe of an answer. A command gathers the facts, asks [`judge`], and then only prints
//! and acts. Nothing here does I/O. The rules are in `docs/answers.md`.

mod candidate;
mod doubts;
mod judgement;
mod known;
mod objection;
mod picture;
mod shape;
#[cfg(test)]
mod tests;

use std::path::Path;

use bridge::event::Authority;
use bridge::{Answer, Part};

pub use candidate::{Candidate, Fact, Origin};
pub use judgement::{Judgement, Purpose, Run};
pub use known::{Entry, Known, KnownDay};
pub use objection::Objection;
pub use picture::{judge_picture, may_read_a_picture};
pub use shape::as_recorded;

/// Decides what to do with `candidate`. Each block is a row of the manual's table, and each case of
/// its `match` is a cell. A case that does not return is the table's "goes on".
pub fn judge(
    day: &KnownDay,
    candidate: &Candidate,
    purpose: Purpose,
    is_forced: bool,
) -> Judgement {
    use Judgement::{Against, Confirmed, HeldBack};
    use Purpose::{Check, Record, Show, Submit};

    let answer = &candidate.answer;
    let known = day.of(candidate.part);
    let is_recorded = known.own.has_recorded(answer);
    let is_typed = candidate.origin == Origin::Keyboard;

    // The three refusals above the table.
    if let Err(refusal) = admit(&candidate.origin, purpose) {
        return Against(refusal);
    }
    if purpose == Submit
        && let Some(why) = shape::unsendable(answer)
    {
        return Against(Objection::Never(why.into()));
    }
    if purpose == Record && candidate.is_disputed && !is_recorded {
        // The disagreement is the failure, and nothing shows which solution is right.
        return Judgement::Unknown;
    }

    // It is the one that the site called right.
    if known.own.is_right(answer) {
        return match purpose {
            Record if !is_recorded => Judgement::Record,
            Show | Check | Record | Submit => Confirmed(Authority::Site),
        };
    }

    // It is ruled out by a verdict. `--force` may send it, since the site then judges again.
    if let Some(why) = known.ruling_out(answer) {
        match purpose {
            Show | Check | Record => return Against(Objection::Verdict(why)),
            Submit if !is_forced => return HeldBack(Objection::Verdict(why)),
            Submit => {}
        }
    }

    // It differs from the kept page's answer.
    if let Some(accepted) = known.page_answer()
        && !shape::is_unread_picture(answer)
        && let Err(objection) = judge_page(accepted, known.page_path, answer)
    {
        match purpose {
            Show | Check => return Against(objection),
            Record | Submit if !is_forced => return HeldBack(objection),
            Record | Submit => {}
        }
    }

    // It is the kept page's answer.
    if known.page_answer().is_some_and(|accepted| answer.agrees_with(accepted)) {
        match purpose {
            Show => return Confirmed(Authority::Page),
            Record if !is_recorded => return Judgement::Record,
            Submit => return Judgement::RecordAsRight,
            Check | Record => {}
        }
    }

    // It was accepted for another version of the input. Typing it shows nothing about this version.
    if known.is_accepted_elsewhere(answer) {
        match purpose {
            Show => return Confirmed(Authority::Site),
            Record if !is_recorded => return Judgement::Record,
            Submit if !is_forced && is_typed => return Judgement::AcceptedElsewhere,
            Submit if !is_forced => return Judgement::RecordAsRight,
            Check | Record | Submit => {}
        }
    }

    // It differs from the recorded one.
    if let Some(recorded) = &known.own.answer
        && !is_recorded
    {
        let objection = Objection::Record(recorded.clone());
        match purpose {
            Show | Check => return Against(objection),
            Record if !is_forced => return HeldBack(objection),
            Record | Submit => {}
        }
    }

    // It is the recorded one.
    if is_recorded {
        match purpose {
            Show | Check | Record => return Confirmed(Authority::Record),
            Submit => {}
        }
    }

    // It differs from the answer accepted for another version of the input.
    if let Some(accepted) = known.accepted_instead_of(answer)
        && candidate.origin != Origin::NamedFile
    {
        let is_edit_for_one_part = day.of_other(candidate.part).is_accepted_here();
        let objection = Objection::OtherVersion { accepted: accepted.into(), is_edit_for_one_part };
        match purpose {
            Check if is_edit_for_one_part => return Judgement::Excused(objection),
            Show | Check => return Against(objection),
            Record | Submit if !is_forced => return HeldBack(objection),
            Record | Submit => {}
        }
    }

    // It is part 2's, and part 1 does not give the answer accepted for another version.
    if purpose == Record
        && !is_forced
        && candidate.part == Part::Two
        && let Some(judgement) = doubts::from_a_changed_part_1(day.of(Part::One), candidate)
    {
        return judgement;
    }

    // It has a doubt.
    if matches!(purpose, Record | Submit)
        && !is_forced
        && let Some(judgement) = doubts::first(day, candidate)
    {
        return judgement;
    }

    // It is none of these.
    match purpose {
        Show | Check => Judgement::Unknown,
        Record => Judgement::Record,
        Submit => Judgement::Send,
    }
}

/// The first refusal of [`judge`]. It needs no answer, so a command can ask before it runs the day.
pub fn admit(origin: &Origin, purpose: Purpose) -> Result<(), Objection> {
    let Origin::Example(name) = origin else { return Ok(()) };
    let fate = match purpose {
        Purpose::Show => "which earns no stars",
        Purpose::Submit => "whose answer is never sent",
        Purpose::Check | Purpose::Record => "whose answers are neither checked nor recorded",
    };
    Err(Objection::Never(format!("{name} holds the example, {fate}")))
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

/// Whether `part` has a recorded answer that neither a verdict nor the page contradicts.
pub fn has_star(day: &KnownDay, part: Part) -> bool {
    let Some(recorded) = &day.of(part).own.answer else { return false };
    let candidate = Candidate::new(part, recorded.into(), Origin::RealInput);
    !matches!(judge(day, &candidate, Purpose::Show, false), Judgement::Against(_))
}
