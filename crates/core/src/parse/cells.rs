//! What a cell may be written as, and how rows of text split into cells.

use super::candidate::Note;
use super::text::{Span, Text, is_space};
use crate::Code;

pub struct Row {
    pub at: usize,
    pub cells: Vec<Span>,
}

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

#[inline(always)]
pub fn meaning(text: &Text, cell: Span) -> Meaning {
    if cell.len() == 1 {
        meaning_of_char(text.get(cell.start))
    } else {
        meaning_of_word(text, text.trim(cell))
    }
}

#[inline(always)]
fn meaning_of_char(c: char) -> Meaning {
    match c {
        'A'..='Z' => Meaning::Upper(c as u8),
        '.' => Meaning::Dot,
        '*' => Meaning::Star,
        'a'..='z' => Meaning::Lower(c.to_ascii_uppercase() as u8),
        '0' | '-' | '@' | '#' | ' ' | '\t' | '\0' => Meaning::Marker,
        _ => Meaning::Foreign,
    }
}

fn meaning_of_word(text: &Text, word: Span) -> Meaning {
    match text[word] {
        [c] => meaning_of_char(c),
        // In capitals these would be rows of blocks.
        [] | ['-', '1'] | ['n', 'u', 'l', 'l'] | ['N', 'o', 'n', 'e'] | ['n', 'i', 'l'] => {
            Meaning::Marker
        }
        ['u', ..] if text.is_any(word, "undefined") => Meaning::Marker,
        _ => Meaning::Foreign,
    }
}

/// Whether `span` fills one cell, be it a valid one or not.
pub fn is_one_cell(text: &Text, span: Span) -> bool {
    span.len() <= 1 || text.trim(span) == span && meaning(text, span) != Meaning::Foreign
}

pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|')
}

#[derive(Default)]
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
    #[inline(always)]
    pub fn add(&mut self, meaning: Meaning) {
        if let Meaning::Upper(letter) | Meaning::Lower(letter) = meaning {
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

    pub fn of_rows(text: &Text, rows: &[Row]) -> Self {
        let mut census = Self::default();
        rows.iter().flat_map(|row| &row.cells).for_each(|&cell| census.add(meaning(text, cell)));
        census
    }

    /// Counts text that is not split yet, leaving out whatever may separate cells.
    pub fn of_text(text: &Text, span: Span) -> Self {
        let mut census = Self::default();
        for word in text.words(span, |c| is_separator(c) || c == '\n') {
            if is_one_cell(text, word) {
                census.add(meaning(text, word));
            } else {
                characters(text, word).for_each(|cell| census.add(meaning(text, cell)));
            }
        }
        census
    }

    pub fn letters(&self) -> usize {
        self.upper + self.lower
    }

    pub fn valid(&self) -> usize {
        self.letters() + self.ground + self.markers
    }

    /// A board repeats its letters far more than names or prose do.
    pub fn repeats_letters(&self) -> bool {
        self.per_letter.iter().filter(|&&count| count > 0).count() * 2 <= self.letters()
    }

    /// Whether there are letters, and each stands twice.
    pub fn is_paired(&self) -> bool {
        self.letters() > 0 && self.per_letter.iter().all(|&count| count == 0 || count == 2)
    }
}

/// Splits all rows the same way. Spaces inside quotes are part of a row; outside, they may be indentation.
pub fn split(
    text: &Text,
    rows: &[Span],
    quoted: bool,
    stated_width: Option<usize>,
    warnings: &mut Vec<Note>,
) -> Vec<Row> {
    let as_stated = rows.iter().all(|row| Some(row.len()) == stated_width);
    // In a string, `"A B"` is more likely three cells than two.
    let has_three_words = |&row: &Span| text.words(row, is_space).nth(2).is_some();
    let may_be_spaced = !as_stated && (!quoted || rows.iter().any(has_three_words));
    let cells = if as_stated { None } else { by_separator(text, rows) };
    let cells = cells.or_else(|| by_spaces(text, rows).filter(|_| may_be_spaced));
    let cells = cells
        .unwrap_or_else(|| by_position(text, rows, quoted || as_stated, may_be_spaced, warnings));
    let row = |(&span, cells): (&Span, Vec<Span>)| Row { at: text.trim(span).start, cells };
    rows.iter().zip(cells).map(row).collect()
}

type Grid = Vec<Vec<Span>>;

fn each_row(rows: &[Span], split: &dyn Fn(Span) -> Vec<Span>) -> Grid {
    rows.iter().map(|&row| split(row)).collect()
}

fn all_equal<T>(items: &[T], measure: impl Fn(&T) -> usize) -> bool {
    items.windows(2).all(|pair| measure(&pair[0]) == measure(&pair[1]))
}

/// Each character, but `-1`, `null` and `None` as one.
fn characters(text: &Text, mut rest: Span) -> impl Iterator<Item = Span> {
    std::iter::from_fn(move || {
        let start = rest.start;
        if rest.is_empty() {
            return None;
        }
        rest.start += match text.get(start) {
            '-' | 'n' | 'N' => match text[rest] {
                ['-', '1', ..] => 2,
                ['n', 'u', 'l', 'l', ..] | ['N', 'o', 'n', 'e', ..] => 4,
                _ => 1,
            },
            _ => 1,
        };
        Some(Span::new(start, rest.start))
    })
}

fn by_separator(text: &Text, rows: &[Span]) -> Option<Grid> {
    let inner = |row: Span| text.trim_by(row, is_separator);
    // With one tile in each row, a separator shows only at the ends.
    let sparse = rows.iter().all(|&row| inner(row).len() <= 1);
    let separator = ['|', ';', ',', '\t'].into_iter().find(|&c| {
        rows.iter().filter(|&&row| text.has(row, c)).count() * 2 > rows.len()
            && (sparse || rows.iter().any(|&row| text.has(inner(row), c)))
    })?;
    let mut grid = each_row(rows, &|row| {
        let row = if separator == '|' { unframed(text, row) } else { row };
        text.split(row, &|c| c == separator)
    });

    // A blank field is an empty cell, unless all of them are indentation or trailing separators.
    let filled = each_row(rows, &|row| text.split(inner(row), &|c| c == separator));
    let is_blank = |cell: &Span| text.trim(*cell).is_empty();
    let indent = |cells: &Vec<Span>| cells.iter().take_while(|cell| is_blank(cell)).count();
    if !filled.iter().flatten().any(is_blank)
        && all_equal(&filled, Vec::len)
        && all_equal(&grid, indent)
    {
        return Some(filled);
    }
    // A row that lost a cell must not be made whole by the separator that ends every row.
    if grid.iter().all(|cells| cells.len() > 1 && cells.last().is_some_and(is_blank)) {
        grid.iter_mut().for_each(|cells| cells.truncate(cells.len() - 1));
    }
    Some(grid)
}

/// A row without the bars drawn round it, or the comma that ends it.
fn unframed(text: &Text, row: Span) -> Span {
    let inner = text.trim(row);
    match text[inner] {
        ['|', .., '|'] => Span::new(inner.start + 1, inner.end - 1),
        [_, .., ',' | ';'] => Span::new(row.start, inner.end - 1),
        _ => row,
    }
}

fn by_spaces(text: &Text, rows: &[Span]) -> Option<Grid> {
    let grid = each_row(rows, &|row| text.words(unframed(text, row), is_space).collect());
    let all_cells = |words: &[Span]| words.iter().all(|&word| is_one_cell(text, word));
    let is_spaced = |words: &&Vec<Span>| words.len() > 1 && all_cells(words);
    let spaced_rows = grid.iter().filter(is_spaced).count();
    let has_long_word = grid.iter().flatten().any(|word| word.len() > 1);
    // Rows of one length whose letters do not line up use spaces for empty cells.
    let staggered = all_equal(rows, |row| row.len())
        && (1..rows.len()).any(|row| {
            let offsets =
                |row: usize| grid[row].iter().map(move |word| word.start - rows[row].start);
            !offsets(row).eq(offsets(0))
        });
    let fits = if spaced_rows == rows.len() {
        has_long_word || all_equal(&grid, Vec::len) && !staggered
    } else {
        // A long word among well spaced rows is a typo, which the reading should point at.
        let regular = |words: &&Vec<Span>| {
            words.len() > 2 && words.windows(2).all(|w| w[0].end + 1 == w[1].start)
        };
        has_long_word && grid.iter().filter(is_spaced).filter(regular).count() * 2 >= rows.len()
    };
    fits.then_some(grid)
}

/// One character a cell; or every other character, if all those between are spaces.
fn by_position(
    text: &Text,
    rows: &[Span],
    exact: bool,
    may_be_spaced: bool,
    warnings: &mut Vec<Note>,
) -> Grid {
    let mut grid = each_row(rows, &|row| {
        characters(text, if exact { row } else { unframed(text, row) }).collect()
    });
    let is_blank = |cell: &&Span| is_space(text.get(cell.start));
    let end = |cells: &Vec<Span>| cells.len() - cells.iter().rev().take_while(is_blank).count();
    let start = |cells: &Vec<Span>| cells.iter().take_while(is_blank).count().min(end(cells));
    let rectangular = all_equal(&grid, Vec::len);
    let is_padding = all_equal(&grid, |cells| end(cells) - start(cells))
        && !(rectangular && (exact || !all_equal(&grid, start)));
    // A selection often starts after the first row's indentation.
    if is_padding
        && !exact
        && grid.len() > 1
        && (!all_equal(&grid[1..], start) || start(&grid[0]) > start(&grid[1]))
    {
        warnings.push((Code::UnevenIndent, rows[0].start));
    }

    let filled = grid.iter().filter(|cells| end(cells) > 0);
    let indent = if exact { 0 } else { filled.map(start).min().unwrap_or(0) };
    let right = grid.iter().map(end).max().unwrap_or(0);
    for cells in &mut grid {
        let (from, to) = if is_padding {
            (start(cells), end(cells))
        } else if rectangular && exact {
            (0, cells.len())
        } else {
            // Spaces complete a row only when there are just as many as it lacks.
            (indent, if rectangular || cells.len() == right { right } else { end(cells) })
        };
        *cells = cells[from.min(to)..to].to_vec();
    }

    let has_gaps =
        grid.iter().all(|cells| cells.iter().skip(1).step_by(2).all(|cell| is_blank(&cell)));
    if has_gaps && may_be_spaced && grid.iter().any(|cells| cells.len() > 2) {
        for cells in &mut grid {
            *cells = cells.iter().copied().step_by(2).collect();
        }
    }
    grid
}
