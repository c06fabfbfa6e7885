#[test]
fn the_examples_and_cases_give_their_answers() {
    common::examples::check::<day2022_24::BlizzardBasin>();
}
