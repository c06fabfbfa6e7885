//! Finding out whether an answer is right, and remembering it.

use std::io::{self, Write};

use anyhow::{Context, Result, bail, ensure};
use bridge::{Answer, printable};

use super::candidate::{Candidate, Submission};
use crate::commands::download;
use crate::commands::status::Status;
use crate::output::{format_wait, mention_wait, note, unless_closed};
use crate::site::{Client, SiteReply, Verdict};
use crate::store::{Answers, Pacing};

/// Asks the site only if neither an earlier verdict nor the kept page settles it.
pub fn judge(
    submission: &Submission,
    Candidate { answer, doubt }: &Candidate,
    is_forced: bool,
) -> Result<Status> {
    let Submission { date, part, inputs, .. } = *submission;
    let lock = inputs.lock(mention_wait)?;
    let mut answers = submission.answers()?;
    if answers.right(part) == Some(answer) {
        say(submission, &format!("{answer} was already judged right, so nothing was sent"))?;
        return Ok(Status::Success);
    }
    // If another input has this part's star, the kept page may be another account's.
    if !answers.is_solved(part)
        && let Some(page) = inputs.kept_page(date)?
        && let Some(accepted) = page.accepted(part)
    {
        if accepted == answer {
            return adopt(submission, answers, accepted, answer);
        }
        // Nothing but the same answer shows that the page and the input are one account's.
        ensure!(
            is_forced,
            "{} shows the part as solved with {accepted}, but ours is {answer}{}, so nothing was sent \
             or recorded; if that page is another account's, delete it",
            inputs.page_path(date).display(),
            answers.recorded(part).map(|old| format!(" and {old} is recorded")).unwrap_or_default()
        );
    }
    if let Some(objection) = answers.objection(part, answer) {
        bail!("{objection}, so nothing was sent (see {})", answers.path.display());
    }
    if let Some(doubt) = doubt.as_ref().filter(|_| !is_forced) {
        bail!("{answer} is held back, since {doubt}; --force sends it anyway");
    }
    let mut pacing = Pacing::load(inputs)?;
    if let Some(wait) = pacing.wait_left() {
        bail!("the site asked for a wait, with {} left, so nothing was sent", format_wait(wait));
    }

    let client = Client::from_environment()?;
    match pacing.spaced(|| client.answer(date, part, answer))? {
        SiteReply::Right => {
            record_right(submission, answers, answer)?;
            say(submission, &format!("{answer} is right"))?;
            Ok(Status::Success)
        }
        SiteReply::Wrong { verdict, wait, is_someone_elses } => {
            answers.add_verdict(part, answer, verdict);
            let verdict = format!("{answer} is {}", verdict.phrase());
            answers.store().and(pacing.wait(wait)).context(verdict.clone())?;
            if is_someone_elses {
                note("it is right for someone else: are the input and the token one account's?");
            }
            say(
                submission,
                &format!("{verdict}; wait {} before the next answer", format_wait(wait)),
            )?;
            Ok(Status::Failure)
        }
        SiteReply::TooSoon(wait) => {
            pacing.wait(wait)?;
            bail!("{answer} was sent too soon and not judged; wait {}", format_wait(wait))
        }
        SiteReply::WrongLevel => {
            // Fetching takes the lock itself.
            drop(lock);
            ask_the_page(submission, answer)
        }
    }
}

/// For a part that the site takes no answer to.
fn ask_the_page(submission: &Submission, answer: &str) -> Result<Status> {
    let Submission { date, part, inputs, .. } = *submission;
    let unclear =
        || format!("{answer} was not judged: part {part} is already solved, or not open yet");
    let page = download::fresh_page(date, inputs).with_context(unclear)?;
    let Some(accepted) = page.accepted(part) else {
        bail!(
            "{answer} was not judged: part {part} is not open, and the page shows no answer to it"
        );
    };
    let _lock = inputs.lock(mention_wait)?;
    adopt(submission, submission.answers()?, accepted, answer)
}

/// Records an answer that was sent from elsewhere, unless another is recorded, and compares ours.
fn adopt(submission: &Submission, answers: Answers, accepted: &str, ours: &str) -> Result<Status> {
    if let Some(old) = answers.recorded(submission.part)
        && !Answer::from(old).agrees_with(accepted)
    {
        bail!(
            "the page shows the part as solved with {accepted}, but {old} is recorded and ours is \
             {ours}; the record stays until you delete it from {}",
            answers.path.display()
        );
    }
    record_right(submission, answers, accepted)?;
    let (status, comparison) = match accepted == ours {
        true => (Status::Success, "and ours agrees".into()),
        false => (Status::Failure, format!("but ours is {ours}")),
    };
    say(
        submission,
        &format!("already solved with {accepted}, which is now recorded, {comparison}"),
    )?;
    Ok(status)
}

fn record_right(submission: &Submission, mut answers: Answers, answer: &str) -> Result<()> {
    let part = submission.part;
    answers.add_verdict(part, answer, Verdict::Right);
    let old = answers.record(part, answer);
    if let Some(old) = old.filter(|old| !Answer::from(old).agrees_with(answer)) {
        note(format!("this replaces the recorded answer {old}"));
    }
    answers.store().with_context(|| format!("{answer} is right"))
}

fn say(Submission { date, part, .. }: &Submission, text: &str) -> io::Result<()> {
    unless_closed(writeln!(io::stdout(), "{date} part {part}: {}", printable(text)))
}
