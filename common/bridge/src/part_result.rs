//! The types that a part may return.

use anyhow::{Error, Result};

use crate::{Answer, Failure};

/// What a part may return.
///
/// | A part returns | Result |
/// |---|---|
/// | Any integer, `char`, `&str`, `String`, [`Answer`] | That answer |
/// | `Point`, `Point3` | As the site wants it: `3,4` |
/// | A `Grid` of `bool`, `char` or `u8`, or a reference to one | A picture, read as letters if it can be |
/// | `Option` of those | `None` is `no_solution` |
/// | `Result` of any of them | An error is reported |
#[diagnostic::on_unimplemented(
    message = "a part cannot return `{Self}`",
    note = "return an integer, text, a point or a grid of `bool`, `char` or `u8`, alone or in an `Option` or a `Result`",
    note = "round a float and cast it, as in `x.round() as i64`; return an error in `Err`, or with `bail!`; for anything else, use `.to_string()`"
)]
pub trait PartResult {
    /// The answer, or why there is none.
    fn into_answer(self) -> Result<Answer>;
}

impl<T: Into<Answer>> PartResult for T {
    fn into_answer(self) -> Result<Answer> {
        Ok(self.into())
    }
}

impl<T: Into<Answer>> PartResult for Option<T> {
    fn into_answer(self) -> Result<Answer> {
        Ok(self.ok_or_else(|| Failure::NoSolution("the part returned `None`".into()))?.into())
    }
}

impl<T: PartResult, E: Into<Error>> PartResult for Result<T, E> {
    fn into_answer(self) -> Result<Answer> {
        self.map_err(E::into)?.into_answer()
    }
}

/// [`Answer`] has this for each type that is an answer by itself. `common` adds points and grids.
///
/// As a trait of that type, its message would not be shown for `x.into()`.
#[diagnostic::on_unimplemented(
    message = "`{T}` is not an answer",
    note = "an answer is an integer, text, a point or a grid of `bool`, `char` or `u8`",
    note = "round a float and cast it, as in `x.round() as i64`; return an error in `Err`, or with `bail!`; for anything else, use `.to_string()`"
)]
pub trait TextOf<T: ?Sized> {
    fn text_of(value: &T) -> String;
}

impl<T: ?Sized> TextOf<&T> for Answer
where
    Self: TextOf<T>,
{
    fn text_of(value: &&T) -> String {
        <Self as TextOf<T>>::text_of(value)
    }
}

macro_rules! as_displayed {
    ($($value:ty)*) => {$(
        impl TextOf<$value> for Answer {
            #[inline]
            fn text_of(value: &$value) -> String {
                value.to_string()
            }
        }
    )*};
}

as_displayed!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize char str String);
