//! What `cargo day` runs: the command line, building each day when it is asked for.

fn main() -> std::process::ExitCode {
    cli::run(None, std::time::SystemTime::now())
}
