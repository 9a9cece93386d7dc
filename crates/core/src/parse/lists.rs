//! Bracketed lists, in any language: of rows, of lists of cells, or of cells with a list on each line.

use super::MAX_BRACKET_DEPTH;
use super::candidate::{Candidate, Form, Note, Rows};
use super::cells::{Row, is_one_cell};
use super::text::{Span, Text, is_lower, is_quote, is_space};
use super::tokens::{Kind, Token};
use crate::Code;

/// A string, or the words between two commas.
#[derive(Clone, Copy)]
struct Atom {
    span: Span,
    quoted: bool,
}

/// A list of atoms. It may be a board, or one row of a board.
struct Flat {
    /// Its first and last token.
    tokens: [usize; 2],
    atoms: Vec<Atom>,
    damage: Option<Note>,
}

enum Item {
    Atom(Atom, usize),
    Cells(Box<Flat>),
    /// Punctuation that has no place in a list of rows.
    Stray(usize),
    /// Another list, or a sign that this is code or a dictionary.
    Other,
}

struct Frame {
    open: usize,
    bracket: char,
    comments: u8,
    has_commas: bool,
    items: Vec<Item>,
}

impl Frame {
    fn new(open: usize, bracket: char, comments: u8) -> Self {
        Self { open, bracket, comments, has_commas: false, items: Vec::new() }
    }
}

struct Finder<'a> {
    text: &'a Text,
    tokens: &'a [Token],
    /// The innermost open bracket; at first, the text as a whole.
    frame: Frame,
    outer: Vec<Frame>,
    propose: &'a mut dyn FnMut(Candidate),
}

/// Fails with the place where brackets nest too deep.
pub fn find(
    text: &Text,
    tokens: &[Token],
    propose: &mut dyn FnMut(Candidate),
) -> Result<(), usize> {
    let mut finder =
        Finder { text, tokens, frame: Frame::new(0, ' ', 0), outer: Vec::new(), propose };
    let mut line_start = 0;
    let mut after_comma = false;
    for (index, token) in tokens.iter().enumerate() {
        if token.kind == Kind::Newline {
            line_start = index;
        }
        if matches!(token.kind, Kind::Newline | Kind::Comment) {
            continue;
        }
        while token.comments < finder.frame.comments {
            finder.abandon();
        }
        // A comment inside a live list is no part of it.
        let is_own = token.comments == finder.frame.comments;
        let first = text.get(token.span.start);
        match token.kind {
            Kind::Open if finder.outer.len() == MAX_BRACKET_DEPTH => return Err(token.span.start),
            Kind::Open => {
                let inner = Frame::new(index, first, token.comments);
                finder.outer.push(std::mem::replace(&mut finder.frame, inner));
            }
            // In `(a // 2)` there was no comment after all.
            Kind::Close if is_own || first == ')' && finder.frame.open >= line_start => {
                finder.close(index)
            }
            _ if !is_own => continue,
            _ => finder.add(index, after_comma),
        }
        after_comma = matches!(token.kind, Kind::Comma | Kind::Open);
    }
    while !finder.outer.is_empty() {
        finder.abandon();
    }
    let items = std::mem::take(&mut finder.frame.items);
    finder.propose_printed_rows(items);
    Ok(())
}

impl Finder<'_> {
    fn add(&mut self, index: usize, after_comma: bool) {
        let (text, token) = (self.text, self.tokens[index]);
        let item = match token.kind {
            Kind::Word | Kind::Quoted => {
                Item::Atom(Atom { span: token.span, quoted: token.kind == Kind::Quoted }, index)
            }
            Kind::Comma if after_comma => self.blank(index),
            // Quotes are optional, so one that lost its partner does no harm.
            _ if is_quote(text.get(token.span.start)) => return,
            _ if token.kind == Kind::Comma || token.is(text, ";") && self.frame.bracket == '[' => {
                self.frame.has_commas = true;
                return;
            }
            _ if token.is(text, ":=;") && self.frame.bracket != '[' => Item::Other,
            _ => Item::Stray(token.span.start),
        };
        self.frame.items.push(item);
    }

    /// The empty cell that Java prints as nothing, just before token `index`.
    fn blank(&self, index: usize) -> Item {
        let at = self.tokens[index].span.start;
        Item::Atom(Atom { span: Span::new(at, at), quoted: false }, index)
    }

    fn leave(&mut self) -> Option<Frame> {
        let outer = self.outer.pop()?;
        Some(std::mem::replace(&mut self.frame, outer))
    }

    fn close(&mut self, index: usize) {
        let bracket = match self.text.get(self.tokens[index].span.start) {
            ']' => '[',
            '}' => '{',
            _ => '(',
        };
        let is_open = |finder: &Self| {
            finder.outer.iter().chain([&finder.frame]).any(|f| f.bracket == bracket)
        };
        while is_open(self) && (self.frame.bracket != bracket || self.is_row_left_open()) {
            self.abandon();
        }
        if self.frame.bracket != bracket {
            return self.close_unopened(index, bracket);
        }
        let (last, at) = (self.tokens[index - 1], self.tokens[index].span.start);
        if last.kind == Kind::Comma && at == last.span.end + 2 {
            let blank = self.blank(index);
            self.frame.items.push(blank);
        }
        let Some(frame) = self.leave() else { return };
        let is_own = frame.comments == self.frame.comments;
        if let Some(item) =
            self.finish(frame, index).filter(|item| is_own || matches!(item, Item::Cells(_)))
        {
            self.frame.items.push(item);
        }
    }

    /// As the first row of `[['A', 'B', ['C', 'D']]` is.
    fn is_row_left_open(&self) -> bool {
        let is_tile = |item: &&Item| matches!(item, Item::Atom(atom, _) if atom.quoted && atom.span.len() == 1);
        let tiles = self.frame.items.iter().take_while(is_tile).count();
        tiles > 1 && matches!(self.frame.items.get(tiles), Some(Item::Cells(_)))
    }

    /// Gives up on a bracket that is never closed. What it starts with is a damaged list.
    fn abandon(&mut self) {
        let Some(mut frame) = self.leave() else { return };
        let damage = Some((Code::UnbalancedList, self.tokens[frame.open].span.start));
        let leading = self.run_of_atoms(frame.items.iter());
        if let Some(Item::Cells(first)) = frame.items.first_mut().filter(|_| frame.bracket != '(') {
            first.damage = damage;
        } else if let Some(&Item::Atom(_, last)) = frame.items.get(leading.wrapping_sub(1)) {
            let atoms = self.atoms(&frame.items[..leading], frame.has_commas);
            let item = self.flat(Flat { tokens: [frame.open, last], atoms, damage }, frame.bracket);
            self.frame.items.push(item);
        }
        self.frame.items.extend(frame.items.into_iter().skip(leading));
    }

    /// What comes just before a bracket that was never opened is a damaged list.
    fn close_unopened(&mut self, index: usize, bracket: char) {
        let damage = Some((Code::UnbalancedList, self.tokens[index].span.start));
        let from = self.frame.items.len() - self.run_of_atoms(self.frame.items.iter().rev());
        let item = if let Some(&Item::Atom(_, first)) = self.frame.items.get(from) {
            let atoms = self.atoms(&self.frame.items[from..], true);
            self.frame.items.truncate(from);
            self.flat(Flat { tokens: [first, index], atoms, damage }, bracket)
        } else {
            if let Some(Item::Cells(last)) = self.frame.items.last_mut().filter(|_| bracket != '(')
            {
                last.damage = damage;
            }
            Item::Other
        };
        self.frame.items.push(item);
    }

    /// How many of `items` belong together: atoms that are strings, or have no lower case.
    fn run_of_atoms<'i>(&self, items: impl Iterator<Item = &'i Item>) -> usize {
        let belongs = |atom: &Atom| {
            atom.quoted
                || is_one_cell(self.text, atom.span)
                || self.text.count(atom.span, is_lower) == 0
        };
        items.take_while(|item| matches!(item, Item::Atom(atom, _) if belongs(atom))).count()
    }

    /// In a list with commas, words with only spaces between them are one atom.
    fn atoms(&self, items: &[Item], has_commas: bool) -> Vec<Atom> {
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
    fn finish(&mut self, frame: Frame, close: usize) -> Option<Item> {
        let count = |test: fn(&Item) -> bool| frame.items.iter().filter(|item| test(item)).count();
        let rows = count(|item| matches!(item, Item::Cells(_)));
        let others = count(|item| matches!(item, Item::Other));
        let tokens = [frame.open, close];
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
    fn flat(&mut self, mut flat: Flat, bracket: char) -> Item {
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
    fn propose_printed_rows(&mut self, items: Vec<Item>) {
        let mut flats = items.into_iter().filter_map(Item::into_cells).peekable();
        while let Some(first) = flats.next() {
            let mut tokens = first.tokens;
            let mut run = vec![first];
            while let Some(next) = flats.next_if(|next| self.follows(tokens[1], next.tokens[0])) {
                tokens[1] = next.tokens[1];
                run.push(next);
            }
            if let [alone] = &run[..] {
                let is_call = self.tokens[tokens[0]].is(self.text, "(");
                self.propose_rows(alone, if is_call { Form::Strings } else { Form::List });
            } else {
                self.propose_matrix(tokens, run, None);
            }
        }
    }

    /// Whether only a line end, commas, comments and a row's label stand between two lists.
    fn follows(&self, close: usize, open: usize) -> bool {
        let between = self.tokens.get(close + 1..open).unwrap_or_default();
        let own = between.iter().filter(|token| token.comments <= self.tokens[close].comments);
        let (mut newlines, mut words, mut numbers) = (0, 0, 0);
        for token in own {
            match token.kind {
                Kind::Newline => newlines += 1,
                Kind::Comma | Kind::Comment => {}
                _ if token.is(self.text, ":") => words = 0,
                _ if token.number(self.text).is_some() => numbers += 1,
                _ => words += 1,
            }
        }
        let is_same_level = self.tokens[open].comments == self.tokens[close].comments;
        is_same_level && newlines <= 1 && words == 0 && numbers <= 1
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
