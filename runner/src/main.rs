//! The command line, with every day linked in.

mod days;

fn main() -> std::process::ExitCode {
    let solvers: Vec<_> = days::DAYS.iter().map(common::Day::solver).collect();
    cli::run(Some(&solvers))
}
