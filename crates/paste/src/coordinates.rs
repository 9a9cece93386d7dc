//! Recognises the coordinates that a program prints beside its board, such as `2 0`, `[2, 0]` or
//! `remove (2, 0)`. One alone may be a size or a mistyped row. A run of them is neither.

use tiletrace_core::MAX_SIDE;
use tiletrace_core::rows::{Span, is_digit, is_one_of, is_quote, is_separator, is_tile};

use crate::source::Source;

/// Leaves room for a label, as in `removing block at row=12, col=10`.
const MAX_LINE_CHARS: usize = 60;
/// How many lines above and below are looked at. It keeps the time linear in a long run.
const MAX_REACH_LINES: usize = 3;
/// A coordinate, or else an empty row of a board that is two cells wide.
const ZEROS: [u32; 2] = [0, 0];

/// Two numbers that end a line.
struct Pair<'a> {
    numbers: [u32; 2],
    /// What stands between the numbers, without spaces round it.
    separator: &'a [char],
    /// Whether a tile's letter stands before the numbers, as in `A 0 1`.
    names_tile: bool,
}

impl Pair<'_> {
    /// Whether one print statement could have written both.
    fn is_written_like(&self, other: &Self) -> bool {
        self.separator == other.separator && self.names_tile == other.names_tile
    }
}

/// Whether `line` is a coordinate, and touches another that is written in the same way.
pub fn is_in_run(source: &Source, line: usize) -> bool {
    let Some(pair) = pair_on(source, line) else {
        return false;
    };
    let like_numbers_on = |line: usize| {
        let other = pair_on(source, line)?;
        other.is_written_like(&pair).then_some(other.numbers)
    };
    let lines_above = (line.saturating_sub(MAX_REACH_LINES)..line).rev();
    let lines_below = line + 1..=line + MAX_REACH_LINES;
    let mut run = Vec::with_capacity(1 + 2 * MAX_REACH_LINES);
    run.push(pair.numbers);
    run.extend(lines_above.map_while(like_numbers_on));
    run.extend(lines_below.map_while(like_numbers_on));
    if run.len() < 2 {
        return false;
    }

    // On a board that is two cells wide, `0 0` is an empty row, and it may touch a size such as
    // `4 2`.
    run.retain(|&numbers| numbers != ZEROS);
    match run[..] {
        [] => false,
        [[m, n]] => {
            let may_be_size = m > 0 && n == 2;
            !may_be_size
        }
        _ => true,
    }
}

/// Whether `line` ends in two numbers, which may be a coordinate or a size.
pub fn is_on_line(source: &Source, line: usize) -> bool {
    pair_on(source, line).is_some()
}

/// Whether the two numbers on `line` are a coordinate rather than a size. No board has a side of 0.
pub fn rules_out_size(source: &Source, line: usize) -> bool {
    let has_zero = pair_on(source, line).is_some_and(|pair| pair.numbers.contains(&0));
    has_zero || is_in_run(source, line)
}

/// Whether `span` is a coordinate that cannot also be cells, as `[0, 0]` and `[A, 0, 1]` can.
pub fn is_coordinate(source: &Source, span: Span) -> bool {
    pair_in(source, span).is_some_and(|pair| pair.numbers != ZEROS && !pair.names_tile)
}

fn pair_on(source: &Source, line: usize) -> Option<Pair<'_>> {
    pair_in(source, source.line(line).content)
}

/// The two numbers that `span` ends in, if it holds no other number and no row.
fn pair_in(source: &Source, span: Span) -> Option<Pair<'_>> {
    if span.len() > MAX_LINE_CHARS {
        return None;
    }
    let mut numbers = source.words(span, |c| !is_digit(c));
    let (Some(first), Some(second), None) = (numbers.next(), numbers.next(), numbers.next()) else {
        return None;
    };
    let label = Span::new(span.start, first.start);
    let between = Span::new(first.end, second.start);
    let rest = Span::new(second.end, span.end);

    let ends_line = source.all(rest, |c| is_one_of(c, ")]}, \t"));
    let names_tile = matches!(source[source.trim_by(label, is_punctuation)], ['A'..='Z']);
    let label_holds_cells = !names_tile && holds_cells(source, label);
    if !ends_line || label_holds_cells || holds_cells(source, between) {
        return None;
    }
    Some(Pair {
        numbers: [row_or_col(source, first)?, row_or_col(source, second)?],
        separator: &source[source.trim(between)],
        names_tile,
    })
}

/// Whether a word in `span` is made of cells alone. A tag in brackets, such as `[DEBUG]`, is not.
fn holds_cells(source: &Source, span: Span) -> bool {
    let is_tag = |word: Span| source.before(word.start) == '[' && source.get(word.end) == ']';
    let is_cells = |word: Span| source.all(word, |c| is_tile(c) || is_one_of(c, "-_@#/"));
    source
        .words(span, is_punctuation)
        .any(|word| is_cells(word) && !is_tag(word))
}

fn is_punctuation(c: char) -> bool {
    is_separator(c) || is_quote(c) || is_one_of(c, "[](){}")
}

/// The value of `digits`, if they can number a row or a column. With a leading zero they are cells.
fn row_or_col(source: &Source, digits: Span) -> Option<u32> {
    let has_leading_zero = digits.len() > 1 && source.get(digits.start) == '0';
    if has_leading_zero {
        return None;
    }
    let number = source.number(digits)?;
    (number as usize <= MAX_SIDE).then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexer::lex;

    #[test]
    fn pairs_that_are_written_alike_make_a_run() {
        for text in ["1 0\n1 1", "remove (2, 3)\nremove (2, 4)", "A 1 3\nB 2 3"] {
            assert!(is_in_run(&lex(text), 0), "{text}");
        }
        for text in ["1 0", "4 5\n(1, 1)", "AAB 1 0\nAAC 1 1"] {
            assert!(!is_in_run(&lex(text), 0), "{text}");
        }
    }

    #[test]
    fn a_size_over_empty_rows_of_two_cells_is_no_run() {
        assert!(!is_in_run(&lex("4 2\n0 0\n0 0"), 0));
        assert!(is_in_run(&lex("4 3\n0 0\n0 0"), 0));
    }

    #[test]
    fn a_lone_pair_may_be_a_size_unless_it_has_a_zero() {
        assert!(!rules_out_size(&lex("4 5"), 0));
        assert!(rules_out_size(&lex("4 0"), 0));
    }
}
