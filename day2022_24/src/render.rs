//! Pictures of the valley, and the route through it.

use common::bits::{BitFrontier, BitHistory, Terrain};
use common::picture::{Animation, Cell, Frame, Role};
use common::{Failure, Grid, Point};

use crate::blizzards;
use crate::crossing::Crossing;
use crate::valley::Valley;

const MAX_MINUTES: u64 = 1_000_000;

/// Pictures have the side walls, which the map leaves out.
const SIDE_WALL: Point = Point::RIGHT;

/// The walls and the blizzards: an arrow for one, a digit for several.
pub fn weather(valley: &Valley, minute: u64) -> Grid<Cell> {
    Grid::from_fn(valley.width() + 2, valley.height() + 2, |point| {
        let cell = point - SIDE_WALL;
        if valley.map.get(cell).is_none_or(|&glyph| glyph == b'#') {
            return Cell::new('#', Role::Wall);
        }
        let mut arrows = blizzards::arrows(valley, cell, minute);
        match arrows.next().filter(|_| cell != valley.entrance && cell != valley.exit) {
            None => Cell::new('.', Role::Ground),
            Some(arrow) => Cell::new([arrow, '2', '3', '4'][arrows.count()], Role::Hazard),
        }
    })
}

/// An optimal route, and the search that found it.
pub struct Expedition<'a> {
    valley: &'a Valley,
    terrain: &'a Terrain,
    crossings: Vec<(Crossing, BitHistory)>,
    /// Where the expedition is at each minute.
    route: Vec<Point>,
}

impl<'a> Expedition<'a> {
    pub fn trace(
        valley: &'a Valley,
        terrain: &'a Terrain,
        crossings: &[Crossing],
    ) -> Result<Self, Failure> {
        if crossings.iter().any(|crossing| crossing.arrival > MAX_MINUTES) {
            return Err(Failure::Limit(format!("the route is longer than {MAX_MINUTES} minutes")));
        }
        let mut traced = Self { valley, terrain, crossings: vec![], route: vec![valley.entrance] };
        for &crossing in crossings {
            let start = BitFrontier::new(terrain, [crossing.from], crossing.departure);
            let history = BitHistory::record(terrain, start, crossing.arrival)?;
            let path = history.path_to(terrain, crossing.to).expect("the search arrived then");
            traced.route.extend(&path[1..]);
            traced.crossings.push((crossing, history));
        }
        Ok(traced)
    }
}

impl Animation for Expedition<'_> {
    fn frame_count(&self) -> usize {
        self.route.len()
    }

    fn frame(&self, step: usize) -> Frame {
        let minute = step as u64;
        let finished = self.crossings.partition_point(|(crossing, _)| crossing.arrival < minute);
        let (crossing, history) = &self.crossings[finished];
        let reachable = history.cells_at(self.terrain, minute);
        let mut cells = weather(self.valley, minute);
        for cell in self.valley.map.points().filter(|&cell| reachable.contains(cell)) {
            cells[cell + SIDE_WALL].role = Role::Reached;
        }
        cells[crossing.to + SIDE_WALL].role = Role::Target;
        cells[self.route[step] + SIDE_WALL] = Cell::new('E', Role::Mover);
        let last = self.route.len() - 1;
        Frame::new(cells, format!("minute {minute} of {last}, {}", crossing.name))
    }

    fn moves(&self) -> Option<Vec<String>> {
        let name = |pair: &[Point]| match pair[1] - pair[0] {
            Point::UP => "up",
            Point::RIGHT => "right",
            Point::DOWN => "down",
            Point::LEFT => "left",
            _ => "wait",
        };
        Some(self.route.windows(2).map(|pair| name(pair).to_owned()).collect())
    }

    fn legend(&self) -> &str {
        "E expedition  <>^v blizzard  2-4 several  # wall  tint: reachable"
    }
}
