//! Acting on the judgement of an answer, and remembering what the site says.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use bridge::{Part, printable};

use crate::calendar::Date;
use crate::commands::download;
use crate::judge::{Candidate, Judgement, Objection, Purpose, as_recorded, judge, judge_page};
use crate::output::{
    count_down, format_wait, mention_replaced, mention_resending, mention_wait, note, unless_closed,
};
use crate::site::{Client, SiteReply, Verdict};
use crate::store::{Answers, Inputs, Lock, Pacing};

const WAIT: &str = "`submit --wait` sends it when the wait is over";

/// One part of one real input.
#[derive(Clone, Copy)]
pub struct Submission<'a> {
    pub date: Date,
    pub part: Part,
    pub text: &'a str,
    pub inputs: &'a Inputs,
}

impl Submission<'_> {
    /// As they stand on disk now.
    pub fn answers(self) -> Result<Answers> {
        Answers::with_page(self.inputs, self.date, self.text)
    }

    /// Sends `candidate` if the judge says so. It succeeds only for a right answer.
    pub fn settle(
        self,
        candidate: &Candidate,
        is_forced: bool,
        may_wait: bool,
    ) -> Result<ExitCode> {
        let (lock, sent) = (self.inputs.lock(mention_wait)?, as_recorded(&candidate.answer));
        match judge(&self.answers()?.known(self.part), candidate, Purpose::Submit, is_forced) {
            Judgement::Send => {
                let pacing = Pacing::load(self.inputs)?;
                let Some(left) = pacing.wait_left() else { return self.send(&sent, pacing, lock) };
                drop(lock);
                sit_out(left, &sent, may_wait)?;
                // Another command may have brought a verdict or a new wait meanwhile.
                self.settle(candidate, is_forced, false)
            }
            Judgement::RecordAsRight => self.adopt(&sent),
            Judgement::HeldBack(objection) => self.hold_back(&sent, &objection),
            Judgement::Against(refusal) => bail!(refusal),
            _ => self.succeed(&format!("{sent} was already judged right, so nothing was sent")),
        }
    }

    fn hold_back(self, sent: &str, objection: &Objection) -> Result<ExitCode> {
        let why = match objection {
            Objection::Verdict(why) => {
                mention_resending(self.date, self.part);
                bail!("{why}, so nothing was sent")
            }
            Objection::Page(why) => format!("it {why}"),
            Objection::Edited(_) if self.part == Part::One && self.date.has_part_2() => {
                format!("{objection}; if the edit is for part 2, pass --part 2")
            }
            _ => objection.to_string(),
        };
        bail!("{sent} is held back, since {why}; --force sends it anyway")
    }

    fn send(self, sent: &str, mut pacing: Pacing, lock: Lock) -> Result<ExitCode> {
        let client = Client::from_environment()?;
        match pacing.spaced(|| client.answer(self.date, self.part, sent))? {
            SiteReply::Right => {
                self.keep(sent, Verdict::Right)?;
                self.succeed(&format!("{sent} is right"))
            }
            SiteReply::Wrong { verdict, wait, is_someone_elses } => {
                let news = format!("{sent} is {}", verdict.phrase());
                self.keep(sent, verdict).and(pacing.wait(wait).context(news.clone()))?;
                if is_someone_elses {
                    note("it is right for someone else: are the input and token one account's?");
                    mention_resending(self.date, self.part);
                }
                self.say(&format!("{news}; wait {} before the next answer", format_wait(wait)))?;
                Ok(ExitCode::FAILURE)
            }
            SiteReply::TooSoon(wait) => {
                pacing.wait(wait)?;
                bail!("{sent} was sent too soon and not judged; wait {}; {WAIT}", format_wait(wait))
            }
            SiteReply::WrongLevel => {
                // Fetching takes the lock itself.
                drop(lock);
                self.ask_the_page(sent)
            }
        }
    }

    /// The site has said that the part is solved or not open yet, and the page tells which.
    fn ask_the_page(self, sent: &str) -> Result<ExitCode> {
        let Self { date, part, inputs, .. } = self;
        let unjudged = format!("{sent} was not judged: part {part} is");
        let page = download::fresh_page(date, inputs)
            .with_context(|| format!("{unjudged} already solved, or not open yet"))?;
        let Some(accepted) = page.accepted(part) else {
            bail!("{unjudged} not open, and the page shows no answer to it");
        };
        if let Err(objection) = judge_page(accepted, &inputs.page_path(date), &sent.into()) {
            bail!("{unjudged} already solved, and ours {objection}");
        }
        let _lock = inputs.lock(mention_wait)?;
        self.adopt(sent)
    }

    /// For an answer that a page shows as accepted.
    fn adopt(self, answer: &str) -> Result<ExitCode> {
        self.keep(answer, Verdict::Right)?;
        self.succeed(&format!("already solved with {answer}, and ours agrees, so it is recorded"))
    }

    /// The caller holds the lock.
    fn keep(self, sent: &str, verdict: Verdict) -> Result<()> {
        let mut answers = Answers::load(self.inputs, self.date)?.for_input(self.text);
        let old = answers.entry(self.part).add_verdict(sent, verdict);
        answers.store().with_context(|| format!("{sent} is {}", verdict.phrase()))?;
        mention_replaced(old);
        Ok(())
    }

    fn succeed(self, text: &str) -> Result<ExitCode> {
        self.say(text)?;
        Ok(ExitCode::SUCCESS)
    }

    fn say(self, text: &str) -> io::Result<()> {
        let Self { date, part, .. } = self;
        unless_closed(writeln!(io::stdout(), "{date} part {part}: {}", printable(text)))
    }
}

/// Returns once the site's wait is over, or fails if it may not be waited for.
fn sit_out(left: Duration, sent: &str, may_wait: bool) -> Result<()> {
    let (end, left) = (SystemTime::now() + left, format_wait(left));
    ensure!(may_wait, "the site asked for a wait, with {left} left, so nothing was sent; {WAIT}");
    // A missing token is better found now than after the wait.
    Client::from_environment()?;
    note(format!("{sent} will be sent after the wait; Ctrl-C sends nothing"));
    count_down("the wait ends in", end);
    Ok(())
}
