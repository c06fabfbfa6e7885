//! The command line, with every day linked in.

mod days;

fn main() -> std::process::ExitCode {
    let days: Vec<_> = days::DAYS.iter().map(common::Day::for_bridge).collect();
    cli::run(Some(&days), std::time::SystemTime::now())
}
