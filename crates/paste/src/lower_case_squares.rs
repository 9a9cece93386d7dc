//! Many Friends4 programs put the blocks that are about to go in lower case:
//!
//! ```text
//! aaB
//! aaC
//! ```
//!
//! Names and prose mix cases too. Such a print is told from them by its 2x2 squares.

use tiletrace_core::rows::{FoundBoard, Meaning, Span, meaning};

use crate::source::Source;

/// Whether there is lower case among capitals, and each lower-case letter fills a 2x2 square
/// somewhere.
pub fn has_lower_case_squares(source: &Source, found: &FoundBoard) -> bool {
    let letters_in_squares = lower_case_letters_in_squares(source, found);
    if letters_in_squares.is_empty() {
        return false;
    }
    let mut has_capitals = false;
    for (_, cell) in found.cells() {
        match meaning(source, cell) {
            Meaning::Upper(_) => has_capitals = true,
            Meaning::Lower(letter) if !letters_in_squares.contains(&letter) => return false,
            _ => {}
        }
    }
    has_capitals
}

fn lower_case_letters_in_squares(source: &Source, found: &FoundBoard) -> Vec<u8> {
    let mut letters = Vec::new();
    for rows in found.rows.windows(2) {
        let top_pairs = rows[0].cells.windows(2);
        let bottom_pairs = rows[1].cells.windows(2);
        for (top, bottom) in top_pairs.zip(bottom_pairs) {
            let square = [top[0], top[1], bottom[0], bottom[1]];
            if let Some(letter) = shared_lowered_letter(source, square)
                && !letters.contains(&letter)
            {
                letters.push(letter);
            }
        }
    }
    letters
}

/// The lower-case letter that all four cells hold, if they do.
fn shared_lowered_letter(source: &Source, [first, others @ ..]: [Span; 4]) -> Option<u8> {
    let Meaning::Lower(letter) = meaning(source, first) else {
        return None;
    };
    let is_same = |&cell: &Span| meaning(source, cell) == Meaning::Lower(letter);
    others.iter().all(is_same).then_some(letter)
}

#[cfg(test)]
mod tests {
    use crate::test_support::{amid_prose, assert_rule};

    #[test]
    fn every_lower_case_letter_must_fill_a_square() {
        assert_rule(&amid_prose("[aaBC, aaCD]"), "+ lower_case_squares");
        assert_rule(&amid_prose("[aaBc, aaCD]"), "- prose_or_code");
    }
}
