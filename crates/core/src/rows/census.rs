//! Counts the cells of some rows by kind. The counts say whether text looks like a board, and of
//! which puzzle.

use super::cells::{Meaning, cells_by_character, meaning};
use super::chars::is_tile;
use super::found::Row;
use super::text::{Span, Text};

/// How many cells there are of each [`Meaning`].
#[derive(Clone, Default)]
pub struct Census {
    pub upper: usize,
    pub lower: usize,
    /// Dots and stars.
    pub dots_and_stars: usize,
    pub markers: usize,
    pub foreign: usize,
    /// From A to Z, with both cases counted together.
    pub per_letter: [usize; 26],
}

impl Census {
    /// A row that is not split yet is counted by its characters.
    pub fn of(text: &Text, rows: &[Row]) -> Self {
        let mut census = Self::default();
        for row in rows {
            if row.cells.is_empty() {
                census.add_row(text, row.span);
            } else {
                census.add_cells(text, row.cells.iter().copied());
            }
        }
        census
    }

    #[inline]
    pub fn add(&mut self, meaning: Meaning) {
        if let Some(letter) = meaning.letter() {
            self.per_letter[usize::from(letter - b'A')] += 1;
        }
        match meaning {
            Meaning::Upper(_) => self.upper += 1,
            Meaning::Lower(_) => self.lower += 1,
            Meaning::Dot | Meaning::Star => self.dots_and_stars += 1,
            Meaning::Marker => self.markers += 1,
            Meaning::Foreign => self.foreign += 1,
        }
    }

    fn add_cells(&mut self, text: &Text, cells: impl Iterator<Item = Span>) {
        for cell in cells {
            self.add(meaning(text, cell));
        }
    }

    /// Adds the cells of a row that has no separators.
    pub fn add_row(&mut self, text: &Text, row: Span) {
        let chars = &text[row];
        if !chars.iter().all(|&c| is_tile(c)) {
            self.add_cells(text, cells_by_character(text, row));
            return;
        }
        // A large board is counted several times, and nearly always holds only tiles. Those are
        // counted without looking for marker words.
        for &c in chars {
            if c.is_ascii_uppercase() {
                self.per_letter[c as usize - 'A' as usize] += 1;
                self.upper += 1;
            } else {
                self.dots_and_stars += 1;
            }
        }
    }

    pub fn letters(&self) -> usize {
        self.upper + self.lower
    }

    /// How many of the letters that occur have a count that passes `test`. In `AABBC`,
    /// `kinds(|count| count == 2)` is 2.
    pub fn count_letters_where(&self, test: fn(usize) -> bool) -> usize {
        self.per_letter
            .iter()
            .filter(|&&count| count > 0 && test(count))
            .count()
    }

    /// How many cells could stand on a board.
    pub fn valid(&self) -> usize {
        self.letters() + self.dots_and_stars + self.markers
    }

    pub fn cells(&self) -> usize {
        self.valid() + self.foreign
    }

    /// Whether most letters are in lower case.
    pub fn is_lower(&self) -> bool {
        self.lower > self.upper
    }

    /// Whether there are letters, and at least half are capitals.
    pub fn is_upper(&self) -> bool {
        self.upper > 0 && !self.is_lower()
    }

    /// Whether there are letters, and each stands twice.
    pub fn is_paired(&self) -> bool {
        self.letters() > 0 && self.count_letters_where(|count| count != 2) == 0
    }

    /// Whether every letter that occurs here occurs in `other` too.
    pub fn is_among(&self, other: &Self) -> bool {
        self.per_letter
            .iter()
            .zip(&other.per_letter)
            .all(|(&count, &other_count)| count == 0 || other_count > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn census_of(row: &str) -> Census {
        let (text, spans) = Text::from_rows(&[row.to_string()]);
        Census::of(&text, &Row::from_spans(spans))
    }

    #[test]
    fn each_cell_is_counted_under_its_meaning() {
        let census = census_of("AAb.*-1?");
        assert_eq!(census.upper, 2);
        assert_eq!(census.lower, 1);
        assert_eq!(census.dots_and_stars, 2);
        assert_eq!(census.markers, 1);
        assert_eq!(census.foreign, 1);
    }

    #[test]
    fn letters_are_paired_if_each_stands_twice() {
        assert!(census_of("AB.*BA").is_paired());
        assert!(!census_of("AB.*BB").is_paired());
        assert!(!census_of("..**").is_paired());
    }
}
