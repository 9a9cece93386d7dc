//! Writes random boards in every form that the reader takes, and damages them as people do.
//!
//! `random_board` gives rows. A random `form` writes them, and puts them in a setting such as a
//! call or the judge's log. `damage` spoils one row on the way, and `disguise` wraps the whole
//! text, as a comment or a blog does.

mod damage;
mod disguise;
mod form;

use fastrand::Rng;
use tiletrace_core::Puzzle;

pub use damage::{DAMAGES, DamagedPaste, write_damaged};
pub use disguise::capitals_in;
use disguise::disguise;
use form::Form;

const MIN_SIDE: usize = 2;
const MAX_SIDE: usize = 6;

pub fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

/// A puzzle and a board of it. The board has a letter in its first and last column, since spaces
/// round a board are lost.
pub fn random_board(rng: &mut Rng) -> (Puzzle, Vec<String>) {
    loop {
        let height = rng.usize(MIN_SIDE..=MAX_SIDE);
        let width = rng.usize(MIN_SIDE..=MAX_SIDE);
        let mut letters: Vec<char> = ('A'..='Z').collect();
        rng.shuffle(&mut letters);
        let puzzle = pick(rng, &[Puzzle::Friends4, Puzzle::Sacheon]);
        let mut cells = match puzzle {
            Puzzle::Friends4 => friends4_cells(rng, &letters, height * width),
            Puzzle::Sacheon => sacheon_cells(rng, &letters, height * width),
        };
        rng.shuffle(&mut cells);

        let rows: Vec<String> = cells.chunks(width).map(String::from_iter).collect();
        let has_letter_in = |col: usize| {
            rows.iter()
                .any(|row| row.as_bytes()[col].is_ascii_uppercase())
        };
        if has_letter_in(0) && has_letter_in(width - 1) {
            return (puzzle, rows);
        }
    }
}

/// Cells of three letters, and of a fourth kind that may be an empty cell.
fn friends4_cells(rng: &mut Rng, letters: &[char], count: usize) -> Vec<char> {
    let fourth = pick(rng, &['.', letters[0], letters[3]]);
    let kinds = [letters[0], letters[1], letters[2], fourth];
    (0..count).map(|_| pick(rng, &kinds)).collect()
}

/// Some pairs of letters, with empty cells and walls for the rest.
fn sacheon_cells(rng: &mut Rng, letters: &[char], count: usize) -> Vec<char> {
    let pairs = rng.usize(1..=count / 2);
    let mut cells = letters[..pairs].repeat(2);
    cells.resize_with(count, || pick(rng, &['.', '.', '*']));
    cells
}

/// A sound paste of `rows`.
pub fn write(rng: &mut Rng, rows: &[String]) -> String {
    let form = Form::random(rng);
    let text = form.write_board(rng, &form.write_rows(rows), rows[0].len());
    disguise(rng, &text)
}
