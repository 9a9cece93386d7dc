//! Finds boards whose rows are joined by slashes, such as `AAB/AAC`. The rules in
//! `forms/one_line.rs` then decide whether each is meant as a board.

use tiletrace_core::rows::{Row, Span, is_lower, is_one_of, is_space};

use crate::candidate::{Candidate, Form};
use crate::possible_rows::{Look, PossibleRow, is_prose};
use crate::size;
use crate::source::{Kind, Source};

/// The boards in the first of `lines`, and how many of the following lines they run on into.
pub fn find(source: &Source, lines: &[PossibleRow]) -> (Vec<Candidate>, usize) {
    let last_line = last_continued_line(source, lines);
    let text = lines[0].body.to(lines[last_line].body);
    let is_quoted = source.token_from(text.start).kind == Kind::String;
    let is_amid_prose = is_prose(source, text);

    let may_hold_several = !is_quoted && last_line == 0;
    let spans = match separate_boards(source, text, is_amid_prose) {
        Some(spans) if may_hold_several => spans,
        _ if is_amid_prose => Vec::new(),
        // Spaces inside quotes are empty cells.
        _ if is_quoted => vec![text],
        _ => vec![source.trim(text)],
    };

    let form = if is_amid_prose {
        Form::Words
    } else {
        Form::Slashed
    };
    let mut boards = Vec::new();
    for span in spans {
        let mut board = Candidate::new(form, span, rows(source, span), is_quoted);
        board.found.size = size::stated(source, span);
        boards.push(board);
    }
    (boards, last_line)
}

/// The index of the line on which the board ends. A slash at the end of a line says that the rows
/// go on, and one blank line may come between.
fn last_continued_line(source: &Source, lines: &[PossibleRow]) -> usize {
    let is_blank = |index: usize| {
        lines
            .get(index)
            .is_some_and(|line| line.look == Look::Blank)
    };
    let mut last = 0;
    loop {
        let text = source.trim(lines[0].body.to(lines[last].body));
        let ends_in_slash = source.before(text.end) == '/';
        let next = if is_blank(last + 1) {
            last + 2
        } else {
            last + 1
        };
        let has_more_rows = lines
            .get(next)
            .is_some_and(|line| matches!(line.look, Look::Cells | Look::Slashed));
        if !ends_in_slash || !has_more_rows {
            return last;
        }
        last = next;
    }
}

/// The words of `text` that have a slash, if each is a board by itself, as in `AA/AB, CC/CD`.
fn separate_boards(source: &Source, text: Span, is_amid_prose: bool) -> Option<Vec<Span>> {
    let words: Vec<Span> = source
        .words(text, |c| is_space(c) || is_one_of(c, ",;|()"))
        .filter(|&word| source.has(word, '/'))
        .collect();
    let is_board = |&word: &Span| {
        // Such as `and/not`.
        let is_prose_word = is_amid_prose && source.any(word, is_lower);
        !is_prose_word && is_whole_board(source, word)
    };
    words.iter().all(is_board).then_some(words)
}

/// Whether `word` starts and ends with rows of one length, and has more than two cells. A piece of
/// a board with spaces in it, such as the `B/C` of `A B/C D`, does not.
fn is_whole_board(source: &Source, word: Span) -> bool {
    let rows = source.split(word, |c| c == '/');
    let width = rows[0].len();
    width == rows[rows.len() - 1].len() && width * rows.len() > 2
}

fn rows(source: &Source, board: Span) -> Vec<Row> {
    let mut rows = source.split(board, |c| c == '/');
    // Spaces after every slash are there for looks. Otherwise they are empty cells.
    let is_padded = rows[1..]
        .iter()
        .all(|row| source.get(row.start).is_whitespace());
    for row in &mut rows {
        *row = if is_padded {
            source.trim_by(*row, char::is_whitespace)
        } else {
            source.trim_by(*row, |c| c == '\n')
        };
    }
    // One more slash at the end is someone still typing.
    rows.pop_if(|last| source.width(*last) == 0);
    Row::from_spans(rows)
}

#[cfg(test)]
mod tests {
    use crate::test_support::boards;

    #[test]
    fn a_line_may_hold_several_boards() {
        assert_eq!(boards("AAA/AAA, CCC/CCC"), ["AAA/AAA", "CCC/CCC"]);
    }

    #[test]
    fn a_slash_at_the_end_of_a_line_continues_the_board() {
        assert_eq!(boards("AAB/AAC/\nAAD"), ["AAB/AAC/AAD"]);
        assert_eq!(boards("AAB/AAC/"), ["AAB/AAC"]);
    }

    #[test]
    fn spaces_are_cells_unless_they_follow_every_slash() {
        assert_eq!(boards("AAB / AAC / AAD"), ["AAB/AAC/AAD"]);
        assert_eq!(boards("\"AAB/ AC/AAD\""), ["AAB/.AC/AAD"]);
    }
}
