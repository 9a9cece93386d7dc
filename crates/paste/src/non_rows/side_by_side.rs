//! Parts rounds that are printed beside one another, with an arrow between them on some line:
//!
//! ```text
//! G G W    . . W
//! G G Y -> . . Y
//! ```

use tiletrace_core::rows::{Row, Span, is_space};

use crate::possible_rows::is_arrow_tip;
use crate::source::Source;

/// The rows of each round, from the left. `None` unless each of `lines` holds a row of every round.
pub fn split(source: &Source, lines: &[Row]) -> Option<Vec<Vec<Row>>> {
    if !lines.iter().any(|line| source.any(line.span, is_arrow_tip)) {
        return None;
    }
    let mut rounds: Vec<Vec<Row>> = Vec::new();
    for line in lines {
        for (index, span) in rows_in(source, line.span).into_iter().enumerate() {
            if index == rounds.len() {
                rounds.push(Vec::new());
            }
            rounds[index].push(Row::new(span));
        }
    }
    let are_whole = rounds.iter().all(|round| round.len() == lines.len());
    (rounds.len() > 1 && are_whole).then_some(rounds)
}

/// The rows that stand side by side in `line`. One space parts cells. More, or an arrow, parts
/// rows.
fn rows_in(source: &Source, line: Span) -> Vec<Span> {
    let mut rows: Vec<Span> = Vec::new();
    for word in source.words(line, is_space) {
        if source.any(word, is_arrow_tip) {
            continue;
        }
        match rows.last_mut() {
            Some(row) if source[Span::new(row.end, word.start)] == [' '] => row.end = word.end,
            _ => rows.push(word),
        }
    }
    rows
}
