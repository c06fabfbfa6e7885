//! What `println!` and `dbg!` show of a grid.

use common::{Grid, Point};

#[test]
fn truths_are_drawn_and_every_other_cell_prints_as_itself() {
    let truths = Grid::from_cells(3, vec![false, true, true, true, false, false]);
    assert_eq!(truths.to_string(), ".##\n#..");
    assert_eq!(format!("{truths:>2}"), " . # #\n # . .");

    let words = String::from("true false");
    assert_eq!(Grid::from_cells(2, words.split(' ').collect()).to_string(), "truefalse");
    assert_eq!(Grid::from_cells(2, vec![&true, &false]).to_string(), "truefalse");
    assert_eq!(format!("{:3}", Grid::from_cells(2, vec![1, 20, 30, 4])), "  1 20\n 30  4");
}

#[test]
fn debugging_shows_a_row_a_line_in_columns() {
    let steps = Grid::from_cells(3, vec![Some(0), None, Some(10), Some(100), None, None]);
    let expected = "3x2 grid\n  Some(0) None Some(10)\nSome(100) None     None";
    assert_eq!([format!("{steps:?}"), format!("{steps:#?}")], [expected; 2]);
    assert_eq!(
        format!("{:?}", Grid::from_cells(1, vec!["éé", "abc"])),
        "1x2 grid\n \"éé\"\n\"abc\""
    );
    assert_eq!(format!("{:.1?}", Grid::from_cells(2, vec![0.26, 12.0])), "2x1 grid\n0.3 12.0");
    assert_eq!(format!("{:?}", Grid::filled(2, 0, 0)), "2x0 grid");
}

#[test]
fn no_cell_takes_more_than_a_line() {
    assert_eq!(format!("{:#?}", Grid::filled(1, 1, Point::UP)), "1x1 grid\nPoint { x: 0, y: -1 }");
    let tiles = Grid::filled(1, 1, Grid::from_cells(1, vec![7, 8]));
    assert_eq!(format!("{tiles:#?}"), "1x1 grid\n1x2 grid\\n7\\n8");
    // Rust's own padding panics past 65,535 characters.
    let lists = Grid::from_cells(1, vec![vec![], vec![0; 30_000]]);
    assert!(format!("{lists:?}").lines().skip(1).map(str::len).eq([90_000; 2]));
}
