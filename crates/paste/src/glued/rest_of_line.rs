//! Says what follows a bare row on its line. Text that was cut off from a row is still in the
//! source, and must not make the steps after `gather_rows` take the board for code or prose.

use tiletrace_core::rows::{Span, is_separator};

use crate::candidate::{Candidate, Form};
use crate::source::{Kind, Source};

/// Whether nothing but separators follows `row` on its line.
pub fn ends_line(source: &Source, row: Span) -> bool {
    let line_end = source.line(source.line_at(row.end)).content.end;
    source.skip(row.end, is_separator) >= line_end
}

/// Whether `row` is in lower case, and more of a print follows it on its line.
pub fn is_lower_case_before_text(source: &Source, row: Span) -> bool {
    if ends_line(source, row) {
        return false;
    }
    let text_start = source.skip(row.end, is_separator);
    let next = source.token_from(text_start);
    // These end the string, the call or the board that the row stands in.
    let closes_rows = next.span.start == text_start
        && matches!(next.kind, Kind::Quote | Kind::Close | Kind::Arrow);
    !closes_rows && source.census(row).is_lower()
}

/// Whether `candidate` is bare rows that a program printed, though the text after one of them reads
/// as a statement, as in `CCBBFcnt = 6;`. Each such row starts its line, and half or more of the
/// rows stand in no statement.
pub fn is_printed_board(source: &Source, candidate: &Candidate) -> bool {
    let found = &candidate.found;
    if candidate.form != Form::BareRows {
        return false;
    }
    let mut statements = 0;
    for row in &found.rows {
        let line = source.line(source.line_at(row.span.start));
        if !line.is_statement {
            continue;
        }
        let starts_line = source.trim(line.content).start == source.trim(row.span).start;
        if !starts_line || ends_line(source, row.span) {
            return false;
        }
        statements += 1;
    }
    // In brackets, the rows are the constants of an enum or the arguments of a call.
    let is_in_brackets = source.previous(source.token_at(found.span.start)).is("{(,");
    statements > 0 && statements * 2 <= found.rows.len() && !is_in_brackets
}
