//! The manual's table, cell by cell.

use super::*;
use crate::site::Verdict;

const PICTURE: &str = "#.\n.#";

fn entry(answer: Option<&str>, verdicts: &[(&str, Verdict)]) -> Entry {
    let verdicts = verdicts.iter().map(|&(sent, verdict)| (sent.into(), verdict)).collect();
    Entry { answer: answer.map(String::from), verdicts }
}

fn known<'a>(own: &'a Entry, others: &[&'a Entry], on_page: Option<&'a str>) -> Known<'a> {
    Known { own, others: others.into(), on_page, page_path: Path::new("page") }
}

/// A word for each of: a run, `check`, recording, the same forced, `submit`, and that forced. An
/// objection that `--force` gets past is in brackets.
fn cells(day: &KnownDay, candidate: &Candidate) -> String {
    use Purpose::{Check, Record, Show, Submit};
    let columns = [
        (Show, false),
        (Check, false),
        (Record, false),
        (Record, true),
        (Submit, false),
        (Submit, true),
    ];
    columns.map(|(purpose, is_forced)| word(judge(day, candidate, purpose, is_forced))).join(" ")
}

/// For part 1, with nothing known of part 2.
fn row_of(own: &Entry, others: &[&Entry], on_page: Option<&str>, candidate: &Candidate) -> String {
    let nothing = Entry::default();
    let day = KnownDay { part_1: known(own, others, on_page), part_2: known(&nothing, &[], None) };
    cells(&day, candidate)
}

fn word(judgement: Judgement) -> String {
    let name = |objection| match objection {
        Objection::Never(_) => "never",
        Objection::Verdict(_) => "verdict",
        Objection::Page(_) => "page",
        Objection::Record(_) => "differs",
        Objection::OtherVersion { .. } => "edited",
        Objection::ChangedPart1(_) => "part1",
        Objection::Doubt(_) => "doubt",
    };
    match judgement {
        Judgement::Confirmed(_) => "ok".into(),
        Judgement::AcceptedElsewhere => "elsewhere".into(),
        Judgement::Unknown => "-".into(),
        Judgement::Excused(_) => "excused".into(),
        Judgement::Needs(run) => format!("{run:?}?"),
        Judgement::HeldBack(objection) => format!("({})", name(objection)),
        Judgement::Against(objection) => name(objection).into(),
        Judgement::Record => "record".into(),
        Judgement::RecordAsRight => "adopt".into(),
        Judgement::Send => "send".into(),
    }
}

/// Part 1's answer, from a day that passes its examples.
fn real(answer: &str) -> Candidate {
    let candidate = Candidate::new(Part::One, answer.into(), Origin::RealInput);
    Candidate { failed_example: Fact::Absent, ..candidate }
}

/// Part 2's answer, from a day whose part 1 gives `first`.
fn second(first: Option<&str>, answer: &str) -> Candidate {
    Candidate { part: Part::Two, part_1: first.map(Answer::from).into(), ..real(answer) }
}

fn failing(candidate: Candidate) -> Candidate {
    Candidate { failed_example: Fact::Found("an example fails".into()), ..candidate }
}

fn starred(answer: &str) -> Entry {
    entry(Some(answer), &[(answer, Verdict::Right)])
}

fn typed(answer: &str) -> Candidate {
    Candidate::new(Part::One, answer.into(), Origin::Keyboard)
}

fn row(own: &Entry, others: &[&Entry], on_page: Option<&str>, answer: &str) -> String {
    row_of(own, others, on_page, &real(answer))
}

#[test]
fn the_first_row_that_fits_decides() {
    let nothing = entry(None, &[]);
    let recorded = entry(Some("5"), &[]);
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
    assert_eq!(shown(entry(Some("8"), &[])), "edited edited (edited) record (edited) send");
    assert_eq!(shown(entry(None, &[("7", Verdict::Right)])), "ok - record record adopt send");
}

#[test]
fn an_answer_that_was_accepted_for_another_version_holds_for_this_one() {
    let nothing = entry(None, &[]);
    let recorded = entry(Some("60"), &[]);
    let named = Candidate { origin: Origin::NamedFile, ..real("60") };
    let rows = [
        (&nothing, real("60"), "edited edited (edited) record (edited) send"),
        (&nothing, typed("60"), "edited edited (edited) record (edited) send"),
        (&nothing, real("6.0"), "edited edited (edited) record (edited) send"),
        (&nothing, failing(real("100")), "ok - record record adopt send"),
        (&nothing, typed("100"), "ok - record record elsewhere send"),
        (&nothing, real(PICTURE), "- - record record never never"),
        (&nothing, named, "- - record record send send"),
        (&recorded, real("60"), "ok ok ok ok (edited) send"),
        (&recorded, real("100"), "ok differs record record adopt send"),
        (&starred("60"), real("60"), "ok ok ok ok ok ok"),
        (&starred("60"), real("100"), "verdict verdict verdict verdict (verdict) send"),
    ];
    for (number, (own, candidate, expected)) in rows.into_iter().enumerate() {
        assert_eq!(row_of(own, &[&starred("100")], None, &candidate), expected, "case {number}");
    }
    let only_recorded = entry(Some("100"), &[("5", Verdict::Wrong)]);
    assert_eq!(row(&nothing, &[&only_recorded], None, "60"), "- - record record send send");
}

#[test]
fn a_typed_answer_on_the_page_is_recorded_unless_another_version_holds_it() {
    let submitted = |other| row_of(&entry(None, &[]), &[&other], Some("100"), &typed("100"));
    assert_eq!(submitted(entry(Some("9"), &[])), "ok - record record adopt adopt");
    assert_eq!(submitted(entry(Some("100"), &[])), "ok - record record elsewhere send");
}

#[test]
fn check_excuses_a_version_only_if_it_earned_the_other_star() {
    let nothing = entry(None, &[]);
    let recorded = entry(Some("8"), &[]);
    let first = starred("100");
    let eight = starred("8");
    let rows = [
        (known(&eight, &[], None), "excused"),
        (known(&recorded, &[], Some("8")), "excused"),
        (known(&recorded, &[], None), "edited"),
        (known(&nothing, &[], Some("8")), "edited"),
        (known(&recorded, &[&eight], Some("8")), "edited"),
    ];
    for (number, (part_2, checked)) in rows.into_iter().enumerate() {
        let day = KnownDay { part_1: known(&nothing, &[&first], None), part_2 };
        let expected = format!("edited {checked} (edited) record (edited) send");
        assert_eq!(cells(&day, &real("60")), expected, "case {number}");
    }
}

#[test]
fn part_2_is_not_recorded_while_part_1_lacks_its_accepted_answer() {
    const HELD_BACK: &str = "- - (part1) record send send";
    const FREE: &str = "- - record record send send";
    let nothing = entry(None, &[]);
    let first = starred("100");
    let rows = [
        (&nothing, Some("60"), None, HELD_BACK),
        (&nothing, None, None, HELD_BACK),
        (&entry(None, &[("60", Verdict::TooLow)]), Some("60"), None, HELD_BACK),
        (&nothing, Some("100"), None, FREE),
        (&nothing, Some(PICTURE), None, FREE),
        (&entry(Some("60"), &[]), Some("60"), None, FREE),
        (&starred("60"), Some("61"), None, FREE),
        (&nothing, Some("60"), Some("8"), "ok - record record adopt adopt"),
    ];
    for (number, (own, gives, on_page, expected)) in rows.into_iter().enumerate() {
        let day =
            KnownDay { part_1: known(own, &[&first], None), part_2: known(&nothing, &[], on_page) };
        assert_eq!(cells(&day, &second(gives, "8")), expected, "case {number}");
    }
}

#[test]
fn part_1s_answer_is_the_days_the_recorded_or_any_accepted_one() {
    let nothing = entry(None, &[]);
    let recorded = entry(Some("100"), &[]);
    let first = starred("100");
    let rows = [
        (known(&nothing, &[], None), "100", true),
        (known(&recorded, &[], None), "60", true),
        (known(&nothing, &[], Some("100")), "60", true),
        (known(&nothing, &[&first], None), "60", true),
        (known(&nothing, &[&recorded], Some("100")), "60", true),
        (known(&nothing, &[&recorded], None), "60", false),
    ];
    for (number, (part_1, gives, is_repeated)) in rows.into_iter().enumerate() {
        let day = KnownDay { part_1, part_2: known(&nothing, &[], None) };
        let judged = word(judge(&day, &second(Some(gives), "100"), Purpose::Submit, false));
        assert_eq!(judged, if is_repeated { "(doubt)" } else { "send" }, "case {number}");
    }
}

#[test]
fn a_run_is_asked_for_only_where_it_can_change_the_judgement() {
    let nothing = entry(None, &[]);
    let unasked = |answer: &str| Candidate::new(Part::Two, answer.into(), Origin::RealInput);
    let passing = Candidate { failed_example: Fact::Absent, ..unasked("8") };
    let rows = [
        (&nothing, &nothing, &unasked("8"), "- - Examples? record Examples? send"),
        (&nothing, &nothing, &unasked("8.0"), "- - (doubt) record (doubt) send"),
        (&nothing, &starred("8"), &unasked("8"), "ok ok ok ok ok ok"),
        (&nothing, &nothing, &passing, "- - Part1? record Part1? send"),
        (&starred("7"), &nothing, &passing, "- - record record send send"),
    ];
    for (number, (first, own, candidate, expected)) in rows.into_iter().enumerate() {
        let day = KnownDay { part_1: known(first, &[], None), part_2: known(own, &[], None) };
        assert_eq!(cells(&day, candidate), expected, "case {number}");
    }
}

#[test]
fn what_the_day_says_of_its_answer_counts() {
    let nothing = entry(None, &[]);
    let recorded = entry(Some("5"), &[]);
    let example = Candidate { origin: Origin::Example("a.txt".into()), ..real("5") };
    let disputed = |answer| Candidate { is_disputed: true, ..real(answer) };
    let rows = [
        (&recorded, example, "never never never never never never"),
        (&nothing, real(" "), "- - (doubt) record never never"),
        (&nothing, disputed("5"), "- - - - send send"),
        (&recorded, disputed("5"), "ok ok ok ok send send"),
        (&recorded, disputed("7"), "differs differs - - send send"),
        (&nothing, failing(real("7")), "- - (doubt) record (doubt) send"),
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
    let nothing = entry(None, &[]);
    let right = entry(Some(PICTURE), &[("V", Verdict::Right)]);
    let recorded = entry(Some("V"), &[]);
    let known = |own| known(own, &[], None);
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
        failing(real(PICTURE)),
        Candidate { origin: Origin::Example("a.txt".into()), ..real(PICTURE) },
    ];
    let day = KnownDay { part_1: known(&recorded), part_2: known(&nothing) };
    let judged = drawn.map(|one| word(judge_picture(&day, &one)));
    assert_eq!(judged.join(" "), "record - (doubt) (doubt) -");
}

#[test]
fn a_right_verdict_replaces_only_those_that_it_contradicts() {
    use Verdict::{Right, TooHigh, TooLow, Wrong};
    let stored = [("1", TooLow), ("3", TooHigh), ("5", Wrong), ("555", Right), ("6", Wrong)];
    let mut own = entry(Some("555"), &stored);
    assert_eq!(own.add_verdict("5", Right).as_deref(), Some("555"));
    assert_eq!(own.verdicts, entry(None, &[("1", TooLow), ("5", Right), ("6", Wrong)]).verdicts);
}
