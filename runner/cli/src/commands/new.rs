//! `new`: a crate for a day, empty or filled from the site.

use anyhow::{Context, Result, ensure};
use bridge::{Diagnostic, Part};

use super::download;
use crate::calendar::Date;
use crate::output::{mention_missing_part_2, mention_wait, note, print_error};
use crate::site::Page;
use crate::store::{self, Inputs, Workspace, placeholder_title};
use crate::usage;

#[derive(clap::Args)]
pub struct Args {
    /// The event's year
    year: u16,
    /// The day in December
    day: u8,
    /// The puzzle's name
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Get the input, the title and the example from adventofcode.com, or whichever is missing
    #[arg(long)]
    fetch: bool,
}

pub fn run(args: &Args, inputs: &Inputs) -> Result<()> {
    let date = Date { year: args.year, day: args.day }.in_calendar()?;
    let workspace = Workspace::find()?;
    let title = args.title.clone().unwrap_or_else(|| placeholder_title(date));
    let was_missing = create_if_missing(&workspace, date, &title)?;
    if was_missing {
        // Taking the lock makes the folder of inputs, and hides it from git.
        let _lock = inputs.lock(mention_wait)?;
        inputs.create_year_folder(date.year)?;
    }
    if args.fetch {
        store::retitle(&workspace, &workspace.lock(mention_wait)?, date, &title)?;
        return complete(&workspace, date, inputs);
    }
    ensure!(was_missing, "{} already exists, and is left as it is", date.crate_name());
    note("fill in example.txt and examples.toml, and write src/lib.rs with docs/toolkit.md");
    note(format!("the input goes in {}", inputs.path(date).display()));
    note(format!("`{} watch` runs it on each save", usage::command()));
    Ok(())
}

/// Creates the day and registers it, or does whichever is left, and says whether anything was.
pub fn create_if_missing(workspace: &Workspace, date: Date, title: &str) -> Result<bool> {
    let name = date.crate_name();
    let lock = workspace.lock(mention_wait)?;
    let is_new = workspace.folder(date).symlink_metadata().is_err();
    if is_new {
        store::create_crate(workspace, &lock, date, title)?;
        note(format!("created {name}"));
    } else {
        ensure!(workspace.dates()?.contains(&date), "{name} already exists, and is left as it is");
    }
    let was_unregistered = store::register(workspace, &lock, date).with_context(|| {
        format!("{name} is kept, and the same command finishes registering it once this is mended")
    })?;
    if was_unregistered && !is_new {
        note(format!("{name} already existed, and is now registered"));
    }
    Ok(is_new || was_unregistered)
}

/// Gets from the site whatever the day still lacks.
pub fn complete(workspace: &Workspace, date: Date, inputs: &Inputs) -> Result<()> {
    note(format!("the puzzle is at {}", date.address()));
    // The page comes first, to be read while the input waits its turn. Each is of use alone.
    let results = [fill_from_page(workspace, date, inputs), download::input(date, inputs)];
    let mut errors: Vec<_> = results.into_iter().filter_map(Result::err).collect();
    errors.dedup_by_key(|error| format!("{error:#}"));
    let Some(last) = errors.pop() else {
        note(format!(
            "`{0} read` shows the puzzle, and `{0} watch` runs it on each save",
            usage::command()
        ));
        return Ok(());
    };
    errors.iter().for_each(|error| print_error(&Diagnostic::from(error)));
    Err(last.context(format!("{} is there, and the same command completes it", date.crate_name())))
}

/// Adds what `page` suggests for `parts`, and says what that was. Gives whether a file changed.
pub fn add_guesses(workspace: &Workspace, date: Date, page: &Page, parts: &[Part]) -> Result<bool> {
    let lock = workspace.lock(mention_wait)?;
    let added = store::add_guesses(workspace, &lock, date, page, parts)?;
    added.notes.iter().for_each(note);
    Ok(added.has_changed_a_file)
}

fn fill_from_page(workspace: &Workspace, date: Date, inputs: &Inputs) -> Result<()> {
    let page = latest_page(date, inputs)?;
    note(format!("{date}: {}", page.title));
    store::retitle(workspace, &workspace.lock(mention_wait)?, date, &page.title)?;
    if page.lacks_part_2(date) {
        mention_missing_part_2(date, &inputs.page_path(date));
    }
    add_guesses(workspace, date, &page, &Part::BOTH)?;
    Ok(())
}

/// Part 1 may have been solved in a browser, so a page without part 2 is asked for again.
fn latest_page(date: Date, inputs: &Inputs) -> Result<Page> {
    let Some(kept) = inputs.kept_page(date)?.filter(|kept| kept.lacks_part_2(date)) else {
        return download::page(date, inputs);
    };
    Ok(download::fresh_page(date, inputs).unwrap_or_else(|error| {
        note(format!("the kept page is used, since asking for part 2 failed: {error:#}"));
        kept
    }))
}
