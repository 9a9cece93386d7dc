//! What a cell may be written as.

use super::chars::{is_quote, is_tile};
use super::text::{Span, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Upper(u8),
    /// A lower-case letter, with its capital.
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

/// Words that programs print for an empty cell. Case matters, since in capitals they would be rows
/// of blocks.
const MARKER_WORDS: [&str; 7] = ["-1", "null", "None", "false", "False", "undefined", "nil"];

pub fn meaning(text: &Text, cell: Span) -> Meaning {
    let word = &text[if cell.len() == 1 {
        cell
    } else {
        text.trim(cell)
    }];
    match *word {
        [c] => meaning_of_char(c),
        [open, c, close] if is_quote(open) && open == close => meaning_of_char(c),
        [open, close] if is_quote(open) && open == close => Meaning::Marker,
        _ if marker_length(word) == word.len() => Meaning::Marker,
        _ => Meaning::Foreign,
    }
}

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

/// The length of the marker word that `chars` start with, or 0.
fn marker_length(chars: &[char]) -> usize {
    let starts = |word: &&str| chars.iter().copied().take(word.len()).eq(word.chars());
    MARKER_WORDS.into_iter().find(starts).map_or(0, str::len)
}

/// Whether `span` fills one cell, be it a valid one or not.
pub fn is_one_cell(text: &Text, span: Span) -> bool {
    span.len() <= 1 || text.trim(span) == span && meaning(text, span) != Meaning::Foreign
}

/// The cells of a row that has no separators: each character, but a marker word as one.
pub fn characters(text: &Text, mut rest: Span) -> Vec<Span> {
    let mut cells = Vec::with_capacity(rest.len());
    while !rest.is_empty() {
        let start = rest.start;
        // No marker word has a tile for its second character. `nil` is left out, since a row may
        // spell it.
        let may_be_word = !is_tile(text.get(start + 1)) && text.get(start + 1) != 'i';
        rest.start += if may_be_word {
            marker_length(&text[rest]).max(1)
        } else {
            1
        };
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
        if chars.iter().all(|&c| is_tile(c)) {
            for &c in chars {
                match self
                    .per_letter
                    .get_mut((c as usize).wrapping_sub('A' as usize))
                {
                    Some(count) => (*count, self.upper) = (*count + 1, self.upper + 1),
                    None => self.ground += 1,
                }
            }
        } else {
            characters(text, row)
                .into_iter()
                .for_each(|cell| self.add(meaning(text, cell)));
        }
    }

    pub fn letters(&self) -> usize {
        self.upper + self.lower
    }

    /// How many different letters stand a number of times that passes `test`.
    pub fn kinds(&self, test: fn(usize) -> bool) -> usize {
        self.per_letter
            .iter()
            .filter(|&&count| count > 0 && test(count))
            .count()
    }

    pub fn valid(&self) -> usize {
        self.letters() + self.ground + self.markers
    }

    pub fn cells(&self) -> usize {
        self.valid() + self.foreign
    }

    pub fn is_lower(&self) -> bool {
        self.lower > self.upper
    }

    pub fn is_upper(&self) -> bool {
        self.upper > 0 && !self.is_lower()
    }

    /// Whether there are letters, and each stands twice.
    pub fn is_paired(&self) -> bool {
        self.letters() > 0 && self.kinds(|count| count != 2) == 0
    }

    /// Whether `other` holds each of its letters too.
    pub fn is_among(&self, other: &Self) -> bool {
        self.per_letter
            .iter()
            .zip(&other.per_letter)
            .all(|(&own, &other)| own == 0 || other > 0)
    }
}
