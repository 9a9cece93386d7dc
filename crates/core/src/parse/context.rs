//! What the text round a board says of it: its size and its answer. Each look is bounded, so that
//! the time stays linear however many boards there are.

use super::answers::{self, is_announced};
use super::candidate::{Form, Found, Size};
use super::cells::Census;
use super::text::{Span, Text, is_any, is_space};
use super::tokens::{Kind, Token};
use crate::Answer;

/// Enough tokens for `new ArrayList<String>(Arrays.asList(`.
const NEAR: usize = 16;
/// Enough for a few declarations.
const FAR: usize = 40;

pub struct Context<'a> {
    pub text: &'a Text,
    tokens: &'a [Token],
    /// From the first word or string of the text to the last.
    content: Span,
}

impl<'a> Context<'a> {
    pub fn new(text: &'a Text, tokens: &'a [Token]) -> Self {
        let mut words = tokens
            .iter()
            .filter(|t| matches!(t.kind, Kind::Word | Kind::Quoted) && !t.span.is_empty());
        let first = words.next().map_or(Span::default(), |token| token.span);
        let end = words.next_back().map_or(first.end, |token| token.span.end);
        Self { text, tokens, content: Span::new(first.start, end) }
    }

    /// Whether the text holds nothing but `span`.
    pub fn is_alone(&self, span: Span) -> bool {
        self.content.is_empty() || span.start <= self.content.start && self.content.end <= span.end
    }

    fn before(&self, at: usize) -> &'a [Token] {
        &self.tokens[..self.tokens.partition_point(|token| token.outer().end <= at)]
    }

    fn after(&self, at: usize) -> &'a [Token] {
        let rest = &self.tokens[self.before(at).len()..];
        &rest[..rest.len().min(FAR)]
    }

    /// The name that the board at `at` is assigned to.
    pub fn name(&self, at: usize) -> Option<Span> {
        let mut line =
            self.before(at).iter().rev().take(NEAR).take_while(|token| token.kind != Kind::Newline);
        line.find(|token| token.is(self.text, "=:"))?;
        line.find(|token| matches!(token.kind, Kind::Word | Kind::Quoted)).map(|token| token.span)
    }

    pub fn is_named_board(&self, at: usize) -> bool {
        self.name(at).is_some_and(|name| {
            name.len() >= 5 && self.text.is_any(Span::new(name.start, name.start + 5), "board")
        })
    }

    pub fn size_before(&self, at: usize, form: Form) -> Option<Size> {
        let before = self.before(at);
        self.size_by_position(before, form).or_else(|| self.size_by_name(before))
    }

    /// `4, 5, new String[] {`, or an `m n` line.
    fn size_by_position(&self, before: &[Token], form: Form) -> Option<Size> {
        let text = self.text;
        let mut back = before.iter().rev().take(2 * NEAR).peekable();
        let mut crossed_line = false;
        let second = loop {
            let token = back.next()?;
            match token.kind {
                Kind::Word if token.number(text).is_some() => break token,
                Kind::Word if crossed_line => return None,
                Kind::Quoted if !token.span.is_empty() => return None,
                Kind::Close => drop(back.next().filter(|token| token.kind == Kind::Open)?),
                Kind::Newline => crossed_line = true,
                _ => {}
            }
        };
        // The number before, and whether a line ends between the two.
        let mut previous = || {
            let mut is_on_other_line = false;
            while let Some(gap) = back.next_if(|t| {
                matches!(t.kind, Kind::Comma | Kind::Newline | Kind::Comment) || t.is(text, "|;x")
            }) {
                is_on_other_line |= gap.kind == Kind::Newline;
            }
            let token = back.next_if(|token| token.number(text).is_some())?;
            let starts_line =
                back.peek().is_none_or(|token| matches!(token.kind, Kind::Newline | Kind::Comment));
            (!is_on_other_line || starts_line).then_some((
                token.number(text)?,
                token.span.start,
                is_on_other_line,
            ))
        };
        let (n, (m, at, is_stacked)) = (second.number(text)?, previous()?);
        // Line numbers and column numbers count up.
        let counts_up = n == m + 1
            && previous()
                .is_some_and(|(third, _, stacked)| third + 1 == m && stacked == is_stacked);
        let is_row_number = form == Form::Lines && !crossed_line && is_stacked;
        (!counts_up && !is_row_number).then_some(Size { sides: [m, n], at })
    }

    /// `m = 4` and `n = 5`, in either order, since the last list.
    fn size_by_name(&self, before: &[Token]) -> Option<Size> {
        let mut sides = [None; 2];
        let mut at = 0;
        for window in before.windows(3).rev().take(FAR) {
            let [name, sign, value] = window else { break };
            if value.kind == Kind::Close && sign.kind != Kind::Open && !value.is(self.text, ")") {
                break;
            }
            if sign.kind != Kind::Mark || !sign.is(self.text, "=:") {
                continue;
            }
            let side = ["m", "n"].iter().position(|side| self.text.is_any(name.span, side));
            if let Some(side) = side.filter(|&side| sides[side].is_none()) {
                sides[side] = value.number(self.text);
                at = name.span.start;
            }
        }
        Some(Size { sides: [sides[0]?, sides[1]?], at })
    }

    /// `board = [...]`, and then `solution(4, 5, board)`.
    pub fn size_after(&self, span: Span) -> Option<Size> {
        let name = self.name(span.start)?;
        let is_name = |token: &Token| {
            token.span.len() == name.len() && self.text[token.span] == self.text[name]
        };
        let after = self.after(span.end);
        let [.., m, _, n, comma] = &after[..after.iter().position(is_name)?] else { return None };
        let sides = [m.number(self.text)?, n.number(self.text)?];
        (comma.kind == Kind::Comma).then_some(Size { sides, at: m.span.start })
    }

    /// Where the next statement adds a row to the list at `span`: `v = {...}; v.push_back("AB");`
    pub fn added_row(&self, span: Span) -> Option<usize> {
        let name = &self.text[self.name(span.start)?];
        let mut next = self.after(span.end).iter().skip_while(|token| token.kind != Kind::Word);
        let (call, open, row) = (next.next()?, next.next()?, next.next()?);
        let is_on_list = self.text[call.span]
            .strip_prefix(name)
            .is_some_and(|method| is_any(method, ".push_back .emplace_back .push .add .append"));
        (is_on_list && open.kind == Kind::Open && row.kind == Kind::Quoted)
            .then_some(open.span.start)
    }

    /// The answer stated for a board, and whether it surely is one: a number in a comment may count cases.
    pub fn expected(&self, found: &Found, census: &Census) -> Option<(Answer, bool)> {
        let text = self.text;
        let own_comments =
            self.tokens.get(self.before(found.span.start).len()).map_or(0, |token| token.comments);
        let after = self.after(found.span.end);
        // Where both are given, the output is the program's and may be wrong.
        let mut near = after.iter().take_while(|token| token.kind != Kind::Open);
        let has_both = after.iter().any(|token| text.is_any(token.span, "output"));
        let after = &after
            [near.position(|token| has_both && text.is_any(token.span, "expected")).unwrap_or(0)..];
        let mut lines_down = 0;
        let mut is_announced_here = false;
        for (index, token) in after.iter().enumerate() {
            match token.kind {
                Kind::Newline => lines_down += 1,
                Kind::Word | Kind::Quoted if is_announced(text, token.span) => {
                    is_announced_here = true
                }
                Kind::Word | Kind::Quoted if token.is(text, "-") || token.span.is_empty() => {}
                Kind::Word | Kind::Quoted => {
                    let Some(answer) = answers::read(text, token.span) else { break };
                    let rest = &after[index + 1..];
                    let is_stated = is_announced_here
                        || self.stands_as_answer(token, rest, found, census, lines_down);
                    let is_sure = is_announced_here || token.comments <= own_comments;
                    if !is_stated
                        || lines_down > 3
                        || self.is_other_value(&answer, token, is_sure, census)
                    {
                        break;
                    }
                    return Some((answer, is_sure));
                }
                Kind::Open if !is_announced_here || !token.is(text, "(") => break,
                _ => {}
            }
        }
        self.asserted(found.span.start).map(|answer| (answer, true))
    }

    /// As the values in `answer = 0`, `// 2+2` and `// OK` are.
    fn is_other_value(
        &self,
        answer: &Answer,
        token: &Token,
        is_sure: bool,
        census: &Census,
    ) -> bool {
        match answer {
            Answer::Count(count) => {
                let sign = self
                    .before(token.span.start)
                    .last_chunk()
                    .filter(|[name, _]| name.kind == Kind::Word);
                let is_counter = *count == 0
                    && sign.is_some_and(|[name, sign]| {
                        sign.is(self.text, "=") && self.text.is_any(name.span, "answer ans result")
                    });
                let is_in_sum = self.text.get(self.text.skip(token.span.end, is_space)) == '+';
                is_counter || is_in_sum || self.text.get(token.span.end) == '['
            }
            Answer::Order(_) => {
                !is_sure
                    && token.kind == Kind::Word
                    && !answers::fits(self.text, token.span, census)
            }
        }
    }

    /// `// 정답: 14` or `int expected = 14;`, on the line above `at`.
    pub fn announced_above(&self, at: usize) -> Option<Answer> {
        let back = self
            .before(at)
            .iter()
            .rev()
            .take(FAR)
            .skip_while(|token| token.kind != Kind::Newline)
            .skip(1);
        let mut words = back
            .take_while(|token| token.kind != Kind::Newline)
            .filter(|token| matches!(token.kind, Kind::Word | Kind::Quoted));
        let (value, name) = (words.next()?, words.next()?);
        let answer =
            answers::read(self.text, value.span).filter(|_| is_announced(self.text, name.span))?;
        let is_code = self.text.is_any(name.span, "return")
            || self.is_other_value(&answer, value, true, &Census::default());
        (!is_code).then_some(answer)
    }

    fn stands_as_answer(
        &self,
        token: &Token,
        rest: &[Token],
        found: &Found,
        census: &Census,
        lines_down: usize,
    ) -> bool {
        let text = self.text;
        let is_number = token.number(text).is_some();
        let mut following = rest
            .iter()
            .filter(|t| !matches!(t.kind, Kind::Comma | Kind::Newline) && !t.is(text, "|"));
        // Two numbers are the size of the next board, or of this one.
        let numbers = following.clone().take_while(|next| next.number(text).is_some()).count();
        let ends_line = rest.first().is_none_or(|next| next.kind == Kind::Newline);
        if lines_down == 0 {
            let is_in_prose = !ends_line
                && following.next().is_some_and(|next| next.kind == Kind::Word)
                && numbers == 0;
            !is_in_prose && (!is_number || numbers != 1 || ends_line)
        } else if is_number {
            found.size.is_some() && ends_line && numbers != 1 && token.comments == 0
        } else {
            ends_line
                && (answers::fits(text, token.span, census)
                    || found.size.is_some() && found.form == Form::List && census.is_paired())
        }
    }

    /// `assertEquals(14, solution(4, 5, ...`, in which the answer comes first.
    fn asserted(&self, at: usize) -> Option<Answer> {
        let before = self.before(at);
        let statement = before
            .iter()
            .rev()
            .take(2 * NEAR)
            .take_while(|t| t.kind != Kind::Newline && !t.is(self.text, ";"));
        before[before.len() - statement.count()..].windows(4).find_map(|window| {
            let [name, open, value, comma] = window else { return None };
            let is_assertion = self
                .text
                .words(name.span, |c| c == '.')
                .any(|word| self.text.is_any(word, "assertequals"));
            let is_first = is_assertion && open.kind == Kind::Open && comma.kind == Kind::Comma;
            answers::read(self.text, value.span).filter(|_| is_first)
        })
    }
}
