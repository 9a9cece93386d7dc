//! Recognises the coordinates that a program prints beside its board, such as `2 0`, `[2, 0]` or
//! `remove (2, 0)`. One alone may be a size or a mistyped row. A run of them is neither.

use tiletrace_core::MAX_SIDE;
use tiletrace_core::rows::{Span, is_digit, is_quote, is_separator, is_tile};

use crate::source::Source;

/// In characters. It leaves room for a label, as in `removing block at row=12, col=10`.
const MAX_LINE_LENGTH: usize = 60;
/// How many lines above and below are looked at. It keeps the time linear in a long run.
const MAX_REACH: usize = 3;

/// Two numbers that end a line.
struct Pair<'a> {
    numbers: [u32; 2],
    /// What stands between the numbers, without spaces round it. It is the same throughout a run.
    separator: &'a [char],
    /// Whether a tile's letter stands before the numbers, as in `A 0 1`. This too is the same
    /// throughout a run.
    names_tile: bool,
}

/// Whether `line` is a coordinate, and touches another that is written in the same way.
pub fn is_in_run(source: &Source, line: usize) -> bool {
    let pair_on = |line: usize| pair_in(source, source.line(line).content);
    let Some(own) = pair_on(line) else {
        return false;
    };
    let like_pair_on = |line: usize| {
        let pair = pair_on(line)?;
        let is_alike = pair.separator == own.separator && pair.names_tile == own.names_tile;
        is_alike.then_some(pair.numbers)
    };
    let above = (line.saturating_sub(MAX_REACH)..line).rev();
    let below = line + 1..=line + MAX_REACH;
    let mut run = vec![own.numbers];
    run.extend(above.map_while(like_pair_on));
    run.extend(below.map_while(like_pair_on));
    if run.len() < 2 {
        return false;
    }
    // On a board that is two cells wide, `0 0` is an empty row, and it may touch a size such as
    // `4 2`.
    run.retain(|&pair| pair != [0, 0]);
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
    pair_in(source, source.line(line).content).is_some()
}

/// Whether the two numbers on `line` are a coordinate rather than a size. No board has a side of 0.
pub fn rules_out_size(source: &Source, line: usize) -> bool {
    let pair = pair_in(source, source.line(line).content);
    pair.is_some_and(|pair| pair.numbers.contains(&0)) || is_in_run(source, line)
}

/// Whether `span` is a coordinate that cannot also be two empty cells.
pub fn is_coordinate(source: &Source, span: Span) -> bool {
    pair_in(source, span).is_some_and(|pair| pair.numbers != [0, 0] && !pair.names_tile)
}

/// The two numbers that `span` ends in, if it holds no other number and no row.
fn pair_in(source: &Source, span: Span) -> Option<Pair<'_>> {
    if span.len() > MAX_LINE_LENGTH {
        return None;
    }
    let [first, second] = source.words(span, |c| !is_digit(c))[..] else {
        return None;
    };
    let label = Span::new(span.start, first.start);
    let between = Span::new(first.end, second.start);
    let rest = Span::new(second.end, span.end);
    let is_closed = source.all(rest, |c| ")]}, \t".contains(c));
    let names_tile = matches!(source[source.trim_by(label, is_punctuation)], ['A'..='Z']);
    if !is_closed || !names_tile && holds_cells(source, label) || holds_cells(source, between) {
        return None;
    }
    let numbers = [index(source, first)?, index(source, second)?];
    Some(Pair {
        numbers,
        separator: &source[source.trim(between)],
        names_tile,
    })
}

/// Whether a word in `span` is made of cells alone. A tag in brackets, such as `[DEBUG]`, is not.
fn holds_cells(source: &Source, span: Span) -> bool {
    let is_tag = |word: Span| source.before(word.start) == '[' && source.get(word.end) == ']';
    let is_cells = |word: Span| source.all(word, |c| is_tile(c) || "-_@#/".contains(c));
    let words = source.words(span, is_punctuation);
    words
        .into_iter()
        .any(|word| is_cells(word) && !is_tag(word))
}

fn is_punctuation(c: char) -> bool {
    is_separator(c) || is_quote(c) || "[](){}".contains(c)
}

/// The value of `digits`, if they can number a row or a column. With a leading zero they are cells.
fn index(source: &Source, digits: Span) -> Option<u32> {
    let has_leading_zero = digits.len() > 1 && source.get(digits.start) == '0';
    source
        .number(digits)
        .filter(|&number| !has_leading_zero && number as usize <= MAX_SIDE)
}
