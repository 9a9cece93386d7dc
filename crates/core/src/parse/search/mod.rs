//! Finds boards in pasted text, and accounts for every line that touches one.
//!
//! | Term | Is |
//! | --- | --- |
//! | Part | A string, a list of cells or a whole line that stands in no list of rows |
//! | Candidate | Rows that may be a board. Its form says how they were written |
//! | Fact | A size or an answer that the text states. A weak answer may be something else |
//! | Rule | A named test in an ordered table. The first that holds decides, and [`explain`] lists it |
//!
//! 1. `markup` folds the text, and `lexer` cuts it into tokens and lines.
//! 2. `lists` proposes what stands in brackets. The rest is cut into `parts`, and `blocks` gathers
//!    those, asking `touching` about each. `unread` proposes forms that can only be named.
//! 3. `cuts` parts candidates, knowing their `size`, and `rules` takes or skips each.
//! 4. `facts` finds the answers round each board. `assign` gives them out, and picks the puzzles.
//! 5. `audit` warns of whatever is shaped like a row and was left out.
//!
//! `docs/input.md` states the invariants that this keeps.

mod assign;
mod audit;
mod blocks;
mod candidate;
mod cuts;
mod facts;
mod lexer;
mod lists;
mod markup;
mod parts;
mod rules;
mod scan;
mod size;
mod source;
mod touching;
mod unread;
mod words;

use assign::Taken;
use candidate::{Candidate, Form, Log};
use rules::Ruling;
use source::{Kind, Source};

use super::text::Span;
use super::{Entry, MAX_BRACKET_DEPTH, MAX_TEXT_BYTES, Reading, reading, split};
use crate::{Code, MAX_SIDE, Problem, Puzzle, Reason};

/// Every board in `source`, in order. Without a `puzzle`, each board's own is guessed.
pub fn parse_boards(source: &str, puzzle: Option<Puzzle>) -> Vec<Entry> {
    if source.len() > MAX_TEXT_BYTES {
        return vec![Err(Problem::past_limit(Code::TextTooLong, MAX_TEXT_BYTES).into())];
    }
    read(&lexer::lex(markup::fold(source)), puzzle, &mut Log(None))
}

/// The one board in `source`. It may stand there several times, but no other may, sound or damaged.
pub fn read_text(source: &str, puzzle: Option<Puzzle>) -> Entry {
    let mut entries = parse_boards(source, puzzle).into_iter();
    let first = entries.next().ok_or(Problem::new(Code::NoBoard))??;
    for entry in entries {
        let other = entry?;
        if other.rows != first.rows {
            let (line, column) = (Some(other.line), Some(other.column));
            return Err(Problem { line, column, ..Problem::new(Code::SeveralBoards) }.into());
        }
    }
    Ok(first)
}

/// The rules that [`parse_boards`] applies, in the order of the text: where, which, and whether it took
/// the text there as a board or a row. The names are for people, and may change.
#[cfg(feature = "explain")]
pub fn explain(source: &str, puzzle: Option<Puzzle>) -> Vec<(super::Place, &'static str, bool)> {
    let (source, mut log) = (lexer::lex(markup::fold(source)), Log(Some(Vec::new())));
    read(&source, puzzle, &mut log);
    let mut notes = log.0.unwrap_or_default();
    notes.sort_by_key(|&(at, ..)| at);
    notes.dedup();
    notes
        .into_iter()
        .map(|(at, rule, taken)| (source.place(Span::new(at, at)), rule, taken))
        .collect()
}

fn read(source: &Source, choice: Option<Puzzle>, log: &mut Log) -> Vec<Entry> {
    let may_have_pairs = choice.is_none_or(Puzzle::has_pairs);
    let mut boards = find(source, may_have_pairs, log);
    let mut used = vec![false; source.chars.len()];
    let mut mark = |span: Span| used[span.start..span.end].fill(true);
    for found in boards.iter().map(|board| &board.candidate.found) {
        found.rows.iter().for_each(|row| mark(row.span));
        found
            .size
            .iter()
            .filter(|size| size.sides == [found.rows.len(), found.width()])
            .for_each(|size| mark(size.span));
    }
    if may_have_pairs {
        assign::lists_of_answers(source, &mut boards, log);
    }
    assign::answers(source, &mut boards);
    let puzzles = choice
        .map_or_else(|| assign::puzzles(source, &boards, log), |puzzle| vec![puzzle; boards.len()]);
    for (board, &puzzle) in boards.iter_mut().zip(&puzzles) {
        board.expected.take_if(|fact| words::is_order(source, fact.span) != puzzle.has_pairs());
        // A weak answer that is set out just as the rows are may be one of them, so the audit must see it.
        let Some(fact) = board.expected else { continue };
        let (row, own) = (
            source.token(source.token_at(board.candidate.found.span.start)),
            source.token(source.token_at(fact.span.start)),
        );
        let is_sure = fact.is_strong && words::fits(source, fact.span, &board.census, 1);
        if is_sure
            || (row.kind, row.depth) != (own.kind, own.depth)
            || board.candidate.found.width() != fact.span.len()
        {
            mark(fact.span);
        }
    }
    for index in 0..boards.len() {
        let warnings = audit::warnings(source, &boards, index, &used, may_have_pairs);
        boards[index].candidate.found.warnings.extend(warnings);
    }
    let entry = |(board, puzzle): (Taken, Puzzle)| {
        let reading = reading::entry(source, &board.candidate.found, board.grid?, puzzle)?;
        let expected = board.expected.and_then(|fact| words::answer(source, fact.span));
        Ok(Reading { expected, got: board.got, ..reading })
    };
    boards.into_iter().zip(puzzles).map(entry).collect()
}

/// The candidates that the rules take, in order.
fn find(source: &Source, may_have_pairs: bool, log: &mut Log) -> Vec<Taken> {
    let mut values =
        source.tokens.iter().filter(|token| token.is_value() && !token.span.is_empty());
    let first = values.next().map_or(Span::default(), |token| token.span);
    let content =
        Span::new(first.start, values.next_back().map_or(first.end, |token| token.span.end));
    let (mut taken, mut named, mut parts) = (Vec::new(), None, Vec::new());
    let mut claimed = vec![false; source.chars.len()];
    for finder in 0..4 {
        let candidates = match finder {
            0 => unread::console_tables(source),
            1 => lists::find(source),
            2 => {
                parts = parts::find(source, &claimed);
                blocks::find(source, &parts, may_have_pairs, log)
            }
            _ if taken.is_empty() => unread::number_grids(source, &parts),
            _ => Vec::new(),
        };
        for mut whole in candidates {
            if claimed[whole.found.span.start] {
                continue;
            }
            if finder == 1 {
                whole.found.size = size::stated(source, whole.found.span);
            }
            for mut candidate in cuts::cut(source, whole, may_have_pairs, log) {
                // A board with more rows is refused, so no time is spent on the rest.
                candidate.found.rows.truncate(MAX_SIDE + 1);
                let is_exact =
                    candidate.quoted || starts_with_empty_cells(source, &candidate, taken.last());
                split::split(source, &mut candidate.found, is_exact);
                let span = if candidate.form == Form::Lines && !is_exact {
                    source.trim(candidate.found.span)
                } else {
                    candidate.found.span
                };
                candidate.found.span = span;
                let (rule, ruling) = rules::decide(source, content, &candidate);
                log.note(span.start, rule, ruling == Ruling::Take);
                let unread = |reason| Candidate::refused(span, Code::UnreadForm, Some(reason));
                match ruling {
                    Ruling::Skip => continue,
                    Ruling::Take => taken.push(Some(candidate)),
                    Ruling::Name(Reason::Numbers) if candidate.found.size.is_some() => {
                        taken.push(Some(unread(Reason::Numbers)))
                    }
                    Ruling::Name(reason) => named = named.or(Some(unread(reason))),
                }
                claimed[span.start..span.end].fill(true);
            }
        }
    }
    if taken.is_empty() {
        let run = source
            .tokens
            .chunk_by(|a, b| a.kind == b.kind)
            .find(|run| run[0].kind == Kind::Open && run.len() > MAX_BRACKET_DEPTH);
        taken.push(named.or(run.map(|run| {
            Candidate::refused(run[MAX_BRACKET_DEPTH].span, Code::NestedTooDeep, None)
        })));
    }
    // A heap sort takes a fraction of the standard sort's size in wasm.
    let starts = taken.iter().flatten().map(|candidate| candidate.found.span.start);
    let order = std::collections::BinaryHeap::from_iter(starts.zip(0..)).into_sorted_vec();
    order
        .into_iter()
        .filter_map(|(_, index): (_, usize)| Some(Taken::new(source, taken[index].take()?)))
        .collect()
}

/// Spaces before every row are indentation, unless they make the board as large as the one before.
fn starts_with_empty_cells(
    source: &Source,
    own: &Candidate,
    before: Option<&Option<Candidate>>,
) -> bool {
    let Some(Some(Candidate { found: before, .. })) = before else { return false };
    let (rows, width) = (&own.found.rows, before.width());
    rows.len() == before.rows.len()
        && rows.iter().all(|row| row.span.len() == width && source.get(row.span.start) == ' ')
}
