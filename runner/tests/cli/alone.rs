//! A day's own binary, run with no command line round it.

use crate::sandbox::{INPUT, Outcome, Sandbox, YARD};

fn run(sandbox: &Sandbox, day: &str, arguments: &str) -> Outcome {
    Outcome::of(sandbox.command(arguments).env("ALONE", day))
}

#[test]
fn it_solves_the_file_or_the_real_input_or_the_example() {
    let sandbox = Sandbox::new().with("Cargo.toml", "[workspace]").with("a/b.txt", "#.#\n#.#\n#.#");
    run(&sandbox, "yard", "").says(0, "  8  right").says(0, "  20  (2 x (6 + 4))  right");
    sandbox.write(INPUT, YARD);
    let mut from_below = sandbox.command("");
    from_below.env("ALONE", "yard").current_dir(sandbox.path("a"));
    Outcome::of(&mut from_below).says(0, "  6\n").says(0, "  18  (");
    run(&sandbox, "yard", "a/b.txt").says(0, "  1\n").says(0, "  12  (");
}

#[test]
fn examples_have_their_settings_and_a_wrong_one_fails() {
    let outcome = run(&Sandbox::new(), "letters", "");
    outcome
        .says(1, "  30  right")
        .says(1, "  6  (factor 3)  wrong, expected 7")
        .says(1, "named `facter`");
}

#[test]
fn it_fails_on_a_failure_and_on_bad_input() {
    let sandbox = Sandbox::new().with("wall", "###").with("typo", "#.\n#?").with("locked", "\0A\0");
    run(&sandbox, "yard", "wall").says(1, "it is all wall").says(1, "part 2");
    run(&sandbox, "yard", "typo").says(1, "typo:2:2: expected");
    run(&sandbox, "yard", "locked").says(1, "encrypted");
    run(&sandbox, "yard", "absent").says(1, "cannot read the input");
    run(&sandbox, "yard", "--json").says(2, "usage");
}
