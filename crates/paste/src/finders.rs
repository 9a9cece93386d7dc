//! Runs the finders, the surest form first, and keeps what the rules take.

use tiletrace_core::rows::{MAX_BRACKET_DEPTH, Row, Span, split_rows};
use tiletrace_core::{ErrorCode, MAX_SIDE, Reason};

use crate::candidate::{Candidate, Form, Log};
use crate::rules::Ruling;
use crate::source::{Kind, Source};
use crate::{MAX_BOARDS, gather_rows, lists, non_rows, possible_rows, rules, unread};

struct Finders<'a> {
    source: &'a Source,
    /// From the first word or string of the text to the last.
    content: Span,
    /// Marks the text that is taken, which later finders leave alone.
    claimed: Vec<bool>,
    taken: Vec<Candidate>,
    /// The first form that is not read.
    unread: Option<Candidate>,
}

/// In the order of the text. `None` if there are too many.
pub fn find(source: &Source, log: &mut Log) -> Option<Vec<Candidate>> {
    let mut values = source
        .tokens
        .iter()
        .filter(|it| it.is_value() && !it.span.is_empty());
    let first = values.next().map_or(Span::default(), |token| token.span);
    let content = first.to(values.next_back().map_or(first, |last| last.span));
    let (claimed, taken) = (vec![false; source.chars.len()], Vec::new());
    let mut finders = Finders {
        source,
        content,
        claimed,
        taken,
        unread: None,
    };

    finders.weigh(unread::console_tables(source), log)?;
    finders.weigh(lists::find(source), log)?;
    let items = possible_rows::find(source, &finders.claimed);
    finders.weigh(gather_rows::find(source, &items, log), log)?;
    if finders.taken.is_empty() {
        finders.weigh(unread::number_grids(source, &items), log)?;
    }
    let Finders {
        mut taken, unread, ..
    } = finders;
    taken.sort_unstable_by_key(|candidate| candidate.found.span.start);
    let refused = unread.or_else(|| too_many_open_brackets(source));
    Some(if taken.is_empty() {
        Vec::from_iter(refused)
    } else {
        taken
    })
}

fn too_many_open_brackets(source: &Source) -> Option<Candidate> {
    let mut runs = source.tokens.chunk_by(|a, b| a.kind == b.kind);
    let run = runs.find(|run| run[0].kind == Kind::Open && run.len() > MAX_BRACKET_DEPTH)?;
    Some(Candidate::refused(
        run[MAX_BRACKET_DEPTH].span,
        ErrorCode::NestedTooDeep,
        None,
    ))
}

impl Finders<'_> {
    fn weigh(&mut self, candidates: Vec<Candidate>, log: &mut Log) -> Option<()> {
        for whole in candidates {
            if self.claimed[whole.found.span.start] {
                continue;
            }
            for mut candidate in non_rows::remove(self.source, whole, log) {
                self.split(&mut candidate);
                let (span, content) = (candidate.found.span, self.content);
                let covers = span.start <= content.start && content.end <= span.end;
                let is_alone = covers && !candidate.is_labelled || content.is_empty();
                let (rule, ruling) = rules::decide(self.source, &candidate, is_alone);
                log.note(span.start, rule, ruling == Ruling::Take);
                let refused =
                    |reason| Candidate::refused(span, ErrorCode::UnreadForm, Some(reason));
                let is_sized = candidate.found.size.is_some();
                match ruling {
                    Ruling::Skip => continue,
                    Ruling::Take => self.taken.push(candidate),
                    Ruling::Name(why @ Reason::Numbers) if is_sized => {
                        self.taken.push(refused(why))
                    }
                    Ruling::Name(why) => _ = self.unread.get_or_insert(refused(why)),
                }
                self.claimed[span.start..span.end].fill(true);
                (self.taken.len() <= MAX_BOARDS).then_some(())?;
            }
        }
        Some(())
    }

    fn split(
        &self,
        Candidate {
            form,
            found,
            quoted,
            ..
        }: &mut Candidate,
    ) {
        // A board with more rows is refused, so no time is spent on the rest.
        found.rows.truncate(MAX_SIDE + 1);
        // Spaces before every row are indentation, unless they make the board as large as the one
        // before.
        let before = self
            .taken
            .last()
            .filter(|it| it.found.rows.len() == found.rows.len());
        let width = before.map(|before| before.found.width());
        let is_padded =
            |row: &Row| Some(row.span.len()) == width && self.source.get(row.span.start) == ' ';
        let is_exact = *quoted || found.rows.iter().all(is_padded);
        split_rows(self.source, found, is_exact);
        if *form == Form::Lines && !is_exact {
            found.span = self.source.trim(found.span);
        }
    }
}
