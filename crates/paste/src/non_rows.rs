//! Takes titles, rules and answers out from among rows, which may leave several boards. A stated
//! size outranks every guess here, and so does the user's choice of puzzle.

use tiletrace_core::rows::{Census, Note, Row, Span, is_quote, is_space};
use tiletrace_core::{Answer, Board, ErrorCode};

use crate::candidate::{Candidate, Form, Log};
use crate::lexer::is_arrow;
use crate::possible_rows::is_rule;
use crate::removed_letters;
use crate::source::Source;
use crate::words::{TITLES, answer, fits, is_flags, is_order_of};

/// Marks the rows that are no part of a board.
type Cut = fn(&Source, &[Row]) -> Vec<bool>;

/// In order. The last two are for Sacheon alone.
const CUTS: [(&str, Cut); 6] = [
    ("padding", padding),
    ("flags", flags),
    ("title_or_rule", titles_and_rules),
    ("count_below", count_below),
    ("removed_letter", removed_letters),
    ("order_below", order_below),
];

pub fn remove(source: &Source, mut candidate: Candidate, log: &mut Log) -> Vec<Candidate> {
    let found = &mut candidate.found;
    if matches!(candidate.form, Form::List | Form::Slashed) || found.rows.len() < 2 {
        return vec![candidate];
    }
    let [height, width] = found.size.map_or([0; 2], |size| size.sides);
    if let (rows, [last]) = found.rows.split_at(height.min(found.rows.len())) {
        let word = source.trim(last.span);
        let is_count = source.number(word) > Some(0) || source[word] == ['0'];
        if is_count || source.may_have_orders && is_order_of(source, word, rows) {
            log.note(word.start, "past_stated_size", false);
            found.rows.pop();
            found.span.end = found.rows[height - 1].span.end;
        }
    }
    // A `#` before every row looks like a comment's marker, unless the size counts it in.
    let is_short = |row: &Row| {
        source.before(row.span.start) == '#' && source.census(row.span).cells() + 1 == width
    };
    if found.rows.iter().all(is_short) {
        found.rows.iter_mut().for_each(|row| row.span.start -= 1);
    }

    let mut boards = side_by_side(source, &found.rows).unwrap_or_else(|| vec![found.rows.clone()]);
    for (rule, cut) in &CUTS[..if source.may_have_orders && !candidate.is_labelled {
        6
    } else {
        4
    }] {
        for rows in std::mem::take(&mut boards) {
            let mut marks = if rows.len() > 1 {
                cut(source, &rows)
            } else {
                vec![false]
            };
            let kept = runs(&marks, false).first().copied().unwrap_or(0);
            marks = only_if(kept > 0 && !(kept < height && height <= rows.len()), marks);
            let rows: Vec<_> = rows.into_iter().zip(marks).collect();
            rows.iter()
                .filter(|it| it.1)
                .for_each(|it| log.note(it.0.span.start, rule, false));
            let parts = rows.split(|it| it.1).filter(|rows| !rows.is_empty());
            boards.extend(parts.map(|rows| rows.iter().map(|it| it.0.clone()).collect()));
        }
    }
    boards
        .into_iter()
        .map(|rows| part(source, &candidate, rows))
        .collect()
}

/// A candidate like `whole`, of some of its rows.
fn part(text: &Source, whole: &Candidate, rows: Vec<Row>) -> Candidate {
    let (found, (first, last)) = (&whole.found, (rows[0].span, rows[rows.len() - 1].span));
    let is_first = first.start == found.rows[0].span.start;
    let start = if is_first {
        found.span.start
    } else {
        first.start
    };
    let end = if last == found.rows[found.rows.len() - 1].span {
        found.span.end
    } else {
        last.end
    };
    // Empty rows on top are what a round leaves, and have their own warning.
    let mut lower = rows
        .iter()
        .map(|row| text.trim(row.span))
        .skip_while(|&row| is_rule(text, row));
    let doubtful =
        lower.find(|&row| text.spells(row, TITLES) || is_rule(text, row) && !text.has(row, '*'));
    let mut part = Candidate::new(whole.form, Span::new(start, end), rows, whole.quoted);
    (part.is_labelled, part.starts_anew) = (whole.is_labelled, whole.starts_anew);
    part.found.damage = found.damage;
    part.found.size = found.size.filter(|_| is_first);
    let warnings = found
        .warnings
        .iter()
        .filter(|note| (start..end).contains(&note.span.start));
    part.found.warnings = warnings.copied().collect();
    if let Some(row) = doubtful.filter(|_| whole.form == Form::Lines) {
        part.warn(Note::new(ErrorCode::DoubtfulRow, row));
    }
    part
}

/// Rounds that are printed beside one another, with an arrow between them on some line.
fn side_by_side(text: &Source, rows: &[Row]) -> Option<Vec<Vec<Row>>> {
    let is_tip = |c| c == '>' || is_arrow(c);
    rows.iter().find(|row| text.any(row.span, is_tip))?;
    let mut boards: Vec<Vec<Row>> = Vec::new();
    for row in rows {
        let mut columns: Vec<Span> = Vec::new();
        let words = text.words(row.span, is_space);
        for word in words.into_iter().filter(|&word| !text.any(word, is_tip)) {
            let left = columns.pop_if(|left| text[Span::new(left.end, word.start)] == [' ']);
            columns.push(left.unwrap_or(word).to(word));
        }
        boards.resize(boards.len().max(columns.len()), Vec::new());
        boards
            .iter_mut()
            .zip(columns)
            .for_each(|(board, span)| board.push(Row::new(span)));
    }
    (boards.len() > 1 && boards.iter().all(|board| board.len() == rows.len())).then_some(boards)
}

fn mark(rows: &[Row], test: impl Fn(&Row) -> bool) -> Vec<bool> {
    rows.iter().map(test).collect()
}

/// Keeps the marks only if they pass.
fn only_if(passes: bool, mut marks: Vec<bool>) -> Vec<bool> {
    marks.iter_mut().for_each(|mark| *mark &= passes);
    marks
}

/// The length of each run of rows that are marked, or that are not.
fn runs(marks: &[bool], marked: bool) -> Vec<usize> {
    marks
        .chunk_by(|a, b| a == b)
        .filter(|run| run[0] == marked)
        .map(<[bool]>::len)
        .collect()
}

/// A spreadsheet saves the empty rows round a board as separators alone. They are rows of the board
/// only if it leaves its other empty cells blank too.
fn padding(text: &Source, rows: &[Row]) -> Vec<bool> {
    let marks = mark(rows, |row| text.fields(row.span).is_empty());
    let empty = marks.iter().position(|&mark| mark);
    let fields = empty.map_or(0, |at| text.count(rows[at].span, |c| c != ' ') + 1);
    let is_full = |row: &Row| [0, fields].contains(&text.fields(row.span).len());
    only_if(
        fields > 1 && runs(&marks, false).len() == 1 && rows.iter().all(is_full),
        marks,
    )
}

/// A grid of flags that is printed right above or below a board is as tall as that board.
fn flags(text: &Source, rows: &[Row]) -> Vec<bool> {
    let marks = mark(rows, |row| is_flags(text, row.span));
    let is_set = |(row, &mark): (&Row, &bool)| mark && text.any(row.span, |c| c == '1' || c == 'u');
    let heights = [runs(&marks, true), runs(&marks, false)].concat();
    let are_grids = heights
        .iter()
        .all(|&height| height > 1 && height == heights[0]);
    only_if(are_grids && rows.iter().zip(&marks).any(is_set), marks)
}

/// By chance, a row spells only a short word. A rule is a row if other rows use its mark. Neither
/// is cut out from beside a lone row.
fn titles_and_rules(text: &Source, rows: &[Row]) -> Vec<bool> {
    let is_used = |mark: char| {
        let uses = |row: &Row| text.has(row.span, mark);
        rows.windows(2).any(|pair| pair.iter().all(uses))
            || rows
                .iter()
                .any(|row| uses(row) && !is_rule(text, text.trim(row.span)))
    };
    let unused: Vec<char> = "-#_".chars().filter(|&mark| !is_used(mark)).collect();
    let is_lower = Census::of(text, rows).is_lower();
    let marks = mark(rows, |row| {
        let word = text.trim(row.span);
        let is_title = text.spells(word, TITLES)
            && (word.len() > 4 || !is_lower && text.census(word).lower > 0);
        !is_quote(text.before(word.start))
            && (is_title || is_rule(text, word) && unused.contains(&text.get(word.start)))
    });
    only_if(!runs(&marks, false).contains(&1), marks)
}

/// A number under a board, if that board could have it for its answer.
fn count_below(text: &Source, rows: &[Row]) -> Vec<bool> {
    let word = text.trim(rows[rows.len() - 1].span);
    let is_count =
        matches!(text.get(word.start), '1'..='9') && fits(text, word, &Census::of(text, rows), 0);
    mark(rows, |row| is_count && row.span.end >= word.end)
}

fn removed_letters(text: &Source, rows: &[Row]) -> Vec<bool> {
    removed_letters::find(text, rows).unwrap_or_else(|| vec![false; rows.len()])
}

/// An order under a board. One as wide as the rows must be quoted, or else be right and long: a
/// short one is the last row of many a Friends4 board.
fn order_below(text: &Source, rows: &[Row]) -> Vec<bool> {
    let (board, word) = (
        &rows[..rows.len() - 1],
        text.trim(rows[rows.len() - 1].span),
    );
    let is_quoted = |span: Span| text.before(span.start) == '"';
    let is_right = |order: Answer| {
        let lines: Vec<_> = board
            .iter()
            .map(|row| text.quote(text.trim(row.span)))
            .collect();
        let answer = Board::from_rows(&lines).and_then(|board| order.puzzle().answer(&board));
        word.len() > 3 && !lines.contains(&text.quote(word)) && answer == Some(order)
    };
    let is_apart =
        word.len() != board[0].width(text) || is_quoted(word) && !is_quoted(board[0].span);
    let is_answer =
        is_order_of(text, word, board) && (is_apart || answer(text, word).is_some_and(is_right));
    mark(rows, |row| is_answer && row.span.end >= word.end)
}
