//! Matches the brackets of lists in any language, and notes where one has no partner.

mod shapes;

use super::MAX_BRACKET_DEPTH;
use super::candidate::{Candidate, Note};
use super::cells::is_one_cell;
use super::text::{Span, Text, is_lower, is_quote};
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
        let touches_row = |at: usize| matches!(text.get(at), 'A'..='Z' | '.' | '*');
        let item = match token.kind {
            // CSV doubles the quotes: `[""AB"", ""BA""]`.
            Kind::Quoted
                if token.span.is_empty()
                    && (touches_row(token.span.end + 1)
                        || touches_row(token.span.start.wrapping_sub(2))) =>
            {
                return;
            }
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
        let open = frame.open;
        if let Some(item) =
            self.finish(frame, index).filter(|item| is_own || matches!(item, Item::Cells(_)))
        {
            if matches!(item, Item::Cells(_)) {
                self.drop_names_before(open);
            }
            self.frame.items.push(item);
        }
    }

    /// `new char[] {'A', 'B'}` and `listOf('A', 'B')` are just rows.
    fn drop_names_before(&mut self, open: usize) {
        let (text, before) = (self.text, &self.tokens[..open]);
        let names = before
            .iter()
            .rev()
            .take(8)
            .take_while(|token| token.kind == Kind::Word || token.is(text, "[]"))
            .count();
        let is_name = |item: &mut Item| matches!(item, Item::Atom(atom, index) if *index + names >= open && !is_one_cell(text, atom.span) && text.count(atom.span, is_lower) > 0);
        while self.frame.items.pop_if(is_name).is_some() {}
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
}
