//! Words and signs of code with C-like comments and quotes. Enough to find a signature, and no more.

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// In bytes.
    pub start: usize,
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
    let mut start = 0;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let up_to = |end: &str, from: usize| {
            rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
        };
        let is_directive =
            || ["include", "define"].iter().any(|name| rest[1..].trim_start().starts_with(name));
        start += match first {
            '/' if rest.starts_with("/*") => up_to("*/", 2),
            '/' if rest.starts_with("//") => up_to("\n", 2),
            '#' if !is_directive() => up_to("\n", 1),
            '"' | '\'' if ["\"\"\"", "\'\'\'"].iter().any(|quotes| rest.starts_with(quotes)) => {
                up_to(&rest[..3], 3)
            }
            '"' | '\'' => quoted_length(rest),
            _ if first.is_whitespace() => first.len_utf8(),
            _ => {
                let length =
                    rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()).max(first.len_utf8());
                tokens.push(Token { start, text: &rest[..length] });
                length
            }
        };
    }
    tokens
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
