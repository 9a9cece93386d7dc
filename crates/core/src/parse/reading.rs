//! Turns rows of cells into a board, or says what is wrong and where.

use super::cells::{Census, Meaning, meaning};
use super::chars::{is_hangul, is_jamo};
use super::entry::{Draft, Entry, Reading, Refusal};
use super::found::{Found, Note, Row};
use super::text::{Place, Span, Text};
use crate::{Board, Code, EMPTY, Letter, MAX_SIDE, Problem, Puzzle, Reason, WALL};

/// The board that the cells spell, whichever puzzle it is for.
pub fn grid(text: &Text, found: &Found) -> Result<Board, Box<Refusal>> {
    let refuse = |error| {
        Err(Box::new(Refusal {
            error,
            draft: None,
            warnings: Vec::new(),
            places: places(text, found),
        }))
    };
    let width = found.width();
    if let Some(damage) = found.damage {
        return refuse(damage.to_problem(text));
    }
    if found.rows.len() > MAX_SIDE || width > MAX_SIDE {
        let problem = Problem::past_limit(Code::BoardTooLarge, MAX_SIDE);
        return refuse(text.locate(problem, found.span.start));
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
                _ if upper & lower != 0 => {
                    return refuse(Note::new(Code::MixedCase, cell).to_problem(text));
                }
                Meaning::Upper(letter) | Meaning::Lower(letter) => letter,
                Meaning::Dot | Meaning::Marker => EMPTY,
                Meaning::Star => WALL,
                Meaning::Foreign => return refuse(foreign_cell(text, row, cell)),
            });
        }
        rows.push(bytes);
    }
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        let problem = Problem {
            row: Some(index),
            found: Some(rows[index].len()),
            wanted: Some(width),
            ..Problem::new(Code::RaggedRow)
        };
        return refuse(text.locate(problem, text.trim(found.rows[index].span).start));
    }
    Board::from_rows(&rows).ok_or_else(|| Problem::new(Code::NoBoard).into())
}

/// Holds a grid to the rules of `puzzle`.
pub fn entry(text: &Text, found: &Found, mut board: Board, puzzle: Puzzle) -> Entry {
    let (census, places) = (Census::of(text, &found.rows), places(text, found));
    if !puzzle.has_pairs() {
        board.clear_walls();
    } else if let Some(error) = unpaired_letters(text, found, &census) {
        let draft = Some(Draft { rows: board, puzzle });
        let warnings = found.warnings.iter().map(|note| note.to_problem(text)).collect();
        return Err(Box::new(Refusal { error, draft, warnings, places }));
    }
    let Place { line, column, .. } = text.place(found.span);
    let warnings = warnings(text, found, &board, &census, puzzle);
    Ok(Reading { rows: board, puzzle, expected: None, got: None, warnings, line, column, places })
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
    let code = if shown.len() == 1 { Code::BadCharacter } else { Code::BadCell };
    // Some of the jamo that were typed join up into syllables.
    let is_typed = text[row.span].iter().any(|&c| is_jamo(c))
        && text[shown].iter().any(|&c| is_jamo(c) || is_hangul(c));
    Note { code, reason: is_typed.then_some(Reason::KoreanKeyboard), span: cell }.to_problem(text)
}

fn unpaired_letters(text: &Text, found: &Found, census: &Census) -> Option<Problem> {
    // The lists are for a person to read, and a board may hold one letter 250,000 times.
    const MOST_CELLS: usize = 30;
    let mut letters = Vec::new();
    let mut place = None;
    // A typo makes one letter too many and another too few, and stands at the first of these.
    for too_many in [true, false] {
        for (letter, &count) in (b'A'..).zip(&census.per_letter) {
            if if too_many { count < 3 } else { count != 1 } {
                continue;
            }
            let mut cells = Vec::new();
            for (row, spans) in found.rows.iter().map(|row| &row.cells).enumerate() {
                for (col, &span) in spans.iter().enumerate() {
                    if cells.len() < MOST_CELLS && meaning(text, span).letter() == Some(letter) {
                        cells.push([row as u16, col as u16]);
                        place = place.or((cells.len() == count.min(3)).then_some(span));
                    }
                }
            }
            letters.push(Letter { text: char::from(letter).into(), found: count, cells });
        }
    }
    let Letter { text: letter, found, cells } = letters.first()?.clone();
    let problem = Problem {
        text: Some(letter),
        found: Some(found),
        cells,
        letters,
        ..Problem::new(Code::UnpairedLetter)
    };
    Some(text.locate(problem, text.trim(place?).start))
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
    let mut warn_of_size = |code, stated, at| {
        let problem = Problem { size: Some(size), stated: Some(stated), ..Problem::new(code) };
        warnings.push(text.locate(problem, at));
    };
    if let Some(stated) = found.size.filter(|stated| stated.sides != size) {
        warn_of_size(Code::SizeMismatch, stated.sides, stated.span.start);
    }
    let sides = puzzle.judge_sides();
    if !size.iter().all(|side| sides.contains(side)) {
        warn_of_size(Code::OutsideJudgeSize, [*sides.start(), *sides.end()], found.span.start);
    }

    let mut warn_of_first = |code, test: &dyn Fn(Meaning) -> bool| {
        let cell = found.cells().find(|&cell| test(meaning(text, cell)));
        warnings.extend(cell.map(|cell| Note::new(code, cell).to_problem(text)));
    };
    warn_of_first(Code::LowerCase, &|cell| matches!(cell, Meaning::Lower(_)));
    if puzzle.has_pairs() {
        warn_of_first(Code::ReadAsEmpty, &|cell| cell == Meaning::Marker);
    } else {
        warn_of_first(Code::EmptyCells, &|cell| cell.letter().is_none());
    }
    let no_tiles = (puzzle.has_pairs() && census.letters() == 0)
        .then(|| Note::at(Code::NoTiles, found.span.start));
    warnings.extend(found.warnings.iter().chain(&no_tiles).map(|note| note.to_problem(text)));
    warnings
}
