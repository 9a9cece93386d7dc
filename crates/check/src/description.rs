//! All that the checker needs to know of one puzzle. Each folder of `puzzles` gives one.

use tiletrace_core::{Answer, Board};

use crate::grid::Grid;
use crate::puzzles::Mistake;
use crate::{Outcome, Random, Run};

pub struct Description {
    /// The stages of a search: how many boards, and how each is made.
    pub recipes: &'static [(usize, Recipe)],
    /// Small boards that between them expose every modelled mistake.
    pub traps: fn() -> Vec<Grid>,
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

    /// A board of about this height and width for the page's "Random", and how good one is to watch.
    pub showpiece: fn(&mut Random, usize, usize) -> Board,
    pub interest: fn(&Board) -> usize,
}

/// Makes a stage's board. `share` grows from 0 to 100 over the stage.
pub type Recipe = fn(random: &mut Random, share: usize) -> Board;

/// A mistake, and which of its forms: most can lean more than one way.
pub type Model = (Mistake, usize);

/// How a program plays a board.
pub struct Play {
    /// After each round, the board and the number of tiles counted as removed.
    pub rounds: Vec<(Grid, usize)>,
    pub end: Run,
}

pub fn returned(answer: &Answer) -> Run {
    let outcome = match answer {
        Answer::Count(_) => Outcome::Count,
        Answer::Order(_) => Outcome::Order,
    };
    Run::new(outcome, answer.to_string())
}
