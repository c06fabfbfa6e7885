//! Faulty input, and input at the limits.

use common::{Failure, Input, ParseError, Puzzle};
use day2016_22::GridComputing;

fn parse(text: &str) -> anyhow::Result<GridComputing> {
    GridComputing::parse(&Input::new(text))
}

fn listing(width: usize, height: usize, node: impl Fn(usize, usize) -> &'static str) -> String {
    let line = |(x, y)| format!("/dev/grid/node-x{x}-y{y} {} 0%\n", node(x, y));
    itertools::iproduct!(0..width, 0..height).map(line).collect()
}

#[test]
fn each_fault_is_named_and_pointed_at() {
    let second_lines = [
        "/dev/gr",
        "/dev/grid/node-x1",
        "dev/grid/node-x1-y0 9T 6T 3T 66%",
        "/dev/grid/node-x-1-y0 9T 6T 3T 66%",
        "/dev/grid/node-x1-y0 9G 6T 3T 66%",
        "/dev/grid/node-x1-y0 9T6T 3T 66%",
        "/dev/grid/node-x1-y0 9T 6T 3T 6",
        "/dev/grid/node-x1-y0 9T 6T 3T 66% /mnt",
        "/dev/grid/node-x1-y0 9T 6T 4T 66%",
        "/dev/grid/node-x1-y0 0T 18446744073709551615T 1T 66%",
        "/dev/grid/node-x1-y0 18446744073709551616T 6T 3T 66%",
        "/dev/grid/node-x4294967296-y0 9T 6T 3T 66%",
        "/dev/grid/node-x4294967295-y4294967295 9T 6T 3T 66%",
        "/dev/grid/node-x0-y0 9T 6T 3T 66%",
        "/dev/grid/node-x0-y2 9T 6T 3T 66%",
    ];
    let report = second_lines.map(|line| {
        let text = format!("/dev/grid/node-x0-y0 9T 6T 3T 66%\n{line}");
        let error: ParseError = parse(&text).err().expect(line).downcast().unwrap();
        format!("{error}\n{}\n", error.excerpt().unwrap_or_default())
    });
    insta::assert_snapshot!("faults", report.join("\n"));
}

#[test]
fn order_case_and_headers_anywhere_change_nothing() {
    let text = GridComputing::EXAMPLE.lines().rev().collect::<Vec<_>>().join("\n").to_uppercase();
    assert_eq!(parse(&text).unwrap().part2().unwrap(), "7");
}

/// Without its last node, a grid of one row is a valid smaller one.
#[test]
fn a_damaged_line_is_refused_wherever_it_is() {
    let whole = "/dev/grid/node-x2-y0 9T 6T 3T 66%";
    let others = listing(2, 1, |_, _| "9T 0T 9T");
    let ends = (1..whole.len()).flat_map(|cut| [&whole[..cut], &whole[cut..]]).map(str::to_owned);
    let typed = [format!("> {whole}"), format!("\"{whole}\""), whole.replace("grid", "gird")];
    for line in ends.chain(typed) {
        for (text, number) in [(format!("{line}\n{others}"), 1), (format!("{others}{line}"), 3)] {
            let error: ParseError = parse(&text).err().expect(&text).downcast().unwrap();
            assert_eq!(error.line(), Some(number), "{text}");
        }
    }
}

#[test]
fn a_title_may_name_a_node() {
    for title in ["$ df -h /dev/grid/node-x*", "Get the data to node-x0-y0", "Day 22: 100%"] {
        let text = format!("{title}\n{}{title}", GridComputing::EXAMPLE);
        assert_eq!(parse(&text).expect(title).part2().unwrap(), "7");
    }
}

/// Only its own load fits the tiny node, so the empty node can never pass through.
#[test]
fn a_tiny_node_in_the_way_is_as_good_as_a_wall() {
    let answer = |odd: &'static str| {
        let text = listing(30, 20, |x, y| match (x, y) {
            (20, 15) => "90T 0T 90T",
            (5, 1) | (12, 0) | (27, 1) => odd,
            _ => "90T 70T 20T",
        });
        parse(&text).unwrap().part2().unwrap().text().to_owned()
    };
    assert_eq!(answer("50T 46T 4T"), answer("500T 495T 5T"));
}

/// The goal could come home only from below, which the empty node reaches only through x1-y0.
#[test]
fn a_tiny_node_beside_the_access_node_is_ruled_out_within_the_budget() {
    let day = parse(&listing(34, 27, |x, y| match (x, y) {
        (1, 0) => "50T 48T 2T",
        (20, 20) => "90T 0T 90T",
        _ => "90T 70T 20T",
    }));
    assert!(matches!(day.unwrap().part2().unwrap_err().downcast(), Ok(Failure::NoSolution(_))));
}

#[test]
fn a_goal_too_heavy_for_the_access_node_needs_no_search() {
    let day = parse(&listing(30, 30, |x, y| match (x, y) {
        (0, 0) => "66T 65T 1T",
        (9, 9) => "90T 0T 90T",
        _ => "90T 70T 20T",
    }));
    let error = day.unwrap().part2().unwrap_err().to_string();
    assert!(error.ends_with("too small for the goal's 70T"), "{error}");
}

#[test]
fn the_largest_sizes_do_not_overflow() {
    let full = "18446744073709551615T 18446744073709551615T 0T";
    let empty = "18446744073709551615T 0T 18446744073709551615T";
    let day = parse(&listing(3, 2, |x, y| if (x, y) == (1, 0) { empty } else { full })).unwrap();
    assert_eq!(day.part1(), 5);
    assert_eq!(day.part2().unwrap().detail(), Some("0 + 1 + 5 x 1 = 6"));
}

#[test]
fn a_million_nodes_is_the_limit() {
    let text = listing(1000, 1000, |_, _| "3T 1T 2T");
    assert_eq!(parse(&text).unwrap().part1(), 999_999_000_000);
    let one_more = parse(&(text + "/dev/grid/node-x1000-y0 3T 1T 2T 0%"));
    assert!(matches!(one_more.err().unwrap().downcast(), Ok(Failure::Limit(_))));
}

#[test]
fn a_search_past_its_budget_says_why_the_grid_does_not_slide() {
    let day =
        parse(&listing(100, 100, |x, y| if x == 0 && y > 97 { "3T 0T 3T" } else { "3T 2T 1T" }));
    let Ok(Failure::Limit(why)) = day.unwrap().part2().unwrap_err().downcast() else { panic!() };
    assert!(why.contains("not a sliding grid (several nodes are empty)"), "{why}");
    // The nearer empty node walks 98 + 98 to the goal, which then takes 1 + 5 x 98.
    assert!(why.ends_with("687 moves are enough, but fewer may be"), "{why}");
}

/// Searching afresh for each detour would be past the budget.
#[test]
fn a_long_ring_is_within_the_budget() {
    const WIDTH: usize = 30_000;
    let node = |x, y| match (x, y) {
        _ if (x, y) == (WIDTH - 2, 0) => "3T 0T 3T",
        (1.., 1) if x < WIDTH - 1 => "9T 9T 0T",
        _ => "3T 2T 1T",
    };
    // After the first step, the empty node goes all round the ring for each column.
    let expected = 1 + (WIDTH - 2) * (2 * WIDTH + 1);
    assert_eq!(
        parse(&listing(WIDTH, 3, node)).unwrap().part2().unwrap().text(),
        expected.to_string()
    );
}
