use super::spread::{RowRule, Spread, row_rule};
use crate::{Grid, Point};

impl<T> Grid<T> {
    /// The groups of cells that are joined through orthogonal neighbours. Each starts with its
    /// first cell in reading order, and they are sorted by that.
    ///
    /// `joined` gets two neighbouring cells, and has to give the same in either order. A cell that
    /// is not joined to itself is in no region, which leaves walls out.
    ///
    /// ```
    /// # use common::{Grid, Input};
    /// let map = Grid::parse_chars(&Input::new("##.#\n#..#"), ".#")?;
    /// let islands = map.regions(|&a, &b| a == '#' && b == '#');
    /// assert!(islands.iter().map(Vec::len).eq([3, 2]));
    /// assert_eq!(map.regions(|a, b| a == b).len(), 3);
    /// # anyhow::Ok(())
    /// ```
    pub fn regions(&self, joined: impl Fn(&T, &T) -> bool) -> Vec<Vec<Point>> {
        regions(&self.map(|cell| joined(cell, cell)), &row_rule(self, &joined))
    }
}

fn regions(members: &Grid<bool>, rule: RowRule) -> Vec<Vec<Point>> {
    let mut spread = Spread::new(members.width() as usize, members.cells().len(), rule);
    spread.keep_to(members.cells());
    let mut regions = Vec::new();
    for first in 0..members.cells().len() {
        if spread.add(first) {
            let mut place = 0;
            while let Some(&cell) = spread.found().get(place) {
                spread.step_from(cell as usize);
                place += 1;
            }
            let cells = spread.found().iter();
            regions.push(cells.map(|&cell| members.point_at(cell as usize)).collect());
            spread.forget(place);
        }
    }
    regions
}
