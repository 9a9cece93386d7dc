//! Takes titles, rules and answers out from among a candidate's rows, which may leave several
//! boards. A stated size outranks every guess here, and so does the user's choice of puzzle.
//!
//! The stated size is applied first. `side_by_side` then parts rounds that stand beside one
//! another, and each of the `cuts` splits what is left at the rows that it finds to be none.

mod cuts;
mod side_by_side;

use tiletrace_core::ErrorCode;
use tiletrace_core::rows::{Diagnostic, FoundBoard, Row, Span};

use crate::candidate::{Candidate, Form, Log};
use crate::possible_rows::is_rule;
use crate::source::Source;
use crate::words::{TITLES, is_order_of};
use cuts::{CUTS, Cut, ORDER_CUTS};

/// The boards that are left of `candidate`, in order.
pub fn remove(source: &Source, mut candidate: Candidate, log: &mut Log) -> Vec<Candidate> {
    // Brackets and slashes show where a board ends.
    let is_closed = matches!(candidate.form, Form::List | Form::Slashed);
    if is_closed || candidate.found.rows.len() < 2 {
        return vec![candidate];
    }
    let mut stated_height = None;
    if let Some(size) = candidate.found.size {
        let [height, width] = size.sides;
        drop_answer_past_height(source, &mut candidate.found, height, log);
        take_in_hash_column(source, &mut candidate.found, width);
        stated_height = Some(height);
    }

    let rows = &candidate.found.rows;
    let mut boards = side_by_side::split(source, rows).unwrap_or_else(|| vec![rows.clone()]);
    let mut cuts = CUTS.to_vec();
    // What has a row number or a statement of its own is no printed letter or order.
    if source.may_have_orders && !candidate.is_labelled {
        cuts.extend(ORDER_CUTS);
    }
    for cut in cuts {
        boards = boards
            .into_iter()
            .flat_map(|rows| apply(source, cut, rows, stated_height, log))
            .collect();
    }
    boards
        .into_iter()
        .map(|rows| part_of(source, &candidate, rows))
        .collect()
}

/// Drops the last row if the stated height leaves just that one over, and it could be the answer.
fn drop_answer_past_height(source: &Source, found: &mut FoundBoard, height: usize, log: &mut Log) {
    if found.rows.len() != height + 1 {
        return;
    }
    let board = &found.rows[..height];
    let word = source.trim(found.rows[height].span);
    // `000` is a row of empty cells.
    let is_count = source.number(word).is_some_and(|count| count > 0) || source[word] == ['0'];
    if is_count || source.may_have_orders && is_order_of(source, word, board) {
        log.note(word.start, "past_stated_size", false);
        found.span.end = board[height - 1].span.end;
        found.rows.pop();
    }
}

/// A `#` before every row looks like a comment's marker. It is an empty cell if the stated width
/// counts it in.
fn take_in_hash_column(source: &Source, found: &mut FoundBoard, width: usize) {
    let lacks_its_hash = |row: &Row| {
        source.before(row.span.start) == '#' && source.census(row.span).cells() + 1 == width
    };
    if found.rows.iter().all(lacks_its_hash) {
        for row in &mut found.rows {
            row.span.start -= 1;
        }
    }
}

/// The runs of `rows` that are left when `cut` has taken its own out.
fn apply(
    source: &Source,
    cut: Cut,
    rows: Vec<Row>,
    stated_height: Option<usize>,
    log: &mut Log,
) -> Vec<Vec<Row>> {
    if rows.len() < 2 {
        return vec![rows];
    }
    let Some(is_cut) = (cut.find)(source, &rows) else {
        return vec![rows];
    };
    let Some(&first_height) = cuts::run_lengths(&is_cut, false).first() else {
        return vec![rows];
    };
    let breaks_stated_size =
        stated_height.is_some_and(|height| first_height < height && height <= rows.len());
    if breaks_stated_size {
        return vec![rows];
    }

    let mut boards = Vec::new();
    let mut board = Vec::new();
    for (row, is_cut) in rows.into_iter().zip(is_cut) {
        if is_cut {
            log.note(row.span.start, cut.rule, false);
            boards.push(std::mem::take(&mut board));
        } else {
            board.push(row);
        }
    }
    boards.push(board);
    boards.retain(|board| !board.is_empty());
    boards
}

/// A candidate like `whole`, of some of its rows.
fn part_of(source: &Source, whole: &Candidate, rows: Vec<Row>) -> Candidate {
    let found = &whole.found;
    let first_row = rows[0].span;
    let last_row = rows[rows.len() - 1].span;
    let is_top = first_row.start == found.rows[0].span.start;
    let is_bottom = last_row == found.rows[found.rows.len() - 1].span;
    // The whole's span takes in its outer quotes.
    let start = if is_top {
        found.span.start
    } else {
        first_row.start
    };
    let end = if is_bottom {
        found.span.end
    } else {
        last_row.end
    };

    let mut part = Candidate::new(whole.form, Span::new(start, end), rows, whole.quoted);
    part.is_labelled = whole.is_labelled;
    part.starts_anew = whole.starts_anew;
    part.found.damage = found.damage;
    if is_top {
        part.found.size = found.size;
    }
    for &warning in &found.warnings {
        if (start..end).contains(&warning.span.start) {
            part.found.warnings.push(warning);
        }
    }
    if whole.form == Form::BareRows
        && let Some(row) = doubtful_row(source, &part.found.rows)
    {
        part.warn(Diagnostic::new(ErrorCode::DoubtfulRow, row));
    }
    part
}

/// The first of `rows` that may be a title or a rule, though it was kept.
fn doubtful_row(source: &Source, rows: &[Row]) -> Option<Span> {
    let is_doubtful = |&row: &Span| {
        let is_walls = source.has(row, '*');
        source.spells(row, TITLES) || is_rule(source, row) && !is_walls
    };
    rows.iter()
        .map(|row| source.trim(row.span))
        // Empty rows on top are what a round leaves, and have their own warning.
        .skip_while(|&row| is_rule(source, row))
        .find(is_doubtful)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{gather_rows, guess, possible_rows};

    /// The boards that are left of the first candidate in `text`, with slashes between their rows.
    fn boards(text: &str) -> Vec<String> {
        let source = guess::lex_as(text, None);
        let log = &mut Log(None);
        let rows = possible_rows::find(&source, &vec![false; source.chars.len()]);
        let candidate = gather_rows::find(&source, &rows, log).remove(0);
        let slashed = |board: Candidate| {
            let rows = board.found.rows.iter();
            let rows: Vec<String> = rows.map(|row| source.quote(row.span)).collect();
            rows.join("/")
        };
        remove(&source, candidate, log)
            .into_iter()
            .map(slashed)
            .collect()
    }

    #[test]
    fn a_title_or_a_rule_parts_two_boards() {
        assert_eq!(
            boards("AABBC\nAABBD\nAFTER\nCCDDE\nCCDDF"),
            ["AABBC/AABBD", "CCDDE/CCDDF"]
        );
        assert_eq!(boards("AAB\nAAC\n---\nAAD\nAAE"), ["AAB/AAC", "AAD/AAE"]);
    }

    #[test]
    fn a_stated_size_keeps_a_row_that_spells_a_title() {
        assert_eq!(boards("3 5\nINPUT\nAABBC\nAABBC"), ["INPUT/AABBC/AABBC"]);
    }

    #[test]
    fn an_order_as_wide_as_the_rows_is_cut_only_if_it_is_right() {
        assert_eq!(boards("NRYN\nARYA\nRYAN"), ["NRYN/ARYA"]);
        assert_eq!(boards("NRYN\nARYA\nNAYR"), ["NRYN/ARYA/NAYR"]);
    }

    #[test]
    fn an_arrow_parts_rounds_that_stand_side_by_side() {
        assert_eq!(boards("GGW    ..W\nGGY -> ..Y"), ["GGW/GGY", "..W/..Y"]);
    }
}
