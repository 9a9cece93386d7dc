//! Finds what the text round one board says of its answer, and of what the user's code returned.

use std::ops::Range;

use tiletrace_core::rows::{Census, Got, Span, is_digit, is_hangul};

use crate::assertions::asserted_answer;
use crate::candidate::{Candidate, Form};
use crate::size::NEAR;
use crate::source::{Kind, Source, Token};
use crate::words::{ANSWER, EXPECTED, GOT, announces_answer, answer, fits, is_order};

/// A stated answer. A strong one can be nothing else, and only it may pick the puzzle.
#[derive(Clone, Copy)]
pub struct Stated {
    pub span: Span,
    pub is_strong: bool,
}

#[derive(Default)]
pub struct StatedAround {
    /// In the board's own statement, table row or test report.
    pub own: Option<Stated>,
    /// On a line of its own. Between two boards, that may be the other one's.
    pub above: Option<Stated>,
    pub below: Option<Stated>,
    pub got: Option<Got>,
}

/// A board, and the tokens between its neighbours: from `floor` to `first`, and from `end` to
/// `ceiling`.
pub struct Surroundings<'a> {
    pub source: &'a Source,
    pub board: &'a Candidate,
    pub census: &'a Census,
    pub tokens: [usize; 4],
}

impl Surroundings<'_> {
    pub fn facts(&self) -> StatedAround {
        let (source, mut facts) = (
            self.source,
            StatedAround {
                above: self.above(),
                ..StatedAround::default()
            },
        );
        if let Some((index, fact)) = self.stated_after() {
            let is_own =
                source.previous(index).is("〉") || source.token(index).line == self.last_line();
            *(if is_own {
                &mut facts.own
            } else {
                &mut facts.below
            }) = Some(fact);
        }
        // A report of a failed test has both values, in either order.
        let expected = self
            .find(EXPECTED)
            .filter(|&span| answer(source, span).is_some());
        facts.got = expected.and_then(|_| self.got());
        let reported = expected.filter(|_| facts.got.is_some()).map(|span| Stated {
            span,
            is_strong: true,
        });
        let asserted = || {
            let span = asserted_answer(source, self.tokens[1])?;
            Some(Stated {
                span,
                is_strong: true,
            })
        };
        StatedAround {
            own: reported.or_else(asserted).or(facts.own),
            ..facts
        }
    }

    /// The answer after the board, and its token. A strong one wins wherever it stands.
    fn stated_after(&self) -> Option<(usize, Stated)> {
        let nearest = self
            .first_value(self.after(3))
            .or_else(|| self.in_trailing_comment());
        let strong = nearest.filter(|(_, stated)| stated.is_strong);
        strong.or_else(|| self.labelled_in_remark()).or(nearest)
    }

    /// The answer that opens the comment at the end of the board's line, whatever code stands
    /// before that comment.
    fn in_trailing_comment(&self) -> Option<(usize, Stated)> {
        let rest_of_line = self.after(0);
        let depth = self.source.line(self.last_line()).depth;
        let comment = self
            .source
            .find(rest_of_line.clone(), |token| token.depth > depth)?;
        let (index, stated) = self.first_value(comment..rest_of_line.end)?;
        // The code in between may turn the result into something else, such as its first letter.
        let could_be_answer = fits(self.source, stated.span, self.census, 0);
        (stated.is_strong || could_be_answer).then_some((index, stated))
    }

    /// The answer that a label announces after other words, on the board's line or in a comment
    /// right under it.
    fn labelled_in_remark(&self) -> Option<(usize, Stated)> {
        let source = self.source;
        let depth = source.line(self.last_line()).depth;
        self.after(1).find_map(|index| {
            let token = source.token(index);
            let is_in_comment = token.depth > depth;
            let is_in_comment_line = source.line(token.line).depth > depth;
            let is_remark = token.line == self.last_line() || is_in_comment_line;
            // Outside a comment, `result` and the like may be the names of variables.
            let stated = self
                .announced(index)
                .filter(|it| it.is_strong || is_in_comment)?;
            (is_remark && self.ends_clause(index)).then_some((index, stated))
        })
    }

    fn last_line(&self) -> usize {
        self.source.previous(self.tokens[2]).line
    }

    /// Whether the last row ends inside a word, as in `CCBBFcount=8`.
    fn has_glued_text(&self) -> bool {
        let (last_token, end) = (
            self.source.previous(self.tokens[2]).span,
            self.board.found.span.end,
        );
        last_token.start < end && end < last_token.end
    }

    /// The tokens after the board, for so many lines.
    fn after(&self, lines: usize) -> Range<usize> {
        let [.., end, ceiling] = self.tokens;
        let (near, last) = (ceiling.min(end + 2 * NEAR), self.last_line() + lines);
        end..self
            .source
            .find(end..near, |token| token.line > last)
            .unwrap_or(near)
    }

    /// The value of the token at `index`, if the word before it is one of `labels`.
    fn labelled(&self, index: usize, labels: &str) -> Option<Span> {
        let (source, value) = (self.source, self.source.token(index));
        let mut before = (0..index).rev().take(4).map(|index| source.token(index));
        let label = before.find(|token| token.is_value() && !token.is("-") || token.is("[{"))?;
        let is_said = source.mentions(label.span, labels) && !source.mentions(label.span, "not");
        // Korean puts a particle right after a value, and so outside its quotes.
        let is_particle = |&&c: &&char| is_hangul(c) && value.kind != Kind::String;
        let end = value.span.end
            - source[value.span]
                .iter()
                .rev()
                .take_while(is_particle)
                .count();
        let is_value = value.is_value() && label.line + 1 >= value.line;
        (is_said && is_value).then_some(Span { end, ..value.span })
    }

    /// The first value after the board that has one of `labels`, and that a function might return.
    fn find(&self, labels: &str) -> Option<Span> {
        let source = self.source;
        self.after(6).find_map(|index| {
            let span = self.labelled(index, labels)?;
            let is_word = is_order(source, span) || source.spells(span, "null none undefined nan");
            (source.token(index).kind == Kind::String || source.any(span, is_digit) || is_word)
                .then_some(span)
        })
    }

    /// What the code returned, or the judge's word on a crash or a hang.
    fn got(&self) -> Option<Got> {
        let source = self.source;
        let is_outcome =
            |&at: &usize| source.previous(at).is("〉") && self.labelled(at, "결과").is_some();
        let outcome = self
            .after(6)
            .find(is_outcome)
            .map(|index| source.token(index));
        let said =
            outcome.map(|it| source.trim(Span::new(it.span.start, source.line(it.line).end)));
        let value = self
            .find(GOT)
            .or(self.find("output result 출력").filter(|_| said.is_none()));
        let span = value.filter(|value| said.is_none_or(|said| value.end <= said.end));
        let span = span.or(said.filter(|&said| !source.mentions(said, "통과하였습니다 통과")))?;
        let number = source
            .quote(span)
            .parse()
            .ok()
            .filter(|_| source.before(span.start) != '"');
        Some(number.map_or(Got::Text(source.quote(span)), Got::Number))
    }

    /// The answer at `index`, if a label announces it.
    fn announced(&self, index: usize) -> Option<Stated> {
        let (source, strong) = (self.source, self.labelled(index, EXPECTED));
        let span = strong.or_else(|| self.labelled(index, ANSWER))?;
        let (before, in_comment) = (source.previous(index), source.token(index).depth > 0);
        // `answer = 0` starts a count, and `return` ends a function unless it follows the board at
        // once.
        let is_return = source.spells(before.span, "return");
        let is_code = strong.is_none() && (before.is("=") || is_return && !in_comment);
        let is_other = source.number(span) == Some(0) || is_return && index != self.tokens[2] + 1;
        let is_strong = strong.is_some() || !is_code && self.labelled(index, "answer").is_some();
        answer(source, span)
            .filter(|_| !(is_code && is_other))
            .map(|_| Stated { span, is_strong })
    }

    /// The first value among `tokens`, if nothing but punctuation and a label stands before it.
    fn first_value(&self, tokens: Range<usize>) -> Option<(usize, Stated)> {
        let (source, mut is_announced) = (self.source, false);
        for index in tokens {
            let token = source.token(index);
            let is_endl = source.spells(token.span, "endl std::endl");
            if token.kind == Kind::Open && !(is_announced && token.is("(")) {
                break;
            } else if !token.is_value() || token.is("-") || token.span.is_empty() || is_endl {
                continue;
            } else if announces_answer(source, token.span) {
                is_announced = true;
            } else {
                let fact = if is_announced {
                    self.announced(index)
                } else {
                    self.unannounced(index)
                };
                return fact
                    .filter(|_| self.ends_clause(index))
                    .map(|fact| (index, fact));
            }
        }
        None
    }

    /// Whether a value stands by itself, and starts no sentence, sum or series.
    fn ends_clause(&self, index: usize) -> bool {
        let (source, token) = (self.source, self.source.token(index));
        let next = source.find(index + 1..self.tokens[3].min(index + 4), |next| {
            !next.is(",|")
        });
        let next = source.token(next.unwrap_or(usize::MAX));
        let is_remark = token.depth > source.line(self.last_line()).depth;
        let goes_on = matches!(next.kind, Kind::Word | Kind::Arrow)
            || next.is(if is_remark { "+[(" } else { "+[" });
        !goes_on
            || (next.line, next.depth) != (token.line, token.depth)
            || source.previous(index).is("〉")
    }

    /// A value with no label: in the next column of a table, in a comment, or on the next line.
    fn unannounced(&self, index: usize) -> Option<Stated> {
        let (source, token @ &Token { span, .. }) = (self.source, self.source.token(index));
        let (before, last) = (source.previous(index), self.last_line());
        let (in_comment, is_below) = (token.depth > source.line(last).depth, token.line > last);
        let (is_sized, is_list) = (
            self.board.found.size.is_some(),
            self.board.form == Form::List,
        );
        let fits = |typos| fits(source, span, self.census, typos);
        if !is_below && self.has_glued_text() {
            return None;
        }
        let is_stated = match token.number {
            _ if is_below && source.line(token.line).tokens.end > index + 1 => false,
            _ if !in_comment && before.is("<>+/") => false,
            // In a comment, a small number counts cases.
            Some(count) if in_comment => !(1..4).contains(&count) && token.line <= last + 1,
            Some(_) => is_sized || !is_below,
            None if is_below => fits(0) || is_sized && is_list && fits(26),
            None => token.kind == Kind::String || fits(if in_comment { 0 } else { 26 }),
        };
        let is_next_column = !is_below && (is_list || before.kind == Kind::Arrow);
        let is_strong = !in_comment && (is_sized || is_next_column);
        (is_stated && answer(source, span).is_some()).then_some(Stated { span, is_strong })
    }

    /// `// 정답: 14`, `int expected = 14;` or `// RYAN`, on the line above the board and its size.
    fn above(&self) -> Option<Stated> {
        let (source, [floor, first, ..]) = (self.source, self.tokens);
        let line = source.line_at(self.board.start());
        let is_above = |&at: &usize| source.token(at).line < line && source.token(at).is_value();
        let index = (floor..first).rev().take(NEAR).find(is_above)?;
        let (token, above) = (source.token(index), source.line(line - 1));
        let is_remark = above.tokens == (index..index + 1) && above.depth > source.line(line).depth;
        // A number may count cases. It matters only right under another board, whose answer it may
        // be too.
        let is_under =
            token.number.is_some() && floor > 0 && source.previous(floor).line + 1 == token.line;
        let is_order = token.number.is_none() && fits(source, token.span, self.census, 0);
        let remark = (is_remark && (is_under || is_order)).then_some(token.span);
        let announced = self.announced(index).filter(|_| token.line + 1 == line);
        announced.or(remark.map(|span| Stated {
            span,
            is_strong: false,
        }))
    }
}
