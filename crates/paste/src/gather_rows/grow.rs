//! Grows a board from one row, upwards and then downwards, until a line is no part of it.

use tiletrace_core::rows::{Census, Span, is_letter, is_space};

use crate::candidate::Log;
use crate::neighbours::{Direction, Role, SOUND_ROW, SampleRow, Verdict};
use crate::possible_rows::{Look, PossibleRow, is_size};
use crate::row_group::Member;
use crate::source::Source;

/// So many rows show which letters a board has. Counting the rest would only slow a large one down.
const MAX_COUNTED_ROWS: usize = 30;
/// A sample with fewer letters is mostly empty cells, and says little of the rows round it.
const MIN_SAMPLE_LETTERS: usize = 2;

pub struct Grown {
    /// From the top.
    pub members: Vec<Member>,
    /// The index after that of the last member.
    pub end: usize,
}

/// The board round `rows[seed]`.
pub fn round(source: &Source, rows: &[PossibleRow], seed: usize, log: &mut Log) -> Grown {
    let mut grower = Grower {
        source,
        rows,
        seed,
        members: vec![Member {
            origin: rows[seed],
            span: rows[seed].body,
            has_text_beside: false,
        }],
        known_cells: source.census(rows[seed].body),
    };
    grower.grow(Direction::Up, (0..seed).rev(), log);
    grower.members.reverse();
    let last = grower.grow(Direction::Down, seed + 1..rows.len(), log);
    Grown {
        members: grower.members,
        end: last + 1,
    }
}

struct Grower<'a> {
    source: &'a Source,
    rows: &'a [PossibleRow],
    seed: usize,
    /// The last one is at the edge that is growing.
    members: Vec<Member>,
    /// The cells of the first members.
    known_cells: Census,
}

impl Grower<'_> {
    /// Takes in the rows at `indices` until one is outside the board. Returns the index of the
    /// outermost member.
    fn grow(
        &mut self,
        direction: Direction,
        indices: impl Iterator<Item = usize>,
        log: &mut Log,
    ) -> usize {
        let source = self.source;
        let mut sample = SampleRow::new(source, self.rows[self.seed]);
        let mut outermost = self.seed;
        for index in indices {
            let row = self.rows[index];
            if self.is_text_beside_edge(&row) {
                continue;
            }
            let mut verdict = sample.classify(&row, direction, &self.known_cells);
            if verdict.role.is_row() && self.is_in_another_board(index, direction, verdict.role) {
                verdict = Verdict::outside("another_board");
            }

            if verdict.rule != SOUND_ROW {
                let line_start = source.line(row.line).content.start;
                log.note(line_start, verdict.rule, verdict.role.is_row());
            } else if sample.letters() < MIN_SAMPLE_LETTERS {
                sample = SampleRow::new(source, row);
            }

            match verdict.role {
                Role::Outside => break,
                Role::Between => continue,
                Role::Row(span) | Role::RowBesideText(span) => self.add(Member {
                    origin: row,
                    span,
                    has_text_beside: matches!(verdict.role, Role::RowBesideText(_)),
                }),
            }
            outermost = index;
        }
        outermost
    }

    fn add(&mut self, member: Member) {
        if self.members.len() < MAX_COUNTED_ROWS {
            for field in self.source.fields(member.span) {
                self.known_cells.add_row(self.source, field);
            }
        }
        self.members.push(member);
    }

    fn edge(&self) -> &Member {
        &self.members[self.members.len() - 1]
    }

    /// Whether `row` is a string or a list in the text beside a bare row, as `"b"` is in
    /// `AAB "a" "b"`. Its line has been taken in already.
    fn is_text_beside_edge(&self, row: &PossibleRow) -> bool {
        let edge = self.edge();
        let has_bare_rows = self.rows[self.seed].look == Look::Cells;
        has_bare_rows && edge.has_text_beside && edge.origin.line == row.line
    }

    /// Whether the row at `index`, which is like this board's rows, belongs to another.
    fn is_in_another_board(&self, index: usize, direction: Direction, role: Role) -> bool {
        let row = &self.rows[index];
        let edge = self.edge();
        match direction {
            Direction::Up => row.is_last || edge.origin.is_first,
            Direction::Down => {
                edge.origin.is_last
                    || row.is_first
                    || is_followed_by_size(self.source, edge)
                    || self.restarts_numbers(row)
                    || self.has_heading(index, role)
            }
        }
    }

    /// Whether `row` has the number of the top row again. A number other than 0 that every row has
    /// is no row number, but the number of a round or a time.
    fn restarts_numbers(&self, row: &PossibleRow) -> bool {
        let Some(number) = row.number else {
            return false;
        };
        let is_constant = number != 0 && self.edge().origin.number == Some(number);
        self.members[0].origin.number == Some(number) && !is_constant
    }

    /// Whether the row at `index` has a new label and more rows under it, as `after: AAB` may.
    fn has_heading(&self, index: usize, role: Role) -> bool {
        let source = self.source;
        let row = &self.rows[index];
        // `ARYAanswer:` is a row with a word glued to it, and no label.
        if let Role::RowBesideText(span) = role
            && span.end < row.lead.end
            && is_letter(source.get(source.skip(span.end, is_space)))
        {
            return false;
        }
        let has_new_label =
            row.label != self.edge().origin.label && source.any(row.lead, is_letter);
        let heads_rows = self
            .rows
            .get(index + 1)
            .is_some_and(|next| next.look == row.look);
        self.members.len() > 1 && has_new_label && heads_rows
    }
}

/// Whether the text beside a row is the size of the next board, as when two files are joined:
/// `CCBBF4 5`.
fn is_followed_by_size(source: &Source, member: &Member) -> bool {
    if !member.has_text_beside {
        return false;
    }
    let line_end = source.line(member.origin.line).content.end;
    let rest_of_line = Span::new(member.span.end, line_end);
    is_size(source, source.fields(rest_of_line))
}
