//! Tests of what a span of text is shaped like: cells, a size, a rule or prose.

use tiletrace_core::MAX_SIDE;
use tiletrace_core::rows::{Span, is_hangul, is_jamo, is_separator};

use crate::lexer::is_arrow;
use crate::source::Source;

/// No row is longer than this, even with a word such as `undefined` in each cell.
const MAX_ROW_CHARS: usize = 16 * MAX_SIDE;
const MIN_RULE_CHARS: usize = 3;
const RULE_SIGNS: [char; 7] = ['-', '=', '#', '*', '_', '~', '+'];

/// The start of `span`, which is enough to classify a line that is longer than any row.
pub fn clipped(span: Span) -> Span {
    Span::new(span.start, span.end.min(span.start + MAX_ROW_CHARS))
}

/// Whether `c` is an arrow, or the tip of one such as `->`.
pub fn is_arrow_tip(c: char) -> bool {
    c == '>' || is_arrow(c)
}

/// Whether `fields` could be a board's m and n: two numbers above zero.
pub fn is_size(source: &Source, mut fields: impl Iterator<Item = Span>) -> bool {
    let is_side = |field: Span| source.number(field).is_some_and(|side| side > 0);
    match (fields.next(), fields.next(), fields.next()) {
        (Some(m), Some(n), None) => is_side(m) && is_side(n),
        _ => false,
    }
}

/// Whether `span` is one sign, repeated to draw a line: `-----`.
pub fn is_rule(source: &Source, span: Span) -> bool {
    let sign = source.get(span.start);
    span.len() >= MIN_RULE_CHARS
        && RULE_SIGNS.contains(&sign)
        && source[span].iter().all(|&c| c == sign)
}

/// Whether `span` is several words, of which one holds lower case or is Korean.
pub fn is_prose(source: &Source, span: Span) -> bool {
    let is_prose_word = |word: Span| {
        word.len() > 1 && (source.census(word).lower > 0 || source.all(word, is_hangul))
    };
    let has_several_words = source.any(source.trim(span), is_separator);
    has_several_words && source.fields(span).any(is_prose_word)
}

/// Whether `span` is cells, with one typo at most. Arrows may part the cells of rounds that are
/// printed side by side. Cells that were typed with the Korean keyboard on count too.
pub fn is_cells(source: &Source, span: Span) -> bool {
    let span = clipped(span);
    if source.width(span) == 0 {
        return false;
    }
    let census = source.census(span);
    let arrows = source.count(span, is_arrow_tip);
    let typos = census.foreign.saturating_sub(arrows);
    let is_one_typo_among_capitals = typos == 1 && census.is_upper() && census.valid() > 1;
    let is_sound = typos == 0 || is_one_typo_among_capitals || is_typed_in_korean(source, span);
    is_sound && !is_prose(source, span)
}

fn is_typed_in_korean(source: &Source, span: Span) -> bool {
    source.fields(span).all(|word| source.any(word, is_jamo))
}
