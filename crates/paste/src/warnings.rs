//! Accounts for the text that touches a board, whichever finder found it. What is shaped like a row
//! and is no row, size or answer of any board gets a warning.

use tiletrace_core::ErrorCode;
use tiletrace_core::rows::{Note, Span, is_digit, is_jamo, is_quote, is_separator, is_tile};

use crate::answers::Stated;
use crate::assign::{Taken, pairs_with};
use crate::candidate::{Candidate, Form};
use crate::coordinates;
use crate::gather_rows::debug_prints;
use crate::glued::{self, RowShape, Side};
use crate::possible_rows::is_rule;
use crate::size::NEAR;
use crate::source::{Kind, Source, Token};
use crate::words::{KOREAN_TITLES, LOG_WORDS, TITLES, announces_answer, fits, is_number};

pub struct Audit<'a> {
    source: &'a Source,
    /// Marks the text that is accounted for.
    used: Vec<bool>,
}

impl<'a> Audit<'a> {
    /// Accounts for the rows of `boards`, and for each size that fits its board.
    pub fn new(source: &'a Source, boards: &[Taken]) -> Self {
        let mut used = vec![false; source.chars.len()];
        for found in boards.iter().map(|board| &board.candidate.found) {
            let size = found
                .size
                .filter(|size| size.sides == [found.rows.len(), found.width()]);
            let spans = found
                .rows
                .iter()
                .map(|row| row.span)
                .chain(size.map(|size| size.span));
            spans.for_each(|span| used[span.start..span.end].fill(true));
        }
        Self { source, used }
    }

    /// Accounts for a board's answer. A weak one that is set out just as the rows are may be one of
    /// them.
    pub fn allow_answer(&mut self, board: &Taken) {
        let Some(Stated { span, is_strong }) = board.expected else {
            return;
        };
        let (source, found) = (self.source, &board.candidate.found);
        let [row, own] = [found.span, span].map(|span| source.token_from(span.start));
        let is_like_row = (row.kind, row.depth, found.width()) == (own.kind, own.depth, span.len());
        if !is_like_row || is_strong && fits(source, span, &board.census, 1) {
            self.used[span.start..span.end].fill(true);
        }
    }

    pub fn warnings(&self, boards: &[Taken], index: usize) -> [Option<Note>; 3] {
        let start = |board: &Taken| board.candidate.found.span.start;
        let halves = pairs_with(boards, index).find(|pair| self.may_be_one(&pair[0], &pair[1]));
        let left_out = self
            .left_out(boards, index)
            .or_else(|| self.glued_row(&boards[index]))
            .or_else(|| self.quoted_row(&boards[index]))
            .or_else(|| self.row_beyond_prints(&boards[index]));
        [
            self.text_beside_lower_case(&boards[index]),
            left_out.map(|row| Note::new(ErrorCode::RowLeftOut, row)),
            halves.map(|pair| Note::at(ErrorCode::SplitBoard, start(&pair[1]))),
        ]
    }

    /// The warning that `row_group` holds back for a row in lower case with text after it.
    fn text_beside_lower_case(&self, board: &Taken) -> Option<Note> {
        let source = self.source;
        let Candidate { form, found, .. } = &board.candidate;
        let is_warned = found
            .warnings
            .iter()
            .any(|note| note.code == ErrorCode::TextBesideRow);
        let rows = || found.rows.iter().map(|row| row.span);
        // Of two boards side by side, the left one has text after every row.
        if *form != Form::Lines || is_warned || !rows().any(|row| glued::ends_line(source, row)) {
            return None;
        }
        let row = rows().find(|&row| glued::is_lower_case_before_text(source, row))?;
        Some(Note::at(ErrorCode::TextBesideRow, source.trim(row).start))
    }

    /// The first row-shaped text within two lines of a board, on a line that no other board has.
    fn left_out(&self, boards: &[Taken], index: usize) -> Option<Span> {
        let (source, board) = (self.source, &boards[index]);
        let Candidate {
            form,
            found,
            is_labelled,
            ..
        } = &board.candidate;
        let neighbour = |index: usize| boards.get(index).map(|other| other.candidate.found.span);
        let floor = neighbour(index.wrapping_sub(1)).map_or(0, |above| above.end);
        let ceiling = neighbour(index + 1).map_or(usize::MAX, |below| below.start);
        let (first, last) = (
            source.line_at(found.span.start),
            source.line_at(found.span.end),
        );
        let reach = if board.has_stated_size() { 1 } else { 2 };
        // In these forms nothing but a space ends the rows, so the rest of their own line counts
        // too.
        let is_inline = !matches!(form, Form::List | Form::Lines) && !is_labelled;
        (first.saturating_sub(reach)..=last + reach).find_map(|number| {
            let (line, is_own) = (source.line(number), number == first || number == last);
            let whole = Span::new(
                line.content.start,
                if is_own { line.content.end } else { line.end },
            );
            (floor <= whole.start && whole.end <= ceiling).then_some(())?;
            let touches = number + 1 >= first && number <= last + 1;
            let mut stretch = Span::new(whole.start, whole.start);
            self.used[whole.start..whole.end]
                .chunk_by(|a, b| a == b)
                .find_map(|run| {
                    stretch = Span::new(stretch.end, stretch.end + run.len());
                    (!run[0] && (stretch == whole || is_own && is_inline)).then_some(())?;
                    row_shaped(source, boards, index, stretch, touches)
                })
        })
    }

    /// What may be a row with other text glued to it, on the line right above or below a board of
    /// bare rows.
    fn glued_row(&self, board: &Taken) -> Option<Span> {
        let source = self.source;
        let Candidate { form, found, .. } = &board.candidate;
        let [height, width] = board.size()?;
        if *form != Form::Lines || board.has_stated_size() {
            return None;
        }
        let last_row = found.rows[height - 1].span;
        let is_spaced = source.fields(last_row).len() > 1;
        let shape = |width| RowShape {
            width,
            is_spaced,
            census: &board.census,
        };
        let last_line = source.line_at(last_row.start);
        let label = Span::new(source.line(last_line).content.start, last_row.start);
        let after_label = |line: Span| Span::new(line.end.min(line.start + label.len()), line.end);
        let above = source
            .line(source.line_at(found.span.start).wrapping_sub(1))
            .content;
        let below = source.line(last_line + 1).content;
        let places = [
            (above, Side::End),
            (after_label(above), Side::Start),
            (after_label(below), Side::Start),
        ];
        let find = |(line, side): (Span, Side)| {
            let whole = glued::find(source, line, side, &shape(width));
            // The row may have lost a cell as well. With less evidence than this, any word in
            // capitals would do.
            let shortened = || glued::find(source, line, side, &shape(width - 1));
            let row = whole.or_else(|| shortened().filter(|row| row.is_plain && width > 3))?;
            Some(row.span).filter(|&span| self.is_unused(span))
        };
        places.into_iter().find_map(find)
    }

    /// A string that could be a row, right before or after a board of strings that no brackets
    /// enclose.
    fn quoted_row(&self, board: &Taken) -> Option<Span> {
        let source = self.source;
        let Candidate { form, found, .. } = &board.candidate;
        let [_, width] = board.size()?;
        if *form != Form::Strings || board.has_stated_size() {
            return None;
        }
        let (first, end) = (
            source.token_at(found.span.start),
            source.token_at(found.span.end),
        );
        let lines = source.token(first).line.saturating_sub(1)..=source.previous(end).line + 1;
        let is_near_string =
            |token: &&Token| token.kind == Kind::String && lines.contains(&token.line);
        let before = source.tokens[..first]
            .iter()
            .rev()
            .take(NEAR)
            .find(is_near_string);
        let after = source.tokens[end..].iter().take(NEAR).find(is_near_string);
        let could_be_row = |&span: &Span| {
            let is_word = source.spells(span, TITLES) || source.spells(span, LOG_WORDS);
            let is_answer = fits(source, span, &board.census, 0);
            span.len() == width && source.all(span, is_tile) && !is_word && !is_answer
        };
        let strings = before.into_iter().chain(after).map(|token| token.span);
        strings
            .filter(could_be_row)
            .find(|&span| self.is_unused(span))
    }

    /// A lone row that debug prints part from the top or the bottom of a printed board.
    fn row_beyond_prints(&self, board: &Taken) -> Option<Span> {
        let source = self.source;
        let Candidate { form, found, .. } = &board.candidate;
        let [_, width] = board.size()?;
        if !matches!(form, Form::Lines | Form::Printed) || board.has_stated_size() || width < 2 {
            return None;
        }
        let is_print = |line: usize| {
            self.is_unused(source.line(line).content) && debug_prints::is_debug_print(source, line)
        };
        let first = source.line_at(found.span.start);
        let last = source.line_at(found.span.end);
        let above = (0..first).rev().find(|&line| !is_print(line));
        let below = (last + 1..source.lines.len()).find(|&line| !is_print(line));
        let above = above.filter(|&line| line + 1 < first);
        let below = below.filter(|&line| line > last + 1);
        let row_on = |line: usize| {
            let content = source.line(line).content;
            let row = source.trim_by(content, |c| is_separator(c) || "[]".contains(c));
            let census = source.census(row);
            let is_cells =
                census.cells() == width && census.upper > 0 && census.lower + census.foreign == 0;
            let is_laid_out = source.fields(row).len() == 1 || !source.has_long_word(row);
            let is_word = source.spells(row, TITLES) || source.spells(row, LOG_WORDS);
            let is_answer = fits(source, row, &board.census, 0);
            (is_cells && is_laid_out && !is_word && !is_answer && self.is_unused(content))
                .then_some(row)
        };
        above.into_iter().chain(below).find_map(row_on)
    }

    /// Whether debug prints alone stand between two printed boards, and the lower one is neither a
    /// later state of the upper one nor set off as a board of its own.
    fn is_split_by_prints(&self, above: &Taken, below: &Taken) -> bool {
        let (source, a, b) = (self.source, &above.candidate, &below.candidate);
        let gap = source.line_at(a.found.span.end) + 1..source.line_at(b.found.span.start);
        let is_printed = matches!(a.form, Form::Lines | Form::Printed) && b.form == a.form;
        if !is_printed || below.has_stated_size() || is_later_state(above, below) {
            return false;
        }
        if !debug_prints::fill(source, gap.clone()) {
            return false;
        }
        // A line that stands over both boards, but for its number, is their heading.
        let wording = |line: usize| {
            source[source.line(line).content]
                .iter()
                .filter(|&&c| !is_digit(c))
        };
        let upper_heading = source.line_at(a.found.span.start).wrapping_sub(1);
        let is_heading = !source.line(upper_heading).tokens.is_empty()
            && wording(upper_heading).eq(wording(gap.end - 1))
            && !coordinates::is_on_line(source, gap.end - 1);
        let last_print = source.trim(source.line(gap.start).content);
        let is_answer = gap.len() == 1 && fits(source, last_print, &above.census, 0);
        !is_heading && !is_answer
    }

    fn is_unused(&self, span: Span) -> bool {
        !self.used[span.start..span.end].contains(&true)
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
        let is_close = a.found.span.end <= b.found.span.start
            && (source.are_blank(gap.clone()) || self.is_split_by_prints(above, below));
        if !is_close || !has_open_end(a.form) || !has_open_end(b.form) {
            return false;
        }
        let is_complete = a
            .found
            .size
            .is_some_and(|size| size.sides[0] == a.found.rows.len());
        let are_paired =
            source.may_have_orders && above.census.is_paired() && below.census.is_paired();
        let is_round = are_paired && below.census.is_among(&above.census) || below.follows(above);
        let is_own_board = b.starts_anew || above.expected.is_some() || is_round;
        is_torn || a.found.width() == b.found.width() && !is_complete && !is_own_board
    }
}

/// Whether `below` may be `above` again, after some tiles were marked, removed or moved.
fn is_later_state(above: &Taken, below: &Taken) -> bool {
    let counts = above.census.per_letter.iter().zip(&below.census.per_letter);
    // Programs often write an X over the tiles that they are about to remove.
    let gains_no_tile = ('A'..='Z')
        .zip(counts)
        .all(|(letter, (before, after))| after <= before || letter == 'X' && *before == 0);
    above.candidate.found.rows.len() == below.candidate.found.rows.len() && gains_no_tile
}

/// What in `line` is shaped like a row of `board`. Beside a closed list, or a line further off,
/// that must be all of it.
fn row_shaped(
    source: &Source,
    boards: &[Taken],
    at: usize,
    line: Span,
    touches: bool,
) -> Option<Span> {
    let Taken {
        candidate:
            Candidate {
                form,
                found,
                is_labelled,
                ..
            },
        census: own,
        ..
    } = &boards[at];
    let [height, width] = boards[at].size()?;
    let (row, is_lines) = (found.rows[height - 1].span, *form == Form::Lines);
    let is_spaced = *form == Form::Printed || source.fields(row).len() > 1;
    let is_loose = touches && *form != Form::List;

    // The line is judged without a label like that of the rows, and without quotes and brackets.
    let label = row
        .start
        .saturating_sub(source.line(source.line_at(row.start)).content.start);
    let ends_alike = source.before(line.start + label) == source.before(row.start);
    let has_label = (1..line.len()).contains(&label) && ends_alike && (*is_labelled || is_lines);
    let bare = Span::new(line.start + if has_label { label } else { 0 }, line.end);
    let bare = source.trim_by(bare, |c| is_separator(c) || "\"'`[]{}()/".contains(c));
    let (fields, census) = (source.fields(bare), source.census(bare));
    let (is_as_wide, is_all_empty) = (census.cells() == width, census.cells() == census.markers);
    let is_heading = source.before(bare.end) == ':' && census.lower > 0;
    let is_word = fields.len() == 1 && !is_heading && !source.any(bare, |c| "~=+".contains(c));
    let is_spelt = fields.len() > 1 && !source.has_long_word(bare);
    let is_sound = census.foreign == 0 && (census.lower == 0 || own.is_lower());
    // Zeros further off are flags.
    let is_cells = is_sound
        && (fields.len() == 1 || is_spelt)
        && (touches || !is_all_empty || own.markers > 0);
    let is_near = census.cells().abs_diff(width) == 1 && width > 2 && census.is_among(own);
    // Beside the only board, a letter that was taken for a removed one may be what is left of a
    // row.
    let is_lone_letter = matches!(form, Form::Lines | Form::Words) && census.cells() == 1;
    let is_short = (is_spaced || is_lone_letter) && census.cells() == census.upper;
    let is_stub = is_short && is_loose && boards.len() == 1;

    let is_row = match () {
        // A title, a fence, or a table's rule. Beside a column, any word would be as wide.
        _ if source.spells(bare, KOREAN_TITLES) => false,
        _ if source[line].windows(3).any(|marks| marks == ['`'; 3]) => false,
        _ if source.has(line, '|') && is_all_empty || width == 1 && census.upper != 1 => false,
        // Numbers, unless they could be the answer, or head the columns of numbered rows.
        _ if fields.iter().all(|&field| is_number(source, field)) => {
            let is_count = source
                .number(bare)
                .is_some_and(|count| count as usize <= height * width);
            let is_empty_cell = is_all_empty && census.cells() == 1 && own.markers > 0;
            let has_as_many_cells = is_word && is_as_wide || is_spaced && fields.len() == width;
            let is_laid_out = has_as_many_cells && !(*is_labelled && is_spelt);
            is_loose
                && (is_laid_out
                    || (is_word && bare.len() > 1 && !is_count || is_empty_cell) && is_lines)
        }
        _ if is_rule(source, bare) || source.spells(bare, TITLES) => {
            is_loose && is_as_wide && census.foreign == 0
        }
        _ if is_cells => is_as_wide || is_near || is_stub,
        _ => is_loose && (is_word || is_spelt) && (is_as_wide || source.any(bare, is_jamo)),
    };
    if is_row || !is_loose || announces_answer(source, line) && !source.has(line, '<') {
        return is_row.then_some(bare);
    }
    // A row amid other text.
    let words = |row| source.words(row, |c| is_separator(c) || is_quote(c)).len();
    let cells = |row| {
        if is_spaced {
            words(row)
        } else {
            source.census(row).cells()
        }
    };
    let is_row = |&row: &Span| {
        cells(row) == width && source.any(row, is_tile) && !source.spells(row, TITLES)
    };
    source
        .stretches(line, is_spaced, false)
        .into_iter()
        .find(is_row)
        .filter(|_| width > 1)
}
