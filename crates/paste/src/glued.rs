//! Finds a row that other text is glued to. That happens when a program prints no line end after
//! its board, or when one paste is put right after another: `CCBBFanswer: 14`, `CCBBF2 2 AB/BA`,
//! `before:CCBDE`.

use tiletrace_core::rows::{
    Census, Meaning, Span, is_letter, is_lower, is_separator, is_tile, meaning,
};

use crate::candidate::{Candidate, Form};
use crate::source::{Kind, Source};
use crate::words::{LOG_WORDS, TITLES, announces_answer};

/// A word of up to this many capitals may well be an abbreviation, such as CSV.
const MAX_ABBREVIATION: usize = 3;

/// Fewer letters may be the ending of an abbreviation, as in `IDs`.
const MIN_WORD_LENGTH: usize = 3;
/// Words that a program prints before a count, other than those that announce an answer.
const COUNT_LABELS: [&str; 6] = ["count", "cnt", "total", "score", "removed", "결과"];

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
    let next_word = word_after(source, span, line, side);
    let is_labelled = is_result_label(source, next_word);
    let extra_letters = word.len() - span.len();
    // In `CCBBFAnswer`, the extra capital belongs to the next word.
    let is_row_too_long = is_result_label(source, word_after(source, word, line, side));
    let starts_next_word = extra_letters == 1 && is_lower(source.get(word.end)) && !is_row_too_long;
    let starts_prompt = starts_windows_prompt(source, Span::new(span.end, line.end));
    let has_plain_edge =
        extra_letters == 0 || side == Side::Start && (starts_next_word || starts_prompt);
    if shape.census.is_lower() {
        // Any word of prose starts and ends as such a row does.
        let ends_plainly = side == Side::Start && (extra_letters == 0 || is_labelled);
        return (is_familiar || is_labelled).then_some(GluedRow {
            span,
            is_plain: is_familiar && ends_plainly,
        });
    }
    let is_long = shape.width > MAX_ABBREVIATION || shape.is_spaced;
    let is_distinct = if census.letters() > 0 {
        let touches_word = starts_prompt || is_word_of_its_own(source, next_word);
        is_familiar || is_long || census.markers == 0 && (is_labelled || touches_word)
    } else {
        // Dots alone may be an ellipsis, and stars alone an ornament.
        let is_mixed = source.has(span, '.') && source.has(span, '*');
        shape.census.ground > 0 && (is_mixed || is_labelled)
    };
    Some(GluedRow {
        span,
        is_plain: has_plain_edge && is_distinct,
    })
}

/// Whether `text` starts as `C:\Users>` or `PS C:\Users>` does.
fn starts_windows_prompt(source: &Source, text: Span) -> bool {
    let chars = &source[text];
    let path = chars.strip_prefix(&['P', 'S', ' ']).unwrap_or(chars);
    matches!(path, ['A'..='Z', ':', '\\', ..])
}

/// The word that is glued to the end of `row`. It is empty if there is none.
fn word_after(source: &Source, row: Span, line: Span, side: Side) -> Span {
    match side {
        Side::Start => Span::new(row.end, source.skip(row.end, is_letter).min(line.end)),
        Side::End => Span::new(row.end, row.end),
    }
}

/// Whether `word` is unlikely to follow an abbreviation, as the rest of `IDs`, `BFS로` and `IOError`
/// does.
fn is_word_of_its_own(source: &Source, word: Span) -> bool {
    let is_english =
        word.len() >= MIN_WORD_LENGTH && source.all(Span::new(word.start + 1, word.end), is_lower);
    is_english && !["Error", "Exception"].contains(&source.quote(word).as_str())
}

/// Whether `word` is one that a program prints before its result. In capitals it may be more cells.
fn is_result_label(source: &Source, word: Span) -> bool {
    let text = source.quote(word).to_ascii_lowercase();
    let is_label = announces_answer(source, word) || COUNT_LABELS.contains(&text.as_str());
    is_label && !source.all(word, is_tile)
}

/// Whether `row` is in lower case, and more of a print follows it on its line.
pub fn is_lower_case_before_text(source: &Source, row: Span) -> bool {
    let next = source.skip(row.end, is_separator);
    let line_end = source.line(source.line_at(row.end)).content.end;
    // These end the string, call or board that the row stands in.
    let closes_rows = matches!(
        source.token_from(next).kind,
        Kind::Quote | Kind::Close | Kind::Arrow
    ) && source.token_from(next).span.start == next;
    next < line_end && !closes_rows && source.census(row).is_lower()
}

/// Whether `candidate` is bare rows that a program printed, even if the text after one of them reads
/// as a statement, as in `CCBBFcnt = 6;`. Each row starts its line, and half or more have it to
/// themselves.
pub fn is_printed_board(source: &Source, candidate: &Candidate) -> bool {
    let found = &candidate.found;
    if candidate.form != Form::Lines || found.rows.len() < 2 {
        return false;
    }
    let mut bare_rows = 0;
    for row in &found.rows {
        let line = source.line(source.line_at(row.span.start));
        if !line.is_statement {
            bare_rows += 1;
            continue;
        }
        let starts_line = source.trim(line.content).start == source.trim(row.span).start;
        if !starts_line || ends_line(source, row.span) {
            return false;
        }
    }
    let is_in_brackets = source.previous(source.token_at(found.span.start)).is("{(,");
    let has_statement = bare_rows < found.rows.len();
    has_statement && bare_rows * 2 >= found.rows.len() && !is_in_brackets
}

/// Whether nothing but separators follows `row` on its line.
pub fn ends_line(source: &Source, row: Span) -> bool {
    source.skip(row.end, is_separator) >= source.line(source.line_at(row.end)).content.end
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
