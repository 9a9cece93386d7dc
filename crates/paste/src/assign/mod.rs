//! Gives each stated size and answer to one board. Text between two boards may be about either, so
//! this can only be settled once all the boards are known.
//!
//! `sizes` corrects the sizes that the finders attached. Each candidate then becomes a [`Taken`].
//! `answer_lists` drops those that are really lists of answers, and `answers` gives each of the
//! rest the answer that stands beside it.

mod answer_lists;
mod answers;
mod sizes;

use tiletrace_core::rows::{Census, Got, Refusal, read_grid};
use tiletrace_core::{Answer, Board};

pub use self::answer_lists::lists_of_answers;
pub use self::answers::answers;
pub use self::sizes::sizes;
use crate::answers::Stated;
use crate::candidate::Candidate;
use crate::source::Source;
use crate::words::answer;

/// A candidate that the rules took as a board.
pub struct Taken {
    pub candidate: Candidate,
    pub census: Census,
    /// Its cells, or why they make no grid. No puzzle's rules have been applied yet.
    pub grid: Result<Board, Box<Refusal>>,
    /// The answer that the text states for it.
    pub expected: Option<Stated>,
    /// What the text says that the user's code returned.
    pub got: Option<Got>,
}

impl Taken {
    pub fn new(source: &Source, candidate: Candidate) -> Self {
        Self {
            census: Census::of(source, &candidate.found.rows),
            grid: read_grid(source, &candidate.found),
            candidate,
            expected: None,
            got: None,
        }
    }

    /// Its height and width, unless it is damaged.
    pub fn size(&self) -> Option<[usize; 2]> {
        let grid = self.grid.as_ref().ok()?;
        Some([grid.height(), grid.width()])
    }

    /// Whether a size is stated for it, and is right.
    pub fn has_stated_size(&self) -> bool {
        let stated = self.candidate.found.size;
        stated.is_some_and(|stated| Some(stated.sides) == self.size())
    }

    pub fn expected_answer(&self, source: &Source) -> Option<Answer> {
        answer(source, self.expected?.span)
    }

    /// Whether it could be a later round of `earlier`: the same board with some tiles gone.
    pub fn follows(&self, earlier: &Self) -> bool {
        let (Ok(grid), Ok(earlier_grid)) = (&self.grid, &earlier.grid) else {
            return false;
        };
        let has_fewer_tiles = self.census.letters() < earlier.census.letters();
        self.size() == earlier.size()
            && has_fewer_tiles
            && (0..grid.width()).all(|col| is_column_left_from(grid, earlier_grid, col))
    }
}

/// Whether each tile in a column of `later` is in that column of `earlier` too, in the same order.
fn is_column_left_from(later: &Board, earlier: &Board, col: usize) -> bool {
    let mut earlier_tiles = earlier.rows().map(|row| row[col]);
    later
        .rows()
        .map(|row| row[col])
        .filter(u8::is_ascii_uppercase)
        .all(|tile| earlier_tiles.any(|earlier_tile| earlier_tile == tile))
}

/// The board at `index` with the one before it, and then with the one after it, where there is one.
pub fn pairs_with(boards: &[Taken], index: usize) -> impl Iterator<Item = &[Taken]> {
    let start = index.saturating_sub(1);
    let end = boards.len().min(index + 2);
    boards[start..end].windows(2)
}

/// The lines of two boards, and of some text between them.
struct LinesBetween {
    upper_board: usize,
    text: usize,
    lower_board: usize,
}

impl LinesBetween {
    /// Whether a blank line parts the text from the upper board, and none from the lower one.
    fn is_grouped_with_lower(&self, source: &Source) -> bool {
        let is_blank = |line: usize| source.is_blank(line);
        let has_gap_above = (self.upper_board..self.text).any(is_blank);
        has_gap_above && !(self.text..self.lower_board).any(is_blank)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(rows: [&str; 3]) -> Board {
        Board::from_rows(&rows.map(String::from)).unwrap()
    }

    #[test]
    fn tiles_may_go_or_fall_but_not_swap() {
        let earlier = board(["A", "B", "C"]);
        assert!(is_column_left_from(&board([".", "A", "C"]), &earlier, 0));
        assert!(!is_column_left_from(&board([".", "C", "A"]), &earlier, 0));
    }
}
