//! Gathers possible rows into candidates for boards.
//!
//! One that plainly is a row is the seed of a board, and `grow` adds the rows above and below it.
//! Those become a `RowGroup`, which may be joined to an earlier one across blank lines or
//! `debug_prints`. A line with slashes holds whole boards, which `slashed` finds.

pub mod debug_prints;
mod grow;

use crate::candidate::{Candidate, Log};
use crate::possible_rows::{Look, PossibleRow};
use crate::row_group::RowGroup;
use crate::source::Source;
use crate::{coordinates, slashed};

/// A debug print such as `hit` starts a group of its own. So many groups are looked back over for
/// the upper part of a board.
const MAX_GROUPS_PASSED: usize = 8;

/// The candidates that `rows` make, in the order of the text.
pub fn find(source: &Source, rows: &[PossibleRow], log: &mut Log) -> Vec<Candidate> {
    let mut gatherer = Gatherer {
        source,
        rows,
        groups: Vec::new(),
        first_free: 0,
    };
    let mut index = 0;
    while index < rows.len() {
        if rows[index].look == Look::Slashed {
            index = gatherer.add_slashed_boards(index);
        } else if is_seed(source, &rows[index], rows.get(index + 1)) {
            index = gatherer.add_board_round(index, log);
        } else {
            index += 1;
        }
    }
    let groups = gatherer.groups.into_iter();
    groups.map(|group| group.finish(source)).collect()
}

/// Whether `row` is plainly enough a row to start a board.
fn is_seed(source: &Source, row: &PossibleRow, next: Option<&PossibleRow>) -> bool {
    if coordinates::is_in_run(source, row.line) {
        return false;
    }
    match (row.look, next) {
        (Look::Cells | Look::String | Look::Listed, _) => true,
        // A board may be nothing but rows that spell a word, or one row of walls.
        (Look::Rule | Look::Title, Some(next)) => {
            let is_repeated = source[source.trim(row.body)] == source[source.trim(next.body)];
            let is_row_of_walls = source.has(row.body, '*') && next.look == Look::Blank;
            is_repeated || is_row_of_walls
        }
        _ => false,
    }
}

struct Gatherer<'a> {
    source: &'a Source,
    rows: &'a [PossibleRow],
    groups: Vec<RowGroup>,
    /// The index of the first row that a board may still grow into. Those before it are taken.
    first_free: usize,
}

impl Gatherer<'_> {
    /// Adds the boards in the row at `index`. Returns the index of the first row after them.
    fn add_slashed_boards(&mut self, index: usize) -> usize {
        let (boards, more_rows) = slashed::find(self.source, &self.rows[index..]);
        let end = index + more_rows + 1;
        // A lone one stays free, since it may yet turn out to be a row with a stray slash.
        if boards.len() > 1 || more_rows > 0 {
            self.first_free = end;
        }
        for board in boards {
            self.groups.push(RowGroup::whole(board, self.rows[index]));
        }
        end
    }

    /// Adds the board round the row at `seed`. Returns the index of the first row after it.
    fn add_board_round(&mut self, seed: usize, log: &mut Log) -> usize {
        let free_rows = &self.rows[self.first_free..];
        let grown = grow::round(self.source, free_rows, seed - self.first_free, log);
        self.first_free += grown.end;

        let group = RowGroup::new(self.source, self.rows[seed].look, &grown.members);
        // A slashed board that this one has grown over was a row with a stray slash.
        let was_row = |earlier: &mut RowGroup| earlier.is_slashed_row_of(&group);
        while self.groups.pop_if(was_row).is_some() {}
        self.join_or_push(group);
        self.first_free
    }

    fn join_or_push(&mut self, group: RowGroup) {
        let source = self.source;
        let mut recent = (0..self.groups.len()).rev().take(MAX_GROUPS_PASSED);
        let upper_part =
            recent.find(|&index| self.groups[index].goes_on_after_prints(source, &group));
        if let Some(index) = upper_part {
            self.groups.truncate(index + 1);
            self.groups[index].append(group);
        } else if let Some(above) = self.groups.last_mut()
            && above.goes_on_after_blank_lines(source, &group)
        {
            above.append_after_blank_lines(source, group);
        } else {
            self.groups.push(group);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::possible_rows::in_text;

    /// Each candidate in `text`, with slashes between its rows.
    fn candidates(text: &str) -> Vec<String> {
        let (source, rows) = in_text(text);
        let slashed = |candidate: Candidate| {
            let rows = candidate.found.rows.iter();
            let rows: Vec<String> = rows.map(|row| source.quote(row.span)).collect();
            rows.join("/")
        };
        let found = find(&source, &rows, &mut Log(None));
        found.into_iter().map(slashed).collect()
    }

    #[test]
    fn a_board_grows_both_ways_from_its_first_sound_row() {
        assert_eq!(
            candidates("A??B\nAABB\nAACC\nthat is all"),
            ["A??B/AABB/AACC"]
        );
    }

    #[test]
    fn row_numbers_that_restart_start_another_board() {
        assert_eq!(candidates("0: AB\n1: CD\n0: EF\n1: GH"), ["AB/CD", "EF/GH"]);
    }

    #[test]
    fn a_blank_line_parts_two_boards_but_not_a_lone_row_from_its_board() {
        assert_eq!(candidates("AAB\nAAC\n\nAAD\nAAE"), ["AAB/AAC", "AAD/AAE"]);
        assert_eq!(candidates("AAB\n\nAAC\nAAD"), ["AAB/AAC/AAD"]);
    }

    #[test]
    fn only_a_stated_size_joins_rows_across_a_debug_print() {
        let rows = "AAB\nAAC\nfound 1 0\nAAD\nAAE";
        assert_eq!(candidates(rows), ["AAB/AAC", "AAD/AAE"]);
        assert_eq!(candidates(&format!("4 3\n{rows}")), ["AAB/AAC/AAD/AAE"]);
    }
}
