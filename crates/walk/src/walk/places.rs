//! Which variables hold cells. A pair of numbers may be anything, and may name its column first. So
//! a variable is shown on the board only if each pair that it ever gains names a cell that was just
//! read, and in just one order.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::board::{Read, Touches};
use crate::recording::Recording;

/// How many reads back a cell counts as just read: enough for a square whose corner is read more
/// than once.
const RECENT_READS: usize = 8;

type Cell = [usize; 2];

/// One variable, with its pairs taken in one order.
#[derive(Clone, Default)]
struct Attempt {
    /// The cell of each pair that it now holds.
    held: BTreeMap<[u64; 2], Cell>,
    /// Its cells at each recorded step that sees it.
    steps: Vec<(usize, Vec<Cell>)>,
    has_failed: bool,
}

impl Attempt {
    fn see(&mut self, step: usize, pairs: impl Iterator<Item = [f64; 2]>, recent: &VecDeque<Read>) {
        let cell_of = |pair: [f64; 2]| {
            let key = pair.map(f64::to_bits);
            let just_read = || {
                recent
                    .iter()
                    .find(|read| read.place.map(|index| index as f64) == pair)
            };
            Some((
                key,
                self.held
                    .get(&key)
                    .copied()
                    .or_else(|| Some(just_read()?.cell))?,
            ))
        };
        match pairs.map(cell_of).collect::<Option<BTreeMap<_, _>>>() {
            Some(held) => {
                let cells = BTreeSet::from_iter(held.values().copied());
                self.steps.push((step, cells.into_iter().collect()));
                self.held = held;
            }
            None => self.has_failed = true,
        }
    }
}

/// The cells that each such variable holds, by recorded step and name.
pub fn cells_of<'a>(
    recording: &'a Recording,
    touches: &Touches,
) -> BTreeMap<(usize, &'a String), Vec<Cell>> {
    let mut attempts = BTreeMap::<_, [Attempt; 2]>::new();
    let mut recent = VecDeque::new();
    for (at, step) in recording.steps.iter().enumerate() {
        recent.truncate(RECENT_READS.saturating_sub(touches.reads[at].len()));
        touches.reads[at]
            .iter()
            .for_each(|&read| recent.push_front(read));
        for (name, _, pairs) in &step.vars {
            let Some(pairs) = pairs else { continue };
            let [straight, swapped] = attempts.entry((&step.function, name)).or_default();
            straight.see(at, pairs.iter().copied(), &recent);
            swapped.see(
                at,
                pairs.iter().map(|&[first, second]| [second, first]),
                &recent,
            );
        }
    }
    let certain = attempts.into_iter().filter_map(|((_, name), both)| {
        let mut sound = both
            .into_iter()
            .filter(|each| !each.has_failed)
            .map(|each| each.steps);
        let steps = sound.next()?;
        let is_certain =
            sound.all(|other| other == steps) && steps.iter().any(|each| !each.1.is_empty());
        is_certain.then_some(
            steps
                .into_iter()
                .map(move |(at, cells)| ((at, name), cells)),
        )
    });
    certain.flatten().collect()
}
