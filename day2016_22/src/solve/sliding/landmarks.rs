//! A quicker [`Walks::length`] for the empty node's detours round the goal.
//!
//! Mostly a tiny BFS tells. A detour is long only where the goal plugs a gap between two walls,
//! and then it has to pass through every other gap between the same two:
//!
//! ```text
//! #############
//! #..p..._G...#    From _ to the right of G is back to the gap p, and on from p the long way.
//! #.#########.#
//! #...........#
//! #############
//! ```
//!
//! So once a pair of walls has cost enough, one of its gaps becomes a landmark. The distances from
//! its two sides then give the detours at all the other gaps.

use common::{FxHashMap, Grid, Point};

use super::walks::{Distances, Walks};

const MAX_BYTES: usize = 256 << 20;
/// The grid's edge is a wall too, so `walls` has a border.
const BORDER: Point = Point::new(1, 1);

/// Immovable nodes that touch, corners included. Sorts by size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Wall {
    size: u32,
    id: u32,
}

/// The distances from a gap, leaving it by each of its sides.
struct Landmark {
    gap: Point,
    distances: [Distances; 2],
}

pub struct Landmarks {
    walls: Grid<Option<Wall>>,
    /// Both go by the walls on the left and on the right.
    visits: FxHashMap<[Wall; 2], u64>,
    landmarks: FxHashMap<[Wall; 2], Landmark>,
    /// A pair of walls gets a landmark once its detours have visited as many nodes as that will.
    landmark_cost: u64,
}

impl Landmarks {
    pub fn new(movable: &Grid<bool>) -> Self {
        let walls = walls(movable);
        let landmark_cost = 2 * walls.cells().len() as u64;
        Self { walls, visits: FxHashMap::default(), landmarks: FxHashMap::default(), landmark_cost }
    }

    /// The same as [`Walks::length`], between two different neighbours of `goal`.
    pub fn length(
        &mut self,
        walks: &mut Walks,
        from: Point,
        to: Point,
        goal: Point,
    ) -> Option<u64> {
        let walls_on = |a, b| arc(goal, a, b).filter_map(|at| Some((self.walls[at + BORDER]?, at)));
        let (left, right) = (walls_on(from, to), walls_on(to, from));
        let (Some((left_wall, on_left)), Some((right_wall, on_right))) =
            (left.clone().max(), right.clone().max())
        else {
            return walks.length(from, to, goal);
        };
        // One wall on both sides makes a closed fence with the goal.
        if left.into_iter().any(|(wall, _)| right.clone().any(|(other, _)| wall == other)) {
            return None;
        }

        let pair = [left_wall, right_wall];
        if let Some(landmark) = self.landmarks.get(&pair).filter(|landmark| landmark.gap != goal) {
            let [forwards, backwards] = &landmark.distances;
            return Some(
                walks.length_by(from, forwards, goal)? + walks.length_by(to, backwards, goal)?,
            );
        }
        let before = walks.visits();
        let length = walks.length(from, to, goal);
        let visits = self.visits.entry(pair).or_default();
        *visits += walks.visits() - before;
        if *visits > self.landmark_cost {
            *visits = 0;
            self.add(walks, pair, goal, [on_left, on_right]);
        }
        length
    }

    fn add(&mut self, walks: &mut Walks, pair: [Wall; 2], gap: Point, [left, right]: [Point; 2]) {
        if self.landmarks.len() * self.walls.cells().len() * size_of::<[u32; 2]>() > MAX_BYTES {
            self.landmarks.clear();
        }
        let is_exit = |&at: &Point| at.manhattan(gap) == 1 && self.walls[at + BORDER].is_none();
        let distances = [arc(gap, left, right), arc(gap, right, left)]
            .map(|side| walks.distances(gap, &side.filter(is_exit).collect::<Vec<_>>()));
        self.landmarks.insert(pair, Landmark { gap, distances });
    }
}

/// Of the eight points round `centre`, those strictly between two, clockwise.
fn arc(centre: Point, from: Point, to: Point) -> impl Iterator<Item = Point> + Clone {
    let place = |at| Point::DIRECTIONS8.iter().position(|&way| way == at - centre).unwrap_or(0);
    let (from, to) = (place(from), place(to));
    let end = if to > from { to } else { to + 8 };
    (from + 1..end).map(move |place| centre + Point::DIRECTIONS8[place % 8])
}

fn walls(movable: &Grid<bool>) -> Grid<Option<Wall>> {
    let (width, height) = (movable.width() + 2, movable.height() + 2);
    let mut unclaimed = Grid::from_fn(width, height, |at| movable.get(at - BORDER) != Some(&true));
    let mut walls = Grid::filled(width, height, None);
    for first in walls.points() {
        if !unclaimed[first] {
            continue;
        }
        let mut members = Vec::new();
        let mut touching = vec![first];
        while let Some(at) = touching.pop() {
            if unclaimed.get_mut(at).is_some_and(std::mem::take) {
                members.push(at);
                touching.extend(at.neighbours8());
            }
        }
        let wall = Wall { size: members.len() as u32, id: walls.index_of(first) as u32 };
        for member in members {
            walls[member] = Some(wall);
        }
    }
    walls
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn landmarks_and_fences_agree_with_plain_bfs() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut made = 0;
        for _ in 0..2000 {
            let width = rng.i64(1..16);
            let height = rng.i64(1..16);
            let percent = rng.u32(10..45);
            let movable = Grid::from_fn(width, height, |_| rng.u32(..100) > percent);
            let mut walks = Walks::new(&movable);
            let mut landmarks = Landmarks { landmark_cost: 0, ..Landmarks::new(&movable) };
            let mut goals: Vec<Point> = movable.positions(|&is_movable| is_movable).collect();
            rng.shuffle(&mut goals);
            for goal in goals {
                let ways: Vec<Point> = movable.neighbours(goal).filter(|&at| movable[at]).collect();
                for (&from, &to) in itertools::iproduct!(&ways, &ways).filter(|(a, b)| a != b) {
                    let length = landmarks.length(&mut walks, from, to, goal);
                    assert_eq!(length, walks.length(from, to, goal));
                }
            }
            made += landmarks.landmarks.len();
        }
        assert!(made > 1000, "{made}");
    }
}
