use std::fs::File;

use crate::sandbox::{INPUT, Outcome, Sandbox, YARD};

#[test]
fn the_text_forms() {
    let sandbox = Sandbox::new();
    sandbox.snapshot("show_frames", "show 2020 10");
    sandbox.snapshot("show_step", "show 2020 10 --step 2");
    sandbox.snapshot("show_step_past_the_end", "show 2020 10 --step 55");
    sandbox.snapshot("show_moves", "show 2020 10 --part 1 --moves");
    sandbox.run("show 2018 1").says(1, "no pictures");
}

#[test]
fn colour_is_used_only_when_wanted() {
    let sandbox = Sandbox::new();
    let has_colour = |variables: &[(&str, &str)]| {
        let mut command = sandbox.command("show 2020 10 --step 3");
        Outcome::of(command.envs(variables.iter().copied())).stdout.contains('\x1b')
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_gif_has_a_frame_a_step_and_pauses_on_the_last() {
    let sandbox = Sandbox::new().with(INPUT, YARD);
    sandbox.run("show 2020 10 --gif out.gif").says(0, "5 frames");
    let mut decoder = gif::Decoder::new(File::open(sandbox.path("out.gif")).unwrap()).unwrap();
    let mut delays = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.buffer.iter().any(|&pixel| pixel != frame.buffer[0]));
        delays.push(frame.delay);
    }
    assert_eq!(delays, [[40; 4].as_slice(), &[300]].concat());
}

#[test]
fn a_gif_that_cannot_be_made_leaves_nothing() {
    let (wall, row) = ("#".repeat(9000), ".".repeat(9000));
    let sandbox = Sandbox::new().with("wide.txt", format!("#.{wall}\n#{row}#\n#.{wall}"));
    sandbox.run("show 2020 10 --input wide.txt --gif out.gif").says(1, "limit");
    sandbox.run("show 2020 10 --gif absent/out.gif").says(1, "cannot write");
    sandbox.run("show 2020 10 --gif .").says(1, "not a regular file");
    sandbox.run("show 2020 10 --gif wide.txt").says(1, "not a .gif file");
    assert_eq!(sandbox.list(""), ["wide.txt"]);
}
