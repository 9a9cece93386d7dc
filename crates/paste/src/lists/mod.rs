//! Finds boards that stand in one pair of brackets, in any language: lists of rows such as
//! `["AAB", "AAC"]`, and lists of lists of cells.
//!
//! [`find`] tries each pair of brackets in the text. `rows` reads a pair as a list of rows, asking
//! `cells` whether an inner pair is one row. `damage` notices what is wrong round a list. The rules
//! in `forms/list.rs` then decide whether it is meant as a board.

mod cells;
mod damage;
mod rows;

use tiletrace_core::ErrorCode;
use tiletrace_core::rows::{MAX_BRACKET_DEPTH, Span};

pub use self::cells::cells;
pub use self::damage::{changed_after, lost_bracket};
use crate::candidate::Candidate;
use crate::source::{Kind, Source};

/// Every list that may be a board. An outer list comes before the lists inside it.
pub fn find(source: &Source) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    // The closing brackets of the pairs that the current token stands in.
    let mut enclosing: Vec<usize> = Vec::new();
    let mut index = 0;
    while index < source.tokens.len() {
        let token = source.token(index);
        let opens_pair = token.kind == Kind::Open && token.partner > index;
        if !opens_pair {
            index += 1;
            continue;
        }
        while enclosing.last().is_some_and(|&close| close < index) {
            enclosing.pop();
        }
        // Each pair is read whole, so without a limit on depth the time would be quadratic.
        if enclosing.len() == MAX_BRACKET_DEPTH {
            let span = bracketed(source, index);
            candidates.push(Candidate::refused(span, ErrorCode::NestedTooDeep, None));
            index = token.partner;
            continue;
        }
        enclosing.push(token.partner);
        if let Some(list) = rows::read_list(source, index) {
            candidates.push(list);
        }
        index += 1;
    }
    candidates
}

/// From the bracket at `open` to the end of its partner.
fn bracketed(source: &Source, open: usize) -> Span {
    let bracket = source.token(open);
    bracket.span.to(source.token(bracket.partner).span)
}
