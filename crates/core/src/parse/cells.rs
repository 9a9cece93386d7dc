//! What a cell may be written as.

use super::chars::is_quote;
use super::text::{Span, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Upper(u8),
    /// Holds the capital.
    Lower(u8),
    Dot,
    Star,
    /// An empty cell as a debug print shows it.
    Marker,
    Foreign,
}

impl Meaning {
    pub fn letter(self) -> Option<u8> {
        match self {
            Self::Upper(letter) | Self::Lower(letter) => Some(letter),
            _ => None,
        }
    }
}

/// In capitals these would be rows of blocks.
const MARKER_WORDS: [&str; 7] = ["-1", "null", "None", "false", "False", "undefined", "nil"];

#[inline(never)]
pub fn meaning(text: &Text, cell: Span) -> Meaning {
    if cell.len() == 1 {
        meaning_of_char(text.get(cell.start))
    } else {
        meaning_of_word(&text[text.trim(cell)])
    }
}

#[inline(always)]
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

fn meaning_of_word(word: &[char]) -> Meaning {
    match *word {
        [c] => meaning_of_char(c),
        [open, c, close] if is_quote(open) && open == close => meaning_of_char(c),
        [open, close] if is_quote(open) && open == close => Meaning::Marker,
        _ if marker_length(word) == word.len() => Meaning::Marker,
        _ => Meaning::Foreign,
    }
}

/// The length of the marker word that `chars` start with, or 0.
fn marker_length(chars: &[char]) -> usize {
    let starts = |word: &&str| chars.iter().copied().take(word.len()).eq(word.chars());
    MARKER_WORDS.into_iter().find(starts).map_or(0, str::len)
}

/// Whether `span` fills one cell, be it a valid one or not.
#[inline(never)]
pub fn is_one_cell(text: &Text, span: Span) -> bool {
    span.len() <= 1 || text.trim(span) == span && meaning(text, span) != Meaning::Foreign
}

/// The cells of a row that has no separators: each character, but a marker word as one.
pub fn characters(text: &Text, mut rest: Span) -> Vec<Span> {
    let mut cells = Vec::with_capacity(rest.len());
    while !rest.is_empty() {
        let start = rest.start;
        // A lower-case row may spell `nil` by chance.
        let may_be_word = matches!(
            text[rest],
            ['-' | 'n' | 'N' | 'f' | 'F' | 'u', '1' | 'u' | 'o' | 'a' | 'n', ..]
        );
        rest.start += if may_be_word { marker_length(&text[rest]).max(1) } else { 1 };
        cells.push(Span::new(start, rest.start));
    }
    cells
}

/// How many cells there are of each kind.
#[derive(Clone, Default)]
pub struct Census {
    pub upper: usize,
    pub lower: usize,
    /// Dots and stars.
    pub ground: usize,
    pub markers: usize,
    pub foreign: usize,
    pub per_letter: [usize; 26],
}

impl Census {
    #[inline(never)]
    pub fn add(&mut self, meaning: Meaning) {
        if let Some(letter) = meaning.letter() {
            self.per_letter[usize::from(letter - b'A')] += 1;
        }
        *match meaning {
            Meaning::Upper(_) => &mut self.upper,
            Meaning::Lower(_) => &mut self.lower,
            Meaning::Dot | Meaning::Star => &mut self.ground,
            Meaning::Marker => &mut self.markers,
            Meaning::Foreign => &mut self.foreign,
        } += 1;
    }

    /// Adds the cells of a row that has no separators.
    pub fn add_row(&mut self, text: &Text, row: Span) {
        let chars = &text[row];
        // A large board is counted several times, and nearly always holds nothing else.
        if chars.iter().all(|c| matches!(c, 'A'..='Z' | '.' | '*')) {
            for &c in chars {
                match self.per_letter.get_mut((c as usize).wrapping_sub('A' as usize)) {
                    Some(count) => (*count, self.upper) = (*count + 1, self.upper + 1),
                    None => self.ground += 1,
                }
            }
        } else {
            characters(text, row).into_iter().for_each(|cell| self.add(meaning(text, cell)));
        }
    }

    pub fn letters(&self) -> usize {
        self.upper + self.lower
    }

    /// How many different letters stand a number of times that passes `test`.
    #[inline(never)]
    pub fn kinds(&self, test: fn(usize) -> bool) -> usize {
        self.per_letter.iter().filter(|&&count| count > 0 && test(count)).count()
    }
}
