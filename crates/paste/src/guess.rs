//! Which puzzle each of a text's boards is for.

use tiletrace_core::Puzzle;
use tiletrace_core::rows::guess_puzzle;

use crate::assign::Taken;
use crate::candidate::Log;
use crate::lexer::lex;
use crate::source::Source;
use crate::words::{answer, fits, is_order};

/// The text, to be read as the puzzle of the user's choice.
pub fn lex_as(text: &str, choice: Option<Puzzle>) -> Source {
    let may_have_orders = choice.is_none_or(|puzzle| puzzle == Puzzle::Sacheon);
    Source {
        may_have_orders,
        ..lex(text)
    }
}

/// Boards of one size that follow one another are rounds of one game or tests of one problem, so
/// those that leave any doubt go with the rest.
pub fn puzzles(source: &Source, boards: &[Taken], log: &mut Log) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for run in boards.chunk_by(|a, b| a.size() == b.size()) {
        let (mut stated, mut guessed, mut own) = (None, None, Vec::new());
        for (index, board @ Taken { census, grid, .. }) in run.iter().enumerate() {
            let strong = board
                .expected
                .filter(|it| it.is_strong && fits(source, it.span, census, 1));
            if let Some(answer) = strong.and_then(|it| answer(source, it.span)) {
                stated.get_or_insert(answer.puzzle());
                own.push((answer.puzzle(), "stated_answer", true));
                continue;
            }
            let guess = grid.as_ref().map(|grid| guess_puzzle(grid, census));
            let (puzzle, rule) = guess.unwrap_or((Puzzle::Friends4, "damaged"));
            let is_later_round = index > 0 && board.follows(&run[index - 1]);
            let has_order = board.expected.is_some_and(|it| is_order(source, it.span));
            let is_plain =
                census.is_paired() && (census.ground > 0 || census.letters() >= 8 || has_order);
            // One Friends4 board settles it, since only that puzzle can take them all.
            guessed = guessed
                .filter(|_| puzzle == Puzzle::Sacheon || is_later_round)
                .or(Some(puzzle));
            own.push((
                puzzle,
                rule,
                puzzle == Puzzle::Sacheon && is_plain && !is_later_round,
            ));
        }
        for (board, (own, rule, is_sure)) in run.iter().zip(own) {
            let puzzle = stated.or(guessed).filter(|_| !is_sure).unwrap_or(own);
            let rule = if puzzle == own {
                rule
            } else {
                "same_size_as_neighbours"
            };
            log.note(board.candidate.found.span.start, rule, true);
            puzzles.push(puzzle);
        }
    }
    puzzles
}
