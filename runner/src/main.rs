//! The harness, with every day linked in.

mod days;

fn main() -> std::process::ExitCode {
    harness::run(harness::Days::Linked(days::DAYS))
}
