//! Groups printed boards into rounds.
//!
//! Programs print at different times: after the removal, after the fall, after both, after each
//! square, or only at the end. Whatever the prints cannot show is taken to be right.

use tiletrace_core::Puzzle;
use tiletrace_core::grid::{self, Grid};

use crate::rounds::has_only_holes;

#[derive(Default)]
pub struct Grouped {
    /// The board after each round.
    pub rounds: Vec<Grid>,
    /// The last board as it was printed, if `rounds` has it with its blocks fallen.
    pub unfallen: Option<Grid>,
    /// How many of the rounds were not printed.
    pub skipped: usize,
}

/// The boards from one at which tiles have gone, up to the last before more do. It is never empty.
#[derive(Clone, Copy)]
struct Group<'a>(&'a [Grid]);

impl<'a> Group<'a> {
    fn first(self) -> &'a Grid {
        &self.0[0]
    }

    fn last(self) -> &'a Grid {
        &self.0[self.0.len() - 1]
    }

    fn is_single(self) -> bool {
        self.0.len() == 1
    }
}

pub fn into_rounds(
    puzzle: Puzzle,
    start: &Grid,
    boards: &[Grid],
    right_rounds: &[Grid],
) -> Grouped {
    let groups = groups_of(start, boards);
    let prints_falls = groups.iter().any(|group| group.first() != group.last());

    let mut grouped = Grouped::default();
    for (index, &group) in groups.iter().enumerate() {
        let printed = group.last();
        let next_printed = groups.get(index + 1).map(|next| next.first());
        grouped.add_skipped_rounds(printed, right_rounds);
        if next_printed.is_some_and(|next| grouped.round_goes_on(printed, next, right_rounds)) {
            continue;
        }

        let fallen = after_fall(puzzle, printed);
        let before = grouped.rounds.last().unwrap_or(start);
        let may_precede_fall = group.is_single() && has_only_holes(printed, before);
        // The next board shows whether the fall took place. After the last, it is assumed, unless
        // the program would have printed it.
        let has_fallen = match next_printed {
            Some(next) => has_only_holes(next, &fallen),
            None => !prints_falls,
        };
        if may_precede_fall && has_fallen && fallen != *printed {
            grouped.unfallen = Some(printed.clone());
            grouped.rounds.push(fallen);
        } else {
            grouped.unfallen = None;
            grouped.rounds.push(printed.clone());
        }
    }
    grouped
}

/// Boards that still have all the tiles of the start are in no group.
fn groups_of<'a>(start: &Grid, boards: &'a [Grid]) -> Vec<Group<'a>> {
    // A wrong fall may add tiles, by copying them.
    let is_fall = |before: &Grid, after: &Grid| {
        grid::has_same_columns(before, after)
            || grid::count_tiles(before) < grid::count_tiles(after)
    };
    let groups = boards.chunk_by(is_fall).map(Group);
    groups
        .filter(|group| !grid::has_same_columns(group.first(), start))
        .collect()
}

impl Grouped {
    /// A board that lacks all the tiles of the next two right rounds is of the second of those, or
    /// of a later one. The first was not printed, and is filled in.
    fn add_skipped_rounds(&mut self, printed: &Grid, right_rounds: &[Grid]) {
        while let Some([next, after_next, ..]) = right_rounds.strip_prefix(&self.rounds[..])
            && grid::is_within(printed, after_next)
        {
            self.rounds.push(next.clone());
            self.skipped += 1;
        }
    }

    /// Some programs print after each square. A round goes on from `printed` to `next_printed` if
    /// nothing falls between them, and only tiles of the same right round go.
    fn round_goes_on(&self, printed: &Grid, next_printed: &Grid, right_rounds: &[Grid]) -> bool {
        let Some([round_end, ..]) = right_rounds.strip_prefix(&self.rounds[..]) else {
            return false;
        };
        has_only_holes(next_printed, printed) && grid::is_within(round_end, next_printed)
    }
}

/// The board once its floating blocks have fallen, as the solver has it before its first round.
fn after_fall(puzzle: Puzzle, printed: &Grid) -> Grid {
    let board = grid::to_board(printed);
    let mut fallen = printed.clone();
    if let Some(trace) = puzzle.solve(&board) {
        trace.replay(board, &mut |moment, board| {
            if moment.round == 0 {
                fallen = grid::of(board);
            }
        });
    }
    fallen
}
