//! Runs the finders, asks the rules about each candidate, and keeps those that are taken. The
//! surest form is looked for first, and text that one finder has claimed is left alone by the later
//! ones.

use tiletrace_core::rows::{FoundBoard, MAX_BRACKET_DEPTH, Row, Span, split_rows};
use tiletrace_core::{ErrorCode, MAX_SIDE, Reason};

use crate::candidate::{Candidate, Form, Log};
use crate::forms::table;
use crate::rules::Ruling;
use crate::source::{Kind, Source};
use crate::{MAX_BOARDS, gather_rows, lists, non_rows, possible_rows, rules, unread};

/// The text holds more than [`MAX_BOARDS`] boards.
#[derive(Debug)]
pub struct TooManyBoards;

/// The candidates that the rules take, in the order of the text. If there is none, there may be one
/// refusal that says why.
pub fn find(source: &Source, log: &mut Log) -> Result<Vec<Candidate>, TooManyBoards> {
    let mut selection = Selection::new(source);
    selection.consider(table::find_console_tables(source), log)?;
    selection.consider(lists::find(source), log)?;

    let possible_rows = possible_rows::find(source, &selection.claimed);
    selection.consider(gather_rows::find(source, &possible_rows, log), log)?;
    if selection.taken.is_empty() {
        selection.consider(unread::number_grids(source, &possible_rows), log)?;
    }
    Ok(selection.finish())
}

/// What has been decided so far.
struct Selection<'a> {
    source: &'a Source,
    /// From the first word or string of the text to the last.
    content: Span,
    /// For each character, whether it belongs to a board or to an unread grid.
    claimed: Vec<bool>,
    taken: Vec<Candidate>,
    /// The refusal of the first grid that is not read. It is reported if no board is found.
    first_unread: Option<Candidate>,
}

impl<'a> Selection<'a> {
    fn new(source: &'a Source) -> Self {
        Self {
            source,
            content: content_of(source),
            claimed: vec![false; source.chars.len()],
            taken: Vec::new(),
            first_unread: None,
        }
    }

    fn consider(&mut self, candidates: Vec<Candidate>, log: &mut Log) -> Result<(), TooManyBoards> {
        for candidate in candidates {
            if self.claimed[candidate.found.span.start] {
                continue;
            }
            // Removing a title or an answer from among the rows may leave several boards.
            for mut part in non_rows::remove(self.source, candidate, log) {
                self.split_into_cells(&mut part);
                self.decide(part, log);
                if self.taken.len() > MAX_BOARDS {
                    return Err(TooManyBoards);
                }
            }
        }
        Ok(())
    }

    fn split_into_cells(&self, candidate: &mut Candidate) {
        let found = &mut candidate.found;
        // A board with more rows is refused, so no time is spent on the rest.
        found.rows.truncate(MAX_SIDE + 1);
        let keeps_spaces = candidate.quoted || self.is_indent_empty_cells(found);
        split_rows(self.source, found, keeps_spaces);
        if candidate.form == Form::BareRows && !keeps_spaces {
            found.span = self.source.trim(found.span);
        }
    }

    /// Whether the spaces before every row are empty cells rather than indentation. They are if
    /// they make the board as large as the one before it, as in a later round whose left column is
    /// gone.
    fn is_indent_empty_cells(&self, found: &FoundBoard) -> bool {
        let Some(previous) = self.taken.last() else {
            return false;
        };
        if previous.found.rows.len() != found.rows.len() {
            return false;
        }
        let width = previous.found.width();
        let is_padded =
            |row: &Row| row.span.len() == width && self.source.get(row.span.start) == ' ';
        found.rows.iter().all(is_padded)
    }

    fn decide(&mut self, candidate: Candidate, log: &mut Log) {
        let span = candidate.found.span;
        let decision = rules::decide(self.source, &candidate, self.is_alone(&candidate));
        log.note(span.start, decision.rule, decision.ruling == Ruling::Take);
        match decision.ruling {
            Ruling::Skip => return,
            Ruling::Take => self.taken.push(candidate),
            Ruling::Unread(reason) => self.refuse_unread(&candidate, reason),
        }
        self.claimed[span.start..span.end].fill(true);
    }

    /// Whether the text holds nothing but `candidate`. Labels on its rows count as other text.
    fn is_alone(&self, candidate: &Candidate) -> bool {
        let span = candidate.found.span;
        let covers_content = span.start <= self.content.start && self.content.end <= span.end;
        self.content.is_empty() || (covers_content && !candidate.is_labelled)
    }

    fn refuse_unread(&mut self, grid: &Candidate, reason: Reason) {
        let refusal = Candidate::refused(grid.found.span, ErrorCode::UnreadForm, Some(reason));
        // Numbers with a size are plainly meant as a board, so they are reported even among boards.
        if reason == Reason::Numbers && grid.found.size.is_some() {
            self.taken.push(refusal);
        } else if self.first_unread.is_none() {
            self.first_unread = Some(refusal);
        }
    }

    fn finish(mut self) -> Vec<Candidate> {
        if self.taken.is_empty() {
            let refusal = self
                .first_unread
                .or_else(|| too_many_open_brackets(self.source));
            return Vec::from_iter(refusal);
        }
        self.taken
            .sort_unstable_by_key(|candidate| candidate.found.span.start);
        self.taken
    }
}

/// From the first word or string of the text to the last. It is empty if there is none.
fn content_of(source: &Source) -> Span {
    let mut values = source
        .tokens
        .iter()
        .filter(|token| token.is_value() && !token.span.is_empty());
    let Some(first) = values.next() else {
        return Span::default();
    };
    let last = values.next_back().unwrap_or(first);
    first.span.to(last.span)
}

/// A refusal for a long run of opening brackets. `lists` reports only those that are closed again.
fn too_many_open_brackets(source: &Source) -> Option<Candidate> {
    let mut runs = source.tokens.chunk_by(|a, b| a.kind == b.kind);
    let run = runs.find(|run| run[0].kind == Kind::Open && run.len() > MAX_BRACKET_DEPTH)?;
    let span = run[MAX_BRACKET_DEPTH].span;
    Some(Candidate::refused(span, ErrorCode::NestedTooDeep, None))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::{boards, refusal};

    #[test]
    fn boards_come_in_the_order_of_the_text_whichever_finder_found_them() {
        let text = "AAB\nAAC\n\nand then\n\n[DDE, DDF]";
        assert_eq!(boards(text), ["AAB/AAC", "DDE/DDF"]);
    }

    #[test]
    fn an_unread_grid_is_reported_only_if_there_is_no_board() {
        let flags = "board = [[1, 0], [0, 1]]";
        assert_eq!(refusal(flags), (ErrorCode::UnreadForm, Some(Reason::Flags)));
        assert_eq!(boards(&format!("{flags}\n[AAB, AAC]")), ["AAB/AAC"]);
    }

    #[test]
    fn indentation_is_empty_cells_if_the_board_before_is_that_wide() {
        assert_eq!(boards("  BC\n  BC"), ["BC/BC"]);
        let rounds = "AABC\nAABC\n\n  BC\n  BC";
        assert_eq!(boards(rounds), ["AABC/AABC", "..BC/..BC"]);
    }
}
