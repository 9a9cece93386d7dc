//! Splits code into words and punctuation. It is for languages with C-like comments and quotes.

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// In bytes.
    pub start: usize,
    /// From 1.
    pub line: u32,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

/// Comments and strings are left out. So is what follows `#`, but for a C++ directive.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut start, mut line) = (0, 1);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let up_to = |end: &str, from: usize| {
            rest[from..]
                .find(end)
                .map_or(rest.len(), |at| from + at + end.len())
        };
        let is_directive = || {
            ["include", "define"]
                .iter()
                .any(|name| rest[1..].trim_start().starts_with(name))
        };
        let length = match first {
            '/' if rest.starts_with("/*") => up_to("*/", 2),
            '/' if rest.starts_with("//") => up_to("\n", 2),
            '#' if !is_directive() => up_to("\n", 1),
            '"' | '\''
                if ["\"\"\"", "\'\'\'"]
                    .iter()
                    .any(|quotes| rest.starts_with(quotes)) =>
            {
                up_to(&rest[..3], 3)
            }
            '"' | '\'' => quoted_length(rest),
            _ if first.is_whitespace() => first.len_utf8(),
            _ => {
                let length = rest
                    .find(|c| !is_in_word(c))
                    .unwrap_or(rest.len())
                    .max(first.len_utf8());
                tokens.push(Token {
                    start,
                    line,
                    text: &rest[..length],
                });
                length
            }
        };
        line += rest[..length].matches('\n').count() as u32;
        start += length;
    }
    tokens
}

/// Without the lines of C++ that start with `#`, and those that a backslash joins to them.
pub fn without_directives<'a>(source: &str, mut tokens: Vec<Token<'a>>) -> Vec<Token<'a>> {
    let mut directive_end = 0;
    tokens.retain(|token| {
        if token.text == "#" {
            let lines = source[token.start..].split_inclusive('\n');
            let continued = lines
                .clone()
                .take_while(|line| line.trim_end().ends_with('\\'))
                .count();
            directive_end = token.start + lines.take(continued + 1).map(str::len).sum::<usize>();
        }
        token.start >= directive_end
    });
    tokens
}

pub fn defined_macros<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    let macros = tokens
        .windows(3)
        .filter(|words| words[0].text == "#" && words[1].text == "define");
    macros.map(|words| words[2].text)
}

/// A quote that is not closed ends with its line.
fn quoted_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut is_escaped = false;
    let end = bytes.iter().skip(1).position(|&byte| {
        let ends = byte == b'\n' || byte == bytes[0] && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    });
    end.map_or(text.len(), |at| at + 2)
}
