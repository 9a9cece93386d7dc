//! Makes a play of one parse in one orientation, and weighs how well the text bears it out.

use std::cmp::Reverse;

use tiletrace_core::Puzzle;
use tiletrace_core::grid::{self, Grid};

use super::grouping::{self, Grouped};
use super::play::{Origin, PrintedPlay};
use super::prints::Parse;
use super::sequence::{self, Sequence};
use crate::orientation::Orientation;
use crate::rounds::{self, has_only_holes};

/// A play that the text may show.
pub struct PossiblePlay {
    pub play: PrintedPlay,
    pub merit: Merit,
}

/// The greater is the better. A field counts only where all those above it are equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    has_rounds: bool,
    uses_all_prints: bool,
    /// Whether the prints are upright, or something shows that they are not.
    has_grounds_for_orientation: bool,
    /// Whether the first print is the starting board, visibly turned.
    shows_turned_start: bool,
    /// Whether no block had to be copied by a wrong fall.
    has_no_copied_blocks: bool,
    right_round_count: usize,
    round_count: usize,
    skipped_round_count: Reverse<usize>,
}

/// A guess at the starting board, under which the prints are read.
pub struct Premise<'a> {
    puzzle: Puzzle,
    origin: Origin,
    /// The board as the user gave it.
    given: &'a Grid,
    /// The upright starting board: the given one, or that one turned.
    start: Grid,
    right_rounds: Vec<Grid>,
}

impl<'a> Premise<'a> {
    pub fn new(puzzle: Puzzle, origin: Origin, given: &'a Grid, start: Grid) -> Self {
        Self {
            puzzle,
            origin,
            given,
            right_rounds: rounds::of_right_play(puzzle, &grid::to_board(&start)),
            start,
        }
    }

    /// `None` if the prints show no play in this orientation.
    pub fn possible_play(&self, parse: &Parse, orientation: Orientation) -> Option<PossiblePlay> {
        // A board after a fall that copies blocks looks much like any other board, so it is not
        // accepted in a paste, which may list unrelated ones.
        let allows_faults = self.origin != Origin::Paste;
        let sequence = sequence::read(
            self.puzzle,
            &parse.prints,
            &self.start,
            orientation,
            allows_faults,
        );
        // To say that the user's own board is turned is a bold guess, so every print must bear it
        // out.
        if self.start != *self.given && sequence.unread_from.is_some() {
            return None;
        }
        let grouped = grouping::into_rounds(
            self.puzzle,
            &self.start,
            &sequence.boards,
            &self.right_rounds,
        );
        if grouped.rounds.is_empty() && !self.shows_no_move(parse, &sequence) {
            return None;
        }

        let merit = self.merit(orientation, &sequence, &grouped);
        let is_all_right = merit.right_round_count == grouped.rounds.len();
        let play = PrintedPlay {
            board: grid::to_board(&self.start),
            rounds: grouped.rounds.iter().map(grid::to_board).collect(),
            unfallen: grouped.unfallen.as_ref().map(grid::to_board),
            is_turned: orientation != Orientation::UPRIGHT,
            unread_from: sequence.unread_from,
            ends_early: is_all_right && grouped.rounds.len() < self.right_rounds.len(),
            skipped: grouped.skipped,
        };
        Some(PossiblePlay { play, merit })
    }

    /// Whether the program printed its starting board and nothing else. The input alone, as a log
    /// states it, does not show that the program made no move.
    fn shows_no_move(&self, parse: &Parse, sequence: &Sequence) -> bool {
        let is_printed_by_program = self.origin == Origin::Output || parse.is_labelled_output;
        let boards = &sequence.boards;
        let has_only_start = !boards.is_empty() && boards.iter().all(|board| *board == self.start);
        is_printed_by_program && has_only_start && sequence.unread_from.is_none()
    }

    fn merit(&self, orientation: Orientation, sequence: &Sequence, grouped: &Grouped) -> Merit {
        let start = &self.start;
        let boards = &sequence.boards;
        // A board that looks the same in this orientation shows nothing by being printed.
        let shows_turned_start = start == self.given
            && boards.first() == Some(start)
            && orientation.set_upright(start) != *start;
        // Otherwise only a fall shows which way is down. Holes alone may well look right when they
        // are turned.
        let shows_a_fall = boards.iter().any(|board| !has_only_holes(board, start));
        let is_upright = orientation == Orientation::UPRIGHT;
        Merit {
            has_rounds: !grouped.rounds.is_empty(),
            uses_all_prints: sequence.unread_from.is_none(),
            has_grounds_for_orientation: is_upright || shows_turned_start || shows_a_fall,
            shows_turned_start,
            has_no_copied_blocks: boards.iter().all(|board| grid::is_within(board, start)),
            right_round_count: rounds::count_right(&grouped.rounds, &self.right_rounds),
            round_count: grouped.rounds.len(),
            skipped_round_count: Reverse(grouped.skipped),
        }
    }
}
