//! Sacheon for the checker. Each letter stands on the board twice, and the pair can go if a route
//! over empty cells joins it with at most one bend. The answer is the alphabetically first order
//! that clears the board, or IMPOSSIBLE.

mod extremes;
mod fact;
mod generate;
mod mistakes;
mod play;
mod recipes;
mod route;
mod simplify;
mod traps;

use tiletrace_core::Board;
use tiletrace_core::grid::{self, Grid};
use tiletrace_core::sacheon::IMPOSSIBLE;

use crate::Mistake;
use crate::description::Description;
use crate::random::{Random, Size};
use generate::BoardSpec;

/// The least and the greatest height or width of the judge's boards.
const MIN_SIDE: usize = 1;
const MAX_SIDE: usize = 100;

const MAX_SMALL_BOARD_CELLS: usize = 20;
/// A right program may try every order of the pairs, so a small board has few of them.
const MAX_SMALL_BOARD_PAIRS: usize = 5;

pub const DESCRIPTION: Description = Description {
    search_recipes: recipes::SEARCH,
    deck_recipes: recipes::DECK,
    extremes: extremes::all,
    traps: traps::all,

    dull_answer: IMPOSSIBLE,
    shares_process: true,
    has_interchangeable_letters: false,
    is_small,

    return_types: &["string", "String"],
    telltale_words: &[IMPOSSIBLE, "사천성"],

    simplifications: simplify::with_fewer_pairs_or_walls,
    repair: simplify::without_lone_tiles,
    // The alphabetical order of the letters matters, so renaming must keep it.
    letters_in_renaming_order: grid::letters,

    // A route check reads cells even on the smallest board.
    roomier_boards: |_| Vec::new(),

    models: mistakes::models,
    play: |grid, model| play::play(grid, model.map(mistakes::variant_of)),
    swapped_sides_mistake: Mistake::SwappedBounds,
    fact: fact::about,

    board_to_watch,
    interest,
};

fn is_small(grid: &Grid) -> bool {
    grid::area(grid) <= MAX_SMALL_BOARD_CELLS && grid::letters(grid).len() <= MAX_SMALL_BOARD_PAIRS
}

fn board_to_watch(random: &mut Random, size: Size) -> Board {
    let spec = BoardSpec {
        // The size is chosen for either puzzle. Eight pairs need less room than a cascade.
        size: Size::new(size.height - 1, size.width),
        pairs: 8,
        wall_percent: 35,
    };
    generate::solvable(random, spec)
}

/// A board is good to watch if its letters have to wait, and its routes bend.
fn interest(board: &Board) -> usize {
    /// More waiting letters than this make one round no better.
    const MAX_WAITING_LETTERS: usize = 2;

    let Some(trace) = tiletrace_core::sacheon::solve(board) else {
        return 0;
    };
    let mut score = 0;
    for round in &trace.rounds {
        score += round.skipped.len().min(MAX_WAITING_LETTERS);
        score += round.path.len();
    }
    score
}
