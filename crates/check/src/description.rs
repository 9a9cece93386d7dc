//! All that the checker needs to know of one puzzle. Each folder of `puzzles` gives one
//! [`Description`], so the rest of the crate never asks which puzzle it has.

use tiletrace_core::grid::Grid;
use tiletrace_core::{Answer, Board};

use crate::models::{Model, Play};
use crate::plan::Recipe;
use crate::random::{Random, Size};
use crate::{Fact, Mistake, Trap};

pub struct Description {
    // The boards to try.
    /// One recipe for each random stage of a search.
    pub search_recipes: &'static [Recipe],
    /// The same for the deck, which has room for fewer boards.
    pub deck_recipes: &'static [Recipe],
    /// Boards whose answers depend on the most that the rules allow, such as the longest fall.
    /// Chance does not make them.
    pub extremes: fn() -> Vec<Grid>,
    /// Small boards that between them expose every model.
    pub traps: fn() -> Vec<Trap>,

    // The puzzle and its judge.
    /// The answer of a board that gets nowhere: 0, or IMPOSSIBLE.
    pub dull_answer: &'static str,
    /// Whether the judge calls `solution` many times in one process.
    pub shares_process: bool,
    /// Whether renaming a letter leaves the answer as it is.
    pub has_interchangeable_letters: bool,
    /// Whether a board is so small that no right program, however naive, runs out of time or stack.
    pub is_small: fn(&Grid) -> bool,

    // Recognising the source code of a solution.
    /// What various languages call the type that `solution` returns.
    pub return_types: &'static [&'static str],
    /// Words that only a solution of this puzzle is likely to contain.
    pub telltale_words: &'static [&'static str],

    // Shrinking.
    /// Boards of the same size with less on them.
    pub simplifications: fn(&Grid) -> Vec<Grid>,
    /// Makes a board keep to the rules again after a change.
    pub repair: fn(Grid) -> Grid,
    /// The board's letters, in the order in which they may be renamed A, B, C and so on.
    pub letters_in_renaming_order: fn(&Grid) -> Vec<u8>,

    // Explaining.
    /// The same board with more room round it, for a fault that the smallest board does not show.
    pub roomier_boards: fn(&Grid) -> Vec<Grid>,

    // Mistakes.
    /// A model for each variant of each mistake. The variants of a mistake stand together, and the
    /// first is its plain variant.
    pub models: fn() -> Vec<Model>,
    /// How one of those models plays a board. With `None`, how a right program does.
    pub play: fn(Grid, Option<Model>) -> Play,
    /// The mistake of mixing up height and width. No model can predict what it does on a board
    /// that is not square, so the diagnosis treats it apart.
    pub swapped_sides_mistake: Mistake,
    /// What can be said of a wrong answer, whatever its cause.
    pub fact: fn(&Board, &Answer) -> Option<Fact>,

    // The page's "Random" button.
    /// Makes a board of about this size on which much happens.
    pub board_to_watch: fn(&mut Random, Size) -> Board,
    /// Scores how good a board is to watch. Higher is better.
    pub interest: fn(&Board) -> usize,
}
