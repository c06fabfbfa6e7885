//! `submit`: solving the real input, and sending the answer unless it is known to be wrong.

use std::io::{self, Write};

use anyhow::{Context, Result, bail, ensure};
use common::{Input, Part, printable};
use itertools::Itertools;

use super::fetch::ensure_unlocked;
use super::status::Status;
use crate::calendar::Date;
use crate::output::{note, spell, unless_closed};
use crate::problem::Usage;
use crate::site::{Client, Reply, Verdict};
use crate::store::{Answers, Inputs, Pacing};
use crate::worker::{Day, Days, Job, Limits, outcomes};

pub fn submit(date: Date, part: Part, days: Days, inputs: &Inputs) -> Result<Status> {
    if part == Part::Two && !date.in_calendar()?.has_part_2() {
        bail!(Usage(format!("{date} is the year's last, and has no second answer")));
    }
    let (input, answer) = solve(&days.find(date)?, part, inputs)?;
    ensure_unlocked(date.in_calendar()?)?;
    let say = |text: &str| {
        unless_closed(writeln!(io::stdout(), "{date} part {part}: {}", printable(text)))
    };

    let _lock = inputs.lock()?;
    let mut answers = Answers::load(inputs, date)?;
    let rejection = answers.rejection(part, &answer);
    let known = answers.known(&input, part);
    if known.verdicts.get(&answer) == Some(&Verdict::Right) {
        say(&format!("{answer} was already judged right, so nothing was sent"))?;
        return Ok(Status::Success);
    }
    if let Some(objection) = known.objection(&answer).or(rejection) {
        bail!("{objection}, so nothing was sent (see {})", Answers::path(inputs, date).display());
    }
    let mut pacing = Pacing::load(inputs)?;
    if let Some(wait) = pacing.wait_left() {
        bail!("the site asked for a wait, with {} left, so nothing was sent", spell(wait));
    }

    let client = Client::from_environment()?;
    match pacing.spaced(|| client.answer(date, part, &answer))? {
        Reply::Right => {
            known.verdicts.insert(answer.clone(), Verdict::Right);
            if let Some(old) = known.answer.replace(answer.clone()).filter(|old| *old != answer) {
                note(format!("this replaces the recorded answer {old}"));
            }
            answers.store(inputs, date).with_context(|| format!("{answer} is right"))?;
            say(&format!("{answer} is right"))?;
            Ok(Status::Success)
        }
        Reply::Wrong { verdict, wait, is_someone_elses } => {
            known.verdicts.insert(answer.clone(), verdict);
            let verdict = format!("{answer} is {}", verdict.phrase());
            answers.store(inputs, date).and(pacing.wait(wait)).context(verdict.clone())?;
            if is_someone_elses {
                note("it is right for someone else: are the input and the token one account's?");
            }
            say(&format!("{verdict}; wait {} before the next answer", spell(wait)))?;
            Ok(Status::Failure)
        }
        Reply::TooSoon(wait) => {
            pacing.wait(wait)?;
            bail!("{answer} was sent too soon and not judged; wait {}", spell(wait))
        }
        Reply::WrongLevel => {
            bail!("{answer} was not judged: part {part} is already solved, or not open yet")
        }
        Reply::Unknown(text) => bail!("the site's reply is not one that is known: {text}"),
    }
}

/// The real input and its answer, if that is fit to send.
fn solve(day: &Day, part: Part, inputs: &Inputs) -> Result<(Input, String)> {
    let path = inputs.real(day.date).with_context(|| {
        let path = inputs.path(day.date);
        format!("{} is missing, and the example's answer is never sent", path.display())
    })?;
    let job = Job::of_file(day, &path, &[part]);
    let input = job.input()?;
    let is_example = day.example_texts().iter().any(|example| is_copy_of(example, &input));
    ensure!(!is_example, "{} holds the example, whose answer is never sent", path.display());
    let outcome = outcomes(&job, Limits::default())?.pop();
    let answer = outcome.with_context(|| format!("{} has no part {part}", day.date))?.result?;
    ensure!(!answer.text().trim().is_empty(), "the answer is empty, so nothing was sent");
    ensure!(
        !answer.text().contains(['\n', '\r']),
        "the answer has several lines, so nothing was sent; read it, and enter it on the site"
    );
    Ok((input, answer.text().to_owned()))
}

/// Whether `text` is the example, give or take spacing, letter case and a title or a header.
fn is_copy_of(example: &str, text: &str) -> bool {
    const TITLE_WORDS: usize = 30;
    let words = |text: &str| text.split_whitespace().map(str::to_lowercase).collect_vec();
    let (example, text) = (words(example), words(text));
    let has_title = !example.is_empty()
        && text.len() <= example.len() + TITLE_WORDS
        && text.windows(example.len()).any(|window| window == example);
    has_title || 2 * text.len() > example.len() && example.ends_with(&text)
}
