//! Seeded grids, for tests, benchmarks and pictures.

use common::{Grid, Point};
use fastrand::Rng;

/// Each node's size and used space.
pub type Nodes = Grid<(u64, u64)>;

/// The text of an input, in the served layout.
pub fn listing(nodes: &Nodes) -> String {
    let mut text = String::from("$ df -h\nFilesystem              Size  Used  Avail  Use%\n");
    for (x, y) in itertools::iproduct!(0..nodes.width(), 0..nodes.height()) {
        let (size, used) = nodes[Point::new(x, y)];
        let name = format!("/dev/grid/node-x{x}-y{y}");
        let avail = size - used;
        let percent = used * 100 / size.max(1);
        text += &format!("{name:<23} {size:>3}T {used:>4}T {avail:>5}T {percent:>4}%\n");
    }
    text
}

/// Nodes with the published range of sizes.
pub fn sliding(rng: &mut Rng, walls: &Grid<bool>, empty: Point) -> Nodes {
    let mut nodes = walls.map(|is_wall| match is_wall {
        true => (rng.u64(501..=510), rng.u64(490..=499)),
        false => (rng.u64(85..=94), rng.u64(64..=73)),
    });
    nodes[empty] = (rng.u64(85..=94), 0);
    nodes
}

/// Like a published grid: a wall from the right edge, and the empty node below it.
pub fn published(seed: u64, width: i64, height: i64) -> Nodes {
    let walls = Grid::from_fn(width, height, |at| at.y == height / 2 && at.x >= width / 3);
    sliding(&mut Rng::with_seed(seed), &walls, Point::new(width * 3 / 4, height * 5 / 6))
}
