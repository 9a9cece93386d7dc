//! Checks that each letter of a board that was just read stands twice, and says where it does not.

use crate::rows::{Census, Diagnostic, FoundBoard, Meaning, Span, Text, meaning};
use crate::{ErrorCode, Letter, Problem};

/// How many cells of a letter are listed. A person reads the list, and a board may hold one letter
/// 250,000 times.
const MAX_LISTED_CELLS: usize = 30;

/// Gives the warnings for a board whose letters pair up, and an error for any other.
pub fn check_rules(text: &Text, found: &FoundBoard) -> Result<Vec<Diagnostic>, Box<Problem>> {
    let census = Census::of(text, &found.rows);
    if let Some(problem) = unpaired_letters(text, found, &census) {
        return Err(Box::new(problem));
    }

    let mut warnings = Vec::new();
    let is_other_sign_for_empty = |cell| cell == Meaning::Marker;
    warnings.extend(found.point_at_first(text, ErrorCode::ReadAsEmpty, is_other_sign_for_empty));
    if census.letters() == 0 {
        warnings.push(Diagnostic::at(ErrorCode::NoTiles, found.span.start));
    }
    Ok(warnings)
}

/// The error that lists each letter that does not stand twice, if there is one.
fn unpaired_letters(text: &Text, found: &FoundBoard, census: &Census) -> Option<Problem> {
    let counts = || (b'A'..).zip(census.per_letter);
    let too_many = counts().filter(|&(_, count)| count > 2);
    let too_few = counts().filter(|&(_, count)| count == 1);

    let mut letters = Vec::new();
    let mut likely_typo = None;
    // A typo leaves one letter with too many tiles, and another with too few. The mistyped tile is
    // among the former, so those letters are listed first.
    for (letter, count) in too_many.chain(too_few) {
        let holds_letter = |span: Span| meaning(text, span).letter() == Some(letter);
        let tiles = found.cells().filter(|&(_, span)| holds_letter(span));
        let (cells, spans): (Vec<_>, Vec<_>) = tiles.take(MAX_LISTED_CELLS).unzip();
        // The lone tile, or the first one beyond a pair.
        let odd_tile = if count == 1 { spans[0] } else { spans[2] };
        likely_typo.get_or_insert(text.trim(odd_tile).start);
        letters.push(Letter {
            text: char::from(letter).into(),
            found: count,
            cells,
        });
    }

    let first = letters.first()?.clone();
    let problem = Problem {
        text: Some(first.text),
        found: Some(first.found),
        cells: first.cells,
        letters,
        ..Problem::new(ErrorCode::UnpairedLetter)
    };
    Some(text.locate(problem, likely_typo?))
}
