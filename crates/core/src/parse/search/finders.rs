//! Runs the finders, the surest form first, and keeps what the rules take.

use std::collections::BinaryHeap;

use super::candidate::{Candidate, Form, Log};
use super::rules::{self, Ruling};
use super::source::{Kind, Source};
use super::{cuts, growth, lists, parts, unread};
use crate::parse::text::Span;
use crate::parse::{MAX_BOARDS, MAX_BRACKET_DEPTH, split};
use crate::{Code, MAX_SIDE, Reason};

struct Finders<'a> {
    source: &'a Source,
    may_have_pairs: bool,
    /// From the first word or string of the text to the last.
    content: Span,
    /// Marks the text that is taken, which later finders leave alone.
    claimed: Vec<bool>,
    taken: Vec<Candidate>,
    /// The first form that is not read.
    unread: Option<Candidate>,
}

/// In the order of the text.
pub fn find(source: &Source, may_have_pairs: bool, log: &mut Log) -> Vec<Candidate> {
    let mut values =
        source.tokens.iter().filter(|token| token.is_value() && !token.span.is_empty());
    let first = values.next().map_or(Span::default(), |token| token.span);
    let content =
        Span::new(first.start, values.next_back().map_or(first.end, |last| last.span.end));
    let claimed = vec![false; source.chars.len()];
    let mut finders =
        Finders { source, may_have_pairs, content, claimed, taken: Vec::new(), unread: None };

    finders.weigh(unread::console_tables(source), log);
    finders.weigh(lists::find(source), log);
    let parts = parts::find(source, &finders.claimed);
    finders.weigh(growth::find(source, &parts, may_have_pairs, log), log);
    if finders.taken.is_empty() {
        finders.weigh(unread::number_grids(source, &parts), log);
    }
    let Finders { mut taken, unread, .. } = finders;
    if taken.is_empty() {
        taken.extend(unread.or_else(|| too_many_open_brackets(source)));
    }

    // A heap sort takes a fraction of the standard sort's size in wasm.
    let starts = taken.iter().map(|candidate| candidate.found.span.start);
    let order = BinaryHeap::from_iter(starts.zip(0..)).into_sorted_vec();
    order.iter().map(|&(_, index): &(_, usize)| std::mem::take(&mut taken[index])).collect()
}

fn too_many_open_brackets(source: &Source) -> Option<Candidate> {
    let mut runs = source.tokens.chunk_by(|a, b| a.kind == b.kind);
    let run = runs.find(|run| run[0].kind == Kind::Open && run.len() > MAX_BRACKET_DEPTH)?;
    Some(Candidate::refused(run[MAX_BRACKET_DEPTH].span, Code::NestedTooDeep, None))
}

impl Finders<'_> {
    fn weigh(&mut self, candidates: Vec<Candidate>, log: &mut Log) {
        for whole in candidates {
            if self.taken.len() > MAX_BOARDS {
                return;
            }
            if self.claimed[whole.found.span.start] {
                continue;
            }
            for mut candidate in cuts::cut(self.source, whole, self.may_have_pairs, log) {
                self.split(&mut candidate);
                let span = candidate.found.span;
                let (rule, ruling) = rules::decide(self.source, self.content, &candidate);
                log.note(span.start, rule, ruling == Ruling::Take);
                match ruling {
                    Ruling::Skip => continue,
                    Ruling::Take => self.taken.push(candidate),
                    Ruling::Name(reason) => {
                        let refused = Candidate::refused(span, Code::UnreadForm, Some(reason));
                        if reason == Reason::Numbers && candidate.found.size.is_some() {
                            self.taken.push(refused);
                        } else {
                            self.unread.get_or_insert(refused);
                        }
                    }
                }
                self.claimed[span.start..span.end].fill(true);
            }
        }
    }

    fn split(&self, Candidate { form, found, quoted, .. }: &mut Candidate) {
        // A board with more rows is refused, so no time is spent on the rest.
        found.rows.truncate(MAX_SIDE + 1);
        // Spaces before every row are indentation, unless they make the board as large as the one before.
        let is_exact = *quoted
            || self.taken.last().is_some_and(|before| {
                let width = before.found.width();
                let is_padded = |row: Span| row.len() == width && self.source.get(row.start) == ' ';
                found.rows.len() == before.found.rows.len()
                    && found.rows.iter().all(|row| is_padded(row.span))
            });
        split::split(self.source, found, is_exact);
        if *form == Form::Lines && !is_exact {
            found.span = self.source.trim(found.span);
        }
    }
}
