//! The plain method: a set of points that spreads a minute at a time, among blizzards that move
//! by their vectors. `check` compares the tuned method with it, and `bench` times both.

use common::{Failure, Frontier, Grid, Point, Result, ensure};

use crate::BlizzardBasin;
use crate::valley::Valley;

/// A real valley has about 3,000 cells, and its round trip takes under 1,000 minutes.
const MAX_CELLS: i64 = 10_000;
/// This also ends the search of a valley that has no route.
const MAX_MINUTES: usize = 2_500;

impl BlizzardBasin {
    /// Part 1.
    pub fn plain_crossing(&self) -> Result<usize> {
        let mut weather = Weather::new(&self.valley)?;
        cross(&mut weather, self.valley.entrance, self.valley.exit)
    }

    /// Part 2.
    pub fn plain_round_trip(&self) -> Result<usize> {
        let Valley { entrance, exit, .. } = self.valley;
        let mut weather = Weather::new(&self.valley)?;
        let there = cross(&mut weather, entrance, exit)?;
        let back = cross(&mut weather, exit, entrance)?;
        let again = cross(&mut weather, entrance, exit)?;
        Ok(there + back + again)
    }
}

/// The fewest minutes from one door to the other.
fn cross(weather: &mut Weather, from: Point, to: Point) -> Result<usize> {
    let mut expedition = Frontier::revisiting([from]);
    while !expedition.layer().any(|&at| at == to) {
        let clear: Grid<bool> = weather.next_minute()?;
        expedition.advance(|&at, _step| {
            let step_or_wait = at.neighbours().into_iter().chain([at]);
            step_or_wait.filter(|&next| clear.get(next) == Some(&true))
        });
    }
    Ok(expedition.steps())
}

struct Weather<'a> {
    valley: &'a Valley,
    /// Where each blizzard is, and the way that it blows.
    blizzards: Vec<(Point, Point)>,
    minute: usize,
}

impl<'a> Weather<'a> {
    fn new(valley: &'a Valley) -> Result<Self> {
        ensure!(
            valley.width() * valley.height() <= MAX_CELLS,
            Failure::Limit(format!("the plain method takes at most {MAX_CELLS} cells"))
        );
        let mut blizzards = Vec::new();
        for (at, &cell) in valley.map.iter() {
            if let Some(heading) = Point::from_arrow(char::from(cell)) {
                blizzards.push((at, heading));
            }
        }
        Ok(Self { valley, blizzards, minute: 0 })
    }

    /// Moves the blizzards, and gives the cells that the expedition may end the minute on.
    fn next_minute(&mut self) -> Result<Grid<bool>> {
        self.minute += 1;
        ensure!(
            self.minute <= MAX_MINUTES,
            Failure::Limit(format!("the plain method gives up after {MAX_MINUTES} minutes"))
        );
        let (width, height) = (self.valley.width(), self.valley.height());
        let mut clear = self.valley.map.map(|&cell| cell != b'#');
        for (at, heading) in &mut self.blizzards {
            // The map has the top wall as a row, but no side walls.
            let corner = Point::new(0, 1);
            let from_corner = *at + *heading - corner;
            *at = corner + from_corner.wrap(width, height);
            clear[*at] = false;
        }
        Ok(clear)
    }
}
