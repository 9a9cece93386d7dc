//! Texts to put into a source. Nothing is taken out, and no text has a line break, so no line
//! moves.

use crate::tree::Node;

/// Texts at the same byte come out in the order in which they were added, which nests their
/// brackets rightly.
#[derive(Default)]
pub struct Insertions(Vec<(usize, String)>);

/// A place whose text is known only later.
pub(crate) struct Reserved(usize);

impl Insertions {
    pub fn at(&mut self, byte: usize, text: impl Into<String>) {
        self.0.push((byte, text.into()));
    }

    pub(crate) fn before(&mut self, node: Node, text: impl Into<String>) {
        self.at(node.start(), text);
    }

    pub(crate) fn after(&mut self, node: Node, text: impl Into<String>) {
        self.at(node.end(), text);
    }

    pub(crate) fn reserve(&mut self, byte: usize) -> Reserved {
        self.at(byte, "");
        Reserved(self.0.len() - 1)
    }

    pub(crate) fn fill(&mut self, place: Reserved, text: String) {
        self.0[place.0].1 = text;
    }

    /// Adds texts that come after those that are already at the same bytes.
    pub fn append(&mut self, later: Self) {
        self.0.extend(later.0);
    }

    /// The source from the byte `start` on, with the insertions.
    pub fn apply(mut self, source: &str, start: usize) -> String {
        self.0.sort_by_key(|&(byte, _)| byte);
        let mut text = String::new();
        let mut copied = start;
        for (byte, inserted) in self.0 {
            let byte = byte.max(copied);
            text += &source[copied..byte];
            text += &inserted;
            copied = byte;
        }
        text + &source[copied..]
    }
}
