//! Makes a candidate for a board out of rows that touch.
//!
//! `RowGroup::new` takes the rows that `gather_rows` has grown, and notes what is odd about them.
//! `joining` decides whether a later group is more of the same board. `RowGroup::finish` gives the
//! candidate, once no more can be joined.

mod joining;

use tiletrace_core::rows::{Diagnostic, Row, Span, is_one_cell, is_quote, is_separator};
use tiletrace_core::{ErrorCode, Reason};

use crate::candidate::{Candidate, Form};
use crate::possible_rows::{Look, PossibleRow};
use crate::source::Source;
use crate::{glued, lists, size};

/// Text that was taken as a row.
pub struct Member {
    /// The possible row that it was found in.
    pub origin: PossibleRow,
    pub span: Span,
    /// Whether other text stands on its line, and was cut off.
    pub has_text_beside: bool,
}

/// A candidate, with the possible rows that its first and last row came from.
pub struct RowGroup {
    candidate: Candidate,
    first: PossibleRow,
    last: PossibleRow,
}

impl RowGroup {
    /// A group of `members`, from the top. `seed_look` is that of the row that they grew from.
    pub fn new(source: &Source, seed_look: Look, members: &[Member]) -> Self {
        let form = match seed_look {
            Look::String => Form::Strings,
            Look::Listed => Form::Printed,
            _ => Form::BareRows,
        };
        let top = &members[0];
        let bottom = &members[members.len() - 1];
        let mut span = top.span.to(bottom.span);
        if form == Form::Strings {
            span = with_quotes(source, span);
        }

        let mut group = Self::whole(Candidate::new(form, span, Vec::new(), false), top.origin);
        for member in members {
            group.add(source, member, bottom.origin.line);
        }
        // The rules take lower case only if it has no warning, so `warnings` gives this one later.
        if has_text_only_after_lower_case(source, members) {
            group.candidate.found.warnings.clear();
        }
        group.read_first_lead(source);
        group
    }

    /// A group for a candidate that stands whole in `origin`, as `AAB/AAC` does.
    pub fn whole(candidate: Candidate, origin: PossibleRow) -> Self {
        Self {
            candidate,
            first: origin,
            last: origin,
        }
    }

    /// Whether this group was cut from a line with a slash, which `later` has taken in as a row.
    pub fn is_slashed_row_of(&self, later: &Self) -> bool {
        self.first.look == Look::Slashed && self.candidate.found.span.end > later.first.lead.start
    }

    /// Adds the next row. `last_line` is that of the group's last member.
    fn add(&mut self, source: &Source, member: &Member, last_line: usize) {
        let origin = &member.origin;
        if let Some(row) = self.row_with_text_beside(source, member) {
            let start = source.trim(row).start;
            self.candidate
                .warn(Diagnostic::at(ErrorCode::TextBesideRow, start));
        }
        // A label on the first row alone heads the board, and says nothing of its rows.
        let is_first_row = self.candidate.found.rows.is_empty();
        if !is_first_row {
            self.candidate.is_labelled |= origin.number.is_some() || !origin.label.is_empty();
            self.note_damage(source, origin, last_line);
        }

        let start = member.span.start;
        let has_quoted_cells =
            self.candidate.form != Form::BareRows && is_quote(source.get(start + 1));
        let is_quoted_string = origin.look == Look::String && is_quote(source.before(start));
        self.candidate.quoted |= has_quoted_cells || is_quoted_string;

        let listed_row = match origin.look {
            Look::Listed => lists::cells(source, source.token_at(start)),
            _ => None,
        };
        let row = listed_row.unwrap_or(Row::new(member.span));
        self.candidate.found.rows.push(row);
        self.last = *origin;
    }

    /// The row that deserves a warning about other text on its line: that of `member`, or the one
    /// above if that has a label which `member` lacks.
    fn row_with_text_beside(&self, source: &Source, member: &Member) -> Option<Span> {
        if member.has_text_beside {
            return Some(member.span);
        }
        let above = &self.last;
        let label_changes =
            self.candidate.form == Form::BareRows && member.origin.label != above.label;
        // A string's opening and the judge's own label are expected before a first row.
        let is_expected = above.is_first || source.has(above.lead, '〉');
        if !label_changes || is_expected {
            return None;
        }
        if member.origin.lead.is_empty() {
            Some(above.body)
        } else {
            Some(member.span)
        }
    }

    /// Notes an error if `row` shows that the rows cannot be read in the order of the text.
    fn note_damage(&mut self, source: &Source, row: &PossibleRow, last_line: usize) {
        let form = self.candidate.form;
        if form != Form::BareRows && self.is_assigned_out_of_order(source, row) {
            let diagnostic = Diagnostic::at(ErrorCode::ComputedList, source.trim(row.lead).start);
            self.candidate.found.damage.get_or_insert(diagnostic);
        } else if form == Form::Printed && self.is_in_round_beside(source, row, last_line) {
            self.candidate.found.damage = Some(Diagnostic {
                reason: Some(Reason::SideBySide),
                ..Diagnostic::at(ErrorCode::UnreadForm, self.first.body.start)
            });
        }
    }

    /// Whether `row` is like `b[2] = "AAB"` after `b[0] = "AAC"`.
    fn is_assigned_out_of_order(&self, source: &Source, row: &PossibleRow) -> bool {
        match (self.last.number, row.number) {
            (Some(previous), Some(number)) => number != previous + 1 && source.has(row.lead, '['),
            _ => false,
        }
    }

    /// Whether `row` belongs to another round that is printed beside the last row, as in
    /// `[G, G] -> [., .]`. Lists with commas between them, or all on one line, are one board.
    fn is_in_round_beside(&self, source: &Source, row: &PossibleRow, last_line: usize) -> bool {
        if row.line != self.last.line {
            return false;
        }
        let follows_arrow = source.has(row.lead, '>');
        let is_listed = source.any(row.lead, |c| c == ',' || c == '(');
        follows_arrow || row.line != last_line && !is_listed
    }

    /// Finds the size that is stated before the first row, and whether that row says that it is a
    /// first one.
    fn read_first_lead(&mut self, source: &Source) {
        let first = &self.first;
        let candidate = &mut self.candidate;
        let number_is_set_off = candidate.is_labelled || source.has(first.lead, ':');
        let is_numbered = first.number.is_some() && !first.is_first && number_is_set_off;

        // A row's number or label is no part of the size.
        let mut board = candidate.found.span;
        if is_numbered || candidate.form == Form::BareRows && candidate.is_labelled {
            board = Span::new(first.lead.start, board.end);
        }
        candidate.found.size = size::stated(source, board);

        candidate.starts_anew = if is_numbered {
            matches!(first.number, Some(0 | 1))
        } else {
            candidate.form == Form::Strings && candidate.is_labelled
        };
    }

    /// The candidate. If it has just one row, that row may be a whole board.
    pub fn finish(self, source: &Source) -> Candidate {
        let mut candidate = self.candidate;
        if let Some(damage) = lists::lost_bracket(source, candidate.found.span, candidate.form) {
            candidate.found.damage = Some(damage);
        }
        match &candidate.found.rows[..] {
            [only] if only.cells.is_empty() => split_into_words(source, &mut candidate),
            [_] => split_into_items(source, &mut candidate),
            _ => {}
        }
        candidate
    }
}

/// `span` with the quote on either side of it, if there is one.
fn with_quotes(source: &Source, mut span: Span) -> Span {
    if is_quote(source.before(span.start)) {
        span.start -= 1;
    }
    if is_quote(source.get(span.end)) {
        span.end += 1;
    }
    span
}

/// Whether the only text beside `members` follows rows in lower case. Of just two such rows, one
/// may be the first word of a sentence, so there the text must touch its row.
fn has_text_only_after_lower_case(source: &Source, members: &[Member]) -> bool {
    let is_before_text = |member: &Member| {
        let touches_text = !is_separator(source.get(member.span.end));
        (members.len() > 2 || touches_text) && glued::is_lower_case_before_text(source, member.span)
    };
    let is_bare = |member: &Member| {
        !member.has_text_beside
            && member.origin.label.is_empty()
            && glued::ends_line(source, member.span)
    };
    members.iter().any(is_bare)
        && members
            .iter()
            .all(|member| is_bare(member) || is_before_text(member))
}

/// Makes a row of each word of the only row, if that is like `AAB AAC`. A string needs two words
/// that are longer than a cell, since `"AA B"` may be a row with an empty cell.
fn split_into_words(source: &Source, candidate: &mut Candidate) {
    let words: Vec<Span> = source.fields(candidate.found.rows[0].span).collect();
    let long_words = words
        .iter()
        .filter(|&&word| !is_one_cell(source, word))
        .count();
    let min_long_words = if candidate.quoted { 2 } else { 1 };
    if words.len() > 1 && long_words >= min_long_words {
        candidate.found.rows = Row::from_spans(words);
        candidate.form = Form::Words;
    }
}

/// Makes a row of each item of the only row, which is a list. So `['A', 'A']` is a board of one
/// column.
fn split_into_items(source: &Source, candidate: &mut Candidate) {
    let found = &mut candidate.found;
    let items = std::mem::take(&mut found.rows[0].cells);
    let is_column = items.iter().all(|&item| is_one_cell(source, item));
    found.rows = Row::from_spans(items);
    if is_column {
        for row in &mut found.rows {
            row.cells.push(row.span);
        }
    }
    if found.damage.is_none() {
        found.damage = lists::changed_after(source, found.span);
    }
    let is_tuple = source.get(found.span.start) == '(';
    candidate.form = if is_tuple { Form::Strings } else { Form::List };
}
