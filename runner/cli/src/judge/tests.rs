//! The manual's table, cell by cell.

use itertools::Itertools;

use super::*;
use crate::site::Verdict;

const PICTURE: &str = "#.\n.#";

fn entry(answer: Option<&str>, verdicts: &[(&str, Verdict)]) -> Entry {
    let verdicts = verdicts.iter().map(|&(sent, verdict)| (sent.into(), verdict)).collect();
    Entry { answer: answer.map(String::from), verdicts }
}

/// A word for each of: a run, `check`, recording, the same forced, `submit`, and that forced. An
/// objection that `--force` gets past is in brackets.
fn row_of(own: &Entry, others: &[&Entry], on_page: Option<&str>, candidate: &Candidate) -> String {
    let known = Known { own, others: others.into(), on_page, page_path: Path::new("page") };
    let (record, submit) = (Purpose::Record, Purpose::Submit);
    let purposes = [Purpose::Show, Purpose::Check, record, record, submit, submit];
    let columns = purposes.into_iter().zip([false, false, false, true, false, true]);
    columns.map(|(purpose, is_forced)| word(judge(&known, candidate, purpose, is_forced))).join(" ")
}

fn word(judgement: Judgement) -> String {
    let name = |objection| match objection {
        Objection::Never(_) => "never",
        Objection::Verdict(_) => "verdict",
        Objection::Page(_) => "page",
        Objection::Record(_) => "differs",
        Objection::Edited(_) => "edited",
        Objection::Doubt(_) => "doubt",
    };
    match judgement {
        Judgement::Confirmed(_) => "ok".into(),
        Judgement::Unknown => "-".into(),
        Judgement::HeldBack(objection) => format!("({})", name(objection)),
        Judgement::Against(objection) => name(objection).into(),
        Judgement::Record => "record".into(),
        Judgement::RecordAsRight => "adopt".into(),
        Judgement::Send => "send".into(),
    }
}

fn real(answer: &str) -> Candidate {
    Candidate::new(answer.into(), Origin::RealInput)
}

fn typed(answer: &str) -> Candidate {
    Candidate::new(answer.into(), Origin::Keyboard)
}

fn row(own: &Entry, others: &[&Entry], on_page: Option<&str>, answer: &str) -> String {
    row_of(own, others, on_page, &real(answer))
}

#[test]
fn the_first_row_that_fits_decides() {
    let (nothing, recorded) = (entry(None, &[]), entry(Some("5"), &[]));
    let right = entry(Some("5"), &[("7", Verdict::Right)]);
    let too_high = entry(Some("5"), &[("5", Verdict::TooHigh)]);
    let rows = [
        (&right, Some("8"), "7", "ok ok record record ok ok"),
        (&right, None, "5", "verdict verdict verdict verdict (verdict) send"),
        (&too_high, Some("7"), "7", "verdict verdict verdict verdict (verdict) adopt"),
        (&nothing, Some("8"), "7", "page page (page) record (page) send"),
        (&recorded, Some("8"), "5", "page page (page) ok (page) send"),
        (&nothing, Some("7.0"), "7.0", "ok - record record adopt adopt"),
        (&recorded, Some("7"), "7", "ok differs record record adopt adopt"),
        (&recorded, Some("5"), "5", "ok ok ok ok adopt adopt"),
        (&recorded, None, "7", "differs differs (differs) record send send"),
        (&entry(Some("7.0"), &[]), None, "7.0", "ok ok ok ok (doubt) send"),
        (&nothing, None, "7.0", "- - (doubt) record (doubt) send"),
        (&nothing, None, "7", "- - record record send send"),
    ];
    for (number, (own, on_page, answer, expected)) in rows.into_iter().enumerate() {
        assert_eq!(row(own, &[], on_page, answer), expected, "case {number}");
    }
}

#[test]
fn a_page_does_not_judge_this_input_once_another_input_shows_whose_it_is() {
    let shown = |other| row(&entry(None, &[]), &[&other], Some("8"), "7");
    assert_eq!(shown(entry(Some("9"), &[])), "page page (page) record (page) send");
    assert_eq!(shown(entry(Some("8"), &[])), "- - (edited) record (edited) send");
    assert_eq!(shown(entry(None, &[("7", Verdict::Right)])), "- - record record send send");
}

#[test]
fn another_answer_that_was_accepted_for_another_input_is_a_doubt() {
    let (nothing, starred) = (entry(None, &[]), entry(Some("100"), &[("100", Verdict::Right)]));
    let rows = [
        (&nothing, real("60"), "- - (edited) record (edited) send"),
        (&nothing, typed("60"), "- - (edited) record (edited) send"),
        (&nothing, real("6.0"), "- - (edited) record (edited) send"),
        (&nothing, real("100"), "- - record record send send"),
        (&nothing, real(PICTURE), "- - record record never never"),
        (&entry(Some("60"), &[]), real("60"), "ok ok ok ok (edited) send"),
        (&entry(Some("60"), &[("60", Verdict::Right)]), real("60"), "ok ok ok ok ok ok"),
    ];
    for (number, (own, candidate, expected)) in rows.into_iter().enumerate() {
        assert_eq!(row_of(own, &[&starred], None, &candidate), expected, "case {number}");
    }
    let only_recorded = entry(Some("100"), &[("5", Verdict::Wrong)]);
    assert_eq!(row(&nothing, &[&only_recorded], None, "60"), "- - record record send send");
}

#[test]
fn what_the_day_says_of_its_answer_counts() {
    let (nothing, recorded) = (entry(None, &[]), entry(Some("5"), &[]));
    let example = Candidate::new("5".into(), Origin::Example("a.txt".into()));
    let disputed = |answer| Candidate { is_disputed: true, ..real(answer) };
    let doubted = |candidate| Candidate { doubt: Some("it repeats part 1".into()), ..candidate };
    let rows = [
        (&recorded, example, "never never never never never never"),
        (&nothing, real(" "), "- - (doubt) record never never"),
        (&nothing, disputed("5"), "- - - - send send"),
        (&recorded, disputed("5"), "ok ok ok ok send send"),
        (&recorded, disputed("7"), "differs differs differs differs send send"),
        (&nothing, doubted(real("7")), "- - (doubt) record (doubt) send"),
        (&nothing, doubted(typed("7")), "- - (doubt) record (doubt) send"),
        (&nothing, typed("7.0"), "- - record record send send"),
    ];
    for (number, (own, candidate, expected)) in rows.into_iter().enumerate() {
        assert_eq!(row_of(own, &[], None, &candidate), expected, "case {number}");
    }
}

#[test]
fn a_picture_with_no_reading_is_compared_only_with_the_record_and_never_sent() {
    let judged = |record| row(&entry(record, &[("V", Verdict::Right)]), &[], None, PICTURE);
    assert_eq!(row(&entry(None, &[]), &[], Some("V"), PICTURE), "- - record record never never");
    assert_eq!(judged(Some(PICTURE)), "ok ok ok ok never never");
    for record in ["##\n.#", "V"] {
        assert_eq!(judged(Some(record)), "differs differs (differs) record never never");
    }
}

#[test]
fn a_sound_picture_is_recorded_for_typed_letters_that_are_new() {
    let (nothing, right) = (entry(None, &[]), entry(Some(PICTURE), &[("V", Verdict::Right)]));
    let recorded = entry(Some("V"), &[]);
    let known = |own| Known { own, others: Vec::new(), on_page: None, page_path: Path::new("") };
    let cases = [
        (&nothing, typed("V")),
        (&nothing, real("V")),
        (&nothing, typed("7")),
        (&right, typed("V")),
        (&recorded, typed("V")),
    ];
    let may = cases.map(|(before, accepted)| may_read_a_picture(&known(before), &accepted));
    assert_eq!(may, [true, false, false, false, false]);

    let drawn = [
        real(PICTURE),
        real("W"),
        real("..\n.."),
        Candidate { doubt: Some("an example fails".into()), ..real(PICTURE) },
        Candidate::new(PICTURE.into(), Origin::Example("a.txt".into())),
    ];
    let judged =
        drawn.map(|one| word(judge(&known(&recorded), &one, Purpose::RecordPicture, false)));
    assert_eq!(judged.join(" "), "record - - - never");
}

#[test]
fn a_right_verdict_replaces_only_those_that_it_contradicts() {
    use Verdict::{Right, TooHigh, TooLow, Wrong};
    let stored = [("1", TooLow), ("3", TooHigh), ("5", Wrong), ("555", Right), ("6", Wrong)];
    let mut own = entry(Some("555"), &stored);
    assert_eq!(own.add_verdict("5", Right).as_deref(), Some("555"));
    assert_eq!(own.verdicts, entry(None, &[("1", TooLow), ("5", Right), ("6", Wrong)]).verdicts);
}
