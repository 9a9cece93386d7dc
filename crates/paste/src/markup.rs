//! Folds markup: HTML tags, entities, escapes, terminal colours and drawn boxes stand for other
//! characters, or for none.

use tiletrace_core::rows::{Text, is_quote, is_space};

use crate::scan::is_any;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Markup {
    Char(char),
    Nothing,
    /// Ends the line.
    Break,
    /// Ends the line, if there is anything on it.
    Block,
    RowStart,
    RowEnd,
    CellEnd,
}

pub fn fold(source: &str) -> Text {
    let source: Vec<char> = source.chars().collect();
    let mut text = Text::default();
    text.start_line(0);
    // A tag that ends a line is often followed by a line end as well. They count as one.
    let (mut after_tag, mut in_table_row, mut line_has_text, mut at) = (false, false, false, 0);
    // The brackets of `field[r][c]` look like those round the cells of `[A][B]`, and must stay as
    // they are.
    let mut in_subscripts = false;
    while let Some(&first) = source.get(at) {
        if first == '[' && !text.chars.ends_with(&[']']) {
            in_subscripts = ends_in_name(&text.chars);
        }
        let is_literal = in_subscripts && first == ']';
        let markup = if is_literal {
            None
        } else {
            read(&source[at..])
        };
        let (markup, length) = markup.unwrap_or((Markup::Char(first), 1));
        let folded = match markup {
            Markup::Char('\n' | ' ' | '\t') | Markup::Block if in_table_row => Some(' '),
            Markup::Char('\n') if after_tag && !line_has_text => {
                after_tag = false;
                None
            }
            Markup::Char(c) => Some(c),
            Markup::Nothing => None,
            Markup::CellEnd => Some('\t'),
            Markup::Break | Markup::Block | Markup::RowStart | Markup::RowEnd => {
                in_table_row = markup == Markup::RowStart;
                after_tag = true;
                (line_has_text || markup == Markup::Break).then_some('\n')
            }
        };
        if let Some(c) = folded {
            line_has_text = c != '\n' && (line_has_text || !is_space(c));
            after_tag &= !line_has_text;
            text.push(c, at);
        }
        at += length;
        if markup == Markup::Char('\n') && !matches!(first, '\\' | '&') {
            text.start_line(at);
        }
    }
    text.push('\n', at);
    text
}

fn ends_in_name(text: &[char]) -> bool {
    let last_letter = text.iter().rfind(|c| !c.is_ascii_digit());
    last_letter.is_some_and(char::is_ascii_alphabetic)
}

/// The markup at the start of `rest`, and its length.
fn read(rest: &[char]) -> Option<(Markup, usize)> {
    let (c, length) = match *rest {
        ['<', ..] => return tag(rest),
        ['&', ..] => return entity(rest),
        ['\x1b', '[', ..] => {
            let end = rest[2..]
                .iter()
                .position(|c| !matches!(c, '0'..='9' | ';' | '?'))?
                + 2;
            return rest[end]
                .is_ascii_alphabetic()
                .then_some((Markup::Nothing, end + 1));
        }
        // Rows read from a file keep their line ends: ["AB\n", "BA\n"].
        ['\\', 'n', quote, ..] if is_quote(quote) => return Some((Markup::Nothing, 2)),
        ['\\', 'r', ..] => return Some((Markup::Nothing, 2)),
        ['\r', '\n', ..] | ['\\', 'n', ..] => ('\n', 2),
        ['\r' | '\u{85}' | '\u{2028}' | '\u{2029}', ..] => ('\n', 1),
        ['\\', 't', ..] => ('\t', 2),
        ['\\', 'u', '0', '0', '0', '0', ..] => ('\0', 6),
        ['\\', 'u', '{', '0', '}', ..] => ('\0', 5),
        ['\\', 'x' | '0', '0', '0', ..] => ('\0', 4),
        ['\\', '0', ..] => ('\0', 2),
        ['\\', c @ ('"' | '\'' | '*' | '[' | ']' | '.' | '_'), ..] => (c, 2),
        // Brackets round each cell: [A][B].
        [']', '[', _, ']', ..] => (',', 2),
        [']', ' ', '[', _, ']', ..] => (',', 3),
        ['─' | '━' | '═', ..] => ('-', 1),
        ['│' | '┃' | '║', ..] => ('|', 1),
        ['┌'..='╋' | '╒'..='╰', ..] => ('+', 1),
        _ => return None,
    };
    Some((Markup::Char(c), length))
}

/// Only known names count, so that `vector<string>` and `a<b` stay as they are.
fn tag(rest: &[char]) -> Option<(Markup, usize)> {
    let end = rest[1..]
        .iter()
        .position(|c| matches!(c, '<' | '>' | '\n'))?
        + 1;
    let closes = rest[1] == '/';
    let inside = &rest[1 + usize::from(closes)..end];
    let name_length = inside
        .iter()
        .take_while(|c| c.is_ascii_alphanumeric())
        .count();
    let (name, attributes) = inside.split_at(name_length);
    let plain = matches!(attributes, [] | ['/'] | [' ', '/']);
    let is_tag = rest[end] == '>' && (plain || attributes[0] == ' ' && attributes.contains(&'='));
    // One capital between angle brackets is a tile or a type parameter.
    if !is_tag || matches!(name, ['A'..='Z']) {
        return None;
    }
    const BLOCKS: &str =
        "p div pre li ul ol table thead tbody blockquote h1 h2 h3 h4 h5 h6 html body";
    let markup = match () {
        _ if is_any(name, "br") => Markup::Break,
        _ if is_any(name, "tr") && !closes => Markup::RowStart,
        _ if is_any(name, "tr") => Markup::RowEnd,
        _ if is_any(name, "td th") && closes => Markup::CellEnd,
        _ if is_any(name, BLOCKS) => Markup::Block,
        _ if is_any(
            name,
            "td th span code a b i u em strong font mark kbd samp tt",
        ) =>
        {
            Markup::Nothing
        }
        _ => return None,
    };
    Some((markup, end + 1))
}

fn entity(rest: &[char]) -> Option<(Markup, usize)> {
    let end = rest.iter().take(9).position(|&c| c == ';')?;
    let c = match &*String::from_iter(&rest[1..end]).to_ascii_lowercase() {
        "quot" | "ldquo" | "rdquo" => '"',
        "apos" | "lsquo" | "rsquo" => '\'',
        "nbsp" | "ensp" | "emsp" => ' ',
        "hellip" => '…',
        "ast" => '*',
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        name => {
            let hexadecimal = name.strip_prefix("#x").map(|digits| (digits, 16));
            let (digits, radix) =
                hexadecimal.or(name.strip_prefix('#').map(|digits| (digits, 10)))?;
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
    };
    Some((Markup::Char(c), end + 1))
}
