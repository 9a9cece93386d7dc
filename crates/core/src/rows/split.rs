//! Cuts rows of text into cells.

use super::cells::{characters, is_one_cell};
use super::chars::{is_separator, is_space};
use super::found::{Found, Note};
use super::text::{Span, Text};
use crate::ErrorCode;

/// Splits all rows the same way, unless they came as cells. Spaces inside quotes are part of a row;
/// outside, they may be indentation.
pub fn split_rows(text: &Text, found: &mut Found, quoted: bool) {
    if found.rows.iter().any(|row| !row.cells.is_empty()) {
        return;
    }
    let rows: &Vec<Span> = &found.rows.iter().map(|row| row.span).collect();
    let stated_width = found.size.map(|size| size.sides[1]);
    let as_stated = rows.iter().all(|row| Some(row.len()) == stated_width);
    // In a string, `"A B"` is more likely three cells than two.
    let has_three_words = |&row: &Span| text.words(row, is_space).len() > 2;
    let may_be_spaced = !as_stated && (!quoted || rows.iter().any(has_three_words));
    let grid = if as_stated {
        None
    } else {
        by_separator(text, rows)
    };
    let grid = grid.or_else(|| may_be_spaced.then(|| by_spaces(text, rows))?);
    let grid = grid.unwrap_or_else(|| {
        by_position(
            text,
            rows,
            quoted || as_stated,
            may_be_spaced,
            &mut found.warnings,
        )
    });
    found
        .rows
        .iter_mut()
        .zip(grid)
        .for_each(|(row, cells)| row.cells = cells);
}

type Grid = Vec<Vec<Span>>;

fn each_row(rows: &[Span], split: impl Fn(Span) -> Vec<Span>) -> Grid {
    rows.iter().map(|&row| split(row)).collect()
}

fn all_equal<T>(items: &[T], measure: impl Fn(&T) -> usize) -> bool {
    items
        .windows(2)
        .all(|pair| measure(&pair[0]) == measure(&pair[1]))
}

fn by_separator(text: &Text, rows: &[Span]) -> Option<Grid> {
    let inner = |row: Span| text.trim_by(row, is_separator);
    // With one tile in each row, a separator shows only at the ends.
    let sparse = rows.iter().all(|&row| inner(row).len() <= 1);
    let separator = ['|', ';', ',', '\t'].into_iter().find(|&c| {
        rows.iter().filter(|&&row| text.has(row, c)).count() * 2 > rows.len()
            && (sparse || rows.iter().any(|&row| text.has(inner(row), c)))
    })?;
    let mut grid = each_row(rows, |row| {
        let row = if separator == '|' {
            unframed(text, row)
        } else {
            row
        };
        text.split(row, |c| c == separator)
    });

    // A blank field is an empty cell, unless all of them are indentation or trailing separators.
    let filled = each_row(rows, |row| text.split(inner(row), |c| c == separator));
    let is_blank = |cell: &Span| text.trim(*cell).is_empty();
    let indent = |cells: &Vec<Span>| cells.iter().take_while(|cell| is_blank(cell)).count();
    if !filled.iter().flatten().any(is_blank)
        && all_equal(&filled, Vec::len)
        && all_equal(&grid, indent)
    {
        return Some(filled);
    }
    // A row that lost a cell must not be made whole by the separator that ends every row.
    if grid
        .iter()
        .all(|cells| cells.len() > 1 && cells.last().is_some_and(is_blank))
    {
        grid.iter_mut()
            .for_each(|cells| cells.truncate(cells.len() - 1));
    }
    Some(grid)
}

/// A row without the bars drawn round it, or the comma that ends it.
fn unframed(text: &Text, row: Span) -> Span {
    let inner = text.trim(row);
    match text[inner] {
        ['|', .., '|'] => Span::new(inner.start + 1, inner.end - 1),
        [_, .., ',' | ';'] => Span::new(row.start, inner.end - 1),
        _ => row,
    }
}

fn by_spaces(text: &Text, rows: &[Span]) -> Option<Grid> {
    let grid = each_row(rows, |row| text.words(unframed(text, row), is_space));
    let all_cells = |words: &[Span]| words.iter().all(|&word| is_one_cell(text, word));
    let is_spaced = |words: &&Vec<Span>| words.len() > 1 && all_cells(words);
    let spaced_rows = grid.iter().filter(is_spaced).count();
    let has_long_word = grid.iter().flatten().any(|word| word.len() > 1);
    // Rows of one length whose letters do not line up use spaces for empty cells.
    let staggered = all_equal(rows, |row| row.len())
        && (1..rows.len()).any(|row| {
            let offsets = |row: usize| {
                grid[row]
                    .iter()
                    .map(move |word| word.start - rows[row].start)
            };
            !offsets(row).eq(offsets(0))
        });
    let fits = if spaced_rows == rows.len() {
        has_long_word || all_equal(&grid, Vec::len) && !staggered
    } else {
        // A long word among well spaced rows is a typo, which the reading should point at.
        let regular = |words: &&Vec<Span>| {
            words.len() > 2 && words.windows(2).all(|w| w[0].end + 1 == w[1].start)
        };
        has_long_word && grid.iter().filter(is_spaced).filter(regular).count() * 2 >= rows.len()
    };
    fits.then_some(grid)
}

/// One character a cell; or every other character, if all those between are spaces.
fn by_position(
    text: &Text,
    rows: &[Span],
    exact: bool,
    may_be_spaced: bool,
    warnings: &mut Vec<Note>,
) -> Grid {
    let mut grid = each_row(rows, |row| {
        characters(text, if exact { row } else { unframed(text, row) })
    });
    let is_blank = |cell: &&Span| is_space(text.get(cell.start));
    let end = |cells: &Vec<Span>| cells.len() - cells.iter().rev().take_while(is_blank).count();
    let start = |cells: &Vec<Span>| cells.iter().take_while(is_blank).count().min(end(cells));
    let rectangular = all_equal(&grid, Vec::len);
    let is_padding = all_equal(&grid, |cells| end(cells) - start(cells))
        && !(rectangular && (exact || !all_equal(&grid, start)));
    // A selection often starts after the first row's indentation.
    if is_padding
        && !exact
        && grid.len() > 1
        && (!all_equal(&grid[1..], start) || start(&grid[0]) > start(&grid[1]))
    {
        warnings.push(Note::at(ErrorCode::UnevenIndent, rows[0].start));
    }

    let filled = grid.iter().filter(|cells| end(cells) > 0);
    let indent = if exact {
        0
    } else {
        filled.map(start).min().unwrap_or(0)
    };
    let right = grid.iter().map(end).max().unwrap_or(0);
    for cells in &mut grid {
        let (from, to) = if is_padding {
            (start(cells), end(cells))
        } else if rectangular && exact {
            (0, cells.len())
        } else {
            // Spaces complete a row only when there are just as many as it lacks.
            (
                indent,
                if rectangular || cells.len() == right {
                    right
                } else {
                    end(cells)
                },
            )
        };
        *cells = cells[from.min(to)..to].to_vec();
    }

    let has_gaps = grid
        .iter()
        .all(|cells| cells.iter().skip(1).step_by(2).all(|cell| is_blank(&cell)));
    if has_gaps && may_be_spaced && grid.iter().any(|cells| cells.len() > 2) {
        for cells in &mut grid {
            *cells = cells.iter().copied().step_by(2).collect();
        }
    }
    grid
}
