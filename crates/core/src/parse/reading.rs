//! Turns rows of cells into a board, or says what is wrong and where.

use serde::Serialize;

use super::candidate::Found;
use super::cells::{Census, Meaning, meaning};
use super::text::{Span, Text};
use super::{Entry, guess};
use crate::{Answer, Board, Code, EMPTY, MAX_SIDE, Problem, Puzzle, WALL};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reading {
    pub rows: Board,
    pub puzzle: Puzzle,
    /// The answer that the text states.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<Answer>,
    pub warnings: Vec<Problem>,
    /// Where the board starts.
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Refusal {
    pub error: Problem,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<Draft>,
}

/// A sound grid that breaks its puzzle's rules, so that an editor can still show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Draft {
    pub rows: Board,
    pub puzzle: Puzzle,
}

impl From<Problem> for Box<Refusal> {
    fn from(error: Problem) -> Self {
        Box::new(Refusal { error, draft: None })
    }
}

pub fn read(text: &Text, found: &Found, puzzle: Option<Puzzle>) -> Entry {
    let mut board = to_board(text, found)?;
    let census = Census::of_rows(text, &found.rows);
    let puzzle = puzzle.or(found.hint).unwrap_or_else(|| guess::puzzle(&board, &census));
    if puzzle == Puzzle::Friends4 {
        board.clear_walls();
    } else if let Some(error) = unpaired_letter(text, found, &census) {
        return Err(Box::new(Refusal { error, draft: Some(Draft { rows: board, puzzle }) }));
    }
    let (line, column) = text.position(found.span.start);
    Ok(Reading {
        warnings: warnings(text, found, &board, &census, puzzle),
        expected: found.expected.clone().filter(|answer| answer.puzzle() == puzzle),
        rows: board,
        puzzle,
        line,
        column,
    })
}

fn about(text: &Text, code: Code, cell: Span) -> Problem {
    let shown = text.trim(cell);
    let problem =
        Problem { text: Some(text[shown].iter().take(20).collect()), ..Problem::new(code) };
    text.place(problem, if shown.is_empty() { cell.start } else { shown.start })
}

fn first_cell(text: &Text, found: &Found, test: &dyn Fn(Meaning) -> bool) -> Option<Span> {
    found.cells().find(|&cell| test(meaning(text, cell)))
}

fn to_board(text: &Text, found: &Found) -> Result<Board, Box<Refusal>> {
    let (height, width) = (found.rows.len(), found.width());
    if let Some((code, at)) = found.damage {
        return Err(about(text, code, Span::new(at, at + 1)).into());
    }
    if height > MAX_SIDE || width > MAX_SIDE {
        let problem = Problem::past_limit(Code::BoardTooLarge, MAX_SIDE);
        return Err(text.place(problem, found.span.start).into());
    }

    let mut rows = Vec::new();
    let (mut upper, mut lower) = (0u32, 0u32);
    for row in &found.rows {
        let mut bytes = Vec::with_capacity(row.cells.len());
        for &cell in &row.cells {
            let meaning = meaning(text, cell);
            match meaning {
                Meaning::Upper(letter) => upper |= 1 << (letter - b'A'),
                Meaning::Lower(letter) => lower |= 1 << (letter - b'A'),
                _ => {}
            }
            bytes.push(match meaning {
                _ if upper & lower != 0 => return Err(about(text, Code::MixedCase, cell).into()),
                Meaning::Upper(letter) | Meaning::Lower(letter) => letter,
                Meaning::Dot | Meaning::Marker => EMPTY,
                Meaning::Star => WALL,
                Meaning::Foreign => {
                    let code =
                        if text.trim(cell).len() == 1 { Code::BadCharacter } else { Code::BadCell };
                    return Err(about(text, code, cell).into());
                }
            });
        }
        rows.push(bytes);
    }
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        let (row, found_length) = (Some(index), Some(rows[index].len()));
        let problem = Problem {
            row,
            found: found_length,
            wanted: Some(width),
            ..Problem::new(Code::RaggedRow)
        };
        return Err(text.place(problem, found.rows[index].at).into());
    }
    Board::from_rows(&rows).ok_or_else(|| Problem::new(Code::NoBoard).into())
}

fn unpaired_letter(text: &Text, found: &Found, census: &Census) -> Option<Problem> {
    // The list is for a person to read, and a Friends4 board may hold one letter 250,000 times.
    const MOST_CELLS: usize = 30;
    let index = census.per_letter.iter().position(|&count| count != 0 && count != 2)?;
    let letter = b'A' + index as u8;
    let mut problem = Problem::new(Code::UnpairedLetter);
    let mut at = 0;
    for (row, cells) in found.rows.iter().map(|row| &row.cells).enumerate() {
        for (col, &cell) in cells.iter().enumerate() {
            let is_letter = matches!(meaning(text, cell), Meaning::Upper(own) | Meaning::Lower(own) if own == letter);
            if is_letter && problem.cells.len() < MOST_CELLS {
                // The place is the only one, or the first that is too many.
                at = if problem.cells.len() < 3 { text.trim(cell).start } else { at };
                problem.cells.push([row as u16, col as u16]);
            }
        }
    }
    problem.text = Some(char::from(letter).into());
    problem.found = Some(census.per_letter[index]);
    Some(text.place(problem, at))
}

fn warnings(
    text: &Text,
    found: &Found,
    board: &Board,
    census: &Census,
    puzzle: Puzzle,
) -> Vec<Problem> {
    let size = [board.height(), board.width()];
    let mut warnings = Vec::new();
    let mut warn_of_size =
        |code, stated, at| {
            warnings.push(text.place(
                Problem { size: Some(size), stated: Some(stated), ..Problem::new(code) },
                at,
            ));
        };
    if let Some(stated) = found.size.filter(|stated| stated.sides != size) {
        warn_of_size(Code::SizeMismatch, stated.sides, stated.at);
    }
    let sides = puzzle.judge_sides();
    if !size.iter().all(|side| sides.contains(side)) {
        warn_of_size(Code::OutsideJudgeSize, [*sides.start(), *sides.end()], found.span.start);
    }

    let mut warn_of_first = |code, test: &dyn Fn(Meaning) -> bool| {
        warnings.extend(first_cell(text, found, test).map(|cell| about(text, code, cell)));
    };
    warn_of_first(Code::LowerCase, &|cell| matches!(cell, Meaning::Lower(_)));
    match puzzle {
        Puzzle::Friends4 => warn_of_first(Code::EmptyCells, &|cell| {
            !matches!(cell, Meaning::Upper(_) | Meaning::Lower(_))
        }),
        Puzzle::Sacheon => warn_of_first(Code::ReadAsEmpty, &|cell| cell == Meaning::Marker),
    }
    let no_tiles = (puzzle == Puzzle::Sacheon && census.letters() == 0)
        .then_some((Code::NoTiles, found.span.start));
    warnings.extend(
        found
            .warnings
            .iter()
            .chain(&no_tiles)
            .map(|&(code, at)| text.place(Problem::new(code), at)),
    );
    warnings
}
