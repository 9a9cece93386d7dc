//! Tells where the blocks of a column came from, if they have kept their order.

use std::collections::BTreeMap;

/// The letters in some rows of a column, by row.
pub type Blocks = BTreeMap<usize, char>;

/// A change of a column in which some blocks may go, and the others keep their order.
pub struct Shift {
    /// By a block's new row, the highest and the lowest row that it can have come from.
    highest_sources: BTreeMap<usize, usize>,
    lowest_sources: BTreeMap<usize, usize>,
}

impl Shift {
    /// `None` if the change is no shift.
    pub fn between(before: &Blocks, after: &Blocks) -> Option<Self> {
        Some(Self {
            highest_sources: match_in_order(before.iter(), after.iter())?,
            lowest_sources: match_in_order(before.iter().rev(), after.iter().rev())?,
        })
    }

    /// `None` if an equal block has gone, and either may be the one that is left.
    pub fn source_of(&self, row: usize) -> Option<usize> {
        let highest = *self.highest_sources.get(&row)?;
        (highest == self.lowest_sources[&row]).then_some(highest)
    }
}

/// Matches each block `after` with the next one `before` that has its letter. Gives their rows.
fn match_in_order<'a>(
    mut before: impl Iterator<Item = (&'a usize, &'a char)>,
    after: impl Iterator<Item = (&'a usize, &'a char)>,
) -> Option<BTreeMap<usize, usize>> {
    let mut sources = BTreeMap::new();
    for (&row, letter) in after {
        let (&source, _) = before.find(|(_, old_letter)| *old_letter == letter)?;
        sources.insert(row, source);
    }
    Some(sources)
}
