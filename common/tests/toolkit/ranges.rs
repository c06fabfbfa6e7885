//! `Ranges` against a list of every number, in types small enough for that.

use std::fmt::Debug;
use std::ops::{Bound, RangeBounds};

use common::Ranges;
use num_traits::PrimInt;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// The ends of a range, as indices into a type's 256 numbers.
type Span = (Bound<usize>, Bound<usize>);

/// Spans that often touch each other and the ends of the type.
fn spans() -> impl Strategy<Value = Span> {
    let index = || prop_oneof![0..256usize, select(&[0, 1, 2, 127, 128, 129, 253, 254, 255])];
    let end = || {
        let included = index().prop_map(Bound::Included);
        let excluded = index().prop_map(Bound::Excluded);
        prop_oneof![5 => included, 5 => excluded, 1 => Just(Bound::Unbounded)]
    };
    (end(), end())
}

fn check<T: PrimInt + Debug>(all: &[T], spans: &[Span], other: Span) {
    let range = |(start, end): Span| (start.map(|at| all[at]), end.map(|at| all[at]));
    let holds = |set: &Ranges<T>, wanted: &dyn Fn(usize) -> bool| {
        let indices = Vec::from_iter((0..256).filter(|&at| wanted(at)));
        let runs = indices.chunk_by(|a, b| a + 1 == *b);
        assert!(set.iter().eq(runs.map(|run| all[run[0]]..=all[run[run.len() - 1]])), "{set:?}");
        assert_eq!((set.len(), set.is_empty()), (indices.len() as u128, indices.is_empty()));
        assert_eq!(set.first(), indices.first().map(|&at| all[at]));
        assert!((0..256).all(|at| set.contains(all[at]) == wanted(at)));
    };
    let mut set = Ranges::from_iter(spans.iter().copied().map(range));
    let in_set = |at| spans.iter().any(|span| span.contains(&at));
    holds(&set, &in_set);
    holds(&Ranges::of(range(other)), &|at| other.contains(&at));
    holds(&set.overlap(range(other)), &|at| in_set(at) && other.contains(&at));
    holds(&set.without(range(other)), &|at| in_set(at) && !other.contains(&at));
    holds(&set.gaps(range(other)), &|at| !in_set(at) && other.contains(&at));
    set.extend([range(other)]);
    holds(&set, &|at| in_set(at) || other.contains(&at));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn ranges_match_listing_every_number(spans in vec(spans(), 0..6), other in spans()) {
        check(&Vec::from_iter(u8::MIN..=u8::MAX), &spans, other);
        check(&Vec::from_iter(i8::MIN..=i8::MAX), &spans, other);
    }
}

#[test]
fn the_widest_types_are_counted() {
    assert_eq!(Ranges::<i64>::of(..).len(), 1 << 64);
    assert_eq!(Ranges::<u64>::of(..).len(), 1 << 64);
    assert_eq!(Ranges::of(..i128::MAX).len(), u128::MAX);
    assert_eq!(Ranges::of(1u128..).len(), u128::MAX);
}

#[test]
#[should_panic(expected = "too many to count")]
fn a_count_that_does_not_fit_is_refused() {
    Ranges::<i128>::of(..).len();
}
