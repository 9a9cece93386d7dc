//! Cuts the text that no list has claimed into possible rows, and says what each looks like by
//! itself. Each is a string, a list of cells, or else a whole line, with what leads up to it.

use std::ops::Range;

use tiletrace_core::MAX_SIDE;
use tiletrace_core::rows::{
    Span, is_digit, is_hangul, is_jamo, is_letter, is_lower, is_one_cell, is_quote, is_separator,
    is_space, is_tile,
};

use crate::lexer::is_arrow;
use crate::lists;
use crate::source::{Kind, Source, Token};
use crate::words::{KOREAN_TITLES, TITLES, announces_answer, answer, is_flag, is_number};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    Cells,
    String,
    Listed,
    Slashed,
    Blank,
    Claimed,
    /// A code fence or an arrow.
    Divider,
    /// A line of a Markdown table or a drawn one that holds no cells.
    TableRule,
    Size,
    Answer,
    Title,
    Rule,
    Numbers,
    #[default]
    Other,
}

#[derive(Clone, Copy, Default)]
pub struct PossibleRow {
    pub look: Look,
    pub line: usize,
    /// A label, a row number, a size, or the start of a statement.
    pub lead: Span,
    /// A hash of the lead, to tell whether two rows start alike.
    pub label: u32,
    pub body: Span,
    pub number: Option<u32>,
    /// Whether no row can stand before it, or after it.
    pub is_first: bool,
    pub is_last: bool,
}

/// The letters of a lead up to a method's name, as a hash. It is 0 if there are none.
fn label(text: &Source, lead: Span) -> u32 {
    let name = text[lead].iter().take_while(|&&c| c != '.');
    let letters = name.filter(|&&c| is_letter(c) || c == '>' || is_arrow(c));
    letters.fold(0, |hash: u32, &c| {
        hash.wrapping_mul(65_599).wrapping_add(c as u32)
    })
}

pub fn find(source: &Source, claimed: &[bool]) -> Vec<PossibleRow> {
    let (mut items, mut line, mut plain_rows) = (Vec::new(), 0, 0);
    while let Some(content) = source.lines.get(line).map(|line| line.content) {
        let count = items.len();
        // A board with more rows is refused, so no time is spent on the rest.
        let is_plain = !content.is_empty() && source.all(content, |c| c.is_ascii_uppercase());
        plain_rows = if is_plain { plain_rows + 1 } else { 0 };
        if plain_rows > MAX_SIDE + 2 {
            line += 1;
            continue;
        }
        if claimed[content.start..=content.end].contains(&true) {
            items.push(claimed_line(source, line, claimed));
        } else {
            line = add_literals(source, line, &mut items);
        }
        if items.len() == count {
            items.push(whole_line(source, line));
        }
        line += 1;
    }
    strip_row_numbers(source, &mut items);
    for item in &mut items {
        item.label = label(source, item.lead);
        item.look = if item.look == Look::Other {
            look(source, item)
        } else {
            item.look
        };
    }
    items
}

/// A line that holds part of a list. Its `body` is the text before that list, which may end another
/// board.
fn claimed_line(source: &Source, line: usize, claimed: &[bool]) -> PossibleRow {
    let content = source.line(line).content;
    let list_start = (content.start..content.end)
        .find(|&at| claimed[at])
        .unwrap_or(content.end);
    let body = Span::new(content.start, list_start);
    PossibleRow {
        look: Look::Claimed,
        line,
        body,
        ..PossibleRow::default()
    }
}

/// Adds the strings and the lists of cells that start on `line`, and returns the line on which they
/// end.
fn add_literals(source: &Source, mut line: usize, items: &mut Vec<PossibleRow>) -> usize {
    let after = |at: usize| PossibleRow {
        lead: Span::new(at, at),
        ..PossibleRow::default()
    };
    let (mut item, tokens) = (
        after(source.line(line).content.start),
        &source.line(line).tokens,
    );
    let are_cells = are_strings_cells(source, tokens.clone());
    let (count, mut index) = (items.len(), tokens.start);
    while index < source.line(line).tokens.end {
        let (before, token, next) = (
            source.previous(index),
            source.token(index),
            source.token(index + 1),
        );
        let is_string = match token.kind {
            Kind::String => !token.span.is_empty() && (!are_cells || before.is("(=")),
            _ => has_lost_quotes(source, index),
        };
        let body = if is_string {
            Some(token.span)
        } else {
            listed(source, index, item.lead.start)
        };
        if let Some(body) = body {
            let look = match is_string {
                true if source.has(body, '/') => Look::Slashed,
                true => Look::String,
                false => Look::Listed,
            };
            let lead = Span::new(item.lead.start.min(body.start), body.start);
            let (is_first, is_last) = (item.is_first && token.kind != Kind::Close, next.is(":"));
            items.push(PossibleRow {
                look,
                line,
                lead,
                body,
                is_first,
                is_last,
                ..item
            });
            (index, line, item) = (
                token.partner,
                source.token(token.partner).line,
                after(body.end),
            );
        } else if token.is(";") || token.is("{") && !before.is("(") {
            item = after(token.span.end);
        } else if let Some(number) = source.number(source.trim_by(token.span, |c| c == '.')) {
            // Two numbers are a size, unless they tell the time.
            (item.is_first, item.number) = (item.number.is_some() && !before.is(":"), Some(number));
        } else if starts_statement(source, index) {
            // Another statement on the line ends the board, unless it adds the next row.
            let row = source.find(index..index + 6, |it| it.kind == Kind::String || it.is("["));
            let adds_row = row.is_some() && source.token(index + 3).line == line;
            if let Some(last) = items[count..].last_mut() {
                // A list that starts its line was printed, and what follows it is no statement.
                let is_printed = last.look == Look::Listed && source.width(last.lead) == 0;
                last.is_last |= !adds_row && !is_printed;
            }
        }
        index += 1;
    }
    line
}

/// Whether the strings among `tokens` are single cells, as in a spreadsheet or in a list that has
/// lost a bracket.
fn are_strings_cells(source: &Source, mut tokens: Range<usize>) -> bool {
    let strings = source.tokens[tokens.clone()]
        .iter()
        .filter(|token| token.kind == Kind::String);
    let short = strings.clone().filter(|token| token.span.len() < 2).count();
    let long = strings.count() - short;
    let is_lost_bracket = |at: usize| source.token(at).is("[]") && source.token(at).partner == at;
    short > long + 1 || short > long && tokens.any(is_lost_bracket)
}

/// Whether the token at `index` starts a call or an assignment that may use a board, as `count = 0`
/// cannot.
fn starts_statement(source: &Source, index: usize) -> bool {
    let (token, next) = (source.token(index), source.token(index + 1));
    let is_name = token.kind == Kind::Word && source.get(token.span.start).is_ascii_alphabetic();
    let assigns_number = next.is("=") && source.token(index + 2).number.is_some();
    is_name && next.is("(=") && !assigns_number
}

/// Whether a bare word is a string that has lost a quote or two. Such a row must not split its
/// board.
fn has_lost_quotes(source: &Source, index: usize) -> bool {
    let &Token {
        kind, span, line, ..
    } = source.token(index);
    let is_bare = kind == Kind::Word && source.count(span, is_tile) * 2 > span.len();
    let is_argument = source.previous(index).is("(") && source.token(index + 1).is(")");
    let follows_string = source.previous(index).kind == Kind::String;
    let has_opening_quote = is_quote(source.before(span.start)) && !follows_string;
    let is_touched = has_opening_quote || is_quote(source.get(span.end));
    let near = source
        .line(line.saturating_sub(2))
        .tokens
        .start
        .max(index.saturating_sub(24));
    let is_like = |it: &Token| {
        it.kind == Kind::String && it.line <= line + 1 && it.span.len().abs_diff(span.len()) < 2
    };
    is_bare && (is_argument || is_touched && source.find(near..index + 24, is_like).is_some())
}

/// The list of cells that opens at `index`, or that has lost the partner of the bracket there.
fn listed(source: &Source, index: usize, start: usize) -> Option<Span> {
    let token = source.token(index);
    if token.partner != index || !token.is("[]{}") {
        return lists::cells(source, index).map(|row| row.span);
    }
    let (inward, span) = match token.kind {
        Kind::Open => (
            1,
            Span::new(token.span.start, source.token(index + 1).span.end),
        ),
        _ => (-1, Span::new(start, token.span.end)),
    };
    let [cell, comma] = [1, 2].map(|steps| source.token(index.wrapping_add_signed(steps * inward)));
    let is_cell =
        cell.is_value() && is_one_cell(source, cell.span) && source.census(cell.span).foreign == 0;
    (is_cell && comma.is(",[]") && comma.line == token.line).then_some(span)
}

/// Takes a label, a size or the quote of a string that spans lines off a line.
fn whole_line(source: &Source, line: usize) -> PossibleRow {
    let (tokens, content) = (source.line(line).tokens.clone(), source.line(line).content);
    let mut item = PossibleRow {
        line,
        body: content,
        ..PossibleRow::default()
    };
    let mut has_label = false;
    for index in tokens
        .clone()
        .take(if is_rule(source, source.trim(content)) {
            0
        } else {
            24
        })
    {
        let token @ Token { span, .. } = source.token(index);
        let is_spaced = span.end < content.end && is_space(source.get(span.end));
        let before = Span::new(item.body.start.min(span.start), span.start);
        let after = Span::new(
            span.end + usize::from(is_spaced && token.kind != Kind::Quote),
            content.end,
        );
        let is_row = || is_cells(source, before) && !source.any(before, is_lower);
        let follows_row = || is_tile(source.before(span.start)) || is_row();
        let is_spelt = || {
            source.all(before, |c| is_tile(c) || is_separator(c)) && !source.has_long_word(before)
        };
        // As in `출력 〉`, `board:`, `(1)` or `[DEBUG]`, but not in `AA:BF` or `AAB -> ..B`.
        let ends_lead = match token.kind {
            _ if token.is("/") && before.len() > 1 && is_row() => break,
            _ if token.is(":=") && is_spelt() => false,
            Kind::Quote if token.partner < index && is_cells(source, before) => {
                (item.body, item.is_last) = (before, true);
                break;
            }
            // A quote that opens or closes no string is a typo.
            Kind::Quote => token.partner != index,
            Kind::Open => token.partner == index,
            Kind::Close if has_label && token.is(")") && is_cells(source, before) => {
                item.body = before;
                break;
            }
            Kind::Close => is_spaced,
            Kind::Arrow => !follows_row(),
            _ => token.is(":=>〉") && (is_spaced || !follows_row()),
        };
        if ends_lead && (!has_label || is_cells(source, after)) {
            (item.body, item.is_first, has_label) = (after, token.kind == Kind::Quote, true);
            item.number = source
                .previous(index)
                .number
                .filter(|_| index > tokens.start);
        }
    }
    // An arrow at the end of a line points to its answer.
    let (arrow, last) = (
        source.token(tokens.end.wrapping_sub(2)),
        source.previous(tokens.end),
    );
    let is_order = source.has(item.body, '/') && answer(source, last.span).is_some();
    let points_on = arrow.kind == Kind::Arrow && source.get(arrow.span.start) != '<';
    if points_on && arrow.span.start > item.body.start && (last.number.is_some() || is_order) {
        item.body.end = source
            .trim(Span::new(item.body.start, arrow.span.start))
            .end;
    }
    if let [m, n, first, ..] = source.fields(item.body)[..]
        && source.number(m).min(source.number(n)) > Some(0)
        && !(is_one_cell(source, first) || is_number(source, first))
    {
        (item.body.start, item.is_first, item.is_last) = (first.start, true, true);
    }
    PossibleRow {
        lead: Span::new(content.start, item.body.start),
        ..item
    }
}

/// A number that starts a line is a row number if the lines round it count along.
fn strip_row_numbers(source: &Source, items: &mut [PossibleRow]) {
    let numbered = |item: &PossibleRow| {
        let start = source.trim_by(item.body, |c| is_space(c) || c == '|').start;
        let end = source.skip(start, is_digit);
        let gap = end + usize::from(source.get(end) == '.');
        let next = source.skip(gap, is_space);
        let rest = match source[Span::new(next.min(item.body.end), item.body.end)] {
            // A bar belongs to the row if it frames cells. A lone one only sets the number off.
            ['|', ref cells @ ..] => next + usize::from(!cells.contains(&'|')),
            _ => gap + 1,
        };
        let is_set_off =
            item.look == Look::Other && is_separator(source.get(gap)) && rest < item.body.end;
        source
            .number(Span::new(start, end))
            .filter(|_| is_set_off)
            .map(|number| (number, rest))
    };
    let lines = (0..items.len()).filter(|&at| !source.line(items[at].line).tokens.is_empty());
    let numbers: Vec<_> = lines
        .map(|at| numbered(&items[at]).map(|(number, rest)| (at, number, rest)))
        .collect();
    let pairs = numbers.windows(2).filter_map(|pair| pair[0].zip(pair[1]));
    for (at, number, rest) in pairs
        .filter(|(a, b)| a.1 + 1 == b.1)
        .flat_map(|(a, b)| [a, b])
    {
        (items[at].number, items[at].lead.end, items[at].body.start) = (Some(number), rest, rest);
    }
}

fn look(source: &Source, item: &PossibleRow) -> Look {
    let (line, body) = (item.line, head(source.trim(item.body)));
    let content = |line: usize| source.trim(source.line(line).content);
    let has_bar =
        |line: usize, up: usize| matches!(source[content(line.wrapping_sub(up))], ['|' | '+', ..]);
    let is_table_rule = |line: usize| {
        let rule = content(line);
        // With one dash in each cell it is an empty row, unless it stands under a table's head.
        let is_under_head =
            || has_bar(line, 1) && !has_bar(line, 2) && !source.has(content(line - 1), '-');
        let is_drawn =
            has_bar(line, 0) && source.has(rule, '-') && source.all(rule, |c| "|+-: ".contains(c));
        let is_long = || {
            source[rule]
                .windows(2)
                .any(|pair| matches!(pair, ['-' | '+', '-']))
        };
        is_drawn && (is_long() || is_under_head())
    };
    let (fields, census) = (source.fields(body), source.census(body));
    let are_sides = fields.len() == 2 && fields.iter().all(|&it| source.number(it) > Some(0));
    let are_numbers = fields
        .iter()
        .all(|&it| is_number(source, it) || is_flag(source, it));
    // What a program prints for a function or a test.
    let is_value =
        source.spells(body, "none null nil undefined true false") && source.any(body, is_lower);
    let tokens = &source.tokens[source.line(line).tokens.clone()];
    match source[content(line)] {
        [] => Look::Blank,
        ['`', '`', '`', ..] | ['~', '~', '~', ..] => Look::Divider,
        _ if is_table_rule(line) => Look::TableRule,
        // Markdown needs a head, which is left blank over a board.
        _ if fields.is_empty() && is_table_rule(line + 1) && !has_bar(line, 1) => Look::TableRule,
        // An arrow, which may be drawn over two lines.
        ['|' | 'v'] => Look::Divider,
        ['V'] if has_bar(line, 1) => Look::Divider,
        _ if tokens.iter().all(|token| token.kind == Kind::Arrow) => Look::Divider,
        _ if item.number.is_none() && are_sides => Look::Size,
        _ if has_answer_label(source, item.lead) && answer(source, body).is_some() => Look::Answer,
        _ if fields.len() > 1 && announces_answer(source, fields[0]) => Look::Answer,
        _ if source.has(item.body, '/') => Look::Slashed,
        _ if source.mentions(body, TITLES) || source.spells(body, KOREAN_TITLES) => Look::Title,
        _ if is_rule(source, body) => Look::Rule,
        _ if is_value => Look::Other,
        _ if are_numbers && (census.markers < census.cells() || source[body] == ['0']) => {
            Look::Numbers
        }
        _ if is_cells(source, body) => Look::Cells,
        _ => Look::Other,
    }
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

/// A line longer than any row is judged by its start.
fn head(span: Span) -> Span {
    Span::new(span.start, span.end.min(span.start + 16 * MAX_SIDE))
}

pub fn is_rule(text: &Source, span: Span) -> bool {
    let mark = text.get(span.start);
    span.len() > 2 && "-=#*_~+".contains(mark) && text[span].iter().all(|&c| c == mark)
}

/// Several words, of which one holds lower case or is Korean.
pub fn is_prose(text: &Source, span: Span) -> bool {
    let is_word =
        |&word: &Span| word.len() > 1 && (text.census(word).lower > 0 || text.all(word, is_hangul));
    text.any(text.trim(span), is_separator) && text.fields(span).iter().any(is_word)
}

/// Whether `span` is cells, with one typo at most. Arrows may part it, and the keyboard may be
/// Korean.
fn is_cells(text: &Source, span: Span) -> bool {
    let span = head(span);
    let census = text.census(span);
    let typos = census.foreign
        - text
            .count(span, |c| c == '>' || is_arrow(c))
            .min(census.foreign);
    let is_typed = || {
        text.fields(span)
            .iter()
            .all(|&word| text.any(word, is_jamo))
    };
    let is_sound =
        typos == 0 || typos == 1 && census.is_upper() && census.valid() > 1 || is_typed();
    text.width(span) > 0 && is_sound && !is_prose(text, span)
}
