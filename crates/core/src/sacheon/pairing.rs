//! Checks that each letter of a board that was read stands twice.

use crate::rows::{Census, Found, Meaning, Note, Span, Text, meaning};
use crate::{Cell, ErrorCode, Letter, Problem};

/// The lists are for a person to read, and a board may hold one letter 250,000 times.
const MAX_CELLS: usize = 30;

/// The warnings for a board whose letters pair up.
pub fn admit(text: &Text, found: &Found) -> Result<Vec<Note>, Box<Problem>> {
    let census = Census::of(text, &found.rows);
    let counts = || (b'A'..).zip(census.per_letter);
    // A typo makes one letter too many and another too few, and stands at the first of these.
    let unpaired = counts()
        .filter(|each| each.1 > 2)
        .chain(counts().filter(|each| each.1 == 1));
    let (mut letters, mut typo) = (Vec::new(), None);
    for (letter, count) in unpaired {
        let holds = |(_, span): &(Cell, Span)| meaning(text, *span).letter() == Some(letter);
        let (cells, spans): (_, Vec<_>) = found.cells().filter(holds).take(MAX_CELLS).unzip();
        typo.get_or_insert(text.trim(spans[count.min(3) - 1]).start);
        letters.push(Letter {
            text: char::from(letter).into(),
            found: count,
            cells,
        });
    }
    if let Some((first, at)) = letters.first().cloned().zip(typo) {
        let (letter, found, cells) = (Some(first.text), Some(first.found), first.cells);
        let problem = Problem {
            text: letter,
            found,
            cells,
            letters,
            ..Problem::new(ErrorCode::UnpairedLetter)
        };
        return Err(Box::new(text.locate(problem, at)));
    }
    let marker = found.note_first(text, ErrorCode::ReadAsEmpty, |cell| cell == Meaning::Marker);
    let no_tiles = (census.letters() == 0).then(|| Note::at(ErrorCode::NoTiles, found.span.start));
    Ok(marker.into_iter().chain(no_tiles).collect())
}
