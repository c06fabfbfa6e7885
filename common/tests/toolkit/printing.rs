//! What `println!` and `dbg!` show of the toolkit's types.

use common::bits::BitGrid;
use common::picture::Cell;
use common::{Graph, Grid, Point, Point3, Ranges};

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

#[test]
fn a_width_applies_to_points_and_cells() {
    assert_eq!(format!("{:5}", Grid::from_cells(2, vec![Point::ZERO, Point::UP])), "0,0  0,-1 ");
    assert_eq!(format!("{:>6}", Grid::filled(2, 1, Point3::ZERO)), " 0,0,0 0,0,0");
    assert_eq!(format!("{:3}", Grid::filled(2, 1, Cell::from('#'))), "#  #  ");
    // Text that is padded is also cut to a precision, which would leave another point.
    assert_eq!(format!("{:.3}", Point::new(1, 234)), "1,234");
    assert_eq!(format!("{:.5}", Point3::new(1, 2, 34)), "1,2,34");
}

#[test]
fn a_point_or_a_set_of_ranges_takes_one_line() {
    let ranges: Ranges<u8> = [1..5, 8..10].into_iter().collect();
    let values: [(&dyn std::fmt::Debug, &str); 3] = [
        (&Point::UP, "Point { x: 0, y: -1 }"),
        (&Point3::new(1, 2, 3), "Point3 { x: 1, y: 2, z: 3 }"),
        (&ranges, "Ranges[1..=4, 8..=9]"),
    ];
    for (value, expected) in values {
        assert_eq!([format!("{value:?}"), format!("{value:#?}")], [expected; 2]);
    }
    assert_eq!(format!("{:2?}", Point::UP), "Point { x:  0, y: -1 }");
}

#[test]
fn a_bit_grid_shows_its_rows() {
    let grid = Grid::from_fn(3, 2, |at| at.x == at.y);
    assert_eq!(
        format!("{:#?}", BitGrid::from_grid(&grid, |&is_set| is_set)),
        "3x2 bit grid\n#..\n.#."
    );
}

#[test]
fn a_graph_shows_each_node_with_its_edges() {
    let house: Graph = Graph::undirected().with_pairs([("hall", "attic"), ("hall", "a\x1b")]);
    let expected = "undirected graph\nhall -> attic, a\\u{1b}\nattic -> hall\na\\u{1b} -> hall";
    assert_eq!(format!("{house:#?}"), expected);

    let mut tanks: Graph<u8, char> = Graph::directed();
    tanks.add_node("roof", 70);
    tanks.add_edge("roof", "yard", 'p');
    assert_eq!(format!("{tanks:#?}"), "directed graph\nroof (70) -> yard ('p')\nyard");
}
