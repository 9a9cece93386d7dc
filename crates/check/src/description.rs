//! All that the checker needs to know of one puzzle. Each folder of `puzzles` gives one.

use tiletrace_core::grid::Grid;
use tiletrace_core::{Answer, Board};

use crate::random::Random;
use crate::{Fact, Mistake, Run};

/// Up to this many cells, the shrinker changes single cells too.
pub const FEW_CELLS: usize = 40;

pub struct Description {
    /// The stages of a search: how many boards, and how each is made.
    pub recipes: &'static [(usize, Recipe)],
    /// Boards whose answers depend on the most that the rules allow, such as the longest fall.
    /// Chance does not make them.
    pub extremes: fn() -> Vec<Grid>,
    /// The stages of the deck, which has room for fewer boards.
    pub deck: &'static [(usize, Recipe)],
    /// Small boards that between them expose every modelled mistake, each with its name and its own
    /// mistake.
    pub traps: fn() -> Vec<(&'static str, Mistake, Grid)>,
    /// The answer where nothing can be done.
    pub dull_answer: &'static str,
    /// Whether the judge calls `solution` many times in one process.
    pub shares_process: bool,
    /// Whether renaming a letter leaves the answer as it is.
    pub has_interchangeable_letters: bool,
    /// Words by which source code shows that it is for this puzzle: the type that `solution`
    /// returns, and any.
    pub return_types: &'static [&'static str],
    pub signs: &'static [&'static str],
    /// Small enough that no right program, however naive, runs out of time or stack on it.
    pub is_small: fn(&Grid) -> bool,

    /// Boards of the same size with less on them, for the shrinker to try.
    pub simpler: fn(&Grid) -> Vec<Grid>,
    /// Makes a board keep to the rules again after a change.
    pub mend: fn(Grid) -> Grid,
    /// The board's letters, in the order in which they may be renamed A, B, C...
    pub renaming: fn(&Grid) -> Vec<u8>,

    /// Each mistake, and how many forms it has.
    pub mistakes: &'static [(Mistake, usize)],
    /// How a program with one of those, or with none, plays a board.
    pub play: fn(Grid, Option<Model>) -> Play,
    /// The letter that a form is about, if it is about one.
    pub letter: fn(Model) -> Option<char>,
    /// The mistake that mixes up m and n. Off a square board it reads past the edge, and then
    /// anything may happen.
    pub mixes_sides: Mistake,
    /// What can be said of a wrong answer.
    pub fact: fn(&Board, &Answer) -> Option<Fact>,

    /// A board of about this height and width for the page's "Random", and how good one is to
    /// watch.
    pub lively_board: fn(&mut Random, [usize; 2]) -> Board,
    pub interest: fn(&Board) -> usize,
}

/// Makes a stage's board. `share` grows from 0 to 100 over the stage.
pub type Recipe = fn(random: &mut Random, share: usize) -> Board;

/// A mistake, and which of its forms: most can lean more than one way. Form 0 is the plain one.
pub type Model = (Mistake, usize);

/// How a program plays a board.
pub struct Play {
    pub rounds: Vec<Round>,
    pub end: Run,
}

pub struct Round {
    /// The board after it.
    pub grid: Grid,
    /// How many tiles have been counted as removed by then.
    pub total: usize,
    /// The ends and bends of the route that it took, in a puzzle that has routes.
    pub route: Vec<[usize; 2]>,
}
