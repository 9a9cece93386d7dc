//! Tells a program's own text from the boards in it. ErrorCode is full of short names in lists and
//! brackets, so in its statements only string literals make rows.

use tiletrace_core::rows::{Row, Span, is_lower, is_quote, is_tile};

use crate::candidate::{Candidate, Form};
use crate::source::{Kind, Line, Source};

/// How many subscripts of one name are followed back, as in `seen[r][c][way]`.
const MAX_DIMENSIONS: usize = 4;
/// Words that start a line which ends in a colon.
const BLOCK_KEYWORDS: &str = "def for while class elif else try except";

/// What a text shows of being a program.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    /// Whether some line can only be a line of a program.
    pub has_syntax: bool,
    /// Whether some statement puts a string in quotes. A word without them is then a name, and no
    /// row.
    pub quotes_strings: bool,
}

impl Signs {
    pub fn of(source: &Source) -> Self {
        let live_lines = || source.lines.iter().filter(|line| line.depth == 0);
        let has_string = |line: &Line| {
            source
                .find(line.tokens.clone(), |token| token.kind == Kind::String)
                .is_some()
        };
        Self {
            has_syntax: live_lines().any(|line| has_syntax(source, line)),
            quotes_strings: live_lines()
                .any(|line| assigns_or_calls(source, line) && has_string(line)),
        }
    }
}

fn has_syntax(source: &Source, line: &Line) -> bool {
    let [first, .., last] = &source.tokens[line.tokens.clone()] else {
        return false;
    };
    let ends_as_in_c = last.is(";{") && source.any(line.content, is_lower);
    let opens_block = last.is(":") && source.spells(first.span, BLOCK_KEYWORDS);
    let is_variable_index =
        |index: usize| is_subscript(source, index) && source.token(index + 1).number.is_none();
    let indexes = assigns_or_calls(source, line) && line.tokens.clone().any(is_variable_index);
    ends_as_in_c || opens_block || indexes
}

/// Whether `line` starts with a name, and assigns a value or calls a function.
fn assigns_or_calls(source: &Source, line: &Line) -> bool {
    let first = source.token(line.tokens.start);
    let starts_with_name = first.kind == Kind::Word && is_name(source, first.span);
    let is_call = |index: usize| source.token(index).is("(") && follows_name(source, index);
    let is_assignment = |index: usize| source.token(index).is("=");
    starts_with_name
        && line
            .tokens
            .clone()
            .any(|index| is_assignment(index) || is_call(index))
}

fn is_name(source: &Source, word: Span) -> bool {
    let is_name_char = |c: char| c.is_ascii_alphanumeric() || "_.:".contains(c);
    source.all(word, is_name_char) && source.any(word, |c| c.is_ascii_alphabetic())
}

/// Whether the token at `index` stands right after a name, with no space between them.
fn follows_name(source: &Source, index: usize) -> bool {
    let before = source.previous(index);
    let touches = before.span.end == source.token(index).span.start;
    touches && before.kind == Kind::Word && is_name(source, before.span)
}

/// Whether the token at `open` starts a subscript: either one of `field[r][c]`, or that of
/// `field[r, c]`.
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
    let Some(first_row) = found.rows.first() else {
        return false;
    };
    let first = source.token_from(found.span.start);
    let last = source.previous(source.token_at(found.span.end));
    if first.depth > 0 {
        return false;
    }
    let outer_lines = [source.line(first.line), source.line(last.line)];
    if source.code.has_syntax {
        let before_rows = source.previous(source.token_at(first_row.span.start));
        let is_in_brackets = before_rows.is("{(,") && candidate.form != Form::Printed;
        let is_in_statement = is_in_brackets || outer_lines.iter().any(|line| line.is_statement);
        let is_literal = quoted_rows(source, candidate) * 2 > found.rows.len();
        return is_in_statement && !(holds_tiles && is_literal);
    }
    source.code.quotes_strings
        && outer_lines
            .iter()
            .any(|line| assigns_or_calls(source, line))
        && quoted_rows(source, candidate) == 0
}

/// How many rows of `candidate` are written in quotes.
fn quoted_rows(source: &Source, candidate: &Candidate) -> usize {
    let found = &candidate.found;
    let all_if = |is_quoted: bool| if is_quoted { found.rows.len() } else { 0 };
    match candidate.form {
        Form::Lines => all_if(source.token_from(found.span.end).kind == Kind::Quote),
        Form::List | Form::Slashed | Form::Words => all_if(candidate.quoted),
        // Single characters are a call's arguments, as in `swap('A', 'B')`.
        Form::Printed | Form::Strings if found.width() < 2 => 0,
        Form::Printed | Form::Strings => {
            let is_quoted = |row: &&Row| {
                is_quote(source.before(row.span.start)) || source.any(row.span, is_quote)
            };
            found.rows.iter().filter(is_quoted).count()
        }
    }
}
