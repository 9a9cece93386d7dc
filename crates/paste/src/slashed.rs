//! Finds boards whose rows are joined by slashes.

use tiletrace_core::rows::{Row, Span, is_lower, is_space};

use crate::candidate::{Candidate, Form};
use crate::possible_rows::{Look, PossibleRow, is_prose};
use crate::size;
use crate::source::{Kind, Source};

/// The boards in the first of `items`, and how many more of those they run on into.
pub fn find(source: &Source, items: &[PossibleRow]) -> (Vec<Candidate>, usize) {
    let (mut body, mut more) = (items[0].body, 0);
    // A slash at the end of a line says that the rows go on.
    while source.before(source.trim(body).end) == '/'
        && let Some(next) = (more + 1..items.len())
            .take(2)
            .find(|&at| items[at].look != Look::Blank)
        && matches!(items[next].look, Look::Cells | Look::Slashed)
    {
        (body.end, more) = (items[next].body.end, next);
    }
    let quoted = source.token_from(body.start).kind == Kind::String;
    let is_amid_prose = is_prose(source, body);
    // A word that was cut off at a space does not start and end with a whole row.
    let is_board = |&word: &Span| {
        let rows = source.split(word, |c| c == '/');
        let is_whole =
            rows[0].len() == rows[rows.len() - 1].len() && rows[0].len() * rows.len() > 2;
        is_whole && !(is_amid_prose && source.any(word, is_lower))
    };
    let mut spans = source.words(body, |c| is_space(c) || ",;|()".contains(c));
    spans.retain(|&word| source.has(word, '/'));
    if quoted || more > 0 || !spans.iter().all(is_board) {
        spans.clear();
        spans.extend((!is_amid_prose).then(|| if quoted { body } else { source.trim(body) }));
    }
    let form = if is_amid_prose {
        Form::Words
    } else {
        Form::Slashed
    };
    let board = |span: Span| {
        let mut board = Candidate::new(form, span, rows(source, span), quoted);
        board.found.size = size::stated(source, span);
        board
    };
    (spans.into_iter().map(board).collect(), more)
}

fn rows(source: &Source, board: Span) -> Vec<Row> {
    let mut rows = source.split(board, |c| c == '/');
    // Spaces after every slash are there for looks; others are empty cells.
    let is_padded = rows[1..]
        .iter()
        .all(|row| source.get(row.start).is_whitespace());
    let is_padding = if is_padded {
        char::is_whitespace
    } else {
        |c| c == '\n'
    };
    rows.iter_mut()
        .for_each(|row| *row = source.trim_by(*row, is_padding));
    // One more slash at the end is someone still typing.
    rows.pop_if(|last| source.width(*last) == 0);
    Row::each(rows)
}
