//! The ways in which a cell may be written, and what each means.

use super::chars::{is_quote, is_tile};
use super::text::{Span, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Upper(u8),
    /// A lower-case letter. The byte is its capital.
    Lower(u8),
    Dot,
    Star,
    /// An empty cell as a debug print shows it, such as `0`, `_` or `null`.
    Marker,
    /// Text that is no cell of either puzzle.
    Foreign,
}

impl Meaning {
    /// The capital, if the cell is a letter.
    pub fn letter(self) -> Option<u8> {
        match self {
            Self::Upper(letter) | Self::Lower(letter) => Some(letter),
            _ => None,
        }
    }
}

/// What a cell means. Spaces and quotes round it are ignored, so ` 'A'` is the letter A.
#[inline]
pub fn meaning(text: &Text, cell: Span) -> Meaning {
    match text[cell] {
        [c] => meaning_of_char(c),
        _ => meaning_of_word(&text[text.trim(cell)]),
    }
}

fn meaning_of_word(word: &[char]) -> Meaning {
    match *word {
        [] => Meaning::Marker,
        [c] => meaning_of_char(c),
        [open, close] if is_quote(open) && open == close => Meaning::Marker,
        [open, c, close] if is_quote(open) && open == close => meaning_of_char(c),
        _ if marker_word_length(word) == Some(word.len()) => Meaning::Marker,
        _ => Meaning::Foreign,
    }
}

#[inline]
fn meaning_of_char(c: char) -> Meaning {
    match c {
        'A'..='Z' => Meaning::Upper(c as u8),
        '.' => Meaning::Dot,
        '*' => Meaning::Star,
        'a'..='z' => Meaning::Lower(c.to_ascii_uppercase() as u8),
        '0' | '-' | '_' | '@' | '#' | ' ' | '\t' | '\0' => Meaning::Marker,
        _ => Meaning::Foreign,
    }
}

/// The length of the marker word that `chars` start with, if they start with one. These are the
/// words that programs print for an empty cell. Case matters, since in capitals they would be rows
/// of blocks.
fn marker_word_length(chars: &[char]) -> Option<usize> {
    let words: &[&str] = match chars.first()? {
        '-' => &["-1"],
        'F' => &["False"],
        'N' => &["None"],
        'f' => &["false"],
        'n' => &["null", "nil"],
        'u' => &["undefined"],
        _ => return None,
    };
    let is_prefix = |word: &&str| chars.iter().copied().take(word.len()).eq(word.chars());
    words.iter().copied().find(is_prefix).map(str::len)
}

/// Whether `span` takes up exactly one cell. Any single character does, even a bad one. Longer
/// text must be a valid cell, such as `'A'` or `null`, with no spaces round it.
pub fn is_one_cell(text: &Text, span: Span) -> bool {
    if span.len() <= 1 {
        return true;
    }
    text.trim(span) == span && meaning(text, span) != Meaning::Foreign
}

/// The cells of a row that has no separators. Each character is a cell, except that a marker word
/// is one cell: `A-1B` has three.
pub fn split_by_character(text: &Text, row: Span) -> Vec<Span> {
    let mut cells = Vec::with_capacity(row.len());
    cells.extend(cells_by_character(text, row));
    cells
}

/// As [`split_by_character`], without making a list.
pub(super) fn cells_by_character(text: &Text, row: Span) -> impl Iterator<Item = Span> {
    let mut rest = row;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let cell = Span::new(rest.start, rest.start + first_cell_length(text, rest));
        rest.start = cell.end;
        Some(cell)
    })
}

#[inline]
fn first_cell_length(text: &Text, row: Span) -> usize {
    let second = text.get(row.start + 1);
    // No marker word has a tile for its second character, so most cells need no search.
    if is_tile(second) {
        return 1;
    }
    // `nil` is read as three letters here, since a row in lower case may well spell it.
    if second == 'i' {
        return 1;
    }
    marker_word_length(&text[row]).unwrap_or(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meaning_of(cell: &str) -> Meaning {
        let (text, spans) = Text::from_rows(&[cell.to_string()]);
        meaning(&text, spans[0])
    }

    fn cells_of(row: &str) -> Vec<String> {
        let (text, spans) = Text::from_rows(&[row.to_string()]);
        let cells = split_by_character(&text, spans[0]);
        cells.into_iter().map(|cell| text.quote(cell)).collect()
    }

    #[test]
    fn quotes_and_spaces_round_a_letter_are_ignored() {
        assert_eq!(meaning_of(" 'A' "), Meaning::Upper(b'A'));
        assert_eq!(meaning_of("\"a\""), Meaning::Lower(b'A'));
        assert_eq!(meaning_of("'A\""), Meaning::Foreign);
    }

    #[test]
    fn programs_print_an_empty_cell_in_many_ways() {
        for cell in ["", " ", "  ", "''", "0", "'_'", "-1", "None"] {
            assert_eq!(meaning_of(cell), Meaning::Marker, "{cell:?}");
        }
        assert_eq!(meaning_of("NONE"), Meaning::Foreign);
        assert_eq!(meaning_of("nulls"), Meaning::Foreign);
    }

    #[test]
    fn a_marker_word_inside_a_row_is_one_cell() {
        assert_eq!(cells_of("A-1BNone"), ["A", "-1", "B", "None"]);
        assert_eq!(cells_of("nil"), ["n", "i", "l"]);
    }
}
