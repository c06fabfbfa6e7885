//! Processes that come back to a state and then repeat for ever.
//!
//! Both functions use Brent's method: they keep one earlier state, and replace it after 1, 2, 4,
//! ... steps, until it comes round again. So they hash nothing and need no memory for the past,
//! and take at most about three times the steps to the first repeat.

/// The state after `steps` steps, with whole cycles skipped. The next state has to depend on the
/// current one alone.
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
    let mut watch = Watch::new(start.clone());
    let (mut state, mut left) = (start, steps);
    while left > 0 {
        state = step(&state);
        left -= 1;
        if let Some(period) = watch.period(&state) {
            return (0..left % period).fold(state, |state, _| step(&state));
        }
    }
    state
}

/// The length of the cycle that the states fall into, or `None` if `step` ends them first.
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
    let mut watch = Watch::new(start.clone());
    let mut state = start;
    loop {
        state = step(&state)?;
        if let Some(period) = watch.period(&state) {
            return Some(period);
        }
    }
}

/// Waits for an earlier state to come round again.
struct Watch<State> {
    kept: State,
    age: u64,
    lifetime: u64,
}

impl<State: Clone + PartialEq> Watch<State> {
    fn new(start: State) -> Self {
        Self { kept: start, age: 0, lifetime: 1 }
    }

    /// Takes the next state, and gives the period if that closes a cycle.
    #[inline]
    fn period(&mut self, state: &State) -> Option<u64> {
        self.age += 1;
        if *state == self.kept {
            return Some(self.age);
        }
        if self.age == self.lifetime {
            *self = Self { kept: state.clone(), age: 0, lifetime: 2 * self.lifetime };
        }
        None
    }
}
