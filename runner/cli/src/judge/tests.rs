//! The manual's table, cell by cell.

use super::*;
use crate::site::Verdict;

fn entry(answer: Option<&str>, verdicts: &[(&str, Verdict)]) -> Entry {
    let verdicts = verdicts.iter().map(|&(sent, verdict)| (sent.into(), verdict)).collect();
    Entry { answer: answer.map(String::from), verdicts }
}

/// A word for each of: a run, `check`, recording, the same forced, `submit`, and that forced.
fn row(own: &Entry, others: &[&Entry], on_page: Option<&str>, answer: &str) -> String {
    let known = Known { own, others: others.into(), on_page, page_path: Path::new("page") };
    let (answer, mut words) = (Answer::from(answer), Vec::new());
    let (record, submit) = (Purpose::Record, Purpose::Submit);
    let purposes = [Purpose::Show, Purpose::Check, record, record, submit, submit];
    for (purpose, is_forced) in purposes.into_iter().zip([false, false, false, true, false, true]) {
        words.push(
            match judge(&known, &answer, odd_shape(&answer).as_deref(), purpose, is_forced) {
                Judgement::Confirmed(_) => "ok",
                Judgement::Unknown => "-",
                Judgement::Against(Objection::Verdict(_)) => "verdict",
                Judgement::Against(Objection::Page(_)) => "page",
                Judgement::Against(Objection::Record(_)) => "differs",
                Judgement::Against(Objection::Doubt(_)) => "doubt",
                Judgement::Record => "record",
                Judgement::RecordAsRight => "adopt",
                Judgement::Send => "send",
            },
        );
    }
    words.join(" ")
}

#[test]
fn the_first_row_that_fits_decides() {
    let (nothing, recorded) = (entry(None, &[]), entry(Some("5"), &[]));
    let right = entry(Some("5"), &[("7", Verdict::Right)]);
    let too_high = entry(Some("5"), &[("5", Verdict::TooHigh)]);
    let rows = [
        (&right, Some("8"), "7", "ok ok record record ok ok"),
        (&right, None, "5", "verdict verdict verdict verdict verdict send"),
        (&too_high, Some("7"), "7", "verdict verdict verdict verdict verdict adopt"),
        (&nothing, Some("8"), "7", "page page page record page send"),
        (&recorded, Some("8"), "5", "page page page ok page send"),
        (&nothing, Some("7.0"), "7.0", "ok - record record adopt adopt"),
        (&recorded, Some("7"), "7", "ok differs record record adopt adopt"),
        (&recorded, Some("5"), "5", "ok ok ok ok adopt adopt"),
        (&recorded, None, "7", "differs differs differs record send send"),
        (&entry(Some("7.0"), &[]), None, "7.0", "ok ok ok ok doubt send"),
        (&nothing, None, "7.0", "- - doubt record doubt send"),
        (&nothing, None, "7", "- - record record send send"),
    ];
    for (number, (own, on_page, answer, expected)) in rows.into_iter().enumerate() {
        assert_eq!(row(own, &[], on_page, answer), expected, "case {number}");
    }
}

#[test]
fn a_page_counts_for_nothing_once_another_input_shows_whose_it_is() {
    let shown = |other| row(&entry(None, &[]), &[&other], Some("8"), "7");
    assert!(shown(entry(Some("9"), &[])).starts_with("page"));
    assert_eq!(shown(entry(Some("8"), &[])), "- - record record send send");
    assert_eq!(shown(entry(None, &[("9", Verdict::Right)])), "- - record record send send");
}

#[test]
fn a_picture_with_no_reading_is_compared_only_with_the_record() {
    let (picture, right) = ("#.\n.#", [("V", Verdict::Right)]);
    assert!(row(&entry(None, &[]), &[], Some("V"), picture).starts_with("- - record"));
    assert!(row(&entry(Some(picture), &right), &[], None, picture).starts_with("ok ok ok"));
    for record in ["##\n.#", "V"] {
        let judged = row(&entry(Some(record), &right), &[], None, picture);
        assert!(judged.starts_with("differs differs differs record"), "{judged}");
    }
}

#[test]
fn a_right_verdict_replaces_only_those_that_it_contradicts() {
    use Verdict::{Right, TooHigh, TooLow, Wrong};
    let stored = [("1", TooLow), ("3", TooHigh), ("5", Wrong), ("555", Right), ("6", Wrong)];
    let mut own = entry(Some("555"), &stored);
    assert_eq!(own.add_verdict("5", Right).as_deref(), Some("555"));
    assert_eq!(own.verdicts, entry(None, &[("1", TooLow), ("5", Right), ("6", Wrong)]).verdicts);
}
