//! Guesses which puzzle each board is for, when the user has not chosen one. `tiletrace-core`
//! guesses from a board's cells alone. This module adds what the text says: stated answers, and the
//! boards round it.

use tiletrace_core::Puzzle;
use tiletrace_core::rows::guess_puzzle;

use crate::assign::Taken;
use crate::candidate::Log;
use crate::lexer::lex;
use crate::source::Source;
use crate::words::{answer, fits, is_order};

/// With this many tiles, letters are unlikely to pair up by chance.
const MIN_SURELY_PAIRED_TILES: usize = 8;

/// Lexes `text`, and notes whether the user's choice of puzzle allows answers that are orders.
pub fn lex_as(text: &str, choice: Option<Puzzle>) -> Source {
    let mut source = lex(text);
    source.may_have_orders = choice.is_none_or(|puzzle| puzzle == Puzzle::Sacheon);
    source
}

/// The puzzle of each board.
pub fn puzzles(source: &Source, boards: &[Taken], log: &mut Log) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for run in boards.chunk_by(|a, b| a.size() == b.size()) {
        for (board, guess) in run.iter().zip(guess_run(source, run)) {
            log.note(board.candidate.found.span.start, guess.rule, true);
            puzzles.push(guess.puzzle);
        }
    }
    puzzles
}

struct Guess {
    puzzle: Puzzle,
    /// The name that `explain` shows.
    rule: &'static str,
    /// Whether it stands, whatever the boards round it are.
    is_sure: bool,
}

/// A guess for each of a run of boards of one size. Such boards are rounds of one game or tests of
/// one problem, so those that leave any doubt go with the rest.
fn guess_run(source: &Source, run: &[Taken]) -> Vec<Guess> {
    let mut guesses = Vec::new();
    // The puzzle of the whole run, going by its first stated answer and by its cells.
    let mut by_answer = None;
    let mut by_cells = None;
    for (index, board) in run.iter().enumerate() {
        if let Some(guess) = guess_from_answer(source, board) {
            by_answer = by_answer.or(Some(guess.puzzle));
            guesses.push(guess);
            continue;
        }
        let is_later_round = index > 0 && board.follows(&run[index - 1]);
        let guess = guess_from_cells(source, board, is_later_round);
        // One Friends4 board settles the run, since only that puzzle accepts any board. A later
        // round does not, since it is the same game as the board before it.
        let settles_run = guess.puzzle != Puzzle::Sacheon && !is_later_round;
        if by_cells.is_none() || settles_run {
            by_cells = Some(guess.puzzle);
        }
        guesses.push(guess);
    }

    if let Some(puzzle_of_run) = by_answer.or(by_cells) {
        for guess in &mut guesses {
            if !guess.is_sure && guess.puzzle != puzzle_of_run {
                guess.puzzle = puzzle_of_run;
                guess.rule = "same_size_as_neighbours";
            }
        }
    }
    guesses
}

/// The puzzle that the board's strong answer belongs to. The board may have one typo.
fn guess_from_answer(source: &Source, board: &Taken) -> Option<Guess> {
    let stated = board.expected?;
    if !stated.is_strong || !fits(source, stated.span, &board.census, 1) {
        return None;
    }
    Some(Guess {
        puzzle: answer(source, stated.span)?.puzzle(),
        rule: "stated_answer",
        is_sure: true,
    })
}

fn guess_from_cells(source: &Source, board: &Taken, is_later_round: bool) -> Guess {
    let (puzzle, rule) = match &board.grid {
        Ok(grid) => guess_puzzle(grid, &board.census),
        Err(_) => (Puzzle::Friends4, "damaged"),
    };
    // The last blocks of a Friends4 game may pair up by chance, so a later round is never sure.
    let is_sure = puzzle == Puzzle::Sacheon && !is_later_round && is_plainly_paired(source, board);
    Guess {
        puzzle,
        rule,
        is_sure,
    }
}

/// Whether the board's letters pair up, and something else shows that this is no accident.
fn is_plainly_paired(source: &Source, board: &Taken) -> bool {
    let census = &board.census;
    let has_dots_or_stars = census.dots_and_stars > 0;
    let has_many_tiles = census.letters() >= MIN_SURELY_PAIRED_TILES;
    let has_order = board
        .expected
        .is_some_and(|stated| is_order(source, stated.span));
    census.is_paired() && (has_dots_or_stars || has_many_tiles || has_order)
}

#[cfg(test)]
mod tests {
    use tiletrace_core::Puzzle::{self, Friends4, Sacheon};

    use crate::test_support::readings;

    fn puzzles(text: &str) -> Vec<Puzzle> {
        let readings = readings(text);
        readings.iter().map(|reading| reading.puzzle).collect()
    }

    #[test]
    fn only_a_strong_answer_outranks_the_cells() {
        assert_eq!(puzzles("[AB, BA]"), [Sacheon]);
        assert_eq!(puzzles("[AB, BA] expected 0"), [Friends4]);
        assert_eq!(puzzles("[AB, BA] // 0"), [Sacheon]);
    }

    #[test]
    fn a_doubtful_board_goes_with_the_others_of_its_size() {
        assert_eq!(puzzles("[AA, AA]\n[AB, BA]"), [Friends4, Friends4]);
        assert_eq!(puzzles("[AAA, AAA]\n[AB, BA]"), [Friends4, Sacheon]);
    }

    #[test]
    fn a_board_that_is_plainly_paired_keeps_its_puzzle() {
        assert_eq!(puzzles("[AAA, AAA]\n[B*C, B.C]"), [Friends4, Sacheon]);
    }
}
