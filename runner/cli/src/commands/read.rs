//! `read`: a puzzle's text.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;

use super::arguments::DateArgs;
use super::download;
use crate::output::{markdown, wrapped};
use crate::site::Page;
use crate::store::Inputs;
use crate::worker::Catalogue;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    date: DateArgs,
}

pub fn run(args: &Args, catalogue: Catalogue, inputs: &Inputs) -> Result<()> {
    let date = args.date.date(catalogue.or_workspace())?.in_calendar()?;
    match download::page(date, inputs) {
        Ok(page) => Ok(print(page)?),
        Err(error) => {
            let Ok(Some(part_1)) = inputs.kept_page(date) else { return Err(error) };
            print(part_1)?;
            Err(error.context("part 2 is missing"))
        }
    }
}

fn print(page: Page) -> io::Result<()> {
    let blocks = page.into_text();
    if !io::stdout().is_terminal() {
        return io::stdout().write_all(markdown(&blocks).as_bytes());
    }
    let columns = crossterm::terminal::size().ok().map(|(columns, _)| columns.into());
    let columns = columns.filter(|&columns| columns > 0).unwrap_or(80);
    anstream::stdout().write_all(wrapped(&blocks, columns).as_bytes())
}
