//! Friends4 for the checker. In each round every 2x2 square of one letter goes, and the blocks
//! above fall. The answer is the number of blocks that went.

mod extremes;
mod fact;
mod generate;
mod margins;
mod mistakes;
mod play;
mod recipes;
mod simplify;
mod traps;

use tiletrace_core::Board;
use tiletrace_core::grid::{self, Grid};

use crate::Mistake;
use crate::description::Description;
use crate::random::{Random, Size};

/// The least and the greatest height or width of the judge's boards.
const MIN_SIDE: usize = 2;
const MAX_SIDE: usize = 30;

const MAX_SMALL_BOARD_CELLS: usize = 64;

pub const DESCRIPTION: Description = Description {
    search_recipes: recipes::SEARCH,
    deck_recipes: recipes::DECK,
    extremes: extremes::all,
    traps: traps::all,

    dull_answer: "0",
    shares_process: false,
    has_interchangeable_letters: true,
    is_small,

    return_types: &["int", "Int", "long", "number"],
    telltale_words: &[],

    simplifications: simplify::with_merged_letters,
    // Any rectangle of letters keeps to the rules.
    repair: |grid| grid,
    letters_in_renaming_order: simplify::letters_in_reading_order,

    roomier_boards: margins::with_each_margin,

    models: mistakes::models,
    play: |grid, model| play::play(grid, model.map(mistakes::variant_of)),
    swapped_sides_mistake: Mistake::SwapsSides,
    fact: fact::about,

    board_to_watch,
    interest,
};

fn is_small(grid: &Grid) -> bool {
    grid::area(grid) <= MAX_SMALL_BOARD_CELLS
}

fn board_to_watch(random: &mut Random, size: Size) -> Board {
    let letter_count = 5;
    generate::cascade(random, size, letter_count)
}

/// The more rounds a board has, the better it is to watch.
fn interest(board: &Board) -> usize {
    tiletrace_core::friends4::solve(board).rounds.len()
}
