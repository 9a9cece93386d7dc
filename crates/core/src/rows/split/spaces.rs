//! Cuts rows at runs of spaces, so that each word is a cell.
//!
//! ```text
//!  A  B -1    ->  [A][B][-1]
//! ```
//!
//! Spaces may also stand for empty cells, and then the rows are left to `positions.rs`.

use super::{Grid, all_equal, split_each, unframed};
use crate::rows::cells::is_one_cell;
use crate::rows::chars::is_space;
use crate::rows::text::{Span, Text};

/// `None` if the words do not look like the cells of a board.
pub fn split(text: &Text, rows: &[Span]) -> Option<Grid> {
    let grid = split_each(rows, |row| {
        text.words(unframed(text, row), is_space).collect()
    });
    if words_are_cells(text, rows, &grid) {
        Some(grid)
    } else {
        None
    }
}

fn words_are_cells(text: &Text, rows: &[Span], grid: &Grid) -> bool {
    let has_long_word = grid.iter().flatten().any(|word| word.len() > 1);

    if grid.iter().all(|words| is_row_of_cells(text, words)) {
        // Here a long word is a cell such as `-1` or `'A'`. Cells of several widths cannot be
        // found by their positions.
        if has_long_word {
            return true;
        }
        return all_equal(grid, Vec::len) && !is_staggered(rows, grid);
    }

    // If at least half the rows are neatly spaced, a long word such as the `BC` of `A BC D` is a
    // typo. Cutting at spaces lets the error point at it.
    let is_neat = |words: &&Vec<Span>| is_row_of_cells(text, words) && is_evenly_spaced(words);
    let neat_rows = grid.iter().filter(is_neat).count();
    has_long_word && neat_rows * 2 >= rows.len()
}

/// Whether there are several words, and each is one cell.
fn is_row_of_cells(text: &Text, words: &[Span]) -> bool {
    words.len() > 1 && words.iter().all(|&word| is_one_cell(text, word))
}

/// Whether there are at least three words, with one space between each and the next.
fn is_evenly_spaced(words: &[Span]) -> bool {
    let is_one_space_apart = |pair: &[Span]| pair[0].end + 1 == pair[1].start;
    words.len() >= 3 && words.windows(2).all(is_one_space_apart)
}

/// Whether the rows are equally long, but their words do not line up. In such rows, as in `"A B "`
/// over `" A B"`, the spaces are empty cells.
fn is_staggered(rows: &[Span], grid: &Grid) -> bool {
    if !all_equal(rows, |row| row.len()) {
        return false;
    }
    let word_columns = |index: usize| {
        let row_start = rows[index].start;
        grid[index].iter().map(move |word| word.start - row_start)
    };
    (1..rows.len()).any(|index| !word_columns(index).eq(word_columns(0)))
}

#[cfg(test)]
mod tests {
    use super::super::examples::cut_bare;

    #[test]
    fn any_run_of_spaces_separates_two_cells() {
        assert_eq!(cut_bare(&[" A -1", "-1  B"]), ["[A][-1]", "[-1][B]"]);
    }

    #[test]
    fn spaces_are_cells_where_the_letters_do_not_line_up() {
        assert_eq!(
            cut_bare(&["A B ", " A B"]),
            ["[A][ ][B][ ]", "[ ][A][ ][B]"]
        );
    }

    #[test]
    fn a_lost_space_among_neat_rows_makes_one_bad_cell() {
        assert_eq!(cut_bare(&["A B C", "A BC"]), ["[A][B][C]", "[A][BC]"]);
    }
}
