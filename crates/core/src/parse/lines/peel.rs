//! Takes from a line what stands round a row: comment markers, labels, quotes and row numbers.

use super::{Kind, Line, has_long_word, kind_of};
use crate::parse::cells::{Census, is_one_cell, is_separator};
use crate::parse::text::{Span, Text, is_digit, is_quote, is_space};
use crate::parse::tokens::ends_block_comment;

pub fn uncomment(
    text: &Text,
    span: Span,
    follows_comment: bool,
    in_block_comment: &mut bool,
) -> Line {
    let mut whole = span;
    let trimmed = text.trim(span);
    let after_marker = Span::new((trimmed.start + 1).min(span.end), span.end);
    let mut in_line_comment = false;
    match text[trimmed] {
        ['/', '/', ..] => {
            (whole.start, in_line_comment) = (text.skip(trimmed.start, |c| c == '/'), true)
        }
        ['/', '*', ..] => {
            whole.start = text.skip(trimmed.start + 1, |c| c == '*');
            *in_block_comment = text[trimmed].last() != Some(&'/');
            whole.end =
                if *in_block_comment { whole.end } else { whole.start.max(trimmed.end - 2) };
        }
        ['#'] => whole.start = trimmed.end,
        ['#', ..] if follows_comment && !text.has(after_marker, '#') => {
            (whole, in_line_comment) = (after_marker, true)
        }
        ['*'] if *in_block_comment => whole.start = trimmed.end,
        ['>', ' ', ..] => whole = after_marker,
        // Before spaced cells, these may be cells. The block decides that.
        [marker @ ('#' | '*' | '-'), ' ' | '\t', ..] if has_long_word(text, after_marker) => {
            (whole, in_line_comment) = (after_marker, marker == '#');
        }
        _ => {}
    }
    let was_in_block_comment = *in_block_comment;
    if *in_block_comment
        && let Some(end) = (whole.start..whole.end).find(|&at| ends_block_comment(text, at))
    {
        whole.end = end;
        *in_block_comment = false;
    }
    let rest = |at: usize| Span::new(whole.start + at + 2, whole.end);
    let last_hash = text[whole].windows(2).rposition(|pair| is_space(pair[0]) && pair[1] == '#');
    let hash = last_hash.filter(|&at| {
        let census = Census::of_text(text, rest(at));
        census.foreign + census.lower > 0 && at > 0
    });
    let slashes = text[whole].windows(3).position(|w| is_space(w[0]) && w[1] == '/' && w[2] == '/');
    if let Some(comment) = slashes.or(hash) {
        whole.end = text.trim(Span::new(whole.start, whole.start + comment)).end;
    }
    Line {
        kind: Kind::Other,
        whole,
        body: whole,
        label: None,
        opens_string: false,
        closes_string: false,
        has_remark: false,
        in_line_comment,
        in_block_comment: was_in_block_comment,
    }
}

pub fn unlabel(text: &Text, line: &mut Line) {
    let whole = line.whole;
    let trimmed = text.trim(whole);
    if matches!(text[trimmed], [open, _, .., close] if is_quote(open) && open == close)
        && text.count(trimmed, is_quote) == 2
    {
        line.body = Span::new(trimmed.start + 1, trimmed.end - 1);
    } else if let Some(quote) = text[whole].iter().position(|&c| is_quote(c)) {
        let before = Span::new(whole.start, whole.start + quote);
        let is_label =
            (before.start..before.end).any(|at| ends_label(text, at) || text.get(at) == '(');
        if kind_of(text, before) == Kind::Row && !is_label {
            (line.body, line.closes_string) = (before, true);
        } else {
            line.body.start = text.skip(before.end, is_quote).min(whole.end);
            line.opens_string = true;
            // A string that also ends on this line has been weighed as a string.
            if text.count(line.body, is_quote) > 0 {
                line.body.end = line.body.start;
            }
        }
    } else if let Some(end) = (whole.start..whole.end).rfind(|&at| ends_label(text, at)) {
        let start = end + 1;
        line.label = Some(Span::new(whole.start, start));
        line.body.start = start + usize::from(start < whole.end && is_space(text.get(start)));
    }
    // The size, the rows and the answer, all on one line.
    if !is_digit(text.get(text.trim_by(line.body, is_separator).start)) {
        return;
    }
    let words: Vec<Span> = text.words(line.body, is_separator).collect();
    let is_number = |word: Span| text.number(word).is_some_and(|number| number > 0);
    if let [m, n, first, .., last] | [m, n, first @ last] = words[..]
        && is_number(m)
        && is_number(n)
        && !is_one_cell(text, first)
    {
        let has_answer = words.len() > 3
            && (text.number(last).is_some() || text.number(m) == Some(words.len() - 3));
        line.label = Some(Span::new(m.start, n.end));
        line.body = Span::new(first.start, words[words.len() - 1 - usize::from(has_answer)].end);
    }
}

/// As in `출력 〉`, `board:`, `(1)` or `[DEBUG]`.
fn ends_label(text: &Text, at: usize) -> bool {
    let c = text.get(at);
    matches!(c, ':' | '=' | '>' | '〉') || matches!(c, ')' | ']') && is_space(text.get(at + 1))
}

/// A number that starts a line is a row number if the lines round it count along.
pub fn strip_row_numbers(text: &Text, lines: &mut [Line]) {
    let numbered = |line: &Line| {
        let start = text.trim_by(line.body, |c| is_space(c) || c == '|').start;
        let end = text.skip(start, is_digit);
        let number = text.number(Span::new(start, end))?;
        let has_dot = matches!(text.get(end), '.' | ')') && is_space(text.get(end + 1));
        let gap = end + usize::from(has_dot);
        let next = text.skip(gap, is_space);
        let rest = if text.get(next) == '|' { next } else { gap + 1 };
        let body = (is_separator(text.get(gap)) && rest < line.body.end)
            .then(|| Span::new(rest, line.body.end))?;
        (line.kind != Kind::Claimed && Census::of_text(text, body).valid() > 0)
            .then_some((number, body))
    };
    let numbers: Vec<_> = lines.iter().map(numbered).collect();
    let number_at = |index: usize| numbers.get(index).copied().flatten().map(|(number, _)| number);
    for (index, line) in lines.iter_mut().enumerate() {
        if let Some((number, body)) = numbers[index]
            && (number_at(index + 1) == Some(number + 1)
                || number_at(index.wrapping_sub(1)) == Some(number.wrapping_sub(1)))
        {
            (line.whole, line.body, line.kind) = (body, body, kind_of(text, body));
        }
    }
}
