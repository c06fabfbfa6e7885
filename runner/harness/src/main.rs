//! `cargo day`: the harness, building each day when it is asked for.

fn main() -> std::process::ExitCode {
    harness::run(harness::Days::Folders)
}
