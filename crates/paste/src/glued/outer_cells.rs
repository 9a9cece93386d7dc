//! Counts off a row's worth of cells from the start or the end of a line.

use tiletrace_core::rows::{Meaning, Span, is_separator, meaning};

use super::{RowShape, Side};
use crate::source::Source;

/// As many cells as a row has, counted from one side of `line`. `None` if anything else comes
/// first.
pub fn count_off(source: &Source, line: Span, side: Side, shape: &RowShape) -> Option<Span> {
    let mut cursor = Cursor {
        source,
        side,
        rest: line,
    };
    for col in 0..shape.width {
        if shape.is_spaced && col > 0 {
            cursor.pass_separators()?;
        }
        cursor.pass_cell(shape)?;
    }
    match side {
        Side::Start => Some(Span::new(line.start, cursor.rest.start)),
        Side::End => Some(Span::new(cursor.rest.end, line.end)),
    }
}

/// Moves into a line from one side.
struct Cursor<'a> {
    source: &'a Source,
    side: Side,
    /// The part of the line that it has not passed.
    rest: Span,
}

impl Cursor<'_> {
    /// The position of the next character.
    fn next(&self) -> Option<usize> {
        if self.rest.is_empty() {
            return None;
        }
        match self.side {
            Side::Start => Some(self.rest.start),
            Side::End => Some(self.rest.end - 1),
        }
    }

    fn pass_char(&mut self) {
        match self.side {
            Side::Start => self.rest.start += 1,
            Side::End => self.rest.end -= 1,
        }
    }

    /// Passes one or more separators. `None` if there is none.
    fn pass_separators(&mut self) -> Option<()> {
        let length_before = self.rest.len();
        while let Some(position) = self.next()
            && is_separator(self.source.get(position))
        {
            self.pass_char();
        }
        (self.rest.len() < length_before).then_some(())
    }

    /// Passes one cell. `None` if something else is next.
    fn pass_cell(&mut self, shape: &RowShape) -> Option<()> {
        if !is_cell(self.source, self.next()?, shape) {
            return None;
        }
        // `-1` is the one empty cell of two characters that programs often print.
        let rest = &self.source[self.rest];
        let is_minus_one = match self.side {
            Side::Start => rest.starts_with(&['-', '1']),
            Side::End => rest.ends_with(&['-', '1']),
        };
        self.pass_char();
        if is_minus_one {
            self.pass_char();
        }
        Some(())
    }
}

/// Whether the character at `position` could be a cell of this board, or the end of a `-1`.
fn is_cell(source: &Source, position: usize, shape: &RowShape) -> bool {
    match meaning(source, Span::new(position, position + 1)) {
        Meaning::Upper(_) => !shape.census.is_lower(),
        Meaning::Lower(_) => shape.census.is_lower(),
        Meaning::Dot | Meaning::Star => true,
        Meaning::Marker => !is_separator(source.get(position)),
        Meaning::Foreign => source.get(position) == '1' && source.before(position) == '-',
    }
}
