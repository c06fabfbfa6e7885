//! From HTML to blocks of styled text.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use itertools::Itertools;

use crate::prose::{Block, Kind, Span, Style};

/// One `<article>`, or what lies between two.
#[derive(Default)]
pub struct Section {
    pub is_article: bool,
    pub blocks: Vec<Block>,
}

impl Section {
    /// All of its text, on one line.
    pub fn words(&self) -> String {
        self.blocks.iter().map(Block::text).join(" ").split_whitespace().join(" ")
    }
}

/// An article that never ends was cut off, and does not count as one.
pub fn sections(html: &str) -> Vec<Section> {
    let mut emitter = DefaultEmitter::default();
    // Otherwise a `<` in a script would open a tag.
    emitter.naively_switch_states(true);
    let mut reader = Reader::default();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => reader.open(&tag),
            Token::EndTag(tag) => reader.close(&tag.name),
            Token::String(text) => reader.text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    reader.end_section(false);
    reader.sections
}

#[derive(Default)]
struct Reader {
    sections: Vec<Section>,
    /// Of the section that is being read.
    blocks: Vec<Block>,
    /// Of the block that is being read.
    spans: Vec<Span>,
    /// The elements round this point, from the outside in.
    open: Vec<Element>,
}

struct Element {
    name: Vec<u8>,
    link: Option<String>,
}

const BLOCKS: [&[u8]; 10] =
    [b"p", b"h1", b"h2", b"h3", b"pre", b"ul", b"ol", b"li", b"div", b"title"];

impl Reader {
    fn open(&mut self, tag: &StartTag<()>) {
        match &tag.name[..] {
            b"article" => self.end_section(false),
            b"br" => self.push("\n"),
            name if BLOCKS.contains(&name) => self.end_block(),
            _ => {}
        }
        let link = tag.attributes.get(&b"href"[..]).filter(|_| tag.name[..] == *b"a");
        let link = link.map(|url| String::from_utf8_lossy(url).into_owned());
        self.open.push(Element { name: tag.name.to_vec(), link });
    }

    fn close(&mut self, name: &[u8]) {
        let Some(place) = self.open.iter().rposition(|element| element.name == name) else {
            return;
        };
        if name == b"article" {
            self.end_section(true);
        } else if BLOCKS.contains(&name) {
            self.end_block();
        }
        self.open.truncate(place);
    }

    fn text(&mut self, text: &str) {
        if self.depth(&[b"script", b"style"]) > 0 {
            return;
        }
        if self.kind() == Kind::Preformatted {
            return self.push(text);
        }
        // Spaces in code can be data. In prose, a run of them is one.
        let keeps_spaces = self.depth(&[b"code"]) > 0;
        let mut follows_space = self.spans.last().is_none_or(|s| s.text.ends_with([' ', '\n']));
        let mut words = String::new();
        for c in text.chars() {
            if !c.is_whitespace() {
                words.push(c);
            } else if keeps_spaces || !follows_space {
                words.push(' ');
            }
            follows_space = c.is_whitespace();
        }
        self.push(&words);
    }

    fn push(&mut self, text: &str) {
        let style = Style {
            is_code: self.depth(&[b"code"]) > 0,
            is_emphasised: self.depth(&[b"em"]) > 0,
            is_struck: self.depth(&[b"s", b"del"]) > 0,
            link: self.open.iter().find_map(|element| element.link.clone()),
        };
        match self.spans.last_mut() {
            Some(last) if last.style == style => last.text += text,
            _ if text.is_empty() => {}
            _ => self.spans.push(Span { text: text.into(), style }),
        }
    }

    fn end_block(&mut self) {
        let block = Block { kind: self.kind(), spans: std::mem::take(&mut self.spans) };
        if !block.text().trim().is_empty() {
            self.blocks.push(block);
        }
    }

    fn end_section(&mut self, is_article: bool) {
        self.end_block();
        self.sections.push(Section { is_article, blocks: std::mem::take(&mut self.blocks) });
    }

    fn kind(&self) -> Kind {
        if self.depth(&[b"pre"]) > 0 {
            Kind::Preformatted
        } else if self.depth(&[b"h1", b"h2", b"h3"]) > 0 {
            Kind::Heading
        } else {
            self.depth(&[b"ul", b"ol"]).checked_sub(1).map_or(Kind::Paragraph, Kind::Item)
        }
    }

    /// How many open elements have one of `names`.
    fn depth(&self, names: &[&[u8]]) -> usize {
        self.open.iter().filter(|element| names.contains(&&element.name[..])).count()
    }
}
