//! Finds a letter that a program treats unlike the others, such as an X that stands for "empty".
//!
//! Programs misuse a letter in too many ways to model, so this is an experiment. (The models of X
//! and O serve where there is no program to run.) It starts from a board that the program gets
//! wrong, and renames one letter there:
//!
//! | Trial | `XAA/XAA` becomes | The program must be |
//! | --- | --- | --- |
//! | The letter is renamed, in two ways | `KAA/KAA`, `QAA/QAA` | right |
//! | The control: the other letters are renamed | `XKK/XKK` | still wrong |
//!
//! The control rules out a fault that any renaming would hide, such as comparing the sums of
//! letters.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle};

use crate::puzzles::describe;
use crate::{Mistake, Suspect};

/// The alphabet, starting with the letters that programs are least likely to give a meaning.
const REPLACEMENTS: &[u8; 26] = b"KQJGHWULPSIYBCMRVDNEFTZAOX";

/// One run of an experiment.
pub struct Trial {
    pub board: Board,
    /// Whether the program gets this board right, if the letter is to blame.
    pub should_pass: bool,
}

/// Tests whether the program misuses one letter.
pub struct Experiment {
    pub letter: u8,
    pub trials: Vec<Trial>,
}

impl Experiment {
    /// The cause to name once every trial has come out as it should.
    pub fn suspect(&self) -> Suspect {
        Suspect::without_model(Mistake::LetterAsEmpty, Some(char::from(self.letter)))
    }
}

/// An experiment for each letter of a board that the program gets wrong. There are none if renaming
/// would change the answer, or if the board leaves fewer than two letters unused.
pub fn experiments(puzzle: Puzzle, board: &Board) -> Vec<Experiment> {
    if !describe(puzzle).has_interchangeable_letters {
        return Vec::new();
    }
    let grid = grid::of(board);
    let letters = grid::letters(&grid);
    let unused: Vec<u8> = REPLACEMENTS
        .iter()
        .copied()
        .filter(|letter| !letters.contains(letter))
        .collect();
    let Some(&replacements) = unused.first_chunk::<2>() else {
        return Vec::new();
    };
    letters
        .iter()
        .map(|&letter| experiment(&grid, letter, replacements))
        .collect()
}

/// `replacements` are two letters that are not on the board.
fn experiment(grid: &Grid, letter: u8, replacements: [u8; 2]) -> Experiment {
    let mut trials = Vec::new();
    for replacement in replacements {
        let board = renamed(grid, &[letter], &[replacement]);
        trials.push(Trial {
            board,
            should_pass: true,
        });
    }

    let mut others = grid::letters(grid);
    others.retain(|&other| other != letter);
    if !others.is_empty() {
        // The control: each other letter becomes the next one, and the last becomes an unused one.
        let new_names = [&others[1..], &replacements[..1]].concat();
        trials.push(Trial {
            board: renamed(grid, &others, &new_names),
            should_pass: false,
        });
    }
    Experiment { letter, trials }
}

fn renamed(grid: &Grid, old_names: &[u8], new_names: &[u8]) -> Board {
    let rename = |content| match old_names.iter().position(|&name| name == content) {
        Some(index) => new_names[index],
        None => content,
    };
    grid::to_board(&grid::mapped(grid, rename))
}

/// A harness cannot make up boards while it runs, so its deck carries experiments ready-made. Each
/// letter has two: one for a square of it (`XX/XX`), and one for it beside a square (`XAA/XAA`).
pub fn boards_for_deck(puzzle: Puzzle) -> Vec<Board> {
    let mut boards = Vec::new();
    for letter in b'A'..=b'Z' {
        let neighbour = if letter == b'A' { b'B' } else { b'A' };
        for row in [vec![letter, letter], vec![letter, neighbour, neighbour]] {
            let board = grid::to_board(&vec![row; 2]);
            if let Some(experiment) = experiment_on_letter(puzzle, &board, letter) {
                boards.push(board);
                boards.extend(experiment.trials.into_iter().map(|trial| trial.board));
            }
        }
    }
    boards
}

fn experiment_on_letter(puzzle: Puzzle, board: &Board, letter: u8) -> Option<Experiment> {
    experiments(puzzle, board)
        .into_iter()
        .find(|experiment| experiment.letter == letter)
}

/// Looks for an experiment whose trials all came out as predicted in a harness. `results` has each
/// board that the harness ran, and whether it passed. Only a letter of the counterexample is named.
pub fn suspect_in_results(
    puzzle: Puzzle,
    counterexample: &Board,
    results: &[(&Board, bool)],
) -> Option<Suspect> {
    let letters = grid::letters(&grid::of(counterexample));
    let went_as_predicted = |trial: &Trial| results.contains(&(&trial.board, trial.should_pass));
    for &(board, has_passed) in results {
        if has_passed {
            continue;
        }
        for experiment in experiments(puzzle, board) {
            if letters.contains(&experiment.letter)
                && experiment.trials.iter().all(went_as_predicted)
            {
                return Some(experiment.suspect());
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::slashed_board as board;

    fn trials_of(rows: &str, letter: u8) -> Vec<(String, bool)> {
        let experiment = experiment_on_letter(Puzzle::Friends4, &board(rows), letter).unwrap();
        experiment
            .trials
            .iter()
            .map(|trial| (trial.board.slashed(), trial.should_pass))
            .collect()
    }

    #[test]
    fn the_letter_is_renamed_twice_and_then_the_others_are() {
        let wanted = [("QAA/KAA", true), ("JAA/KAA", true), ("XKK/QKK", false)];
        assert_eq!(
            trials_of("XAA/KAA", b'X'),
            wanted.map(|(rows, passes)| (rows.into(), passes))
        );
    }

    #[test]
    fn a_board_with_no_letter_to_spare_has_no_experiment() {
        assert!(experiments(Puzzle::Friends4, &board("ABCDEFGHIJKLM/NOPQRSTUVWXYZ")).is_empty());
    }

    #[test]
    fn where_the_order_of_letters_matters_none_is_renamed() {
        assert!(experiments(Puzzle::Sacheon, &board("BBAA")).is_empty());
        assert!(boards_for_deck(Puzzle::Sacheon).is_empty());
    }

    #[test]
    fn the_deck_shows_any_letter_that_is_misused() {
        let deck = boards_for_deck(Puzzle::Friends4);
        for letter in 'A'..='Z' {
            // As when squares are overwritten with the letter: it fails only beside another's
            // square.
            let passes = |board: &Board| board.width() == 2 || !board.slashed().starts_with(letter);
            let results: Vec<_> = deck.iter().map(|board| (board, passes(board))).collect();
            let (failed, _) = results.iter().find(|(_, passed)| !passed).unwrap();
            let suspect = suspect_in_results(Puzzle::Friends4, failed, &results);
            assert_eq!(suspect.and_then(|suspect| suspect.letter), Some(letter));
        }
    }

    #[test]
    fn a_fault_that_no_renaming_mends_names_no_letter() {
        let deck = boards_for_deck(Puzzle::Friends4);
        let results: Vec<_> = deck
            .iter()
            .map(|board| (board, board.width() == 2))
            .collect();
        assert_eq!(
            suspect_in_results(Puzzle::Friends4, &board("XAA/XAA"), &results),
            None
        );
    }
}
