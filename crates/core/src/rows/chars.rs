//! Classes of characters. Each takes a `char` by value, so that it can be passed as a test to
//! `Text::trim_by` and the like.

/// Whether `c` is among `symbols`. The reader asks this of nearly every token. Inlined, the loop
/// becomes a few comparisons, which are far quicker than `str::contains`.
#[inline(always)]
pub fn is_one_of(c: char, symbols: &str) -> bool {
    if c.is_ascii() {
        symbols.bytes().any(|symbol| symbol == c as u8)
    } else {
        symbols.contains(c)
    }
}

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

/// A single Korean consonant or vowel. With the Korean keyboard on, the key for `C` types `ㅊ`.
pub fn is_jamo(c: char) -> bool {
    matches!(c, 'ㄱ'..='ㅣ')
}

/// A whole Korean syllable, such as `가`.
pub fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣')
}

pub fn is_lower(c: char) -> bool {
    c.is_ascii_lowercase()
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// A letter of an English or a Korean word.
pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || is_hangul(c)
}

/// A cell as the judge writes it: a capital, a dot or a star.
pub fn is_tile(c: char) -> bool {
    matches!(c, 'A'..='Z' | '.' | '*')
}
