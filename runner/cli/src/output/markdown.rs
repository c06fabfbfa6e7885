//! A puzzle's text as Markdown.

use itertools::Itertools;

use crate::prose::{Block, Kind, Span, lay_out, printable_text};

pub fn markdown(blocks: &[Block]) -> String {
    lay_out(blocks, |block| match block.kind {
        Kind::Heading => format!("## {}", inline(&block.spans).replace('\n', " ")),
        Kind::Paragraph => lines(&inline(&block.spans), ""),
        Kind::Item(depth) => {
            let indent = "  ".repeat(depth);
            format!("{indent}- {}", lines(&inline(&block.spans), &format!("{indent}  ")))
        }
        Kind::Preformatted => {
            let text = strike(&block.spans, |run| run.iter().map(|span| &span.text).join(""));
            let text = printable_text(&text);
            let fence = "`".repeat(backticks_round(&text).max(3));
            format!("{fence}\n{}\n{fence}", text.trim_end_matches('\n'))
        }
    })
}

/// Keeps the line breaks, and keeps each line from starting a list or underlining a heading.
fn lines(text: &str, indent: &str) -> String {
    let line = |line: &str| {
        let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = &line[..line.len() - rest.len()];
        let markers: &[&str] = if number.is_empty() { &["-", "+", "="] } else { &[". ", ") "] };
        let is_marker = markers.iter().any(|marker| rest.starts_with(marker));
        format!("{number}{}{rest}", if is_marker { "\\" } else { "" })
    };
    text.lines().map(line).collect::<Vec<_>>().join(&format!("\\\n{indent}"))
}

fn inline(spans: &[Span]) -> String {
    let link = |spans: &[Span]| match &spans[0].style.link {
        Some(url) => surround("[", &emphasis(spans), &format!("](<{}>)", escaped(url, "\\<>"))),
        None => emphasis(spans),
    };
    strike(spans, |run| run.chunk_by(|a, b| a.style.link == b.style.link).map(link).collect())
}

/// Renders `spans` a run at a time, with `~~` round each run that is struck out.
pub(super) fn strike(spans: &[Span], render: impl Fn(&[Span]) -> String) -> String {
    let mark = |run: &[Span]| {
        if run[0].style.is_struck { surround("~~", &render(run), "~~") } else { render(run) }
    };
    spans.chunk_by(|a, b| a.style.is_struck == b.style.is_struck).map(mark).collect()
}

fn emphasis(spans: &[Span]) -> String {
    let run = |spans: &[Span]| {
        let text: String = spans.iter().map(code_or_words).collect();
        if spans[0].style.is_emphasised { surround("**", &text, "**") } else { text }
    };
    spans.chunk_by(|a, b| a.style.is_emphasised == b.style.is_emphasised).map(run).collect()
}

fn code_or_words(span: &Span) -> String {
    if !span.style.is_code {
        return escaped(&span.text, "\\`*_[]<>#&~|");
    }
    // Markdown has no line break within code.
    printable_text(&span.text).split('\n').map(code).join("\n")
}

fn code(line: &str) -> String {
    if line.is_empty() {
        return String::new();
    }
    let fence = "`".repeat(backticks_round(line));
    let padding = if line.contains('`') { " " } else { "" };
    format!("{fence}{padding}{line}{padding}{fence}")
}

/// Markdown ignores a mark that has a space on its inner side.
fn surround(open: &str, text: &str, close: &str) -> String {
    match text.trim() {
        "" => text.into(),
        core => text.replacen(core, &format!("{open}{core}{close}"), 1),
    }
}

/// How many backticks it takes to enclose `text`.
fn backticks_round(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0) + 1
}

pub(super) fn escaped(text: &str, special: &str) -> String {
    let escape = |c| special.contains(c).then_some('\\').into_iter().chain([c]);
    printable_text(text).chars().flat_map(escape).collect()
}
