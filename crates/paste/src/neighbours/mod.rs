//! Decides what a line that touches a board is to that board: a row, a line between rows, or
//! something outside it. A damaged row is taken in, so that the reading can point at it.
//!
//! Each neighbour is held against a `SampleRow`, which is a sound row of the board. `by_look`
//! classifies the neighbour as a whole, with the measures in `likeness`. If that finds no sound
//! row, `glued_text` looks for one at either end of the line.

mod by_look;
mod glued_text;
mod likeness;

use tiletrace_core::rows::{Census, Span, is_separator};

use crate::possible_rows::PossibleRow;
use crate::source::Source;

/// The rule that takes in a row with nothing odd about it.
pub const SOUND_ROW: &str = "cells";
/// The rule that takes in a line with characters that are no cells.
const DAMAGED_ROW: &str = "damaged_row";

/// Which way a neighbour lies from the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Row(Span),
    /// A row on a line with other text, as in `AAB <- here`.
    RowBesideText(Span),
    /// No row, but the board may go on after it, as it may after a table's rule.
    Between,
    /// The board ends before it.
    Outside,
}

impl Role {
    pub fn is_row(self) -> bool {
        matches!(self, Self::Row(_) | Self::RowBesideText(_))
    }
}

/// A neighbour's role, with the name of the rule that decided it, which `explain` shows.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub rule: &'static str,
    pub role: Role,
}

impl Verdict {
    fn row(rule: &'static str, span: Span) -> Self {
        let role = Role::Row(span);
        Self { rule, role }
    }

    fn row_beside_text(rule: &'static str, span: Span) -> Self {
        let role = Role::RowBesideText(span);
        Self { rule, role }
    }

    fn between(rule: &'static str) -> Self {
        let role = Role::Between;
        Self { rule, role }
    }

    pub fn outside(rule: &'static str) -> Self {
        let role = Role::Outside;
        Self { rule, role }
    }
}

/// A sound row of the board, which its neighbours are held against.
pub struct SampleRow<'a> {
    source: &'a Source,
    row: PossibleRow,
    census: Census,
    /// Whether separators stand between its cells, as in `A A B`.
    is_spaced: bool,
}

impl<'a> SampleRow<'a> {
    pub fn new(source: &'a Source, row: PossibleRow) -> Self {
        let cells = source.trim(row.body);
        Self {
            source,
            row,
            census: source.census(cells),
            is_spaced: source.any(cells, is_separator) && !source.has_long_word(cells),
        }
    }

    pub fn letters(&self) -> usize {
        self.census.letters()
    }

    /// What `neighbour` is to the board. `known_cells` are those of the board's rows so far.
    pub fn classify(
        &self,
        neighbour: &PossibleRow,
        direction: Direction,
        known_cells: &Census,
    ) -> Verdict {
        let as_whole = self.classify_by_look(neighbour, direction);
        self.classify_as_glued(neighbour, direction, known_cells, as_whole)
            .unwrap_or(as_whole)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::possible_rows::in_text;

    /// The rule that decides on `line` when it stands under `sample`, and the row that it finds.
    fn under(sample: &str, line: &str) -> String {
        let (source, rows) = in_text(&format!("{sample}\n{line}"));
        let known_cells = source.census(rows[0].body);
        let sample = SampleRow::new(&source, rows[0]);
        let Verdict { rule, role } = sample.classify(&rows[1], Direction::Down, &known_cells);
        match role {
            Role::Row(span) | Role::RowBesideText(span) => format!("{rule} {}", source.quote(span)),
            Role::Between => format!("{rule}, between"),
            Role::Outside => format!("{rule}, outside"),
        }
    }

    #[test]
    fn a_damaged_row_is_taken_in_whole() {
        assert_eq!(under("AABB", "AAB"), "cells AAB");
        assert_eq!(under("AABB", "A??B"), "damaged_row A??B");
        assert_eq!(under("AABB", "1234"), "row_of_numbers 1234");
    }

    #[test]
    fn text_beside_a_row_is_cut_off() {
        assert_eq!(under("AABB", "CCDD <- here"), "row_beside_note CCDD");
        assert_eq!(under("AABB", "CCDDcount=8"), "row_glued_to_text CCDD");
        assert_eq!(under("NRYN", "ARYAorder: RYAN"), "row_glued_to_text ARYA");
    }

    #[test]
    fn a_rule_or_a_title_is_a_row_only_if_it_is_as_wide() {
        assert_eq!(under("AABB", "----"), "row_like_a_rule ----");
        assert_eq!(under("AABB", "--------"), "rule, outside");
        assert_eq!(under("AABB", "DONE"), "row_like_a_title DONE");
        assert_eq!(under("AABB", "OUTPUT"), "title, outside");
    }

    #[test]
    fn a_board_goes_on_after_a_table_s_rule_or_a_row_that_is_commented_out() {
        assert_eq!(under("|A|B|", "|---|---|"), "table_rule, between");
        assert_eq!(under("AABB", "// CCDD"), "commented_out, between");
    }
}
