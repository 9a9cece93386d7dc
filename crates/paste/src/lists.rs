//! Finds lists of rows and lists of lists of cells, in any language.

use tiletrace_core::rows::{
    MAX_BRACKET_DEPTH, Note, Row, Span, is_hangul, is_lower, is_one_cell, is_quote, is_tile,
};
use tiletrace_core::{ErrorCode, Reason};

use crate::candidate::{Candidate, Form};
use crate::scan::is_any;
use crate::source::{Kind, Source};
use crate::{code, size, variables};

pub fn find(source: &Source) -> Vec<Candidate> {
    let (mut candidates, mut closes, mut next) = (Vec::new(), Vec::new(), 0);
    while let Some(open) = source.find(next..source.tokens.len(), |token| token.kind == Kind::Open)
    {
        let close = source.token(open).partner;
        while closes.pop_if(|close| *close < open).is_some() {}
        next = open + 1;
        if close > open && closes.len() == MAX_BRACKET_DEPTH {
            candidates.push(Candidate::refused(
                bracketed(source, open),
                ErrorCode::NestedTooDeep,
                None,
            ));
            next = close;
        } else if close > open {
            closes.push(close);
            candidates.extend(list(source, open));
        }
    }
    candidates
}

fn bracketed(source: &Source, open: usize) -> Span {
    source
        .token(open)
        .span
        .to(source.token(source.token(open).partner).span)
}

/// The row that the bracket at `open` holds, if most of what it holds is single cells.
pub fn cells(source: &Source, open: usize) -> Option<Row> {
    let (bracket, span) = (source.token(open), bracketed(source, open));
    let inside = open + 1..bracket.partner;
    let has = |marks: &str| {
        source
            .find(inside.clone(), |token| token.is(marks))
            .is_some()
    };
    // As in `[0] AAB`, where the list is only the row's number.
    let (next, is_number) = (
        source.token(inside.end + 1),
        source.token(open + 1).number.is_some(),
    );
    let is_label =
        inside.len() == 1 && is_number && next.kind == Kind::Word && next.line == bracket.line;
    if bracket.kind != Kind::Open || inside.is_empty() || is_label || has("[{(") {
        return None;
    }
    if code::is_subscript(source, open) {
        return None;
    }
    let mut cells: Vec<Span> = inside
        .clone()
        .map(|index| source.token(index).span)
        .collect();
    let is_quoted = source.any(span, is_quote);
    if source.has(span, ',') {
        // Java prints an empty cell as nothing at all, but one space after the last comma is style.
        cells = source.split(Span::new(span.start + 1, span.end - 1), |c| c == ',');
        cells.pop_if(|last| source[*last] != [' ', ' '] && source.all(*last, char::is_whitespace));
        for cell in &mut cells {
            *cell = source.trim_by(*cell, char::is_whitespace);
            // Quotes alone are an empty cell only if they pair up.
            if cell.len() % 2 == 0 || !source.all(*cell, is_quote) {
                *cell = source.trim_by(*cell, is_quote);
            }
        }
    } else if source.before(span.start).is_ascii_alphabetic() || has(";=") {
        // An argument or a block of code.
        return None;
    } else if !source.any(span, is_tile) && (has(":") || source.any(span, is_hangul)) {
        // A name or a time, as a chat or a log puts before its line.
        return None;
    }
    let is_single = |cell: &&Span| is_one_cell(source, **cell) || source.spells(**cell, "true");
    let single = cells.iter().filter(is_single).count();
    let is_size = source.token(open + 1).number > Some(0) && cells.iter().any(|it| it.len() > 1);
    let is_row = single * 2 >= cells.len() && (!bracket.is("(") || single > 1 && is_quoted);
    (is_row && !(is_size && is_quoted)).then_some(Row { span, cells })
}

/// A list of rows. Whatever wraps a row, as in `list("AB")` or `new char[] {'A', 'B'}`, is seen
/// through.
fn list(source: &Source, open: usize) -> Option<Candidate> {
    let (bracket, span) = (source.token(open), bracketed(source, open));
    let has_comma = |at: usize| {
        source
            .find(at..source.token(at).partner, |it| it.is(","))
            .is_some()
    };
    let has_commas = has_comma(open);
    let is_index = code::is_subscript(source, open);
    if is_index && source.token(open + 1).kind == Kind::Word || cells(source, open).is_some() {
        return None;
    }
    let mut list = Candidate::new(Form::List, span, Vec::new(), source.any(span, is_quote));
    let (rows, mut damage, mut index) = (&mut list.found.rows, None, open);
    while index + 1 < bracket.partner {
        index += 1;
        let (before, token, next) = (
            source.previous(index),
            source.token(index),
            source.token(index + 1),
        );
        let is_name = source.any(token.span, is_lower) && !is_one_cell(source, token.span);
        let is_called = next.kind == Kind::Open || source.spells(token.span, "new");
        let is_ellipsis = source[token.span] == ['.'; 3] && next.kind != Kind::Quote;
        let is_size = token.number > Some(0) && source.token(index + 2).number.is_some();
        let is_passed = token.depth > bracket.depth || token.is(",") || token.kind == Kind::Quote;
        let fault = match token.kind {
            _ if is_passed => continue,
            Kind::Open | Kind::Close if token.partner == index => ErrorCode::UnbalancedList,
            Kind::Close => continue,
            Kind::Open => {
                if let Some(row) = cells(source, index) {
                    rows.push(row);
                    index = token.partner;
                } else if !token.is("(") && token.partner > index + 1 || has_comma(index) {
                    return None;
                } else if before.kind != Kind::Word && next.kind == Kind::Word {
                    // A remark.
                    index = token.partner;
                }
                continue;
            }
            // A method such as `.split("")` changes no row, but `.repeat(3)` does.
            Kind::Word if is_name && is_called && source.get(token.span.start) == '.' => {
                index = next.partner.max(index);
                if source.previous(index).kind != Kind::Word {
                    continue;
                }
                ErrorCode::ComputedList
            }
            Kind::Word if is_name && is_called => continue,
            Kind::Word if is_ellipsis && list.quoted && before.is(",[{") => ErrorCode::ComputedList,
            // The strings after a size are found as strings.
            Kind::Word if rows.is_empty() && is_size => return None,
            Kind::Word | Kind::String => {
                let are_words = before.kind == Kind::Word && token.kind == Kind::Word;
                let goes_on = has_commas && are_words && before.line == token.line;
                match rows.last_mut().filter(|_| goes_on) {
                    Some(last) => last.span.end = token.span.end,
                    None => rows.push(Row::new(token.span)),
                }
                continue;
            }
            _ if token.is(":=;") && !bracket.is("[") => return None,
            _ => ErrorCode::BadCharacter,
        };
        let reason = is_ellipsis.then_some(Reason::Shortened);
        damage = damage.or(Some(Note {
            reason,
            ..Note::new(fault, token.span)
        }));
    }

    // Cells that stand loose among lists of cells have lost a bracket.
    let listed = rows.iter().filter(|row| !row.cells.is_empty()).count();
    if let Some(loose) = rows.iter().find(|row| listed > 0 && row.cells.is_empty()) {
        let has_lost = is_one_cell(source, loose.span);
        let lost = has_lost.then(|| Note::new(ErrorCode::UnbalancedList, bracket.span));
        damage = damage
            .or(lost)
            .or((listed > 1).then(|| Note::new(ErrorCode::BadCell, loose.span)));
        damage?;
    }
    // Round brackets mostly hold arguments.
    let is_string = |row: &Row| is_quote(source.before(row.span.start));
    let is_argument = |row: &Row| {
        source.any(row.span, |c| c == '/' || c == ' ')
            || !is_string(row) && source.any(row.span, is_lower)
    };
    let are_rows = listed > 0 || rows.iter().any(is_string) && !rows.iter().any(is_argument);
    if rows.is_empty() || bracket.is("(") && (rows.len() < 2 || !are_rows) {
        return None;
    }
    list.form = if bracket.is("(") && listed == 0 {
        Form::Strings
    } else {
        Form::List
    };
    if listed == 0 && !list.quoted {
        widen(source, rows);
    }
    list.found.size = size::stated(source, span);
    list.found.damage = damage.or_else(|| changed_after(source, span));
    Some(list)
}

/// Gives rows without quotes their spaces back, if that makes them all one length:
/// `[  A,  BC, DEF]`.
fn widen(source: &Source, rows: &mut [Row]) {
    let field = |row: &Row| {
        let spaces = source.chars[..row.span.start]
            .iter()
            .rev()
            .take_while(|&&c| c == ' ')
            .count();
        let style = usize::from(spaces > 0 && source.before(row.span.start - spaces) == ',');
        Span::new(
            row.span.start - spaces + style,
            source.skip(row.span.end, |c| c == ' '),
        )
    };
    let (width, length) = (field(&rows[0]).len(), rows[0].span.len());
    let is_uneven = rows.iter().any(|row| row.span.len() != length);
    if is_uneven && rows.iter().all(|row| field(row).len() == width) {
        rows.iter_mut().for_each(|row| row.span = field(row));
    }
}

/// `["AA"] * 30` is not the board that it seems to be, and nor is `v = {...}; v.push_back("AB");`
pub fn changed_after(source: &Source, list: Span) -> Option<Note> {
    let end = source.token_at(list.end);
    let (operator, operand) = (source.token(end), source.token(end + 1));
    let computes = match source[operator.span] {
        _ if operator.kind == Kind::String || operator.line > source.token(end - 1).line => false,
        ['*'] => operand.kind == Kind::Word,
        ['*', next, ..] => next != '*',
        _ => operator.is("+") && operand.kind == Kind::Open,
    };
    if computes {
        return Some(Note::new(ErrorCode::ComputedList, operator.span));
    }
    let call = source.find(end..end + 8, |token| token.kind == Kind::Word)?;
    let method = source[source.token(call).span]
        .strip_prefix(&source[variables::name(source, list.start)?])?;
    let adds = is_any(method, ".push_back .emplace_back .push .add .append");
    (adds && source.token(call + 2).kind == Kind::String)
        .then(|| Note::new(ErrorCode::ComputedList, source.token(call + 1).span))
}

/// A bracket with no partner among rows, or where the list round them would start or end. One in
/// the text round a board is on another line, or has no commas to go with it.
pub fn lost_bracket(source: &Source, board: Span, form: Form) -> Option<Note> {
    let (first, end) = (source.token_at(board.start), source.token_at(board.end));
    let line = |index: usize| source.token(index).line;
    let is_tall = (first..end).any(|at| source.token(at).is(",") && line(at + 1) > line(at));
    let is_lost = |at: usize, marks| source.token(at).is(marks) && source.token(at).partner == at;
    let edge = |row: usize, step: isize, marks| {
        let is_passed = source.token(row.wrapping_add_signed(step)).is(",\"'");
        let index = row.wrapping_add_signed(if is_passed { 2 * step } else { step });
        (is_lost(index, marks) && (is_tall || line(index) == line(row))).then_some(index)
    };
    let at_edge = edge(first, -1, "[{(").or_else(|| edge(end.wrapping_sub(1), 1, "]}"));
    let index = at_edge.or_else(|| (first..end).find(|&index| is_lost(index, "[]{}")))?;
    let is_list = source.has(board, ',') || form == Form::Printed;
    is_list.then(|| Note::new(ErrorCode::UnbalancedList, source.token(index).span))
}
