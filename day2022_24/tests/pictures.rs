use anyhow::Result;
use common::picture::Role;
use common::{Input, Part, Puzzle};
use day2022_24::BlizzardBasin;

fn example() -> Result<BlizzardBasin> {
    BlizzardBasin::parse(&Input::new(BlizzardBasin::EXAMPLE))
}

#[test]
fn the_first_ten_minutes_are_the_known_ones() -> Result<()> {
    let basin = example()?;
    let inside_the_walls = |minute| {
        let picture = basin.picture(minute).to_string();
        let rows: Vec<_> = picture.lines().map(|row| &row[1..7]).collect();
        format!("minute {minute}\n{}\n", rows[1..5].join("\n"))
    };
    let minutes: Vec<_> = (0..10).map(inside_the_walls).collect();
    assert_eq!(minutes.join("\n"), include_str!("example-minutes.txt"));
    Ok(())
}

#[test]
fn the_example_is_drawn() -> Result<()> {
    let basin = example()?;
    insta::assert_snapshot!("example_at_minute_1", basin.picture(1));

    let solution = basin.show(Part::Two)?;
    let frames = (0..solution.frame_count()).map(|step| solution.frame(step).to_string());
    insta::assert_snapshot!("example_solution", frames.collect::<Vec<_>>().join("\n\n"));

    let tinted = |step| {
        let cells = solution.frame(step).cells;
        cells.map(|cell| if cell.role == Role::Reached { 'o' } else { cell.glyph }).to_string()
    };
    insta::assert_snapshot!("example_frontier", [2, 12, 24].map(tinted).join("\n\n"));
    Ok(())
}
