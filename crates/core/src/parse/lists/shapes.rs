//! What a list is, once its brackets are known: a list of rows, a row of cells, a matrix, or neither.

use super::{Atom, Finder, Flat, Frame, Item};
use crate::Code;
use crate::parse::candidate::{Candidate, Form, Note, Rows};
use crate::parse::cells::{Row, is_one_cell};
use crate::parse::text::{Span, is_space};
use crate::parse::tokens::{Kind, Token};

/// No statement that adds a row has more tokens before its list.
const LONGEST_PREFIX: usize = 10;

impl Finder<'_> {
    /// In a list with commas, words with only spaces between them are one atom.
    pub(super) fn atoms(&self, items: &[Item], has_commas: bool) -> Vec<Atom> {
        let mut atoms: Vec<Atom> = Vec::new();
        for item in items {
            let &Item::Atom(atom, _) = item else { continue };
            let continues = |last: &Atom| {
                has_commas
                    && !last.quoted
                    && !atom.quoted
                    && !atom.span.is_empty()
                    && self.text.skip(last.span.end, is_space) == atom.span.start
            };
            match atoms.last_mut() {
                Some(last) if continues(last) => last.span.end = atom.span.end,
                _ => atoms.push(atom),
            }
        }
        atoms
    }

    /// Proposes what a closed bracket holds, and returns what it is to the bracket round it.
    pub(super) fn finish(&mut self, frame: Frame, close: usize) -> Option<Item> {
        let count = |test: fn(&Item) -> bool| frame.items.iter().filter(|item| test(item)).count();
        let rows = count(|item| matches!(item, Item::Cells(_)));
        let others = count(|item| matches!(item, Item::Other));
        let tokens = [frame.open, close];
        let open = self.tokens[frame.open].span.start;
        let follows_name = self.text.get(open.wrapping_sub(1)).is_ascii_alphabetic();
        if frame.bracket == '['
            && follows_name
            && matches!(frame.items[..], [] | [Item::Atom(Atom { quoted: false, .. }, _)])
        {
            // An index or an array type.
            return None;
        }
        if frame.bracket == '(' && rows == 1 && frame.items.len() == 1 {
            // `deque(['A', 'B'])` is the row inside.
            return frame.items.into_iter().next();
        }
        if rows + others == 0 {
            let atoms = self.atoms(&frame.items, frame.has_commas);
            if frame.bracket == '('
                && frame.items.len() <= 1
                && atoms.iter().all(|atom| atom.quoted)
            {
                return self.unwrap_call(frame.open, atoms.first().copied());
            }
            let stray = frame.items.iter().find_map(|item| match item {
                Item::Stray(at) => Some((Code::BadCharacter, *at)),
                _ => None,
            });
            let damage = stray.or(self.operator_after(close));
            return Some(self.flat(Flat { tokens, atoms, damage }, frame.bracket));
        }
        let starts_with_row = matches!(frame.items.first(), Some(Item::Cells(_)));
        let is_matrix = rows == frame.items.len() && (rows > 1 || frame.bracket != '(')
            || rows > 1
                && (starts_with_row || rows * 2 > frame.items.len())
                && frame.bracket != '('
                && others < 2;
        if is_matrix {
            let is_whole = rows == frame.items.len();
            let damage =
                (!is_whole).then_some((Code::UnbalancedList, self.tokens[frame.open].span.start));
            let flats = frame.items.into_iter().filter_map(Item::into_cells).collect();
            self.propose_matrix(tokens, flats, damage.or(self.operator_after(close)));
        } else {
            self.propose_printed_rows(frame.items);
        }
        Some(Item::Other)
    }

    /// Sees through `list("AB")`, `"AB".to_string()` and `"AB".split("")` to the string.
    fn unwrap_call(&mut self, open: usize, argument: Option<Atom>) -> Option<Item> {
        let is_name = |item: &mut Item| matches!(item, Item::Atom(name, index) if !name.quoted && *index + 1 == open);
        self.frame.items.pop_if(is_name);
        argument.filter(|atom| !atom.span.is_empty()).map(|atom| Item::Atom(atom, open + 1))
    }

    /// `["AA"] * 30` is not the board that it seems to be.
    fn operator_after(&self, close: usize) -> Option<Note> {
        let [operator, operand, ..] = &self.tokens[close + 1..] else { return None };
        let repeats = match self.text[operator.span] {
            ['*'] => operand.kind == Kind::Word,
            ['*', next, ..] => next != '*',
            _ => false,
        };
        let extends = operator.is(self.text, "+") && operand.kind == Kind::Open;
        (operator.kind == Kind::Word && repeats || extends)
            .then_some((Code::ComputedList, operator.span.start))
    }

    /// A list of cells waits for its neighbours. Any other is proposed as a list of rows.
    pub(super) fn flat(&mut self, mut flat: Flat, bracket: char) -> Item {
        let text = self.text;
        let cells = flat.atoms.iter().filter(|atom| is_one_cell(text, atom.span)).count();
        let is_size =
            |atom: &Atom| !atom.quoted && text.number(atom.span).is_some_and(|side| side > 0);
        if let [m, n, first, ..] = &flat.atoms[..]
            && is_size(m)
            && is_size(n)
            && first.quoted
            && first.span.len() > 1
        {
            flat.tokens[0] =
                self.tokens.partition_point(|token| token.span.start < first.span.start);
            flat.atoms.drain(..2);
        } else if cells * 2 >= flat.atoms.len()
            && (bracket != '(' || cells > 1 && flat.atoms.iter().any(|atom| atom.quoted))
        {
            return Item::Cells(Box::new(flat));
        }
        if bracket != '(' {
            self.propose_rows(&flat, Form::List);
        } else if flat.atoms.iter().all(|atom| atom.quoted) {
            self.propose_rows(&flat, Form::Strings);
        }
        Item::Other
    }

    fn propose(
        &mut self,
        form: Form,
        [first, last]: [usize; 2],
        rows: Rows,
        quoted: bool,
        damage: Option<Note>,
    ) {
        let span = Span::new(self.tokens[first].outer().start, self.tokens[last].outer().end);
        (self.propose)(Candidate { damage, ..Candidate::new(form, span, rows, quoted) });
    }

    fn propose_rows(&mut self, flat: &Flat, form: Form) {
        let spans = flat.atoms.iter().map(|atom| atom.span);
        let rows = if spans.clone().all(|span| !span.is_empty() && is_one_cell(self.text, span)) {
            Rows::Cells(spans.map(|span| Row { at: span.start, cells: vec![span] }).collect())
        } else {
            Rows::Text(spans.collect())
        };
        self.propose(
            form,
            flat.tokens,
            rows,
            flat.atoms.iter().any(|atom| atom.quoted),
            flat.damage,
        );
    }

    fn propose_matrix(&mut self, tokens: [usize; 2], flats: Vec<Flat>, damage: Option<Note>) {
        let row = |flat: &Flat| Row {
            at: self.tokens[flat.tokens[0]].span.start,
            cells: flat.atoms.iter().map(|atom| atom.span).collect(),
        };
        let quoted = flats.iter().flat_map(|flat| &flat.atoms).any(|atom| atom.quoted);
        let damage = flats.iter().find_map(|flat| flat.damage).or(damage);
        self.propose(
            Form::List,
            tokens,
            Rows::Cells(flats.iter().map(row).collect()),
            quoted,
            damage,
        );
    }

    /// Lists of cells that follow one another are rows. One alone is a board of one column.
    pub(super) fn propose_printed_rows(&mut self, items: Vec<Item>) {
        let mut flats = items.into_iter().filter_map(Item::into_cells).peekable();
        while let Some(first) = flats.next() {
            let mut tokens = first.tokens;
            let mut run = vec![first];
            // Blogs put a blank line after every row. Between two boards it comes only after the last.
            let mut line_ends = None;
            while let Some(gap) =
                flats.peek().and_then(|next| self.gap(run[run.len() - 1].tokens, next.tokens[0]))
                && (gap <= 1 || gap == 2 && line_ends.is_none_or(|before| before == 2))
            {
                line_ends = Some(gap);
                run.extend(flats.next());
                tokens[1] = run[run.len() - 1].tokens[1];
            }
            if let [alone] = &run[..] {
                let is_call = self.tokens[tokens[0]].is(self.text, "(");
                self.propose_rows(alone, if is_call { Form::Strings } else { Form::List });
            } else {
                self.propose_matrix(tokens, run, None);
            }
        }
    }

    /// How many line ends stand between a list and the next, if the two can be rows of one board: the
    /// second has nothing before it but a row number, or the same as the first has.
    fn gap(&self, [first_open, close]: [usize; 2], open: usize) -> Option<usize> {
        let (text, tokens) = (self.text, self.tokens);
        let prefix = |open: usize, from: usize| {
            let on_line = tokens[from..open]
                .iter()
                .rev()
                .take(LONGEST_PREFIX)
                .take_while(|token| token.kind != Kind::Newline);
            &tokens[open - on_line.count()..open]
        };
        let between = tokens.get(close + 1..open)?;
        let (above, own) = (prefix(first_open, 0), prefix(open, close + 1));
        let count = |test: &dyn Fn(&Token) -> bool| own.iter().filter(|token| test(token)).count();
        let numbers = count(&|token| token.number(text).is_some());
        let is_bare = count(&|token| {
            matches!(token.kind, Kind::Comma | Kind::Comment) || token.is(text, ":")
        }) + numbers
            == own.len();
        let span =
            |prefix: &[Token]| Some(Span::new(prefix.first()?.span.start, prefix.last()?.span.end));
        let is_alike =
            span(above).zip(span(own)).is_some_and(|(above, own)| text.same_shape(above, own));
        let has_size = own.windows(3).any(|w| {
            w[0].number(text).is_some() && w[1..].iter().any(|token| token.number(text).is_some())
        }) || numbers > 1 && is_bare && count(&|token| token.is(text, ":")) == 0;

        // A remark may follow a row, but a line of text ends the board.
        let lines = between.split(|token| token.kind == Kind::Newline).skip(1);
        let line_ends = lines.clone().count();
        let is_unbroken = lines
            .take(line_ends.saturating_sub(1))
            .flatten()
            .all(|token| token.kind == Kind::Comment);
        let is_same_level = tokens[open].comments == tokens[close].comments;
        ((is_bare || is_alike && line_ends > 0) && !has_size && is_unbroken && is_same_level)
            .then_some(line_ends)
    }
}

impl Item {
    fn into_cells(self) -> Option<Flat> {
        match self {
            Self::Cells(flat) => Some(*flat),
            _ => None,
        }
    }
}
