//! A puzzle's text for a terminal.

use anstyle::{AnsiColor, Style};
use bridge::print::{BOLD, GOOD};
use textwrap::{Options, WordSplitter};

use super::markdown::strike;
use crate::calendar::SITE;
use crate::prose::{Block, Kind, Span, lay_out, printable_text};

/// Longer lines are hard to read, however wide the terminal is.
const MAX_WIDTH: usize = 100;

pub fn wrapped(blocks: &[Block], columns: usize) -> String {
    let options = Options::new(columns.min(MAX_WIDTH)).word_splitter(WordSplitter::NoHyphenation);
    lay_out(blocks, |block| {
        // Marks, since a style is lost under `NO_COLOR` and struck text would then read as true.
        let text = strike(&block.spans, |run| {
            let links = run.chunk_by(|a, b| a.style.link == b.style.link);
            links.map(|spans| linked(spans, block.kind)).collect()
        });
        match block.kind {
            Kind::Heading | Kind::Paragraph => textwrap::fill(&text, &options),
            Kind::Item(depth) => {
                let indent = "  ".repeat(depth + 1);
                let first = format!("{indent}- ");
                let rest = format!("{indent}  ");
                textwrap::fill(
                    &text,
                    options.clone().initial_indent(&first).subsequent_indent(&rest),
                )
            }
            // Neither wrapped nor indented, so that it can be copied as an example.
            Kind::Preformatted => text.trim_end_matches('\n').into(),
        }
    })
}

/// A link to another day is followed by its address, since the puzzle builds on that day's rules.
fn linked(spans: &[Span], kind: Kind) -> String {
    let text: String = spans.iter().map(|span| styled(span, kind)).collect();
    match &spans[0].style.link {
        Some(address) if address.starts_with(SITE) && kind != Kind::Preformatted => {
            format!("{text} ({})", printable_text(address))
        }
        _ => text,
    }
}

fn styled(span: &Span, kind: Kind) -> String {
    let mut style = if span.style.is_emphasised { BOLD } else { Style::new() };
    if kind == Kind::Heading {
        style = GOOD.bold();
    } else if span.style.is_code {
        style = style.fg_color(Some(AnsiColor::Cyan.into()));
    }
    let text = printable_text(&span.text);
    let content = text.trim_end_matches('\n');
    format!("{style}{content}{style:#}{}", &text[content.len()..])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prose;

    #[test]
    fn styles_take_no_width_and_only_prose_is_wrapped() {
        let span = |text: &str, is_emphasised| Span {
            text: text.into(),
            style: prose::Style { is_emphasised, ..Default::default() },
        };
        let block = |kind| Block { kind, spans: vec![span("one ", false), span("two", true)] };
        let mut blocks = [Kind::Paragraph, Kind::Item(0), Kind::Preformatted].map(block);
        blocks[2].spans.push(span(" three\x1b[2J\n", false));
        let two = "\x1b[1mtwo\x1b[0m";
        let expected = format!("one {two}\n\n  - one\n    {two}\n\none {two} three\\u{{1b}}[2J\n");
        assert_eq!(wrapped(&blocks, 7), expected);
    }

    #[test]
    fn only_a_link_to_another_day_shows_its_address() {
        let link = |text: &str, address: String| {
            let style = prose::Style { link: Some(address), ..Default::default() };
            Span { text: text.into(), style }
        };
        let spans = vec![
            link("pegs", format!("{SITE}/2020/day/5")),
            link(" dry", "https://a.invalid".into()),
        ];
        let text = wrapped(&[Block { kind: Kind::Paragraph, spans }], 80);
        assert_eq!(text, format!("pegs ({SITE}/2020/day/5) dry\n"));
    }

    #[test]
    fn struck_text_is_marked_without_a_style() {
        let style = prose::Style { is_struck: true, ..Default::default() };
        let block = Block { kind: Kind::Paragraph, spans: vec![Span { text: "no".into(), style }] };
        assert_eq!(wrapped(&[block], 80), "~~no~~\n");
    }
}
