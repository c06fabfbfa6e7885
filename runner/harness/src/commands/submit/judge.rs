//! Finding out whether an answer is right, and remembering it.

use std::io::{self, Write};

use anyhow::{Context, Result, bail};
use common::{Answer, printable};

use super::candidate::{Candidate, Question};
use crate::commands::status::Status;
use crate::output::{note, spell, unless_closed};
use crate::site::{Client, Reply, Verdict};
use crate::store::{Answers, Pacing, download};

/// Asks the site only if neither an earlier verdict nor the kept page settles it.
pub fn judge(question: &Question, Candidate { answer, doubt }: &Candidate) -> Result<Status> {
    let Question { date, part, ref input, inputs, .. } = *question;
    let lock = inputs.lock()?;
    let mut answers = Answers::load(inputs, date)?;
    if answers.right(input, part) == Some(answer) {
        say(question, &format!("{answer} was already judged right, so nothing was sent"))?;
        return Ok(Status::Success);
    }
    // If another input has this part's star, the kept page may be another account's.
    if !answers.is_solved(part)
        && let Some(page) = download::kept_page(date, inputs)?
        && let Some(accepted) = page.accepted(part)
    {
        return adopt(question, answers, accepted, answer);
    }
    if let Some(objection) = answers.objection(input, part, answer) {
        bail!("{objection}, so nothing was sent (see {})", Answers::path(inputs, date).display());
    }
    if let Some(doubt) = doubt {
        bail!("{answer} is held back, since {doubt}; --force sends it anyway");
    }
    let mut pacing = Pacing::load(inputs)?;
    if let Some(wait) = pacing.wait_left() {
        bail!("the site asked for a wait, with {} left, so nothing was sent", spell(wait));
    }

    let client = Client::from_environment()?;
    match pacing.spaced(|| client.answer(date, part, answer))? {
        Reply::Right => {
            record_right(question, answers, answer)?;
            say(question, &format!("{answer} is right"))?;
            Ok(Status::Success)
        }
        Reply::Wrong { verdict, wait, is_someone_elses } => {
            answers.add_verdict(input, part, answer, verdict);
            let verdict = format!("{answer} is {}", verdict.phrase());
            answers.store(inputs, date).and(pacing.wait(wait)).context(verdict.clone())?;
            if is_someone_elses {
                note("it is right for someone else: are the input and the token one account's?");
            }
            say(question, &format!("{verdict}; wait {} before the next answer", spell(wait)))?;
            Ok(Status::Failure)
        }
        Reply::TooSoon(wait) => {
            pacing.wait(wait)?;
            bail!("{answer} was sent too soon and not judged; wait {}", spell(wait))
        }
        Reply::WrongLevel => {
            // Fetching takes the lock itself.
            drop(lock);
            ask_the_page(question, answer)
        }
    }
}

/// For a part that the site takes no answer to.
fn ask_the_page(question: &Question, answer: &str) -> Result<Status> {
    let Question { date, part, inputs, .. } = *question;
    let unclear =
        || format!("{answer} was not judged: part {part} is already solved, or not open yet");
    let page = download::fresh_page(date, inputs).with_context(unclear)?;
    let Some(accepted) = page.accepted(part) else {
        bail!(
            "{answer} was not judged: part {part} is not open, and the page shows no answer to it"
        );
    };
    let _lock = inputs.lock()?;
    adopt(question, Answers::load(inputs, date)?, accepted, answer)
}

/// Records an answer that was sent from elsewhere, and compares ours with it.
fn adopt(question: &Question, answers: Answers, accepted: &str, ours: &str) -> Result<Status> {
    record_right(question, answers, accepted)?;
    let (status, comparison) = match accepted == ours {
        true => (Status::Success, "and ours agrees".into()),
        false => (Status::Failure, format!("but ours is {ours}")),
    };
    say(question, &format!("already solved with {accepted}, which is now recorded, {comparison}"))?;
    Ok(status)
}

fn record_right(question: &Question, mut answers: Answers, answer: &str) -> Result<()> {
    let Question { date, part, ref input, inputs, .. } = *question;
    answers.add_verdict(input, part, answer, Verdict::Right);
    let old = answers.record(input, part, answer);
    if let Some(old) = old.filter(|old| !Answer::from(old).agrees_with(answer)) {
        note(format!("this replaces the recorded answer {old}"));
    }
    answers.store(inputs, date).with_context(|| format!("{answer} is right"))
}

fn say(Question { date, part, .. }: &Question, text: &str) -> io::Result<()> {
    unless_closed(writeln!(io::stdout(), "{date} part {part}: {}", printable(text)))
}
