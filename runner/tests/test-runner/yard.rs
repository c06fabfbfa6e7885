//! A day that behaves. Part 1 is the area inside a yard's wall, and part 2 is the way round it.

use common::picture::{self, Animation, Cell, Frame, Role};
use common::{Answer, Failure, Grid, Input, Part, Point, Puzzle, Result, ensure};

pub struct Yard(Grid<char>, Snowfall);

impl Puzzle for Yard {
    const YEAR: u16 = 2020;
    const DAY: u8 = 10;
    const TITLE: &str = "Yard";
    const EXAMPLE: &str = "#.####\n#.>..#\n#..<.#\n####.#\n";
    const EXAMPLES: &str = "[[example]]\npart1 = 8\npart2 = 20\n";

    fn parse(input: &Input) -> Result<Self> {
        let map = Grid::parse(input, "one of # . < >", |c| "#.<>".contains(c).then_some(c))?;
        Ok(Self(map, Snowfall::parse(input)?))
    }

    fn part1(&self) -> Result<Answer> {
        ensure!(self.0.find(&'.').is_some(), Failure::NoSolution("it is all wall".into()));
        Ok(((self.0.width() - 2) * (self.0.height() - 2)).into())
    }

    fn part2(&self) -> Result<Answer> {
        let (width, height) = (self.0.width(), self.0.height());
        Ok(Answer::from(2 * (width + height)).with_detail(format!("2 x ({width} + {height})")))
    }

    fn summary(&self) -> Option<String> {
        Some(format!("{}x{} yard", self.0.width(), self.0.height()))
    }

    fn show(&self, part: Part) -> Result<Box<dyn Animation + '_>> {
        match self.0.find(&'#') {
            Some(_) => Ok(Box::new(Walk(&self.0))),
            None => self.1.show(part),
        }
    }
}

/// Along the top wall.
struct Walk<'a>(&'a Grid<char>);

impl Animation for Walk<'_> {
    fn frame_count(&self) -> usize {
        self.0.width() as usize
    }

    fn frame(&self, step: usize) -> Frame {
        let role = |glyph| if glyph == '#' { Role::Wall } else { Role::Ground };
        let mut cells = self.0.map(|&glyph| Cell::new(glyph, role(glyph)));
        cells[Point::new(step as i64, 0)] = Cell::new('@', Role::Mover);
        Frame::new(cells, format!("step {step}"))
    }

    fn moves(&self) -> Option<Vec<String>> {
        Some(vec!["right".into(); self.frame_count() - 1])
    }

    fn legend(&self) -> &str {
        "@ walker  # wall"
    }
}

/// The pictures of a yard with no wall to walk on. They are recorded, and only in part 1.
struct Snowfall {
    flakes: usize,
}

impl Puzzle for Snowfall {
    const YEAR: u16 = Yard::YEAR;
    const DAY: u8 = Yard::DAY;
    const TITLE: &str = Yard::TITLE;
    const EXAMPLE: &str = Yard::EXAMPLE;
    const EXAMPLES: &str = "";

    fn parse(input: &Input) -> Result<Self> {
        Ok(Self { flakes: input.lines().count() })
    }

    fn part1(&self) -> Result<Answer> {
        let mut drift = Vec::new();
        for flake in 0..self.flakes as i64 {
            drift.push(Point::new(-flake, -flake / 2));
            picture::record(|sketch| sketch.points(&drift, '*'));
        }
        Ok(drift.len().into())
    }

    fn part2(&self) -> Result<Answer> {
        Err(Failure::Unsolved.into())
    }
}
