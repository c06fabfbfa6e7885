//! The types that a pattern can give. The traits are not exported, so that they can change.

use anyhow::Result;

use super::Input;
use super::integers::Integer;
use super::pattern::{Shape, Word};
use crate::{Point, Point3};

/// What one hole can give.
#[diagnostic::on_unimplemented(
    message = "a hole gives a number, a `char`, text, a point or a `Vec`, not `{Self}`"
)]
pub trait Value<'a>: Sized {
    const SHAPE: Shape;

    /// `word` has that shape.
    fn read(input: &Input, word: Word<'a>) -> Result<Self>;
}

impl<'a: 'b, 'b> Value<'a> for &'b str {
    const SHAPE: Shape = Shape::Text;

    #[inline]
    fn read(_: &Input, word: Word<'a>) -> Result<Self> {
        Ok(word.text)
    }
}

impl Value<'_> for String {
    const SHAPE: Shape = Shape::Text;

    #[inline]
    fn read(_: &Input, word: Word) -> Result<Self> {
        Ok(word.text.to_owned())
    }
}

impl Value<'_> for char {
    const SHAPE: Shape = Shape::Character;

    #[inline]
    fn read(_: &Input, word: Word) -> Result<Self> {
        Ok(word.text.chars().next().expect("the hole took one character"))
    }
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Value<'_> for $integer {
            const SHAPE: Shape = Shape::Integer;

            #[inline]
            fn read(input: &Input, word: Word) -> Result<Self> {
                input.convert(word.text, Integer { span: 0..word.text.len(), value: word.integer })
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! floats {
    ($($float:ty)*) => {$(
        impl Value<'_> for $float {
            const SHAPE: Shape = Shape::Decimal;

            #[inline]
            fn read(input: &Input, word: Word) -> Result<Self> {
                input.number(word.text)
            }
        }
    )*};
}

floats!(f32 f64);

impl Value<'_> for Point {
    const SHAPE: Shape = Shape::Text;

    #[inline]
    fn read(input: &Input, word: Word) -> Result<Self> {
        ensure_no_word(input, word.text)?;
        input.point(word.text)
    }
}

impl Value<'_> for Point3 {
    const SHAPE: Shape = Shape::Text;

    #[inline]
    fn read(input: &Input, word: Word) -> Result<Self> {
        ensure_no_word(input, word.text)?;
        input.point3(word.text)
    }
}

/// A point is read from its integers alone, so a word among them would be lost. A label, as in
/// `pos = 3,4`, or a single letter, as in `3 x 2`, is part of how the point is written.
fn ensure_no_word(input: &Input, hole: &str) -> Result<()> {
    let mut pieces = hole.split_whitespace().peekable();
    while let Some(piece) = pieces.next() {
        let is_word = piece.chars().all(char::is_alphabetic) && piece.chars().count() >= 2;
        let is_label = pieces.peek().is_some_and(|next| next.starts_with(['=', ':']));
        if is_word && !is_label {
            return Err(
                input.error(piece, format_args!("expected a point, found the word {piece:?}"))
            );
        }
    }
    Ok(())
}

impl<'a, T: Value<'a>> Value<'a> for Vec<T> {
    const SHAPE: Shape = Shape::Text;

    fn read(input: &Input, word: Word<'a>) -> Result<Self> {
        let items = word.text.split([',', ' ', '\t', '\n']).filter(|item| !item.is_empty());
        items.map(|item| input.scan(item, "{}")).collect()
    }
}

/// What a whole pattern can give. The text is cut before any word is read, so that a number that
/// does not fit is an error only in a line of the right form.
#[diagnostic::on_unimplemented(
    message = "a pattern gives a number, a `char`, text, a point, a `Vec` or a tuple of up to 12 \
               of them, not `{Self}`"
)]
pub trait Values<'a>: Sized {
    const SHAPES: &'static [Shape];
    /// An array with a word for each shape.
    type Words: Default + AsMut<[Word<'a>]>;

    fn read(input: &Input, words: Self::Words) -> Result<Self>;
}

impl<'a, T: Value<'a>> Values<'a> for T {
    const SHAPES: &'static [Shape] = &[T::SHAPE];
    type Words = [Word<'a>; 1];

    #[inline]
    fn read(input: &Input, words: Self::Words) -> Result<Self> {
        T::read(input, words[0])
    }
}

/// For a pattern with no hole.
impl<'a> Values<'a> for () {
    const SHAPES: &'static [Shape] = &[];
    type Words = [Word<'a>; 0];

    #[inline]
    fn read(_: &Input, _: Self::Words) -> Result<Self> {
        Ok(())
    }
}

macro_rules! tuple {
    ($holes:literal: $($value:ident $hole:literal)*) => {
        impl<'a, $($value: Value<'a>),*> Values<'a> for ($($value,)*) {
            const SHAPES: &'static [Shape] = &[$($value::SHAPE),*];
            type Words = [Word<'a>; $holes];

            #[inline]
            fn read(input: &Input, words: Self::Words) -> Result<Self> {
                Ok(($($value::read(input, words[$hole])?,)*))
            }
        }
    };
}

tuple!(1: A 0);
tuple!(2: A 0 B 1);
tuple!(3: A 0 B 1 C 2);
tuple!(4: A 0 B 1 C 2 D 3);
tuple!(5: A 0 B 1 C 2 D 3 E 4);
tuple!(6: A 0 B 1 C 2 D 3 E 4 F 5);
tuple!(7: A 0 B 1 C 2 D 3 E 4 F 5 G 6);
tuple!(8: A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7);
tuple!(9: A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8);
tuple!(10: A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9);
tuple!(11: A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10);
tuple!(12: A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11);
