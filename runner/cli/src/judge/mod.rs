//! What to believe of an answer. Every command asks [`judge`], and only prints and acts on what it
//! says. Nothing here does I/O. The rules are the table in `docs/answers.md`.

mod known;
mod shape;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display};
use std::path::Path;

use bridge::Answer;
use bridge::event::Authority;

pub use known::{Entry, Known};
pub use shape::{as_recorded, is_unread_picture, odd_shape};

/// What an answer is wanted for: a column of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Show,
    Check,
    Record,
    Submit,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The answer is known already, and nothing is to be done.
    Confirmed(Authority),
    /// Nothing speaks for it or against it, and nothing is to be done.
    Unknown,
    Against(Objection),
    Record,
    /// The kept page shows that the site has accepted it.
    RecordAsRight,
    Send,
}

/// `Record` holds the recorded answer. The others hold a message.
#[derive(Debug, PartialEq, Eq)]
pub enum Objection {
    Verdict(String),
    Page(String),
    Record(String),
    Doubt(String),
}

/// Weighs `answer` against what is `known` and against the day's own `doubt`. Each step is a row
/// of the table, and the first that returns decides.
pub fn judge(
    known: &Known,
    answer: &Answer,
    doubt: Option<&str>,
    purpose: Purpose,
    is_forced: bool,
) -> Judgement {
    use Judgement::{Against, Confirmed};
    use Purpose::{Check, Record, Show, Submit};
    let is_recorded = known.own.has_recorded(answer);

    if known.own.is_right(answer) {
        let is_to_record = purpose == Record && !is_recorded;
        return if is_to_record { Judgement::Record } else { Confirmed(Authority::Site) };
    }
    // `--force` may send such an answer, since the site then judges again. It may not record one.
    if let Some(why) = known.ruling_out(answer)
        && !(purpose == Submit && is_forced)
    {
        return Against(Objection::Verdict(why));
    }
    if let Some(accepted) = known.page_answer().filter(|_| !is_unread_picture(answer)) {
        match (judge_page(accepted, known.page_path, answer), purpose) {
            (Err(objection), _) if !is_forced => return Against(objection),
            (Ok(()), Show) => return Confirmed(Authority::Page),
            (Ok(()), Record) if !is_recorded => return Judgement::Record,
            (Ok(()), Submit) => return Judgement::RecordAsRight,
            _ => {}
        }
    }
    match (&known.own.answer, doubt, purpose) {
        (Some(_), _, Show | Check | Record) if is_recorded => Confirmed(Authority::Record),
        (Some(old), _, Show | Check | Record) if !is_forced => {
            Against(Objection::Record(old.clone()))
        }
        (_, _, Show | Check) => Judgement::Unknown,
        (_, Some(doubt), _) if !is_forced => Against(Objection::Doubt(doubt.into())),
        (_, _, Record) => Judgement::Record,
        (_, _, Submit) => Judgement::Send,
    }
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
    !matches!(judge(known, &recorded.into(), None, Purpose::Show, false), Judgement::Against(_))
}

impl Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Verdict(why) | Self::Page(why) | Self::Doubt(why) => f.write_str(why),
            Self::Record(recorded) => write!(f, "differs from the recorded {recorded}"),
        }
    }
}
