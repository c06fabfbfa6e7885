//! Seeded random valleys, against the literal rules.

mod support {
    pub mod generate;
    pub mod reference;
}

use common::{Answer, Failure, Input, Part, Point, Puzzle};
use day2022_24::BlizzardBasin;
use fastrand::Rng;
use support::generate;
use support::reference::Basin;

fn random_valley(rng: &mut Rng, max_width: usize, max_height: usize) -> String {
    let (width, height) = (rng.usize(1..=max_width), rng.usize(1..=max_height));
    let doors = [rng.usize(..width), rng.usize(..width)];
    let percent = rng.u32(20..=100);
    generate::valley(rng, width, height, doors, percent)
}

/// Gives how many crossings can be made.
fn compare(text: &str) -> usize {
    let basin = BlizzardBasin::parse(&Input::new(text)).unwrap();
    let expected = Basin::new(text).crossings();
    if let [there, back, again] = expected[..] {
        assert_eq!(basin.plain_crossing().unwrap(), there, "{text}");
        assert_eq!(basin.plain_round_trip().unwrap(), there + back + again, "{text}");
    }
    for (answer, needed) in [(basin.part1().map(Answer::from), 1), (basin.part2(), 3)] {
        match (answer, expected.get(..needed)) {
            (Ok(answer), Some(minutes)) => {
                assert_eq!(answer.text(), minutes.iter().sum::<usize>().to_string(), "{text}");
                if let [there, back, again] = minutes {
                    assert_eq!(answer.detail(), Some(&*format!("{there} + {back} + {again}")));
                }
            }
            (Err(error), None) => {
                let Some(Failure::NoSolution(why)) = error.downcast_ref() else { panic!("{text}") };
                assert!(why.starts_with(&format!("crossing {}", expected.len() + 1)), "{text}");
            }
            (answer, _) => panic!("got {answer:?}, expected {expected:?} for\n{text}"),
        }
    }
    expected.len()
}

#[test]
fn small_valleys_agree_with_the_reference() {
    let mut rng = Rng::with_seed(1);
    let mut by_crossings = [0; 4];
    for _ in 0..5000 {
        by_crossings[compare(&random_valley(&mut rng, 8, 8))] += 1;
    }
    let [none, one_way, _, all] = by_crossings;
    assert!(none > 100 && one_way > 10 && all > 1000, "{by_crossings:?}");
}

#[test]
fn long_and_tall_valleys_agree_with_the_reference() {
    let mut rng = Rng::with_seed(2);
    for (width, height) in [(200, 4), (4, 140), (40, 40)].repeat(20) {
        compare(&random_valley(&mut rng, width, height));
    }
    for (width, height) in [(120, 25), (100, 35), (150, 20)] {
        assert_eq!(compare(&generate::published(3, width, height)), 3);
    }
}

#[test]
fn routes_are_legal_and_as_long_as_the_answer() {
    let mut rng = Rng::with_seed(4);
    let mut replayed = 0;
    for (width, height) in [(6, 6), (9, 4), (40, 6), (6, 70)].repeat(200) {
        let text = random_valley(&mut rng, width, height);
        let basin = BlizzardBasin::parse(&Input::new(&text)).unwrap();
        for (part, answer, crossings) in
            [(Part::One, basin.part1().map(Answer::from), 1), (Part::Two, basin.part2(), 3)]
        {
            let Ok(answer) = answer else { continue };
            let moves = basin.show(part).unwrap().moves().unwrap();
            assert_eq!(answer.text(), moves.len().to_string());
            let mut rules = Basin::new(&text);
            let mut at = rules.entrance;
            let mut doors = vec![rules.entrance];
            for name in moves {
                let index = ["up", "right", "down", "left"].iter().position(|&known| known == name);
                assert!(index.is_some() || name == "wait");
                at += index.map_or(Point::ZERO, |index| Point::DIRECTIONS[index]);
                assert!(rules.blow()(&at), "{text}");
                doors.extend([rules.entrance, rules.exit].into_iter().filter(|&door| door == at));
            }
            doors.dedup();
            assert_eq!((at, doors.len()), (rules.exit, crossings + 1), "{text}");
            replayed += 1;
        }
    }
    assert!(replayed > 500, "{replayed}");
}

#[test]
fn mutated_text_is_refused_or_read_as_it_stands() {
    let mut rng = Rng::with_seed(5);
    let mut accepted = 0;
    for _ in 0..30_000 {
        let mut bytes = random_valley(&mut rng, 4, 3).into_bytes();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..=bytes.len());
            let cut = at..bytes.len().min(at + [0, 1, 1, 9][rng.usize(..4)]);
            let pieces = ["", "", "#", ".", "<", "V", "\n", " ", "é", "\r", "\0", "#.#\n"];
            bytes.splice(cut, pieces[rng.usize(..pieces.len())].bytes());
        }
        let input = Input::new(bytes);
        match BlizzardBasin::parse(&input) {
            Ok(basin) => {
                let lines: Vec<_> =
                    input.lines().map(str::trim).filter(|l| !l.is_empty()).collect();
                let picture = basin.picture(0).to_string();
                assert!(lines.join("\n").to_lowercase().contains(&picture), "{input:?}");
                accepted += 1;
            }
            Err(error) => assert!(error.is::<common::ParseError>(), "{input:?}"),
        }
    }
    assert!(accepted > 500);
}
