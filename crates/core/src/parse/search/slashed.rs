//! Finds boards whose rows are joined by slashes.

use super::candidate::{Candidate, Form};
use super::parts::{Look, Part, is_prose};
use super::scan::{is_in, is_lower};
use super::size;
use super::source::{Kind, Source};
use crate::parse::chars::is_space;
use crate::parse::found::Row;
use crate::parse::text::Span;

/// The boards in the first of `parts`, and how many more parts they run on into.
pub fn find(source: &Source, parts: &[Part]) -> (Vec<Candidate>, usize) {
    let (mut body, mut more) = (parts[0].body, 0);
    // A slash at the end of a line says that the rows go on.
    while source.before(source.trim(body).end) == '/'
        && let Some(next) =
            (more + 1..parts.len()).take(2).find(|&at| parts[at].look != Look::Blank)
        && matches!(parts[next].look, Look::Cells | Look::Slashed)
    {
        (body.end, more) = (parts[next].body.end, next);
    }
    let quoted = source.token(source.token_at(body.start)).kind == Kind::String;
    let is_amid_prose = is_prose(source, body);
    // A word that was cut off at a space does not start and end with a whole row.
    let is_board = |&word: &Span| {
        let rows = source.split(word, &|c| c == '/');
        let is_whole =
            rows[0].len() == rows[rows.len() - 1].len() && rows[0].len() * rows.len() > 2;
        is_whole && !(is_amid_prose && source.any(word, is_lower))
    };
    let mut spans = source.words(body, |c| is_space(c) || is_in(",;|()", c));
    spans.retain(|&word| source.has(word, '/'));
    if quoted || more > 0 || !spans.iter().all(is_board) {
        spans.clear();
        spans.extend((!is_amid_prose).then(|| if quoted { body } else { source.trim(body) }));
    }
    let form = if is_amid_prose { Form::Words } else { Form::Slashed };
    let board = |span: Span| {
        let mut board = Candidate::new(form, span, rows(source, span), quoted);
        board.found.size = size::stated(source, span);
        board
    };
    (spans.into_iter().map(board).collect(), more)
}

fn rows(source: &Source, board: Span) -> Vec<Row> {
    let mut rows = source.split(board, &|c| c == '/');
    // Spaces after every slash are there for looks; others are empty cells.
    let is_padded = rows[1..].iter().all(|row| source.get(row.start).is_whitespace());
    let is_padding = if is_padded { char::is_whitespace } else { |c| c == '\n' };
    rows.iter_mut().for_each(|row| *row = source.trim_by(*row, is_padding));
    // One more slash at the end is someone still typing.
    rows.pop_if(|last| source.width(*last) == 0);
    Row::each(rows)
}
