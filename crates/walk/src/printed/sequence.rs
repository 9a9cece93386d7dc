//! Decodes prints as states of one board, for as long as each can follow from the one before.

use tiletrace_core::Puzzle;
use tiletrace_core::grid::{self, Grid};
use tiletrace_paste::PrintedRow;

use super::boards::BoardCutter;
use super::prints::Print;
use crate::decoder::Decoder;
use crate::layout::Layout;
use crate::orientation::Orientation;
use crate::puzzles::{conventions, decoder_for};
use crate::recording::Lists;

pub struct Sequence {
    /// Upright, in the order in which they were printed.
    pub boards: Vec<Grid>,
    /// The line of the first print that does not belong to the sequence, if there is one.
    pub unread_from: Option<usize>,
}

/// With `allows_faults`, a board may also follow by a faulty move, such as a fall that copies
/// blocks.
pub fn read(
    puzzle: Puzzle,
    prints: &[Print],
    start: &Grid,
    orientation: Orientation,
    allows_faults: bool,
) -> Sequence {
    let mut reader = Reader {
        puzzle,
        decoder: decoder_for(puzzle, start),
        orientation,
        allows_faults,
        boards: Vec::new(),
        cleared: None,
        prints_flag_tables: false,
    };
    let mut unread_from = None;
    for print in prints {
        let Some(boards) = reader.boards_in(print) else {
            unread_from = Some(print.line);
            break;
        };
        for board in boards {
            reader.add(board);
        }
    }
    Sequence {
        boards: reader.into_boards(),
        unread_from,
    }
}

/// One board of a print.
struct PrintedBoard {
    /// As it was printed.
    lists: Lists,
    upright: Grid,
}

struct Reader<'a> {
    puzzle: Puzzle,
    decoder: Decoder<'a>,
    orientation: Orientation,
    allows_faults: bool,
    /// The boards so far that have tiles.
    boards: Vec<Grid>,
    /// A board with no tile that came after those. It is held back, because a table of flags has no
    /// tile either.
    cleared: Option<Grid>,
    /// Whether some board with no tile has proved to be a table of flags.
    prints_flag_tables: bool,
}

impl Reader<'_> {
    /// `None` unless all of the print's boards can follow from those so far.
    fn boards_in(&self, print: &Print) -> Option<Vec<PrintedBoard>> {
        let start = self.decoder.start;
        let layout = Layout::plain(self.orientation, start);
        let cutter = BoardCutter::new(&self.decoder, self.orientation);

        let mut boards = Vec::new();
        let mut previous = self.boards.last().cloned();
        for lists in cutter.cut(self.without_input(&print.rows))? {
            let upright = self.decoder.decode(&lists, layout)?;
            if grid::count_tiles(&upright) > 0 {
                if !self.can_follow(&upright, previous.as_ref()) {
                    return None;
                }
                previous = Some(upright.clone());
            }
            boards.push(PrintedBoard { lists, upright });
        }
        Some(boards)
    }

    /// The text may state the input before the first board, upright however the prints are turned.
    fn without_input<'r>(&self, rows: &'r [PrintedRow]) -> &'r [PrintedRow] {
        let start = self.decoder.start;
        if !self.boards.is_empty() || self.orientation == Orientation::UPRIGHT {
            return rows;
        }
        let Some((first_rows, rest)) = rows.split_at_checked(start.len()) else {
            return rows;
        };
        let mut pairs = first_rows.iter().zip(start);
        let is_input = pairs.all(|(printed, row)| printed.cells.concat().as_bytes() == row);
        if is_input { rest } else { rows }
    }

    /// `previous` is `None` for the first board of all.
    fn can_follow(&self, board: &Grid, previous: Option<&Grid>) -> bool {
        let start = self.decoder.start;
        // No fault is assumed to explain the first board, which may be of anything, or a return to
        // the starting board, which is another run.
        let is_lenient = self.allows_faults && previous.is_some() && board != start;
        (conventions(self.puzzle).can_follow)(board, previous.unwrap_or(start), is_lenient)
    }

    fn add(&mut self, board: PrintedBoard) {
        if grid::count_tiles(&board.upright) == 0 {
            self.prints_flag_tables |= has_mixed_signs(&board.lists);
            self.cleared = Some(board.upright);
            return;
        }
        // Tiles do not come back, so what seemed to be a cleared board was not.
        if self.cleared.take().is_some() {
            self.prints_flag_tables = true;
        }
        self.boards.push(board.upright);
    }

    fn into_boards(mut self) -> Vec<Grid> {
        if let Some(cleared) = self.cleared
            && !self.prints_flag_tables
        {
            self.boards.push(cleared);
        }
        self.boards
    }
}

/// Whether there are two different signs apart from walls. A cleared board has only one.
fn has_mixed_signs(lists: &Lists) -> bool {
    let mut signs = lists.iter().flatten().filter(|text| *text != "*");
    let Some(first) = signs.next() else {
        return false;
    };
    signs.any(|sign| sign != first)
}
