//! Acting on the judgement of an answer, and remembering what the site says.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use bridge::{Part, printable};

use super::submission::Submission;
use crate::commands::download;
use crate::commands::judging::Decision;
use crate::judge::{
    Candidate, Judgement, KnownDay, Objection, Purpose, as_recorded, judge, judge_page,
};
use crate::output::{
    format_wait, mention_changed_input, mention_replaced, mention_resending, mention_wait, note,
    unless_closed,
};
use crate::site::{Client, SiteReply, Verdict};
use crate::store::{Answers, Lock, Pacing};

pub enum Attempt {
    Ended(Ending),
    /// Nothing was sent, since this much is left of a wait.
    MustWait(Duration),
    /// The site did not judge it, and named this wait.
    TooSoon(Duration),
}

/// How it ended for an answer that was not held back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// It is now recorded as right.
    Right,
    /// The same, with no request and no wait, so `submit` may go on to part 2.
    RightAtOnce,
    /// It is right, and nothing was sent or recorded.
    KnownBefore,
    Wrong,
}

impl Submission<'_> {
    /// Sends `candidate` if the judge says so, and no wait forbids it.
    pub(super) fn attempt(&self, candidate: &mut Candidate) -> Result<Attempt> {
        let sent = as_recorded(&candidate.answer);
        let Decision { judgement, answers, lock } =
            self.facts().decide(candidate, |day, one| self.judge(day, one))?;
        let ending = match judgement {
            Judgement::Send => return self.send(candidate, lock),
            Judgement::RecordAsRight => {
                self.adopt(&sent)?;
                Ending::RightAtOnce
            }
            Judgement::AcceptedElsewhere => {
                self.say_accepted_elsewhere(&sent)?;
                Ending::KnownBefore
            }
            Judgement::HeldBack(objection) => {
                return Err(self.hold_back(&sent, &objection, &answers.day()));
            }
            Judgement::Against(refusal) => bail!(refusal),
            _ => {
                self.say(&format!("{sent} was already judged right, so nothing was sent"))?;
                Ending::KnownBefore
            }
        };
        Ok(Attempt::Ended(ending))
    }

    fn judge(&self, day: &KnownDay, candidate: &Candidate) -> Judgement {
        judge(day, candidate, Purpose::Submit, self.is_forced)
    }

    fn hold_back(&self, sent: &str, objection: &Objection, day: &KnownDay) -> anyhow::Error {
        let why = match objection {
            Objection::Verdict(why) => {
                mention_resending(self.date, self.part);
                return anyhow!("{why}, so nothing was sent");
            }
            Objection::Page(why) => format!("it {why}{}", self.what_is_open(day)),
            Objection::OtherVersion { is_edit_for_one_part, .. } => {
                mention_changed_input(*is_edit_for_one_part);
                format!("{objection}{}", self.what_is_open(day))
            }
            _ => objection.to_string(),
        };
        anyhow!("{sent} is held back, since {why}; --force sends it anyway")
    }

    /// To add to the news that this part has an accepted answer.
    fn what_is_open(&self, day: &KnownDay) -> &'static str {
        let is_accepted = |part| day.of(part).accepted().next().is_some();
        if is_accepted(Part::One) && is_accepted(Part::Two) {
            "; both parts are accepted already"
        } else if self.part == Part::One && self.date.has_two_parts() {
            "; if you edited the input for part 2, pass --part 2"
        } else {
            ""
        }
    }

    fn send(&self, candidate: &Candidate, lock: Option<Lock>) -> Result<Attempt> {
        let sent = &as_recorded(&candidate.answer);
        let mut pacing = Pacing::load(self.inputs)?;
        if let Some(left) = pacing.wait_left() {
            return Ok(Attempt::MustWait(left));
        }
        let client = Client::from_environment()?;
        let ending = match pacing.spaced(|| client.answer(self.date, self.part, sent))? {
            SiteReply::Right => {
                self.keep(sent, Verdict::Right)?;
                self.say(&format!("{sent} is right"))?;
                Ending::Right
            }
            SiteReply::Wrong { verdict, wait, is_someone_elses } => {
                let news = format!("{sent} is {}", verdict.phrase());
                // Each is stored even if the other cannot be.
                let verdict_kept = self.keep(sent, verdict);
                let wait_kept = pacing.wait(wait).context(news.clone());
                verdict_kept.and(wait_kept)?;
                if is_someone_elses {
                    note("it is right for someone else: are the input and token one account's?");
                    mention_resending(self.date, self.part);
                }
                self.say(&format!("{news}; wait {} before the next answer", format_wait(wait)))?;
                Ending::Wrong
            }
            SiteReply::TooSoon(wait) => {
                pacing.wait(wait)?;
                return Ok(Attempt::TooSoon(wait));
            }
            SiteReply::WrongLevel => {
                // Fetching takes the lock itself.
                drop(lock);
                self.ask_the_page(candidate)?
            }
        };
        Ok(Attempt::Ended(ending))
    }

    /// The site has said that the part is solved or not open yet, and the page tells which.
    fn ask_the_page(&self, candidate: &Candidate) -> Result<Ending> {
        let Self { date, part, inputs, .. } = *self;
        let sent = as_recorded(&candidate.answer);
        let unjudged = format!("{sent} was not judged: part {part} is");
        let page = download::fresh_page(date, inputs)
            .with_context(|| format!("{unjudged} already solved, or not open yet"))?;
        let Some(accepted) = page.accepted(part) else {
            bail!("{unjudged} not open, and the page shows no answer to it");
        };
        if let Err(objection) = judge_page(accepted, &inputs.page_path(date), &candidate.answer) {
            bail!("{unjudged} already solved, and ours {objection}");
        }
        let _lock = inputs.lock(mention_wait)?;
        // The page may have shown that another version's record is the accepted answer.
        let answers = Answers::with_page(inputs, date, &self.text)?;
        if self.judge(&answers.day(), candidate) == Judgement::AcceptedElsewhere {
            self.say_accepted_elsewhere(&sent)?;
            return Ok(Ending::KnownBefore);
        }
        self.adopt(&sent)?;
        Ok(Ending::Right)
    }

    /// For an answer that the site accepted earlier.
    fn adopt(&self, answer: &str) -> Result<()> {
        self.keep(answer, Verdict::Right)?;
        Ok(self.say(&format!("already solved with {answer}, and ours agrees, so it is recorded"))?)
    }

    /// The caller holds the lock.
    fn keep(&self, sent: &str, verdict: Verdict) -> Result<()> {
        let mut answers = Answers::load(self.inputs, self.date)?.for_input(&self.text);
        let old = answers.entry(self.part).add_verdict(sent, verdict);
        answers.store().with_context(|| format!("{sent} is {}", verdict.phrase()))?;
        mention_replaced(old);
        Ok(())
    }

    fn say_accepted_elsewhere(&self, typed: &str) -> io::Result<()> {
        self.say(&format!(
            "{typed} is accepted already, for another version of the input, so nothing is recorded for this one"
        ))
    }

    fn say(&self, text: &str) -> io::Result<()> {
        let Self { date, part, .. } = self;
        unless_closed(writeln!(io::stdout(), "{date} part {part}: {}", printable(text)))
    }
}
