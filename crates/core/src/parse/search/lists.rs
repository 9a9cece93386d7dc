//! Finds lists of rows and lists of lists of cells, in any language.

use super::candidate::{Candidate, Form};
use super::scan::{is_any, is_lower, is_tile};
use super::size;
use super::source::{Kind, Source};
use crate::parse::MAX_BRACKET_DEPTH;
use crate::parse::cells::is_one_cell;
use crate::parse::chars::{is_hangul, is_quote};
use crate::parse::found::{Note, Row};
use crate::parse::text::Span;
use crate::{Code, Reason};

pub fn find(source: &Source) -> Vec<Candidate> {
    let (mut candidates, mut closes, mut next) = (Vec::new(), Vec::new(), 0);
    while let Some(open) = source.find(next..source.tokens.len(), &|token| token.kind == Kind::Open)
    {
        let close = source.token(open).partner;
        while closes.pop_if(|close| *close < open).is_some() {}
        next = open + 1;
        if close > open && closes.len() == MAX_BRACKET_DEPTH {
            candidates.push(Candidate::refused(bracketed(source, open), Code::NestedTooDeep, None));
            next = close;
        } else if close > open {
            closes.push(close);
            candidates.extend(list(source, open));
        }
    }
    candidates
}

fn bracketed(source: &Source, open: usize) -> Span {
    Span::new(source.token(open).span.start, source.token(source.token(open).partner).span.end)
}

/// The row that the bracket at `open` holds, if most of what it holds is single cells.
pub fn cells(source: &Source, open: usize) -> Option<Row> {
    let (bracket, span) = (source.token(open), bracketed(source, open));
    let inside = open + 1..bracket.partner;
    let has = |marks: &str| source.find(inside.clone(), &|token| token.is(marks)).is_some();
    if bracket.kind != Kind::Open || inside.is_empty() || has("[{(") {
        return None;
    }
    let mut cells: Vec<Span> = inside.clone().map(|index| source.token(index).span).collect();
    let is_quoted = source.any(span, is_quote);
    if source.has(span, ',') {
        // Java prints an empty cell as nothing at all, but one space after the last comma is style.
        cells = source.split(Span::new(span.start + 1, span.end - 1), &|c| c == ',');
        cells.pop_if(|last| source[*last] != [' ', ' '] && source.all(*last, char::is_whitespace));
        for cell in &mut cells {
            *cell = source.trim_by(*cell, char::is_whitespace);
            // Quotes alone are an empty cell only if they pair up.
            if cell.len() % 2 == 0 || !source.all(*cell, is_quote) {
                *cell = source.trim_by(*cell, is_quote);
            }
        }
    } else if source.before(span.start).is_ascii_alphabetic() || has(";=") {
        // An index, an argument or a block of code.
        return None;
    } else if !source.any(span, is_tile) && (has(":") || source.any(span, is_hangul)) {
        // A name or a time, as a chat or a log puts before its line.
        return None;
    }
    let single = cells
        .iter()
        .filter(|&&cell| is_one_cell(source, cell) || source.spells(cell, "true"))
        .count();
    let is_size = source.token(open + 1).number > Some(0)
        && cells.iter().any(|cell| cell.len() > 1)
        && is_quoted;
    let is_row = single * 2 >= cells.len() && (!bracket.is("(") || single > 1 && is_quoted);
    (is_row && !is_size).then_some(Row { span, cells })
}

/// A list of rows. Whatever wraps a row, as in `list("AB")` or `new char[] {'A', 'B'}`, is seen through.
fn list(source: &Source, open: usize) -> Option<Candidate> {
    let (bracket, span) = (source.token(open), bracketed(source, open));
    let is_index = bracket.is("[") && source.before(span.start).is_ascii_alphabetic();
    let has_comma = |open: usize| {
        source.find(open..source.token(open).partner, &|token| token.is(",")).is_some()
    };
    let has_commas = has_comma(open);
    if is_index && !has_commas && source.token(open + 1).kind == Kind::Word
        || cells(source, open).is_some()
    {
        return None;
    }
    let mut list = Candidate::new(Form::List, span, Vec::new(), source.any(span, is_quote));
    let (rows, mut damage, mut index) = (&mut list.found.rows, None, open);
    while index + 1 < bracket.partner {
        index += 1;
        let (before, token, next) =
            (source.token(index - 1), source.token(index), source.token(index + 1));
        let is_name = source.any(token.span, is_lower) && !is_one_cell(source, token.span);
        let is_called = next.kind == Kind::Open || source.spells(token.span, "new");
        let fault = match token.kind {
            _ if token.depth > bracket.depth || token.is(",") || token.kind == Kind::Quote => {
                continue;
            }
            Kind::Open | Kind::Close if token.partner == index => Code::UnbalancedList,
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
                if source.token(index - 1).kind != Kind::Word {
                    continue;
                }
                Code::ComputedList
            }
            Kind::Word if is_name && is_called => continue,
            Kind::Word
                if list.quoted
                    && source[token.span] == ['.'; 3]
                    && before.is(",[{")
                    && next.kind != Kind::Quote =>
            {
                Code::ComputedList
            }
            // The strings after a size are found as strings.
            Kind::Word
                if rows.is_empty()
                    && token.number > Some(0)
                    && source.token(index + 2).number.is_some() =>
            {
                return None;
            }
            Kind::Word | Kind::String => {
                let goes_on = has_commas
                    && before.kind == Kind::Word
                    && token.kind == Kind::Word
                    && before.line == token.line;
                match rows.last_mut().filter(|_| goes_on) {
                    Some(last) => last.span.end = token.span.end,
                    None => rows.push(Row::new(token.span)),
                }
                continue;
            }
            _ if token.is(";") && bracket.is("[") => continue,
            _ if token.is(":") && rows.last().is_some_and(|row| !row.cells.is_empty()) => {
                Code::BadCharacter
            }
            _ if token.is(":=;") && !bracket.is("[") => return None,
            _ => Code::BadCharacter,
        };
        let reason = (source[token.span] == ['.'; 3]).then_some(Reason::Shortened);
        damage = damage.or(Some(Note { reason, ..Note::new(fault, token.span) }));
    }

    // Cells that stand loose among lists of cells have lost a bracket.
    let listed = rows.iter().filter(|row| !row.cells.is_empty()).count();
    if let Some(loose) = rows.iter().find(|row| listed > 0 && row.cells.is_empty()) {
        let has_lost = is_one_cell(source, loose.span);
        let note = if has_lost {
            Note::new(Code::UnbalancedList, bracket.span)
        } else {
            Note::new(Code::BadCell, loose.span)
        };
        damage = damage.or((listed > 1 || has_lost).then_some(note));
        damage?;
    }
    // Round brackets mostly hold arguments.
    let strings = rows.iter().filter(|row| is_quote(source.before(row.span.start))).count();
    let is_argument = |row: &Row| {
        source.any(row.span, |c| c == '/' || c == ' ')
            || !is_quote(source.before(row.span.start)) && source.any(row.span, is_lower)
    };
    if bracket.is("(")
        && (rows.len() < 2 || listed == 0 && (strings == 0 || rows.iter().any(is_argument)))
        || rows.is_empty()
    {
        return None;
    }
    list.form = if bracket.is("(") && listed == 0 { Form::Strings } else { Form::List };
    if listed == 0 && !list.quoted {
        widen(source, rows);
    }
    list.found.size = size::stated(source, span);
    list.found.damage = damage.or_else(|| changed_after(source, span));
    Some(list)
}

/// Gives rows without quotes their spaces back, if that makes them all one length: `[  A,  BC, DEF]`.
fn widen(source: &Source, rows: &mut [Row]) {
    let field = |row: &Row| {
        let spaces = source.chars[..row.span.start].iter().rev().take_while(|&&c| c == ' ').count();
        let style = usize::from(spaces > 0 && source.before(row.span.start - spaces) == ',');
        Span::new(row.span.start - spaces + style, source.skip(row.span.end, |c| c == ' '))
    };
    let (width, length) = (field(&rows[0]).len(), rows[0].span.len());
    if rows.iter().all(|row| field(row).len() == width)
        && rows.iter().any(|row| row.span.len() != length)
    {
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
        return Some(Note::new(Code::ComputedList, operator.span));
    }
    let call = source.find(end..end + 8, &|token| token.kind == Kind::Word)?;
    let method =
        source[source.token(call).span].strip_prefix(&source[size::name(source, list.start)?])?;
    let adds = is_any(method, ".push_back .emplace_back .push .add .append");
    (adds && source.token(call + 2).kind == Kind::String)
        .then(|| Note::new(Code::ComputedList, source.token(call + 1).span))
}

/// A bracket with no partner among rows, or where the list round them would start or end. One in the
/// text round a board is on another line, or has no commas to go with it.
pub fn lost_bracket(source: &Source, board: Span, form: Form) -> Option<Note> {
    if !source.has(board, ',') && form != Form::Printed {
        return None;
    }
    let (first, end) = (source.token_at(board.start), source.token_at(board.end));
    let ends_line = |index: usize| source.token(index + 1).line > source.token(index).line;
    let is_list_of_lines =
        (first..end).any(|index| source.token(index).is(",") && ends_line(index));
    let is_lost =
        |index: usize, marks| source.token(index).is(marks) && source.token(index).partner == index;
    let edge = |row: usize, step: isize, marks| {
        let next = row.wrapping_add_signed(step);
        let index =
            if source.token(next).is(",\"'") { next.wrapping_add_signed(step) } else { next };
        let is_near = is_list_of_lines || source.token(index).line == source.token(row).line;
        (is_lost(index, marks) && is_near).then_some(index)
    };
    let at_edge = edge(first, -1, "[{(").or_else(|| edge(end.wrapping_sub(1), 1, "]}"));
    let index = at_edge.or_else(|| (first..end).find(|&index| is_lost(index, "[]{}")))?;
    Some(Note::new(Code::UnbalancedList, source.token(index).span))
}
