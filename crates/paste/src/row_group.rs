//! Makes a candidate of rows that touch, and joins those that a blank line parts by mistake.

use tiletrace_core::rows::{Census, Note, Row, Size, Span, is_one_cell, is_quote, is_separator};
use tiletrace_core::{ErrorCode, Reason};

use crate::candidate::{Candidate, Form};
use crate::gather_rows::debug_prints;
use crate::possible_rows::{Look, PossibleRow};
use crate::source::Source;
use crate::words::{TITLES, is_order_of};
use crate::{glued, lists, size};

/// Text that was taken as a row.
pub struct Member {
    pub index: usize,
    pub item: PossibleRow,
    pub row: Span,
    /// Whether other text stands on its line.
    pub is_noted: bool,
}

/// A candidate, with its first and last row.
pub struct RowGroup {
    pub candidate: Candidate,
    pub first: PossibleRow,
    pub last: PossibleRow,
}

impl RowGroup {
    /// `look` is that of the row that it grew from.
    pub fn new(source: &Source, look: Look, members: &[Member]) -> Self {
        let form = match look {
            Look::String => Form::Strings,
            Look::Listed => Form::Printed,
            _ => Form::Lines,
        };
        let (top, bottom) = (&members[0], &members[members.len() - 1]);
        let quote = |at: usize| usize::from(form == Form::Strings && is_quote(source.get(at)));
        let (start, end) = (top.row.start, bottom.row.end);
        let span = Span::new(start - quote(start.wrapping_sub(1)), end + quote(end));
        let candidate = Candidate::new(form, span, Vec::new(), false);
        let mut group = Self {
            candidate,
            first: top.item,
            last: top.item,
        };
        for member in members {
            group.add(source, member, bottom.item.line);
        }
        // The rules take lower case only if it has no warning, so `warnings` gives this one later.
        if has_text_only_after_lower_case(source, members) {
            group.candidate.found.warnings.clear();
        }

        let Self {
            candidate, first, ..
        } = &mut group;
        let is_labelled = candidate.is_labelled;
        let is_set_off = is_labelled || source.has(first.lead, ':');
        let is_numbered = first.number.is_some() && !first.is_first && is_set_off;
        // A row's number or label is no part of the size.
        let has_lead = is_numbered || form == Form::Lines && is_labelled;
        let start = if has_lead {
            first.lead.start
        } else {
            span.start
        };
        candidate.found.size = size::stated(source, Span::new(start, span.end));
        candidate.starts_anew = if is_numbered {
            first.number < Some(2)
        } else {
            form == Form::Strings && is_labelled
        };
        group
    }

    fn add(&mut self, source: &Source, member: &Member, last_line: usize) {
        let (
            Member {
                item,
                row,
                is_noted,
                ..
            },
            above,
            candidate,
        ) = (member, &self.last, &mut self.candidate);
        let form = candidate.form;
        // A string's opening and the judge's own label are expected before a first row.
        let is_plain_lead = above.is_first || source.has(above.lead, '〉');
        if *is_noted || form == Form::Lines && item.label != above.label && !is_plain_lead {
            let noted = if item.lead.is_empty() && !is_noted {
                above.body
            } else {
                *row
            };
            candidate.warn(Note::at(ErrorCode::TextBesideRow, source.trim(noted).start));
        }
        if !candidate.found.rows.is_empty() {
            candidate.is_labelled |= item.number.is_some() || item.label != 0;
            let skips = item
                .number
                .zip(above.number)
                .is_some_and(|(own, above)| own != above + 1);
            let is_listed = source.any(item.lead, |c| c == ',' || c == '(');
            let is_beside = item.line == above.line
                && (item.line != last_line && !is_listed || source.has(item.lead, '>'));
            if skips && form != Form::Lines && source.has(item.lead, '[') {
                let misplaced = Note::at(ErrorCode::ComputedList, source.trim(item.lead).start);
                candidate.found.damage.get_or_insert(misplaced);
            } else if is_beside && form == Form::Printed {
                let unread = Note::at(ErrorCode::UnreadForm, self.first.body.start);
                candidate.found.damage = Some(Note {
                    reason: Some(Reason::SideBySide),
                    ..unread
                });
            }
        }
        candidate.quoted |= form != Form::Lines && is_quote(source.get(row.start + 1));
        candidate.quoted |= item.look == Look::String && is_quote(source.before(row.start));
        let cells =
            (item.look == Look::Listed).then(|| lists::cells(source, source.token_at(row.start)));
        candidate
            .found
            .rows
            .push(cells.flatten().unwrap_or(Row::new(*row)));
        self.last = *item;
    }

    /// Whether the board goes on with `below`, across blank lines. Blogs put one after every row,
    /// and people after just one.
    pub fn reaches(&self, source: &Source, below: &Self) -> bool {
        let (top, bottom) = (&self.candidate.found.rows, &below.candidate.found.rows);
        let (last, next) = (&top[top.len() - 1], &bottom[0]);
        let gap = source.line_at(last.span.end) + 1..below.first.line;
        let (label, form) = (below.first.label, self.candidate.form);
        let is_alike = form == below.candidate.form && (label == 0 || label == self.last.label);
        let (upper, lower) = (source.line(gap.start - 1), source.line(gap.end));
        let leaves_code = source.code.has_syntax && upper.is_statement && !lower.is_statement;
        let is_level = upper.depth == lower.depth && !leaves_code && form != Form::Slashed;
        let is_parted = self.last.is_last || below.first.is_first || gap.is_empty();
        if !is_alike || !is_level || is_parted || !source.are_blank(gap.clone()) {
            return false;
        }

        // Row numbers decide, if there are any; then a stated size; then what joins strings.
        if let Some((above, own)) = self.last.number.zip(below.first.number) {
            return own == above + 1;
        }
        let (upper, lower) = (source.census(last.span), source.census(next.span));
        let is_spread =
            bottom.len() == 1 && (top.len() == 1 || !self.candidate.found.warnings.is_empty());
        let typos = usize::from(is_spread && last.width(source) > 2);
        let is_as_wide = form != Form::Lines
            || last.width(source).abs_diff(next.width(source)) <= typos
            || upper.cells() == lower.cells();
        if let Some(size) = self
            .candidate
            .found
            .size
            .filter(|size| size.sides[0] >= top.len())
        {
            return top.len() + bottom.len() <= size.sides[0] && is_as_wide;
        }
        if form == Form::Strings && (label != 0 || source.get(last.span.end + 1) == ',') {
            return true;
        }

        // Otherwise only a lone row is joined, unless it is a title, a whole board or the answer.
        let is_words = |row: Span| {
            form == Form::Lines && source.fields(row).len() > 1 && source.has_long_word(row)
        };
        let is_lone = |rows: &[Row]| matches!(rows, [row] if !is_words(row.span) && !source.mentions(row.span, TITLES));
        let may_be_answer = source.may_have_orders && bottom.len() == 1 && top.len() <= 100;
        let is_answer = may_be_answer && is_order_of(source, source.trim(next.span), top);
        let is_like = gap.len() == 1 && is_as_wide && upper.is_lower() == lower.is_lower();
        (is_lone(top) || is_lone(bottom)) && is_like && !is_answer
    }

    pub fn join(&mut self, source: &Source, below: &mut Self) {
        let (own, other) = (&mut self.candidate, &mut below.candidate);
        // A blank line is no surprise between like statements, or after every printed row.
        let is_spread = other.found.rows.len() == 1
            && self.last.line - self.first.line == 2 * (own.found.rows.len() - 1);
        let is_usual = own.form == Form::Printed && is_spread
            || own.form == Form::Strings && below.first.label != 0;
        let blank = source.line(below.first.line - 1).content.start;
        let warning = (!is_usual).then(|| Note::at(ErrorCode::BlankLineInBoard, blank));
        if let Some(warning) = warning {
            own.warn(warning);
        }
        self.append(below);
    }

    /// Whether the board goes on with `below`, after debug prints. Only a stated size shows that.
    pub fn resumes_with(&self, source: &Source, below: &Self) -> bool {
        let (upper, lower) = (&self.candidate, &below.candidate);
        let Some(Size {
            sides: [height, width],
            ..
        }) = upper.found.size
        else {
            return false;
        };
        let is_printed = matches!(upper.form, Form::Lines | Form::Printed);
        if !is_printed || lower.form != upper.form || lower.starts_anew {
            return false;
        }
        if upper.found.rows.len() + lower.found.rows.len() > height {
            return false;
        }
        let has_own_size = lower
            .found
            .size
            .is_some_and(|size| size.sides == [lower.found.rows.len(), width]);
        let census = |row: &Row| {
            if row.cells.is_empty() {
                source.census(row.span)
            } else {
                Census::of(source, std::slice::from_ref(row))
            }
        };
        let last = census(&upper.found.rows[upper.found.rows.len() - 1]);
        let next = census(&lower.found.rows[0]);
        let are_alike =
            last.cells() == width && next.cells() == width && last.is_lower() == next.is_lower();
        are_alike
            && !has_own_size
            && debug_prints::fill(source, self.last.line + 1..below.first.line)
    }

    /// Moves the rows of `below` to the end of this group.
    pub fn append(&mut self, below: &mut Self) {
        let (own, other) = (&mut self.candidate, &mut below.candidate);
        for &note in &other.found.warnings {
            own.warn(note);
        }
        own.found.rows.append(&mut other.found.rows);
        own.found.span.end = other.found.span.end;
        own.found.damage = own.found.damage.or(other.found.damage);
        own.quoted |= other.quoted;
        self.last = below.last;
    }

    /// One row alone may be a whole board.
    pub fn finish(self, source: &Source) -> Candidate {
        let mut candidate = self.candidate;
        let found = &mut candidate.found;
        found.damage = lists::lost_bracket(source, found.span, candidate.form).or(found.damage);
        let [only] = &found.rows[..] else {
            return candidate;
        };
        let words = source.fields(only.span);
        let long_words = words
            .iter()
            .filter(|word| !is_one_cell(source, **word))
            .count();
        if !only.cells.is_empty() {
            // One list of cells alone is a board of one column.
            let is_column = only.cells.iter().all(|&cell| is_one_cell(source, cell));
            let row = |&span: &Span| Row {
                span,
                cells: Vec::from_iter(is_column.then_some(span)),
            };
            found.rows = only.cells.iter().map(row).collect();
            found.damage = found
                .damage
                .or_else(|| lists::changed_after(source, found.span));
            let is_tuple = source.get(found.span.start) == '(';
            candidate.form = if is_tuple { Form::Strings } else { Form::List };
        } else if words.len() > 1 && long_words > usize::from(candidate.quoted) {
            (found.rows, candidate.form) = (Row::each(words), Form::Words);
        }
        candidate
    }
}

/// Whether the only text beside `members` follows rows in lower case. Of just two such rows, one may
/// be the first word of a sentence, so there the text must touch its row.
fn has_text_only_after_lower_case(source: &Source, members: &[Member]) -> bool {
    let is_before_text = |member: &Member| {
        let is_vouched = members.len() > 2 || !is_separator(source.get(member.row.end));
        is_vouched && glued::is_lower_case_before_text(source, member.row)
    };
    let is_bare = |member: &Member| {
        !member.is_noted && member.item.label == 0 && glued::ends_line(source, member.row)
    };
    members.iter().any(is_bare)
        && members
            .iter()
            .all(|member| is_bare(member) || is_before_text(member))
}
