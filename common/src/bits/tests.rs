//! Every back end that this machine has, against the hash-set BFS.

use fastrand::Rng;
use fearless_simd::Level;
use rustc_hash::FxHashSet;

use super::{BitFrontier, BitGrid, BitHistory, Drift, Terrain};
use crate::{Failure, Frontier, Grid, Point};

/// Both sides of each half of a strip, and each number of strips that is unrolled.
const WIDTHS: [i64; 15] = [1, 2, 3, 15, 16, 17, 31, 32, 33, 63, 64, 65, 97, 129, 170];
/// Each number of bands that is unrolled, and both sides of a band's and the table's limit.
const HEIGHTS: [i64; 15] = [1, 2, 3, 8, 9, 17, 24, 32, 33, 41, 49, 64, 65, 72, 97];

fn sizes() -> impl Iterator<Item = (i64, i64)> {
    WIDTHS.into_iter().flat_map(|width| HEIGHTS.map(|height| (width, height)))
}

fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse2().map(Level::Sse2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx2().map(Level::Avx2));
        levels.extend(best.as_avx512().map(Level::Avx512));
    }
    #[cfg(target_arch = "aarch64")]
    levels.extend(best.as_neon().map(Level::Neon));
    assert_eq!(format!("{:?}", levels[levels.len() - 1]), format!("{best:?}"), "one is missing");
    levels
}

/// Walls and arrows, where the arrows wrap round in the rows from `top` to before `bottom`.
struct World {
    map: Grid<char>,
    top: i64,
    bottom: i64,
}

impl World {
    fn random(rng: &mut Rng, width: i64, height: i64, glyphs: &[u8]) -> Self {
        let top = rng.i64(0..height.min(2));
        let bottom = (height - rng.i64(0..2)).max(top + 1);
        let map = Grid::from_fn(width, height, |point| match glyphs[rng.usize(..glyphs.len())] {
            b'^' | b'v' if !(top..bottom).contains(&point.y) => '.',
            glyph => char::from(glyph),
        });
        Self { map, top, bottom }
    }

    fn is_open(&self, point: Point, time: i64) -> bool {
        let drifted_here = |direction: Point| {
            let mut from = point - direction * time;
            from.x = from.x.rem_euclid(self.map.width());
            if direction.y != 0 && (self.top..self.bottom).contains(&point.y) {
                from.y = self.top + (from.y - self.top).rem_euclid(self.bottom - self.top);
            } else {
                from.y = point.y;
            }
            Some(self.map[from]) == direction.arrow()
        };
        self.map.get(point).is_some_and(|&glyph| glyph != '#')
            && !Point::DIRECTIONS.into_iter().any(drifted_here)
    }

    fn terrain(&self, level: Level) -> Terrain {
        let open = BitGrid::from_grid_on(level, &self.map, |&glyph| glyph != '#');
        if self.map.cells().iter().all(|glyph| "#.".contains(*glyph)) {
            return Terrain::fixed(open);
        }
        let [up, right, down, left] = ['^', '>', 'v', '<']
            .map(|arrow| BitGrid::from_grid_on(level, &self.map, |&c| c == arrow));
        let rows = self.top as usize..self.bottom as usize;
        Terrain::drifting_on(level, open, Drift { rows, up, right, down, left })
    }

    fn random_point(&self, rng: &mut Rng) -> Point {
        Point::new(rng.i64(0..self.map.width()), rng.i64(0..self.map.height()))
    }
}

fn check_every_back_end(glyphs: &[u8]) {
    let mut rng = Rng::with_seed(1);
    println!("back ends: {:?}", levels());
    for (width, height) in sizes() {
        let world = World::random(&mut rng, width, height, glyphs);
        let starts = [world.random_point(&mut rng), world.random_point(&mut rng)];
        let mut time = rng.i64(0..1000);
        let mut expected = Frontier::revisiting(starts);
        let mut searches = Vec::new();
        for level in levels() {
            let terrain = world.terrain(level);
            searches.push((level, BitFrontier::new(&terrain, starts, time as u64), terrain));
        }
        for steps in [1, 1, 2, 3, 8, 21, width.max(height).min(70)] {
            for _ in 0..steps {
                time += 1;
                let near = expected.layer().flat_map(|&p| p.neighbours().into_iter().chain([p]));
                let mut open: FxHashSet<Point> = near.collect();
                open.retain(|&point| world.is_open(point, time));
                expected.advance(|&p, _| {
                    p.neighbours().into_iter().chain([p]).filter(|point| open.contains(point))
                });
            }
            for (level, frontier, terrain) in &mut searches {
                frontier.run_on(*level, terrain, None, time as u64);
                let (cells, case) = (frontier.cells(), format!("{level:?} {width}x{height}"));
                assert_eq!(cells.count(), expected.layer().len(), "{case}");
                assert!(expected.layer().all(|&point| cells.contains(point)), "{case}");
            }
        }
    }
}

#[test]
fn every_back_end_agrees_among_walls() {
    check_every_back_end(b"#....");
}

#[test]
fn every_back_end_agrees_among_drifting_obstacles() {
    check_every_back_end(b"#<>^v......");
}

#[test]
fn every_back_end_packs_a_grid() {
    let mut rng = Rng::with_seed(3);
    for (width, height) in sizes() {
        let grid = Grid::from_fn(width, height, |_| rng.bool());
        for level in levels() {
            let bits = BitGrid::from_grid_on(level, &grid, |&cell| cell);
            let case = format!("{level:?} {width}x{height}");
            assert_eq!(Grid::from_fn(width, height, |point| bits.contains(point)), grid, "{case}");
            assert_eq!(bits.count(), grid.cells().iter().filter(|&&cell| cell).count(), "{case}");
        }
    }
}

#[test]
fn every_back_end_stops_at_the_first_time_that_it_holds_the_goal() {
    const LAST: u64 = 400;
    let (mut rng, mut found) = (Rng::with_seed(4), 0);
    for glyphs in [&b"#...."[..], b"#<>^v........"] {
        for (width, height) in sizes() {
            let world = World::random(&mut rng, width, height, glyphs);
            let (start, goal) = (world.random_point(&mut rng), world.random_point(&mut rng));
            for level in levels() {
                let terrain = world.terrain(level);
                let mut sought = BitFrontier::new(&terrain, [start], 0);
                let mut stepped = sought.clone();
                sought.run_on(level, &terrain, Some(goal), LAST);
                while stepped.time() < LAST && !stepped.cells().contains(goal) {
                    stepped.run_on(level, &terrain, None, stepped.time() + 1);
                }
                assert_eq!(sought.time(), stepped.time(), "{level:?} {width}x{height}");
                assert!(sought.cells() == stepped.cells(), "{level:?} {width}x{height}");
                found += usize::from(sought.time() < LAST);
            }
        }
    }
    assert!(found > 200 * levels().len(), "{found}");
}

#[test]
fn a_traced_path_is_legal_and_ends_when_the_search_did() {
    let mut rng = Rng::with_seed(2);
    let mut traced = 0;
    for _ in 0..200 {
        let (width, height) = (rng.i64(1..80), rng.i64(1..80));
        let world = World::random(&mut rng, width, height, b"#<>^v........");
        let terrain = world.terrain(Level::new());
        let (start, goal) = (world.random_point(&mut rng), world.random_point(&mut rng));
        let first = BitFrontier::new(&terrain, [start], 5);
        let mut frontier = first.clone();
        let found = frontier.seek(&terrain, goal, 300);
        let history = BitHistory::record(&terrain, first, frontier.time()).unwrap();
        assert_eq!(&history.cells_at(&terrain, frontier.time()), frontier.cells());
        let path = history.path_to(&terrain, goal);
        assert_eq!(path.is_some(), found);
        let Some(path) = path else { continue };
        assert_eq!((path[0], path[path.len() - 1]), (start, goal));
        assert_eq!(path.len() as u64, frontier.time() - 5 + 1);
        for (pair, time) in path.windows(2).zip(6..) {
            assert!(pair[0].manhattan(pair[1]) <= 1 && world.is_open(pair[1], time));
            assert!(!history.cells_at(&terrain, time as u64 - 1).contains(goal));
        }
        traced += 1;
    }
    assert!(traced > 100);
}

#[test]
fn a_history_too_large_to_keep_is_a_limit() {
    let terrain = Terrain::fixed(BitGrid::from_grid(&Grid::from_fn(999, 999, |_| ()), |()| true));
    let frontier = BitFrontier::new(&terrain, [Point::ZERO], 0);
    assert!(matches!(BitHistory::record(&terrain, frontier, 1 << 20), Err(Failure::Limit(_))));
}
