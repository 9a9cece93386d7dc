//! Reads one pair of brackets as a list of rows. Whatever wraps a row, as in `list("AB")` or
//! `new char[] {'A', 'B'}`, is seen through. A list with a flaw is still returned, with its damage
//! noted, so that the user gets an error and not a board with rows missing.

use tiletrace_core::rows::{Diagnostic, Row, Span, is_lower, is_one_cell, is_quote};
use tiletrace_core::{ErrorCode, Reason};

use super::{bracketed, cells, changed_after};
use crate::candidate::{Candidate, Form};
use crate::source::{Kind, Source, Token};
use crate::{code, size};

/// The list of rows that opens at the token `open`. `None` if the brackets hold something else.
pub fn read_list(source: &Source, open: usize) -> Option<Candidate> {
    let is_subscript =
        code::is_subscript(source, open) && source.token(open + 1).kind == Kind::Word;
    let is_one_row = cells(source, open).is_some();
    if is_subscript || is_one_row {
        return None;
    }
    let mut reader = ListReader::new(source, open);
    let mut index = open + 1;
    while index < source.token(open).partner {
        match reader.read_token(index) {
            Step::Next => index += 1,
            Step::SkipPast(last) => index = last + 1,
            Step::NotAList => return None,
        }
    }
    reader.finish()
}

/// What to do after a token of a list.
enum Step {
    Next,
    /// Go on after the token at this index.
    SkipPast(usize),
    NotAList,
}

struct ListReader<'a> {
    source: &'a Source,
    /// The list's opening bracket.
    bracket: &'a Token,
    span: Span,
    has_commas: bool,
    has_quotes: bool,
    rows: Vec<Row>,
    /// The first flaw.
    damage: Option<Diagnostic>,
}

impl<'a> ListReader<'a> {
    fn new(source: &'a Source, open: usize) -> Self {
        let span = bracketed(source, open);
        Self {
            source,
            bracket: source.token(open),
            span,
            has_commas: holds_comma(source, open),
            has_quotes: source.any(span, is_quote),
            rows: Vec::new(),
            damage: None,
        }
    }

    fn note_damage(&mut self, diagnostic: Diagnostic) {
        self.damage.get_or_insert(diagnostic);
    }

    fn read_token(&mut self, index: usize) -> Step {
        let token = self.source.token(index);
        let is_in_comment = token.depth > self.bracket.depth;
        if is_in_comment || token.is(",") {
            return Step::Next;
        }
        match token.kind {
            Kind::Open | Kind::Close if token.partner == index => {
                self.note_damage(Diagnostic::new(ErrorCode::UnbalancedList, token.span));
            }
            Kind::Open => return self.read_inner_bracket(index),
            Kind::Word => return self.read_word(index),
            Kind::String => self.rows.push(Row::new(token.span)),
            Kind::Close | Kind::Quote => {}
            // A dictionary, a block of code, or named arguments.
            _ if token.is(":=;") && !self.bracket.is("[") => return Step::NotAList,
            _ => self.note_damage(Diagnostic::new(ErrorCode::BadCharacter, token.span)),
        }
        Step::Next
    }

    fn read_inner_bracket(&mut self, open: usize) -> Step {
        let source = self.source;
        let bracket = source.token(open);
        if let Some(row) = cells(source, open) {
            self.rows.push(row);
            return Step::SkipPast(bracket.partner);
        }
        // The inner list may be a board, and gets its own turn. The `[]` of `new char[]` is no
        // list.
        let is_inner_list = !bracket.is("(") && bracket.partner > open + 1;
        if is_inner_list || holds_comma(source, open) {
            return Step::NotAList;
        }
        // As in `"AAB" (wrong)`.
        let is_remark =
            source.previous(open).kind != Kind::Word && source.token(open + 1).kind == Kind::Word;
        if is_remark {
            Step::SkipPast(bracket.partner)
        } else {
            Step::Next
        }
    }

    fn read_word(&mut self, index: usize) -> Step {
        let source = self.source;
        let word = source.token(index);
        if is_wrapper(source, index) {
            let is_method = source.get(word.span.start) == '.';
            return if is_method {
                self.read_method(index)
            } else {
                Step::Next
            };
        }
        if self.stands_for_more_rows(index) {
            self.note_damage(Diagnostic {
                reason: Some(Reason::Shortened),
                ..Diagnostic::new(ErrorCode::ComputedList, word.span)
            });
            return Step::Next;
        }
        // In `f(2, 2, "AA", "AA")`, the strings after the size are left for `gather_rows` to find.
        if self.rows.is_empty() && starts_size(source, index) {
            return Step::NotAList;
        }
        self.add_bare_row(index);
        Step::Next
    }

    /// A method such as `.split("")` changes no row, but one with a count, such as `.repeat(3)`,
    /// does.
    fn read_method(&mut self, index: usize) -> Step {
        let source = self.source;
        let close = source.token(index + 1).partner;
        if source.previous(close).kind == Kind::Word {
            self.note_damage(Diagnostic::new(
                ErrorCode::ComputedList,
                source.token(index).span,
            ));
        }
        Step::SkipPast(close)
    }

    /// Whether the word at `index` is the `...` of `["AAB", ...]`. In a list without quotes, or
    /// before a stray quote, three dots are a row of empty cells.
    fn stands_for_more_rows(&self, index: usize) -> bool {
        let source = self.source;
        self.has_quotes
            && source[source.token(index).span] == ['.'; 3]
            && source.previous(index).is(",[{")
            && source.token(index + 1).kind != Kind::Quote
    }

    /// Where commas part the rows, a space does not: `[A B, CDE]` has two rows.
    fn add_bare_row(&mut self, index: usize) {
        let word = self.source.token(index);
        let before = self.source.previous(index);
        let continues_row =
            self.has_commas && before.kind == Kind::Word && before.line == word.line;
        match self.rows.last_mut() {
            Some(row) if continues_row => row.span.end = word.span.end,
            _ => self.rows.push(Row::new(word.span)),
        }
    }

    fn finish(mut self) -> Option<Candidate> {
        let source = self.source;
        let is_round = self.bracket.is("(");
        let min_rows = if is_round { 2 } else { 1 };
        if self.rows.len() < min_rows {
            return None;
        }

        let lists_of_cells = self.rows.iter().filter(|row| !row.cells.is_empty()).count();
        let has_cells = lists_of_cells > 0;
        if has_cells
            && self.damage.is_none()
            && let Some(loose) = self.rows.iter().find(|row| row.cells.is_empty())
        {
            self.damage = Some(self.explain_loose_item(loose.span, lists_of_cells)?);
        }

        let is_call = is_round && !has_cells;
        if is_call && are_arguments(source, &self.rows) {
            return None;
        }
        if !has_cells && !self.has_quotes {
            restore_spaces(source, &mut self.rows);
        }

        let form = if is_call { Form::Strings } else { Form::List };
        let mut list = Candidate::new(form, self.span, self.rows, self.has_quotes);
        list.found.size = size::stated(source, self.span);
        list.found.damage = self.damage.or_else(|| changed_after(source, self.span));
        Some(list)
    }

    /// The damage that leaves an `item` without brackets among lists of cells. `None` if there is
    /// too little to show that this is a board at all.
    fn explain_loose_item(&self, item: Span, lists_of_cells: usize) -> Option<Diagnostic> {
        if is_one_cell(self.source, item) {
            // A row has lost its brackets, as in `[[A, B], B, A]`.
            Some(Diagnostic::new(
                ErrorCode::UnbalancedList,
                self.bracket.span,
            ))
        } else if lists_of_cells > 1 {
            Some(Diagnostic::new(ErrorCode::BadCell, item))
        } else {
            None
        }
    }
}

fn holds_comma(source: &Source, open: usize) -> bool {
    source.has_symbol(open..source.token(open).partner, ",")
}

/// Whether the word at `index` is code round a row, such as `new`, `list(` or `.split(`.
fn is_wrapper(source: &Source, index: usize) -> bool {
    let word = source.token(index).span;
    let is_name = source.any(word, is_lower) && !is_one_cell(source, word);
    let is_called = source.token(index + 1).kind == Kind::Open;
    is_name && (is_called || source.spells_word(word, "new"))
}

/// Whether two numbers such as `4, 5` start at `index`.
fn starts_size(source: &Source, index: usize) -> bool {
    let has_height = source.token(index).number.is_some_and(|height| height > 0);
    has_height && source.token(index + 2).number.is_some()
}

/// Whether the items in round brackets are ordinary arguments, as they mostly are. To be rows, they
/// must include a string, and no variable, path or sentence.
fn are_arguments(source: &Source, items: &[Row]) -> bool {
    let is_string = |item: &Row| is_quote(source.before(item.span.start));
    let is_variable = |item: &Row| !is_string(item) && source.any(item.span, is_lower);
    let is_path_or_sentence = |item: &Row| source.any(item.span, |c| c == '/' || c == ' ');
    !items.iter().any(is_string)
        || items.iter().any(is_variable)
        || items.iter().any(is_path_or_sentence)
}

/// Gives rows without quotes the spaces round them, if that makes them all one length. The spaces
/// are then empty cells, as in `[  A,  BC, DEF]`.
fn restore_spaces(source: &Source, rows: &mut [Row]) {
    let length = rows[0].span.len();
    if rows.iter().all(|row| row.span.len() == length) {
        return;
    }
    let padded_length = with_spaces(source, rows[0].span).len();
    let is_as_long = |row: &Row| with_spaces(source, row.span).len() == padded_length;
    if rows.iter().all(is_as_long) {
        for row in rows {
            row.span = with_spaces(source, row.span);
        }
    }
}

/// `row` with the spaces round it, except the one that usually follows a comma.
fn with_spaces(source: &Source, row: Span) -> Span {
    let mut start = row.start;
    while source.before(start) == ' ' {
        start -= 1;
    }
    if start < row.start && source.before(start) == ',' {
        start += 1;
    }
    Span::new(start, source.skip(row.end, |c| c == ' '))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexer::lex;

    /// The rows of the list that `text` starts with, joined by slashes.
    fn rows(text: &str) -> Option<String> {
        let source = lex(text);
        let rows = read_list(&source, 0)?.found.rows;
        let texts: Vec<String> = rows.iter().map(|row| source.quote(row.span)).collect();
        Some(texts.join("/"))
    }

    fn damage(text: &str) -> Option<ErrorCode> {
        let list = read_list(&lex(text), 0).unwrap();
        list.found.damage.map(|diagnostic| diagnostic.code)
    }

    #[test]
    fn code_and_comments_round_a_row_are_seen_through() {
        let list = "[list(\"AB\"), // top\n \"CD\".split(\"\"), \"EF\" (wrong)]";
        assert_eq!(rows(list).unwrap(), "AB/CD/EF");
        assert_eq!(damage(list), None);
    }

    #[test]
    fn spaces_are_cells_if_they_even_out_the_rows() {
        assert_eq!(rows("[  A,  BC, DEF]").unwrap(), "  A/ BC/DEF");
        assert_eq!(rows("[ AB,  CD ]").unwrap(), "AB/CD");
    }

    #[test]
    fn a_flaw_is_noted_and_the_list_is_kept() {
        let computed = Some(ErrorCode::ComputedList);
        assert_eq!(damage(r#"["A".repeat(2), "AB"]"#), computed);
        assert_eq!(damage(r#"["AB", "CD", ...]"#), computed);
        assert_eq!(damage("[[A, B], B, A]"), Some(ErrorCode::UnbalancedList));
    }

    #[test]
    fn arguments_dictionaries_and_lists_of_boards_are_no_list_of_rows() {
        for text in [r#"("AB", name)"#, r#"{"AB": "CD"}"#, "[[AB, CD], [EF, GH]]"] {
            assert_eq!(rows(text), None, "{text}");
        }
    }
}
