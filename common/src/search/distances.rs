use super::spread::{RowRule, Spread, row_rule};
use crate::{Grid, Point};

impl<T> Grid<T> {
    /// The fewest orthogonal steps from any of `starts` to each cell, or `None` where there is no
    /// way.
    ///
    /// `can_step(from, to)` gets two neighbouring cells, and may be asked about ones that are never
    /// reached. A start outside the grid is ignored. Where a step depends on more than the two
    /// cells, use [`Frontier::distances`](crate::Frontier::distances) or [`Grid::cheapest`].
    ///
    /// Steps are `u32`, which keeps the grid small. `u64::from` makes them comparable with
    /// [`Point::manhattan`] and with the costs of `cheapest`.
    ///
    /// ```
    /// # use common::{Grid, Input, Point};
    /// let maze = Grid::parse_chars(&Input::new(".#.\n..."), ".#")?;
    /// let steps = maze.distances([Point::ZERO], |_, &to| to != '#');
    /// assert_eq!(steps[Point::new(2, 0)], Some(4));
    /// assert_eq!(steps[Point::new(1, 0)], None);
    /// assert_eq!(steps.count(Option::is_some), 5);
    /// assert_eq!(steps[Point::DOWN].map(u64::from), Some(Point::DOWN.manhattan(Point::ZERO)));
    /// # anyhow::Ok(())
    /// ```
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = Point>,
        can_step: impl Fn(&T, &T) -> bool,
    ) -> Grid<Option<u32>> {
        let inside = starts.into_iter().filter(|&start| self.contains(start));
        let starts: Vec<_> = inside.map(|start| self.index_of(start)).collect();
        distances(self.width(), self.cells().len(), &starts, &row_rule(self, can_step))
    }
}

fn distances(width: i64, area: usize, starts: &[usize], rule: RowRule) -> Grid<Option<u32>> {
    let mut spread = Spread::new(width as usize, area, rule);
    for &start in starts {
        spread.add(start);
    }
    let mut distances = vec![None; area];
    let mut layer = 0..spread.found().len();
    let mut distance = 0;
    while !layer.is_empty() {
        for place in layer.clone() {
            let cell = spread.found()[place] as usize;
            distances[cell] = Some(distance);
            spread.step_from(cell);
        }
        // A short queue stays in the cache, but moving it after every layer would slow a corridor.
        if layer.end > 512 {
            spread.forget(layer.end);
            layer.end = 0;
        }
        layer = layer.end..spread.found().len();
        distance += 1;
    }
    Grid::from_cells(width, distances)
}
