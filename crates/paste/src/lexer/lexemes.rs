//! Says which kind of token starts at an offset, and where it ends.

use tiletrace_core::rows::{Span, is_quote, is_space, is_tile};

use super::markers::is_block_end;
use crate::source::{Kind, Source};

/// Python opens a string with up to three quotes, and CSV with two: `""AB""`.
const MAX_OPENING_QUOTES: usize = 3;

/// The characters of one token.
pub struct Lexeme {
    pub kind: Kind,
    pub end: usize,
    /// How many quotes stand at each end. It is 0 for anything but a string.
    pub quotes: usize,
}

pub fn read(source: &Source, offset: usize, in_block_comment: bool) -> Lexeme {
    let first = source.get(offset);
    if is_quote(first) {
        return string_or_quote(source, offset);
    }
    let (kind, end) = match source.chars[offset..] {
        ['[' | '{' | '(', ..] => (Kind::Open, offset + 1),
        [']' | '}' | ')', ..] => (Kind::Close, offset + 1),
        ['-' | '=', '>', ..] | ['<', '-', ..] => (Kind::Arrow, offset + 2),
        ['-' | '=', '-' | '=', '>', ..] => (Kind::Arrow, offset + 3),
        _ if is_arrow(first) => (Kind::Arrow, offset + 1),
        _ if is_word_char(first) => (Kind::Word, word_end(source, offset, in_block_comment)),
        _ => (Kind::Punctuation, offset + 1),
    };
    Lexeme {
        kind,
        end,
        quotes: 0,
    }
}

pub fn is_arrow(c: char) -> bool {
    matches!(c, '←'..='⇿' | '⟵'..='⟿' | '⬅'..='⬇' | '➡' | '➔' | '▶' | '▼')
}

/// Anything that has no other meaning belongs to a word, so that a row with a typo stays one token.
pub fn is_word_char(c: char) -> bool {
    let is_bracket = matches!(c, '[' | ']' | '{' | '}' | '(' | ')' | '<' | '>' | '〉');
    let is_punctuation = matches!(c, ',' | ';' | ':' | '=' | '|' | '+' | '/' | '\n');
    !(is_bracket || is_punctuation || is_space(c) || is_quote(c) || is_arrow(c))
}

fn word_end(source: &Source, offset: usize, in_block_comment: bool) -> usize {
    let mut end = source.skip(offset, is_word_char);
    // `std::endl` is one word.
    while source.get(end) == ':' && source.get(end + 1) == ':' {
        end = source.skip(end + 2, is_word_char);
    }
    // The word's last character may be the first of `->` or `*/`.
    let starts_arrow = source.before(end) == '-' && source.get(end) == '>';
    let ends_comment = in_block_comment && is_block_end(source, end - 1);
    if starts_arrow || ends_comment {
        end - 1
    } else {
        end
    }
}

fn string_or_quote(source: &Source, offset: usize) -> Lexeme {
    let quote = source.get(offset);
    let opening_quotes = source.chars[offset..]
        .iter()
        .take(MAX_OPENING_QUOTES)
        .take_while(|&&c| c == quote)
        .count();
    match string_end(source, offset, opening_quotes) {
        Some(end) => Lexeme {
            kind: Kind::String,
            end,
            // In the empty string `""`, one of the two quotes is the closing one.
            quotes: opening_quotes.min((end - offset) / 2),
        },
        None => Lexeme {
            kind: Kind::Quote,
            end: offset + opening_quotes,
            quotes: 0,
        },
    }
}

/// The end of the string that opens with that many `quotes` at `offset`, if it ends on its line.
fn string_end(source: &Source, offset: usize, quotes: usize) -> Option<usize> {
    let quote = source.get(offset);
    let before = source.before(offset);
    // After a tile, a quote ends a row that has lost its opening quote.
    let ends_row = is_tile(before);
    let is_apostrophe = quote == '\'' && before.is_ascii_alphanumeric();
    if ends_row || is_apostrophe {
        return None;
    }

    let start = offset + quotes;
    let is_empty_string = quotes == 2 && !is_tile(source.get(start));
    if is_empty_string {
        return Some(start);
    }

    let end = content_end(source, start, quote)?;
    let is_closed = end > start && (end..end + quotes).all(|closing| source.get(closing) == quote);
    // In `"AB, "CD"`, the first row has lost its closing quote and must not take its neighbour's.
    let content = source.trim(Span::new(start, end));
    let ends_in_comma = content.len() > 1 && source.before(content.end) == ',';
    let opens_next_row = ends_in_comma && is_word_char(source.get(end + 1));
    (is_closed && !opens_next_row).then_some(end + quotes)
}

/// Where the content of a string stops: at a quote, at the line's end, or at a bracket. Quotes
/// round a list, as in JSON or Markdown, thus make no string, and the list inside them is seen.
fn content_end(source: &Source, start: usize, quote: char) -> Option<usize> {
    // `"["` is a string all the same, unless a row starts right after it, as in `"["AB"]"`.
    let after_quote = source.get(start + 2);
    let is_one_character =
        source.get(start + 1) == quote && !is_tile(after_quote) && after_quote != '"';
    let opens_list = |c: char| c == '[' || c == '{' || (quote == '`' && c == '(');
    let stops = |&c: &char| c == quote || c == '\n' || (!is_one_character && opens_list(c));
    let length = source.chars[start..].iter().position(stops)?;
    Some(start + length)
}

#[cfg(test)]
mod tests {
    use crate::lexer::lex;
    use crate::source::Kind;

    /// The text of each token of that kind.
    fn tokens(kind: Kind, text: &str) -> Vec<String> {
        let source = lex(text);
        let tokens = source.tokens.iter().filter(|token| token.kind == kind);
        tokens.map(|token| source.quote(token.span)).collect()
    }

    #[test]
    fn a_word_takes_in_dots_and_typos_but_no_arrow() {
        let words = tokens(Kind::Word, "g.add(A?*) std::endl AB->4");
        assert_eq!(words, ["g.add", "A?*", "std::endl", "AB", "4"]);
    }

    #[test]
    fn a_string_leaves_out_its_quotes() {
        let strings = tokens(Kind::String, r#"'AB', ""CD"", "", "[" "#);
        assert_eq!(strings, ["AB", "CD", "", "["]);
    }

    #[test]
    fn a_row_that_lost_a_quote_does_not_take_its_neighbour_s() {
        assert_eq!(tokens(Kind::String, r#"["AB, "CD"]"#), ["CD"]);
        assert_eq!(tokens(Kind::String, r#"[AB", "CD"]"#), ["CD"]);
    }

    #[test]
    fn a_list_in_quotes_is_still_a_list() {
        assert_eq!(tokens(Kind::Open, "`[AB, CD]`"), ["["]);
    }
}
