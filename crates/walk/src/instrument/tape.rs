//! Reads what an instrumented program writes as it runs.
//!
//! A tape is a row of numbers. Each is written five bits at a time, lowest first, in the letters of
//! [`DIGITS`], with 32 added to all but the last. An event starts with `4 * number + kind`:
//!
//! | Kind | Number | Then |
//! | --- | --- | --- |
//! | 0, a statement starts | its probe | |
//! | 1, a grid is indexed | the probe | both indexes, plus 2, or 0 for one below -1 |
//! | 2, a grid has changed | the variable | the last probe, how much of its spelling stays at the start and at the end, and a length and the codes between |
//! | 3 | 0 if steps are no longer told in full, 1 if the call was cut off | |
//!
//! A grid is spelt as codes: 0 ends a row, a cell of one character is that character plus 3, and
//! any other cell is its characters between 1 and 2.

use std::collections::BTreeMap;

use super::Instrumented;
use super::probe::{GridAccess, Probe};
use crate::recording::{Lists, RecordedStep, Recording, Write};

pub const DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_=";
/// What a driver is told, where a tape may be long: how many statements to tell in full.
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

fn lists_of(spelling: &[usize]) -> Lists {
    let (mut lists, mut cells, mut is_open) = (Vec::new(), Vec::<String>::new(), false);
    for &code in spelling {
        match code {
            0 => lists.push(std::mem::take(&mut cells)),
            1 | 2 => {
                is_open = code == 1;
                cells.extend(is_open.then(String::new));
            }
            _ => {
                let letter = char::from_u32(code as u32 - 3).unwrap_or('?');
                match cells.last_mut().filter(|_| is_open) {
                    Some(cell) => cell.push(letter),
                    None => cells.push(letter.into()),
                }
            }
        }
    }
    lists
}

struct Reader<'a> {
    instrumented: &'a Instrumented,
    recording: Recording,
    counts: BTreeMap<u32, u32>,
    spellings: Vec<Vec<usize>>,
}

impl Instrumented {
    /// `returned` is what the call returned, if it did. A tape that breaks off is read as far as it
    /// goes.
    pub fn read(&self, tape: &str, returned: Option<String>) -> Recording {
        let mut reader = Reader {
            instrumented: self,
            recording: Recording::default(),
            counts: BTreeMap::new(),
            spellings: vec![Vec::new(); self.variables.len()],
        };
        // No number ends in this digit, so a harness adds it to a tape that it has shortened.
        reader.recording.is_cut = tape.ends_with('=');
        let mut numbers = numbers(tape);
        while let Some(first) = numbers.next() {
            if reader.event(first, &mut numbers).is_none() {
                reader.recording.is_cut = true;
                break;
            }
        }
        let Reader {
            recording, counts, ..
        } = reader;
        let returned = returned.filter(|_| !recording.is_cut);
        Recording {
calls: Vec::new(),
            counts: counts.into_iter().collect(),
            returned,
            ..recording
        }
    }
}

impl Reader<'_> {
    /// `None` if the tape ends here, before the call did.
    fn event(&mut self, first: usize, rest: &mut impl Iterator<Item = usize>) -> Option<()> {
        let (probes, number) = (&self.instrumented.probes, first / 4);
        match first % 4 {
            0 => self.start(probes.get(number)?),
            1 => {
                let probe = probes.get(number)?;
                self.index(probe, probe.access.as_ref()?, [rest.next()?, rest.next()?]);
            }
            2 => {
                let probe = probes.get(rest.next()?)?;
                let [start, end, length] = [rest.next()?, rest.next()?, rest.next()?];
                let old = self.spellings.get(number)?;
                let between = (0..length)
                    .map(|_| rest.next())
                    .collect::<Option<Vec<_>>>()?;
                let new = [
                    old.get(..start)?,
                    &between,
                    &old[old.len().checked_sub(end)?..],
                ]
                .concat();
                self.change(number, probe, new);
            }
            _ => (number == 0).then(|| self.recording.has_more_steps = true)?,
        }
        Some(())
    }

    fn add_step(&mut self, probe: &Probe, is_resumed: bool) {
        if !self.recording.has_more_steps {
            let (line, function) = (probe.line, probe.function.clone());
            let step = RecordedStep {
condition: None,
                line,
                function,
                is_resumed,
                reads: vec![],
                vars: vec![],
            };
            self.recording.steps.push(step);
        }
    }

    fn start(&mut self, probe: &Probe) {
        self.add_step(probe, false);
        *self.counts.entry(probe.line).or_default() += 1;
        self.recording.ran.retain(|&line| line != probe.line);
        self.recording.ran.push(probe.line);
    }

    /// A line may go on after another has run, as a loop's condition does after its body.
    fn resume(&mut self, probe: &Probe) {
        if self
            .recording
            .steps
            .last()
            .is_some_and(|last| last.line != probe.line)
        {
            self.add_step(probe, true);
        }
    }

    fn index(&mut self, probe: &Probe, access: &GridAccess, codes: [usize; 2]) {
        self.resume(probe);
        let Some(step) = self.recording.steps.last_mut() else {
            return;
        };
        for (index, code) in access.indexes.iter().zip(codes).filter(|each| each.1 > 0) {
            let Some((name, added)) = index else { continue };
            step.vars.retain(|known| known.0 != *name);
            step.vars
                .push((name.clone(), (code as i64 - 2 - added).to_string(), None));
        }
        let (true, [Some(list), Some(item)]) =
            (access.is_read, codes.map(|code| code.checked_sub(2)))
        else {
            return;
        };
        // A grid that is passed to a function has another name there, and in C++ may be a copy.
        let alike = self.instrumented.variables.iter().zip(&self.spellings);
        let alike = alike.filter(|each| *each.1 == self.spellings[access.variable]);
        step.reads
            .extend(alike.map(|(name, _)| (name.clone(), list, item)));
    }

    fn change(&mut self, variable: usize, probe: &Probe, spelling: Vec<usize>) {
        self.resume(probe);
        let old = lists_of(&self.spellings[variable]);
        let lists = lists_of(&spelling).into_iter().enumerate();
        let Recording {
            steps,
            has_more_steps,
            writes,
            ran,
            ..
        } = &mut self.recording;
        writes.push(Write {
            name: self.instrumented.variables[variable].clone(),
            line: probe.line,
            step: steps.len() + usize::from(*has_more_steps),
            ran: std::mem::take(ran),
            lists: lists
                .map(|(at, cells)| (old.get(at) != Some(&cells)).then_some(cells))
                .collect(),
        });
        self.spellings[variable] = spelling;
    }
}
