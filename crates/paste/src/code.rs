//! Tells a program's own text from the boards in it. Code is full of short names in lists and
//! brackets, such as `{UP, DOWN}` or `field[r][c]`, so in its statements only string literals make
//! rows.

use tiletrace_core::rows::{Row, Span, is_lower, is_one_of, is_quote, is_tile};

use crate::candidate::{Candidate, Form};
use crate::glued;
use crate::source::{Kind, Line, Source, Token};

/// How many subscripts of one name are followed back, as in `seen[r][c][way]`.
const MAX_DIMENSIONS: usize = 4;
/// The keywords that start a block of Python.
const BLOCK_KEYWORDS: &[&str] = &[
    "def", "for", "while", "class", "elif", "else", "try", "except",
];

/// What shows that a text is a program. Comments are not looked at.
#[derive(Clone, Copy, Default)]
pub struct ProgramHints {
    /// Whether some line can only be a line of a program.
    pub has_syntax: bool,
    /// Whether some statement puts a string in quotes. A word without them is then a name, and no
    /// row.
    pub quotes_strings: bool,
}

impl ProgramHints {
    pub fn of(source: &Source) -> Self {
        let mut hints = Self::default();
        for line in source.lines.iter().filter(|line| line.depth == 0) {
            hints.has_syntax = hints.has_syntax || has_syntax(source, line);
            hints.quotes_strings = hints.quotes_strings || quotes_string(source, line);
        }
        hints
    }
}

/// Whether `line` can only be a line of a program.
fn has_syntax(source: &Source, line: &Line) -> bool {
    let [first, .., last] = &source.tokens[line.tokens.clone()] else {
        return false;
    };
    // Without lower case, `A;B;` may be a row of cells.
    let ends_as_in_c = last.is(";{") && source.any(line.content, is_lower);
    let opens_python_block = last.is(":") && source.spells(first.span, BLOCK_KEYWORDS);
    ends_as_in_c || opens_python_block || indexes_by_variable(source, line)
}

/// Whether `line` is a statement with a subscript such as `field[r]`. A debugger shows `field[0]`
/// too.
fn indexes_by_variable(source: &Source, line: &Line) -> bool {
    let opens_variable_subscript =
        |index: usize| is_subscript(source, index) && source.token(index + 1).number.is_none();
    assigns_or_calls(source, line) && line.tokens.clone().any(opens_variable_subscript)
}

fn quotes_string(source: &Source, line: &Line) -> bool {
    let is_string = |token: &Token| token.kind == Kind::String;
    assigns_or_calls(source, line) && source.find(line.tokens.clone(), is_string).is_some()
}

/// Whether `line` starts with a name, and assigns a value or calls a function.
fn assigns_or_calls(source: &Source, line: &Line) -> bool {
    let first = source.token(line.tokens.start);
    if first.kind != Kind::Word || !is_name(source, first.span) {
        return false;
    }
    let opens_call = |index: usize| source.token(index).is("(") && follows_name(source, index);
    source.has_symbol(line.tokens.clone(), "=") || line.tokens.clone().any(opens_call)
}

fn is_name(source: &Source, word: Span) -> bool {
    let is_name_char = |c: char| c.is_ascii_alphanumeric() || is_one_of(c, "_.:");
    source.all(word, is_name_char) && source.any(word, |c| c.is_ascii_alphabetic())
}

/// Whether the token at `index` stands right after a name, with no space between them.
fn follows_name(source: &Source, index: usize) -> bool {
    let before = source.previous(index);
    let touches = before.span.end == source.token(index).span.start;
    touches && before.kind == Kind::Word && is_name(source, before.span)
}

/// Whether the token at `open` starts a subscript, as each `[` of `field[r][c]` or `field[r, c]`
/// does.
pub fn is_subscript(source: &Source, open: usize) -> bool {
    let bracket = source.token(open);
    if !bracket.is("[") || !is_attached_to_name(source, open) {
        return false;
    }
    // A label may touch a printed list, as in `before[A, B]`.
    let inside = Span::new(bracket.span.end, source.token(bracket.partner).span.start);
    let holds_tiles = source.any(inside, |c| is_tile(c) || is_quote(c));
    !(source.has(inside, ',') && holds_tiles)
}

/// Whether only other subscripts stand between a name and the bracket at `open`.
fn is_attached_to_name(source: &Source, mut open: usize) -> bool {
    for _ in 0..MAX_DIMENSIONS {
        let before = source.previous(open);
        let follows_bracket = before.is("]") && before.span.end == source.token(open).span.start;
        if !follows_bracket {
            return follows_name(source, open);
        }
        open = before.partner;
    }
    false
}

/// Whether `candidate` is a piece of a statement, and no board. `holds_tiles` says that its cells
/// could be a board's.
pub fn is_code(source: &Source, candidate: &Candidate, holds_tiles: bool) -> bool {
    let found = &candidate.found;
    let first = source.token_from(found.span.start);
    let is_in_comment = first.depth > 0;
    if found.rows.is_empty() || is_in_comment || glued::is_printed_board(source, candidate) {
        return false;
    }
    let last = source.previous(source.token_at(found.span.end));
    let first_line = source.line(first.line);
    let last_line = source.line(last.line);

    if source.code.has_syntax {
        let is_in_statement = first_line.is_statement
            || last_line.is_statement
            || continues_statement(source, candidate);
        let is_mostly_quoted = count_quoted_rows(source, candidate) * 2 > found.rows.len();
        let is_board_literal = holds_tiles && is_mostly_quoted;
        return is_in_statement && !is_board_literal;
    }

    // A few statements are weaker evidence, since people also write `board = [AAB, AAC]`.
    if !source.code.quotes_strings {
        return false;
    }
    let is_in_statement =
        assigns_or_calls(source, first_line) || assigns_or_calls(source, last_line);
    is_in_statement && count_quoted_rows(source, candidate) == 0
}

/// Whether the rows follow a bracket or a comma, as those of a statement over several lines do.
fn continues_statement(source: &Source, candidate: &Candidate) -> bool {
    let first_row = source.token_at(candidate.found.rows[0].span.start);
    candidate.form != Form::Printed && source.previous(first_row).is("{(,")
}

fn count_quoted_rows(source: &Source, candidate: &Candidate) -> usize {
    let found = &candidate.found;
    let are_all_quoted = match candidate.form {
        // Bare rows are quoted if they fill a string that spans lines.
        Form::BareRows => source.token_from(found.span.end).kind == Kind::Quote,
        Form::List | Form::Slashed | Form::Words => candidate.quoted,
        // Single characters are a call's arguments, as in `swap('A', 'B')`.
        Form::Printed | Form::Strings if found.width() < 2 => false,
        Form::Printed | Form::Strings => {
            return found
                .rows
                .iter()
                .filter(|row| is_quoted(source, row))
                .count();
        }
    };
    if are_all_quoted { found.rows.len() } else { 0 }
}

/// Whether `row` is a string, or a list of cells in quotes.
fn is_quoted(source: &Source, row: &Row) -> bool {
    is_quote(source.before(row.span.start)) || source.any(row.span, is_quote)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexer::lex;
    use crate::test_support::{boards, token_of};

    #[test]
    fn only_lines_that_must_be_code_count_as_syntax() {
        for line in ["int x = 0;", "for row in rows:", "x = field[r]"] {
            assert!(lex(line).code.has_syntax, "{line}");
        }
        for line in ["A;B;", "before:", "field[0] = AAB", "// int x = 0;"] {
            assert!(!lex(line).code.has_syntax, "{line}");
        }
    }

    #[test]
    fn a_label_that_touches_a_printed_list_makes_no_subscript() {
        let source = lex("field[r][c] before[A, B]");
        assert!(is_subscript(&source, token_of(&source, "[c]")));
        assert!(!is_subscript(&source, token_of(&source, "[A")));
    }

    #[test]
    fn in_a_program_only_strings_and_comments_hold_boards() {
        assert_eq!(boards("g = [AAB, AAC]"), ["AAB/AAC"]);
        assert!(boards("g = [AAB, AAC]\nprint(\"hello\")").is_empty());
        assert!(boards("int g[] = {AAB, AAC};").is_empty());
        assert_eq!(boards("auto g = {\"AAB\", \"AAC\"};"), ["AAB/AAC"]);
        assert_eq!(boards("int x = 0; // [AAB, AAC]"), ["AAB/AAC"]);
    }
}
