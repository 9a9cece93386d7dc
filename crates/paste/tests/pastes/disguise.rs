//! Changes to a whole paste that must not change its reading.

use fastrand::Rng;

/// From an ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// `text` as it may come out of a comment, a blog or a word processor.
pub fn disguise(rng: &mut Rng, text: &str) -> String {
    let wrapped = wrap(rng, text);
    swap_characters(rng, wrapped)
}

fn wrap(rng: &mut Rng, text: &str) -> String {
    match rng.u8(..10) {
        0 => with_margin(text, "// "),
        1 => format!("/**\n{} */", with_margin(text, " * ")),
        2 => with_margin(text, "    "),
        3 => format!("Look at this:\n\n```text\n{text}\n```\n\nIt fails."),
        4 => format!("<pre><code>{text}</code></pre>"),
        5 => with_margin(text, "> "),
        _ => text.to_owned(),
    }
}

fn with_margin(text: &str, margin: &str) -> String {
    text.lines()
        .map(|line| format!("{margin}{line}\n"))
        .collect()
}

/// Puts in characters that look the same, or that do not show.
fn swap_characters(rng: &mut Rng, text: String) -> String {
    match rng.u8(..12) {
        0 => format!("\u{feff}{}", text.replace('\n', "\r\n")),
        1 => text.replace(' ', "\u{a0}"),
        2 => text.replace("...", "…"),
        3 => text.replace('\n', "\u{200b}\n"),
        4 => text.chars().map(widen_capital).collect(),
        _ => text,
    }
}

fn widen_capital(c: char) -> char {
    if !c.is_ascii_uppercase() {
        return c;
    }
    char::from_u32(c as u32 + FULL_WIDTH_OFFSET).unwrap()
}

/// The capitals in `text`, with full-width ones made narrow again.
pub fn capitals_in(text: &str) -> String {
    let narrow = |c: char| match c {
        'Ａ'..='Ｚ' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap(),
        _ => c,
    };
    text.chars()
        .map(narrow)
        .filter(char::is_ascii_uppercase)
        .collect()
}
