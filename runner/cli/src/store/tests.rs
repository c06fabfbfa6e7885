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
    Candidate, Fact, Judgement, Known, Objection, Origin, Purpose, judge, judge_page,
    judge_picture, may_read_a_picture,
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
        let Input { text, gives, .. } = &INPUTS[self.input];
        let fault = self.fault;
        let answer = |part| fault.gives.unwrap_or(gives[index(part)]).into();
        Candidate {
            part,
            answer: answer(part),
            origin: match *text {
                "example" => Origin::Example("the input".into()),
                _ => Origin::RealInput,
            },
            is_disputed: fault.is_disputed,
            failed_example: fault.fails_example.then(|| "an example fails".into()).into(),
            part_1: Fact::Found(answer(Part::One)),
        }
    }

    fn judge(&self, candidate: &Candidate, purpose: Purpose, is_forced: bool) -> Judgement {
        judge(&self.answers.day(), candidate, purpose, is_forced)
    }

    fn record(&mut self, part: Part, is_forced: bool) {
        let candidate = self.solve(part);
        if self.judge(&candidate, Purpose::Record, is_forced) == Judgement::Record {
            assert!(candidate.origin == Origin::RealInput && !candidate.is_disputed);
            assert!(is_forced || !self.is_held_back(&candidate, Purpose::Record));
            self.answers.entry(part).record(&candidate.answer);
            self.seen.insert("recorded");
        }
    }

    fn submit(&mut self, part: Part, typed: Option<&str>, is_forced: bool) {
        let candidate = match typed {
            Some(text) => typed_in(part, text),
            None => self.solve(part),
        };
        let known = self.answers.known(part);
        let answer = candidate.answer.text();
        let judgement = self.judge(&candidate, Purpose::Submit, is_forced);
        let may_be_letters = may_read_a_picture(&known, &candidate);
        let is_held_back = self.is_held_back(&candidate, Purpose::Submit);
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
            Judgement::Send => ("sent", self.ask_the_site(&candidate, is_forced)),
            Judgement::RecordAsRight => ("adopted", Some(Verdict::Right)),
            Judgement::HeldBack(Objection::OtherVersion { .. }) => ("edited", None),
            Judgement::AcceptedElsewhere => ("accepted elsewhere", None),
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
        let picture = self.solve(part);
        if judge_picture(&self.answers.day(), &picture) == Judgement::Record {
            assert!(picture.answer.text().contains('#') && !self.fault.fails_example);
            self.answers.entry(part).record(&picture.answer);
            self.seen.insert("picture");
        }
    }

    fn ask_the_site(&mut self, candidate: &Candidate, is_forced: bool) -> Option<Verdict> {
        let part = candidate.part;
        let answer = candidate.answer.text();
        let truth = TRUTH[self.token][index(part)];
        if self.stars[self.token] != index(part) {
            self.keep_page();
            let accepted = self.answers.known(part).on_page?;
            judge_page(accepted, Path::new(""), &candidate.answer).ok()?;
            let judgement = self.judge(candidate, Purpose::Submit, is_forced);
            return (judgement != Judgement::AcceptedElsewhere).then_some(Verdict::Right);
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
    fn is_held_back(&self, candidate: &Candidate, purpose: Purpose) -> bool {
        let known = self.answers.known(candidate.part);
        let answer = candidate.answer.text();
        let is_recording = purpose == Purpose::Record;
        let accepted = accepted_elsewhere(&known);
        if !answer.contains('\n') {
            if known.own.verdicts.get(answer) == Some(&Verdict::Right) {
                return false;
            }
            if is_ruled_out(&known, answer) {
                return true;
            }
            if let Some(on_page) = on_our_page(&known) {
                return on_page != answer;
            }
            if !accepted.is_empty() {
                return !accepted.contains(&answer);
            }
        }
        let replaces = is_recording && known.own.answer.is_some();
        let is_odd = ["", "Some(3)", "..\n.."].contains(&answer);
        let is_faulty =
            candidate.origin != Origin::Keyboard && (is_odd || self.fault.fails_example);
        let follows_part_1 = candidate.part == Part::Two
            && (self.is_part_1s(candidate) || is_recording && self.lacks_accepted(Part::One));
        replaces || is_faulty || follows_part_1
    }

    fn is_part_1s(&self, candidate: &Candidate) -> bool {
        let known = self.answers.known(Part::One);
        let mut answers = accepted_elsewhere(&known);
        answers.extend(known.own.answer.as_deref());
        answers.extend(known.own.right().or(on_our_page(&known)));
        if let (Fact::Found(first), None) = (&candidate.part_1, known.own.right()) {
            answers.push(first.text());
        }
        answers.contains(&candidate.answer.text())
    }

    /// Whether the day does not give the answer that was accepted for another version of the input,
    /// and neither the site nor a record has settled the part for this version.
    fn lacks_accepted(&self, part: Part) -> bool {
        let known = self.answers.known(part);
        let accepted = accepted_elsewhere(&known);
        let candidate = self.solve(part);
        let answer = candidate.answer.text();
        let is_settled = known.own.right().is_some() || known.own.answer.as_deref() == Some(answer);
        !accepted.is_empty() && !accepted.contains(&answer) && !answer.contains('\n') && !is_settled
    }

    fn assert_no_command_ignores_an_accepted_answer(&self, part: Part) {
        let known = self.answers.known(part);
        let is_stored =
            |candidate: &Candidate, purpose| self.judge(candidate, purpose, false).writes();
        for accepted in accepted_elsewhere(&known) {
            assert!(!is_stored(&typed_in(part, accepted), Purpose::Submit), "typed again");
            let second = self.judge(&typed_in(Part::Two, accepted), Purpose::Submit, false);
            assert_ne!(second, Judgement::Send, "sent for part 2");
        }
        if !self.lacks_accepted(part) {
            return;
        }
        let candidate = self.solve(part);
        assert!(matches!(self.judge(&candidate, Purpose::Show, false), Judgement::Against(_)));
        assert!(!is_stored(&candidate, Purpose::Record) && !is_stored(&candidate, Purpose::Submit));

        let other_part = Part::BOTH[1 - index(part)];
        let other = self.answers.known(other_part);
        let is_on_page =
            on_our_page(&other).is_some_and(|shown| other.own.answer.as_deref() == Some(shown));
        let has_the_other_star = other.own.right().is_some() || is_on_page;
        match self.judge(&candidate, Purpose::Check, false) {
            Judgement::Against(_) => {}
            Judgement::Excused(_) => assert!(has_the_other_star, "excused"),
            passing => panic!("check says {passing:?}"),
        }

        let second = self.solve(Part::Two);
        if part == Part::One && is_stored(&second, Purpose::Record) {
            let mut confirmed = accepted_elsewhere(&other);
            confirmed.extend(other.own.right().or(on_our_page(&other)));
            assert!(confirmed.contains(&second.answer.text()), "part 2 is recorded");
        }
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
            let checked = self.judge(&self.solve(part), Purpose::Check, false);
            assert!(matches!(checked, Judgement::Confirmed(_)), "{checked:?}");
        }
    }
}

fn typed_in(part: Part, text: &str) -> Candidate {
    Candidate { part_1: Fact::Absent, ..Candidate::new(part, text.into(), Origin::Keyboard) }
}

/// Each version's right verdict, or its record if the kept page shows that.
fn accepted_elsewhere<'a>(known: &Known<'a>) -> Vec<&'a str> {
    let mut accepted = Vec::new();
    for other in &known.others {
        let right = other.verdicts.iter().find(|(_, verdict)| **verdict == Verdict::Right);
        let shown = other.answer.as_deref().filter(|&record| Some(record) == known.on_page);
        accepted.extend(right.map(|(judged, _)| judged.as_str()).or(shown));
    }
    accepted
}

/// The page's answer, if nothing shows that the page is another account's or another version's.
fn on_our_page<'a>(known: &Known<'a>) -> Option<&'a str> {
    known.on_page.filter(|_| known.own.right().is_none() && accepted_elsewhere(known).is_empty())
}

fn is_ruled_out(known: &Known, answer: &str) -> bool {
    let rules_out = |(judged, verdict): (&String, &Verdict)| match (verdict, number(answer)) {
        (Verdict::Right, _) => true,
        (Verdict::TooHigh, Some(ours)) => Some(ours) >= number(judged),
        (Verdict::TooLow, Some(ours)) => Some(ours) <= number(judged),
        _ => judged == answer,
    };
    let mut elsewhere = known.others.iter().flat_map(|other| &other.verdicts);
    known.own.verdicts.iter().any(rules_out)
        || elsewhere.any(|(judged, &verdict)| judged == answer && verdict != Verdict::Right)
}

fn number(text: &str) -> Option<u32> {
    text.parse().ok()
}

fn random_step(rng: &mut Rng) -> Step {
    let part = Part::BOTH[rng.usize(..2)];
    let is_forced = rng.u8(..4) == 0;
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
                    world.assert_no_command_ignores_an_accepted_answer(part);
                }
                world.assert_there_is_a_way_out();
                seen
            });
            seen.extend(outcome.unwrap_or_else(|_| panic!("after {:#?}", &steps[..taken])));
        }
    }
    let recorded = ["recorded", "picture", "adopted"];
    let submitted =
        ["sent", "right already", "accepted elsewhere", "held back", "edited", "refused"];
    assert_eq!(seen, recorded.into_iter().chain(submitted).collect());
}
