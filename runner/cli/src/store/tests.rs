//! Random days' work against a model of the site with two accounts.
//!
//! The model gathers facts and acts as the commands do, and leaves every decision to `judge`. It
//! then checks those decisions against the manual, read again from the stored fields alone.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::path::Path;

use bridge::Part;
use fastrand::Rng;

use super::Answers;
use crate::judge::{
    Candidate, Judgement, Objection, Origin, Purpose, judge, judge_page, may_read_a_picture,
};
use crate::site::{Page, Verdict};

/// Part 2's answers are letters, which the day draws in a font that the runner cannot read.
const TRUTH: [[&str; 2]; 2] = [["301", "HI"], ["555", "LO"]];
/// What a broken day may give. A user may type any of the first seven.
const MISTAKES: [&str; 10] =
    ["7", "302", "301", "555", "HI", "LO", "Some(3)", "", "..\n..", "#.\n##"];

struct Input {
    text: &'static str,
    /// The account whose answers it gives, if any.
    account: Option<usize>,
    gives: [&'static str; 2],
}

const INPUTS: [Input; 5] = [
    Input { text: "a", account: Some(0), gives: ["301", "#.\n.#"] },
    Input { text: "b", account: Some(1), gives: ["555", ".#\n#."] },
    Input { text: "a, saved another way", account: Some(0), gives: ["301", "#.\n.#"] },
    Input { text: "a, edited", account: None, gives: ["60", "61"] },
    Input { text: "example", account: None, gives: ["8", "9"] },
];

#[derive(Clone, Copy, Debug)]
enum Step {
    Mend,
    Break(Fault),
    Input(usize),
    Token(usize),
    SolveInBrowser,
    KeepPage,
    DeletePage,
    Record { part: Part, is_forced: bool },
    Submit { part: Part, typed: Option<&'static str>, is_forced: bool },
}

#[derive(Clone, Copy, Debug, Default)]
struct Fault {
    gives: Option<&'static str>,
    fails_example: bool,
    is_disputed: bool,
}

#[derive(Default)]
struct World {
    answers: Answers,
    input: usize,
    token: usize,
    fault: Fault,
    /// How many parts each account has solved.
    stars: [usize; 2],
    /// The input, the part and the answer of each `submit` so far.
    offered: BTreeSet<(usize, Part, String)>,
    /// What came of the commands, to show that the sequences reach every kind of outcome.
    seen: BTreeSet<&'static str>,
}

fn index(part: Part) -> usize {
    part as usize - 1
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
            Step::Mend => self.fault = Fault::default(),
            Step::Break(fault) => self.fault = fault,
            Step::Input(input) => {
                self.input = input;
                self.answers = std::mem::take(&mut self.answers).for_input(INPUTS[input].text);
            }
            Step::Token(token) => self.token = token,
            Step::SolveInBrowser => self.stars[self.token] = (self.stars[self.token] + 1).min(2),
            Step::KeepPage => self.keep_page(),
            Step::DeletePage => self.answers.page = None,
            Step::Record { part, is_forced } => self.record(part, is_forced),
            Step::Submit { part, typed, is_forced } => self.submit(part, typed, is_forced),
        }
    }

    fn keep_page(&mut self) {
        let article = "<article><h2>--- Day 1: Model ---</h2></article>";
        let mut html = String::from(article);
        for answer in &TRUTH[self.token][..self.stars[self.token]] {
            html += &format!("<p>Your puzzle answer was <code>{answer}</code>.</p>{article}");
        }
        self.answers.page = Some(Page::read(html).unwrap());
    }

    fn solve(&self, part: Part) -> Candidate {
        let (Input { text, gives, .. }, fault) = (&INPUTS[self.input], self.fault);
        Candidate {
            answer: fault.gives.unwrap_or(gives[index(part)]).into(),
            origin: match *text {
                "example" => Origin::Example("the input".into()),
                _ => Origin::RealInput,
            },
            is_disputed: fault.is_disputed,
            doubt: fault.fails_example.then(|| "an example fails".into()),
        }
    }

    fn record(&mut self, part: Part, is_forced: bool) {
        let candidate = self.solve(part);
        let judgement = judge(&self.answers.known(part), &candidate, Purpose::Record, is_forced);
        if judgement == Judgement::Record {
            assert!(candidate.origin == Origin::RealInput && !candidate.is_disputed);
            assert!(is_forced || !self.is_held_back(part, &candidate, Purpose::Record));
            self.answers.entry(part).record(&candidate.answer);
            self.seen.insert("recorded");
        }
    }

    fn submit(&mut self, part: Part, typed: Option<&str>, is_forced: bool) {
        let candidate = match typed {
            Some(text) => Candidate::new(text.into(), Origin::Keyboard),
            None => self.solve(part),
        };
        let (known, answer) = (self.answers.known(part), candidate.answer.text());
        let judgement = judge(&known, &candidate, Purpose::Submit, is_forced);
        let may_be_letters = may_read_a_picture(&known, &candidate);
        let is_held_back = self.is_held_back(part, &candidate, Purpose::Submit);
        match judgement {
            Judgement::Send | Judgement::RecordAsRight => {
                assert!(!matches!(candidate.origin, Origin::Example(_)), "an example was sent");
                assert!(!answer.is_empty() && !answer.contains('\n'), "no answer was sent");
                assert!(is_forced || !is_held_back, "sent");
                assert_ne!(known.own.right(), Some(answer), "sent again");
            }
            Judgement::HeldBack(_) => assert!(is_held_back && !is_forced, "held back"),
            _ => {}
        }
        self.offered.insert((self.input, part, answer.into()));
        let (outcome, verdict) = match judgement {
            Judgement::Send => ("sent", self.ask_the_site(part, answer)),
            Judgement::RecordAsRight => ("adopted", Some(Verdict::Right)),
            Judgement::HeldBack(Objection::Edited(_)) => ("edited", None),
            Judgement::HeldBack(_) => ("held back", None),
            Judgement::Against(_) => ("refused", None),
            _ => ("right already", None),
        };
        self.seen.insert(outcome);
        let Some(verdict) = verdict else { return };
        self.answers.entry(part).add_verdict(answer, verdict);
        if verdict == Verdict::Right && may_be_letters {
            self.record_picture(part);
        }
    }

    fn record_picture(&mut self, part: Part) {
        let (picture, known) = (self.solve(part), self.answers.known(part));
        if judge(&known, &picture, Purpose::RecordPicture, false) == Judgement::Record {
            assert!(picture.answer.text().contains('#') && !self.fault.fails_example);
            self.answers.entry(part).record(&picture.answer);
            self.seen.insert("picture");
        }
    }

    fn ask_the_site(&mut self, part: Part, answer: &str) -> Option<Verdict> {
        let (truth, stars) = (TRUTH[self.token][index(part)], self.stars[self.token]);
        if stars != index(part) {
            self.keep_page();
            let accepted = self.answers.known(part).on_page?;
            return judge_page(accepted, Path::new(""), &answer.into())
                .ok()
                .map(|()| Verdict::Right);
        }
        self.stars[self.token] += usize::from(answer == truth);
        Some(match number(answer).zip(number(truth)).map(|(ours, truth)| ours.cmp(&truth)) {
            _ if answer == truth => Verdict::Right,
            Some(Ordering::Less) => Verdict::TooLow,
            Some(Ordering::Greater) => Verdict::TooHigh,
            _ => Verdict::Wrong,
        })
    }

    /// The manual's table, read again from the stored fields alone.
    fn is_held_back(&self, part: Part, candidate: &Candidate, purpose: Purpose) -> bool {
        let (known, answer) = (self.answers.known(part), candidate.answer.text());
        let replaces = purpose == Purpose::Record && known.own.answer.is_some();
        if answer.contains('\n') {
            return replaces || !answer.contains('#') || candidate.doubt.is_some();
        }
        if known.own.verdicts.get(answer) == Some(&Verdict::Right) {
            return false;
        }
        let rules_out = |(judged, verdict): (&String, &Verdict)| match (verdict, number(answer)) {
            (Verdict::Right, _) => true,
            (Verdict::TooHigh, Some(ours)) => Some(ours) >= number(judged),
            (Verdict::TooLow, Some(ours)) => Some(ours) <= number(judged),
            _ => judged == answer,
        };
        let elsewhere = || known.others.iter().flat_map(|other| &other.verdicts);
        if known.own.verdicts.iter().any(rules_out)
            || elsewhere().any(|(judged, &verdict)| judged == answer && verdict != Verdict::Right)
        {
            return true;
        }
        let right = elsewhere().filter(|(_, verdict)| **verdict == Verdict::Right);
        let records = known.others.iter().filter_map(|other| other.answer.as_deref());
        let shown = records.filter(|&record| Some(record) == known.on_page);
        let accepted: Vec<&str> = right.map(|(judged, _)| &**judged).chain(shown).collect();
        if let Some(on_page) = known.on_page.filter(|_| accepted.is_empty()) {
            return on_page != answer;
        }
        let is_odd = ["", "Some(3)"].contains(&answer) && candidate.origin != Origin::Keyboard;
        replaces || is_odd || candidate.doubt.is_some() || accepted.iter().any(|&one| one != answer)
    }

    fn assert_right_means_accepted_and_ours(&self, part: Part) {
        let Some(right) = self.answers.known(part).own.right() else { return };
        let has_it = |who: usize| self.stars[who] > index(part) && TRUTH[who][index(part)] == right;
        let is_ours = self.offered.contains(&(self.input, part, right.into()));
        assert!((0..2).any(has_it) && is_ours, "{right} is stored as right");
    }

    fn assert_there_is_a_way_out(mut self) {
        let Some(account) = INPUTS[self.input].account else { return };
        self.take(Step::Mend);
        self.take(Step::Token(account));
        self.submit(Part::One, None, true);
        // If the verdict came under the other token, this account has yet to answer part 1.
        self.stars[account] = self.stars[account].max(1);
        self.submit(Part::Two, Some(TRUTH[account][1]), true);
        self.record(Part::Two, true);
        for part in Part::BOTH {
            let known = self.answers.known(part);
            assert_eq!(known.own.right(), Some(TRUTH[account][index(part)]), "a dead end");
            let checked = judge(&known, &self.solve(part), Purpose::Check, false);
            assert!(matches!(checked, Judgement::Confirmed(_)), "{checked:?}");
        }
    }
}

fn number(text: &str) -> Option<u32> {
    text.parse().ok()
}

fn random_step(rng: &mut Rng) -> Step {
    let (part, is_forced) = (Part::BOTH[rng.usize(..2)], rng.u8(..4) == 0);
    let gives = rng.bool().then(|| MISTAKES[rng.usize(..MISTAKES.len())]);
    match rng.u8(..16) {
        0 => Step::Mend,
        1 | 2 => Step::Break(Fault { gives, fails_example: rng.bool(), is_disputed: rng.bool() }),
        3 | 4 => Step::Input(rng.usize(..INPUTS.len())),
        5 => Step::Token(rng.usize(..2)),
        6 => Step::SolveInBrowser,
        7 => Step::KeepPage,
        8 => Step::DeletePage,
        9..=11 => Step::Record { part, is_forced },
        12 | 13 => Step::Submit { part, typed: Some(MISTAKES[rng.usize(..7)]), is_forced },
        _ => Step::Submit { part, typed: None, is_forced },
    }
}

#[test]
fn nothing_held_back_gets_through_and_no_verdict_is_a_dead_end() {
    let mut seen = BTreeSet::new();
    for seed in 0..500 {
        let mut rng = Rng::with_seed(seed);
        let steps: Vec<_> = (0..30).map(|_| random_step(&mut rng)).collect();
        for taken in 1..=steps.len() {
            let outcome = std::panic::catch_unwind(|| {
                let world = World::after(&steps[..taken]);
                let seen = world.seen.clone();
                for part in Part::BOTH {
                    world.assert_right_means_accepted_and_ours(part);
                }
                world.assert_there_is_a_way_out();
                seen
            });
            seen.extend(outcome.unwrap_or_else(|_| panic!("after {:#?}", &steps[..taken])));
        }
    }
    let recorded = ["recorded", "picture", "adopted"];
    let submitted = ["sent", "right already", "held back", "edited", "refused"];
    assert_eq!(seen, recorded.into_iter().chain(submitted).collect());
}
