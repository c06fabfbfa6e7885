//! `runner fetch` and `runner submit`, the only commands that use the network.

mod client;
mod pacing;
mod reply;
mod token;

use std::fs;
use std::io::{self, Write};
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use common::{Input, Part, printable};
use itertools::Itertools;

use crate::answers::{Answers, Verdict};
use crate::calendar::Date;
use crate::day::Day;
use crate::inputs::{Inputs, Source, impostor, read_file};
use crate::problem::{Problem, Usage, note};
use crate::report::unless_closed;
use crate::run::locate;
use crate::{Status, files};
use client::Client;
use pacing::{Pacing, spell};
use reply::Reply;

pub fn fetch(date: Date, inputs: &Inputs) -> Result<()> {
    let path = inputs.path(date.in_calendar()?);
    if is_saved(date, inputs)? {
        return Ok(());
    }
    ensure_unlocked(date)?;
    let client = Client::from_environment()?;
    let _lock = inputs.lock()?;
    // Another runner may have fetched it while this one waited for the lock.
    if is_saved(date, inputs)? {
        return Ok(());
    }
    let body = Pacing::load(inputs)?.spaced(|| client.input(date))?;
    if let Some(what) = impostor(&Input::new(&body)) {
        bail!("the reply is {what}, so nothing was saved");
    }
    let folder = path.parent().unwrap_or(&inputs.folder);
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    files::create(&path, &body)?;
    note(format!("saved {} ({} bytes)", path.display(), body.len()));
    Ok(())
}

fn is_saved(date: Date, inputs: &Inputs) -> Result<bool> {
    let Some(Source::File(path)) = inputs.real(date) else { return Ok(false) };
    let name = path.display();
    let input = read_file(&path).with_context(|| name.to_string())?;
    if let Some(what) = impostor(&input) {
        bail!("{name} already exists, but is {what}; delete it to fetch it again");
    }
    note(format!("{name} already exists, so nothing was sent"));
    Ok(true)
}

pub fn submit(date: Date, part: Part, inputs: &Inputs) -> Result<Status> {
    if part == Part::Two && !date.in_calendar()?.has_part_2() {
        bail!(Usage(format!("{date} is the year's last, and has no second answer")));
    }
    let (input, answer) = solve(Day::find(date)?, part, inputs)?;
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
    let source = inputs.real(day.date).with_context(|| {
        let path = inputs.path(day.date);
        format!("{} is missing, and the example's answer is never sent", path.display())
    })?;
    let in_source = |error| Problem::from(&error).at(&source);
    let input = source.read(day, part).map_err(in_source)?;
    let is_example = day.examples.iter().any(|example| is_copy_of(example, &input));
    ensure!(!is_example, "{source} holds the example, whose answer is never sent");
    let answer = day.parse(&input).map_err(in_source)?.solve(part);
    let answer = answer.map_err(|error| locate(Problem::from(&error), day, &source, part))?;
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

fn ensure_unlocked(date: Date) -> Result<()> {
    match date.unlock().duration_since(SystemTime::now()) {
        Ok(wait) => bail!("{date} is locked for another {}, so nothing was sent", spell(wait)),
        Err(_) => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use common::{Answer, Puzzle};

    use super::*;

    struct Echo(String);

    impl Puzzle for Echo {
        const YEAR: u16 = 2015;
        const DAY: u8 = 1;
        const TITLE: &str = "Echo";
        const EXAMPLE: &str = "example";

        fn parse(input: &Input) -> Result<Self> {
            Ok(Self(input.to_string()))
        }

        fn part1(&self) -> Result<Answer> {
            Ok(self.0.as_str().into())
        }
    }

    #[test]
    fn an_answer_of_several_lines_is_not_fit_to_send() {
        let folder = tempfile::tempdir().unwrap();
        let (inputs, day) = (Inputs { folder: folder.path().into() }, Day::of::<Echo>());
        fs::create_dir(folder.path().join("2015")).unwrap();
        let answer = |text| {
            fs::write(inputs.path(day.date), text).unwrap();
            solve(&day, Part::One, &inputs).map(|(_, answer)| answer).map_err(|e| e.to_string())
        };
        assert_eq!(answer("one\n"), Ok("one".into()));
        assert!(answer("one\ntwo\n").unwrap_err().contains("several lines"));
    }
}
