//! As much of the syntax of Java and C++ as probes need: brackets, and declarations.

use std::ops::Range;

use crate::tokens::{Token, tokens, without_directives};

/// A statement that starts with one of these declares nothing, though two words follow each other.
const NON_TYPE_KEYWORDS: [&str; 15] = [
    "return", "new", "else", "delete", "throw", "goto", "case", "break", "continue", "yield",
    "using", "typedef", "assert", "import", "package",
];
/// Types that are a row of letters, and those that are one letter.
const ROW_TYPES: [&str; 4] = ["String", "StringBuilder", "StringBuffer", "string"];
const LETTER_TYPES: [&str; 2] = ["char", "Character"];

/// A source and its tokens. Every position here is the index of a token.
pub struct SourceTokens<'a> {
    pub source: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// For an opening bracket, its closing one. For any other token, the token itself.
    ends: Vec<usize>,
}

pub struct Declarator {
    /// The index of the name.
    pub at: usize,
    /// How many `[…]` follow the name.
    pub dimensions: usize,
    /// Whether its type is lists of letters, as `char[][]` and `vector<string>` are.
    pub holds_letters: bool,
    pub holds_flags: bool,
}

pub fn is_word(text: &str) -> bool {
    text.starts_with(|first: char| first.is_alphabetic() || "_$".contains(first))
}

/// Whether a `::` starts there with nothing before it, as in `::board = board`.
pub fn is_global(code: &SourceTokens, at: usize) -> bool {
    let before = &code.source[..code.tokens[at].start];
    code.source[before.len()..].starts_with("::")
        && !before.ends_with(|last: char| last.is_alphanumeric() || "_>:".contains(last))
}

impl<'a> SourceTokens<'a> {
    /// `None` if its brackets do not match.
    pub fn new(source: &'a str) -> Option<Self> {
        let tokens = without_directives(source, tokens(source));
        let (mut ends, mut open): (Vec<usize>, Vec<usize>) = ((0..tokens.len()).collect(), vec![]);
        for (at, token) in tokens.iter().enumerate() {
            match token.text {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => {
                    let pairs_up = |&start: &usize| {
                        ["()", "[]", "{}"].contains(&&*[tokens[start].text, token.text].concat())
                    };
                    ends[open.pop().filter(pairs_up)?] = at;
                }
                _ => {}
            }
            // Statements are read by recursion, which must not run out of stack.
            if open.len() > 100 {
                return None;
            }
        }
        open.is_empty().then_some(Self {
            source,
            tokens,
            ends,
        })
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    /// Whether a sign is one half of a doubled one, such as `::` or `==`.
    pub fn is_doubled(&self, at: usize) -> bool {
        let (token, text) = (self.tokens[at], self.text(at));
        self.source[..token.start].ends_with(text) || self.source[token.end()..].starts_with(text)
    }

    /// The index after a token, or after the brackets that it opens.
    pub fn after(&self, at: usize) -> usize {
        self.ends.get(at).map_or(at, |end| end + 1)
    }

    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.after(open) - 1
    }

    pub fn has(&self, range: Range<usize>, words: &[&str]) -> bool {
        self.tokens[range]
            .iter()
            .any(|token| words.contains(&token.text))
    }

    /// The first of these signs that is in no inner brackets, or else the range's end.
    pub fn find(&self, range: Range<usize>, signs: &[&str]) -> usize {
        let mut at = range.start;
        while at < range.end && !signs.contains(&self.text(at)) {
            at = self.after_type_arguments(at).unwrap_or(self.after(at));
        }
        at.min(range.end)
    }

    /// The parts between commas.
    pub fn items(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let (mut items, mut start) = (Vec::new(), range.start);
        while start < range.end {
            let end = self.find(start..range.end, &[","]);
            items.push(start..end);
            start = end + 1;
        }
        items
    }

    /// `None` unless a `<` stands there, and is no comparison.
    fn after_type_arguments(&self, start: usize) -> Option<usize> {
        let mut depth = 0;
        for at in start..self.tokens.len() {
            match self.text(at) {
                "<" => depth += 1,
                _ if depth == 0 => break,
                ">" if depth == 1 => return Some(at + 1),
                ">" => depth -= 1,
                "[" if self.text(at + 1) == "]" => {}
                "]" if self.before(at) == "[" => {}
                "," | "." | ":" | "*" | "&" | "?" => {}
                text if text.starts_with(char::is_alphanumeric) || is_word(text) => {}
                _ => break,
            }
        }
        None
    }

    /// The index of the first name, if the range is a type and then names.
    fn first_name(&self, range: Range<usize>) -> Option<usize> {
        let (mut at, mut names) = (range.start, 0);
        while at < range.end {
            let text = self.text(at);
            at = match text {
                _ if NON_TYPE_KEYWORDS.contains(&text) => return None,
                _ if is_word(text) => {
                    names += usize::from(at == range.start || !".:".contains(self.before(at)));
                    at + 1
                }
                "<" => self.after_type_arguments(at)?,
                "." | "*" | "&" => at + 1,
                ":" if self.is_doubled(at) => at + 1,
                // Java has these after the type, or after the name.
                "[" if names < 2 + self.modifiers(range.start) && self.text(at + 1) == "]" => {
                    at + 2
                }
                _ => break,
            };
        }
        let name = at.checked_sub(1).filter(|&name| is_word(self.text(name)))?;
        (names > 1 && !".:".contains(self.before(name))).then_some(name)
    }

    fn modifiers(&self, start: usize) -> usize {
        let all = [
            "public",
            "protected",
            "private",
            "static",
            "final",
            "volatile",
            "const",
        ];
        (start..)
            .take_while(|&at| all.contains(&self.text(at)))
            .count()
    }

    /// The names that a statement or a parameter declares.
    pub fn declarators(&self, range: Range<usize>) -> Vec<Declarator> {
        let Some(first) = self.first_name(range.clone()) else {
            return Vec::new();
        };
        let count = |words: &[&str]| {
            (range.start..first)
                .filter(|&at| words.contains(&self.text(at)))
                .count()
        };
        let rows = count(&ROW_TYPES);
        let (depth, has_letters) = (rows + count(&["<", "["]), rows + count(&LETTER_TYPES) > 0);
        let declarator = |item: Range<usize>| {
            let at = item.into_iter().find(|&at| !"*&".contains(self.text(at)))?;
            let brackets = std::iter::successors(Some(at + 1), |&open| Some(self.after(open)));
            let dimensions = brackets.take_while(|&open| self.text(open) == "[").count();
            is_word(self.text(at)).then(|| Declarator {
                at,
                dimensions,
                holds_letters: has_letters && depth + dimensions > 1,
                holds_flags: count(&["bool", "boolean"]) > 0,
            })
        };
        self.items(first..range.end)
            .into_iter()
            .filter_map(declarator)
            .collect()
    }

    /// The opening brackets of both indexes, if the name there is indexed twice: `a[r][c]`,
    /// `a[r].charAt(c)`, `a.get(r).get(c)` or `a.at(r).at(c)`.
    pub fn indexes(&self, name: usize) -> Option<[usize; 2]> {
        let index = |at: usize| {
            let open = match [self.text(at), self.text(at + 1), self.text(at + 2)] {
                ["[", ..] => at,
                [".", "get" | "at" | "charAt", "("] => at + 2,
                _ => return None,
            };
            (!self.written(open).is_empty() && self.text(open + 1) != "{").then_some(open)
        };
        let first = index(name + 1).filter(|_| is_word(self.text(name)))?;
        Some([first, index(self.after(first))?])
    }

    /// What stands between brackets, as it is written.
    pub fn written(&self, open: usize) -> &'a str {
        self.source[self.tokens[open].end()..self.tokens[self.after(open) - 1].start].trim()
    }

    /// Whether a plain `=` stands there.
    pub fn is_assignment(&self, at: usize) -> bool {
        self.text(at) == "=" && !self.is_doubled(at)
    }
}
