fn main() {
    common::serve::<day2022_24::BlizzardBasin>();
}
