//! `read`: a puzzle's text.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;

use super::arguments::DateArgs;
use super::download;
use crate::output::{markdown, mention_missing_part_2, wrapped};
use crate::prose::Block;
use crate::store::Inputs;
use crate::worker::Catalogue;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    date: DateArgs,
}

pub fn run(args: &Args, catalogue: Catalogue, inputs: &Inputs) -> Result<()> {
    let date = args.date.date(catalogue.or_workspace())?.in_calendar()?;
    let (page, failure) = match download::page(date, inputs) {
        Ok(page) => (page, None),
        Err(error) => {
            let Ok(Some(part_1)) = inputs.kept_page(date) else { return Err(error) };
            (part_1, Some(error))
        }
    };
    let lacks_part_2 = page.lacks_part_2(date);
    print(&page.into_text(date))?;
    if lacks_part_2 {
        mention_missing_part_2(date, &inputs.page_path(date));
    }
    failure.map_or(Ok(()), |error| Err(error.context("part 2 is missing")))
}

fn print(blocks: &[Block]) -> io::Result<()> {
    if !io::stdout().is_terminal() {
        return io::stdout().write_all(markdown(blocks).as_bytes());
    }
    let columns = crossterm::terminal::size().ok().map(|(columns, _)| columns.into());
    let columns = columns.filter(|&columns| columns > 0).unwrap_or(80);
    anstream::stdout().write_all(wrapped(blocks, columns).as_bytes())
}
