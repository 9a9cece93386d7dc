//! Says what a whole line looks like: cells, a title, a size, a rule and so on.

use tiletrace_core::rows::{Span, is_lower, is_one_of, is_tile};

use super::shape::{clipped, is_cells, is_rule, is_size};
use super::{Look, PossibleRow};
use crate::source::{Kind, Source};
use crate::words::{KOREAN_TITLES, TITLES, announces_answer, answer, is_flag, is_number};

/// What a program prints for a test, or for a function that returns nothing.
const PRINTED_VALUES: &[&str] = &["none", "null", "nil", "undefined", "true", "false"];

/// The look of `row`, which is a whole line. The first test that holds decides.
pub fn of(source: &Source, row: &PossibleRow) -> Look {
    let body = clipped(source.trim(row.body));
    if let Some(look) = look_of_layout(source, row.line, body) {
        return look;
    }

    if row.number.is_none() && is_size(source, source.fields(body)) {
        Look::Size
    } else if is_labelled_answer(source, row.lead, body) {
        Look::Answer
    } else if source.has(row.body, '/') {
        Look::Slashed
    } else if source.mentions(body, TITLES) || source.spells(body, KOREAN_TITLES) {
        Look::Title
    } else if is_rule(source, body) {
        Look::Rule
    } else if is_printed_value(source, body) {
        Look::Other
    } else if is_numbers(source, body) {
        Look::Numbers
    } else if is_cells(source, body) {
        Look::Cells
    } else {
        Look::Other
    }
}

/// The look of a line that only lays other lines out: a blank one, a fence, an arrow or part of a
/// table's frame.
fn look_of_layout(source: &Source, line: usize, body: Span) -> Option<Look> {
    match source[text_of(source, line)] {
        [] => return Some(Look::Blank),
        ['`', '`', '`', ..] | ['~', '~', '~', ..] => return Some(Look::Divider),
        _ => {}
    }
    // A Markdown table needs a head, which is left blank over a board.
    let is_blank_head = source.fields(body).next().is_none()
        && is_table_rule(source, line + 1)
        && !starts_with_bar(source, line.wrapping_sub(1));
    if is_table_rule(source, line) || is_blank_head {
        return Some(Look::TableRule);
    }
    is_arrow_line(source, line).then_some(Look::Divider)
}

/// The trimmed content of `line`. It is empty past either end of the text.
fn text_of(source: &Source, line: usize) -> Span {
    source.trim(source.line(line).content)
}

/// Whether `line` starts with a table's bar or corner.
fn starts_with_bar(source: &Source, line: usize) -> bool {
    matches!(source[text_of(source, line)], ['|' | '+', ..])
}

/// Whether `line` is a rule such as `|---|---|` or `+-+-+`.
fn is_table_rule(source: &Source, line: usize) -> bool {
    let text = text_of(source, line);
    let is_drawn = starts_with_bar(source, line)
        && source.has(text, '-')
        && source.all(text, |c| is_one_of(c, "|+-: "));
    if !is_drawn {
        return false;
    }
    let mut pairs = source[text].windows(2);
    if pairs.any(|pair| matches!(pair, ['-' | '+', '-'])) {
        return true;
    }
    // `|-|-|` is a row of empty cells, unless it stands under a table's head.
    let above = line.wrapping_sub(1);
    starts_with_bar(source, above)
        && !starts_with_bar(source, above.wrapping_sub(1))
        && !source.has(text_of(source, above), '-')
}

/// Whether `line` is arrows alone, or half of one that is drawn as `|` over `v`.
fn is_arrow_line(source: &Source, line: usize) -> bool {
    match source[text_of(source, line)] {
        ['|' | 'v'] => true,
        ['V'] => starts_with_bar(source, line.wrapping_sub(1)),
        _ => {
            let tokens = &source.tokens[source.line(line).tokens.clone()];
            tokens.iter().all(|token| token.kind == Kind::Arrow)
        }
    }
}

/// Whether the line is like `answer: 14`, whose label is its lead, or like `answer 14`.
fn is_labelled_answer(source: &Source, lead: Span, body: Span) -> bool {
    let has_label_in_lead = has_answer_label(source, lead) && answer(source, body).is_some();
    let mut fields = source.fields(body);
    let has_label_in_body = match (fields.next(), fields.next()) {
        (Some(label), Some(_)) => announces_answer(source, label),
        _ => false,
    };
    has_label_in_lead || has_label_in_body
}

/// Whether `lead` announces an answer. Its word may be glued to a row, as in `ARYAanswer:`.
fn has_answer_label(source: &Source, lead: Span) -> bool {
    let row_end = source.skip(source.trim(lead).start, is_tile).min(lead.end);
    // In `ARYAAnswer:`, the last capital belongs to the word.
    let last_capital = row_end.saturating_sub(1).max(lead.start);
    [lead.start, row_end, last_capital]
        .into_iter()
        .any(|start| announces_answer(source, Span::new(start, lead.end)))
}

/// Whether `body` is a value such as `None`. In capitals it would be a row.
fn is_printed_value(source: &Source, body: Span) -> bool {
    source.spells(body, PRINTED_VALUES) && source.any(body, is_lower)
}

/// Whether `body` is numbers or truth values. `0 0 -1` is a row of empty cells, but a lone `0` is a
/// count.
fn is_numbers(source: &Source, body: Span) -> bool {
    let is_number_or_flag = |field: Span| is_number(source, field) || is_flag(source, field);
    if !source.fields(body).all(is_number_or_flag) {
        return false;
    }
    let census = source.census(body);
    census.markers < census.cells() || source[body] == ['0']
}

#[cfg(test)]
mod tests {
    use crate::possible_rows::{Look, in_text};

    #[test]
    fn a_line_has_a_look_by_itself() {
        let cases = [
            ("A A B", Look::Cells),
            ("AA?B", Look::Cells),
            ("0 0 -1", Look::Cells),
            ("0 1 2", Look::Numbers),
            ("4 5", Look::Size),
            ("answer: RYAN", Look::Answer),
            ("ARYAanswer: RYAN", Look::Answer),
            ("AAB/AAC", Look::Slashed),
            ("Example 2", Look::Title),
            ("=====", Look::Rule),
            ("|---|---|", Look::TableRule),
            ("```java", Look::Divider),
            ("->", Look::Divider),
            ("None", Look::Other),
            ("it fails here", Look::Other),
        ];
        for (text, look) in cases {
            let (_, rows) = in_text(text);
            assert_eq!(rows[0].look, look, "{text}");
        }
    }

    #[test]
    fn single_dashes_are_a_table_s_rule_only_under_its_head() {
        let (_, rows) = in_text("|A|B|\n|-|-|\n|A|B|\n|-|-|");
        assert_eq!(rows[1].look, Look::TableRule);
        assert_eq!(rows[3].look, Look::Cells);
    }
}
