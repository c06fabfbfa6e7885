//! `runner show`: any day's frames, as text, playback or a GIF.

mod font;
mod gif;
mod palette;
mod play;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use common::picture::{Animation, Frame};
use common::{Part, printable};

use crate::cli::ShowArgs;
use crate::day::{Day, contain_panic};
use crate::inputs::Inputs;
use crate::problem::{Kind, Problem};
use crate::run::locate;

pub fn show(args: &ShowArgs, inputs: &Inputs) -> Result<()> {
    let day = Day::find(args.date)?;
    let part = args.part.unwrap_or(if day.date.has_part_2() { Part::Two } else { Part::One });
    let source = inputs.choose_aloud(day.date, &args.source);
    let parsed = source.read(day, part).and_then(|input| day.parse(&input));
    let parsed = parsed.map_err(|error| Problem::from(&error).at(&source))?;
    let animation = parsed.show(part).map_err(|error| match Problem::from(&error) {
        Problem { kind: Kind::NotOffered, .. } => {
            anyhow!("{} has no pictures of part {part}", day.date)
        }
        problem => locate(problem, day, &source, part).into(),
    })?;
    contain_panic(|| present(&*animation, args))
}

fn present(animation: &dyn Animation, args: &ShowArgs) -> Result<()> {
    let last = animation.frame_count().checked_sub(1).context("the day gave no frames")?;
    let legend = printable(animation.legend());
    let mut out = BufWriter::new(anstream::stdout());
    if let Some(path) = &args.gif {
        gif::write(animation, path)?;
    } else if args.moves {
        let moves = animation.moves().with_context(|| format!("{} has no moves", args.date))?;
        moves.iter().try_for_each(|text| writeln!(out, "{}", printable(text)))?;
    } else if let Some(step) = args.step {
        if step > last {
            bail!("there is no step {step}: the steps are 0 to {last}");
        }
        let frame = animation.frame(step);
        writeln!(io::stderr(), "{}", format!("{}\n{legend}", printable(&frame.caption)).trim())?;
        print_rows(&mut out, &frame)?;
    } else if io::stdout().is_terminal() {
        play::play(animation)?;
    } else {
        for frame in (0..=last).map(|step| animation.frame(step)) {
            writeln!(out, "{}", printable(&frame.caption))?;
            print_rows(&mut out, &frame)?;
            writeln!(out)?;
        }
        if !legend.is_empty() {
            writeln!(out, "{legend}")?;
        }
    }
    Ok(out.flush()?)
}

fn print_rows(out: &mut impl Write, frame: &Frame) -> io::Result<()> {
    let coloured = palette::is_wanted();
    let mut rows = frame.cells.cells().chunks(frame.cells.width() as usize);
    rows.try_for_each(|row| writeln!(out, "{}", palette::paint(row, coloured)))
}

/// How long to show each frame: about 10 seconds in all, but slow enough to follow.
fn pace(animation: &dyn Animation) -> Duration {
    let even_share = Duration::from_secs(10).div_f64(animation.frame_count() as f64);
    even_share.clamp(Duration::from_millis(40), Duration::from_millis(400))
}
