//! Many Friends4 programs put the blocks that are about to go in lower case. A print of such a
//! board mixes cases as names and prose do, and is told from them by its squares.

use tiletrace_core::rows::{Found, Meaning, Span, meaning};

use crate::source::Source;

/// Whether there is lower case among capitals, and each lower-case letter fills a 2x2 square
/// somewhere.
pub fn has_lowered_squares(source: &Source, found: &Found) -> bool {
    let lowered_letter = |cell: Span| match meaning(source, cell) {
        Meaning::Lower(letter) => Some(letter),
        _ => None,
    };
    let mut letters_in_squares = Vec::new();
    for rows in found.rows.windows(2) {
        for (top, bottom) in rows[0].cells.windows(2).zip(rows[1].cells.windows(2)) {
            let [first, others @ ..] = [top[0], top[1], bottom[0], bottom[1]].map(lowered_letter);
            if let Some(letter) = first
                && others == [first; 3]
                && !letters_in_squares.contains(&letter)
            {
                letters_in_squares.push(letter);
            }
        }
    }
    let cells = || found.cells().map(|(_, cell)| cell);
    let has_capitals = cells().any(|cell| matches!(meaning(source, cell), Meaning::Upper(_)));
    let mut lowered = cells().filter_map(lowered_letter);
    has_capitals
        && !letters_in_squares.is_empty()
        && lowered.all(|letter| letters_in_squares.contains(&letter))
}
