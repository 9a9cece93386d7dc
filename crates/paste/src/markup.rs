//! Replaces markup with the plain characters that it stands for: HTML tags and entities, escapes,
//! terminal colours and drawn boxes. For example, `<td>A</td><td>&quot;</td>` becomes `A`, a tab, a
//! quote and a tab. Each character remembers where it came from, so messages point into the paste.

use tiletrace_core::rows::{Text, is_quote, is_space};

use crate::scan::{equals_word, is_any};

/// Tags that start or end a line.
const BLOCK_TAGS: &[&str] = &[
    "p",
    "div",
    "pre",
    "li",
    "ul",
    "ol",
    "table",
    "thead",
    "tbody",
    "blockquote",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "html",
    "body",
];
const TABLE_CELL_TAGS: &[&str] = &["td", "th"];
/// Tags that only style their text.
const INLINE_TAGS: &[&str] = &[
    "span", "code", "a", "b", "i", "u", "em", "strong", "font", "mark", "kbd", "samp", "tt",
];
/// The length of the longest entity that is read, such as `&#x1F600;`.
const MAX_ENTITY_CHARS: usize = 9;

/// What a piece of the paste stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Markup {
    Char(char),
    Nothing,
    /// `<br>`, which always ends the line.
    Break,
    /// A tag such as `<p>`, which ends the line if there is anything on it.
    Block,
    TableRowStart,
    TableRowEnd,
    TableCellEnd,
}

/// The plain text of `paste`, with a line end added.
pub fn fold(paste: &str) -> Text {
    let paste: Vec<char> = paste.chars().collect();
    let mut folder = Folder {
        text: Text::with_capacity(paste.len() + 1),
        ..Folder::default()
    };
    folder.text.start_line(0);

    let mut origin = 0;
    while let Some(&first) = paste.get(origin) {
        let (markup, length) = folder.read(&paste[origin..]);
        folder.add(markup, origin);
        origin += length;
        // An escape such as `\n` or `&#10;` ends a line of the text, but not a line of the paste.
        let is_escaped = first == '\\' || first == '&';
        if markup == Markup::Char('\n') && !is_escaped {
            folder.text.start_line(origin);
        }
    }
    folder.text.push('\n', origin);
    folder.text
}

#[derive(Default)]
struct Folder {
    text: Text,
    line_has_text: bool,
    /// Whether a tag has just ended a line. A line end often follows such a tag, and the two count
    /// as one.
    is_after_line_tag: bool,
    /// An HTML table's row becomes one line, however its source is laid out.
    in_table_row: bool,
    /// Whether the latest run of brackets follows a name. Those of `field[r][c]` look like those
    /// round the cells of `[A][B]`, and must stay as they are.
    in_subscripts: bool,
}

impl Folder {
    /// What the start of `rest` stands for, and its length.
    fn read(&mut self, rest: &[char]) -> (Markup, usize) {
        let first = rest[0];
        let plain = (Markup::Char(first), 1);
        if first == '[' && !self.text.chars.ends_with(&[']']) {
            self.in_subscripts = ends_in_name(&self.text.chars);
        }
        if first == ']' && self.in_subscripts {
            return plain;
        }
        read_markup(rest).unwrap_or(plain)
    }

    /// `origin` is where the markup stands in the paste.
    fn add(&mut self, markup: Markup, origin: usize) {
        match markup {
            Markup::Char('\n' | ' ' | '\t') | Markup::Block if self.in_table_row => {
                self.push(' ', origin);
            }
            Markup::Char('\n') if self.is_after_line_tag && !self.line_has_text => {
                self.is_after_line_tag = false;
            }
            Markup::Char(c) => self.push(c, origin),
            Markup::Nothing => {}
            Markup::TableCellEnd => self.push('\t', origin),
            Markup::Break | Markup::Block | Markup::TableRowStart | Markup::TableRowEnd => {
                self.in_table_row = markup == Markup::TableRowStart;
                self.is_after_line_tag = true;
                if self.line_has_text || markup == Markup::Break {
                    self.push('\n', origin);
                }
            }
        }
    }

    fn push(&mut self, c: char, origin: usize) {
        if c == '\n' {
            self.line_has_text = false;
        } else if !is_space(c) {
            self.line_has_text = true;
            self.is_after_line_tag = false;
        }
        self.text.push(c, origin);
    }
}

/// Whether `text` ends in a name such as `field` or `map2`.
fn ends_in_name(text: &[char]) -> bool {
    let before_digits = text.iter().rfind(|c| !c.is_ascii_digit());
    before_digits.is_some_and(char::is_ascii_alphabetic)
}

/// The markup at the start of `rest`, and its length.
fn read_markup(rest: &[char]) -> Option<(Markup, usize)> {
    let (c, length) = match *rest {
        ['<', ..] => return read_tag(rest),
        ['&', ..] => return read_entity(rest),
        ['\\', ..] => return read_escape(rest),
        ['\x1b', '[', ..] => return read_terminal_code(rest),
        ['\r', '\n', ..] => ('\n', 2),
        ['\r' | '\u{85}' | '\u{2028}' | '\u{2029}', ..] => ('\n', 1),
        // Brackets round each cell make one list: `[A][B]` becomes `[A,B]`.
        [']', '[', _, ']', ..] => (',', 2),
        [']', ' ', '[', _, ']', ..] => (',', 3),
        // A drawn box becomes one in ASCII.
        ['─' | '━' | '═', ..] => ('-', 1),
        ['│' | '┃' | '║', ..] => ('|', 1),
        ['┌'..='╋' | '╒'..='╰', ..] => ('+', 1),
        _ => return None,
    };
    Some((Markup::Char(c), length))
}

/// An escape of a programming language or of Markdown.
fn read_escape(rest: &[char]) -> Option<(Markup, usize)> {
    let (c, length) = match *rest {
        // Rows that were read from a file keep their line ends: `["AB\n", "BA\n"]`.
        ['\\', 'n', quote, ..] if is_quote(quote) => return Some((Markup::Nothing, 2)),
        ['\\', 'r', ..] => return Some((Markup::Nothing, 2)),
        ['\\', 'n', ..] => ('\n', 2),
        ['\\', 't', ..] => ('\t', 2),
        // NUL is how a `char` that was never set is printed, and so is an empty cell.
        ['\\', 'u', '0', '0', '0', '0', ..] => ('\0', 6),
        ['\\', 'u', '{', '0', '}', ..] => ('\0', 5),
        ['\\', 'x' | '0', '0', '0', ..] => ('\0', 4),
        ['\\', '0', ..] => ('\0', 2),
        ['\\', c @ ('"' | '\'' | '*' | '[' | ']' | '.' | '_'), ..] => (c, 2),
        _ => return None,
    };
    Some((Markup::Char(c), length))
}

/// A terminal's control sequence, such as the colour `ESC[1;32m`.
fn read_terminal_code(rest: &[char]) -> Option<(Markup, usize)> {
    let is_parameter = |c: char| matches!(c, '0'..='9' | ';' | '?');
    let last = (2..rest.len()).find(|&index| !is_parameter(rest[index]))?;
    rest[last]
        .is_ascii_alphabetic()
        .then_some((Markup::Nothing, last + 1))
}

/// An HTML tag. Only known names count, so that `vector<string>` and `a<b` stay as they are.
fn read_tag(rest: &[char]) -> Option<(Markup, usize)> {
    let last = (1..rest.len()).find(|&index| matches!(rest[index], '<' | '>' | '\n'))?;
    if rest[last] != '>' {
        return None;
    }
    let is_closing = rest[1] == '/';
    let name_start = if is_closing { 2 } else { 1 };
    let inside = &rest[name_start..last];
    let name_length = inside
        .iter()
        .take_while(|c| c.is_ascii_alphanumeric())
        .count();
    let (name, attributes) = inside.split_at(name_length);

    let is_well_formed = match attributes {
        [] | ['/'] | [' ', '/'] => true,
        [' ', ..] => attributes.contains(&'='),
        _ => false,
    };
    // One capital between angle brackets is a tile or a type parameter.
    let is_capital = matches!(name, ['A'..='Z']);
    if !is_well_formed || is_capital {
        return None;
    }
    Some((meaning_of_tag(name, is_closing)?, last + 1))
}

fn meaning_of_tag(name: &[char], is_closing: bool) -> Option<Markup> {
    let is_table_row = equals_word(name, "tr");
    let is_table_cell = is_any(name, TABLE_CELL_TAGS);
    if equals_word(name, "br") {
        Some(Markup::Break)
    } else if is_table_row && is_closing {
        Some(Markup::TableRowEnd)
    } else if is_table_row {
        Some(Markup::TableRowStart)
    } else if is_table_cell && is_closing {
        Some(Markup::TableCellEnd)
    } else if is_any(name, BLOCK_TAGS) {
        Some(Markup::Block)
    } else if is_table_cell || is_any(name, INLINE_TAGS) {
        Some(Markup::Nothing)
    } else {
        None
    }
}

/// An HTML entity, such as `&quot;` or `&#42;`.
fn read_entity(rest: &[char]) -> Option<(Markup, usize)> {
    let semicolon = rest.iter().take(MAX_ENTITY_CHARS).position(|&c| c == ';')?;
    let name = String::from_iter(&rest[1..semicolon]).to_ascii_lowercase();
    let c = match name.as_str() {
        "quot" | "ldquo" | "rdquo" => '"',
        "apos" | "lsquo" | "rsquo" => '\'',
        "nbsp" | "ensp" | "emsp" => ' ',
        "hellip" => '…',
        "ast" => '*',
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        name => numbered_character(name)?,
    };
    Some((Markup::Char(c), semicolon + 1))
}

/// The character that `#42` or `#x2a` names.
fn numbered_character(name: &str) -> Option<char> {
    let number = name.strip_prefix('#')?;
    let code_point = match number.strip_prefix('x') {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => number.parse(),
    };
    char::from_u32(code_point.ok()?)
}

#[cfg(test)]
mod tests {
    use tiletrace_core::rows::Span;

    use super::*;

    /// Without the line end that is always added.
    fn folded(paste: &str) -> String {
        let mut chars = fold(paste).chars;
        chars.pop();
        String::from_iter(chars)
    }

    #[test]
    fn a_tag_and_the_line_end_after_it_end_one_line() {
        assert_eq!(folded("<p><b>A</b>B<br>\nCD</p>"), "AB\nCD\n");
    }

    #[test]
    fn a_table_s_row_becomes_one_line() {
        assert_eq!(folded("<tr><td>A</td>\n<td>B</td></tr>"), "A\t B\t\n");
    }

    #[test]
    fn entities_escapes_and_colours_are_folded() {
        assert_eq!(folded("&quot;A&#42;&#x42;"), "\"A*B");
        assert_eq!(folded(r"A\*\u0000\nB"), "A*\0\nB");
        assert_eq!(folded("\x1b[1;32mA\x1b[0m"), "A");
    }

    #[test]
    fn code_that_looks_like_markup_stays() {
        let code = "vector<string> a; List<B> b; field[r][c] = x<b && y>z;";
        assert_eq!(folded(code), code);
        assert_eq!(folded("[A][B]"), "[A,B]");
    }

    #[test]
    fn a_character_keeps_its_place_in_the_paste() {
        let text = fold(r"<b>A</b>\nB");
        let place = text.place(Span::new(2, 3));
        assert_eq!((place.line, place.column), (1, 11));
    }
}
