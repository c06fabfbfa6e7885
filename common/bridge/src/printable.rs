//! Text that is safe to write to a terminal.

/// Escapes control and invisible characters, so that a terminal shows `text` and does not obey it.
///
/// ```
/// # use bridge as common;
/// assert_eq!(common::printable("café's\x1b[2J\n"), r"café's\u{1b}[2J\n");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\'' | '"' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}

/// For names, titles and prose: escapes only what can move the cursor or reorder the line. Emoji
/// and many scripts need the invisible characters that [`printable`] would spell out.
pub fn printable_name(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        // The marks that set the direction of writing, and the line and paragraph separators.
        let reorders =
            matches!(c as u32, 0x61c | 0x200e | 0x200f | 0x2028..=0x202e | 0x2066..=0x206f);
        if c.is_control() || reorders {
            shown.extend(c.escape_debug());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Like [`printable`], but keeps the line breaks.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}
