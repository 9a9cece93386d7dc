//! Strings outside any list: one in each of a run of like statements, as in `g.push_back("AB");`, a
//! plain run of them, or one that holds rows joined by slashes.

use super::candidate::{Candidate, Form, Rows};
use super::cells::{Row, is_one_cell, is_separator};
use super::text::{Span, Text, is_lower, is_quote, is_upper};
use super::tokens::{Kind, Token};
use crate::Code;

/// No statement that adds a row has more tokens before its string.
const LONGEST_PREFIX: usize = 8;

struct Statement {
    /// The string, and the first token of its statement.
    index: usize,
    first: usize,
    /// Whether a bracket opens between those two.
    is_call: bool,
}

pub fn find(text: &Text, tokens: &[Token], claimed: &[bool]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let mut run: Vec<Statement> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if claimed[token.span.start] || !may_be_row(text, token) {
            continue;
        }
        let next = statement(text, tokens, index);
        // A string after a board, as in the last column of a table, is that board's answer.
        if tokens[next.first..index].iter().any(|before| claimed[before.span.start]) {
            continue;
        }
        if let (Some(first), Some(last)) = (run.first(), run.last())
            && !continues(text, tokens, first, last, &next)
        {
            // A row in a comment between two live ones was taken out on purpose.
            if token.comments > tokens[last.index].comments
                && tokens[next.first - 1].kind == Kind::Comment
                && is_followed_by_live_row(text, tokens, first, index)
            {
                continue;
            }
            propose(text, tokens, &std::mem::take(&mut run), &mut candidates);
        }
        run.push(next);
    }
    propose(text, tokens, &run, &mut candidates);
    candidates
}

/// A string, or a row that lost a quote or two, which must not split its board.
fn may_be_row(text: &Text, token: &Token) -> bool {
    let (before, after) = (text.get(token.span.start.wrapping_sub(1)), text.get(token.span.end));
    let is_bare_row =
        token.kind == Kind::Word && text.count(token.span, is_upper) * 2 > token.span.len();
    token.kind == Kind::Quoted
        || is_bare_row && (before == '(' || is_quote(before) || is_quote(after))
}

fn statement(text: &Text, tokens: &[Token], index: usize) -> Statement {
    let in_statement = |token: &&Token| {
        let opens_block = token.is(text, "{") && text.get(token.span.start.wrapping_sub(1)) != '(';
        !(opens_block || token.is(text, ";") || matches!(token.kind, Kind::Newline | Kind::Comment))
    };
    let first =
        index - tokens[..index].iter().rev().take(LONGEST_PREFIX).take_while(in_statement).count();
    Statement {
        index,
        first,
        is_call: tokens[first..index].iter().any(|token| token.kind == Kind::Open),
    }
}

/// Whether two calls start with the same name, as `g.push_back(` and `g.emplace_back(` do.
fn same_prefix(text: &Text, tokens: &[Token], a: &Statement, b: &Statement) -> bool {
    let name = |statement: &Statement| {
        text.words(tokens[statement.first].span, |c| c == '.').next().map(|name| &text[name])
    };
    a.is_call && b.is_call && a.index - a.first < LONGEST_PREFIX && name(a) == name(b)
}

/// The 2 of `board[2] = "AB"`.
fn row_index(text: &Text, tokens: &[Token], statement: &Statement) -> Option<usize> {
    let mut prefix = tokens[statement.first..statement.index].windows(2);
    prefix.find(|pair| pair[0].is(text, "[")).and_then(|pair| pair[1].number(text))
}

fn continues(
    text: &Text,
    tokens: &[Token],
    first: &Statement,
    last: &Statement,
    next: &Statement,
) -> bool {
    let comments = tokens[last.index].comments;
    let until = if first.is_call { next.first } else { next.index };
    let Some(between) = tokens.get(last.index + 1..until) else { return false };
    let marks = if first.is_call { "()};,\"'" } else { ",;+\"'" };
    let is_method = |token: &Token| {
        token.kind == Kind::Word
            && text.get(token.span.start) == '.'
            && text.count(token.span, is_lower) > 0
    };
    let is_filler = |token: &Token| {
        matches!(token.kind, Kind::Newline | Kind::Comment)
            || token.comments > comments
            || token.is(text, marks)
            || is_method(token)
    };
    let fits = if first.is_call {
        // Going back to `board[0]` starts another board.
        let restarts =
            [first, next].iter().all(|statement| row_index(text, tokens, statement) == Some(0));
        same_prefix(text, tokens, last, next) && !restarts
    } else {
        !between
            .windows(2)
            .any(|pair| pair[0].kind == Kind::Newline && pair[1].kind == Kind::Newline)
    };
    tokens[next.index].comments == comments && fits && between.iter().all(is_filler)
}

fn is_followed_by_live_row(text: &Text, tokens: &[Token], first: &Statement, index: usize) -> bool {
    let comments = tokens[first.index].comments;
    let ahead = (index + 1..tokens.len()).take(8 * LONGEST_PREFIX);
    let live =
        ahead.filter(|&at| tokens[at].comments == comments && tokens[at].kind != Kind::Newline);
    let string = live.take(LONGEST_PREFIX).find(|&at| tokens[at].kind == Kind::Quoted);
    string.is_some_and(|at| same_prefix(text, tokens, first, &statement(text, tokens, at)))
}

fn propose(text: &Text, tokens: &[Token], run: &[Statement], candidates: &mut Vec<Candidate>) {
    let strings: Vec<Token> = run.iter().map(|statement| tokens[statement.index]).collect();
    if !strings.iter().any(|token| token.kind == Kind::Quoted) {
        return;
    }
    if strings.iter().all(|token| text.has(token.span, '/')) {
        candidates.extend(strings.iter().map(|token| Candidate::slashed(text, token.span, true)));
        return;
    }
    let span = Span::new(strings[0].outer().start, strings[strings.len() - 1].outer().end);
    if let [only] = strings[..]
        && text.words(only.span, is_separator).filter(|word| word.len() > 1).nth(1).is_some()
    {
        let rows = Rows::Text(text.words(only.span, is_separator).collect());
        return candidates.push(Candidate::new(Form::Words, span, rows, true));
    }
    let cells = strings.iter().filter(|token| is_one_cell(text, token.span)).count();
    let rows = if !run[0].is_call && cells * 2 > strings.len() {
        Rows::Cells(cells_by_line(text, &strings))
    } else {
        Rows::Text(strings.iter().map(|token| token.span).collect())
    };
    let index = |statement| row_index(text, tokens, statement);
    let out_of_order = run
        .windows(2)
        .find(|pair| index(&pair[0]).zip(index(&pair[1])).is_some_and(|(a, b)| a + 1 != b));
    let damage = out_of_order.map(|pair| (Code::ComputedList, tokens[pair[1].first].span.start));
    candidates.push(Candidate { damage, ..Candidate::new(Form::Strings, span, rows, true) });
}

/// Quoted cells, as a spreadsheet may save them.
fn cells_by_line(text: &Text, strings: &[Token]) -> Vec<Row> {
    let same_line = |a: &Token, b: &Token| !text.has(Span::new(a.span.end, b.span.start), '\n');
    let row = |line: &[Token]| Row {
        at: line[0].span.start,
        cells: line.iter().map(|token| token.span).collect(),
    };
    strings.chunk_by(same_line).map(row).collect()
}
