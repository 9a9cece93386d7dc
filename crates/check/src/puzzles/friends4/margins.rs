//! Adds a row or a column of blocks that take no part in the play.

use tiletrace_core::grid::{self, Grid};

use super::MAX_SIDE;

/// The board with a margin on one of its four sides.
pub fn with_each_margin(board: &Grid) -> Vec<Grid> {
    let columns = grid::transposed(board);
    let wider = with_another_row(&columns).into_iter();
    let wider = wider.map(|columns| grid::transposed(&columns));
    wider.chain(with_another_row(board)).collect()
}

/// The board with a new first row, and with a new last one. Each of its blocks has a letter of its
/// own, so it is in no square.
fn with_another_row(board: &Grid) -> Vec<Grid> {
    let [height, width] = grid::sides(board);
    let unused = (b'A'..=b'Z').filter(|&letter| grid::count(board, letter) == 0);
    let margin: Vec<u8> = unused.take(width).collect();
    if margin.len() < width || height == MAX_SIDE {
        return Vec::new();
    }
    let margin = [margin];
    vec![[&margin[..], board].concat(), [board, &margin[..]].concat()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_margin_is_tried_on_each_side() {
        let expected = ["BAA/CAA", "AAB/AAC", "BC/AA/AA", "AA/AA/BC"].map(grid::slashed);
        assert_eq!(with_each_margin(&grid::slashed("AA/AA")), expected);
    }
}
