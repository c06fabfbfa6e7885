//! The ways to skip work.

use std::cell::RefCell;

use common::{bisect, chinese_remainder, cycle, memoise};
use proptest::collection::vec;
use proptest::prelude::*;

/// How many steps `state_after` takes where `lead` states come before a cycle of `period`.
fn steps_taken(lead: u64, period: u64, steps: u64) -> u64 {
    let mut taken = 0;
    let state = cycle::state_after(0, steps, |&state| {
        taken += 1;
        if state + 1 == lead + period { lead } else { state + 1 }
    });
    assert_eq!(state, if steps < lead { steps } else { lead + (steps - lead) % period });
    taken
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn skipping_cycles_matches_taking_every_step(next in vec(0..30usize, 30), steps in 0..200u64) {
        let walk = |from, steps| (0..steps).fold(from, |state: usize, _| next[state]);
        prop_assert_eq!(cycle::state_after(0, steps, |&state| next[state]), walk(0, steps));
        let on_cycle = walk(0, 30);
        let period = (1..=30).find(|&steps| walk(on_cycle, steps) == on_cycle);
        prop_assert_eq!(cycle::period(0, |&state| Some(next[state])), period);
    }

    #[test]
    fn skipping_takes_few_steps_beyond_the_first_repeat(lead in 0..300u64, period in 1..300u64, steps: u64) {
        let taken = steps_taken(lead, period, steps);
        prop_assert!(7 * taken <= 11 * (lead + period), "{taken}");
    }

    /// The total is like the sum of a drifting pattern's positions, so its gain differs between keys.
    #[test]
    fn a_skipped_total_matches_taking_every_step(
        next in vec(0..12usize, 12),
        drifts in vec(-9..9i64, 12),
        weights in vec(-9..9i64, 12),
    ) {
        let step = |(key, offset): &mut (usize, i64)| (*key, *offset) = (next[*key], *offset + drifts[*key]);
        let total = |&(key, offset): &(usize, i64)| weights[key] * offset + key as i64;
        let mut state = (0, 5);
        for steps in 0..100 {
            prop_assert_eq!(cycle::total_after((0, 5), steps, step, |state| state.0, total), total(&state));
            step(&mut state);
        }
    }

    #[test]
    fn bisecting_matches_trying_each(start: i8, end: i8, least: i8) {
        prop_assert_eq!(bisect(start..end, |n| n >= least), (start..end).find(|&n| n >= least));
    }

    #[test]
    fn memoising_matches_plain_recursion(steps in vec(1..6usize, 0..4), heights in vec(0..10usize, 3)) {
        fn climbs(steps: &[usize], height: usize) -> u64 {
            let lower = steps.iter().filter_map(|&step| height.checked_sub(step));
            if height == 0 { 1 } else { lower.map(|height| climbs(steps, height)).sum() }
        }
        let calls = RefCell::new([0; 10]);
        let mut memoised = memoise(|climbs, height: usize| {
            calls.borrow_mut()[height] += 1;
            let lower = steps.iter().filter_map(|&step| height.checked_sub(step));
            if height == 0 { 1 } else { lower.map(climbs).sum::<u64>() }
        });
        for height in heights {
            prop_assert_eq!(memoised(height), climbs(&steps, height));
        }
        prop_assert!(calls.borrow().iter().all(|&calls| calls <= 1));
    }

    #[test]
    fn remainders_match_trying_each(remainders in vec((-30..30i64, 1..13i64), 0..4)) {
        let fits = |n: &i64| remainders.iter().all(|(left, modulus)| (n - left) % modulus == 0);
        prop_assert_eq!(chinese_remainder(remainders.clone()), (0..12 * 12 * 12).find(fits));
    }

    #[test]
    fn a_large_number_is_found_from_its_remainders(number in 0..i64::MAX, low: bool) {
        // Their product is `i64::MAX`.
        let moduli = [7 * 7 * 73 * 127 * 337, 92_737 * 649_657, i64::MAX];
        let remainder = |modulus| number % modulus - if low { i64::MAX } else { 0 };
        let remainders = moduli.map(|modulus| (remainder(modulus), modulus));
        prop_assert_eq!(chinese_remainder(remainders), Some(number));
    }
}

/// With checkpoints `s` apart, a repeat is seen less than `s` steps late, and less than `s` more
/// are replayed. They are `s` apart only if step `4s` passed with no repeat seen, when they were
/// `s/2` apart. So the first repeat is after step `3.5s`, and the ratio is below 1 + 2/3.5 = 11/7.
#[test]
fn skipping_takes_at_most_eleven_sevenths_of_the_steps_to_the_first_repeat() {
    let most_taken = |lead, period| {
        let endings = (0..period).map(|extra| 1_000_000_000 + extra);
        endings.map(|steps| steps_taken(lead, period, steps)).max().unwrap()
    };
    for lead in 0..=65 {
        for period in 1..=163 {
            assert!(7 * most_taken(lead, period) <= 11 * (lead + period), "{lead}, {period}");
        }
    }
    // The ratios are 1.553 and 1.570. The second is the worst case for checkpoints 512 apart.
    assert_eq!(most_taken(65, 163), 354);
    assert_eq!(most_taken(1, 1793), 2816);
}

#[test]
#[should_panic(expected = "does not fit in an i64")]
fn a_period_that_is_too_long_is_refused() {
    chinese_remainder([(1, i64::MAX), (0, 2)]);
}

#[test]
#[should_panic(expected = "a modulus has to be positive, and 0 is not")]
fn a_modulus_of_zero_is_refused() {
    chinese_remainder([(1, 0)]);
}

/// The total after counting from 0 to `steps`.
fn counted(steps: u64, key: fn(&i64) -> i64, total: fn(&i64) -> i64) -> i64 {
    cycle::total_after(0, steps, |n| *n += 1, key, total)
}

#[test]
fn a_total_can_cross_the_whole_range() {
    assert_eq!(counted(u64::MAX, |n| n % 7, |n| i64::MAX - n), i64::MIN);
}

#[test]
#[should_panic(expected = "the total overflows")]
fn a_total_that_is_too_large_is_refused() {
    counted(1 << 63, |n| n % 7, |&n| n);
}

#[test]
#[should_panic(expected = "a key's cycles differ")]
fn a_total_that_speeds_up_is_refused() {
    counted(1000, |n| n % 7, |n| n * n);
}

#[test]
#[should_panic(expected = "a key's cycles differ")]
fn a_key_that_does_not_decide_the_next_is_refused() {
    counted(1000, |n| n % 3 / 2, |_| 0);
}
