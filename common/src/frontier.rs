use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Breadth-first search over any states, a whole layer at a time.
///
/// The closure that lists a state's successors also gets the number of the step being taken,
/// from 1, so the world can change with time.
///
/// ```
/// use common::Frontier;
///
/// let mut search = Frontier::new([1]).keeping_paths();
/// assert_eq!(search.find(|&n, _step| [n + 1, n * 2], |&n| n == 10), Some(10));
/// assert_eq!(search.steps(), 4);
/// assert_eq!(search.path_to(&10), Some(vec![1, 2, 4, 5, 10]));
/// ```
#[derive(Clone, Debug)]
pub struct Frontier<State> {
    layer: Layer<State>,
    /// The layers before it, if paths are kept.
    earlier: Option<Vec<Layer<State>>>,
    /// Each with the step that found it.
    visited: FxHashMap<State, usize>,
    revisits: bool,
    steps: usize,
}

/// States, each with the index of its predecessor in the layer before.
type Layer<State> = Vec<(State, usize)>;

impl<State: Clone + Eq + Hash> Frontier<State> {
    /// A search that visits each state once: layer `n` is what is exactly `n` steps from the
    /// nearest start.
    pub fn new(starts: impl IntoIterator<Item = State>) -> Self {
        let mut visited = FxHashMap::default();
        let mut layer = Vec::new();
        for start in starts {
            let is_new = visited.insert(start.clone(), 0).is_none();
            if is_new {
                layer.push((start, 0));
            }
        }
        Self { layer, earlier: None, visited, revisits: false, steps: 0 }
    }

    /// A search with no visited set: layer `n` is everywhere one can be after `n` steps. Use it
    /// when going back can help, as it can when the world changes with time.
    ///
    /// ```
    /// # use common::Frontier;
    /// // A gate at 1 opens on every fifth step.
    /// let is_open = |x: i32, step: usize| x != 1 || step % 5 == 0;
    /// let walk = |&x: &i32, step| (x..=x + 1).filter(move |&x| is_open(x, step));
    /// let mut search = Frontier::revisiting([0]);
    /// search.find(walk, |&x| x == 2);
    /// assert_eq!(search.steps(), 6);
    /// ```
    pub fn revisiting(starts: impl IntoIterator<Item = State>) -> Self {
        Self { revisits: true, ..Self::new(starts) }
    }

    /// Keeps every layer, for [`Frontier::path_to`].
    ///
    /// # Panics
    /// After the first step, since paths would be cut short.
    #[track_caller]
    pub fn keeping_paths(mut self) -> Self {
        if self.earlier.is_none() {
            assert!(self.steps == 0, "paths have to be kept from before the first step");
            self.earlier = Some(Vec::new());
        }
        self
    }

    /// Takes one step from every state of the current layer.
    pub fn advance<Next>(&mut self, mut successors: impl FnMut(&State, usize) -> Next)
    where
        Next: IntoIterator<Item = State>,
    {
        if self.revisits {
            self.visited.clear();
        }
        let step = self.steps + 1;
        let mut next = Vec::with_capacity(self.layer.len());
        for (index, (state, _)) in self.layer.iter().enumerate() {
            for successor in successors(state, step) {
                if let Entry::Vacant(entry) = self.visited.entry(successor) {
                    next.push((entry.key().clone(), index));
                    entry.insert(step);
                }
            }
        }
        if !next.is_empty() {
            self.steps = step;
        }
        let previous = std::mem::replace(&mut self.layer, next);
        if let Some(earlier) = &mut self.earlier {
            earlier.push(previous);
        }
    }

    /// Advances until the layer holds a goal, which it returns, or is empty. Where the states
    /// never run out, `successors` has to bound the search, for instance by the step.
    pub fn find<Next>(
        &mut self,
        mut successors: impl FnMut(&State, usize) -> Next,
        mut is_goal: impl FnMut(&State) -> bool,
    ) -> Option<State>
    where
        Next: IntoIterator<Item = State>,
    {
        while !self.layer.is_empty() {
            if let Some(goal) = self.layer().find(|state| is_goal(state)) {
                return Some(goal.clone());
            }
            self.advance(&mut successors);
        }
        None
    }

    /// Like [`Frontier::find`], but gives the number of steps from a start to the goal.
    ///
    /// ```
    /// let steps = common::Frontier::new([1]).steps_to(|&n, _| [n + 1, n * 2], |&n| n == 10);
    /// assert_eq!(steps, Some(4));
    /// ```
    pub fn steps_to<Next: IntoIterator<Item = State>>(
        &mut self,
        successors: impl FnMut(&State, usize) -> Next,
        is_goal: impl FnMut(&State) -> bool,
    ) -> Option<usize> {
        self.find(successors, is_goal).map(|_| self.steps)
    }

    /// Like [`Frontier::find`], but gives the states from a start to the goal, both included.
    ///
    /// ```
    /// let route = common::Frontier::new([1]).route(|&n, _| [n + 1, n * 2], |&n| n == 10);
    /// assert_eq!(route, Some(vec![1, 2, 4, 5, 10]));
    /// ```
    ///
    /// # Panics
    /// If steps were taken earlier without [`Frontier::keeping_paths`], since the route would be
    /// cut short.
    #[track_caller]
    pub fn route<Next>(
        self,
        successors: impl FnMut(&State, usize) -> Next,
        is_goal: impl FnMut(&State) -> bool,
    ) -> Option<Vec<State>>
    where
        Next: IntoIterator<Item = State>,
    {
        let mut search = self.keeping_paths();
        let goal = search.find(successors, is_goal)?;
        search.path_to(&goal)
    }

    /// Runs the search to its end, and gives the fewest steps to each state from the current
    /// layer on.
    ///
    /// Steps are `usize`, like the length of a route. Cast them `as u64` to add them to costs.
    ///
    /// ```
    /// let mut search = common::Frontier::new([0]).keeping_paths();
    /// let distances = search.distances(|&n, _| [(n + 3) % 12]);
    /// assert_eq!((distances.len(), distances[&6]), (4, 2));
    /// assert_eq!(search.steps(), 3);
    /// assert_eq!(search.path_to(&6), Some(vec![0, 3, 6]));
    /// ```
    pub fn distances<Next>(
        &mut self,
        mut successors: impl FnMut(&State, usize) -> Next,
    ) -> FxHashMap<State, usize>
    where
        Next: IntoIterator<Item = State>,
    {
        if self.layer.is_empty() {
            return FxHashMap::default();
        }
        // A revisiting search forgets each layer as it leaves it, so each is noted on the way.
        if self.revisits {
            let mut distances = FxHashMap::default();
            while !self.layer.is_empty() {
                for state in self.layer() {
                    distances.entry(state.clone()).or_insert(self.steps);
                }
                self.advance(&mut successors);
            }
            return distances;
        }
        let first_step = self.steps;
        while !self.layer.is_empty() {
            self.advance(&mut successors);
        }
        let mut distances = self.visited.clone();
        distances.retain(|_, steps| *steps >= first_step);
        distances
    }

    /// The distance reached: the number of the last layer that held a state.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The current layer, in the order in which it was found.
    pub fn layer(&self) -> impl ExactSizeIterator<Item = &State> {
        self.layer.iter().map(|(state, _)| state)
    }

    /// Every state found so far, in no order. For a revisiting search, the current layer.
    pub fn visited(&self) -> impl ExactSizeIterator<Item = &State> {
        self.visited.keys()
    }

    /// The states from a start to `end`, both included, if `end` is in the current layer. Once the
    /// search has run out of states, `end` can be any that it found.
    ///
    /// # Panics
    /// Without [`Frontier::keeping_paths`].
    pub fn path_to(&self, end: &State) -> Option<Vec<State>> {
        let earlier = self.earlier.as_ref().expect("path_to needs Frontier::keeping_paths");
        let layers: Vec<_> = earlier.iter().chain([&self.layer]).collect();
        let index_in = |layer: &Layer<State>| layer.iter().position(|(state, _)| state == end);
        let depth = if self.layer.is_empty() {
            layers.iter().position(|layer| index_in(layer).is_some())?
        } else {
            earlier.len()
        };
        // Follow the predecessors from `end` back to a start.
        let mut index = index_in(layers[depth])?;
        let mut path = Vec::with_capacity(depth + 1);
        for layer in layers[..=depth].iter().rev() {
            let (state, predecessor) = &layer[index];
            path.push(state.clone());
            index = *predecessor;
        }
        path.reverse();
        Some(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_runs_dry_has_visited_everything_once() {
        let mut search = Frontier::new([0, 0, 4]);
        assert_eq!(search.layer().len(), 2);
        assert_eq!(search.find(|&n, _| [(n + 2) % 10], |&n| n == 3), None);
        assert_eq!(search.visited().len(), 5);
    }

    #[test]
    fn a_search_that_runs_dry_still_has_its_paths() {
        let mut search = Frontier::new([0]).keeping_paths();
        assert_eq!(search.find(|&n, _| [(n + 2) % 6], |&n| n == 3), None);
        assert_eq!(search.path_to(&4), Some(vec![0, 2, 4]));
        assert_eq!(search.path_to(&0), Some(vec![0]));
        assert_eq!(search.path_to(&3), None);
        assert_eq!(search.steps(), 2);
    }

    #[test]
    fn a_revisited_state_keeps_its_first_distance() {
        let mut search = Frontier::revisiting([0]);
        let distances =
            search.distances(|&n, step| [n, n + 1].into_iter().filter(move |_| step < 3));
        assert_eq!(distances, FxHashMap::from_iter([(0, 0), (1, 1), (2, 2)]));
        assert_eq!(search.steps(), 2);
    }

    #[test]
    #[should_panic(expected = "before the first step")]
    fn a_route_is_never_cut_short() {
        let mut search = Frontier::new([0]);
        search.advance(|&n, _| [n + 1]);
        search.route(|&n, _| [n + 1], |&n| n == 3);
    }

    #[test]
    fn distances_start_at_the_current_layer() {
        let mut search = Frontier::new([0]);
        let onward = |&n: &u8, _| [(n + 1) % 4];
        search.advance(onward);
        assert_eq!(search.distances(onward), FxHashMap::from_iter([(1, 1), (2, 2), (3, 3)]));
        assert_eq!((search.distances(onward).len(), search.visited().len()), (0, 4));
    }

    #[test]
    fn a_start_can_be_the_goal() {
        let mut search = Frontier::new([7]).keeping_paths();
        assert_eq!(search.find(|&n, _| [n + 1], |&n| n == 7), Some(7));
        assert_eq!((search.steps(), search.path_to(&7)), (0, Some(vec![7])));
        assert_eq!(search.path_to(&8), None);
    }
}
