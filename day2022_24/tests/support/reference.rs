//! The rules taken literally: an oracle that shares neither its parser nor its search with the day.

use std::collections::{BTreeSet, HashSet};

use common::Point;

/// Points count the walls, as in the text.
pub struct Basin {
    ground: HashSet<Point>,
    blizzards: Vec<(Point, Point)>,
    width: i64,
    height: i64,
    pub entrance: Point,
    pub exit: Point,
}

impl Basin {
    /// Reads a clean, valid input.
    pub fn new(text: &str) -> Self {
        let mut ground = HashSet::new();
        let mut blizzards = Vec::new();
        for (row, y) in text.lines().zip(0..) {
            for (glyph, x) in row.chars().zip(0..).filter(|&(glyph, _)| glyph != '#') {
                ground.insert(Point::new(x, y));
                blizzards
                    .extend(Point::from_arrow(glyph).map(|heading| (Point::new(x, y), heading)));
            }
        }
        let (entrance, exit) = (*ground.iter().min().unwrap(), *ground.iter().max().unwrap());
        let (width, height) = (text.find('\n').unwrap() as i64 - 2, exit.y - 1);
        Self { ground, blizzards, width, height, entrance, exit }
    }

    /// Lets a minute pass, and gives a test of where one may end it.
    pub fn blow(&mut self) -> impl Fn(&Point) -> bool {
        for (at, heading) in &mut self.blizzards {
            *at += *heading;
            at.x = (at.x - 1).rem_euclid(self.width) + 1;
            at.y = (at.y - 1).rem_euclid(self.height) + 1;
        }
        let covered: HashSet<Point> = self.blizzards.iter().map(|&(at, _)| at).collect();
        let ground = &self.ground;
        move |point| ground.contains(point) && !covered.contains(point)
    }

    /// The minutes of up to three crossings, stopping at one that is impossible.
    pub fn crossings(mut self) -> Vec<usize> {
        let (there, back) = ((self.entrance, self.exit), (self.exit, self.entrance));
        [there, back, there].into_iter().map_while(|(from, to)| self.cross(from, to)).collect()
    }

    /// Gives up once the blizzards and the frontier are both as they were before.
    fn cross(&mut self, from: Point, to: Point) -> Option<usize> {
        let first_weather = self.blizzards.clone();
        let mut reached = BTreeSet::from([from]);
        let mut seen = HashSet::new();
        let mut minutes = 0;
        while !reached.contains(&to) {
            if self.blizzards == first_weather && !seen.insert(reached.clone()) {
                return None;
            }
            let moves = reached.iter().flat_map(|&at| at.neighbours().into_iter().chain([at]));
            reached = moves.filter(self.blow()).collect();
            minutes += 1;
        }
        Some(minutes)
    }
}
