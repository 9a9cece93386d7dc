//! Turns rows of cells into a board, or says what is wrong and where.
//!
//! It takes two steps, because the puzzle is guessed between them. [`read_grid`] makes a board of
//! the cells, and [`read_as`] holds that board to the rules of a puzzle.

use super::cells::{Meaning, meaning};
use super::census::Census;
use super::chars::{is_hangul, is_jamo};
use super::entry::{Entry, Reading, Refusal, RefusedBoard};
use super::found::{Diagnostic, FoundBoard, Row};
use super::guess::guess_puzzle;
use super::split::split_rows;
use super::text::{Place, Span, Text};
use crate::{Board, EMPTY, ErrorCode, MAX_SIDE, Problem, Puzzle, Reason, WALL};

/// Reads a board that is given row by row. In an error, each row counts as one line. Without a
/// `puzzle`, it is guessed.
pub fn read_rows(rows: &[String], puzzle: Option<Puzzle>) -> Entry {
    let (text, spans) = Text::from_rows(rows);
    let mut found = FoundBoard {
        rows: Row::from_spans(spans),
        ..FoundBoard::default()
    };
    // Each row is a string of its own, so its spaces count as they do inside quotes.
    let is_quoted = true;
    split_rows(&text, &mut found, is_quoted);
    let board = read_grid(&text, &found)?;
    let puzzle = puzzle.unwrap_or_else(|| {
        let (guess, _rule) = guess_puzzle(&board, &Census::of(&text, &found.rows));
        guess
    });
    read_as(puzzle, &text, &found, board)
}

/// Gives what [`read_rows`] would, but far sooner, for `height` equally long lines that hold only
/// characters that the judge's boards have. Any other lines give `None`.
pub fn read_plain_lines(lines: &[u8], height: usize, puzzle: Puzzle) -> Option<Reading> {
    let board = Board::from_unchecked_lines(lines, height)?;
    if !puzzle.is_plain(&board) {
        return None;
    }
    let warning = outside_judge_size(puzzle, &board).map(|problem| Problem {
        line: Some(1),
        column: Some(1),
        ..problem
    });
    let place_of_line = |line| Place {
        line,
        column: 1,
        length: board.width(),
    };
    Some(Reading {
        puzzle,
        expected: None,
        got: None,
        warnings: Vec::from_iter(warning),
        line: 1,
        column: 1,
        places: (1..=height).map(place_of_line).collect(),
        rows: board,
    })
}

/// The board that the cells spell, whichever puzzle it is for. The rows must be split already.
pub fn read_grid(text: &Text, found: &FoundBoard) -> Result<Board, Box<Refusal>> {
    let rows = read_rectangle(text, found).map_err(|error| Refusal {
        error: *error,
        places: row_places(text, found),
        ..Refusal::default()
    })?;
    Board::from_rows(&rows).ok_or_else(|| Problem::new(ErrorCode::NoBoard).into())
}

/// The board's bytes, in rows of equal length. Of several errors, the one that comes first here is
/// given, since it may be the cause of the others.
fn read_rectangle(text: &Text, found: &FoundBoard) -> Result<Vec<Vec<u8>>, Box<Problem>> {
    if let Some(damage) = found.damage {
        return Err(Box::new(damage.to_problem(text)));
    }

    let width = found.width();
    if found.rows.len() > MAX_SIDE || width > MAX_SIDE {
        let problem = Problem::past_limit(ErrorCode::BoardTooLarge, MAX_SIDE);
        return Err(Box::new(text.locate(problem, found.span.start)));
    }

    let rows = read_cells(text, found)?;
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        let problem = Problem {
            row: Some(index),
            found: Some(rows[index].len()),
            wanted: Some(width),
            ..Problem::new(ErrorCode::RaggedRow)
        };
        let row_start = text.trim(found.rows[index].span).start;
        return Err(Box::new(text.locate(problem, row_start)));
    }
    Ok(rows)
}

/// The byte of each cell, row by row.
fn read_cells(text: &Text, found: &FoundBoard) -> Result<Vec<Vec<u8>>, Box<Problem>> {
    // A letter must keep the case in which it was first written. A board with both `a` and `A` may
    // mean two different tiles by them.
    let mut first_spellings: [Option<Meaning>; 26] = [None; 26];
    let mut rows = Vec::with_capacity(found.rows.len());
    for row in &found.rows {
        let mut bytes = Vec::with_capacity(row.cells.len());
        for &cell in &row.cells {
            let spelling = meaning(text, cell);
            let byte = match spelling {
                Meaning::Dot | Meaning::Marker => EMPTY,
                Meaning::Star => WALL,
                Meaning::Foreign => return Err(Box::new(foreign_cell_error(text, row, cell))),
                Meaning::Upper(letter) | Meaning::Lower(letter) => {
                    let index = usize::from(letter - b'A');
                    let first_spelling = *first_spellings[index].get_or_insert(spelling);
                    if spelling != first_spelling {
                        let diagnostic = Diagnostic::new(ErrorCode::MixedCase, cell);
                        return Err(Box::new(diagnostic.to_problem(text)));
                    }
                    letter
                }
            };
            bytes.push(byte);
        }
        rows.push(bytes);
    }
    Ok(rows)
}

fn foreign_cell_error(text: &Text, row: &Row, cell: Span) -> Problem {
    let chars = &text[text.trim(cell)];
    let code = if chars.len() == 1 {
        ErrorCode::BadCharacter
    } else {
        ErrorCode::BadCell
    };
    let mut diagnostic = Diagnostic::new(code, cell);

    // With the Korean keyboard on, `CCBBF` comes out as `ㅊ츄ㅠㄹ`: some of the jamo join up into
    // syllables. A row of syllables alone is more likely a Korean word.
    let row_has_jamo = text[row.span].iter().any(|&c| is_jamo(c));
    let cell_is_korean = chars.iter().any(|&c| is_jamo(c) || is_hangul(c));
    if row_has_jamo && cell_is_korean {
        diagnostic.reason = Some(Reason::KoreanKeyboard);
    }
    diagnostic.to_problem(text)
}

/// Holds a board from [`read_grid`] to the rules of `puzzle`, and gathers its warnings.
pub fn read_as(puzzle: Puzzle, text: &Text, found: &FoundBoard, mut board: Board) -> Entry {
    let places = row_places(text, found);
    let doubts = to_problems(text, &found.warnings);
    let puzzle_warnings = match puzzle.check_rules(text, found, &mut board) {
        Ok(diagnostics) => diagnostics,
        Err(error) => {
            let draft = RefusedBoard {
                rows: board,
                puzzle,
            };
            return Err(Box::new(Refusal {
                error: *error,
                draft: Some(draft),
                warnings: doubts,
                places,
            }));
        }
    };

    let mut warnings = size_warnings(puzzle, text, found, &board);
    let is_lower = |cell| matches!(cell, Meaning::Lower(_));
    if let Some(diagnostic) = found.point_at_first(text, ErrorCode::LowerCase, is_lower) {
        warnings.push(diagnostic.to_problem(text));
    }
    warnings.extend(to_problems(text, &puzzle_warnings));
    warnings.extend(doubts);

    let start = text.place(found.span);
    Ok(Reading {
        rows: board,
        puzzle,
        expected: None,
        got: None,
        warnings,
        line: start.line,
        column: start.column,
        places,
    })
}

fn to_problems(text: &Text, diagnostics: &[Diagnostic]) -> Vec<Problem> {
    diagnostics
        .iter()
        .map(|diagnostic| diagnostic.to_problem(text))
        .collect()
}

/// Warns if the board is not of the size that is written beside it, or of one that the judge uses.
fn size_warnings(puzzle: Puzzle, text: &Text, found: &FoundBoard, board: &Board) -> Vec<Problem> {
    let size = [board.height(), board.width()];
    let mut warnings = Vec::new();

    if let Some(stated) = found.size
        && stated.sides != size
    {
        let problem = Problem {
            size: Some(size),
            stated: Some(stated.sides),
            ..Problem::new(ErrorCode::SizeMismatch)
        };
        warnings.push(text.locate(problem, stated.span.start));
    }

    if let Some(problem) = outside_judge_size(puzzle, board) {
        warnings.push(text.locate(problem, found.span.start));
    }
    warnings
}

fn outside_judge_size(puzzle: Puzzle, board: &Board) -> Option<Problem> {
    let size = [board.height(), board.width()];
    let judge_sides = puzzle.judge_sides();
    if size.iter().all(|side| judge_sides.contains(side)) {
        return None;
    }
    Some(Problem {
        size: Some(size),
        stated: Some([*judge_sides.start(), *judge_sides.end()]),
        ..Problem::new(ErrorCode::OutsideJudgeSize)
    })
}

fn row_places(text: &Text, found: &FoundBoard) -> Vec<Place> {
    found.rows.iter().map(|row| row_place(text, row)).collect()
}

/// Where a row stands in the source. Spaces round it are left out, unless they are cells.
fn row_place(text: &Text, row: &Row) -> Place {
    let mut span = text.trim(row.span);
    if let Some(first) = row.cells.first() {
        span.start = span.start.min(first.start);
    }
    if let Some(last) = row.cells.last() {
        span.end = span.end.max(last.end);
    }
    text.place(span)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `board` has a slash between its rows.
    fn read(board: &str) -> Entry {
        let rows: Vec<String> = board.split('/').map(String::from).collect();
        read_rows(&rows, None)
    }

    fn error_of(board: &str) -> Problem {
        read(board).unwrap_err().error
    }

    #[test]
    fn plain_lines_are_read_as_their_rows_are() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut plain_count = 0;
        for _ in 0..20_000 {
            let alphabet = random.choice(["AB", "OX", "AB...*", "A.a,0 "]).unwrap();
            let height = random.usize(1..4);
            let width = random.usize(1..5);
            let mut cell = || {
                random
                    .choice(alphabet.as_bytes())
                    .map(|&byte| char::from(byte))
            };
            let rows: Vec<String> = (0..height)
                .map(|_| (0..width).filter_map(|_| cell()).collect())
                .collect();
            for puzzle in Puzzle::ALL {
                let lines = rows.join("\n");
                if let Some(reading) = read_plain_lines(lines.as_bytes(), height, puzzle) {
                    assert_eq!(Ok(reading), read_rows(&rows, Some(puzzle)), "{rows:?}");
                    plain_count += 1;
                }
            }
        }
        assert!(plain_count > 10_000);
    }

    #[test]
    fn lower_case_and_other_signs_for_empty_are_read_with_warnings() {
        let reading = read("a,0,a/b,*,b").unwrap();
        assert_eq!(reading.rows.row_strings(), ["A.A", "B*B"]);
        let codes: Vec<_> = reading
            .warnings
            .iter()
            .map(|warning| warning.code)
            .collect();
        assert_eq!(codes, [ErrorCode::LowerCase, ErrorCode::ReadAsEmpty]);
    }

    #[test]
    fn the_row_that_differs_from_most_is_the_ragged_one() {
        let error = error_of("AA/BBB/CCC");
        assert_eq!(error.code, ErrorCode::RaggedRow);
        assert_eq!(error.row, Some(0));
        assert_eq!(error.wanted, Some(3));
    }

    #[test]
    fn a_bad_character_is_reported_before_the_ragged_row_that_it_makes() {
        let error = error_of("AAB/AA?B");
        assert_eq!(error.code, ErrorCode::BadCharacter);
        assert_eq!((error.line, error.column), (Some(2), Some(3)));
    }

    #[test]
    fn one_letter_in_both_cases_is_refused() {
        assert_eq!(error_of("AB/aB").code, ErrorCode::MixedCase);
        assert!(read("Ab/Ab").is_ok());
    }

    #[test]
    fn jamo_point_to_the_keyboard_and_a_korean_word_does_not() {
        assert_eq!(error_of("츄ㅠㄹ").reason, Some(Reason::KoreanKeyboard));
        assert_eq!(error_of("가나다").reason, None);
    }

    #[test]
    fn a_board_that_breaks_its_puzzle_s_rules_is_kept_as_a_draft() {
        let refusal = read("NRYN/ARYN").unwrap_err();
        assert_eq!(refusal.error.code, ErrorCode::UnpairedLetter);
        assert_eq!(refusal.draft.unwrap().rows.row_strings(), ["NRYN", "ARYN"]);
    }
}
