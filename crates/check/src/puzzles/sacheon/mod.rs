mod extremes;
mod generate;
mod mistakes;
mod recipes;

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::sacheon::IMPOSSIBLE;
use tiletrace_core::{Answer, Board, EMPTY, WALL};

use crate::description::{Description, FEW_CELLS};
use crate::{Fact, Mistake};

pub const DESCRIPTION: Description = Description {
    recipes: &recipes::RECIPES,
    extremes: extremes::all,
    deck: &recipes::DECK,
    traps: || {
        TRAPS
            .map(|(name, mistake, rows)| (name, mistake, grid::slashed(rows)))
            .into()
    },
    dull_answer: IMPOSSIBLE,
    shares_process: true,
    has_interchangeable_letters: false,
    return_types: &["string", "String"],
    signs: &[IMPOSSIBLE, "사천성"],
    is_small: |grid| grid::area(grid) <= 20 && grid::letters(grid).len() <= 5,
    simpler: fewer_tiles,
    mend: without_lone_tiles,
    // The order of the letters matters, so renaming must keep it.
    renaming: grid::letters,
    mistakes: &mistakes::FORMS,
    play: mistakes::play,
    letter: |_| None,
    mixes_sides: Mistake::SwappedBounds,
    fact,
    lively_board: |random, [height, width]| generate::solvable(random, [height - 1, width], 8, 35),
    interest,
};

const TRAPS: [(&str, Mistake, &str); 17] = [
    ("wall_in_row", Mistake::UncheckedDirection, "A*A"),
    ("wall_in_column", Mistake::UncheckedDirection, "A/*/A"),
    ("across_first", Mistake::OneRoute, "A./*A"),
    ("down_first", Mistake::OneRoute, "A*/.A"),
    ("blocked_corners", Mistake::NeverGivesUp, "*A/A*"),
    ("back_to_a", Mistake::NoRestart, "ABB/CCA"),
    ("two_bends", Mistake::TwoBends, ".../A*A"),
    ("wide_board", Mistake::SwappedBounds, "A../..A"),
    ("crossing_down", Mistake::VisitedAnyDirection, ".A/../A*"),
    ("crossing_left", Mistake::OneRoute, "..A/A.*"),
    ("crossing_right", Mistake::VisitedAnyDirection, "A.*/..A"),
    ("stuck_later", Mistake::PartialOrder, "BA*C/B.CA"),
    ("nested", Mistake::NoRestart, "AYZ.ZYA"),
    ("alphabetical", Mistake::UnsortedLetters, "BBAA"),
    ("three_free", Mistake::NoRestart, "AABBCC"),
    ("wall_going_left", Mistake::UncheckedDirection, ".*A/A**"),
    ("crossing_below", Mistake::VisitedAnyDirection, "A./../*A"),
];

fn fact(board: &Board, got: &Answer) -> Option<Fact> {
    let (Answer::Order(got), Some(trace)) = (got, tiletrace_core::sacheon::solve(board)) else {
        return None;
    };
    if got == IMPOSSIBLE || *got == trace.answer {
        return None;
    }
    let same = got
        .chars()
        .zip(&trace.rounds)
        .take_while(|(tile, round)| *tile == round.tile)
        .count();
    let Some(tile) = got.chars().nth(same) else {
        return (same > 0).then_some(Fact::StopsAfterRound { round: same });
    };
    let (right, round) = (trace.rounds.get(same), same + 1);
    let pair = trace.others_in(same).find(|pair| pair.tile == tile)?;
    let is_free = pair.routes.iter().any(|route| route.blocker.is_none());
    Some(match right.filter(|_| is_free) {
        Some(right) => Fact::TakesLater {
            round,
            tile,
            first: right.tile,
        },
        None => Fact::TakesBlocked { round, tile },
    })
}

fn fewer_tiles(grid: &Grid) -> Vec<Grid> {
    let mut grids = Vec::new();
    for letter in grid::letters(grid) {
        grids.extend([EMPTY, WALL].map(|cell| grid::with(grid, &grid::places(grid, letter), cell)));
    }
    let walls = grid::places(grid, WALL);
    for parts in [1, 2, 8, FEW_CELLS] {
        let chunks = walls.chunks(walls.len().div_ceil(parts).max(1));
        grids.extend(chunks.map(|chunk| grid::with(grid, chunk, EMPTY)));
    }
    grids
}

fn without_lone_tiles(grid: Grid) -> Grid {
    let mut lone = grid::letters(&grid);
    lone.retain(|&letter| grid::count(&grid, letter) == 1);
    grid::mapped(
        &grid,
        |cell| if lone.contains(&cell) { EMPTY } else { cell },
    )
}

/// Letters that have to wait, and routes that bend.
fn interest(board: &Board) -> usize {
    let rounds = tiletrace_core::sacheon::solve(board).map_or(Vec::new(), |trace| trace.rounds);
    rounds
        .iter()
        .map(|round| round.skipped.len().min(2) + round.path.len())
        .sum()
}
