//! `show`: any day's frames, as text, playback or a GIF.

use std::fs;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use bridge::Part;
use itertools::Itertools;

use super::arguments::{DateArgs, SourceArgs, part};
use super::solving;
use crate::calendar::Date;
use crate::output::pictures::{self, Gif, ShownFrames};
use crate::output::{Progress, note};
use crate::store::{Inputs, files};
use crate::worker::{Catalogue, Show};

/// What most chats and forums take.
const POSTABLE_BYTES: usize = 5_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    date: DateArgs,
    #[command(flatten)]
    source: SourceArgs,
    /// The part to show [default: 2, or 1 if only that has pictures]
    #[arg(long, value_parser = part())]
    part: Option<Part>,
    /// Print only the picture after N moves, or the `last` one
    #[arg(long, value_name = "N", group = "form", value_parser = step)]
    step: Option<Step>,
    /// Print the moves, one a line
    #[arg(long, group = "form")]
    moves: bool,
    /// Write an animated GIF
    #[arg(long, value_name = "FILE", group = "form")]
    gif: Option<PathBuf>,
    /// Keep only every Nth frame, and the last
    #[arg(long, value_name = "N", conflicts_with_all = ["step", "moves"])]
    every: Option<NonZeroUsize>,
}

impl Args {
    fn every(&self) -> usize {
        self.every.map_or(1, NonZeroUsize::get)
    }
}

#[derive(Clone, Copy)]
enum Step {
    Number(usize),
    Last,
}

fn step(word: &str) -> Result<Step, &'static str> {
    match word {
        "last" => Ok(Step::Last),
        _ => word.parse().map(Step::Number).map_err(|_| "expected a number from 0, or `last`"),
    }
}

pub fn run(args: &Args, catalogue: Catalogue, inputs: &Inputs) -> Result<()> {
    if let Some(path) = &args.gif {
        ensure_writable(path)?;
    }
    let date = args.date.date(catalogue)?;
    let program = catalogue.program(date)?;
    let parts = match args.part {
        Some(part) => vec![part],
        None if date.has_two_parts() => vec![Part::Two, Part::One],
        None => vec![Part::One],
    };
    // An input can be read only once if it is a pipe. Examples can differ between the parts.
    let mut job = args.source.jobs(&program, &parts, inputs)?.remove(0);
    solving::mention_examples([&job], inputs);
    for &part in &parts {
        if job.source.is_built_in() {
            job = args.source.jobs(&program, &[part], inputs)?.remove(0);
        }
        let progress = Progress::start(job.stage_name(Some(part)));
        let Some(show) = Show::start(&job, part, args.every())? else { continue };
        drop(progress);
        if part != parts[0] {
            note(format!("showing part {part}, since part {} has no pictures", parts[0]));
        }
        return present(show, date, args);
    }
    let parts = parts.iter().rev().join(" or ");
    bail!("{date} has no pictures of part {parts}; a part adds them with `picture::record`")
}

fn present(mut show: Show, date: Date, args: &Args) -> Result<()> {
    if args.moves {
        let moves = show.moves()?.with_context(|| format!("{date} has no moves"))?;
        return Ok(pictures::print_moves(&moves)?);
    }
    let total = show.info.frame_count;
    let legend = show.info.legend.clone();
    let every = args.every();
    let frames = &mut ShownFrames { total, every, legend, fetch: &mut |step| show.frame(step) };
    match (&args.gif, args.step) {
        (Some(path), _) => write_gif(frames, path),
        (_, Some(Step::Number(step))) => pictures::print_one(frames, step),
        (_, Some(Step::Last)) => pictures::print_one(frames, total - 1),
        _ if io::stdout().is_terminal() => pictures::play(frames),
        _ => pictures::print_all(frames),
    }
}

/// Finds a bad path before the work is done, and leaves nothing there.
fn ensure_writable(path: &Path) -> Result<()> {
    // Typing --gif for --input must not cost anyone their input.
    let is_gif = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gif"));
    ensure!(is_gif || !path.is_file(), "{} exists and is not a .gif file", path.display());
    let probe = || {
        let is_new = !path.try_exists()? && !path.to_string_lossy().ends_with(path::is_separator);
        ensure!(is_new || path.is_file(), "it is not a regular file");
        let target = path.canonicalize().or_else(|_| path::absolute(path))?;
        // Inside a folder of our own, the name itself can be tried: a system may forbid it.
        // The error's own text would name that folder.
        let scratch = tempfile::tempdir_in(target.parent().unwrap_or(&target))
            .map_err(|error| io::Error::from(error.kind()))?;
        Ok(fs::write(scratch.path().join(target.file_name().unwrap_or_default()), "")?)
    };
    probe().with_context(|| format!("cannot write {}", path.display()))
}

fn write_gif(frames: &mut ShownFrames, path: &Path) -> Result<()> {
    let asked_for = frames.count();
    let mut gif = Gif::fit(frames)?;
    let count = frames.count();
    let width = gif.width;
    let height = gif.height;
    if count < asked_for {
        note(format!(
            "{asked_for} frames of {width}x{height} pixels are too many for a GIF, so it is \
             thinned as with --every {}",
            frames.every
        ));
    }
    let bytes = gif.encode(frames)?;
    files::replace(path, &bytes)?;
    let size = bytes.len().div_ceil(1000);
    note(format!("wrote {}: {count} frames, {width}x{height}, {size} kB", path.display()));
    if bytes.len() >= POSTABLE_BYTES
        && let Some(every) = gif.every_for(frames, POSTABLE_BYTES)?
    {
        let megabytes = POSTABLE_BYTES / 1_000_000;
        note(format!("for a file under {megabytes} MB, try --every {every}"));
    }
    Ok(())
}
