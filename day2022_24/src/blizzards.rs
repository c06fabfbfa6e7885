//! Which cells are clear at a given minute.

use common::Point;
use common::bits::{BitGrid, Drift, Terrain};

use crate::valley::Valley;

/// The whole valley at every minute, for the search.
pub fn terrain(valley: &Valley) -> Terrain {
    let blowing = |arrow| BitGrid::from_grid(&valley.map, move |&cell| cell == arrow);
    let [up, right, down, left] = b"^>v<".map(blowing);
    // Blizzards never enter a door, so they wrap round inside the top and bottom walls.
    let rows = 1..valley.height() as usize + 1;
    let open = BitGrid::from_grid(&valley.map, |&cell| cell != b'#');
    Terrain::drifting(open, Drift { rows, up, right, down, left })
}

/// The arrows of the blizzards in one cell inside the walls, for pictures.
pub fn arrows(valley: &Valley, cell: Point, minute: u64) -> impl Iterator<Item = char> {
    Point::DIRECTIONS.into_iter().filter_map(move |direction| {
        let Point { x, y } = cell - direction * minute as i64;
        let origin =
            Point::new(x.rem_euclid(valley.width()), (y - 1).rem_euclid(valley.height()) + 1);
        direction.arrow().filter(|&arrow| arrow == char::from(valley.map[origin]))
    })
}
