//! Accounts for the text that touches a board, whichever finder found it. What is shaped like a row and
//! is no row, size or answer of any board gets a warning.

use super::assign::Taken;
use super::candidate::Form;
use super::parts::is_rule;
use super::scan::{is_in, is_tile};
use super::source::Source;
use super::words::{KOREAN_TITLES, TITLES, announces_answer, is_number};
use crate::Code;
use crate::parse::chars::{is_jamo, is_separator};
use crate::parse::found::Note;
use crate::parse::text::Span;

/// `used` marks the text that is accounted for.
pub fn warnings(
    source: &Source,
    boards: &[Taken],
    index: usize,
    used: &[bool],
    may_have_pairs: bool,
) -> Vec<Note> {
    let (board, above, below) =
        (&boards[index], boards.get(index.wrapping_sub(1)), boards.get(index + 1));
    let (candidate, span, mut notes) = (&board.candidate, board.candidate.found.span, Vec::new());
    let (first, last) = (source.line_at(span.start), source.line_at(span.end));
    let floor = above.map_or(0, |above| above.candidate.found.span.end);
    let ceiling = below.map_or(usize::MAX, |below| below.candidate.found.span.start);
    let is_inline = !matches!(candidate.form, Form::List | Form::Lines) && !candidate.is_labelled;
    for number in first.saturating_sub(2)..last + 3 {
        let (line, is_own) = (source.line(number), number == first || number == last);
        let mut rest =
            Span::new(line.content.start, if is_own { line.content.end } else { line.end });
        let is_free = floor <= rest.start && rest.end <= ceiling;
        // Beside the rows themselves, only a space may have ended them.
        for run in
            used[rest.start..if is_free { rest.end } else { rest.start }].chunk_by(|a, b| a == b)
        {
            let is_whole = run.len() == rest.len() && rest.start == line.content.start;
            let stretch = Span::new(rest.start, rest.start + run.len());
            let touches = number + 1 >= first && number <= last + 1;
            let is_complete =
                candidate.found.size.is_some_and(|size| Some(size.sides) == board.size());
            if !run[0]
                && (touches || !is_complete)
                && (is_whole || is_own && is_inline)
                && notes.is_empty()
            {
                let row = row_shaped(source, board, stretch, touches);
                notes.extend(row.map(|row| Note::new(Code::RowLeftOut, row)));
            }
            rest.start = stretch.end;
        }
    }
    if above.is_some_and(|above| may_be_one(source, above, board, may_have_pairs)) {
        notes.push(Note::at(Code::SplitBoard, span.start));
    } else if below.is_some_and(|below| may_be_one(source, board, below, may_have_pairs)) {
        notes.push(Note::at(Code::SplitBoard, ceiling));
    }
    notes
}

/// What in `line` is shaped like a row of `board`. Beside a closed list, or a line further off, that
/// must be all of it.
fn row_shaped(source: &Source, board: &Taken, line: Span, touches: bool) -> Option<Span> {
    let (candidate, [height, width]) = (&board.candidate, board.size()?);
    let row = candidate.found.rows[height - 1].span;
    // A line with the same label as the rows is judged without it.
    let label = row.start - source.line(source.line_at(row.start)).content.start;
    let is_labelled = (candidate.is_labelled || candidate.form == Form::Lines)
        && label > 0
        && label < line.len()
        && source.before(line.start + label) == source.before(row.start);
    let unlabelled = Span::new(line.start + if is_labelled { label } else { 0 }, line.end);
    let bare = source.trim_by(unlabelled, |c| is_separator(c) || is_in("\"'`[]{}()/", c));
    let is_spaced = candidate.form == Form::Printed || source.fields(row).len() > 1;
    let (fields, census) = (source.fields(bare), source.census(bare));
    let is_loose = touches && candidate.form != Form::List;
    let is_one_word = fields.len() == 1
        && !source.any(bare, |c| is_in("~=+", c))
        && !(source.before(bare.end) == ':' && census.lower > 0);
    let is_spelt = !source.has_long_word(bare) && fields.len() > 1;

    let is_row = if source.spells(bare, KOREAN_TITLES)
        || source[line].windows(3).any(|marks| marks == ['`'; 3])
        || width == 1 && census.upper != 1
        || source.has(line, '|') && census.cells() == census.markers
    {
        false
    } else if fields.iter().all(|&field| is_number(source, field)) {
        let is_no_answer = is_one_word
            && bare.len() > 1
            && source.number(bare).is_none_or(|count| count as usize > height * width);
        let is_half = census.cells() == 1 && census.markers == 1 && board.census.markers > 0;
        let is_as_wide = census.cells() == width
            && (is_one_word || is_spaced)
            && !(candidate.is_labelled && is_spelt);
        is_loose && (is_as_wide || (is_no_answer || is_half) && candidate.form == Form::Lines)
    } else if is_rule(source, bare) || source.spells(bare, TITLES) {
        is_loose && census.foreign == 0 && census.cells() == width
    } else if census.foreign == 0
        && (touches || census.markers < census.cells() || board.census.markers > 0)
        && (census.lower == 0 || board.census.is_lower())
        && (fields.len() == 1 || is_spelt)
    {
        census.cells() == width
            || census.cells().abs_diff(width) == 1 && width > 2 && census.is_among(&board.census)
    } else {
        is_loose
            && (is_one_word || is_spelt)
            && (census.cells() == width || source.any(bare, is_jamo))
    };
    if is_row || !is_loose || announces_answer(source, line) && !source.any(line, |c| c == '<') {
        return is_row.then_some(bare);
    }
    source.stretches(line, is_spaced, false).into_iter().find(|&row| {
        let cells = if is_spaced {
            source.words(row, |c| is_separator(c) || is_in("'\"", c)).len()
        } else {
            source.census(row).cells()
        };
        width > 1 && cells == width && source.any(row, is_tile) && !source.spells(row, TITLES)
    })
}

/// Whether two boards of one width stand so close that they may be the halves of one.
fn may_be_one(source: &Source, above: &Taken, below: &Taken, may_have_pairs: bool) -> bool {
    let (a, b) = (&above.candidate, &below.candidate);
    let gap = source.line_at(a.found.span.end) + 1..source.line_at(b.found.span.start);

    let is_torn = (above.grid.is_err() || below.grid.is_err()) && gap.is_empty();
    let is_open = |form| match form {
        Form::List => is_torn && b.found.width() == 1,
        Form::Slashed => is_torn && gap.start > gap.end,
        Form::Words => is_torn || !gap.is_empty(),
        _ => true,
    };
    let is_close = a.found.span.end <= b.found.span.start && source.are_blank(gap.clone());
    // Rows that are numbered, or each in a statement, say where a board starts.
    let starts_anew =
        b.starts_anew || a.found.size.is_some_and(|size| size.sides[0] == a.found.rows.len());
    let are_games = above.census.is_paired()
        && below.census.is_paired()
        && below.census.is_among(&above.census);
    let is_apart = starts_anew
        || may_have_pairs && are_games
        || above.expected.is_some()
        || below.follows(above);
    (a.found.width() == b.found.width() || is_torn)
        && is_open(a.form)
        && is_open(b.form)
        && is_close
        && (is_torn || !is_apart)
}
