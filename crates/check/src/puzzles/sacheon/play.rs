//! A plain solution, as a student might write it, that can be given any one variant of a mistake.
//! With no variant it is right. Its search for a route is in `route.rs`.

use tiletrace_core::EMPTY;
use tiletrace_core::grid::{self, Grid};
use tiletrace_core::sacheon::IMPOSSIBLE;

use super::mistakes::{AfterRemoval, AsList, EmptyOrder, ScanOrder, Sweeps, Variant};
use super::route::{OutOfBounds, find_route};
use crate::models::{Cell, Play, Round};
use crate::{Outcome, Run};

pub fn play(grid: Grid, variant: Option<Variant>) -> Play {
    let mut program = Program {
        variant,
        letters_left: letters_to_try(&grid, variant),
        grid,
        order: String::new(),
        rounds: Vec::new(),
    };
    let end = match program.remove_pairs() {
        Ok(()) => program.result(),
        Err(OutOfBounds) => Run::new(Outcome::Threw, ""),
    };
    Play {
        rounds: program.rounds,
        end,
    }
}

/// The board's letters, in the order in which the program tries them.
fn letters_to_try(grid: &Grid, variant: Option<Variant>) -> Vec<u8> {
    let mut letters = grid::letters(grid);
    if let Some(Variant::UnsortedLetters(scan_order)) = variant {
        let scanned = match scan_order {
            ScanOrder::ByRows => grid.concat(),
            ScanOrder::ByColumns => grid::transposed(grid).concat(),
        };
        letters.sort_by_key(|letter| scanned.iter().position(|content| content == letter));
    }
    letters
}

struct Program {
    variant: Option<Variant>,
    grid: Grid,
    letters_left: Vec<u8>,
    /// The letters that have been removed so far.
    order: String,
    rounds: Vec<Round>,
}

impl Program {
    fn remove_pairs(&mut self) -> Result<(), OutOfBounds> {
        let sweeps_once = matches!(self.variant, Some(Variant::NoRestart(Sweeps::Once, _)));
        loop {
            let removed_before = self.order.len();
            self.sweep()?;
            let is_stuck = self.order.len() == removed_before;
            if is_stuck || sweeps_once {
                return Ok(());
            }
        }
    }

    /// Goes through the letters, and removes each pair that it can join.
    fn sweep(&mut self) -> Result<(), OutOfBounds> {
        let mut index = 0;
        while index < self.letters_left.len() {
            let Some(route) = find_route(&self.grid, self.letters_left[index], self.variant)?
            else {
                index += 1;
                continue;
            };
            self.remove_pair(index, route);
            // The next letter has moved up to `index`. A right program goes back to the first,
            // since the removal may have freed an earlier letter.
            index = match self.variant {
                Some(Variant::NoRestart(_, AfterRemoval::NextLetter)) => index,
                Some(Variant::NoRestart(_, AfterRemoval::SkipOne)) => index + 1,
                _ => 0,
            };
        }
        Ok(())
    }

    fn remove_pair(&mut self, index: usize, route: Vec<Cell>) {
        let letter = self.letters_left.remove(index);
        self.order.push(char::from(letter));
        self.grid = grid::mapped(
            &self.grid,
            |content| if content == letter { EMPTY } else { content },
        );
        self.rounds.push(Round {
            grid: self.grid.clone(),
            total: 2 * self.order.len(),
            route,
        });
    }

    fn result(&self) -> Run {
        let is_cleared = self.letters_left.is_empty();
        if self.variant == Some(Variant::NeverGivesUp) && !is_cleared {
            return Run::new(Outcome::Hung, "");
        }

        let returns_order = match self.variant {
            Some(Variant::PartialOrder(EmptyOrder::IsReturned)) => true,
            Some(Variant::PartialOrder(EmptyOrder::BecomesImpossible)) => !self.order.is_empty(),
            _ => is_cleared,
        };
        let text = if returns_order {
            &self.order
        } else {
            IMPOSSIBLE
        };

        let outcome = match self.variant {
            Some(Variant::WrongType(AsList::Orders)) if is_cleared => Outcome::Other,
            Some(Variant::WrongType(AsList::OrdersAndImpossible)) => Outcome::Other,
            _ => Outcome::Order,
        };
        Run::new(outcome, text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(rows: &str, variant: Option<Variant>) -> String {
        play(grid::slashed(rows), variant).end.text
    }

    #[test]
    fn without_a_restart_a_freed_letter_waits_for_the_next_sweep() {
        let no_restart = |sweeps| Some(Variant::NoRestart(sweeps, AfterRemoval::NextLetter));
        assert_eq!(answer("ABB/CCA", None), "BAC");
        assert_eq!(answer("ABB/CCA", no_restart(Sweeps::UntilStuck)), "BCA");
        assert_eq!(answer("ABB/CCA", no_restart(Sweeps::Once)), IMPOSSIBLE);
    }

    #[test]
    fn removing_from_the_list_in_mid_sweep_skips_a_letter() {
        let variant = Variant::NoRestart(Sweeps::UntilStuck, AfterRemoval::SkipOne);
        assert_eq!(answer("AABBCC", Some(variant)), "ACB");
    }
}
