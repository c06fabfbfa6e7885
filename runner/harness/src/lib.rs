//! Links days into the command line. This is all of it that needs the `Puzzle` trait, so an edit to
//! `common` rebuilds no more than this.

use std::process::ExitCode;

use bridge::Solver;
pub use cli::Date;
use common::Puzzle;

/// Any [`Puzzle`].
pub struct Day {
    /// The event's year.
    pub year: u16,
    /// The day in December.
    pub day: u8,
    /// The path of the type that implements it.
    pub name: fn() -> &'static str,
    solver: Solver,
}

impl Day {
    /// The day that `P` solves.
    pub const fn of<P: Puzzle + 'static>() -> Self {
        let solver = common::solver_of::<P>();
        Self { year: solver.year, day: solver.day, name: solver.name, solver }
    }
}

/// Where the days are.
#[derive(Clone, Copy)]
pub enum Days {
    /// In this program, which starts itself again to run one.
    Linked(&'static [Day]),
    /// In the workspace's `dayYYYY_DD` folders, each to be built as a binary of its own.
    Folders,
}

/// Carries out the process's command line.
pub fn run(days: Days) -> ExitCode {
    match days {
        Days::Linked(days) => {
            cli::run(Some(&days.iter().map(|day| day.solver).collect::<Vec<_>>()))
        }
        Days::Folders => cli::run(None),
    }
}
