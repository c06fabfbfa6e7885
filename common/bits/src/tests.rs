//! Every back end that this machine has, against the rules applied to one cell at a time.

use std::ops::Range;

use fastrand::Rng;
use fearless_simd::Level;

use crate::{Cells, Progress, Terrain};

type Point = [i64; 2];

const ARROWS: [(u8, Point); 4] = [(b'^', [0, -1]), (b'>', [1, 0]), (b'v', [0, 1]), (b'<', [-1, 0])];

/// Both sides of each half of a strip, and each number of strips that is unrolled.
const WIDTHS: [i64; 15] = [1, 2, 3, 15, 16, 17, 31, 32, 33, 63, 64, 65, 97, 129, 170];
/// Each number of bands that is unrolled, and both sides of a band's and the table's limit.
const HEIGHTS: [i64; 15] = [1, 2, 3, 8, 9, 17, 24, 32, 33, 41, 49, 64, 65, 72, 97];

fn sizes() -> impl Iterator<Item = (i64, i64)> {
    WIDTHS.into_iter().flat_map(|width| HEIGHTS.map(|height| (width, height)))
}

fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::baseline()];
    #[cfg(feature = "scalar")]
    levels.insert(0, Level::fallback());
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse2().map(Level::Sse2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx2().map(Level::Avx2));
        levels.extend(best.as_avx512().map(Level::Avx512));
    }
    #[cfg(target_arch = "aarch64")]
    levels.extend(best.as_neon().map(Level::Neon));
    levels.dedup_by_key(|level| format!("{level:?}"));
    assert_eq!(format!("{:?}", levels[levels.len() - 1]), format!("{best:?}"), "one is missing");
    levels
}

/// Walls and arrows, where the arrows that move up or down wrap round in `rows`.
struct World {
    width: i64,
    height: i64,
    map: Vec<u8>,
    rows: Range<i64>,
}

impl World {
    fn random(rng: &mut Rng, width: i64, height: i64, glyphs: &[u8]) -> Self {
        let top = rng.i64(0..height.min(2));
        let rows = top..(height - rng.i64(0..2)).max(top + 1);
        let glyph = |index| match glyphs[rng.usize(..glyphs.len())] {
            b'^' | b'v' if !rows.contains(&(index / width)) => b'.',
            glyph => glyph,
        };
        Self { width, height, map: (0..width * height).map(glyph).collect(), rows }
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| [x, y]))
    }

    fn index(&self, [x, y]: Point) -> Option<usize> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then_some((y * self.width + x) as usize)
    }

    fn is_open(&self, [x, y]: Point, time: i64) -> bool {
        let glyph = |x: i64, y: i64| self.map[(y * self.width + x) as usize];
        let Range { start: top, end: bottom } = self.rows;
        let drifted_here = |(arrow, [dx, dy]): (u8, Point)| match dy {
            0 => glyph((x - dx * time).rem_euclid(self.width), y) == arrow,
            _ if !self.rows.contains(&y) => false,
            _ => glyph(x, top + (y - top - dy * time).rem_euclid(bottom - top)) == arrow,
        };
        glyph(x, y) != b'#' && !ARROWS.into_iter().any(drifted_here)
    }

    /// What can be reached at `time`, given what could be a step before.
    fn step(&self, reached: &[bool], time: i64) -> Vec<bool> {
        let was_reached = |point| self.index(point).is_some_and(|index| reached[index]);
        let near = |[x, y]: Point| [[x, y], [x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
        self.points()
            .map(|point| near(point).into_iter().any(was_reached) && self.is_open(point, time))
            .collect()
    }

    fn cells(&self, level: Level, keep: impl Fn(&u8) -> bool) -> Cells {
        Cells::new(level, [self.width as usize, self.height as usize], &self.map, keep)
    }

    fn terrain(&self, level: Level) -> Terrain {
        let open = self.cells(level, |&glyph| glyph != b'#');
        if self.map.iter().all(|glyph| b"#.".contains(glyph)) {
            return Terrain::fixed(open);
        }
        let obstacles = ARROWS.map(|(arrow, _)| self.cells(level, |&glyph| glyph == arrow));
        let rows = self.rows.start as usize..self.rows.end as usize;
        Terrain::drifting(level, open, obstacles, rows)
    }

    fn random_point(&self, rng: &mut Rng) -> Point {
        [rng.i64(0..self.width), rng.i64(0..self.height)]
    }

    #[track_caller]
    fn assert_same(&self, level: Level, cells: &Cells, expected: &[bool]) {
        let case = format!("{level:?} {}x{}", self.width, self.height);
        assert!(self.points().map(|point| cells.contains(point)).eq(expected.to_vec()), "{case}");
        assert_eq!(cells.count(), expected.iter().filter(|&&cell| cell).count(), "{case}");
    }
}

fn check_every_back_end(glyphs: &[u8]) {
    let mut rng = Rng::with_seed(1);
    println!("back ends: {:?}", levels());
    for (width, height) in sizes() {
        let world = World::random(&mut rng, width, height, glyphs);
        let starts = [world.random_point(&mut rng), world.random_point(&mut rng)];
        let mut time = rng.i64(0..1000);
        let mut expected: Vec<bool> = world.points().map(|point| starts.contains(&point)).collect();
        let mut searches = Vec::new();
        for level in levels() {
            let terrain = world.terrain(level);
            searches.push((
                level,
                Progress::start(&terrain, starts.into_iter(), time as u64),
                terrain,
            ));
        }
        for steps in [1, 1, 2, 3, 8, 21, width.max(height).min(70)] {
            for _ in 0..steps {
                time += 1;
                expected = world.step(&expected, time);
            }
            for (level, (cells, progress), terrain) in &mut searches {
                progress.run(*level, cells, terrain, None, time as u64);
                world.assert_same(*level, cells, &expected);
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
        let world = World::random(&mut rng, width, height, b"#.");
        let expected: Vec<bool> = world.map.iter().map(|&glyph| glyph == b'#').collect();
        for level in levels() {
            world.assert_same(level, &world.cells(level, |&glyph| glyph == b'#'), &expected);
        }
    }
}

#[test]
fn every_back_end_stops_at_the_first_time_that_it_holds_the_goal() {
    const LAST: u64 = 400;
    let mut rng = Rng::with_seed(4);
    let mut found = 0;
    for glyphs in [&b"#...."[..], b"#<>^v........"] {
        for (width, height) in sizes() {
            let world = World::random(&mut rng, width, height, glyphs);
            let start = world.random_point(&mut rng);
            let goal = world.random_point(&mut rng);
            for level in levels() {
                let terrain = world.terrain(level);
                let (mut sought, mut seeking) = Progress::start(&terrain, [start].into_iter(), 0);
                let mut stepped = sought.clone();
                let mut stepping = seeking.clone();
                seeking.run(level, &mut sought, &terrain, Some(goal), LAST);
                while stepping.time < LAST && !stepped.contains(goal) {
                    stepping.run(level, &mut stepped, &terrain, None, stepping.time + 1);
                }
                assert_eq!(seeking.time, stepping.time, "{level:?} {width}x{height}");
                assert!(sought == stepped, "{level:?} {width}x{height}");
                found += usize::from(seeking.time < LAST);
            }
        }
    }
    assert!(found > 200 * levels().len(), "{found}");
}
