//! The toolkit's types that a part may return.

use bridge::{Answer, Cell, TextOf};

use crate::{Grid, Point, Point3};

impl TextOf<Point> for Answer {
    fn text_of(value: &Point) -> String {
        value.to_string()
    }
}

impl TextOf<Point3> for Answer {
    fn text_of(value: &Point3) -> String {
        value.to_string()
    }
}

/// Drawn as in a picture: a `bool` as `#` or `.`, and a `u8` as a digit or else as a byte of text.
#[diagnostic::do_not_recommend]
impl<T: Copy + Into<Cell>> TextOf<Grid<T>> for Answer {
    fn text_of(value: &Grid<T>) -> String {
        value.map(|&cell| Into::<Cell>::into(cell)).to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Failure, PartResult, Result};

    fn text(result: impl PartResult) -> String {
        result.into_answer().map_or_else(|error| error.to_string(), |answer| answer.text().into())
    }

    #[test]
    fn each_kind_of_result_has_its_text() {
        assert_eq!(
            [text(-7_i8), text('x'), text("ab"), text(Some(&9_u128))],
            ["-7", "x", "ab", "9"]
        );
        assert_eq!([text(Point::new(3, 4)), text(Point3::new(1, -2, 3))], ["3,4", "1,-2,3"]);
        let truths = Grid::from_cells(2, vec![true, false, false, true]);
        assert_eq!([text(&truths), text(Grid::from_cells(2, vec![7, b'#']))], ["#.\n.#", "7#"]);
        assert_eq!(text(None::<u8>), "no solution: the part returned `None`");
        assert_eq!(text(Result::<_>::Ok(Some(5))), "5");
        assert_eq!(text(Err::<u8, _>(Failure::Unsolved)), "not solved yet");
    }
}
