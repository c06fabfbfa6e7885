//! The notes on records and verdicts that both `check` and `submit` give.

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
