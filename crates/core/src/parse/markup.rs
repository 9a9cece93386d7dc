//! HTML tags, entities and backslash escapes, which stand for other characters or for none.

use super::text::{is_any, is_quote};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Markup {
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

/// The markup at the start of `rest`, and its length.
pub fn read(rest: &[char]) -> Option<(Markup, usize)> {
    match rest {
        ['<', ..] => tag(rest),
        ['&', ..] => entity(rest),
        // Rows read from a file keep their line ends: ["AB\n", "BA\n"].
        ['\\', 'n', quote, ..] if is_quote(*quote) => Some((Markup::Nothing, 2)),
        ['\\', 'r', ..] => Some((Markup::Nothing, 2)),
        ['\\', 'n', ..] => Some((Markup::Char('\n'), 2)),
        ['\\', 't', ..] => Some((Markup::Char('\t'), 2)),
        ['\\', '0', ..] => Some((Markup::Char('0'), 2)),
        ['\\', c @ ('"' | '\'' | '*' | '[' | ']' | '.'), ..] => Some((Markup::Char(*c), 2)),
        _ => None,
    }
}

/// Only known names count, so that `vector<string>` and `a<b` stay as they are.
fn tag(rest: &[char]) -> Option<(Markup, usize)> {
    let end = rest[1..].iter().position(|c| matches!(c, '<' | '>' | '\n'))? + 1;
    let closes = rest[1] == '/';
    let inside = &rest[1 + usize::from(closes)..end];
    let name_length = inside.iter().take_while(|c| c.is_ascii_alphanumeric()).count();
    let (name, attributes) = inside.split_at(name_length);
    let plain = matches!(attributes, [] | ['/'] | [' ', '/']);
    let is_tag = rest[end] == '>' && (plain || attributes[0] == ' ' && attributes.contains(&'='));
    // One capital between angle brackets is a tile or a type parameter.
    if !is_tag || matches!(name, ['A'..='Z']) {
        return None;
    }
    let markup = if is_any(name, "br") {
        Markup::Break
    } else if is_any(name, "tr") {
        if closes { Markup::RowEnd } else { Markup::RowStart }
    } else if is_any(name, "td th") {
        if closes { Markup::CellEnd } else { Markup::Nothing }
    } else if is_any(
        name,
        "p div pre li ul ol table thead tbody blockquote h1 h2 h3 h4 h5 h6 html body",
    ) {
        Markup::Block
    } else if is_any(name, "span code a b i u em strong font mark kbd samp tt") {
        Markup::Nothing
    } else {
        return None;
    };
    Some((markup, end + 1))
}

fn entity(rest: &[char]) -> Option<(Markup, usize)> {
    const NAMED: [(&str, char); 8] = [
        ("quot ldquo rdquo", '"'),
        ("apos lsquo rsquo", '\''),
        ("nbsp ensp emsp", ' '),
        ("hellip", '…'),
        ("ast", '*'),
        ("amp", '&'),
        ("lt", '<'),
        ("gt", '>'),
    ];
    let end = rest.iter().take(9).position(|&c| c == ';')?;
    let numbered = |digits: &[char], radix| {
        let code = digits.iter().try_fold(0, |code, c| Some(code * radix + c.to_digit(radix)?))?;
        char::from_u32(code).filter(|&c| c != '\0')
    };
    let c = match &rest[1..end] {
        ['#', 'x' | 'X', digits @ ..] => numbered(digits, 16)?,
        ['#', digits @ ..] => numbered(digits, 10)?,
        name => NAMED.iter().find(|(names, _)| is_any(name, names))?.1,
    };
    Some((Markup::Char(c), end + 1))
}
