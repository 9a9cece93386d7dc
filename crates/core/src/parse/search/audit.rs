//! Accounts for the text that touches a board, whichever finder found it. What is shaped like a row and
//! is no row, size or answer of any board gets a warning.

use super::assign::{Taken, pairs_with};
use super::candidate::{Candidate, Form};
use super::parts::is_rule;
use super::scan::{is_in, is_tile};
use super::source::Source;
use super::words::{KOREAN_TITLES, TITLES, announces_answer, fits, is_number};
use crate::Code;
use crate::parse::chars::{is_jamo, is_quote, is_separator};
use crate::parse::found::Note;
use crate::parse::text::Span;

pub struct Audit<'a> {
    source: &'a Source,
    /// Marks the text that is accounted for.
    used: Vec<bool>,
    may_have_pairs: bool,
}

impl<'a> Audit<'a> {
    /// Accounts for the rows of `boards`, and for each size that fits its board.
    pub fn new(source: &'a Source, boards: &[Taken], may_have_pairs: bool) -> Self {
        let mut audit = Self { source, used: vec![false; source.chars.len()], may_have_pairs };
        for found in boards.iter().map(|board| &board.candidate.found) {
            found.rows.iter().for_each(|row| audit.allow(row.span));
            if let Some(size) =
                found.size.filter(|size| size.sides == [found.rows.len(), found.width()])
            {
                audit.allow(size.span);
            }
        }
        audit
    }

    fn allow(&mut self, span: Span) {
        self.used[span.start..span.end].fill(true);
    }

    /// Accounts for a board's answer. A weak one that is set out just as the rows are may be one of them.
    pub fn allow_answer(&mut self, board: &Taken) {
        let (source, found, Some(fact)) = (self.source, &board.candidate.found, board.expected)
        else {
            return;
        };
        let [row, own] =
            [found.span, fact.span].map(|span| source.token(source.token_at(span.start)));
        let is_like_row =
            (row.kind, row.depth, found.width()) == (own.kind, own.depth, fact.span.len());
        if !is_like_row || fact.is_strong && fits(source, fact.span, &board.census, 1) {
            self.allow(fact.span);
        }
    }

    pub fn warnings(&self, boards: &[Taken], index: usize) -> [Option<Note>; 2] {
        let start = |board: &Taken| board.candidate.found.span.start;
        let halves = pairs_with(boards, index).find(|pair| self.may_be_one(&pair[0], &pair[1]));
        [
            self.left_out(boards, index).map(|row| Note::new(Code::RowLeftOut, row)),
            halves.map(|pair| Note::at(Code::SplitBoard, start(&pair[1]))),
        ]
    }

    /// The first row-shaped text within two lines of a board, on a line that no other board has.
    fn left_out(&self, boards: &[Taken], index: usize) -> Option<Span> {
        let (source, board) = (self.source, &boards[index]);
        let Candidate { form, found, is_labelled, .. } = &board.candidate;
        let neighbour = |index: usize| boards.get(index).map(|other| other.candidate.found.span);
        let floor = neighbour(index.wrapping_sub(1)).map_or(0, |above| above.end);
        let ceiling = neighbour(index + 1).map_or(usize::MAX, |below| below.start);
        let (first, last) = (source.line_at(found.span.start), source.line_at(found.span.end));
        let reach =
            if found.size.is_some_and(|size| Some(size.sides) == board.size()) { 1 } else { 2 };
        // In these forms nothing but a space ends the rows, so the rest of their own line counts too.
        let is_inline = !matches!(form, Form::List | Form::Lines) && !is_labelled;
        for number in first.saturating_sub(reach)..=last + reach {
            let (line, is_own) = (source.line(number), number == first || number == last);
            let whole =
                Span::new(line.content.start, if is_own { line.content.end } else { line.end });
            if whole.start < floor || ceiling < whole.end {
                continue;
            }
            let mut stretch = Span::new(whole.start, whole.start);
            for run in self.used[whole.start..whole.end].chunk_by(|a, b| a == b) {
                stretch = Span::new(stretch.end, stretch.end + run.len());
                if !run[0]
                    && (stretch == whole || is_own && is_inline)
                    && let Some(row) = row_shaped(
                        source,
                        board,
                        boards.len() == 1,
                        stretch,
                        number + 1 >= first && number <= last + 1,
                    )
                {
                    return Some(row);
                }
            }
        }
        None
    }

    /// Whether two boards stand so close, and are so alike, that they may be the halves of one.
    fn may_be_one(&self, above: &Taken, below: &Taken) -> bool {
        let (source, a, b) = (self.source, &above.candidate, &below.candidate);
        let gap = source.line_at(a.found.span.end) + 1..source.line_at(b.found.span.start);
        // Damage may tear a board in any form.
        let is_torn = (above.grid.is_err() || below.grid.is_err()) && gap.is_empty();
        let has_open_end = |form| match form {
            Form::List => is_torn && b.found.width() == 1,
            Form::Slashed => is_torn && gap.start > gap.end,
            Form::Words => is_torn || !gap.is_empty(),
            _ => true,
        };
        let is_close = a.found.span.end <= b.found.span.start && source.are_blank(gap.clone());
        if !is_close || !has_open_end(a.form) || !has_open_end(b.form) {
            return false;
        }
        let is_complete = a.found.size.is_some_and(|size| size.sides[0] == a.found.rows.len())
            || above.expected.is_some();
        let are_paired =
            self.may_have_pairs && above.census.is_paired() && below.census.is_paired();
        let is_own_board = b.starts_anew
            || are_paired && below.census.is_among(&above.census)
            || below.follows(above);
        is_torn || a.found.width() == b.found.width() && !is_complete && !is_own_board
    }
}

/// What in `line` is shaped like a row of `board`. Beside a closed list, or a line further off, that
/// must be all of it.
fn row_shaped(
    source: &Source,
    board: &Taken,
    is_only: bool,
    line: Span,
    touches: bool,
) -> Option<Span> {
    let (Candidate { form, found, is_labelled, .. }, [height, width]) =
        (&board.candidate, board.size()?);
    let row = found.rows[height - 1].span;
    let is_spaced = *form == Form::Printed || source.fields(row).len() > 1;
    let is_loose = touches && *form != Form::List;

    // The line is judged without a label like that of the rows, and without quotes and brackets.
    let label = row.start.saturating_sub(source.line(source.line_at(row.start)).content.start);
    let has_label = (1..line.len()).contains(&label)
        && source.before(line.start + label) == source.before(row.start);
    let start =
        line.start + if has_label && (*is_labelled || *form == Form::Lines) { label } else { 0 };
    let bare =
        source.trim_by(Span::new(start, line.end), |c| is_separator(c) || is_in("\"'`[]{}()/", c));
    let (fields, census) = (source.fields(bare), source.census(bare));
    let (is_as_wide, is_all_empty) = (census.cells() == width, census.cells() == census.markers);
    let is_heading = source.before(bare.end) == ':' && census.lower > 0;
    let is_word = fields.len() == 1 && !is_heading && !source.any(bare, |c| is_in("~=+", c));
    let is_spelt = fields.len() > 1 && !source.has_long_word(bare);
    let is_cells = census.foreign == 0
        && (census.lower == 0 || board.census.is_lower())
        && (fields.len() == 1 || is_spelt);

    let is_row = match () {
        // A title, a fence, or a table's rule. Beside a column, any word would be as wide.
        _ if source.spells(bare, KOREAN_TITLES) => false,
        _ if source[line].windows(3).any(|marks| marks == ['`'; 3]) => false,
        _ if source.has(line, '|') && is_all_empty => false,
        _ if width == 1 && census.upper != 1 => false,
        // Numbers, unless they could be the answer, or head the columns of numbered rows.
        _ if fields.iter().all(|&field| is_number(source, field)) => {
            let is_too_large = bare.len() > 1
                && source.number(bare).is_none_or(|count| count as usize > height * width);
            let is_empty_cell = is_all_empty && census.cells() == 1 && board.census.markers > 0;
            let is_laid_out = is_as_wide && (is_word || is_spaced) && !(*is_labelled && is_spelt);
            is_loose
                && (is_laid_out
                    || (is_word && is_too_large || is_empty_cell) && *form == Form::Lines)
        }
        _ if is_rule(source, bare) || source.spells(bare, TITLES) => {
            is_loose && is_as_wide && census.foreign == 0
        }
        // Cells, maybe with one more or less. Zeros further off are flags.
        _ if is_cells && (touches || !is_all_empty || board.census.markers > 0) => {
            is_as_wide
                || is_spaced && is_loose && is_only && census.cells() == census.upper
                || census.cells().abs_diff(width) == 1
                    && width > 2
                    && census.is_among(&board.census)
        }
        _ => is_loose && (is_word || is_spelt) && (is_as_wide || source.any(bare, is_jamo)),
    };
    if is_row || !is_loose || announces_answer(source, line) && !source.has(line, '<') {
        return is_row.then_some(bare);
    }
    // A row amid other text.
    let cells = |row: Span| {
        if is_spaced {
            source.words(row, |c| is_separator(c) || is_quote(c)).len()
        } else {
            source.census(row).cells()
        }
    };
    let is_row = |&row: &Span| {
        width > 1 && cells(row) == width && source.any(row, is_tile) && !source.spells(row, TITLES)
    };
    source.stretches(line, is_spaced, false).into_iter().find(is_row)
}
