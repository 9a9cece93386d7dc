//! Finds the first move of a Sacheon program that the right play does not make.

use tiletrace_core::grid;
use tiletrace_core::sacheon::{self, IMPOSSIBLE, Trace};

use crate::focus::Symptom;
use crate::focus::evidence::Evidence;
use crate::orientation::{Cell, all_cells};

pub enum Moves {
    /// The program made all the right moves, and no other.
    Right,
    Wrong(WrongMove),
    Unknown,
}

pub struct WrongMove {
    pub round: usize,
    pub symptom: Symptom,
    /// The blocked pair that went, or the free one that should have.
    pub tile: char,
    pub cells: Vec<Cell>,
    /// The round and the letter of the last pair that went, up to and in this round.
    pub last_taken: Option<(usize, char)>,
}

impl WrongMove {
    pub fn is_skip(&self) -> bool {
        matches!(self.symptom, Symptom::SkipsFree | Symptom::TakesLater(_))
    }
}

impl Moves {
    pub fn of(evidence: &Evidence) -> Self {
        let trace = sacheon::solve(&grid::to_board(&evidence.call.start));
        let (Some(trace), Some(order)) = (trace, order_taken(evidence)) else {
            return Self::Unknown;
        };
        let pairs = order.iter().zip(&trace.rounds);
        let right_count = pairs
            .take_while(|&(&taken, right)| taken == right.tile)
            .count();
        if let Some(removal) = bad_removal(evidence, &trace, right_count) {
            return Self::Wrong(removal);
        }

        let taken = order.get(right_count).copied();
        let right = trace.rounds.get(right_count).map(|round| round.tile);
        let (symptom, tile) = match (taken, right) {
            (Some(taken), _) if is_blocked(&trace, right_count, taken) => {
                (Symptom::TakesBlocked, taken)
            }
            (Some(taken), Some(right)) => (Symptom::TakesLater(taken), right),
            (None, Some(right)) => (Symptom::SkipsFree, right),
            (_, None) => return Self::Right,
        };
        let board = evidence.right_board_before(right_count + 1);
        let taken_so_far = order.iter().copied().take(right_count + 1);
        Self::Wrong(WrongMove {
            round: right_count + 1,
            cells: grid::places(board, tile as u8),
            last_taken: (1..).zip(taken_so_far).last(),
            symptom,
            tile,
        })
    }
}

/// The letters that the program took, in order: as they left its board, or else as it returned them.
fn order_taken(evidence: &Evidence) -> Option<Vec<char>> {
    let letters = grid::letters(&evidence.call.start);
    if let Some(play) = evidence.play.filter(|_| !evidence.call.recording.is_cut) {
        let mut order = Vec::new();
        for board in play.board.rounds() {
            let is_gone = |&&letter: &&u8| grid::count(board, letter) < 2;
            for letter in letters.iter().filter(is_gone).copied().map(char::from) {
                if !order.contains(&letter) {
                    order.push(letter);
                }
            }
        }
        return Some(order);
    }
    match evidence.failure.answer()? {
        // A program that gives up does not say how far it got. With one pair that is seen to stay,
        // it got nowhere.
        IMPOSSIBLE => {
            let is_unchanged = evidence
                .walk
                .steps
                .iter()
                .all(|step| step.writes.is_empty());
            (letters.len() == 1 && is_unchanged).then(Vec::new)
        }
        answer if answer.bytes().all(|byte| letters.contains(&byte)) => {
            Some(answer.chars().collect())
        }
        _ => None,
    }
}

/// A round that takes the right letter, and yet ends on a wrong board.
fn bad_removal(evidence: &Evidence, trace: &Trace, right_count: usize) -> Option<WrongMove> {
    let round = evidence
        .own_play?
        .differs
        .filter(|&round| round <= right_count)?;
    let own = evidence.play?.board.rounds().nth(round - 1)?;
    let right = &evidence.call.right_rounds[round - 1];
    let differs = |&[row, col]: &Cell| own[row][col] != right[row][col];
    Some(WrongMove {
        round,
        last_taken: None,
        symptom: Symptom::BadRemoval,
        tile: trace.rounds[round - 1].tile,
        cells: all_cells(grid::sides(own)).filter(differs).collect(),
    })
}

fn is_blocked(trace: &Trace, round_index: usize, tile: char) -> bool {
    let mut others = trace.others_in(round_index);
    others.any(|pair| pair.tile == tile && pair.routes.iter().all(|route| route.blocker.is_some()))
}
