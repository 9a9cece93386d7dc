//! Matches each closing bracket with its opening one, and the quotes of a string that spans lines.
//! Pasted text is often cut off or holds a smiley, so a bracket without a partner must not disturb
//! those round it.

use tiletrace_core::rows::{is_hangul, is_tile};

use crate::source::{Kind, Source, Token};

/// How many open brackets a closing one is tried against. The limit keeps the time linear.
const MAX_BRACKETS_TRIED: usize = 8;

/// The indices of the tokens that still wait for a partner.
#[derive(Default)]
pub struct Partners {
    open_brackets: Vec<usize>,
    open_quote: Option<usize>,
}

impl Partners {
    /// The index of the partner of `token` among the `earlier` tokens. This must be called for each
    /// token in turn.
    pub fn find(&mut self, source: &Source, earlier: &[Token], token: &Token) -> Option<usize> {
        if token.kind == Kind::Quote {
            return self.match_quote(source, earlier, token);
        }
        // A bracket in a comment has no partner outside it, so it is forgotten when the comment
        // ends.
        while let Some(&innermost) = self.open_brackets.last()
            && earlier[innermost].depth > token.depth
        {
            self.open_brackets.pop();
        }
        match token.kind {
            Kind::Open => {
                self.open_brackets.push(earlier.len());
                None
            }
            Kind::Close => self.match_bracket(earlier, token),
            _ => None,
        }
    }

    fn match_bracket(&mut self, earlier: &[Token], close: &Token) -> Option<usize> {
        let innermost_first = self.open_brackets.iter().copied().enumerate().rev();
        let (level, open) = innermost_first
            .take(MAX_BRACKETS_TRIED)
            .find(|&(_, open)| are_partners(&earlier[open], close))?;
        // The brackets that were passed over stay without a partner.
        self.open_brackets.truncate(level);
        Some(open)
    }

    fn match_quote(&mut self, source: &Source, earlier: &[Token], quote: &Token) -> Option<usize> {
        if let Some(open) = self.open_quote
            && source[earlier[open].span] == source[quote.span]
        {
            self.open_quote = None;
            return Some(open);
        }
        if may_open_string(source, quote) {
            self.open_quote = Some(earlier.len());
        }
        None
    }
}

fn are_partners(open: &Token, close: &Token) -> bool {
    let is_same_kind = matches!(
        (open.symbol, close.symbol),
        ('[', ']') | ('{', '}') | ('(', ')')
    );
    is_same_kind && open.depth == close.depth
}

/// A quote after a tile ends a row, and a single one after a letter is an apostrophe or a typo.
fn may_open_string(source: &Source, quote: &Token) -> bool {
    let before = source.before(quote.span.start);
    let follows_letter = before.is_ascii_alphanumeric() || is_hangul(before);
    let is_apostrophe = follows_letter && quote.span.len() == 1;
    !is_tile(before) && !is_apostrophe
}

#[cfg(test)]
mod tests {
    use crate::lexer::lex;

    fn partners(text: &str) -> Vec<usize> {
        lex(text).tokens.iter().map(|token| token.partner).collect()
    }

    #[test]
    fn an_unclosed_bracket_does_not_disturb_those_round_it() {
        assert_eq!(partners("[ ( ]"), [2, 1, 0]);
    }

    #[test]
    fn a_bracket_in_a_comment_does_not_close_one_in_code() {
        assert_eq!(partners("[ // ]\n]"), [2, 1, 0]);
    }

    #[test]
    fn the_quotes_of_a_string_that_spans_lines_are_partners() {
        assert_eq!(partners("'''\nAB\n'''"), [2, 1, 0]);
    }
}
