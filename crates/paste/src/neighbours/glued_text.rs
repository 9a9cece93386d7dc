//! Gives a second look to a neighbour that is no sound row as a whole. It may be a row with other
//! text glued to it, as in `CCBBFanswer: 14`.

use tiletrace_core::rows::{Census, Span, is_letter, is_lower, is_space};

use super::{DAMAGED_ROW, Direction, Role, SampleRow, Verdict};
use crate::glued::{self, GluedRow, RowShape, Side};
use crate::possible_rows::{Look, PossibleRow};

impl SampleRow<'_> {
    /// The verdict that replaces `as_whole`, if `neighbour` holds a glued row.
    pub(super) fn classify_as_glued(
        &self,
        neighbour: &PossibleRow,
        direction: Direction,
        known_cells: &Census,
        as_whole: Verdict,
    ) -> Option<Verdict> {
        if !self.may_be_glued(neighbour, direction, known_cells, as_whole) {
            return None;
        }
        let row = self.glued_row(neighbour, direction, known_cells)?;
        if row.is_plain {
            let span = self.with_indent(neighbour, row.span);
            return Some(Verdict::row_beside_text("row_glued_to_text", span));
        }
        // The line is left out, and `warnings` points at the row in it.
        if self.would_hide_board(neighbour, as_whole.role) {
            return Some(Verdict::outside("text_glued_to_row"));
        }
        None
    }

    fn may_be_glued(
        &self,
        neighbour: &PossibleRow,
        direction: Direction,
        known_cells: &Census,
        as_whole: Verdict,
    ) -> bool {
        match as_whole.role {
            Role::Outside => true,
            Role::Between => false,
            // In `A A Bdone`, the last cell was taken for part of the note.
            Role::RowBesideText(row) => self.source.census(row).cells() < self.census.cells(),
            // In `ARYAorder: RYAN`, what looks like a row's label starts with the row itself.
            Role::Row(_) if direction == Direction::Down && self.has_other_label(neighbour) => true,
            Role::Row(row) => {
                let adds_word = known_cells.lower == 0 && self.source.any(row, is_lower);
                let is_odd = as_whole.rule == DAMAGED_ROW || adds_word;
                // One character too many is a typo, and deserves its error.
                is_odd && self.length_difference(row) > 1
            }
        }
    }

    /// Whether words lead up to `neighbour` that do not lead up to the sample.
    fn has_other_label(&self, neighbour: &PossibleRow) -> bool {
        let is_shared = !neighbour.label.is_empty() && neighbour.label == self.row.label;
        self.source.any(neighbour.lead, is_letter) && !is_shared
    }

    /// The row that starts the line of `neighbour`. Above the board, it may end that line instead.
    fn glued_row(
        &self,
        neighbour: &PossibleRow,
        direction: Direction,
        known_cells: &Census,
    ) -> Option<GluedRow> {
        let source = self.source;
        let line = source.line(neighbour.line);
        let is_in_same_comment = line.depth == source.line(self.row.line).depth;
        // The rows of other forms end in a quote or a bracket, so nothing can be glued to them.
        let has_bare_rows = self.row.look == Look::Cells;
        if !has_bare_rows || !is_in_same_comment || neighbour.look == Look::Divider {
            return None;
        }
        let shape = RowShape {
            width: self.census.cells(),
            is_spaced: self.is_spaced,
            census: known_cells,
        };

        if neighbour.look == Look::Claimed {
            if direction == Direction::Up {
                return None;
            }
            // The list's first character stands for the text that is glued to the row.
            let into_list = Span::new(neighbour.body.start, neighbour.body.end + 1);
            return glued::find(source, into_list, Side::Start, &shape);
        }

        let unlabelled = glued::after_label(line.content, self.row.lead);
        let at_start = glued::find(source, unlabelled, Side::Start, &shape);
        let is_plain = at_start.as_ref().is_some_and(|row| row.is_plain);
        if is_plain || direction == Direction::Down {
            return at_start;
        }
        glued::find(source, line.content, Side::End, &shape).or(at_start)
    }

    /// `row` with the spaces before it, if it starts its line, so that it lines up with the others.
    fn with_indent(&self, neighbour: &PossibleRow, row: Span) -> Span {
        let line_start = self.source.line(neighbour.line).content.start;
        if self.source.all(Span::new(line_start, row.start), is_space) {
            Span::new(line_start, row.end)
        } else {
            row
        }
    }

    /// Whether `neighbour`, if it were taken in whole, would make the rows look like names in code,
    /// as `CCBBFERROR:out_of_range` would. No board would then be found.
    fn would_hide_board(&self, neighbour: &PossibleRow, role: Role) -> bool {
        let source = self.source;
        let Role::Row(row) = role else {
            return false;
        };
        let adds_underscore = source.has(row, '_') && !source.has(self.row.body, '_');
        let has_much_lower_case = source.census(row).lower > self.census.cells();
        (adds_underscore || has_much_lower_case)
            && !self.census.is_lower()
            && self.length_difference(neighbour.body) > 1
    }
}
