use std::ops::Range;

use num_integer::Integer;

/// The first number in `range` for which `holds` is true, by binary search. Once it is true, it
/// has to stay true for the rest of the range.
///
/// ```
/// assert_eq!(common::bisect(0..1_000_000, |n: u64| n * n > 2000), Some(45));
/// assert_eq!(common::bisect(0..10, |n| n > 20), None);
/// ```
pub fn bisect<N: Integer + Copy>(range: Range<N>, mut holds: impl FnMut(N) -> bool) -> Option<N> {
    let Range { start: mut low, end: mut high } = range;
    let two = N::one() + N::one();
    while low < high {
        // Halving each end first cannot overflow, however wide the range.
        let middle = low.div_floor(&two) + high.div_floor(&two);
        let middle = middle.max(low);
        if holds(middle) {
            high = middle;
        } else {
            low = middle + N::one();
        }
    }
    (low < range.end).then_some(low)
}
