//! Decides which lines are rows. A line is judged alone first, and then beside its neighbours, so
//! that a damaged row stays in its board and a title or divider stays out.

use super::answers;
use super::candidate::ENOUGH_ROWS;
use super::cells::{Census, is_one_cell, is_separator};
use super::text::{Span, Text, is_digit, is_lower, is_quote, is_space, is_upper};
use super::tokens::ends_block_comment;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Blank,
    Row,
    /// Rows joined by slashes.
    Slashed,
    /// The rule under the head of a Markdown table.
    TableRule,
    Other,
    /// Already read as a list, or a quoted answer.
    Claimed,
}

#[derive(Clone, Copy)]
pub struct Line {
    pub kind: Kind,
    /// All but a comment marker and a trailing comment.
    pub whole: Span,
    /// What is left without a label, a row number or quotes.
    pub body: Span,
    /// Text that ends in a colon or the like, or a size.
    pub label: Option<Span>,
    pub opens_string: bool,
    pub closes_string: bool,
    /// Whether a remark was cut off that no comment marker set apart.
    pub has_remark: bool,
    pub in_line_comment: bool,
    pub in_block_comment: bool,
}

pub fn classify(text: &Text, claimed: &[bool]) -> Vec<Line> {
    let mut in_block_comment = false;
    let spans = text.split(Span::new(0, text.chars.len()), &|c| c == '\n');
    let mut lines = Vec::with_capacity(spans.len());
    let mut plain_rows = 0;
    for span in spans {
        let is_plain = !span.is_empty() && text.count(span, is_upper) == span.len();
        plain_rows = if is_plain { plain_rows + 1 } else { 0 };
        if plain_rows > ENOUGH_ROWS {
            continue;
        }
        let mut line = uncomment(text, span, &mut in_block_comment);
        if claimed[span.start..span.end].contains(&true) {
            line.kind = Kind::Claimed;
        } else {
            unlabel(text, &mut line);
            let is_quoted_answer = line.body != line.whole
                && line.label.is_none()
                && !line.opens_string
                && !line.closes_string
                && answers::read(text, line.body).is_some();
            line.kind = if is_quoted_answer { Kind::Claimed } else { kind_of(text, line.body) };
        }
        if line.kind == Kind::Row && lines.last().is_some_and(|above| goes_on(text, above)) {
            line.kind = Kind::Slashed;
        }
        lines.push(line);
    }
    strip_row_numbers(text, &mut lines);
    for index in 0..lines.len() {
        if lines[index].kind == Kind::Row && is_furniture(text, &lines, index) {
            lines[index].kind = Kind::Other;
        }
    }
    // Both ways, since a mended row may be the only row next to another damaged one.
    for index in (0..lines.len()).chain((0..lines.len()).rev()) {
        mend(text, &mut lines, index);
    }
    lines
}

/// Rows joined by slashes go on in the next line if this one ends in a slash.
pub fn goes_on(text: &Text, line: &Line) -> bool {
    line.kind == Kind::Slashed && text[text.trim(line.body)].last() == Some(&'/')
}

/// Whether a word in `span` is longer than a cell, as it is in prose or a compact row.
pub fn has_long_word(text: &Text, span: Span) -> bool {
    text.words(span, is_separator).any(|word| !is_one_cell(text, word))
}

pub fn width(text: &Text, line: &Line) -> usize {
    text.trim(line.body).len()
}

pub fn is_lower_case(text: &Text, line: &Line) -> bool {
    if !text[line.body].iter().any(char::is_ascii_lowercase) {
        return false;
    }
    let census = Census::of_text(text, line.body);
    census.lower > census.upper
}

pub fn has_title_word(text: &Text, span: Span) -> bool {
    const WORDS: &str = "board map grid input output before after round step turn test case example \
                         sample result answer expected start end friends sacheon";
    text.words(span, |c| !c.is_ascii_alphabetic())
        .any(|word| word.len() > 2 && text.is_any(word, WORDS))
}

fn uncomment(text: &Text, span: Span, in_block_comment: &mut bool) -> Line {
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
    let first_hash = text[whole].windows(2).rposition(|pair| is_space(pair[0]) && pair[1] == '#');
    let hash = first_hash.filter(|&at| {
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

fn unlabel(text: &Text, line: &mut Line) {
    let whole = line.whole;
    let trimmed = text.trim(whole);
    if matches!(text[trimmed], [open, _, .., close] if is_quote(open) && open == close)
        && text.count(trimmed, is_quote) == 2
    {
        line.body = Span::new(trimmed.start + 1, trimmed.end - 1);
    } else if let Some(quote) = text[whole].iter().position(|&c| is_quote(c)) {
        let before = Span::new(whole.start, whole.start + quote);
        if matches!(kind_of(text, before), Kind::Row) && has_no_label_end(text, before) {
            (line.body, line.closes_string) = (before, true);
        } else {
            line.body.start = text.skip(before.end, is_quote).min(whole.end);
            line.opens_string = true;
            // A string that also ends on this line has been weighed as a string.
            if text.count(line.body, is_quote) > 0 {
                line.body.end = line.body.start;
            }
        }
    } else if let Some(end) = text[whole].iter().rposition(|&c| ends_label(c)) {
        let start = whole.start + end + 1;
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

fn ends_label(c: char) -> bool {
    matches!(c, ':' | '=' | '>' | '〉')
}

fn has_no_label_end(text: &Text, span: Span) -> bool {
    text.count(span, |c| ends_label(c) || c == '(') == 0
}

fn kind_of(text: &Text, body: Span) -> Kind {
    let trimmed = text.trim(body);
    if trimmed.is_empty() {
        return Kind::Blank;
    }
    if text[trimmed].starts_with(&['|'])
        && text[trimmed].windows(2).any(|pair| pair == ['-', '-'])
        && text.count(trimmed, |c| !matches!(c, '|' | '-' | ':' | ' ')) == 0
    {
        return Kind::TableRule;
    }
    let census = Census::of_text(text, body);
    let slashes = text.count(body, |c| c == '/');
    let foreign = census.foreign - slashes;
    let words = text.words(body, is_separator).take(2).count();
    let is_prose = census.lower > 0
        && (words > 1 || text.count(trimmed, is_separator) > 1)
        && has_long_word(text, body);
    let is_code = census.lower > census.upper && words == 1 && text[trimmed].last() == Some(&';');
    if is_prose || is_code {
        Kind::Other
    } else if slashes > 0 {
        if census.valid() > foreign { Kind::Slashed } else { Kind::Other }
    } else if foreign == 0 || foreign == 1 && census.upper > census.lower && census.valid() > 1 {
        Kind::Row
    } else {
        Kind::Other
    }
}

/// A number that starts a line is a row number if the lines round it count along.
fn strip_row_numbers(text: &Text, lines: &mut [Line]) {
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

fn neighbours(lines: &[Line], index: usize) -> impl Iterator<Item = &Line> + Clone {
    let around = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|at| lines.get(at));
    around.filter(|line| line.kind == Kind::Row)
}

/// Whether a line that could be a row is a title, a divider or an answer of 0.
fn is_furniture(text: &Text, lines: &[Line], index: usize) -> bool {
    let line = &lines[index];
    let body = text.trim(line.body);
    let mut rows = neighbours(lines, index);
    if has_title_word(text, body) {
        // MAP is also a row, beside rows like it.
        let census = Census::of_text(text, body);
        let is_like = |row: &Line| {
            (width(text, row) == body.len() || row.body.len() == line.body.len())
                && is_lower_case(text, row) == (census.lower > 0)
        };
        let is_label = census.foreign > 0 || census.lower > 0 && census.upper > 0;
        return is_label || !rows.any(is_like);
    }
    let mark = text.get(body.start);
    let is_uniform = |span: Span| text[span].iter().all(|&c| c == mark);
    let mut rows = rows.filter(|row| !is_uniform(text.trim(row.body))).peekable();
    let is_apart = |row: &Line| {
        let (own, other) = (body.len(), width(text, row));
        match mark {
            '0' => own == 1 && other > 1 && line.body.len() != row.body.len(),
            '*' => own > other + 2 && own > row.body.len(),
            '-' | '#' => {
                own > 2
                    && own != other
                    && line.body.len() != row.body.len()
                    && (own.abs_diff(other) > 1 || !text.has(row.body, mark))
            }
            _ => false,
        }
    };
    is_uniform(body) && rows.peek().is_some() && rows.all(is_apart)
}

/// Takes a line that is no row by itself as one, if it fits the rows beside it.
fn mend(text: &Text, lines: &mut [Line], index: usize) {
    let line = lines[index];
    let is_whole = line.body == line.whole;
    if matches!(line.kind, Kind::Claimed | Kind::TableRule) || line.kind == Kind::Row && is_whole {
        return;
    }
    let rows: Vec<Line> = neighbours(lines, index)
        .filter(|row| row.in_line_comment == line.in_line_comment)
        .copied()
        .collect();
    let fits_as_it_is =
        line.kind == Kind::Row && rows.iter().any(|row| width(text, row) == width(text, &line));
    if rows.is_empty() || fits_as_it_is {
        return;
    }
    let whole = text.trim(line.whole);
    let census = Census::of_text(text, whole);
    let separators = text.count(whole, is_separator);
    let is_title = has_title_word(text, whole);
    for row in &rows {
        let row_width = width(text, row);
        let tabs = |span| text.count(span, |c| c == '\t');
        let is_empty_row = whole.is_empty()
            && (line.whole.len() > 1 && line.whole.len() == row.body.len()
                || tabs(line.whole) > 0
                    && tabs(line.whole) == tabs(row.body)
                    && (tabs(text.trim(row.body)) > 0 || row_width <= 1));
        let is_near = whole.len().abs_diff(row_width) <= 1;
        let is_damaged = !is_title
            && (census.upper > 0 || census.valid() > census.foreign)
            && census.foreign > 0
            && census.lower <= census.upper
            && (is_near && census.valid() >= census.foreign
                || separators == 0
                    && census.upper > census.foreign
                    && is_whole
                    && line.kind != Kind::Slashed);
        let is_between = rows.len() == 2
            && !is_title
            && whole.len() == row_width
            && row_width > 0
            && separators == text.count(text.trim(row.body), is_separator);
        let is_lower_typo = !is_title
            && is_near
            && census.foreign == 1
            && census.lower > 1
            && separators == 0
            && is_lower_case(text, row)
            && is_whole;
        if is_empty_row || is_damaged || is_between || is_lower_typo {
            lines[index] = Line {
                kind: Kind::Row,
                body: line.whole,
                label: None,
                opens_string: false,
                closes_string: false,
                ..line
            };
            return;
        }
        let head = Span::new(whole.start, whole.start + row_width);
        let has_remark = row_width > 1
            && head.end < whole.end
            && is_space(text.get(head.end))
            && kind_of(text, head) == Kind::Row
            && text.count(head, is_lower) == 0
            && text.count(head, is_upper) > 0
            && !has_title_word(text, head);
        if has_remark {
            let body = Span::new(line.whole.start, head.end);
            lines[index] = Line {
                kind: Kind::Row,
                whole: body,
                body,
                label: None,
                opens_string: false,
                has_remark: true,
                ..line
            };
            return;
        }
    }
}
