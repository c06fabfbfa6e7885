//! Sitting out the site's wait, and then sending only what the day still gives.

use std::time::{Duration, SystemTime};

use anyhow::{Result, bail, ensure};

use super::send::{Attempt, Ending};
use super::submission::{Submission, real_input};
use crate::judge::{Candidate, as_recorded};
use crate::output::{count_down, format_wait, note};
use crate::site::Client;

impl Submission<'_> {
    /// Acts on `candidate`. With `may_wait`, it sits out a wait that the runner knows of, and then
    /// one that only the site knew of. Any other wait ends the command.
    pub fn settle(&mut self, candidate: &mut Candidate, may_wait: bool) -> Result<Ending> {
        let sent = as_recorded(&candidate.answer);
        let mut attempt = self.attempt(candidate)?;
        if may_wait && let Attempt::MustWait(left) = attempt {
            attempt = self.attempt_after(left, candidate)?;
        }
        if may_wait && let Attempt::TooSoon(left) = attempt {
            note(format!("{sent} was sent too soon and not judged"));
            attempt = self.attempt_after(left, candidate)?;
        }
        let advice = if may_wait {
            "that wait is a new one, so run this again"
        } else {
            "`submit --wait` sends it when the wait is over"
        };
        match attempt {
            Attempt::Ended(ending) => Ok(ending),
            Attempt::MustWait(left) => {
                let left = format_wait(left);
                bail!("the site asked for a wait, with {left} left, so nothing was sent; {advice}")
            }
            Attempt::TooSoon(left) => {
                let left = format_wait(left);
                bail!("{sent} was sent too soon and not judged; wait {left}; {advice}")
            }
        }
    }

    fn attempt_after(&mut self, left: Duration, candidate: &mut Candidate) -> Result<Attempt> {
        let end = SystemTime::now() + left;
        // A missing token is better found now than after the wait.
        Client::from_environment()?;
        let named = as_recorded(&candidate.answer);
        note(format!("{named} will be sent after the wait; Ctrl-C sends nothing"));
        count_down("the wait ends in", end);

        // A broken build has only cargo's own message, which does not say this.
        let mention_unsent = |_: &_| note(format!("{named} was not sent, since the day now fails"));
        if let Some(now) = self.solve_again_if_changed().inspect_err(mention_unsent)? {
            let given = as_recorded(&now.answer);
            ensure!(given == named, "the day now gives {given}, not {named}, so nothing was sent");
            *candidate = now;
        }
        // Another command may have brought a verdict, a page or a new wait meanwhile.
        Ok(match self.attempt(candidate)? {
            // The user agreed to wait for this part only, so `submit` must not go on to part 2.
            Attempt::Ended(Ending::RightAtOnce) => Attempt::Ended(Ending::Right),
            attempt => attempt,
        })
    }

    /// Gives `None` for a typed answer, and if the day and its input are as they were.
    fn solve_again_if_changed(&mut self) -> Result<Option<Candidate>> {
        let Some(build) = &self.build else { return Ok(None) };
        let text = real_input(self.date, self.inputs)?;
        if text == self.text && !build.is_outdated() {
            return Ok(None);
        }
        note("the day or its input has changed during the wait, so it is solved again");
        let build = build.again()?;
        self.text = text;
        self.solve(build).map(Some)
    }
}
