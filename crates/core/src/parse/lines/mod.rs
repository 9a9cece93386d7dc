//! Decides which lines are rows: each by itself first, and then beside its neighbours.

mod neighbours;
mod peel;

use neighbours::{is_furniture, mend};
use peel::{strip_row_numbers, uncomment, unlabel};

use super::answers;
use super::candidate::ENOUGH_ROWS;
use super::cells::{Census, is_one_cell, is_separator};
use super::text::{Span, Text, is_upper};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Blank,
    Row,
    /// Rows joined by slashes.
    Slashed,
    /// The rule under the head of a Markdown table, or between the rows of a drawn one.
    TableRule,
    Other,
    /// Already read as a list, or a quoted answer.
    Claimed,
}

#[derive(Clone, Copy)]
pub struct Line {
    pub kind: Kind,
    /// All but a comment marker and a trailing comment.
    pub whole: Span,
    /// What is left without a label, a row number or quotes.
    pub body: Span,
    /// Text that ends in a colon or the like, or a size.
    pub label: Option<Span>,
    pub opens_string: bool,
    pub closes_string: bool,
    /// Whether a remark was cut off that no comment marker set apart.
    pub has_remark: bool,
    pub in_line_comment: bool,
    pub in_block_comment: bool,
}

pub fn classify(text: &Text, claimed: &[bool]) -> Vec<Line> {
    let mut in_block_comment = false;
    let spans = text.split(Span::new(0, text.chars.len()), &|c| c == '\n');
    let mut lines = Vec::with_capacity(spans.len());
    let mut plain_rows = 0;
    for span in spans {
        let is_plain = !span.is_empty() && text.count(span, is_upper) == span.len();
        plain_rows = if is_plain { plain_rows + 1 } else { 0 };
        if plain_rows > ENOUGH_ROWS {
            continue;
        }
        let follows_comment = lines.last().is_some_and(|above: &Line| above.in_line_comment);
        let mut line = uncomment(text, span, follows_comment, &mut in_block_comment);
        if claimed[span.start..span.end].contains(&true) {
            line.kind = Kind::Claimed;
        } else {
            unlabel(text, &mut line);
            let is_quoted_answer = line.body != line.whole
                && line.label.is_none()
                && !line.opens_string
                && !line.closes_string
                && answers::read(text, line.body).is_some();
            line.kind = if is_quoted_answer { Kind::Claimed } else { kind_of(text, line.body) };
        }
        if line.kind == Kind::Row && lines.last().is_some_and(|above| goes_on(text, above)) {
            line.kind = Kind::Slashed;
        }
        lines.push(line);
    }
    strip_row_numbers(text, &mut lines);
    for index in 0..lines.len() {
        if lines[index].kind == Kind::Row && is_furniture(text, &lines, index) {
            lines[index].kind = Kind::Other;
        }
    }
    // Both ways, since a mended row may be the only row next to another damaged one.
    for index in (0..lines.len()).chain((0..lines.len()).rev()) {
        mend(text, &mut lines, index);
    }
    lines
}

/// Rows joined by slashes go on in the next line if this one ends in a slash.
pub fn goes_on(text: &Text, line: &Line) -> bool {
    line.kind == Kind::Slashed && text[text.trim(line.body)].last() == Some(&'/')
}

/// Whether a word in `span` is longer than a cell, as it is in prose or a compact row.
pub fn has_long_word(text: &Text, span: Span) -> bool {
    text.words(span, is_separator).any(|word| !is_one_cell(text, word))
}

/// In characters.
pub fn width(text: &Text, line: &Line) -> usize {
    text.trim(line.body).len()
}

pub fn is_lower_case(text: &Text, line: &Line) -> bool {
    if !text[line.body].iter().any(char::is_ascii_lowercase) {
        return false;
    }
    let census = Census::of_text(text, line.body);
    census.lower > census.upper
}

fn is_title_word(text: &Text, word: Span) -> bool {
    const WORDS: &str = "board map grid input output before after round step turn test case example \
                         sample result answer expected start end friends sacheon";
    word.len() > 2 && text.is_any(word, WORDS)
}

pub fn has_title_word(text: &Text, span: Span) -> bool {
    text.words(span, |c| !c.is_ascii_alphabetic()).any(|word| is_title_word(text, word))
}

/// With one dash in each cell, it may also be an empty row.
pub fn is_table_rule(text: &Text, span: Span) -> bool {
    let span = text.trim(span);
    matches!(text[span], ['|' | '+', ..])
        && text.has(span, '-')
        && text.count(span, |c| !matches!(c, '|' | '+' | '-' | ':' | ' ')) == 0
}

fn kind_of(text: &Text, body: Span) -> Kind {
    let trimmed = text.trim(body);
    if trimmed.is_empty() {
        return Kind::Blank;
    }
    if is_table_rule(text, trimmed) && text[trimmed].windows(2).any(|pair| pair == ['-', '-']) {
        return Kind::TableRule;
    }
    let census = Census::of_text(text, body);
    let slashes = text.count(body, |c| c == '/');
    let foreign = census.foreign - slashes;
    let words = text.words(body, is_separator).take(2).count();
    let is_prose = census.lower > 0
        && (words > 1 || text.count(trimmed, is_separator) > 1)
        && has_long_word(text, body);
    let is_code = census.lower > census.upper && words == 1 && text[trimmed].last() == Some(&';');
    if is_prose || is_code {
        Kind::Other
    } else if slashes > 0 {
        if census.valid() > foreign { Kind::Slashed } else { Kind::Other }
    } else if foreign == 0 || foreign == 1 && census.upper > census.lower && census.valid() > 1 {
        Kind::Row
    } else {
        Kind::Other
    }
}
