use super::state::GridState;
use crate::Grid;

impl<T> Grid<T> {
    /// Which cells can be reached from `starts` by any `moves`.
    ///
    /// A state is a point, or a point and a heading: see [`GridState`]. States outside the grid
    /// are dropped, so `moves` need not check for the edge.
    ///
    /// ```
    /// # use common::{Grid, Input, Point};
    /// let room = Grid::parse_chars(&Input::new(".R.\n..."), ".R")?;
    /// let lit = room.flood([(Point::ZERO, Point::RIGHT)], |(at, heading)| {
    ///     let heading = if room[at] == 'R' { heading.turn_right() } else { heading };
    ///     [(at + heading, heading)]
    /// });
    /// assert!(lit.positions(|&lit| lit).eq([Point::ZERO, Point::RIGHT, Point::new(1, 1)]));
    /// assert_eq!(room.flood([Point::ZERO], Point::neighbours8).count(|&reached| reached), 6);
    /// # anyhow::Ok(())
    /// ```
    #[inline]
    pub fn flood<State: GridState, Moves: IntoIterator<Item = State>>(
        &self,
        starts: impl IntoIterator<Item = State>,
        mut moves: impl FnMut(State) -> Moves,
    ) -> Grid<bool> {
        // A bit for each heading that the cell has been entered with.
        let mut seen = Grid::filled(self.width(), self.height(), 0u16);
        let mut is_new = |state: State| {
            let Some(headings) = seen.get_mut(state.position()) else { return false };
            let before = *headings;
            let heading = 1 << state.heading();
            *headings = before | heading;
            before & heading == 0
        };
        let mut pending: Vec<State> = starts.into_iter().filter(|&start| is_new(start)).collect();
        while let Some(mut state) = pending.pop() {
            // One move is followed at once, so a corridor or a beam never touches the stack.
            loop {
                let mut onward = None;
                moves(state).into_iter().for_each(|next| {
                    if is_new(next)
                        && let Some(other) = onward.replace(next)
                    {
                        pending.push(other);
                    }
                });
                let Some(next) = onward else { break };
                state = next;
            }
        }
        seen.map(|&headings| headings != 0)
    }
}
