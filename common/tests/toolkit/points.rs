//! Points in a sum, and as text, which is how a setting gives them.

use common::{Point, Point3};
use proptest::prelude::*;

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_point_is_read_back_from_its_text(x: i64, y: i64, z: i64, gap in " {0,2}") {
        let spaced = |text: String| format!("{gap}{}{gap}", text.replace(',', &format!("{gap},{gap}")));
        let flat = Point::new(x, y);
        let solid = Point3::new(x, y, z);
        prop_assert_eq!(spaced(flat.to_string()).parse().ok(), Some(flat));
        prop_assert_eq!(spaced(solid.to_string()).parse().ok(), Some(solid));
    }
}

#[test]
fn anything_else_is_refused_with_the_form_to_use() {
    let miscounted = ["", "7", "7,", ",4", "7,4,", "7,4,1", "7,,4", "7 4"];
    let junk = ["7,4x", "x=7,y=4", "(7,4)", "7.0,4", "7,4 1", "7,9223372036854775808"];
    for text in miscounted.into_iter().chain(junk) {
        let error = text.parse::<Point>().unwrap_err();
        assert_eq!(error.to_string(), "expected two integers (i64) as x,y, such as 7,4");
        let error = format!("0,{text}").parse::<Point3>().unwrap_err();
        assert_eq!(error.to_string(), "expected three integers (i64) as x,y,z, such as 7,4,1");
    }
}

#[test]
fn points_add_up_whether_they_are_owned_or_borrowed() {
    let steps = [Point::new(1, 2), Point::new(30, -40)];
    assert_eq!([steps.iter().sum::<Point>(), steps.into_iter().sum()], [Point::new(31, -38); 2]);
    let pulls = [Point3::new(1, 2, 3), Point3::new(10, 20, -30)];
    assert_eq!(
        [pulls.iter().sum::<Point3>(), pulls.into_iter().sum()],
        [Point3::new(11, 22, -27); 2]
    );
    assert_eq!(steps[..0].iter().sum::<Point>(), Point::ZERO);
}
