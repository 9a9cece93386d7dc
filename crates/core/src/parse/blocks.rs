//! Gathers lines that are rows into boards.

use super::answers;
use super::candidate::{Candidate, Form, Rows};
use super::cells::{Census, is_separator};
use super::context::Context;
use super::lines::{
    Kind, Line, goes_on, has_long_word, has_title_word, is_lower_case, is_table_rule, width,
};
use super::text::{Span, Text};
use crate::Code;

struct Block {
    rows: Vec<Line>,
    /// The index of its last line.
    last: usize,
    /// Where a blank line was bridged.
    gap: Option<usize>,
}

pub fn find(context: &Context, lines: Vec<Line>) -> Vec<Candidate> {
    let text = context.text;
    let mut candidates = slashed(text, &lines);
    let mut blocks: Vec<Block> = Vec::new();
    let mut index = 0;
    while index < lines.len() {
        let Some(mut block) = gather(text, &lines, index) else {
            index += 1;
            continue;
        };
        let first = index;
        index = block.last + 1;
        let is_after_blank =
            |above: &Block| above.last + 2 == first && lines[first - 1].kind == Kind::Blank;
        if let Some(above) =
            blocks.last_mut().filter(|above| is_after_blank(above) && bridges(text, above, &block))
        {
            above.gap = above.gap.or(Some(lines[first - 1].whole.start));
            above.rows.append(&mut block.rows);
            above.last = block.last;
        } else {
            blocks.push(block);
        }
    }
    candidates.extend(blocks.into_iter().map(|block| propose(context, block)));
    candidates
}

fn slashed(text: &Text, lines: &[Line]) -> Vec<Candidate> {
    let wraps = |above: &Line, line: &Line| goes_on(text, above) && line.kind == Kind::Slashed;
    let runs = lines.chunk_by(wraps).filter(|run| run[0].kind == Kind::Slashed);
    let span = |run: &[Line]| text.trim(Span::new(run[0].body.start, run[run.len() - 1].body.end));
    runs.map(|run| Candidate::slashed(text, span(run), false)).collect()
}

fn gather(text: &Text, lines: &[Line], first: usize) -> Option<Block> {
    let mut rows = vec![*lines.get(first).filter(|line| line.kind == Kind::Row)?];
    let mut last = first;
    for (index, line) in lines.iter().enumerate().skip(first + 1) {
        let above = rows[rows.len() - 1];
        let below = lines.get(index + 1).filter(|below| below.kind == Kind::Row);
        let is_taken_out = line.in_line_comment
            && !above.in_line_comment
            && line.kind == Kind::Row
            && below.is_some_and(|below| {
                !below.in_line_comment && width(text, below) == width(text, line)
            });
        let is_short_rule =
            rows.len() == 1 && is_table_rule(text, line.body) && !text.has(above.body, '-');
        if line.kind == Kind::TableRule || is_short_rule {
            // Markdown needs a head, which is left blank over a board.
            if rows.len() == 1 && Census::of_text(text, above.body).valid() == 0 && below.is_some()
            {
                return None;
            }
        } else if line.kind == Kind::Row && follows(text, &above, line, below) {
            rows.push(*line);
            last = index;
        } else if !is_taken_out {
            break;
        }
    }
    Some(Block { rows, last, gap: None })
}

fn follows(text: &Text, above: &Line, line: &Line, below: Option<&Line>) -> bool {
    let difference = width(text, above).abs_diff(width(text, line));
    let labels_agree = match (above.label, line.label) {
        (Some(a), Some(b)) => text.same_shape(a, b) && !text.get(a.end - 1).is_ascii_digit(),
        (Some(label), None) => {
            !answers::is_announced(text, label)
                && (difference <= 1 || above.body.len() == line.body.len())
        }
        (None, label) => label.is_none(),
    };
    // A word beside a board differs from its rows in case and length. Two words of code differ in indentation.
    let indent = |line: &Line| text.trim(line.body).start - line.whole.start;
    let has_letters = |line: &Line| Census::of_text(text, line.body).letters() > 0;
    let (lower_above, lower) = (is_lower_case(text, above), is_lower_case(text, line));
    let cases_agree = if lower_above && lower {
        indent(above) == indent(line) || above.body.len() == line.body.len()
    } else {
        lower_above == lower
            || difference == 0
            || !(has_letters(above) && has_letters(line))
                && (difference == 1 || above.body.len() == line.body.len())
            || lower
                && below.is_some_and(|below| {
                    width(text, below) == width(text, above) && difference == 1
                })
    };
    labels_agree
        && cases_agree
        && above.in_line_comment == line.in_line_comment
        && !above.closes_string
        && !line.opens_string
}

/// Blogs put a blank line after every row, and people after just one. Either way a row stands alone.
fn bridges(text: &Text, above: &Block, below: &Block) -> bool {
    let (a, b) = (&above.rows[above.rows.len() - 1], &below.rows[0]);
    let is_lone_row =
        |block: &Block| block.rows.len() == 1 && !has_title_word(text, block.rows[0].body);
    let is_answer =
        below.rows.len() == 1 && answers::fits(text, text.trim(b.body), &census(text, above));
    let tolerance = usize::from(
        width(text, a) > 2
            && below.rows.len() == 1
            && (above.rows.len() == 1 || above.gap.is_some()),
    );
    (is_lone_row(above) || is_lone_row(below))
        && width(text, a).abs_diff(width(text, b)) <= tolerance
        && is_lower_case(text, a) == is_lower_case(text, b)
        && a.label.is_none()
        && follows(text, a, b, None)
        && !is_answer
}

fn span_of(rows: &[Line]) -> Span {
    Span::new(rows[0].body.start, rows[rows.len() - 1].body.end)
}

/// Of the last rows only, since a long run of lone rows would otherwise be counted again for each.
fn census(text: &Text, block: &Block) -> Census {
    let rows = if block.gap.is_some() {
        &block.rows[block.rows.len().saturating_sub(8)..]
    } else {
        &block.rows[..]
    };
    Census::of_text(text, span_of(rows))
}

fn propose(context: &Context, Block { mut rows, gap, .. }: Block) -> Candidate {
    let text = context.text;
    if let [above @ .., row, last] = &rows[..] {
        let stated_height = context
            .size_before(text.trim(span_of(&rows)).start, Form::Lines)
            .map(|size| size.sides[0]);
        let is_apart =
            width(text, last) != width(text, row) || stated_height == Some(above.len() + 1);
        let census = Census::of_text(text, span_of(&rows[..rows.len() - 1]));
        if is_apart
            && stated_height != Some(rows.len())
            && answers::fits(text, text.trim(last.body), &census)
        {
            rows.pop();
        }
    }

    trim_padding(text, &mut rows);

    let span = text.trim(span_of(&rows));
    let mut spans: Vec<Span> = rows.iter().map(|row| row.body).collect();
    strip_comment_column(text, &mut spans, rows[0].in_block_comment);
    let words: Vec<Span> = text.words(spans[0], is_separator).collect();
    let mut candidate = if spans.len() == 1 && words.len() > 1 && has_long_word(text, spans[0]) {
        Candidate::new(Form::Words, span, Rows::Text(words), false)
    } else {
        Candidate::new(Form::Lines, span, Rows::Text(spans), false)
    };

    let is_labelled_alone =
        rows[0].label.is_some() && rows.get(1).is_some_and(|row| row.label.is_none());
    let beside = rows.iter().find(|row| row.has_remark || is_labelled_alone);
    candidate.warnings.extend(beside.map(|row| (Code::TextBesideRow, text.trim(row.body).start)));
    candidate.warnings.extend(gap.map(|at| (Code::BlankLineInBoard, at)));
    candidate
}

/// A `#` that starts every row and stands nowhere else is a comment marker, and so is a `*` that
/// starts every row in a block comment.
fn strip_comment_column(text: &Text, rows: &mut [Span], in_block_comment: bool) {
    let marker = text.get(text.trim(rows[0]).start);
    let rest = |row: Span| Span::new((text.trim(row).start + 1).min(row.end), row.end);
    let is_marked = |&row: &Span| {
        text.get(text.trim(row).start) == marker
            && (marker == '*' && in_block_comment || marker == '#' && !text.has(rest(row), '#'))
    };
    if rows.iter().all(is_marked) {
        rows.iter_mut().for_each(|row| *row = rest(*row));
    }
}

/// A spreadsheet saves the empty rows round a board as separators alone. They are rows of the board
/// only if it leaves its other empty cells blank too.
fn trim_padding(text: &Text, rows: &mut Vec<Line>) {
    let words = |row: &Line| text.words(row.body, is_separator).count();
    let (Some(first), Some(last)) =
        (rows.iter().position(|row| words(row) > 0), rows.iter().rposition(|row| words(row) > 0))
    else {
        return;
    };
    let Some(padding) = rows[..first].iter().chain(&rows[last + 1..]).next() else { return };
    let fields = text.count(padding.body, |c| c != ' ') + 1;
    if rows[first..=last].iter().all(|row| words(row) == fields) && fields > 1 {
        rows.truncate(last + 1);
        rows.drain(..first);
    }
}
