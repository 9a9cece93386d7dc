//! The words and signs of a text in any language, without its comments and strings.

const TRIPLE_QUOTES: [&str; 2] = ["\"\"\"", "'''"];

/// A sign is a word of its own, so `=>` is `=` and then `>`.
pub fn words(source: &str) -> Vec<&str> {
    let located = located_words(source).into_iter();
    located.map(|(_, word)| word).collect()
}

/// Each word with the byte at which it starts.
pub fn located_words(source: &str) -> Vec<(usize, &str)> {
    let mut words = Vec::new();
    let mut start = 0;
    while start < source.len() {
        let rest = &source[start..];
        if let Some(length) = skipped_length(rest) {
            start += length;
        } else {
            let word = first_word(rest);
            words.push((start, word));
            start += word.len();
        }
    }
    words
}

/// Whether the words of `phrase` stand next to each other somewhere in `words`.
pub fn has_phrase(words: &[&str], phrase: &[&str]) -> bool {
    words.windows(phrase.len()).any(|window| window == phrase)
}

fn first_word(text: &str) -> &str {
    // The apostrophe in `10'000` starts no string.
    let is_number = text.starts_with(|first: char| first.is_ascii_digit());
    let is_in_word = |c: char| c.is_alphanumeric() || "_$".contains(c) || (is_number && c == '\'');
    let length = text.find(|c| !is_in_word(c)).unwrap_or(text.len());
    let first_length = text.chars().next().map_or(0, char::len_utf8);
    &text[..length.max(first_length)]
}

/// The length of the space, the comment or the string that a text starts with.
fn skipped_length(text: &str) -> Option<usize> {
    let through = |end: &str, from: usize| match text[from..].find(end) {
        Some(offset) => from + offset + end.len(),
        None => text.len(),
    };
    if let Some(quotes) = TRIPLE_QUOTES
        .iter()
        .find(|&quotes| text.starts_with(quotes))
    {
        return Some(string_length(text, quotes));
    }
    if let Some(delimiter) = raw_string_delimiter(text) {
        return Some(through(&format!("){delimiter}\""), 2));
    }
    match text.chars().next()? {
        '/' if text.starts_with("/*") => Some(through("*/", 2)),
        '/' if text.starts_with("//") => Some(through("\n", 2)),
        '#' if !is_directive(text) => Some(through("\n", 1)),
        '"' | '\'' => Some(string_length(text, &text[..1])),
        first => first.is_whitespace().then_some(first.len_utf8()),
    }
}

/// After `#`, anything else is taken for a comment of Python's.
fn is_directive(text: &str) -> bool {
    let name = text[1..].trim_start();
    name.starts_with("include") || name.starts_with("define")
}

/// The `x` of C++'s `R"x(…)x"`.
fn raw_string_delimiter(text: &str) -> Option<&str> {
    let (delimiter, _) = text.strip_prefix("R\"")?.split_once('(')?;
    (!delimiter.contains(['"', ' ', '\n'])).then_some(delimiter)
}

/// A single quote that is not closed ends with its line.
fn string_length(text: &str, quotes: &str) -> usize {
    let mut is_escaped = false;
    for (byte, character) in text.char_indices().skip(quotes.len()) {
        if !is_escaped && text[byte..].starts_with(quotes) {
            return byte + quotes.len();
        }
        if character == '\n' && quotes.len() == 1 {
            return byte;
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_kind_of_quote_hides_the_words_after_it() {
        assert_eq!(words("a[10'000]; b"), ["a", "[", "10'000", "]", ";", "b"]);
        assert_eq!(words("a R\"x( \" )\" \n )x\" b"), ["a", "b"]);
        assert_eq!(words("a \"\"\"\n \\\"\"\" \n\"\"\" b"), ["a", "b"]);
        assert_eq!(words("a 'unclosed\nb"), ["a", "b"]);
    }
}
