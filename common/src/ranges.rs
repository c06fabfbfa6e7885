use std::fmt::{self, Debug};
use std::ops::{Bound, RangeBounds, RangeInclusive};

use num_traits::PrimInt;

/// A set of integers, kept as ranges. Collecting ranges into it merges those that overlap or touch.
///
/// It takes every kind of range: `3..8`, `3..=7`, `..8`, `3..` and `..`. An open end is the end of
/// the integer type, and nothing overflows there. A range that runs backwards is empty.
///
/// ```
/// use common::Ranges;
///
/// let taken: Ranges<u8> = [5..=9, 250..=255, 0..=2, 3..=6].into_iter().collect();
/// assert!(taken.iter().eq([0..=9, 250..=255]));
/// assert_eq!((taken.len(), taken.first(), taken.contains(10)), (16, Some(0), false));
/// assert!(taken.overlap(8..252).iter().eq([8..=9, 250..=251]));
/// assert!(taken.without(4..).iter().eq([0..=3]));
/// assert_eq!(taken.gaps(..), Ranges::of(10..250));
/// ```
///
/// The compiler cannot work out a range's type from the set's, so name it when you read one:
///
/// ```
/// let input = common::Input::new("3-5\n4-9");
/// let shifts = input.parse_lines(&input, |line| {
///     let (first, last): (u32, u32) = input.scan(line, "{}-{}")?;
///     Ok(first..=last)
/// })?;
/// assert_eq!(common::Ranges::<u32>::from_iter(shifts).len(), 7);
/// # anyhow::Ok(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Ranges<T> {
    /// The first and last number of each range, in order, with a gap between any two ranges.
    ends: Vec<(T, T)>,
}

/// One line, such as `Ranges[1..=4, 8..=9]`, even under the `{:#?}` of `dbg!`.
impl<T: Debug> Debug for Ranges<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranges: Vec<_> = self.ends.iter().map(|(first, last)| first..=last).collect();
        write!(f, "Ranges{ranges:?}")
    }
}

impl<T: PrimInt> Ranges<T> {
    /// The numbers in one range.
    pub fn of(range: impl RangeBounds<T>) -> Self {
        Self { ends: Vec::from_iter(ends(&range)) }
    }

    /// The fewest ranges that make up the set, in order.
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = RangeInclusive<T>> + ExactSizeIterator + Clone {
        self.ends.iter().map(|&(first, last)| first..=last)
    }

    /// How many numbers the set holds. All of a type can be more than that type can count.
    ///
    /// # Panics
    /// If it holds all 2^128 numbers of a 128-bit type.
    pub fn len(&self) -> u128 {
        let distance = |first: T, last: T| match (first.to_i128(), last.to_i128()) {
            (Some(first), Some(last)) => Some(last.abs_diff(first)),
            _ => (last - first).to_u128(),
        };
        let add = |total: u128, &(first, last): &(T, T)| {
            total.checked_add(distance(first, last)?)?.checked_add(1)
        };
        self.ends.iter().try_fold(0, add).expect("2^128 numbers are too many to count")
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The least number, if there is one.
    pub fn first(&self) -> Option<T> {
        self.ends.first().map(|&(first, _)| first)
    }

    /// Whether the set holds `number`, by binary search.
    pub fn contains(&self, number: T) -> bool {
        let below = self.ends.partition_point(|&(_, last)| last < number);
        self.ends.get(below).is_some_and(|&(first, _)| first <= number)
    }

    /// The numbers of the set that are in `range`.
    #[must_use]
    pub fn overlap(&self, range: impl RangeBounds<T>) -> Self {
        let Some((low, high)) = ends(&range) else { return Self::default() };
        let clipped = self.ends.iter().map(|&(first, last)| (first.max(low), last.min(high)));
        Self { ends: clipped.filter(|(first, last)| first <= last).collect() }
    }

    /// The numbers of the set that are not in `range`.
    #[must_use]
    pub fn without(&self, range: impl RangeBounds<T>) -> Self {
        let Some((low, high)) = ends(&range) else { return self.clone() };
        let mut kept = Vec::new();
        for &(first, last) in &self.ends {
            if first < low {
                kept.push((first, last.min(low - T::one())));
            }
            if last > high {
                kept.push((first.max(high + T::one()), last));
            }
        }
        Self { ends: kept }
    }

    /// The numbers in `range` that are not in the set.
    #[must_use]
    pub fn gaps(&self, range: impl RangeBounds<T>) -> Self {
        let Some((mut low, high)) = ends(&range) else { return Self::default() };
        let mut gaps = Vec::new();
        for &(first, last) in self.ends.iter().take_while(|&&(first, _)| first <= high) {
            if first > low {
                gaps.push((low, first - T::one()));
            }
            if last >= high {
                return Self { ends: gaps };
            }
            low = low.max(last + T::one());
        }
        gaps.push((low, high));
        Self { ends: gaps }
    }
}

/// The first and last number of `range`, unless it is empty.
#[inline]
fn ends<T: PrimInt>(range: &impl RangeBounds<T>) -> Option<(T, T)> {
    let first = match range.start_bound() {
        Bound::Included(&first) => first,
        Bound::Excluded(before) => before.checked_add(&T::one())?,
        Bound::Unbounded => T::min_value(),
    };
    let last = match range.end_bound() {
        Bound::Included(&last) => last,
        Bound::Excluded(after) => after.checked_sub(&T::one())?,
        Bound::Unbounded => T::max_value(),
    };
    (first <= last).then_some((first, last))
}

/// The empty set.
impl<T> Default for Ranges<T> {
    fn default() -> Self {
        Self { ends: Vec::new() }
    }
}

/// Adds ranges to the set. Each call sorts it again, so add many at once.
impl<T: PrimInt, R: RangeBounds<T>> Extend<R> for Ranges<T> {
    fn extend<I: IntoIterator<Item = R>>(&mut self, ranges: I) {
        let ranges = ranges.into_iter();
        self.ends.reserve(ranges.size_hint().0);
        self.ends.extend(ranges.filter_map(|range| ends(&range)));
        self.ends.sort_unstable_by_key(|&(first, _)| first);
        self.ends.dedup_by(|&mut (first, last), (_, kept_last)| {
            let touches = first <= kept_last.saturating_add(T::one());
            if touches {
                *kept_last = last.max(*kept_last);
            }
            touches
        });
    }
}

impl<T: PrimInt, R: RangeBounds<T>> FromIterator<R> for Ranges<T> {
    fn from_iter<I: IntoIterator<Item = R>>(ranges: I) -> Self {
        let mut set = Self::default();
        set.extend(ranges);
        set
    }
}
