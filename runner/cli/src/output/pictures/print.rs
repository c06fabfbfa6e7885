//! Frames and moves as lines of text.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};
use bridge::printable;
use bridge::protocol::FlatFrame;

use super::frames::ShownFrames;
use super::palette;

/// Each frame as its caption, its rows and a blank line, and then the legend.
pub fn print_all(frames: &mut ShownFrames) -> Result<()> {
    let mut out = BufWriter::new(anstream::stdout());
    for index in 0..frames.count() {
        let frame = frames.get(index)?;
        writeln!(out, "{}", printable(&frame.caption))?;
        print_rows(&mut out, &frame)?;
        writeln!(out)?;
    }
    if !frames.legend.is_empty() {
        writeln!(out, "{}", printable(&frames.legend))?;
    }
    Ok(out.flush()?)
}

/// One frame's rows, with its caption and the legend on standard error.
pub fn print_one(frames: &mut ShownFrames, step: usize) -> Result<()> {
    ensure!(
        step < frames.total,
        "there is no step {step}: the steps are 0 to {}",
        frames.total - 1
    );
    let frame = (frames.fetch)(step)?;
    let text = format!("{}\n{}", printable(&frame.caption), printable(&frames.legend));
    writeln!(io::stderr(), "{}", text.trim())?;
    Ok(print_rows(&mut anstream::stdout(), &frame)?)
}

pub fn print_moves(moves: &[String]) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout());
    moves.iter().try_for_each(|text| writeln!(out, "{}", printable(text)))?;
    out.flush()
}

fn print_rows(out: &mut impl Write, frame: &FlatFrame) -> io::Result<()> {
    let coloured = palette::is_wanted();
    frame.rows().try_for_each(|row| writeln!(out, "{}", palette::paint(row, coloured)))
}
