//! Reads what an instrumented program writes as it runs.
//!
//! A tape is a row of numbers. Each is written five bits at a time, lowest first, in the letters of
//! [`DIGITS`], with 32 added to all but the last. Most events start with the number of a probe, and
//! the probe's kind says what follows:
//!
//! | Probe | Then |
//! | --- | --- |
//! | A step | |
//! | The start of a call | a value for each argument that is shown |
//! | Variables have changed | a value for each |
//! | A cell is indexed | both indexes, plus 2, or 0 for one below -1 |
//! | A row is indexed | `128 * grid + row`, and the index plus 2 |
//!
//! The other events have numbers of their own:
//!
//! | Number | Event | Then |
//! | --- | --- | --- |
//! | 2 | A grid has changed | the grid, the last probe, how much of its spelling stays at the start and at the end, and a length and the codes between |
//! | 3 | The step limit is reached | |
//! | 4 | A call ends | |
//! | 5 | A call has its result | a value |
//! | 7 | The run was cut off | |
//!
//! `value.rs` says how a value is written, and `spelling.rs` how a grid is. After event 3, a tape
//! has only the changes of grids, and enough statements to tell which lines ran between them.

mod calls;
mod reader;
mod spelling;
mod value;

use tiletrace_walk::Recording;

use crate::Instrumented;
use reader::Reader;

pub const DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_=";
/// What a driver is told, where a tape may be long: its step limit.
pub const MAX_RECORDED_STEPS: usize = 10_000;

pub fn digit(letter: u8) -> Option<usize> {
    DIGITS.bytes().position(|digit| digit == letter)
}

fn numbers(tape: &str) -> impl Iterator<Item = usize> {
    let mut digits = tape.bytes().map_while(digit);
    std::iter::from_fn(move || {
        let mut number = 0;
        for shift in (0..30).step_by(5) {
            let digit = digits.next()?;
            number |= (digit % 32) << shift;
            if digit < 32 {
                return Some(number);
            }
        }
        None
    })
}

impl Instrumented {
    /// `returned` is what the call returned, if it did. A tape that breaks off is read as far as it
    /// goes.
    pub fn read(&self, tape: &str, returned: Option<String>) -> Recording {
        let mut reader = Reader::new(&self.table);
        // No number ends in this digit, so a harness adds it to a tape that it has shortened.
        let mut is_cut = tape.ends_with('=');
        let mut numbers = numbers(tape);
        while let Some(first) = numbers.next() {
            if reader.read_event(first, &mut numbers).is_none() {
                is_cut = true;
                break;
            }
        }
        Recording {
            outline: self.outline.clone(),
            ..reader.finish(returned.filter(|_| !is_cut), is_cut)
        }
    }
}
