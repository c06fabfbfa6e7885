//! Processes that come back to a state and then repeat for ever.
//!
//! [`state_after`] and [`period`] keep only a few states, while [`total_after`] keeps every key.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// How many evenly spaced states [`state_after`] keeps. Each costs a comparison a step.
const CHECKPOINTS: usize = 8;

/// The state after `steps` steps, with whole cycles skipped. The next state has to depend on the
/// current one alone. It takes at most 11/7 (about 1.57) times the steps to the first repeat.
///
/// ```
/// let last_digits = common::cycle::state_after(1, 1_000_000_000, |&n| n * 2 % 1000);
/// assert_eq!(last_digits, 376);
/// ```
pub fn state_after<State: Clone + PartialEq>(
    start: State,
    steps: u64,
    mut step: impl FnMut(&State) -> State,
) -> State {
    // `kept[n]` is the state after `n * stride` steps.
    let mut kept = vec![start.clone()];
    let mut stride = 1;
    let mut state = start;
    for taken in 1..=steps {
        state = step(&state);
        if let Some(index) = kept.iter().position(|earlier| *earlier == state) {
            let first = index as u64 * stride;
            let same_as_last = first + (steps - first) % (taken - first);
            let nearest = kept.swap_remove((same_as_last / stride) as usize);
            return (0..same_as_last % stride).fold(nearest, |state, _| step(&state));
        }
        if taken == kept.len() as u64 * stride {
            if kept.len() == CHECKPOINTS {
                kept = kept.into_iter().step_by(2).collect();
                stride *= 2;
            }
            kept.push(state.clone());
        }
    }
    state
}

/// The total after `steps` steps, with whole cycles skipped, where only a key of the state repeats.
///
/// Each key has to decide the next key. From one visit of a key to the next, the total has to
/// change by the same amount every time. That amount may be negative, and may differ between keys.
///
/// ```
/// let step = |n: &mut i64| *n += 1;
/// let key = |n: &i64| n % 3;
/// let total = |n: &i64| -n / 3;
/// assert_eq!(common::cycle::total_after(0, 3_000_000_002, step, key, total), -1_000_000_000);
/// ```
///
/// # Panics
/// If the total overflows, or a key's first two cycles differ. Later cycles are taken on trust.
pub fn total_after<State, Key: Eq + Hash>(
    mut state: State,
    steps: u64,
    mut step: impl FnMut(&mut State),
    key: impl Fn(&State) -> Key,
    total: impl Fn(&State) -> i64,
) -> i64 {
    let mut visits_by_key: FxHashMap<Key, Vec<_>> = FxHashMap::default();
    for left in (1..=i128::from(steps)).rev() {
        let visits = visits_by_key.entry(key(&state)).or_default();
        visits.push((left, i128::from(total(&state))));
        if let [.., (first_left, first), (second_left, second), (_, now)] = visits[..] {
            let period = second_left - left;
            let gain = now - second;
            let earlier = (first_left - second_left, second - first);
            assert_eq!(earlier, (period, gain), "a key's cycles differ in (steps, gain)");
            // Gains differ between keys, so skip only from the key that the last step ends on.
            if left % period == 0 {
                return i64::try_from(now + left / period * gain).expect("the total overflows");
            }
        }
        step(&mut state);
    }
    total(&state)
}

/// The length of the cycle that the states fall into, or `None` if `step` ends them first.
///
/// This is Brent's method, which suits quick steps: it keeps one state, and replaces it after 1, 2,
/// 4, ... steps. That takes up to three times the steps to the first repeat.
///
/// ```
/// use common::cycle::period;
///
/// assert_eq!(period(1, |&n| Some(n * 2 % 1000)), Some(100));
/// assert_eq!(period(1, |&n: &u8| n.checked_mul(2)), None);
/// ```
pub fn period<State: Clone + PartialEq>(
    start: State,
    mut step: impl FnMut(&State) -> Option<State>,
) -> Option<u64> {
    let mut kept = start.clone();
    let mut state = start;
    let mut lifetime = 1;
    loop {
        for age in 0..lifetime {
            state = step(&state)?;
            if state == kept {
                return Some(age + 1);
            }
        }
        kept = state.clone();
        lifetime *= 2;
    }
}
