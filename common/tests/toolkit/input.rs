//! Patterns, paragraphs and points, against the standard library's splitting and parsing.

use common::{Bounds3, Context, Failure, Input, ParseError, Point, Point3, Result, bail};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// Up to `most` of `pieces`, end to end.
fn texts(pieces: &'static [&'static str], most: usize) -> impl Strategy<Value = String> {
    vec(select(pieces), 0..=most).prop_map(|pieces| pieces.concat())
}

/// Text with no hole in it, some of it like a number or half a hole.
fn literals() -> impl Strategy<Value = String> {
    texts(&["a", "ab", " ", "-", "1", "é", "è", "{", "a}"], 2)
}

/// A string, an integer and a character, cut from `text` the slow way. The integer may be too large.
fn scan_slowly<'a>(text: &'a str, literals: &[String]) -> Option<(&'a str, i128, char)> {
    let (string, rest) = text.strip_prefix(&literals[0])?.split_once(&literals[1])?;
    let rest = rest.trim_start_matches(' ');
    let mut ends = (0..=rest.len()).filter(|&end| rest.get(..end).is_some_and(is_integer));
    let end = match literals[2].as_str() {
        "" => ends.next_back()?,
        literal => ends.find(|&end| rest[end..].starts_with(literal))?,
    };
    let mut last = rest[end + literals[2].len()..].chars();
    let character = last.next()?;
    let left_over = last.as_str().strip_prefix(&literals[3])?;
    left_over.trim().is_empty().then(|| (string, rest[..end].parse().unwrap(), character))
}

fn is_integer(word: &str) -> bool {
    word.parse::<i128>().is_ok()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, ..crate::seeded() })]

    #[test]
    fn scanning_matches_splitting(
        literals in vec(literals(), 4).prop_filter("a string has to end", |all| !all[1].is_empty()),
        string in literals(),
        number in (texts(&["", "-", "+", " ", "a"], 1), texts(&["0", "1", "2", "8"], 4)),
        character in texts(&["x", "é", "1", " "], 2),
    ) {
        let [a, b, c, d] = &literals[..] else { unreachable!() };
        let input = Input::new(format!("{a}{string}{b}{}{}{c}{character}{d}", number.0, number.1));
        let pattern = literals.join("{}");
        let scanned = input.scan::<(&str, i8, char)>(&input, &pattern);
        let tried = input.try_scan::<(&str, i8, char)>(&input, &pattern);
        let [scanned, tried] = [scanned.map(Some), tried].map(|result| result.map_err(|error| error.downcast::<ParseError>().unwrap()));
        prop_assert!(scanned.as_ref().err().is_none_or(|error| error.column().is_some()));
        match scan_slowly(&input, &literals) {
            None => prop_assert!(scanned.is_err() && tried == Ok(None)),
            Some((string, number, character)) => {
                let expected = i8::try_from(number).ok().map(|number| (string, number, character));
                prop_assert_eq!(&tried, &scanned);
                prop_assert_eq!(scanned.ok().flatten(), expected);
            }
        }
    }

    #[test]
    fn numbers_of_any_size_are_scanned_back(
        wide: (i64, u64, i128, u128),
        shift in 0..64,
        float in -1e9..1e9f64,
    ) {
        let (a, b, c, d) = (wide.0 >> shift, wide.1 >> shift, wide.2 >> shift, wide.3 >> shift);
        let input = Input::new(format!("{a}-{b}-{c:50}..{float}..{d}"));
        prop_assert_eq!(input.scan(&input, "{}-{}-{}..{}..{}").ok(), Some((a, b, c, float, d)));
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn paragraphs_match_grouping_lines(lines in vec(select(&["", " ", "a", " b "]), 0..9)) {
        let input = Input::new(format!("before\n{}\nafter", lines.join("\n")));
        let text = &input["before\n".len()..input.len() - "\nafter".len()];
        let groups = lines.split(|line| line.trim().is_empty()).filter(|group| !group.is_empty());
        let expected = Vec::from_iter(groups.map(|group| group.join("\n")));
        prop_assert_eq!(input.parse_paragraphs(text, |one| Ok(one.to_owned())).unwrap(), expected);
    }

    #[test]
    fn points_in_space_are_read_and_boxed(all in vec([-3..3i64, -3..3, -3..3], 1..5)) {
        let points = Vec::from_iter(all.iter().map(|&[x, y, z]| Point3::new(x, y, z)));
        let input = Input::new(String::from_iter(points.iter().map(|at| format!("<{at}>\n"))));
        prop_assert_eq!(&input.parse_lines(&input, |line| input.point3(line)).unwrap(), &points);

        let is_among = |axis: usize, n| {
            all.iter().any(|at| at[axis] <= n) && all.iter().any(|at| at[axis] >= n)
        };
        let bounds = Bounds3::of(&points[1..]);
        prop_assert_eq!(bounds.is_none(), points.len() == 1);
        let bounds = Bounds3::of(&points).unwrap();
        for at in points.iter().flat_map(|at| at.neighbours()) {
            let is_inside = is_among(0, at.x) && is_among(1, at.y) && is_among(2, at.z);
            prop_assert_eq!(bounds.contains(at), is_inside);
        }
    }
}

#[test]
fn spaces_at_the_end_of_a_line_change_nothing() -> Result<()> {
    let input = Input::new("");
    for end in [" ", "\t", " \t  "] {
        let line = |text: &str| &*format!("{text}{end}").leak();
        assert_eq!(input.scan::<(&str, String)>(line("b-c d"), "{}-{}")?, ("b", "c d".into()));
        assert_eq!(input.try_scan(line("add 3"), "add {}")?, Some(3));
        assert_eq!(input.try_scan(line("add 3 4"), "add {}")?, None::<u8>);
        assert_eq!(input.scan::<(f64, char)>(line("1.5 x."), "{} {}.")?, (1.5, 'x'));
        assert_eq!(input.scan::<(&str, &str)>(line("a:"), "{}:{}")?, ("a", ""));
        assert_eq!([input.number::<i8>(line("-3"))?, input.number(line("−3"))?], [-3; 2]);
        assert_eq!(input.digits::<u8>(line("407"))?, [4, 0, 7]);
        assert_eq!(input.split_pair(line("a , b"), ",")?, ("a ", " b"));
    }
    Ok(())
}

#[test]
fn a_pattern_or_a_separator_may_read_those_spaces() -> Result<()> {
    let input = Input::new("");
    for (line, separator) in [("a: ", ": "), ("a:  \t", ": "), ("a\t ", " ")] {
        let pattern = ["{}", "{}"].join(separator);
        assert_eq!(input.scan::<(&str, &str)>(line, &pattern)?, ("a", ""));
        assert_eq!(input.split_pair(line, separator)?, ("a", ""));
    }
    assert_eq!(input.scan::<(u8, char)>("1=  ", "{}={}")?, (1, ' '));
    Ok(())
}

#[test]
fn a_text_of_several_lines_keeps_every_space() -> Result<()> {
    let input = Input::new("a: \n# ");
    assert_eq!(input.scan::<(&str, &str)>(&input, "{}:{}")?, ("a", " \n# "));
    assert_eq!(input.split_pair(&input, "\n")?, ("a: ", "# "));
    assert_eq!(input.parse_lines(&input, Ok)?, ["a: ", "# "]);
    Ok(())
}

#[test]
fn a_fault_is_pointed_at() {
    for (line, expected) in [
        ("a box weighs 5 kg.", r#"2:1: expected "the ", found 'a'"#),
        ("the box weights 5 kg.", r#"2:14: expected " weighs ", found 't'"#),
        ("the box", r#"2:8: expected " weighs ", found the end of the line"#),
        ("the box weighs five kg.", "2:16: expected a number, found 'f'"),
        ("the box weighs 5.5 kg.", r#"2:17: expected " kg", found '.'"#),
        ("the box weighs -5 kg.", "2:16: expected a number that is not negative (u8)"),
        (
            "the box weighs 256 kg.",
            "2:16: expected a number (u8): number too large to fit in target type",
        ),
        ("the box weighs 5 kg", "2:20: expected a character, found the end of the line"),
        ("the box weighs 5 kg. net", "2:21: expected nothing more, found ' '"),
    ] {
        let input = Input::new(format!("first\n{line}\nlast"));
        let line = input.lines().nth(1).unwrap();
        let scanned = input.scan::<(String, u8, char)>(line, "the {} weighs {} kg{}");
        assert_eq!(scanned.unwrap_err().to_string(), expected);
    }
}

#[test]
#[should_panic(expected = r#"a mistake in the pattern "{}-{}": it has 2 holes for 1 value"#)]
fn a_spare_hole_is_the_patterns_fault() {
    let input = Input::new("1-");
    let _ = input.scan::<u8>(&input, "{}-{}");
}

#[test]
#[should_panic(expected = "it has 1 hole for 2 values")]
fn a_missing_hole_is_reported_even_for_a_line_of_another_form() {
    let input = Input::new("stop");
    let _ = input.try_scan::<(u8, u8)>(&input, "go {}");
}

#[test]
#[should_panic(expected = "hole 1 is for a string, so it needs text after it")]
fn a_string_with_no_end_is_the_patterns_fault() {
    let input = Input::new("ab1");
    let _ = input.scan::<(&str, u8)>(&input, "{}{}");
}

#[test]
fn holes_take_points_and_lists() {
    let input = Input::new("at x=1, y=-2 to 3,4,5: 7, 8  9 | ab,c |");
    let values = input.scan(&input, "at {} to {}: {} | {} |{}").unwrap();
    let from = Point::new(1, -2);
    let to = Point3::new(3, 4, 5);
    assert_eq!((from, to, vec![7, 8, 9], vec!["ab", "c"], Vec::<u8>::new()), values);
    let error = input.scan::<(Point, Vec<u8>)>(&input, "at {} to {}").unwrap_err();
    assert_eq!(error.to_string(), "1:22: expected nothing more, found ':'");
}

#[test]
fn any_error_in_a_line_a_paragraph_or_a_piece_is_bad_input_there() {
    type Parse<'a> = &'a dyn Fn(&str) -> Result<u8>;
    let input = Input::new("1\n\n2x");
    let closures: [(Parse, _); 5] = [
        (&|text| Ok(text.parse()?), "3:1: invalid digit found in string"),
        (&|text| text.parse().context("a count"), "3:1: a count: invalid digit found in string"),
        (&|text| if text == "1" { Ok(1) } else { bail!("odd") }, "3:1: odd"),
        (&|text| if text == "1" { Ok(1) } else { bail!(ParseError::new("odd")) }, "3:1: odd"),
        (&|text| input.scan(text, "{}"), "3:2: expected nothing more, found 'x'"),
    ];
    for (parse, expected) in closures {
        let pieces = input.parse_pieces(&input, "\n\n", parse);
        for result in
            [input.parse_lines(&input, parse), input.parse_paragraphs(&input, parse), pieces]
        {
            let error: ParseError = result.unwrap_err().downcast().unwrap();
            assert_eq!(error.to_string(), expected);
            assert!(error.excerpt().unwrap().contains("3 | 2x"));
        }
    }
    let limit = input.parse_lines::<u8>(&input, |_| bail!(Failure::Limit("stays".into())));
    assert!(limit.unwrap_err().is::<Failure>());
}

#[test]
fn a_place_in_another_input_is_not_given_as_a_place_in_this_one() {
    let input = Input::new("../##\n../##\n../##\n../#?");
    let tile = |line: &str| common::Grid::parse_chars(&Input::new(line.replace('/', "\n")), ".#");
    let error = input.parse_lines(&input, tile).unwrap_err();
    assert_eq!(error.to_string(), "4:1: expected one of . #, found '?'");
}

#[test]
fn a_word_in_a_points_hole_is_an_error_that_points_at_it() {
    let lines = [
        ("switch off 4,9", r#"1:8: expected a point, found the word "off""#),
        ("go 4,9 twice", r#"1:8: expected a point, found the word "twice""#),
        ("go 4\tby\t9", r#"1:6: expected a point, found the word "by""#),
        ("go où 4,9", r#"1:4: expected a point, found the word "où""#),
        ("go row 3, column 4", r#"1:4: expected a point, found the word "row""#),
    ];
    for (line, expected) in lines {
        let input = Input::new(line);
        let errors = [
            input.scan::<(String, Point)>(&input, "{} {}").unwrap_err(),
            input.try_scan::<(&str, Point)>(&input, "{} {}").unwrap_err(),
            input.scan::<(&str, Point3)>(&input, "{} {}").unwrap_err(),
        ];
        assert_eq!(errors.map(|error| error.to_string()), [expected; 3]);
        assert!(input.point(&input).is_ok());
    }
}

#[test]
fn a_points_hole_takes_labels_and_single_letters() {
    let forms = [
        "x = 3, y = 2",
        "X+3, Y+2",
        "3 x 2",
        "pos=< 3,  2>",
        "(x: 3, y: 2)",
        "pos = 3,2",
        "at : 3 é 2",
    ];
    for form in forms {
        let input = Input::new(form);
        assert_eq!(input.scan(&input, "{}").ok(), Some(Point::new(3, 2)), "{form}");
    }
}

#[test]
fn a_pattern_with_no_hole_matches_plain_text() {
    let input = Input::new("noop \nnoops\nnope");
    let lines: Vec<_> = input.lines().collect();
    let tried = lines.iter().map(|line| input.try_scan(line, "noop").unwrap());
    assert!(tried.eq([Some(()), None, None]));
    let error = input.scan::<()>(lines[2], "noop").unwrap_err();
    assert_eq!(error.to_string(), r#"3:3: expected "noop", found 'p'"#);
}
