fn main() {
    common::serve::<day2016_22::GridComputing>();
}
