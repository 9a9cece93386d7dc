//! Cuts the text that no list has claimed into parts, and says what each looks like by itself. A part is
//! a string, a list of cells, or else a whole line, with what leads up to it.

use super::lexer::is_arrow;
use super::lists;
use super::scan::{is_digit, is_in, is_letter, is_lower, is_tile};
use super::source::{Kind, Source};
use super::words::{KOREAN_TITLES, TITLES, announces_answer, answer, is_flag, is_number};
use crate::MAX_SIDE;
use crate::parse::cells::is_one_cell;
use crate::parse::chars::{is_hangul, is_jamo, is_quote, is_separator, is_space};
use crate::parse::text::{Span, Text};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    Cells,
    String,
    Listed,
    Slashed,
    Blank,
    Claimed,
    Fence,
    /// A line of a Markdown table or a drawn one that holds no cells.
    TableRule,
    Arrow,
    Size,
    Answer,
    Title,
    Rule,
    Numbers,
    #[default]
    Other,
}

#[derive(Clone, Copy, Default)]
pub struct Part {
    pub look: Look,
    pub line: usize,
    /// A label, a row number, a size, or the start of a statement.
    pub lead: Span,
    /// Stands for the words of the lead. The parts of one board have the same.
    pub label: u32,
    pub body: Span,
    pub number: Option<u32>,
    /// Whether no row can stand before it, or after it.
    pub is_first: bool,
    pub is_last: bool,
}

/// The letters of a lead up to a method's name, as a hash. It is 0 if there are none.
fn label(text: &Text, lead: Span) -> u32 {
    let name = text[lead].iter().take_while(|&&c| c != '.');
    let letters = name.filter(|&&c| is_letter(c) || c == '>' || is_arrow(c));
    letters.fold(0, |hash: u32, &c| hash.wrapping_mul(65_599).wrapping_add(c as u32))
}

pub fn find(source: &Source, claimed: &[bool]) -> Vec<Part> {
    let (mut parts, mut line, mut plain_rows) = (Vec::new(), 0, 0);
    while let Some(content) = source.lines.get(line).map(|line| line.content) {
        let count = parts.len();
        // A board with more rows is refused, so no time is spent on the rest.
        let is_plain = !content.is_empty() && source.all(content, |c| c.is_ascii_uppercase());
        plain_rows = if is_plain { plain_rows + 1 } else { 0 };
        if plain_rows > MAX_SIDE + 2 {
            line += 1;
            continue;
        }
        if claimed[content.start..=content.end].contains(&true) {
            parts.push(Part { look: Look::Claimed, line, ..Part::default() });
        } else {
            line = add_pieces(source, line, &mut parts);
        }
        if parts.len() == count {
            parts.push(whole_line(source, line));
        }
        line += 1;
    }
    strip_row_numbers(source, &mut parts);
    for part in &mut parts {
        part.label = label(source, part.lead);
        part.look = if part.look == Look::Other { look(source, part) } else { part.look };
    }
    parts
}

/// Adds the strings and the lists of cells that start on `line`, and returns the line on which they end.
fn add_pieces(source: &Source, mut line: usize, parts: &mut Vec<Part>) -> usize {
    let (count, mut index) = (parts.len(), source.line(line).tokens.start);
    let mut part = Part { lead: Span::new(source.line(line).content.start, 0), ..Part::default() };
    // A spreadsheet may quote each cell.
    let strings = source.tokens[source.line(line).tokens.clone()]
        .iter()
        .filter(|token| token.kind == Kind::String);
    let are_cells = strings.map(|token| if token.span.len() < 2 { 1 } else { -1 }).sum::<i32>() > 1;
    while index < source.line(line).tokens.end {
        let (before, token, next) =
            (source.token(index.wrapping_sub(1)), source.token(index), source.token(index + 1));
        // A row that lost a quote or two must not split its board.
        let is_touched =
            is_quote(source.before(token.span.start)) || is_quote(source.get(token.span.end));
        let is_among_strings = || {
            let near =
                source.line(line.saturating_sub(2)).tokens.start.max(index.saturating_sub(24))
                    ..index + 24;
            source
                .find(near, &|other| {
                    other.kind == Kind::String
                        && other.line <= line + 1
                        && other.span.len().abs_diff(token.span.len()) < 2
                })
                .is_some()
        };
        let is_bare =
            token.kind == Kind::Word && source.count(token.span, is_tile) * 2 > token.span.len();
        let is_string = match token.kind {
            Kind::String => !token.span.is_empty() && (!are_cells || before.is("(=")),
            _ => is_bare && (before.is("(") && next.is(")") || is_touched && is_among_strings()),
        };
        if let Some(body) =
            if is_string { Some(token.span) } else { listed(source, index, part.lead.start) }
        {
            let look = if !is_string {
                Look::Listed
            } else if source.has(body, '/') {
                Look::Slashed
            } else {
                Look::String
            };
            parts.push(Part {
                look,
                line,
                lead: Span::new(part.lead.start.min(body.start), body.start),
                body,
                is_first: part.is_first && token.kind != Kind::Close,
                is_last: next.is(":"),
                ..part
            });
            (index, line) = (token.partner, source.token(token.partner).line);
            part = Part { lead: Span::new(body.end, 0), ..Part::default() };
        } else if token.is(";") || token.is("{") && !before.is("(") {
            part = Part { lead: Span::new(token.span.end, 0), ..Part::default() };
        } else if let Some(number) = source.number(source.trim_by(token.span, |c| c == '.')) {
            // Two numbers are a size, unless they tell the time.
            part.is_first = part.number.is_some() && !before.is(":");
            part.number = Some(number);
        } else if let Some(last) =
            parts[count..].last_mut().filter(|_| token.kind == Kind::Word && next.is("(="))
        {
            // Another statement ends the board, unless it adds the next row.
            let adds_row = source
                .find(index..index + 6, &|token| token.kind == Kind::String || token.is("["))
                .is_some();
            last.is_last |= source.get(token.span.start) != '.'
                && !(adds_row && source.token(index + 3).line == line);
        }
        index += 1;
    }
    line
}

/// The list of cells that opens at `index`, or that has lost the partner of the bracket there.
fn listed(source: &Source, index: usize, start: usize) -> Option<Span> {
    let token = source.token(index);
    if token.partner != index || !token.is("[]{}") {
        return lists::cells(source, index).map(|row| row.span);
    }
    let (inward, span) = match token.kind {
        Kind::Open => (1, Span::new(token.span.start, source.token(index + 1).span.end)),
        _ => (-1, Span::new(start, token.span.end)),
    };
    let [cell, comma] = [1, 2].map(|steps| source.token(index.wrapping_add_signed(steps * inward)));
    let is_cell =
        cell.is_value() && is_one_cell(source, cell.span) && source.census(cell.span).foreign == 0;
    (is_cell && comma.is(",[]") && comma.line == token.line).then_some(span)
}

/// Takes a label, a size or the quote of a string that spans lines off a line.
fn whole_line(source: &Source, line: usize) -> Part {
    let (tokens, content) = (source.line(line).tokens.clone(), source.line(line).content);
    let mut part = Part { line, body: content, ..Part::default() };
    let mut has_label = false;
    for (index, token) in tokens.clone().take(24).map(|index| (index, source.token(index))) {
        let is_spaced = token.span.end < content.end && is_space(source.get(token.span.end));
        let before = Span::new(part.body.start.min(token.span.start), token.span.start);
        let after = Span::new(
            token.span.end + usize::from(is_spaced && token.kind != Kind::Quote),
            content.end,
        );
        let follows_row = || {
            is_tile(source.before(token.span.start))
                || is_cells(source, before) && !source.any(before, is_lower)
        };
        // As in `출력 〉`, `board:`, `(1)` or `[DEBUG]`, but not in `AA:BF` or `AAB -> ..B`.
        let ends_lead = match token.kind {
            _ if token.is("/")
                && before.len() > 1
                && is_cells(source, before)
                && !source.any(before, is_lower)
                || is_rule(source, source.trim(content)) =>
            {
                break;
            }
            _ if token.is(":=")
                && source.all(before, |c| is_tile(c) || is_separator(c))
                && !source.has_long_word(before) =>
            {
                false
            }
            // A quote that opens or closes no string is a typo.
            Kind::Quote if token.partner == index => false,
            Kind::Quote if token.partner < index && is_cells(source, before) => {
                (part.body, part.is_last) = (before, true);
                break;
            }
            Kind::Quote => true,
            Kind::Open => token.partner == index,
            Kind::Close if has_label && token.is(")") && is_cells(source, before) => {
                part.body = before;
                break;
            }
            Kind::Close => is_spaced,
            _ => {
                token.is(":=>〉") && is_spaced
                    || (token.is(":=>〉") || token.kind == Kind::Arrow) && !follows_row()
            }
        };
        if ends_lead && (!has_label || is_cells(source, after)) {
            (part.body, part.is_first, has_label) = (after, token.kind == Kind::Quote, true);
            part.number =
                source.token(index.wrapping_sub(1)).number.filter(|_| index > tokens.start);
        }
    }
    // An arrow at the end of a line points to its answer.
    let [arrow, last] = [2, 1].map(|back| source.token(tokens.end.wrapping_sub(back)));
    if arrow.kind == Kind::Arrow
        && arrow.span.start > part.body.start
        && (last.number.is_some()
            || source.has(part.body, '/') && answer(source, last.span).is_some())
        && source.get(arrow.span.start) != '<'
    {
        part.body = Span::new(
            part.body.start,
            source.trim(Span::new(part.body.start, arrow.span.start)).end,
        );
    }
    if let [m, n, first, ..] = source.fields(part.body)[..]
        && source.number(m).min(source.number(n)) > Some(0)
        && !is_one_cell(source, first)
        && !is_number(source, first)
    {
        (part.body.start, part.is_first, part.is_last) = (first.start, true, true);
    }
    Part { lead: Span::new(content.start, part.body.start), ..part }
}

/// A number that starts a line is a row number if the lines round it count along.
fn strip_row_numbers(source: &Source, parts: &mut [Part]) {
    let numbered = |part: &Part| {
        let start = source.trim_by(part.body, |c| is_space(c) || c == '|').start;
        let end = source.skip(start, is_digit);
        let gap = end + usize::from(source.get(end) == '.');
        let next = source.skip(gap, is_space);
        let rest = if source.get(next) == '|' { next } else { gap + 1 };
        let is_set_off =
            part.look == Look::Other && is_separator(source.get(gap)) && rest < part.body.end;
        source.number(Span::new(start, end)).filter(|_| is_set_off).map(|number| (number, rest))
    };
    let mut above: Option<(usize, u32, usize)> = None;
    for index in 0..parts.len() {
        let own = numbered(&parts[index]).map(|(number, rest)| (index, number, rest));
        for (index, number, rest) in
            above.zip(own).filter(|(a, b)| a.1 + 1 == b.1).into_iter().flat_map(|(a, b)| [a, b])
        {
            (parts[index].number, parts[index].lead.end, parts[index].body.start) =
                (Some(number), rest, rest);
        }
        if !source.are_blank(parts[index].line..parts[index].line + 1) {
            above = own;
        }
    }
}

fn look(source: &Source, part: &Part) -> Look {
    let (line, body) = (part.line, head(source.trim(part.body)));
    let content = |line: usize| source.trim(source.line(line).content);
    let has_bar = |line: usize| matches!(source[content(line)], ['|' | '+', ..]);
    let is_table_rule = |line: usize| {
        let rule = content(line);
        // With one dash in each cell it is an empty row, unless it stands under a table's head.
        let is_under_head = || {
            has_bar(line.wrapping_sub(1))
                && !has_bar(line.wrapping_sub(2))
                && !source.has(content(line - 1), '-')
        };
        let is_drawn =
            has_bar(line) && source.has(rule, '-') && source.all(rule, |c| is_in("|+-: ", c));
        is_drawn
            && (source[rule].windows(2).any(|pair| matches!(pair, ['-' | '+', '-']))
                || is_under_head())
    };
    let (fields, census) = (source.fields(body), source.census(body));
    let all =
        |test: &dyn Fn(Span) -> bool| !fields.is_empty() && fields.iter().all(|&field| test(field));
    let is_shaft = |line: usize| source[content(line)] == ['|'];
    match source[content(line)] {
        [] => Look::Blank,
        ['`', '`', '`', ..] | ['~', '~', '~', ..] => Look::Fence,
        _ if is_table_rule(line) => Look::TableRule,
        // Markdown needs a head, which is left blank over a board.
        _ if fields.is_empty() && is_table_rule(line + 1) && !has_bar(line.wrapping_sub(1)) => {
            Look::TableRule
        }
        ['|' | 'v'] => Look::Arrow,
        ['V'] if is_shaft(line.wrapping_sub(1)) => Look::Arrow,
        _ if source
            .find(source.line(line).tokens.clone(), &|token| token.kind != Kind::Arrow)
            .is_none() =>
        {
            Look::Arrow
        }
        _ if part.number.is_none()
            && fields.len() == 2
            && all(&|field| source.number(field) > Some(0)) =>
        {
            Look::Size
        }
        _ if announces_answer(source, part.lead) && answer(source, body).is_some() => Look::Answer,
        _ if fields.len() > 1 && announces_answer(source, fields[0]) => Look::Answer,
        _ if source.has(part.body, '/') => Look::Slashed,
        _ if source.mentions(body, TITLES) || source.spells(body, KOREAN_TITLES) => Look::Title,
        _ if is_rule(source, body) => Look::Rule,
        // What a program prints for a function or a test.
        _ if source.spells(body, "none null nil undefined true false")
            && source.any(body, is_lower) =>
        {
            Look::Other
        }
        _ if all(&|field| is_number(source, field) || is_flag(source, field))
            && (census.markers < census.cells() || source[body] == ['0']) =>
        {
            Look::Numbers
        }
        _ if is_cells(source, body) => Look::Cells,
        _ => Look::Other,
    }
}

/// A line longer than any row is judged by its start.
fn head(span: Span) -> Span {
    Span::new(span.start, span.end.min(span.start + 16 * MAX_SIDE))
}

pub fn is_rule(text: &Text, span: Span) -> bool {
    let mark = text.get(span.start);
    span.len() > 2 && is_in("-=#*_~+", mark) && text[span].iter().all(|&c| c == mark)
}

/// Several words, of which one holds lower case or is Korean.
pub fn is_prose(text: &Text, span: Span) -> bool {
    let is_word =
        |&word: &Span| word.len() > 1 && (text.census(word).lower > 0 || text.all(word, is_hangul));
    text.any(text.trim(span), is_separator) && text.fields(span).iter().any(is_word)
}

/// Whether `span` is cells, with one typo at most. Arrows may part it, and the keyboard may be Korean.
fn is_cells(text: &Text, span: Span) -> bool {
    let span = head(span);
    let census = text.census(span);
    let typos = census.foreign - text.count(span, |c| c == '>' || is_arrow(c)).min(census.foreign);
    let is_typed = || text.fields(span).iter().all(|&word| text.any(word, is_jamo));
    let is_sound =
        typos == 0 || typos == 1 && census.is_upper() && census.valid() > 1 || is_typed();
    text.width(span) > 0 && is_sound && !is_prose(text, span)
}
