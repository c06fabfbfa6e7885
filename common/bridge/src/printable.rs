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

/// Like [`printable`], but keeps the line breaks.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}
