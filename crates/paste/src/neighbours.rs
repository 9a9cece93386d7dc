//! What a line that touches a board is to that board. A damaged row is taken in, so that the
//! reading can point at it.

use tiletrace_core::rows::{
    Census, Span, is_hangul, is_jamo, is_letter, is_lower, is_separator, is_space, is_tile,
};

use crate::coordinates;
use crate::glued::{self, GluedRow, RowShape, Side};
use crate::possible_rows::{Look, PossibleRow};
use crate::source::Source;
use crate::words::{LOG_WORDS, TITLES};

/// The rule that takes in a line with characters that are no cells.
const DAMAGED_ROW: &str = "damaged_row";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Row(Span),
    /// A row, on a line with other text.
    Noted(Span),
    /// No row, but the board may go on after it.
    Between,
    Outside,
}

/// A sound row of the board, which its neighbours are held against.
pub struct SampleRow<'a> {
    source: &'a Source,
    item: PossibleRow,
    pub census: Census,
    is_spaced: bool,
}

impl<'a> SampleRow<'a> {
    pub fn new(source: &'a Source, item: PossibleRow) -> Self {
        let row = source.trim(item.body);
        let is_spaced = source.any(row, is_separator) && !source.has_long_word(row);
        Self {
            source,
            item,
            census: source.census(row),
            is_spaced,
        }
    }

    /// The role of `item`, with the name of the first rule that holds.
    pub fn judge(
        &self,
        item: &PossibleRow,
        is_above: bool,
        known: &Census,
    ) -> (&'static str, Role) {
        let (rule, role) = self.judge_whole(item, is_above);
        let may_be_glued = match role {
            Role::Outside => true,
            // Among spaced cells, the last one may be part of the text's first word.
            Role::Noted(row) => self.source.census(row).cells() < self.census.cells(),
            // In `ARYAanswer: RYAN`, what looks like a row's label starts with the row itself.
            Role::Row(_) if !is_above && self.has_other_label(item) => true,
            // One character too many is a typo, and deserves its error.
            Role::Row(row) => {
                let adds_word = self.source.any(row, is_lower) && known.lower == 0;
                (rule == DAMAGED_ROW || adds_word) && self.difference(row) > 1
            }
            Role::Between => false,
        };
        if !may_be_glued {
            return (rule, role);
        }
        match self.glued_row(item, is_above, known) {
            Some(row) if row.is_plain => (
                "row_glued_to_text",
                Role::Noted(self.with_indent(item, row.span)),
            ),
            // Taken in whole, a line such as `CCBBFERROR:out_of_range` would make the rows look
            // like names in code. It is left out, and `warnings` points at it.
            Some(_) if self.is_swamped(item, role) => ("text_glued_to_row", Role::Outside),
            _ => (rule, role),
        }
    }

    /// Whether `item` is taken in as one row, though it holds more than a row's worth of lower case
    /// or is written as a name is.
    fn is_swamped(&self, item: &PossibleRow, role: Role) -> bool {
        let Role::Row(row) = role else {
            return false;
        };
        let is_name = self.source.has(row, '_') && !self.source.has(self.item.body, '_');
        let is_wordy = self.source.census(row).lower > self.census.cells();
        (is_name || is_wordy) && !self.census.is_lower() && self.difference(item.body) > 1
    }

    /// The role that `item` has by its look and its length.
    fn judge_whole(&self, item: &PossibleRow, is_above: bool) -> (&'static str, Role) {
        use Role::{Between, Noted, Outside, Row};
        let (source, own, body) = (self.source, &self.item, item.body);
        let (line, depth) = (source.line(item.line), source.line(own.line).depth);
        let (is_alike, difference) = (own.label == item.label, self.difference(body));
        // Only the first of a board's rows may have a label that the others lack.
        let is_headed = if is_above {
            own.label == 0
        } else {
            item.label == 0
        };
        let has_as_many = source.fields(body).len() == source.fields(own.body).len();
        let commas = |row: Span| source.count(row, |c| c == ',');
        let is_as_long = source.any(body, is_tile) && commas(body) == commas(own.body);
        let is_noted_list = (own.label == 0 || item.line == own.line) && is_as_long;
        let is_commented_row = own.look != Look::Cells || item.look == own.look && difference == 0;
        // A label may head the rows, or be that of a remark such as `method: BFS`.
        let is_output = [item, own]
            .iter()
            .any(|it| source.mentions(it.lead, "출력 output"));
        let belongs = is_alike || difference == 0 || is_headed && (difference == 1 || is_output);
        let has_lost_number = own.number.is_some() && item.number.is_none();
        let are_cells = has_as_many && !has_lost_number && (self.is_spaced || difference == 0);
        let is_spelt_title = difference == 0 && has_as_many && source.census(body).foreign == 0;
        let mark = source.get(source.trim(body).start);
        let typos = if mark == '*' {
            2
        } else {
            usize::from(source.has(own.body, mark))
        };
        let is_numbered = own.number.is_some() && item.number.is_some();
        let is_row_of_marks = (difference <= typos || is_numbered) && !"=~+".contains(mark);
        let is_same_form = own.look == item.look && (is_alike || is_headed);

        match (own.look, item.look) {
            _ if line.depth > depth && is_commented_row => ("commented_out", Between),
            _ if line.depth != depth => ("comment", Outside),
            _ if coordinates::is_in_run(source, item.line) => ("coordinates", Outside),
            (Look::Listed, Look::Listed) if self.differs_as_coordinate(item) => {
                ("coordinates", Outside)
            }
            (Look::String | Look::Listed, _) if is_same_form => ("cells", Row(body)),
            (Look::Listed, Look::Listed) if is_noted_list => ("row_beside_note", Noted(body)),
            (Look::String | Look::Listed, _) => ("other_form", Outside),
            (_, Look::String) if difference == 0 && is_alike => ("quoted_row", Row(body)),
            (_, Look::Claimed | Look::Listed | Look::String) => ("other_form", Outside),
            (_, Look::Blank) if self.is_empty_row(body) => ("row_of_spaces", Row(body)),
            (_, Look::Blank | Look::Divider) => ("divider", Outside),
            (_, Look::TableRule) => ("table_rule", Between),
            (_, Look::Size) => ("size", Outside),
            (_, Look::Cells) if belongs && self.is_like(item, difference) => ("cells", Row(body)),
            (_, Look::Numbers) if are_cells => ("row_of_numbers", Row(body)),
            (_, Look::Numbers) => ("numbers", Outside),
            (_, Look::Rule) if is_row_of_marks => ("row_like_a_rule", Row(body)),
            (_, Look::Rule) => ("rule", Outside),
            (_, Look::Title) if is_spelt_title => ("row_like_a_title", Row(body)),
            (_, look) => match self.beside_note(item, is_above) {
                Some(row) => ("row_beside_note", Noted(row)),
                None if look == Look::Title => ("title", Outside),
                None if look == Look::Answer => ("answer", Outside),
                None if is_alike && self.is_damaged(body) => (DAMAGED_ROW, Row(body)),
                None if self.is_damaged(line.content) => (DAMAGED_ROW, Row(line.content)),
                None => ("prose_or_code", Outside),
            },
        }
    }

    /// The row that starts the line of `item`, or ends a line above the board, with other text
    /// glued to it.
    fn glued_row(&self, item: &PossibleRow, is_above: bool, known: &Census) -> Option<GluedRow> {
        let source = self.source;
        let line = source.line(item.line);
        let is_level = line.depth == source.line(self.item.line).depth;
        // The rows of other forms end in a quote or a bracket, so nothing can be glued to them.
        if self.item.look != Look::Cells || item.look == Look::Divider || !is_level {
            return None;
        }
        let width = self.census.cells();
        let shape = RowShape {
            width,
            is_spaced: self.is_spaced,
            census: known,
        };
        let find = |text, side| glued::find(source, text, side, &shape);
        if item.look == Look::Claimed {
            let list_start = Span::new(item.body.start, item.body.end + 1);
            return find(list_start, Side::Start).filter(|_| !is_above);
        }
        let label_end = line
            .content
            .end
            .min(line.content.start + self.item.lead.len());
        let at_start = find(Span::new(label_end, line.content.end), Side::Start);
        if !is_above || at_start.as_ref().is_some_and(|row| row.is_plain) {
            return at_start;
        }
        find(line.content, Side::End).or(at_start)
    }

    /// `row` with the spaces before it, if it starts its line, so that it lines up with the others.
    fn with_indent(&self, item: &PossibleRow, row: Span) -> Span {
        let line_start = self.source.line(item.line).content.start;
        if self.source.all(Span::new(line_start, row.start), is_space) {
            Span::new(line_start, row.end)
        } else {
            row
        }
    }

    /// Whether words lead up to `item` that do not lead up to the sample.
    fn has_other_label(&self, item: &PossibleRow) -> bool {
        let is_shared = item.label != 0 && item.label == self.item.label;
        self.source.any(item.lead, is_letter) && !is_shared
    }

    /// Whether just one of the sample and `item` is a coordinate, and the other is a row of another
    /// width.
    fn differs_as_coordinate(&self, item: &PossibleRow) -> bool {
        let is_coordinate = |row: Span| coordinates::is_coordinate(self.source, row);
        let commas = |row: Span| self.source.count(row, |c| c == ',');
        let (own, other) = (self.item.body, item.body);
        is_coordinate(own) != is_coordinate(other) && commas(own) != commas(other)
    }

    fn is_laid_out(&self, span: Span) -> bool {
        let source = self.source;
        if self.is_spaced {
            !source.has_long_word(span)
        } else {
            source.fields(span).len() == 1
        }
    }

    /// By how many characters `span` is longer or shorter, unless it has as many cells.
    fn difference(&self, span: Span) -> usize {
        let (source, row) = (self.source, self.item.body);
        let is_same = span.len() == row.len()
            || self.is_laid_out(span) && source.census(span).cells() == self.census.cells();
        if is_same {
            0
        } else {
            source.width(span).abs_diff(source.width(row))
        }
    }

    /// A word beside a board differs from its rows in case and length, and two words of code differ
    /// in indentation. The Korean keyboard also types laughter.
    fn is_like(&self, item: &PossibleRow, difference: usize) -> bool {
        let (source, census) = (self.source, self.source.census(item.body));
        let indent = |item: &PossibleRow| source.trim(item.body).start - item.lead.start;
        let is_chat = source.any(item.body, is_jamo) && census.cells() * 2 < self.census.cells();
        match (census.is_lower(), self.census.is_lower()) {
            (true, true) => {
                indent(item) == indent(&self.item) || item.body.len() == self.item.body.len()
            }
            (false, false) => !is_chat,
            _ => difference <= usize::from(census.letters().min(self.census.letters()) == 0),
        }
    }

    /// Spaces or tabs alone, as many as the row has cells.
    fn is_empty_row(&self, line: Span) -> bool {
        let (row, tabs) = (self.item.body, |span| {
            self.source.count(span, |c| c == '\t')
        });
        let is_tabbed = tabs(self.source.trim(row)) > 0 || self.source.width(row) <= 1;
        let has_tabs = tabs(line) > 0 && tabs(line) == tabs(row) && is_tabbed;
        self.item.lead.is_empty() && (line.len() > 1 && line.len() == row.len() || has_tabs)
    }

    /// `AAB <- here`, or `given AAB` over the other rows. With a cell more or less it is a damaged
    /// row, unless it is a short word such as BFS.
    fn beside_note(&self, item: &PossibleRow, is_above: bool) -> Option<Span> {
        let (source, wanted) = (self.source, self.census.cells());
        let content = source.line(item.line).content;
        let (end, may_end_line) = (
            source.trim(content).end,
            is_above && item.look == Look::Other,
        );
        source
            .stretches(content, self.is_spaced, self.census.is_lower())
            .iter()
            .find_map(|&row| {
                let (census, is_set_off) = (source.census(row), is_space(source.get(row.end)));
                let (cells, is_familiar) = (census.cells(), census.is_among(&self.census));
                let starts = |line: &Span| source.trim_by(*line, is_separator).start == row.start;
                let start = [item.body, content].into_iter().find(starts);
                let is_near =
                    cells.abs_diff(wanted) == 1 && is_set_off && (cells > 3 || is_familiar);
                let is_head = start.is_some() && row.end + 1 < end && (cells == wanted || is_near);
                let is_tail = may_end_line
                    && cells == wanted
                    && row.end == end
                    && row.start > content.start + 1;
                let is_word = source.mentions(row, TITLES) || source.mentions(row, LOG_WORDS);
                let is_row = cells > 1 && (census.upper > 0 || is_familiar) && !is_word;
                let bar = source.skip(row.end, is_space);
                let end = if source.get(bar) == '|' {
                    bar + 1
                } else {
                    row.end
                };
                ((is_head || is_tail) && is_row).then(|| Span::new(start.unwrap_or(row).start, end))
            })
    }

    /// Whether `line` is laid out as a row is, with characters in it that are no cells.
    fn is_damaged(&self, line: Span) -> bool {
        let (source, census) = (self.source, self.source.census(line));
        let (is_laid_out, valid, foreign) =
            (self.is_laid_out(line), census.valid(), census.foreign);
        let is_word = census.letters() > 0 && census.is_lower() != self.census.is_lower();
        let is_code = valid == 0 && source.any(line, |c| "[]{}()\"'`".contains(c));
        let is_mostly_cells = valid >= foreign && !self.census.is_lower();
        let is_near = match self.difference(line) {
            0 => is_laid_out || is_mostly_cells,
            1 => is_laid_out && census.letters() > 1 || is_mostly_cells && valid > 1,
            _ => is_laid_out && valid > foreign && !census.is_lower() && !source.has(line, '/'),
        };
        foreign > 0 && is_near && !is_word && !is_code && source.count(line, is_hangul) <= valid
    }
}
