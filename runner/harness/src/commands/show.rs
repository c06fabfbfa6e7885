//! `show`: any day's frames, as text, playback or a GIF.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use common::Part;

use super::arguments::{DateArgs, SourceArgs, mention_missing_inputs, part};
use crate::calendar::Date;
use crate::output::note;
use crate::output::pictures::{self, Frames, gif};
use crate::store::{Inputs, files};
use crate::worker::{Days, Job, Show};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    date: DateArgs,
    #[command(flatten)]
    source: SourceArgs,
    /// The part to show [default: 2, if the day has one]
    #[arg(long, value_parser = part())]
    part: Option<Part>,
    /// Print only the picture after N moves
    #[arg(long, value_name = "N", group = "form")]
    step: Option<usize>,
    /// Print the moves, one a line
    #[arg(long, group = "form")]
    moves: bool,
    /// Write an animated GIF
    #[arg(long, value_name = "FILE", group = "form")]
    gif: Option<PathBuf>,
}

pub fn run(args: &Args, days: Days, inputs: &Inputs) -> Result<()> {
    let date = Date::from(args.date);
    let day = days.find(date)?;
    let part = args.part.unwrap_or(if date.has_part_2() { Part::Two } else { Part::One });
    let job = Job::all(&day, &args.source.choice(), &[part], inputs)?.remove(0);
    mention_missing_inputs([&job.subject].into_iter(), inputs);

    let mut show = Show::start(&job)?;
    if args.moves {
        let moves = show.moves()?.with_context(|| format!("{date} has no moves"))?;
        return Ok(pictures::print_moves(&moves)?);
    }
    let (count, legend) = (show.film.frame_count, show.film.legend.clone());
    let frames = &mut Frames { count, legend, fetch: &mut |step| show.frame(step) };
    match (&args.gif, args.step) {
        (Some(path), _) => write_gif(frames, path),
        (_, Some(step)) => pictures::print_one(frames, step),
        _ if io::stdout().is_terminal() => pictures::play(frames),
        _ => pictures::print_all(frames),
    }
}

fn write_gif(frames: &mut Frames, path: &Path) -> Result<()> {
    // Typing --gif for --input must not cost anyone their input.
    let is_gif = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gif"));
    ensure!(is_gif || !path.is_file(), "{} exists and is not a .gif file", path.display());
    let gif::Gif { bytes, width, height } = gif::encode(frames)?;
    files::replace(path, &bytes)?;
    let (count, size) = (frames.count, bytes.len().div_ceil(1000));
    note(format!("wrote {}: {count} frames, {width}x{height}, {size} kB", path.display()));
    Ok(())
}
