use std::fs::File;

use crate::sandbox::{INPUT, Outcome, Sandbox, YARD};

#[test]
fn the_text_forms() {
    let sandbox = Sandbox::new();
    sandbox.snapshot("show_frames", "show 2020 10");
    sandbox.snapshot("show_step", "show 2020 10 --step 2");
    sandbox.snapshot("show_step_past_the_end", "show 2020 10 --step 55");
    sandbox.snapshot("show_moves", "show 2020 10 --part 1 --moves");
    assert_eq!(
        sandbox.run("show 2020 10 --step last").stdout,
        sandbox.run("show 2020 10 --step 5").says(0, "@").stdout
    );
    sandbox.run("show 2018 1").says(1, "no pictures");
}

#[test]
fn a_recording_is_shown_from_whichever_part_has_one() {
    let sandbox = Sandbox::new().with(INPUT, ".\n.\n.\n");
    sandbox.snapshot("show_recorded", "show 2020 10");
    sandbox.run("show 2020 10 --part 2").says(1, "no pictures of part 2");
    sandbox.run("show 2020 10 --gif out.gif").says(0, "3 frames");
    sandbox.run("show 2020 10 --every 5").says(0, "step 0 of 2").says(0, "step 2 of 2");
    let input = File::open(sandbox.path(INPUT)).unwrap();
    Outcome::of(sandbox.command("show 2020 10 --input -").stdin(input)).says(0, "step 2 of 2");
}

#[test]
fn every_nth_frame_is_kept_and_the_last() {
    let sandbox = Sandbox::new();
    let steps = |every: usize| {
        let stdout = sandbox.run(&format!("show 2020 10 --every {every}")).stdout;
        stdout.lines().filter_map(|line| line.strip_prefix("step ")).collect::<String>()
    };
    assert_eq!([1, 2, 5, usize::MAX].map(steps), ["012345", "0245", "05", "05"]);
    sandbox.run("show 2020 10 --every 2 --gif out.gif").says(0, "4 frames");
    sandbox.run("show 2020 10 --every 0").says(2, "--every");
    sandbox.run("show 2020 10 --every 2 --step 1").says(2, "--every");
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
    let wall = "#".repeat(9000);
    let row = ".".repeat(9000);
    let sandbox = Sandbox::new().with("wide.txt", format!("#.{wall}\n#{row}#\n#.{wall}"));
    sandbox.run("show 2020 10 --input wide.txt --gif out.gif").says(1, "limit");
    sandbox.run("show 2020 10 --gif absent/out.gif").says(1, "cannot write");
    sandbox.run("show 2020 10 --gif .").says(1, "not a regular file");
    sandbox.run("show 2020 10 --gif wide.txt").says(1, "not a .gif file");
    assert_eq!(sandbox.list(""), ["wide.txt"]);
}

#[test]
fn a_bad_path_is_found_before_the_day_runs() {
    let sandbox = Sandbox::new().with(INPUT, "no yard");
    let too_long = "long".repeat(100);
    for path in ["absent/out.gif", "absent/", "inputs", "inputs/2020/10.txt/out.gif", &too_long] {
        sandbox.run(&format!("show 2020 10 --gif {path}")).says(1, "cannot write");
    }
}

#[test]
fn a_gif_that_is_too_long_is_thinned() {
    let sandbox = Sandbox::new().with(INPUT, "#".repeat(2600));
    let outcome = sandbox.run("show 2020 10 --gif out.gif");
    outcome.says(0, "thinned as with --every 2").says(0, "1301 frames");
}
