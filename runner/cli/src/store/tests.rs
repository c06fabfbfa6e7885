//! Random days' work against a model of the site with two accounts.

use std::collections::BTreeSet;
use std::path::Path;

use bridge::{Answer, Part};
use fastrand::Rng;

use super::Answers;
use crate::judge::{Judgement, Purpose, is_unread_picture, judge, judge_page, odd_shape};
use crate::site::{Page, Verdict};

const PART: Part = Part::One;
/// Each input's text and its account. The last is the first, saved another way.
const INPUTS: [(&str, usize); 3] = [("a", 0), ("b", 1), (" a", 0)];
/// Each account's right answer.
const TRUTH: [&str; 2] = ["301", "555"];
/// What a broken day may give, or a user may type.
const MISTAKES: [&str; 7] = ["7", "302", "999", "301", "555", "Some(3)", "..\n.."];

#[derive(Clone, Copy, Debug)]
enum Step {
    Mend,
    Break { gives: &'static str, fails_example: bool },
    Input(usize),
    Token(usize),
    SolveInBrowser,
    KeepPage,
    DeletePage,
    Record { is_forced: bool },
    Submit { typed: Option<&'static str>, is_forced: bool },
}

#[derive(Default)]
struct World {
    answers: Answers,
    input: usize,
    token: usize,
    /// What the day gives while it is broken, and whether its example shows that.
    fault: Option<(&'static str, bool)>,
    /// By account.
    is_solved: [bool; 2],
    on_page: Option<&'static str>,
    /// The input and the answer of each `submit` so far.
    offered: BTreeSet<(usize, &'static str)>,
    /// The kinds of judgement that were acted on, to show that the sequences reach them all.
    seen: BTreeSet<&'static str>,
}

impl World {
    fn after(steps: &[Step]) -> Self {
        let mut world = Self::default();
        world.take(Step::Input(0));
        steps.iter().for_each(|&step| world.take(step));
        world
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Mend => self.fault = None,
            Step::Break { gives, fails_example } => self.fault = Some((gives, fails_example)),
            Step::Input(input) => {
                self.input = input;
                self.answers = std::mem::take(&mut self.answers).for_input(INPUTS[input].0);
            }
            Step::Token(token) => self.token = token,
            Step::SolveInBrowser => self.is_solved[self.token] = true,
            Step::KeepPage => self.keep_page(),
            Step::DeletePage => (self.on_page, self.answers.page) = (None, None),
            Step::Record { is_forced } => self.record(is_forced),
            Step::Submit { typed, is_forced } => self.submit(typed, is_forced),
        }
    }

    fn keep_page(&mut self) {
        self.on_page = self.is_solved[self.token].then_some(TRUTH[self.token]);
        let line = |answer| format!("<p>Your puzzle answer was <code>{answer}</code>.</p>");
        let below = self.on_page.map(line).unwrap_or_default();
        let html = format!("<article><h2>--- Day 1: Model ---</h2></article>{below}");
        self.answers.page = Some(Page::read(html).unwrap());
    }

    fn solve(&self) -> &'static str {
        self.fault.map_or(TRUTH[INPUTS[self.input].1], |(gives, _)| gives)
    }

    fn judge(&self, answer: &str, is_typed: bool, purpose: Purpose, is_forced: bool) -> Judgement {
        let example = self.fault.filter(|&(_, fails)| fails).map(|_| "an example fails".into());
        let doubt = odd_shape(&answer.into()).or(example).filter(|_| !is_typed);
        judge(&self.answers.known(PART), &answer.into(), doubt.as_deref(), purpose, is_forced)
    }

    fn record(&mut self, is_forced: bool) {
        let answer = self.solve();
        if self.judge(answer, false, Purpose::Record, is_forced) == Judgement::Record {
            assert!(is_forced || !self.is_held_back(answer, false, Purpose::Record), "recorded");
            self.answers.entry(PART).record(&answer.into());
            self.seen.insert("recorded");
        }
    }

    fn submit(&mut self, typed: Option<&'static str>, is_forced: bool) {
        let answer = typed.unwrap_or(self.solve());
        if is_unread_picture(&Answer::from(answer)) {
            return;
        }
        self.offered.insert((self.input, answer));
        let judgement = self.judge(answer, typed.is_some(), Purpose::Submit, is_forced);
        if matches!(judgement, Judgement::Send | Judgement::RecordAsRight) {
            assert!(
                is_forced || !self.is_held_back(answer, typed.is_some(), Purpose::Submit),
                "sent"
            );
            assert_ne!(self.answers.known(PART).own.right(), Some(answer), "sent again");
        }
        let (kind, verdict) = match judgement {
            Judgement::Send => ("sent", self.ask_the_site(answer)),
            Judgement::RecordAsRight => ("adopted", Some(Verdict::Right)),
            _ => ("held back", None),
        };
        self.seen.insert(kind);
        if let Some(verdict) = verdict {
            self.answers.entry(PART).add_verdict(answer, verdict);
        }
    }

    fn ask_the_site(&mut self, answer: &str) -> Option<Verdict> {
        let truth = TRUTH[self.token];
        if self.is_solved[self.token] {
            self.keep_page();
            return judge_page(truth, Path::new(""), &answer.into()).ok().map(|()| Verdict::Right);
        }
        self.is_solved[self.token] = answer == truth;
        Some(match answer.parse::<u32>().map(|number| number.cmp(&truth.parse().unwrap())) {
            Ok(std::cmp::Ordering::Equal) => Verdict::Right,
            Ok(std::cmp::Ordering::Less) => Verdict::TooLow,
            Ok(std::cmp::Ordering::Greater) => Verdict::TooHigh,
            Err(_) => Verdict::Wrong,
        })
    }

    /// The manual's table, read again from the stored fields alone.
    fn is_held_back(&self, answer: &str, is_typed: bool, purpose: Purpose) -> bool {
        let known = self.answers.known(PART);
        if known.own.verdicts.get(answer) == Some(&Verdict::Right) {
            return false;
        }
        let number = |text: &str| text.parse::<u32>().ok();
        let rules_out = |(judged, verdict): (&String, &Verdict)| match (verdict, number(answer)) {
            (Verdict::Right, _) => true,
            (Verdict::TooHigh, Some(ours)) => Some(ours) >= number(judged),
            (Verdict::TooLow, Some(ours)) => Some(ours) <= number(judged),
            _ => judged == answer,
        };
        let mut elsewhere = known.others.iter().filter_map(|other| other.verdicts.get(answer));
        let is_picture = answer.contains('\n');
        if !is_picture
            && (known.own.verdicts.iter().any(rules_out) || elsewhere.any(|&v| v != Verdict::Right))
        {
            return true;
        }
        let entries = known.others.iter().chain([&known.own]);
        let has_a_star =
            entries.flat_map(|entry| entry.verdicts.values()).any(|&v| v == Verdict::Right);
        let is_anothers = known.others.iter().any(|other| other.answer.as_deref() == self.on_page);
        if let Some(accepted) = self.on_page.filter(|_| !is_picture && !has_a_star && !is_anothers)
        {
            return accepted != answer;
        }
        let replaces = purpose == Purpose::Record && known.own.answer.is_some();
        let is_doubted = number(answer).is_none() || self.fault.is_some_and(|(_, fails)| fails);
        replaces || is_doubted && !is_typed
    }

    fn assert_right_means_accepted_and_ours(&self) {
        for (answer, &verdict) in &self.answers.known(PART).own.verdicts {
            let is_accepted = (0..2).any(|who| self.is_solved[who] && TRUTH[who] == answer);
            let is_ours =
                self.offered.iter().any(|&(input, ours)| input == self.input && ours == answer);
            assert!(
                verdict != Verdict::Right || is_accepted && is_ours,
                "{answer} is stored as right"
            );
        }
    }

    fn assert_there_is_a_way_out(mut self) {
        let account = INPUTS[self.input].1;
        for step in
            [Step::Mend, Step::Token(account), Step::Submit { typed: None, is_forced: true }]
        {
            self.take(step);
        }
        assert_eq!(self.answers.known(PART).own.right(), Some(TRUTH[account]), "a dead end");
        let checked = self.judge(TRUTH[account], false, Purpose::Check, false);
        assert!(matches!(checked, Judgement::Confirmed(_)), "{checked:?}");
    }
}

fn random_step(rng: &mut Rng) -> Step {
    let (mistake, is_forced) = (MISTAKES[rng.usize(..MISTAKES.len())], rng.u8(..4) == 0);
    match rng.u8(..14) {
        0 => Step::Mend,
        1 | 2 => Step::Break { gives: mistake, fails_example: rng.bool() },
        3 => Step::Input(rng.usize(..INPUTS.len())),
        4 => Step::Token(rng.usize(..2)),
        5 => Step::SolveInBrowser,
        6 => Step::KeepPage,
        7 => Step::DeletePage,
        8..=10 => Step::Record { is_forced },
        11 => Step::Submit { typed: Some(mistake), is_forced },
        _ => Step::Submit { typed: None, is_forced },
    }
}

#[test]
fn nothing_held_back_gets_through_and_no_verdict_is_a_dead_end() {
    let mut seen = BTreeSet::new();
    for seed in 0..500 {
        let mut rng = Rng::with_seed(seed);
        let steps: Vec<_> = (0..20).map(|_| random_step(&mut rng)).collect();
        for taken in 1..=steps.len() {
            let outcome = std::panic::catch_unwind(|| {
                let world = World::after(&steps[..taken]);
                let seen = world.seen.clone();
                world.assert_right_means_accepted_and_ours();
                world.assert_there_is_a_way_out();
                seen
            });
            seen.extend(outcome.unwrap_or_else(|_| panic!("after {:#?}", &steps[..taken])));
        }
    }
    assert_eq!(seen, BTreeSet::from(["adopted", "held back", "recorded", "sent"]));
}
