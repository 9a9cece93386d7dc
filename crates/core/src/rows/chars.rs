//! Classes of characters.

pub fn is_space(c: char) -> bool {
    c == ' ' || c == '\t'
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`')
}

/// What may stand between two cells.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|')
}

/// What a letter's key types while the Korean keyboard is on.
pub fn is_jamo(c: char) -> bool {
    matches!(c, 'ㄱ'..='ㅣ')
}

/// A whole syllable.
pub fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣')
}

pub fn is_lower(c: char) -> bool {
    c.is_ascii_lowercase()
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || is_hangul(c)
}

/// A cell as the judge writes it.
pub fn is_tile(c: char) -> bool {
    matches!(c, 'A'..='Z' | '.' | '*')
}
