//! A puzzle's text, in the few forms that it takes.

/// A heading, a paragraph, a list item or a preformatted block.
pub struct Block {
    pub kind: Kind,
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    Heading,
    #[default]
    Paragraph,
    /// With the number of lists round its own.
    Item(usize),
    Preformatted,
}

/// A run of text in one style. Outside a preformatted block, a newline is a forced line break.
pub struct Span {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Style {
    pub is_code: bool,
    pub is_emphasised: bool,
    pub is_struck: bool,
    pub link: Option<String>,
}

impl Block {
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}

/// `text` with every control character spelt out, apart from newlines and tabs.
pub fn printable_text(text: &str) -> String {
    let keep_layout = |piece: &str| {
        let content = piece.trim_end_matches(['\n', '\t']);
        bridge::printable_name(content) + &piece[content.len()..]
    };
    text.split_inclusive(['\n', '\t']).map(keep_layout).collect()
}

/// Each block as `render` gives it, with blank lines between them but not within a list.
pub fn lay_out(blocks: &[Block], render: impl Fn(&Block) -> String) -> String {
    let mut text = String::new();
    let mut follows_item = false;
    for block in blocks {
        let is_item = matches!(block.kind, Kind::Item(_));
        if !(text.is_empty() || is_item && follows_item) {
            text.push('\n');
        }
        text += &render(block);
        text.push('\n');
        follows_item = is_item;
    }
    text
}
