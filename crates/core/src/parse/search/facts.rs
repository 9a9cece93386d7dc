//! Finds what the text round one board says of its answer, and of what the user's code returned.

use super::candidate::{Candidate, Form};
use super::scan::is_digit;
use super::size::NEAR;
use super::source::{Kind, Source, Token};
use super::words::{ANSWER, EXPECTED, GOT, announces_answer, answer, fits, is_order};
use crate::parse::cells::Census;
use crate::parse::chars::is_hangul;
use crate::parse::entry::Got;
use crate::parse::text::Span;

/// A stated answer. A strong one can be nothing else, and only it may pick the puzzle.
#[derive(Clone, Copy)]
pub struct Fact {
    pub span: Span,
    pub is_strong: bool,
}

#[derive(Default)]
pub struct Facts {
    /// In the board's own statement, table row or test report.
    pub own: Option<Fact>,
    /// On a line of its own. Between two boards, that may be the other one's.
    pub above: Option<Fact>,
    pub below: Option<Fact>,
    pub got: Option<Got>,
}

/// A board, and the tokens between its neighbours: from `floor` to `first`, and from `end` to `ceiling`.
pub struct Surroundings<'a> {
    pub source: &'a Source,
    pub board: &'a Candidate,
    pub census: &'a Census,
    pub tokens: [usize; 4],
}

impl Surroundings<'_> {
    pub fn facts(&self) -> Facts {
        let (source, mut facts) = (self.source, Facts { above: self.above(), ..Facts::default() });
        if let Some((index, fact)) = self.first_after() {
            let is_own =
                source.token(index - 1).is("〉") || source.token(index).line == self.last_line();
            *(if is_own { &mut facts.own } else { &mut facts.below }) = Some(fact);
        }
        // A report of a failed test has both values, in either order.
        let expected = self.find(EXPECTED).filter(|&span| answer(source, span).is_some());
        facts.got = expected.and_then(|_| self.got());
        let reported =
            expected.filter(|_| facts.got.is_some()).map(|span| Fact { span, is_strong: true });
        Facts { own: reported.or(facts.own).or_else(|| self.asserted()), ..facts }
    }

    fn last_line(&self) -> usize {
        self.source.token(self.tokens[2].wrapping_sub(1)).line
    }

    /// The tokens after the board, for so many lines.
    fn after(&self, lines: usize) -> std::ops::Range<usize> {
        let [.., end, ceiling] = self.tokens;
        let (near, last) = (ceiling.min(end + 2 * NEAR), self.last_line() + lines);
        end..self.source.find(end..near, &|token| token.line > last).unwrap_or(near)
    }

    /// The value of the token at `index`, if the word before it is one of `labels`.
    fn labelled(&self, index: usize, labels: &str) -> Option<Span> {
        let (source, value) = (self.source, self.source.token(index));
        let mut before = (0..index).rev().take(4).map(|index| source.token(index));
        let label = before
            .find(|token| token.is_value() && !token.is("-") || token.is("[{"))
            .filter(|_| value.is_value())?;
        let is_said = source.mentions(label.span, labels) && !source.mentions(label.span, "not");
        // Korean puts a particle right after a value, and so outside its quotes.
        let is_particle = |&&c: &&char| is_hangul(c) && value.kind != Kind::String;
        let particle = source[value.span].iter().rev().take_while(is_particle).count();
        (is_said && label.line + 1 >= value.line)
            .then(|| Span::new(value.span.start, value.span.end - particle))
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
        let is_outcome = |&index: &usize| {
            source.token(index - 1).is("〉") && self.labelled(index, "결과").is_some()
        };
        let outcome = self.after(6).find(is_outcome).map(|index| source.token(index));
        let said = outcome
            .map(|first| source.trim(Span::new(first.span.start, source.line(first.line).end)));
        let value =
            self.find(GOT).or_else(|| self.find("output result 출력").filter(|_| said.is_none()));
        let span = value.filter(|value| said.is_none_or(|said| value.end <= said.end));
        let span = span.or(said.filter(|&said| !source.mentions(said, "통과하였습니다 통과")))?;
        let sign = usize::from(source.get(span.start) == '-');
        Some(match source.number(Span::new(span.start + sign, span.end)) {
            Some(number) if source.before(span.start) != '"' => {
                Got::Number(number as i32 * (1 - 2 * sign as i32))
            }
            _ => Got::Text(source.quote(span)),
        })
    }

    /// The answer at `index`, if a label announces it.
    fn announced(&self, index: usize) -> Option<Fact> {
        let (source, strong) = (self.source, self.labelled(index, EXPECTED));
        let span = strong
            .or_else(|| self.labelled(index, ANSWER))
            .filter(|&span| answer(source, span).is_some())?;
        let (before, in_comment) = (source.token(index - 1), source.token(index).depth > 0);
        // `answer = 0` starts a count, and `return` ends a function unless it follows the board at once.
        let is_return = source.spells(before.span, "return");
        let is_code = strong.is_none() && (before.is("=") || is_return && !in_comment);
        let is_other =
            is_code && (source.number(span) == Some(0) || is_return && index != self.tokens[2] + 1);
        let is_strong = strong.is_some() || !is_code && self.labelled(index, "answer").is_some();
        (!is_other).then_some(Fact { span, is_strong })
    }

    /// The first value after the board, if nothing but punctuation and a label stands before it.
    fn first_after(&self) -> Option<(usize, Fact)> {
        let (source, mut is_announced) = (self.source, false);
        for index in self.after(3) {
            let token = source.token(index);
            if token.kind == Kind::Open && !(is_announced && token.is("(")) {
                break;
            } else if !token.is_value()
                || token.is("-")
                || token.span.is_empty()
                || source.spells(token.span, "endl std::endl")
            {
                continue;
            } else if announces_answer(source, token.span) {
                is_announced = true;
            } else {
                let fact =
                    if is_announced { self.announced(index) } else { self.unannounced(index) };
                return fact.filter(|_| self.ends_clause(index)).map(|fact| (index, fact));
            }
        }
        None
    }

    /// Whether a value stands by itself, and starts no sentence, sum or series.
    fn ends_clause(&self, index: usize) -> bool {
        let (source, token) = (self.source, self.source.token(index));
        let next = source
            .find(index + 1..self.tokens[3].min(index + 4), &|next| !next.is(",|"))
            .map(|next| source.token(next));
        let next = next.filter(|next| next.line == token.line && next.depth == token.depth);
        let is_remark = token.depth > source.line(self.last_line()).depth;
        let goes_on = |next: &Token| {
            matches!(next.kind, Kind::Word | Kind::Arrow)
                || next.is("+[")
                || is_remark && next.is("(")
        };
        !next.is_some_and(goes_on) || source.token(index - 1).is("〉")
    }

    /// A value with no label: in the next column of a table, in a comment, or on the next line.
    fn unannounced(&self, index: usize) -> Option<Fact> {
        let (source, token, form) = (self.source, self.source.token(index), self.board.form);
        let in_comment = token.depth > source.line(self.last_line()).depth;
        let (is_sized, fits) =
            (self.board.found.size.is_some(), |typos| fits(source, token.span, self.census, typos));
        let is_below = token.line > self.last_line();
        let is_stated = match token.number {
            _ if is_below && source.line(token.line).tokens.end > index + 1 => false,
            _ if !in_comment && source.token(index - 1).is("<>+/") => false,
            // In a comment, a small number counts cases.
            Some(count) if in_comment => {
                !(1..4).contains(&count) && token.line <= self.last_line() + 1
            }
            Some(_) => is_sized || !is_below,
            None if is_below => fits(0) || is_sized && form == Form::List && fits(26),
            None => token.kind == Kind::String || fits(if in_comment { 0 } else { 26 }),
        };
        let is_strong = !in_comment
            && (is_sized
                || !is_below
                    && (form == Form::List || source.token(index - 1).kind == Kind::Arrow));
        (is_stated && answer(source, token.span).is_some())
            .then_some(Fact { span: token.span, is_strong })
    }

    /// `// 정답: 14`, `int expected = 14;` or `// RYAN`, on the line above the board and its size.
    fn above(&self) -> Option<Fact> {
        let (source, found, [floor, first, ..]) = (self.source, &self.board.found, self.tokens);
        let line = source
            .line_at(found.size.map_or(usize::MAX, |size| size.span.start).min(found.span.start));
        let index = (floor..first)
            .rev()
            .take(NEAR)
            .find(|&index| source.token(index).line < line && source.token(index).is_value())?;
        let (token, above) = (source.token(index), source.line(line - 1));
        let is_remark = above.tokens == (index..index + 1) && above.depth > source.line(line).depth;
        // A number may count cases. It matters only right under another board, where it puts that one's answer in doubt.
        let is_answer = is_remark
            && match token.number {
                Some(_) => floor > 0 && source.token(floor - 1).line + 1 == token.line,
                None => fits(source, token.span, self.census, 0),
            };
        self.announced(index)
            .filter(|_| token.line + 1 == line)
            .or(is_answer.then_some(Fact { span: token.span, is_strong: false }))
    }

    /// `assertEquals(14, solution(4, 5, ...`, in which the answer comes first.
    fn asserted(&self) -> Option<Fact> {
        let (source, [floor, first, ..]) = (self.source, self.tokens);
        let is_first_argument = |&index: &usize| {
            source.token(index + 1).is(",") && source.token(index - 1).partner > first
        };
        let mut values = (floor.max(1)..first).rev().take(NEAR).filter(is_first_argument);
        let span = values.find_map(|index| self.labelled(index, "assertequals assertequal"))?;
        answer(source, span).map(|_| Fact { span, is_strong: true })
    }
}
