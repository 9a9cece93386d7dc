//! What the rules may ask about a candidate: its shape, its letters, and what vouches for it.

use tiletrace_core::rows::{Census, Row, Span};

use crate::candidate::Candidate;
use crate::scan::equals_word;
use crate::source::Source;
use crate::variables;

/// A candidate whose rows have been split into cells, with the counts that most rules need.
pub struct Evidence<'a> {
    pub source: &'a Source,
    pub candidate: &'a Candidate,
    /// Whether the text holds nothing but this candidate.
    pub is_alone: bool,
    pub census: Census,
    pub height: usize,
    /// The number of cells that most rows have.
    pub width: usize,
    /// How many rows have another number of cells than `width`.
    pub ragged_rows: usize,
}

impl<'a> Evidence<'a> {
    pub fn new(source: &'a Source, candidate: &'a Candidate, is_alone: bool) -> Self {
        let rows = &candidate.found.rows;
        let width = candidate.found.width();
        Self {
            source,
            candidate,
            is_alone,
            census: Census::of(source, rows),
            height: rows.len(),
            width,
            ragged_rows: rows.iter().filter(|row| row.cells.len() != width).count(),
        }
    }

    fn rows(&self) -> &[Row] {
        &self.candidate.found.rows
    }

    pub fn row_spans(&self) -> impl Iterator<Item = Span> {
        self.rows().iter().map(|row| row.span)
    }

    pub fn is_quoted(&self) -> bool {
        self.candidate.quoted
    }

    // Its shape.

    /// Whether it is a single row or a single column.
    pub fn is_single_row_or_column(&self) -> bool {
        self.height < 2 || self.rows().iter().all(|row| row.cells.len() < 2)
    }

    /// Whether it is a rectangle of at least 2x2 cells.
    pub fn is_grid(&self) -> bool {
        !self.is_single_row_or_column() && self.ragged_rows == 0
    }

    pub fn has_mostly_even_rows(&self) -> bool {
        self.ragged_rows * 2 < self.height
    }

    /// Whether typos could explain its ragged rows: they are few, or none is more than a cell off.
    pub fn is_nearly_grid(&self) -> bool {
        let is_one_cell_off = |row: &Row| {
            let cells = row.cells.len();
            cells > 2 && cells.abs_diff(self.width) <= 1
        };
        self.has_mostly_even_rows() || self.rows().iter().all(is_one_cell_off)
    }

    // Its cells.

    /// Whether it has capitals, and at least as many of them as lower-case letters.
    pub fn is_upper_case(&self) -> bool {
        self.census.is_upper()
    }

    /// Whether most of its characters cannot be cells.
    pub fn is_mostly_foreign(&self) -> bool {
        self.census.foreign > self.census.valid()
    }

    pub fn distinct_letters(&self) -> usize {
        self.census.count_letters_where(|_| true)
    }

    /// Whether its letters stand at least twice on average. A board repeats its letters far more
    /// than names or prose do.
    pub fn repeats_letters(&self) -> bool {
        self.distinct_letters() * 2 <= self.census.letters()
    }

    // What vouches for it.

    /// Whether a size is stated beside it that fits. The sides may be swapped, and for more than a
    /// single row or column the right height is enough.
    pub fn has_fitting_size(&self) -> bool {
        let Some(size) = self.candidate.found.size else {
            return false;
        };
        let [m, n] = size.sides;
        let is_swapped = m == self.width && n == self.height;
        let is_width_acceptable = n == self.width || !self.is_single_row_or_column();
        is_swapped || (m == self.height && is_width_acceptable)
    }

    /// Whether the text shows that this is meant as a board, whatever its cells look like.
    pub fn is_vouched_for(&self) -> bool {
        self.is_alone || self.has_fitting_size()
    }

    /// Whether it has a stated size, right or wrong, or a variable such as `board` or `board2`.
    /// This is weaker than [`Self::is_vouched_for`].
    pub fn is_introduced_as_board(&self) -> bool {
        const PREFIX: &str = "board";
        let found = &self.candidate.found;
        if found.size.is_some_and(|size| size.sides[0] > 0) {
            return true;
        }
        let Some(variable) = variables::name(self.source, found.span.start) else {
            return false;
        };
        let name_start = self.source[variable].get(..PREFIX.len());
        name_start.is_some_and(|start| equals_word(start, PREFIX))
    }
}
