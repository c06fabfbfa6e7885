//! Reading, scanning and searching a grid.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::hash::Hash;

use common::{Bounds, Frontier, Grid, GridState, Input, Point};
use pathfinding::prelude::{astar_bag, dijkstra};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// Grids of the cells 0 to 3.
fn grids(widest: i64, tallest: i64) -> impl Strategy<Value = Grid<u8>> {
    (1..=widest, 1..=tallest).prop_flat_map(|(width, height)| {
        vec(0..4u8, (width * height) as usize).prop_map(move |cells| Grid::from_cells(width, cells))
    })
}

/// A few points, which may repeat or lie outside a grid.
fn points() -> impl Strategy<Value = Vec<Point>> {
    vec((-1..6i64, -1..6i64).prop_map(|(x, y)| Point::new(x, y)), 0..4)
}

/// A price for each kind of cell, on both sides of what the queue keeps in buckets, and of
/// what 32 bits hold.
fn prices() -> impl Strategy<Value = Vec<u64>> {
    const PRICES: &[u64] = &[
        1,
        1,
        1,
        2,
        63,
        64,
        1000,
        4095,
        4096,
        4097,
        1 << 31,
        (1 << 32) - 2,
        (1 << 32) - 1,
        1 << 40,
    ];
    vec(select(PRICES), 4)
}

/// Compares the cost, the route and the cells of every best route with `pathfinding`'s.
fn check_cheapest<State: GridState + Eq + Hash + Debug>(
    grid: &Grid<u8>,
    starts: &[State],
    position: impl Fn(State) -> Point,
    moves: impl Fn(State) -> Vec<(State, u64)>,
    is_goal: impl Fn(State) -> bool,
) {
    // `None` stands before the starts, since `pathfinding` takes only one.
    let successors = |state: &Option<State>| -> Vec<_> {
        let all = state.map_or_else(|| starts.iter().map(|&start| (start, 0)).collect(), &moves);
        let inside = all.into_iter().filter(|&(to, _)| grid.contains(position(to)));
        inside.map(|(to, price)| (Some(to), price)).collect()
    };
    let expected = astar_bag(&None, successors, |_| 0, |state| state.is_some_and(&is_goal));
    let found = grid.cheapest(starts.iter().copied(), &moves, &is_goal);
    assert_eq!(found.as_ref().map(|best| best.cost()), expected.as_ref().map(|(_, cost)| *cost));

    if let (Some(best), Some((routes, _))) = (found, expected) {
        let routes: Vec<Vec<State>> =
            routes.map(|all| all.into_iter().flatten().collect()).collect();
        assert!(routes.contains(&best.route()));
        let cells: BTreeSet<_> = routes.into_iter().flatten().map(position).collect();
        assert_eq!(best.cells(), Vec::from_iter(cells));
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn distances_match_the_frontier(grid in grids(40, 8), starts in points()) {
        let can_step = |&from: &u8, &to: &u8| to <= from + 1;
        let inside = starts.iter().copied().filter(|&start| grid.contains(start));
        let expected = Frontier::new(inside).distances(|&at, _| {
            Vec::from_iter(grid.neighbours(at).filter(|&to| can_step(&grid[at], &grid[to])))
        });
        for (at, steps) in grid.distances(starts, can_step).iter() {
            prop_assert_eq!(steps.map(|steps| steps as usize), expected.get(&at).copied());
        }
    }

    #[test]
    fn the_steps_to_a_goal_match_distances(grid in grids(6, 6), goals in points()) {
        let open = |&at: &Point, _| grid.neighbours(at).filter(|&to| grid[to] != 0);
        let distances = grid.distances([Point::ZERO], |_, &to| to != 0);
        let nearest = goals.iter().filter_map(|&goal| *distances.get(goal)?).min();
        let steps = Frontier::new([Point::ZERO]).steps_to(open, |at| goals.contains(at));
        prop_assert_eq!(steps, nearest.map(|steps| steps as usize));
    }

    #[test]
    fn regions_match_the_frontier(grid in grids(40, 8)) {
        let joined = |&a: &u8, &b: &u8| a != 0 && b != 0 && a % 2 == b % 2;
        let mut expected: Vec<BTreeSet<Point>> = Vec::new();
        for first in grid.positions(|&cell| cell != 0) {
            if !expected.iter().any(|region| region.contains(&first)) {
                let found = Frontier::new([first]).distances(|&at, _| {
                    Vec::from_iter(grid.neighbours(at).filter(|&to| joined(&grid[at], &grid[to])))
                });
                expected.push(found.into_keys().collect());
            }
        }
        let regions = grid.regions(joined);
        prop_assert_eq!(regions.len(), expected.len());
        for (mut region, expected) in regions.into_iter().zip(expected) {
            region[1..].sort();
            prop_assert_eq!(region, Vec::from_iter(expected));
        }
    }

    #[test]
    fn a_flood_matches_the_frontier(
        grid in grids(9, 9),
        starts in points(),
        heading in select(&Point::DIRECTIONS8),
    ) {
        let beams = |(at, heading): (Point, Point)| {
            let headings = match grid[at] {
                0 => vec![heading.turn_left(), heading.turn_right()],
                1 => vec![(heading + heading.turn_right()).signum(), Point::ZERO],
                _ => vec![heading],
            };
            headings.into_iter().map(move |heading| (at + heading, heading))
        };
        let starts = starts.into_iter().map(|at| (at, heading));
        let inside = |&(at, _): &(Point, Point)| grid.contains(at);
        let expected = Frontier::new(starts.clone().filter(inside))
            .distances(|&beam, _| beams(beam).filter(inside));
        let expected: BTreeSet<_> = expected.into_keys().map(|(at, _)| at).collect();
        prop_assert!(grid.flood(starts, beams).positions(|&lit| lit).eq(expected));
    }

    #[test]
    fn the_cheapest_routes_match_pathfinding(
        grid in grids(7, 7),
        starts in points(),
        goals in points(),
        prices in prices(),
    ) {
        let moves = |at: Point| {
            let open = at.neighbours().into_iter().filter(|&to| grid.get(to) != Some(&0));
            open.map(|to| (to, prices[usize::from(grid[at])])).collect()
        };
        check_cheapest(&grid, &starts, |at| at, moves, |at| goals.contains(&at));
    }

    #[test]
    fn the_cheapest_routes_with_headings_match_pathfinding(
        grid in grids(7, 7),
        start in 0..49usize,
        goals in points(),
        prices in prices(),
    ) {
        let moves = |(at, heading): (Point, Point)| match heading {
            Point::ZERO => Point::DIRECTIONS8.map(|heading| ((at, heading), 1)).to_vec(),
            _ => vec![
                ((at + heading, heading), prices[usize::from(grid[at])]),
                ((at, heading.turn_left()), prices[0]),
                ((at, heading.turn_right()), prices[0]),
            ],
        };
        let start = (grid.point_at(start % grid.cells().len()), Point::ZERO);
        check_cheapest(&grid, &[start], |(at, _)| at, moves, |(at, _)| goals.contains(&at));
    }

    /// Free moves make endless best routes, so a cell is tested by the cost through it.
    #[test]
    fn free_moves_lose_no_best_cell(grid in grids(6, 6)) {
        let end = Point::new(grid.width() - 1, grid.height() - 1);
        let moves = |at| {
            grid.neighbours(at).filter(move |_| at != end).map(|to| (to, u64::from(grid[to] / 2)))
        };
        let cost = |from, to| Some(dijkstra(&from, |&at| moves(at), |&at| at == to)?.1);
        let through = |at| Some(cost(Point::ZERO, at)? + cost(at, end)?);
        let best = grid.cheapest([Point::ZERO], moves, |at| at == end).unwrap();
        prop_assert_eq!(Some(best.cost()), cost(Point::ZERO, end));
        let expected = grid.points().filter(|&at| through(at) == Some(best.cost()));
        prop_assert_eq!(best.cells(), Vec::from_iter(expected));
        let paid: u64 = best.route()[1..].iter().map(|&at| u64::from(grid[at] / 2)).sum();
        prop_assert_eq!(paid, best.cost());
    }

    #[test]
    fn neighbour_counts_match_counting(grid in grids(40, 5)) {
        let count = |at| grid.neighbours8(at).filter(|&by| grid[by] > 0).count() as u8;
        let expected = Grid::from_fn(grid.width(), grid.height(), count);
        prop_assert_eq!(grid.neighbour_counts(|&cell| cell > 0), expected);
    }

    #[test]
    fn the_points_of_bounds_match_two_loops(
        corners in [0..4i64, 0..4, 0..4, 0..4],
        origin in select(&[i64::MIN, -2, i64::MAX - 3]),
    ) {
        let [left, top, right, bottom] = corners.map(|offset| origin + offset);
        let bounds = Bounds { min: Point::new(left, top), max: Point::new(right, bottom) };
        let expected = (top..=bottom).flat_map(|y| (left..=right).map(move |x| Point::new(x, y)));
        prop_assert!(bounds.points().eq(expected));
    }

    #[test]
    fn a_grid_is_read_back_from_its_picture(grid in grids(6, 6)) {
        let grid = grid.map(|&cell| ['.', '#', 'S', 'é'][usize::from(cell)]);
        prop_assert_eq!(Grid::parse_chars(&Input::new(grid.to_string()), ".#Sé").ok(), Some(grid.clone()));
        let input = Input::new(format!("title\n\n{grid}\n\nend"));
        let [_, section, _] = input.paragraph_array().unwrap();
        prop_assert_eq!(Grid::parse_chars_section(&input, section, ".#Sé").ok(), Some(grid));
    }

    #[test]
    fn ragged_text_is_padded(lines in vec("[ #é🎄]{0,5}", 1..6), ending in select(&["\n", "\r\n"])) {
        let text = lines.join(ending) + ending;
        let lines = Vec::from_iter(lines.iter().skip_while(|line| line.is_empty()));
        let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(1);
        let cell = |at: Point| lines[at.y as usize].chars().nth(at.x as usize).unwrap_or('~');
        let expected = Grid::from_fn(width as i64, lines.len() as i64, cell);
        prop_assert_eq!(Grid::from_text(&text, '~'), expected);
    }

    #[test]
    fn digits_are_read_as_any_integer_type(grid in grids(6, 6), least in 0..=6u8) {
        let grid = grid.map(|&cell| least + cell);
        let input = Input::new(grid.to_string());
        prop_assert_eq!(Grid::parse_digits(&input).ok(), Some(grid.map(|&cell| cell as i8)));
        prop_assert_eq!(Grid::parse_digits(&input).ok(), Some(grid.map(|&cell| u64::from(cell))));
    }
}

#[test]
fn searches_outgrow_their_first_queue() {
    let grid = Grid::filled(700, 600, '.');
    let edge = (0..700).flat_map(|x| [Point::new(x, 0), Point::new(x, 599)]);
    let expected = Grid::from_fn(700, 600, |at| Some(at.y.min(599 - at.y) as u32));
    assert!(grid.distances(edge, |_, _| true) == expected);
    assert!(grid.regions(|_, _| true).iter().map(Vec::len).eq([700 * 600]));
}

#[test]
fn a_search_that_goes_on_counts_steps_from_its_start() {
    let mut search = Frontier::new([0]);
    let onward = |&n: &u8, _| [(n + 1) % 9];
    assert_eq!(search.steps_to(onward, |&n| n == 0), Some(0));
    assert_eq!(search.steps_to(onward, |&n| n == 3), Some(3));
    assert_eq!(search.steps_to(onward, |&n| n == 5), Some(5));
    assert_eq!(search.steps_to(onward, |&n| n == 9), None);
}

#[test]
fn a_search_can_fill_every_bucket() {
    let line = Grid::filled(9000, 1, '.');
    let jumps = |at: Point| line.ray(at, Point::RIGHT).take(if at.x == 0 { 9000 } else { 0 });
    let moves = |at| jumps(at).map(|to| (to, 9000 - to.x as u64));
    let mut met = Vec::new();
    let is_goal = |at: Point| {
        met.push(at.x);
        false
    };
    assert!(line.cheapest([Point::ZERO], moves, is_goal).is_none());
    assert!(met.into_iter().eq([0].into_iter().chain((1..9000).rev())));
}

#[test]
fn a_grid_with_no_rows_has_nothing_to_find() {
    let (grid, _) = Grid::from_points([Point::ZERO; 0], true, false);
    assert_eq!(grid.distances([Point::ZERO], |_, _| true).cells(), []);
    assert!(grid.regions(|_, _| true).is_empty());
    assert!(grid.cheapest([Point::ZERO], |at| [(at, 1)], |_| true).is_none());
    assert_eq!(grid.neighbour_counts(|_| true).cells(), []);
}

#[test]
#[should_panic(expected = "a heading is at most one step each way, and 2,0 is not")]
fn a_long_heading_is_refused() {
    Grid::filled(3, 3, '.').flood([(Point::ZERO, Point::RIGHT * 2)], |state| [state]);
}

#[test]
fn every_reader_skips_leading_empty_lines_but_not_a_line_of_spaces() {
    let input = Input::new("\n\n#S.\n#..");
    let start = Point::new(1, 0);
    assert_eq!(Grid::parse_chars(&input, "#S.").unwrap().find(&'S'), Some(start));
    for (text, start) in [(&*input, start), ("\r\n#S.", start), ("\n \n#S.", Point::new(1, 1))] {
        assert_eq!(Grid::from_text(text, ' ').find(&'S'), Some(start));
        assert_eq!(input.find_cell(text, 'S').unwrap(), start);
    }
    assert_eq!(["", "\n"].map(|text| Grid::from_text(text, '.').height()), [0, 0]);
}

#[test]
fn only_a_ragged_row_is_pointed_to_from_text() {
    let error = |text| Grid::parse_chars(&Input::new(text), ".é").unwrap_err().to_string();
    let row = "expected a row of 2 like the first (`Grid::from_text` reads rows of any length)";
    assert_eq!(error("..\n."), format!("2:2: {row}, found the end of the input"));
    assert_eq!(error("..\né\n.."), format!("2:2: {row}, found the end of the line"));
    assert_eq!(error("..\n\n.."), format!("2:1: {row}, found the end of the line"));
    assert_eq!(error("..\n..."), format!("2:3: {row}, found '.'"));
    for text in ["..\n.x", "..\néx", "...\n.x", "..\n.x."] {
        assert_eq!(error(text), "2:2: expected one of . é, found 'x'");
    }
}

#[test]
fn a_grid_lies_in_eight_ways() {
    let ways = Grid::from_text("abc\ndef", ' ').orientations().map(|way| way.to_string());
    let turns = ["abc\ndef", "da\neb\nfc", "fed\ncba", "cf\nbe\nad"];
    let mirrored = ["cba\nfed", "fc\neb\nda", "def\nabc", "ad\nbe\ncf"];
    assert_eq!(Vec::from_iter(ways), [turns, mirrored].concat());
    assert_eq!(Grid::filled(2, 2, '.').orientations().count(), 8);
}
