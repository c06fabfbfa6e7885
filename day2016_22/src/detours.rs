//! How far the empty node has to go to get round the goal.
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

use std::collections::HashMap;

use pathfinding::directed::bfs::bfs_reach;

/// An index into a grid with a border of walls, which saves every bounds test.
pub type Spot = usize;

/// Blocked spots that touch, corners included. Sorts by size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Wall {
    size: u32,
    id: u32,
}

/// Distances from a gap, leaving it forwards and backwards.
struct Landmark {
    gap: Spot,
    distances: [Vec<u32>; 2],
}

const UNREACHED: u32 = u32::MAX;
const MAX_LANDMARK_BYTES: usize = 256 << 20;

pub struct Detours {
    floor: Floor,
    walls: Vec<Option<Wall>>,
    /// Both go by the walls on the left and on the right.
    spent: HashMap<[Wall; 2], u64>,
    landmarks: HashMap<[Wall; 2], Landmark>,
    /// The work on one pair of walls that pays for a landmark.
    patience: u64,
}

impl Detours {
    pub fn new(open: &[bool], stride: usize) -> Self {
        let marks = open.iter().map(|&open| if open { 0 } else { BLOCKED }).collect();
        Self {
            floor: Floor { stride, marks, stamp: 0, queue: Vec::new(), work: 0 },
            walls: walls(open, stride),
            spent: HashMap::new(),
            landmarks: HashMap::new(),
            patience: 2 * open.len() as u64,
        }
    }

    /// The spots visited so far.
    pub fn work(&self) -> u64 {
        self.floor.work
    }

    /// The length of the shortest walk that avoids `goal`.
    pub fn walk(&mut self, from: Spot, to: Spot, goal: Spot) -> Option<u64> {
        self.floor.spread(&[from], goal, |spot, _| spot == to).map(|(_, length)| length.into())
    }

    /// The same, between two different neighbours of `goal`.
    pub fn round(&mut self, goal: Spot, from: Spot, to: Spot) -> Option<u64> {
        let stride = self.floor.stride;
        let walls_on = |a, b| arc(goal, stride, a, b).filter_map(|at| Some((self.walls[at]?, at)));
        let (left, right) = (walls_on(from, to), walls_on(to, from));
        let (Some((left_wall, left_spot)), Some((right_wall, right_spot))) =
            (left.clone().max(), right.clone().max())
        else {
            return self.walk(from, to, goal);
        };
        // One wall on both sides makes a closed fence with the goal.
        if left.into_iter().any(|(wall, _)| right.clone().any(|(other, _)| wall == other)) {
            return None;
        }

        let pair = [left_wall, right_wall];
        if let Some(landmark) = self.landmarks.get(&pair).filter(|landmark| landmark.gap != goal) {
            let [forwards, backwards] = &landmark.distances;
            return Some(
                self.floor.descend(from, goal, forwards)?
                    + self.floor.descend(to, goal, backwards)?,
            );
        }
        let before = self.work();
        let length = self.walk(from, to, goal);
        let spent = self.spent.entry(pair).or_default();
        *spent += self.floor.work - before;
        if *spent > self.patience {
            *spent = 0;
            if self.landmarks.len() * self.walls.len() * size_of::<[u32; 2]>() > MAX_LANDMARK_BYTES
            {
                self.landmarks.clear();
            }
            let sides = [(left_spot, right_spot), (right_spot, left_spot)];
            let distances = sides.map(|(a, b)| self.floor.distances(goal, arc(goal, stride, a, b)));
            self.landmarks.insert(pair, Landmark { gap: goal, distances });
        }
        length
    }
}

/// The eight spots round `centre`, clockwise from above.
fn ring(centre: Spot, stride: usize) -> [Spot; 8] {
    let row = stride as isize;
    [-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1].map(|by| centre.wrapping_add_signed(by))
}

/// The spots of that ring strictly between two of them, clockwise.
fn arc(centre: Spot, stride: usize, from: Spot, to: Spot) -> impl Iterator<Item = Spot> + Clone {
    let onward = ring(centre, stride).into_iter().cycle().skip_while(move |&spot| spot != from);
    onward.skip(1).take_while(move |&spot| spot != to)
}

/// Each spot's wall. A ring that wraps round the grid's edge only joins the border to itself.
fn walls(open: &[bool], stride: usize) -> Vec<Option<Wall>> {
    let is_blocked = |&spot: &Spot| open.get(spot) == Some(&false);
    let touching = |&spot: &Spot| ring(spot, stride).into_iter().filter(is_blocked);
    let mut walls = vec![None; open.len()];
    for first in (0..open.len()).filter(is_blocked) {
        if walls[first].is_some() {
            continue;
        }
        let members: Vec<Spot> = bfs_reach(first, touching).collect();
        let wall = Wall { size: members.len() as u32, id: first as u32 };
        members.into_iter().for_each(|member| walls[member] = Some(wall));
    }
    walls
}

const BLOCKED: u32 = u32::MAX;

/// Runs searches. Most are tiny and there are millions, so nothing is cleared between them.
struct Floor {
    stride: usize,
    /// `BLOCKED`, or the stamp of the last search to get here.
    marks: Vec<u32>,
    stamp: u32,
    queue: Vec<(u32, u32)>,
    work: u64,
}

impl Floor {
    /// BFS that avoids one spot, until `stop` accepts a spot and its distance.
    fn spread(
        &mut self,
        starts: &[Spot],
        avoid: Spot,
        mut stop: impl FnMut(Spot, u32) -> bool,
    ) -> Option<(Spot, u32)> {
        let Self { stride, marks, stamp, queue, work } = self;
        *stamp += 1;
        marks[avoid] = *stamp;
        queue.clear();
        for &start in starts {
            marks[start] = *stamp;
            queue.push((start as u32, 0));
        }
        for index in 0.. {
            let (spot, distance) = queue.get(index).map(|&(spot, far)| (spot as Spot, far))?;
            *work += 1;
            if stop(spot, distance) {
                return Some((spot, distance));
            }
            for next in [spot - 1, spot + 1, spot - *stride, spot + *stride] {
                if marks[next] < *stamp {
                    marks[next] = *stamp;
                    queue.push((next as u32, distance + 1));
                }
            }
        }
        None
    }

    /// How far each spot is from `gap`, for walks that leave it by `side` and never return.
    fn distances(&mut self, gap: Spot, side: impl Iterator<Item = Spot>) -> Vec<u32> {
        let is_exit = |&spot: &Spot| {
            self.marks[spot] != BLOCKED && [1, self.stride].contains(&spot.abs_diff(gap))
        };
        let exits: Vec<Spot> = side.filter(is_exit).collect();
        let mut distances = vec![UNREACHED; self.marks.len()];
        distances[gap] = 0;
        self.spread(&exits, gap, |spot, distance| {
            distances[spot] = distance + 1;
            false
        });
        distances
    }

    /// The shortest walk to a landmark that avoids `goal`. From any spot no farther off than the
    /// goal, the landmark's own shortest walk does.
    fn descend(&mut self, from: Spot, goal: Spot, distances: &[u32]) -> Option<u64> {
        let is_clear = |spot: Spot, _| distances[spot] <= distances[goal].min(UNREACHED - 1);
        let (spot, length) = self.spread(&[from], goal, is_clear)?;
        Some(u64::from(length + distances[spot]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn landmarks_and_fences_agree_with_plain_bfs() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut landmarks = 0;
        for _ in 0..2000 {
            let (stride, rows, percent) = (rng.usize(3..18), rng.usize(3..18), rng.u32(10..45));
            let is_inside = |spot| {
                (1..stride - 1).contains(&(spot % stride))
                    && (1..rows - 1).contains(&(spot / stride))
            };
            let open: Vec<_> = (0..stride * rows)
                .map(|spot| is_inside(spot) && rng.u32(..100) > percent)
                .collect();
            let mut detours = Detours { patience: 0, ..Detours::new(&open, stride) };
            let mut goals: Vec<Spot> = (0..open.len()).filter(|&spot| open[spot]).collect();
            rng.shuffle(&mut goals);
            for goal in goals {
                let ways = ring(goal, stride).into_iter().step_by(2).filter(|&way| open[way]);
                for (from, to) in itertools::iproduct!(ways.clone(), ways).filter(|(a, b)| a != b) {
                    assert_eq!(detours.round(goal, from, to), detours.walk(from, to, goal));
                }
            }
            landmarks += detours.landmarks.len();
        }
        assert!(landmarks > 1000, "{landmarks}");
    }
}
