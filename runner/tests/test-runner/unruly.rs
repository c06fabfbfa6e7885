//! Days that do whatever their input says: a word for parsing, and then a word for each part.

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use common::{Answer, Grid, Input, Puzzle, Result};

pub struct Unruly<const DAY: u8>(Input);

impl<const DAY: u8> Unruly<DAY> {
    fn obey(&self, stage: usize) -> Result<Answer> {
        let word = self.0.split_whitespace().nth(stage).unwrap_or_default();
        match word {
            "print" => print!("#"),
            "eprint" => eprintln!("#"),
            "read" => return Ok(std::io::read_to_string(std::io::stdin())?.len().into()),
            "loop" => {
                eprintln!("looping");
                linger();
            }
            // The program keeps standard error open for as long as it runs.
            "spawn" | "spawn-and-loop" => {
                Command::new(std::env::current_exe()?).arg(LINGER).spawn()?;
                if word != "spawn" {
                    eprintln!("looping");
                    linger();
                }
            }
            "exit" => std::process::exit(0),
            "panic" => panic!("on purpose"),
            "overflow" => return Ok((black_box(9) * 1_000_000_000_i32).into()),
            "recurse" => return Ok(depth(1_000_000).into()),
            "bottomless" => return Ok(depth(u64::MAX).into()),
            "misread" => return Err(self.0.expected(word, "another word")),
            "misread-a-copy" => {
                return Grid::parse_chars(&Input::new("#\n?"), "#").map(Answer::from);
            }
            "truths" => return Ok(Grid::from_fn(4, 6, |at| at.x == 0 || at.y == 5).into()),
            "hog" => {
                let (locked, is_locked) = std::sync::mpsc::channel();
                std::thread::spawn(move || {
                    let _lock = std::io::stdout().lock();
                    locked.send(()).map(|()| linger())
                });
                is_locked.recv()?;
            }
            "await" => {
                eprintln!("awaiting");
                while !std::fs::exists("go")? {
                    std::thread::sleep(Duration::from_millis(10));
                }
            }
            _ => {}
        }
        // Any other word is the answer, with a slash for a line break.
        Ok(word.replace('/', "\n").into())
    }
}

/// The argument of a program that a day starts, and that only waits.
pub const LINGER: &str = "--linger";

/// Waits to be killed. If that never happens it says so, which fails the test that sees it.
pub fn linger() {
    std::thread::sleep(Duration::from_mins(3));
    eprintln!("nobody ended this process");
}

fn depth(calls: u64) -> u64 {
    let ballast = black_box([1_u64; 32]);
    if calls == 0 { 0 } else { depth(calls - 1) + black_box(&ballast)[0] }
}

impl<const DAY: u8> Puzzle for Unruly<DAY> {
    const YEAR: u16 = 2018;
    const DAY: u8 = DAY;
    const TITLE: &str = "Unruly";
    const EXAMPLE: &str = "parse one two";
    const EXAMPLES: &str = "";

    fn parse(input: &Input) -> Result<Self> {
        let day = Self(input.clone());
        day.obey(0).map(|_| day)
    }

    fn part1(&self) -> Result<Answer> {
        self.obey(1)
    }

    fn part2(&self) -> Result<Answer> {
        self.obey(2)
    }
}

pub struct HalfDone<const DAY: u8>;

impl<const DAY: u8> Puzzle for HalfDone<DAY> {
    const YEAR: u16 = 2018;
    const DAY: u8 = DAY;
    const TITLE: &str = "Half Done";
    const EXAMPLE: &str = "";
    const EXAMPLES: &str = "";

    fn parse(_: &Input) -> Result<Self> {
        Ok(Self)
    }

    fn part1(&self) -> Result<Answer> {
        Ok(Self::DAY.into())
    }
}
