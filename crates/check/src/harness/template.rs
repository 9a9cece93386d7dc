//! Fills in the placeholders of a harness's template.
//!
//! A placeholder is an identifier such as `TILETRACE_DECK`, so that a formatter can read the
//! template as ordinary code. It stands for a literal, or for a piece of code.

use std::collections::BTreeMap;

use tiletrace_instrument::Dialect;

const PREFIX: &str = "TILETRACE_";
/// A long text is written as several literals of this length, to be kind to the judge's editor.
const MAX_LITERAL_CHARS: usize = 150;

pub struct Placeholders {
    dialect: Dialect,
    /// The code for each name, without its prefix.
    values: BTreeMap<String, String>,
}

impl Placeholders {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            values: BTreeMap::new(),
        }
    }

    /// A number, or any other code that is put in as it is.
    pub fn set_code(&mut self, name: &str, code: impl ToString) {
        self.values.insert(name.into(), code.to_string());
    }

    pub fn set_char(&mut self, name: &str, ascii: u8) {
        self.set_code(name, format!("'{}'", char::from(ascii)));
    }

    pub fn set_text(&mut self, name: &str, text: &str) {
        self.set_code(name, literal(text));
    }

    /// An ASCII text, over as many lines as it needs.
    pub fn set_long_text(&mut self, name: &str, text: &str) {
        let mut lines = Vec::new();
        for chunk in text.as_bytes().chunks(MAX_LITERAL_CHARS) {
            lines.push(literal(&String::from_utf8_lossy(chunk)));
        }
        let separator = format!("{}\n", self.concatenation());
        self.set_code(name, lines.join(&separator));
    }

    /// A text by which a harness's output is recognised. It is written in two halves, so that the
    /// harness itself is not taken for output when a user pastes it.
    pub fn set_label(&mut self, name: &str, label: &str) {
        let (head, tail) = label.split_at(label.len() / 2);
        let operator = self.concatenation();
        let code = format!("{}{operator} {}", literal(head), literal(tail));
        self.set_code(name, code);
    }

    /// What stands between two string literals to join them.
    fn concatenation(&self) -> &'static str {
        match self.dialect {
            Dialect::Java => " +",
            Dialect::Cpp => "",
        }
    }

    /// A name that has no value stays as it is, since a template may use a macro with this prefix.
    pub fn fill(&self, template: &str) -> String {
        let mut filled = String::new();
        let mut rest = template;
        while let Some((before, after)) = rest.split_once(PREFIX) {
            filled += before;
            let name_length = after.bytes().take_while(is_in_name).count();
            match self.values.get(&after[..name_length]) {
                Some(code) => {
                    filled += code;
                    rest = &after[name_length..];
                }
                None => {
                    filled += PREFIX;
                    rest = after;
                }
            }
        }
        filled + rest
    }
}

fn is_in_name(byte: &u8) -> bool {
    byte.is_ascii_uppercase() || *byte == b'_'
}

fn literal(text: &str) -> String {
    format!("\"{}\"", quotable(text))
}

/// The text with an apostrophe for each character that would break a string or a line comment.
pub fn quotable(text: &str) -> String {
    text.replace(['\\', '"', '\n'], "'")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_known_name_is_replaced() {
        let mut placeholders = Placeholders::new(Dialect::Cpp);
        placeholders.set_code("MAX", 3);
        assert_eq!(
            placeholders.fill("TILETRACE_MAX < TILETRACE_MAX_MS;"),
            "3 < TILETRACE_MAX_MS;"
        );
    }

    #[test]
    fn a_text_can_neither_end_its_literal_nor_be_filled_in_itself() {
        let mut placeholders = Placeholders::new(Dialect::Java);
        placeholders.set_text("TEXT", "say \"TILETRACE_TEXT\"\n");
        assert_eq!(
            placeholders.fill("TILETRACE_TEXT"),
            "\"say 'TILETRACE_TEXT''\""
        );
    }

    #[test]
    fn each_language_joins_the_lines_of_a_long_text_in_its_own_way() {
        let text = "A".repeat(MAX_LITERAL_CHARS) + "B";
        for (dialect, end) in [
            (Dialect::Java, "A\" +\n\"B\""),
            (Dialect::Cpp, "A\"\n\"B\""),
        ] {
            let mut placeholders = Placeholders::new(dialect);
            placeholders.set_long_text("DECK", &text);
            assert!(placeholders.fill("TILETRACE_DECK").ends_with(end));
        }
    }
}
