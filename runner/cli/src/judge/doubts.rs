//! The rules that may need another run of the day. Each holds the answer back, asks for that run,
//! or gives `None` if it has nothing against the answer.

use bridge::Part;

use super::candidate::{Candidate, Fact, Origin};
use super::judgement::Judgement::{self, HeldBack, Needs};
use super::judgement::Run;
use super::known::{Known, KnownDay};
use super::objection::Objection;
use super::shape::{as_recorded, odd_shape};

/// The first sign that the answer is probably wrong.
pub fn first(day: &KnownDay, candidate: &Candidate) -> Option<Judgement> {
    // These two are signs of a faulty day, so they do not count against what the user typed.
    if candidate.origin != Origin::Keyboard {
        if let Some(odd) = odd_shape(&candidate.answer) {
            return Some(doubt(odd));
        }
        match &candidate.failed_example {
            Fact::NotAsked => return Some(Needs(Run::Examples)),
            Fact::Found(failure) => return Some(doubt(failure)),
            Fact::Absent => {}
        }
    }
    match candidate.part {
        Part::One => None,
        Part::Two => from_repeating_part_1(day.of(Part::One), candidate),
    }
}

/// Part 2 often starts as a copy of part 1.
fn from_repeating_part_1(part_1: &Known, candidate: &Candidate) -> Option<Judgement> {
    let answer = &candidate.answer;
    let repeated = doubt("it is part 1's answer too");
    if part_1.own.has_recorded(answer) || part_1.accepted().any(|one| answer.agrees_with(one)) {
        return Some(repeated);
    }
    // A record may be out of date, so the day is asked too, unless its part 1 was called right.
    if part_1.own.right().is_some() {
        return None;
    }
    match &candidate.part_1 {
        Fact::NotAsked => Some(Needs(Run::Part1)),
        Fact::Found(first) if first.agrees_with(&as_recorded(answer)) => Some(repeated),
        Fact::Found(_) | Fact::Absent => None,
    }
}

/// If an input has lost part 1's accepted answer, it is probably no good for part 2 either.
pub fn from_a_changed_part_1(part_1: &Known, candidate: &Candidate) -> Option<Judgement> {
    if part_1.own.right().is_some() {
        return None;
    }
    let accepted = part_1.accepted_elsewhere().next()?;
    let has_changed = match &candidate.part_1 {
        Fact::NotAsked => return Some(Needs(Run::Part1)),
        Fact::Found(first) => {
            !part_1.own.has_recorded(first) && part_1.accepted_instead_of(first).is_some()
        }
        Fact::Absent => true,
    };
    has_changed.then(|| HeldBack(Objection::ChangedPart1(accepted.into())))
}

fn doubt(why: impl Into<String>) -> Judgement {
    HeldBack(Objection::Doubt(why.into()))
}
