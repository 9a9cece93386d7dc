//! Recognises comment markers and margins. Their characters are cells too: `#` and `-` may be empty
//! cells, `*` a wall and `/` the end of a row. So each is judged by what stands round it.

use tiletrace_core::rows::{Span, is_hangul, is_one_cell, is_one_of, is_quote, is_space, is_tile};

use super::lexemes::is_word_char;
use crate::source::Source;

#[derive(Clone, Copy)]
pub enum Marker {
    /// Decoration before a line: a bullet, a prompt, or a block comment's star.
    Margin,
    LineComment,
    BlockStart,
    BlockEnd,
}

/// What a line looks like, together with the lines that touch it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Code or prose.
    Text,
    /// A row of a grid, in which `#` and `*` are cells.
    Grid,
    /// A row of a grid whose rows all start with `*`, or all with their only `#`. That first
    /// character may belong to a comment.
    GridWithMargin,
}

/// What stands before an offset on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    LineStart,
    /// Only markers.
    AfterMarker,
    AfterToken,
}

#[derive(Clone, Copy)]
pub struct Context {
    pub layout: Layout,
    pub position: Position,
    pub in_block_comment: bool,
}

/// The layout of each of `lines`.
pub fn layouts(source: &Source, lines: &[Span]) -> Vec<Layout> {
    let rows: Vec<Option<Span>> = lines.iter().map(|&line| grid_row(source, line)).collect();
    let mut layouts = Vec::with_capacity(lines.len());
    for run in rows.chunk_by(|a, b| a.is_some() && b.is_some()) {
        let layout = layout_of_run(source, run);
        layouts.extend(std::iter::repeat_n(layout, run.len()));
    }
    layouts
}

/// `run` is either the rows of one grid, or a single `None` for a line that is no row.
fn layout_of_run(source: &Source, run: &[Option<Span>]) -> Layout {
    let Some(first_row) = run[0] else {
        return Layout::Text;
    };
    let margin = source.get(first_row.start);
    let has_margin = |&row: &Span| {
        let is_marker = margin == '*' || source.count(row, |c| c == '#') == 1;
        source.get(row.start) == margin && is_marker
    };
    if run.iter().flatten().all(has_margin) {
        Layout::GridWithMargin
    } else {
        Layout::Grid
    }
}

/// The cells of `line`, if it looks like a row: one word, or single cells with one typo at most.
fn grid_row(source: &Source, line: Span) -> Option<Span> {
    let row = source.trim_by(line, |c| is_space(c) || c == '/' || c == '>');
    let is_code_or_prose = |c| is_quote(c) || is_hangul(c) || is_one_of(c, "[{():=");
    if row.is_empty() || source.any(row, is_code_or_prose) {
        return None;
    }

    let fields: Vec<Span> = source.fields(row).collect();
    // As in `# 14` or `#2`.
    let is_positive_number = |&field: &Span| {
        let digits = source.trim_by(field, |c| c == '#');
        source.number(digits).is_some_and(|number| number > 0)
    };
    if fields.iter().any(is_positive_number) {
        return None;
    }

    // Two fields of which one is long are a marker and a word, as in `# AAB`.
    let max_long_fields = if fields.len() == 2 { 0 } else { 1 };
    let is_long = |field: &&Span| !is_one_cell(source, **field);
    (fields.iter().filter(is_long).count() <= max_long_fields).then_some(row)
}

/// The marker that starts at `offset`, and its end.
pub fn find(source: &Source, offset: usize, context: Context) -> Option<(Marker, usize)> {
    if context.in_block_comment && is_block_end(source, offset) {
        return Some((Marker::BlockEnd, offset + 2));
    }
    let before = source.before(offset);
    match source.chars[offset..] {
        // After a tile, as in `AB/*C`, a slash ends a row.
        ['/', '*', ..] if !is_word_char(before) => {
            Some((Marker::BlockStart, end_of_block_start(source, offset)))
        }
        // Between tiles, as in `AB//CD`, so do two slashes.
        ['/', '/', after, ..] if !(is_tile(before) && is_tile(after)) => {
            Some((Marker::LineComment, source.skip(offset, |c| c == '/')))
        }
        ['#', ..] if !is_hash_a_cell(source, offset, context) => {
            Some((Marker::LineComment, source.skip(offset, |c| c == '#')))
        }
        _ => {
            let length = margin_length(source, offset, context)?;
            Some((Marker::Margin, offset + length))
        }
    }
}

/// Whether `*/` stands at `offset`. Before a tile, as in `A*/BC`, it is a wall and the end of a
/// row.
pub fn is_block_end(source: &Source, offset: usize) -> bool {
    matches!(source.chars[offset..], ['*', '/', after, ..] if !is_tile(after))
}

/// The end of `/*` or `/**`. In `/**/`, the last star is left to end the comment.
fn end_of_block_start(source: &Source, offset: usize) -> usize {
    let end = source.skip(offset + 1, |c| c == '*');
    let has_spare_star = end > offset + 2;
    if has_spare_star && source.get(end) == '/' {
        end - 1
    } else {
        end
    }
}

/// Whether the `#` at `offset` is an empty cell rather than the start of a comment.
fn is_hash_a_cell(source: &Source, offset: usize, context: Context) -> bool {
    let is_after_token = context.position == Position::AfterToken;
    match context.layout {
        Layout::Grid => true,
        Layout::GridWithMargin => is_after_token,
        // Elsewhere it must end an item of a list, as in `[A, #]` or `[#AB, CDE]`.
        Layout::Text => {
            let item_end = source.skip(offset, |c| c == '#' || is_tile(c));
            let ends_bare_item = is_one_of(source.get(item_end), ",]}");
            let ends_quoted_item = matches!(
                source.chars[offset..],
                ['#', '\'' | '"', ',' | ']' | '}', ..]
            );
            ends_bare_item || (is_after_token && ends_quoted_item)
        }
    }
}

/// The length of the margin that starts at `offset`, if there is one.
fn margin_length(source: &Source, offset: usize, context: Context) -> Option<usize> {
    if context.position == Position::AfterToken {
        return None;
    }
    let rest = &source.chars[offset..];
    // A quotation in Markdown or an email. Only this margin may follow another marker.
    if matches!(rest, ['>', ' ' | '\t' | '\n', ..]) {
        return Some(1);
    }
    if context.position != Position::LineStart {
        return None;
    }
    match (context.layout, rest) {
        (Layout::GridWithMargin, ['*', ..]) if context.in_block_comment => Some(1),
        // A bullet, unless a single cell follows, as in `* A B`.
        (Layout::Text, ['*' | '-', ' ' | '\t', ..]) => {
            let is_before_cell = is_space(source.get(offset + 3));
            (context.in_block_comment || !is_before_cell).then_some(1)
        }
        // Python's prompt for a statement that goes on.
        (Layout::Text, ['.', '.', '.', ' ', ' ' | '"' | '\'' | '[', ..]) => Some(3),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::lexer::lex;

    /// The content of each line, without its markers.
    fn contents(text: &str) -> Vec<String> {
        let source = lex(text);
        let lines = source.lines.iter();
        lines
            .map(|line| source.quote(source.trim(line.content)))
            .collect()
    }

    #[test]
    fn a_hash_is_a_comment_only_if_it_starts_every_row() {
        assert_eq!(contents("#AB\n#CD"), ["AB", "CD"]);
        assert_eq!(contents("#AB\nC#D"), ["#AB", "C#D"]);
    }

    #[test]
    fn a_hash_in_a_list_is_a_cell() {
        assert_eq!(contents("[A, #] # note"), ["[A, #]"]);
    }

    #[test]
    fn a_star_is_a_margin_only_in_a_block_comment() {
        assert_eq!(contents("*AB\n*CD"), ["*AB", "*CD"]);
        assert_eq!(contents("/**\n *AB\n *CD\n */"), ["", "AB", "CD", ""]);
    }

    #[test]
    fn slashes_between_tiles_start_no_comment() {
        assert_eq!(contents("AB/*C//DE // note"), ["AB/*C//DE"]);
    }

    #[test]
    fn bullets_and_quotations_are_margins() {
        assert_eq!(contents("- AAB/AAC\n> > AAB"), ["AAB/AAC", "AAB"]);
    }
}
