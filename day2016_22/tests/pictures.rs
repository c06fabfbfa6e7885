#[path = "support/generate.rs"]
mod generate;

use anyhow::Result;
use common::{Input, Part, Puzzle};
use day2016_22::GridComputing;

fn whole_solution(text: &str) -> Result<String> {
    let day = GridComputing::parse(&Input::new(text))?;
    let solution = day.show(Part::Two)?;
    let frames = (0..solution.frame_count()).map(|step| solution.frame(step).to_string());
    Ok(frames.collect::<Vec<_>>().join("\n\n"))
}

#[test]
fn the_example_is_drawn() -> Result<()> {
    let day = GridComputing::parse(&Input::new(GridComputing::EXAMPLE))?;
    insta::assert_snapshot!("example", day.picture());
    insta::assert_snapshot!("example_solution", whole_solution(GridComputing::EXAMPLE)?);
    Ok(())
}

#[test]
fn merging_data_is_drawn() -> Result<()> {
    insta::assert_snapshot!("merge_solution", whole_solution(include_str!("cases/merge.txt"))?);
    Ok(())
}

#[test]
fn the_trail_goes_round_a_wall() -> Result<()> {
    let day =
        GridComputing::parse(&Input::new(generate::listing(&generate::published(1, 16, 10))))?;
    assert_eq!(day.part2()?.detail(), Some("26 + 1 + 5 x 14 = 97"));
    let solution = day.show(Part::Two)?;
    let stages = [0, 26, 97].map(|step| solution.frame(step).to_string());
    insta::assert_snapshot!("wall_and_trail", stages.join("\n\n"));
    Ok(())
}
