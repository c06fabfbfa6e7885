//! Processes that come back to a state and then repeat for ever.
//!
//! Both functions keep a few earlier states and wait for one to come round again. So they hash
//! nothing, and need little memory.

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
    let (mut kept, mut stride) = (vec![start.clone()], 1);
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
                (kept, stride) = (kept.into_iter().step_by(2).collect(), 2 * stride);
            }
            kept.push(state.clone());
        }
    }
    state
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
    let (mut kept, mut state) = (start.clone(), start);
    let mut lifetime = 1;
    loop {
        for age in 0..lifetime {
            state = step(&state)?;
            if state == kept {
                return Some(age + 1);
            }
        }
        (kept, lifetime) = (state.clone(), 2 * lifetime);
    }
}
