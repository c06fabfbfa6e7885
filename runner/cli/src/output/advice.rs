//! The notes that more than one command gives.

use std::path::Path;

use bridge::Part;
use bridge::print::note;

use crate::calendar::Date;
use crate::usage;

pub fn mention_replaced(old: Option<String>) {
    if let Some(old) = old {
        note(format!("this replaces the recorded answer {old}"));
    }
}

pub fn mention_resending(Date { year, day }: Date, part: Part) {
    note(format!(
        "if the verdict came under another account's token, mend the token, and `{} submit {year} \
         {day} --part {part} --force` asks the site again",
        usage::command()
    ));
}

/// For an answer that differs from the one accepted for another version of the input.
pub fn mention_changed_input(is_edit_for_one_part: bool) {
    note(if is_edit_for_one_part {
        "the site accepted the other part's answer for this version of the input; if one part needs \
         an edit, make the edit in the day's code, so that one input gives both answers"
    } else {
        "the input has changed; undo that if it was an accident, and make an edit that one part \
         needs in the day's code"
    });
}

/// The runner cannot see that part 1 was solved in a browser.
pub fn mention_missing_part_2(Date { year, day }: Date, page: &Path) {
    note(format!(
        "the page lacks part 2; to get it once part 1 is solved in a browser, run `{} new {year} \
         {day} --fetch`, or delete {}",
        usage::command(),
        page.display()
    ));
}
