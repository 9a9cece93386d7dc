//! Finds a row that other text is glued to. That happens when a program prints no line end after
//! its board, or when one paste is put right after another: `CCBBFanswer: 14`, `CCBBF2 2 AB/BA`,
//! `before:CCBDE`.

use tiletrace_core::rows::{Census, Meaning, Span, is_lower, is_separator, is_tile, meaning};

use crate::source::Source;
use crate::words::{LOG_WORDS, TITLES};

/// A word of up to this many capitals may well be an abbreviation, such as CSV.
const MAX_ABBREVIATION: usize = 3;

/// The end of a line at which a row is looked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Start,
    End,
}

/// What the rows of a board are like.
pub struct RowShape<'a> {
    pub width: usize,
    /// Whether separators stand between the cells.
    pub is_spaced: bool,
    /// The cells that the board is known to hold.
    pub census: &'a Census,
}

pub struct GluedRow {
    pub span: Span,
    /// Whether it is plain that this is a row, and where it ends. Otherwise it only deserves a
    /// warning.
    pub is_plain: bool,
}

/// The row of that shape at one side of `line`, if other text touches it.
pub fn find(source: &Source, line: Span, side: Side, shape: &RowShape) -> Option<GluedRow> {
    let line = source.trim_by(line, is_separator);
    let span = outer_cells(source, line, side, shape)?;
    if span == line || shape.width < 2 || is_bold(source, line) {
        return None;
    }
    let is_of_board_case: fn(char) -> bool = if shape.census.is_lower() {
        is_lower
    } else {
        |c| c.is_ascii_uppercase()
    };
    let word = extended(source, span, line, is_of_board_case);
    let census = source.census(span);
    let is_known_word = source.spells(word, TITLES) || source.spells(word, LOG_WORDS);
    // Signs alone are the start of a rule or a number, as in `--- done` or `0 0 1`.
    let holds_tile = census.letters() + census.ground > 0;
    if is_known_word || !holds_tile {
        return None;
    }

    let is_familiar = census.is_among(shape.census);
    let extra_letters = word.len() - span.len();
    // In `CCBBFAnswer`, the extra capital belongs to the next word.
    let starts_next_word = extra_letters == 1 && is_lower(source.get(word.end));
    let has_plain_edge = extra_letters == 0 || side == Side::Start && starts_next_word;
    if shape.census.is_lower() {
        // Any word of prose starts and ends as such a row does.
        return is_familiar.then_some(GluedRow {
            span,
            is_plain: false,
        });
    }
    let is_long = shape.width > MAX_ABBREVIATION || shape.is_spaced;
    let is_distinct = census.letters() > 0 && (is_familiar || is_long);
    Some(GluedRow {
        span,
        is_plain: has_plain_edge && is_distinct,
    })
}

/// As many cells as a row has, counted from one side of `line`. `None` if anything else comes
/// first.
fn outer_cells(source: &Source, line: Span, side: Side, shape: &RowShape) -> Option<Span> {
    let step = |at: usize| {
        if side == Side::Start {
            at + 1
        } else {
            at.wrapping_sub(1)
        }
    };
    let is_in_line = |at: usize| (line.start..line.end).contains(&at);
    let first = if side == Side::Start {
        line.start
    } else {
        line.end.checked_sub(1)?
    };
    let mut last = first;
    let mut next = first;
    for index in 0..shape.width {
        if shape.is_spaced && index > 0 {
            let gap = next;
            while is_in_line(next) && is_separator(source.get(next)) {
                next = step(next);
            }
            if next == gap {
                return None;
            }
        }
        if !is_in_line(next) || !is_cell(source, next, shape) {
            return None;
        }
        last = next;
        next = step(next);
        // `-1` is the one empty cell of two characters that programs often print.
        let pair = if side == Side::Start {
            [last, next]
        } else {
            [next, last]
        };
        if pair.map(|at| source.get(at)) == ['-', '1'] {
            last = next;
            next = step(next);
        }
    }
    Some(Span::new(first.min(last), first.max(last) + 1))
}

fn is_cell(source: &Source, at: usize, shape: &RowShape) -> bool {
    match meaning(source, Span::new(at, at + 1)) {
        Meaning::Upper(_) => !shape.census.is_lower(),
        Meaning::Lower(_) => shape.census.is_lower(),
        Meaning::Dot | Meaning::Star => true,
        Meaning::Marker => !is_separator(source.get(at)),
        Meaning::Foreign => source.get(at) == '1' && source.before(at) == '-',
    }
}

/// `span` with the characters on either side of it that pass `test`, as far as they are in `line`.
fn extended(source: &Source, span: Span, line: Span, test: fn(char) -> bool) -> Span {
    let before = source[Span::new(line.start, span.start)].iter().rev();
    let after = source[Span::new(span.end, line.end)].iter();
    let start = span.start - before.take_while(|&&c| test(c)).count();
    let end = span.end + after.take_while(|&&c| test(c)).count();
    Span::new(start, end)
}

/// Whether `line` starts with words in Markdown's bold type, whose stars are no walls.
fn is_bold(source: &Source, line: Span) -> bool {
    let ['*', '*', rest @ ..] = &source[line] else {
        return false;
    };
    let closing = rest.windows(2).position(|pair| pair == ['*', '*']);
    closing.is_some_and(|length| rest[..length].iter().any(|&c| !is_tile(c)))
}
