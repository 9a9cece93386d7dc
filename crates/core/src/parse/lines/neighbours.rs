//! Judges a line by the rows beside it, so that a damaged row stays in its board and a title or a
//! divider stays out.

use super::{Kind, Line, has_title_word, is_lower_case, is_title_word, kind_of, width};
use crate::parse::answers;
use crate::parse::cells::{Census, is_one_cell, is_separator};
use crate::parse::text::{Span, Text, is_space};

fn neighbours(lines: &[Line], index: usize) -> impl Iterator<Item = &Line> + Clone {
    let around = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|at| lines.get(at));
    around.filter(|line| line.kind == Kind::Row)
}

/// Whether a line that could be a row is a title, a divider or an answer of 0.
pub fn is_furniture(text: &Text, lines: &[Line], index: usize) -> bool {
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
        // By chance, a row spells only a short word.
        let is_long_word = body.len() > 4 && is_title_word(text, body);
        let is_label = census.foreign > 0 || census.lower > 0 && census.upper > 0;
        return is_label || is_long_word || !rows.any(is_like);
    }
    // `답 RYAN`, or the `None` that Python prints for a function.
    let is_printed_word = body.len() > 2 && is_one_cell(text, body);
    if is_printed_word
        || line.body == line.whole && text.has(body, ' ') && answers::is_announced(text, body)
    {
        return true;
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
    // Squares are two rows tall, so one empty row between two whole boards is no debug print.
    let is_whole_row = |at: usize| {
        lines.get(at).is_some_and(|row| row.kind == Kind::Row && !text.has(row.body, mark))
    };
    let parts_boards = || {
        matches!(mark, '-' | '#')
            && body.len() > 2
            && index > 1
            && [index - 2, index - 1, index + 1, index + 2].into_iter().all(is_whole_row)
    };
    is_uniform(body) && (rows.peek().is_some() && rows.all(is_apart) || parts_boards())
}

/// Takes a line that is no row by itself as one, if it fits the rows beside it.
pub fn mend(text: &Text, lines: &mut [Line], index: usize) {
    let line = lines[index];
    if matches!(line.kind, Kind::Claimed | Kind::TableRule)
        || line.kind == Kind::Row && line.body == line.whole
    {
        return;
    }
    let beside = neighbours(lines, index).filter(|row| row.in_line_comment == line.in_line_comment);
    let rows: Vec<Line> = beside.copied().collect();
    let is_between = rows.len() == 2;
    let as_row = |body, has_remark| Line {
        kind: Kind::Row,
        whole: body,
        body,
        label: None,
        opens_string: false,
        closes_string: false,
        has_remark,
        ..line
    };
    if line.kind == Kind::Row && rows.iter().any(|row| width(text, row) == width(text, &line)) {
        // An arrow that points at one row does not start another board.
        if is_between && line.label.is_some() && rows.iter().all(|row| row.label.is_none()) {
            lines[index] = as_row(line.body, true);
        }
        return;
    }
    let is_above_row = lines.get(index + 1).is_some_and(|below| below.kind == Kind::Row);
    let mended = rows.iter().find_map(|row| {
        let remarked = || {
            row_before_remark(text, &line, row)
                .or_else(|| row_after_remark(text, &line, row).filter(|_| is_above_row))
        };
        let whole = || {
            (is_empty_row(text, &line, row) || is_damaged_row(text, &line, row, is_between))
                .then_some(line.whole)
        };
        remarked()
            .map(|body| as_row(body, true))
            .or_else(|| whole().map(|body| as_row(body, false)))
    });
    lines[index] = mended.unwrap_or(line);
}

/// Spaces or tabs alone, as many as `row` has cells.
fn is_empty_row(text: &Text, line: &Line, row: &Line) -> bool {
    let tabs = |span| text.count(span, |c| c == '\t');
    let is_tabbed = || tabs(text.trim(row.body)) > 0 || width(text, row) <= 1;
    text.trim(line.whole).is_empty()
        && (line.whole.len() > 1 && line.whole.len() == row.body.len()
            || tabs(line.whole) > 0 && tabs(line.whole) == tabs(row.body) && is_tabbed())
}

fn is_damaged_row(text: &Text, line: &Line, row: &Line, is_between_rows: bool) -> bool {
    let whole = text.trim(line.whole);
    let is_divider = matches!(text[whole], ['=' | '-' | '#' | '~' | '_' | '`', ..])
        && text[whole].windows(2).all(|pair| pair[0] == pair[1]);
    if whole.is_empty()
        || is_divider
        || has_title_word(text, whole)
        || answers::is_announced(text, whole)
    {
        return false;
    }
    let census = Census::of_text(text, whole);
    let separators = text.count(whole, is_separator);
    let is_near = whole.len().abs_diff(width(text, row)) <= 1;
    let is_one_word = separators == 0 && line.body == line.whole;
    let has_few_foreign = is_near && census.valid() >= census.foreign
        || is_one_word && census.upper > census.foreign && line.kind != Kind::Slashed;
    let is_upper_typo = (census.upper > 0 || census.valid() > census.foreign)
        && census.foreign > 0
        && census.lower <= census.upper
        && has_few_foreign;
    let is_lower_typo = is_near
        && is_one_word
        && census.foreign == 1
        && census.lower > 1
        && is_lower_case(text, row);
    let has_same_shape = whole.len() == width(text, row)
        && separators == text.count(text.trim(row.body), is_separator);
    is_upper_typo || is_lower_typo || is_between_rows && has_same_shape
}

/// Whether `part` is capitals and the like, with no word running on at either end.
fn stands_alone(text: &Text, part: Span) -> bool {
    let runs_on =
        |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '*' | '-' | '@' | '#' | '/');
    let census = Census::of_text(text, part);
    part.len() > 1
        && census.upper > 0
        && census.lower + census.foreign == 0
        && !has_title_word(text, part)
        && text.trim(part) == part
        && !runs_on(text.get(part.start.wrapping_sub(1)))
        && !runs_on(text.get(part.end))
}

/// `AAB <- here`. With a cell more or less it is a damaged row, unless it is a short word such as BFS.
fn row_before_remark(text: &Text, line: &Line, row: &Line) -> Option<Span> {
    let (whole, length) = (text.trim(line.whole), width(text, row));
    [length, length.saturating_sub(1), length + 1].into_iter().find_map(|own| {
        let head = Span::new(whole.start, (whole.start + own).min(whole.end));
        let rest = Span::new(head.end, whole.end);
        let is_remark = rest.len() > 1
            && (is_space(text.get(rest.start)) || own == length)
            && kind_of(text, rest) != Kind::Row
            || own == length && rest.len() > 1 && !text.get(rest.start).is_ascii();
        let is_like =
            || own == length || own > 3 || text[head].iter().all(|&c| text.has(row.body, c));
        (is_remark && stands_alone(text, head) && is_like())
            .then(|| Span::new(line.whole.start, head.end))
    })
}

/// `given AAB`, over the other rows.
fn row_after_remark(text: &Text, line: &Line, row: &Line) -> Option<Span> {
    let whole = text.trim(line.whole);
    let tail = Span::new(
        whole.end.checked_sub(width(text, row)).filter(|&start| start > whole.start + 1)?,
        whole.end,
    );
    let is_remark = is_space(text.get(tail.start - 1))
        && !answers::is_announced(text, Span::new(whole.start, tail.start));
    (is_remark && line.kind == Kind::Other && stands_alone(text, tail)).then_some(tail)
}
