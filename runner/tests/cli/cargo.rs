//! Running cargo from a test.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// The runner with invented days. It is an example, which only some forms of `cargo test` build.
pub static TEST_RUNNER: LazyLock<PathBuf> = LazyLock::new(|| {
    let arguments = "build --quiet --workspace --example test-runner --message-format=json";
    let built = cargo(Path::new(ROOT), arguments).stderr(Stdio::inherit()).output().unwrap();
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>();
    let mut programs = messages.flatten().filter_map(|m| Some(m["executable"].as_str()?.into()));
    programs.next().expect("the test runner compiles")
});

/// Cargo as a shell starts it, without what `cargo test` sets: that would run build scripts again.
pub fn cargo(folder: &Path, arguments: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    for (name, _) in env::vars_os() {
        let ours = ["CARGO_PKG_", "CARGO_MANIFEST_", "CARGO_TERM_", "AOC_", "INSTA_"];
        if ours.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            cargo.env_remove(name);
        }
    }
    cargo.args(arguments.split_whitespace()).current_dir(folder).env("CARGO_TERM_COLOR", "never");
    cargo
}
