//! Turns rows of cells into a board, or says what is wrong and where.

use super::{Census, Draft, Entry, Found, Meaning, Note, Place, Reading, Refusal, Row, Span, Text};
use super::{guess_puzzle, is_hangul, is_jamo, meaning, split_rows};
use crate::{Board, EMPTY, ErrorCode, MAX_SIDE, Problem, Puzzle, Reason, WALL};

/// A board given row by row. Each row counts as one line.
pub fn read_rows(rows: &[String], puzzle: Option<Puzzle>) -> Entry {
    let (text, spans) = Text::rows(rows);
    let mut found = Found {
        rows: Row::each(spans),
        ..Found::default()
    };
    split_rows(&text, &mut found, true);
    let board = read_grid(&text, &found)?;
    let puzzle = puzzle.unwrap_or_else(|| guess_puzzle(&board, &Census::of(&text, &found.rows)).0);
    read_as(puzzle, &text, &found, board)
}

/// The board that the cells spell, whichever puzzle it is for.
pub fn read_grid(text: &Text, found: &Found) -> Result<Board, Box<Refusal>> {
    let refuse = |error| {
        Err(Box::new(Refusal {
            error,
            places: places(text, found),
            ..Refusal::default()
        }))
    };
    let width = found.width();
    if let Some(damage) = found.damage {
        return refuse(damage.to_problem(text));
    }
    if found.rows.len() > MAX_SIDE || width > MAX_SIDE {
        let problem = Problem::past_limit(ErrorCode::BoardTooLarge, MAX_SIDE);
        return refuse(text.locate(problem, found.span.start));
    }

    let mut rows = vec![Vec::new(); found.rows.len()];
    // How each letter was first written, since `a` beside `A` may be another tile.
    let mut first_seen = [None; 26];
    for (row, bytes) in found.rows.iter().zip(&mut rows) {
        for &cell in &row.cells {
            bytes.push(match meaning(text, cell) {
                Meaning::Dot | Meaning::Marker => EMPTY,
                Meaning::Star => WALL,
                Meaning::Foreign => return refuse(foreign_cell(text, row, cell)),
                case @ (Meaning::Upper(letter) | Meaning::Lower(letter)) => {
                    if *first_seen[usize::from(letter - b'A')].get_or_insert(case) != case {
                        return refuse(Note::new(ErrorCode::MixedCase, cell).to_problem(text));
                    }
                    letter
                }
            });
        }
    }
    if let Some(at) = rows.iter().position(|row| row.len() != width) {
        let [row, length, wanted] = [at, rows[at].len(), width].map(Some);
        let problem = Problem {
            row,
            found: length,
            wanted,
            ..Problem::new(ErrorCode::RaggedRow)
        };
        return refuse(text.locate(problem, text.trim(found.rows[at].span).start));
    }
    Board::from_rows(&rows).ok_or_else(|| Problem::new(ErrorCode::NoBoard).into())
}

/// Holds a grid to the rules of `puzzle`.
pub fn read_as(puzzle: Puzzle, text: &Text, found: &Found, mut rows: Board) -> Entry {
    let places = places(text, found);
    let doubts = found.warnings.iter().map(|note| note.to_problem(text));
    let notes = puzzle.admit(text, found, &mut rows).map_err(|error| {
        let (draft, warnings) = (
            Some(Draft {
                rows: rows.clone(),
                puzzle,
            }),
            doubts.clone().collect(),
        );
        Refusal {
            error: *error,
            draft,
            warnings,
            places: places.clone(),
        }
    })?;

    let (size, sides) = ([rows.height(), rows.width()], puzzle.judge_sides());
    let of_size = |code, stated, at| {
        text.locate(
            Problem {
                size: Some(size),
                stated: Some(stated),
                ..Problem::new(code)
            },
            at,
        )
    };
    let stated = found.size.filter(|stated| stated.sides != size);
    let mut warnings =
        Vec::from_iter(stated.map(|it| of_size(ErrorCode::SizeMismatch, it.sides, it.span.start)));
    if !size.iter().all(|side| sides.contains(side)) {
        let allowed = [*sides.start(), *sides.end()];
        warnings.push(of_size(
            ErrorCode::OutsideJudgeSize,
            allowed,
            found.span.start,
        ));
    }
    let lower = found.note_first(text, ErrorCode::LowerCase, |cell| {
        matches!(cell, Meaning::Lower(_))
    });
    warnings.extend(
        lower
            .iter()
            .chain(&notes)
            .map(|note| note.to_problem(text))
            .chain(doubts),
    );
    let Place { line, column, .. } = text.place(found.span);
    Ok(Reading {
        rows,
        puzzle,
        expected: None,
        got: None,
        warnings,
        line,
        column,
        places,
    })
}

fn places(text: &Text, found: &Found) -> Vec<Place> {
    let place = |row: &Row| {
        // Spaces round a row belong to it only as cells.
        let Span { start, end } = text.trim(row.span);
        let (first, last) = (row.cells.first(), row.cells.last());
        let start = first.map_or(start, |cell| cell.start.min(start));
        text.place(Span::new(start, last.map_or(end, |cell| cell.end.max(end))))
    };
    found.rows.iter().map(place).collect()
}

fn foreign_cell(text: &Text, row: &Row, cell: Span) -> Problem {
    let shown = text.trim(cell);
    let code = if shown.len() == 1 {
        ErrorCode::BadCharacter
    } else {
        ErrorCode::BadCell
    };
    // Some of the jamo that were typed join up into syllables.
    let is_typed = text[row.span].iter().any(|&c| is_jamo(c))
        && text[shown].iter().any(|&c| is_jamo(c) || is_hangul(c));
    Note {
        code,
        reason: is_typed.then_some(Reason::KoreanKeyboard),
        span: cell,
    }
    .to_problem(text)
}
