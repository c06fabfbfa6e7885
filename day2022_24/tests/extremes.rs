//! Faulty input, and input at the limits.

use common::{Failure, Input, ParseError, Puzzle};
use day2022_24::BlizzardBasin;

fn parse(text: &str) -> anyhow::Result<BlizzardBasin> {
    BlizzardBasin::parse(&Input::new(text))
}

#[test]
fn each_fault_is_named_and_pointed_at() {
    let faults = [
        "just words",
        "#.##",
        "####\n#..#\n##.#",
        "#..#\n#..#\n##.#",
        "###.\n#..#\n##.#",
        "#<.#\n##.#",
        "#.##\n##.#",
        "#.##\n#.#\n##.#",
        "#.##\n#...#\n##.#",
        "#.##\n#..# x\n##.#",
        "#.##\n#..##..#\n##.#",
        "#.##\n..#\n##.#",
        "#.##\n#.\x1b#\n##.#",
        "#.##\n#..#\n#..#",
        "#.##\n#..#\n#<",
        "#.##\n#..#\n##.",
        "#.##\n#..#\n##.##",
        "#.#\n#.#\n#.#\n#",
        "#.##\n#..#\n##.#\n\n#.##\n#..#\n##.#",
    ];
    let report = faults.map(|text| {
        let error: ParseError = parse(text).err().expect(text).downcast().unwrap();
        format!("{text:?}\n{error}\n{}\n", error.excerpt().unwrap_or_default())
    });
    insta::assert_snapshot!("faults", report.join("\n"));
}

#[test]
fn titles_and_prompts_round_the_valley_are_passed_over() {
    let text = format!("# Day 24\n$ cat 24.txt\n```\n{}```\n$ ", BlizzardBasin::EXAMPLE);
    assert_eq!(parse(&text).unwrap().part2().unwrap(), "54");
}

#[test]
fn a_title_may_start_like_a_wall() {
    for title in ["## Day 24", "#valley", "#V2", "### 24 ###", "##Input", "#vallée", "##\tInput"] {
        let text = format!("{title}\n{}{title}", BlizzardBasin::EXAMPLE);
        assert_eq!(parse(&text).expect(title).part2().unwrap(), "54");
    }
}

#[test]
fn a_damaged_wall_is_not_a_title() {
    for wall in ["#.# x", "#.x", "#vx#", "##E#", "## #", "#v"] {
        for text in [format!("{wall}\n#.#\n#.#\n#.#"), format!("#.#\n#.#\n#.#\n{wall}")] {
            assert!(parse(&text).err().expect(&text).is::<ParseError>());
        }
    }
}

#[test]
fn a_bad_cell_is_found_in_any_column() {
    for (width, column) in (1..70).flat_map(|width| (0..width).map(move |x| (width, x))) {
        let wall = format!("#.{}", "#".repeat(width));
        let row = format!("#{}={}#", "<".repeat(column), "V".repeat(width - column - 1));
        let error = parse(&format!("{wall}\n{row}\n{wall}")).err().expect(&row);
        assert_eq!(error.downcast::<ParseError>().unwrap().column(), Some(column + 2));
    }
}

#[test]
fn sixteen_million_cells_is_the_limit() {
    let wall = format!("#.{}\n", "#".repeat(4000));
    let row = format!("#{}#\n", ".".repeat(4000));
    let valley = |rows| parse(&format!("{wall}{}{wall}", row.repeat(rows)));
    assert!(valley(4000).is_ok());
    assert!(matches!(valley(4001).err().unwrap().downcast(), Ok(Failure::Limit(_))));
}

#[test]
fn a_valley_too_tall_for_the_budget_is_not_searched() {
    let error = parse(&"#.#\n".repeat(150_003)).unwrap().part1().unwrap_err();
    assert!(error.to_string().ends_with("more than 150000 rows"), "{error}");
}

#[test]
fn a_crossing_that_the_budget_cannot_cover_is_given_up_in_its_first_minutes() {
    let bricks = "#".repeat(106);
    let row = format!("#{}#\n", ".".repeat(106));
    let valley = parse(&format!("#.{bricks}\n{}{bricks}.#", row.repeat(150_000))).unwrap();
    let Ok(Failure::Limit(why)) = valley.part1().unwrap_err().downcast() else { panic!() };
    assert!(why.starts_with("at minute 35,"), "{why}");
}

#[test]
fn doors_may_be_marked() {
    for [entrance, exit] in [["S", "E"], ["E", "."], ["s", "e"], [".", "E"]] {
        let text = BlizzardBasin::EXAMPLE.replacen("#.#", &format!("#{entrance}#"), 1);
        let basin = parse(&text.replace("##.#", &format!("##{exit}#"))).unwrap();
        assert_eq!(basin.part2().unwrap(), "54");
        assert_eq!(basin.picture(0), parse(BlizzardBasin::EXAMPLE).unwrap().picture(0));
    }
}

#[test]
fn any_other_character_in_a_wall_is_reported_on_its_line() {
    let rows: Vec<_> = BlizzardBasin::EXAMPLE.lines().collect();
    for (wall, column) in [0, 5].into_iter().flat_map(|wall| (0..8).map(move |x| (wall, x))) {
        for odd in ["?", "x", "X", "7", "é", "<", "v", "_"] {
            let mut rows: Vec<_> = rows.iter().map(|row| row.to_string()).collect();
            rows[wall].replace_range(column..=column, odd);
            let text = rows.join("\n");
            let error: ParseError = parse(&text).err().expect(&text).downcast().unwrap();
            assert_eq!(error.line(), Some(wall + 1), "{text}\n{error}");
        }
    }
    for wall in ["# ####E#", "#X####EX", "X#X###.#", "# S#####"] {
        for (old, line) in [(rows[0], 1), (rows[5], 6)] {
            let error = parse(&BlizzardBasin::EXAMPLE.replace(old, wall)).err().expect(wall);
            assert_eq!(error.downcast::<ParseError>().unwrap().line(), Some(line), "{wall}");
        }
    }
}

#[test]
fn the_plain_method_ends_in_a_limit_with_no_route_or_too_many_cells() {
    let large = format!("#.##\n{}##.#", "#..#\n".repeat(5001));
    for (text, limit) in [("#.###\n#>>>#\n###.#", "2500 minutes"), (&large, "10000 cells")] {
        let error = parse(text).unwrap().plain_crossing().unwrap_err();
        assert!(matches!(error.downcast(), Ok(Failure::Limit(why)) if why.ends_with(limit)));
    }
}
