//! Seeded random grids, against the literal rules.

mod support {
    pub mod generate;
    pub mod reference;
}

use common::{Failure, Grid, Input, ParseError, Part, Point, Puzzle};
use day2016_22::GridComputing;
use fastrand::Rng;
use itertools::Itertools;
use support::generate::{self, Nodes};
use support::reference;

/// Checks both answers and replays the moves. Says whether there was a solution.
fn compare(nodes: &Nodes, fewest: Option<usize>) -> bool {
    let text = generate::listing(nodes);
    let day = GridComputing::parse(&Input::new(&text)).unwrap();
    assert_eq!(day.part1(), viable_pairs(nodes) as u64, "{text}");
    assert_eq!(day.part1(), day.plain_pairs().unwrap() as u64, "{text}");
    match day.plain_slides() {
        Ok(plain) => assert_eq!(plain, fewest, "{text}"),
        Err(error) => assert!(matches!(error.downcast(), Ok(Failure::Limit(_))), "{text}"),
    }
    let Some(fewest) = fewest else {
        let error = day.part2().expect_err(&text);
        assert!(matches!(error.downcast(), Ok(Failure::NoSolution(_))), "{text}");
        return false;
    };
    assert_eq!(day.part2().expect(&text).text(), fewest.to_string(), "{text}");

    let point = |text: &str| {
        let (x, y) = text.split_once(',').unwrap();
        Point::new(x.parse().unwrap(), y.parse().unwrap())
    };
    let moves = day.show(Part::Two).unwrap().moves().unwrap();
    let (_, goal) = moves.iter().fold(reference::start(nodes), |state, line| {
        let (from, to) = line.split_once(" -> ").unwrap();
        reference::after(&state, point(from), point(to)).expect(&text)
    });
    assert_eq!((goal, moves.len()), (Point::ZERO, fewest), "{text}");
    true
}

/// Counted on the generator's own numbers, and so without the day's parser.
fn viable_pairs(nodes: &Nodes) -> usize {
    let is_viable = |(_, used): (u64, u64), (size, held)| used > 0 && used <= size - held;
    nodes.cells().iter().permutations(2).filter(|pair| is_viable(*pair[0], *pair[1])).count()
}

fn plain_slides(nodes: &Nodes) -> Option<usize> {
    GridComputing::parse(&Input::new(generate::listing(nodes))).unwrap().plain_slides().unwrap()
}

/// Runs `case` many times, and insists on plenty of each outcome.
fn repeat(times: usize, mut case: impl FnMut(&mut Rng) -> bool) {
    let mut rng = Rng::with_seed(times as u64);
    let solved = (0..times).filter(|_| case(&mut rng)).count();
    assert!((times / 10..times * 9 / 10).contains(&solved), "{solved} of {times}");
}

fn random_sliding(rng: &mut Rng, width: i64, height: i64) -> Nodes {
    let percent = rng.u32(..30);
    let walls = Grid::from_fn(width, height, |_| rng.u32(..100) < percent);
    let empty = Point::new(rng.i64(0..width), rng.i64(0..height));
    generate::sliding(rng, &walls, empty)
}

fn small_shape(rng: &mut Rng) -> (i64, i64) {
    [(1, 1), (1, 3), (2, 1), (4, 1), (5, 1), (2, 2), (2, 2), (3, 2), (2, 3)][rng.usize(..9)]
}

#[test]
fn sliding_grids_agree_with_the_plain_method() {
    repeat(3000, |rng| {
        let (width, height) = (rng.i64(1..12), rng.i64(1..9));
        let nodes = random_sliding(rng, width, height);
        compare(&nodes, plain_slides(&nodes))
    });
    for (width, height) in [(35, 29), (20, 40)] {
        let nodes = generate::published(1, width, height);
        assert!(compare(&nodes, plain_slides(&nodes)));
    }
}

#[test]
fn any_small_grid_agrees_with_the_reference() {
    repeat(4000, |rng| {
        let (width, height) = small_shape(rng);
        let nodes = Grid::from_fn(width, height, |_| {
            let size = rng.u64(0..12);
            (size, rng.u64(0..=size))
        });
        compare(&nodes, reference::fewest_moves(&nodes))
    });
}

/// Small numbers put many grids just inside or just outside each condition of sliding.
#[test]
fn grids_that_nearly_slide_agree_with_the_reference() {
    repeat(4001, |rng| {
        let (width, height) = [(3, 2), (2, 3), (4, 1), (2, 2)][rng.usize(..4)];
        let mut nodes = Grid::from_fn(width, height, |_| (rng.u64(6..8), rng.u64(4..7)));
        let odd_ones = [(6, 0), (7, 0), (7, 7), (6, 3), (6, 2), (11, 8), (12, 8), (10, 7), (5, 0)];
        for choices in [2, 9, 9].into_iter().take(rng.usize(1..=3)) {
            nodes[Point::new(rng.i64(0..width), rng.i64(0..height))] =
                odd_ones[rng.usize(..choices)];
        }
        compare(&nodes, reference::fewest_moves(&nodes))
    });
}

#[test]
fn crowded_three_by_three_grids_agree_with_the_reference() {
    repeat(300, |rng| {
        let nodes = Grid::from_fn(3, 3, |_| {
            let size = rng.u64(4..10);
            (size, if rng.u8(..6) == 0 { 0 } else { rng.u64(size / 2..=size) })
        });
        compare(&nodes, reference::fewest_moves(&nodes))
    });
}

#[test]
fn mutated_text_is_read_alike_in_both_layouts() {
    let mut rng = Rng::with_seed(5);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mut bytes = generate::listing(&random_sliding(&mut rng, 3, 2)).into_bytes();
        for _ in 0..rng.usize(1..3) {
            let at = rng.usize(..=bytes.len());
            let cut = at..bytes.len().min(at + [0, 1, 1, 1, 48][rng.usize(..5)]);
            let pieces =
                ["", "0", "1", "9", " ", "T", "\n", "é", "\0", "-", "99999999999999999999"];
            bytes.splice(cut, pieces[rng.usize(..pieces.len())].bytes());
        }
        let read = |text: &str| match GridComputing::parse(&Input::new(text)) {
            Ok(day) => Ok((day.part1(), day.picture())),
            Err(error) => Err(error.downcast::<ParseError>().unwrap().line()),
        };
        // A space after each line rules the served layout out, and means nothing.
        let input = Input::new(bytes);
        assert_eq!(read(&input), read(&input.replace('\n', " \n")), "{input:?}");
        accepted += usize::from(read(&input).is_ok());
    }
    assert!(accepted > 1000);
}

#[test]
fn the_plain_method_refuses_a_grid_that_is_large_or_does_not_slide() {
    let parse =
        |nodes: &Nodes| GridComputing::parse(&Input::new(generate::listing(nodes))).unwrap();
    let large = parse(&generate::published(1, 50, 41));
    let two_holes = parse(&Grid::from_cells(3, vec![(9, 0), (9, 0), (9, 5)]));
    let errors =
        [large.plain_pairs().err(), large.plain_slides().err(), two_holes.plain_slides().err()];
    for error in errors {
        assert!(matches!(error.unwrap().downcast(), Ok(Failure::Limit(_))));
    }
}
