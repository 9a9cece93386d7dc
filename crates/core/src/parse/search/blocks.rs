//! Gathers parts into boards. A part that looks like a row starts one, and it grows both ways.

use super::candidate::{Candidate, Form, Log};
use super::parts::{Look, Part, is_prose};
use super::scan::{is_in, is_letter, is_lower};
use super::source::{Kind, Source};
use super::touching::{Model, Verdict};
use super::words::{TITLES, fits, is_order};
use super::{lists, size};
use crate::parse::cells::{Census, is_one_cell};
use crate::parse::chars::{is_quote, is_space};
use crate::parse::found::{Note, Row};
use crate::parse::text::Span;
use crate::{Code, Reason};

/// A candidate, with its first and last part.
struct Block {
    candidate: Candidate,
    first: Part,
    last: Part,
}

pub fn find(
    source: &Source,
    parts: &[Part],
    may_have_pairs: bool,
    log: &mut Log,
) -> Vec<Candidate> {
    let (mut blocks, mut floor, mut index) = (Vec::<Block>::new(), 0, 0);
    while let Some(&part) = parts.get(index) {
        let below = parts.get(index + 1).copied().unwrap_or_default();
        // A board may be nothing but walls, or rows that spell a word. Numbers are found to be named.
        let is_repeated = source[source.trim(part.body)] == source[source.trim(below.body)];
        let is_walls = source.has(part.body, '*') && below.look == Look::Blank;
        match part.look {
            Look::Cells | Look::String | Look::Listed => {}
            Look::Rule | Look::Title if is_repeated || is_walls => {}
            look => {
                let candidates = if look == Look::Slashed {
                    slashed(source, parts, &mut index)
                } else {
                    Vec::new()
                };
                floor = if candidates.len() > 1 || index > 0 && parts[index].line > part.line {
                    index + 1
                } else {
                    floor
                };
                blocks.extend(candidates.into_iter().map(|candidate| Block {
                    candidate,
                    first: part,
                    last: part,
                }));
                index += 1;
                continue;
            }
        }
        let mut block = grow(source, &parts[floor..], index - floor, &mut index, log);
        (index, floor) = (floor + index + 1, floor + index + 1);
        // A damaged row with a slash in it was first taken for a board.
        while blocks
            .pop_if(|above| {
                above.candidate.found.span.end > block.first.lead.start
                    && above.first.look == Look::Slashed
            })
            .is_some()
        {}
        match blocks.last_mut().filter(|above| above.reaches(source, &block, may_have_pairs)) {
            Some(above) => above.join(source, &mut block),
            None => blocks.push(block),
        }
    }
    blocks.into_iter().map(|block| block.finish(source)).collect()
}

/// The board round `parts[seed]`. `last` becomes the index of its last part.
fn grow(source: &Source, parts: &[Part], seed: usize, last: &mut usize, log: &mut Log) -> Block {
    let mut rows = vec![(seed, Verdict::Row(parts[seed].body))];
    for is_above in [true, false] {
        let (mut model, mut index, mut edge) =
            (Model::new(source, parts[seed]), seed, &parts[seed]);
        loop {
            index = if is_above { index.wrapping_sub(1) } else { index + 1 };
            let Some(part) = parts.get(index) else { break };
            let (upper, lower) = if is_above { (part, edge) } else { (edge, part) };
            // The numbers start again, or a new label heads more rows.
            let top = parts[rows[0].0].number;
            let restarts = !is_above
                && part.number.is_some()
                && part.number == top
                && (top != edge.number || top == Some(0));
            let label = part.label;
            let heads_rows = parts.get(index + 1).is_some_and(|below| below.look == part.look);
            let is_new = !is_above
                && rows.len() > 1
                && source.any(part.lead, is_letter)
                && label != edge.label
                && heads_rows;
            let (rule, verdict) = match model.judge(part, is_above) {
                (_, Verdict::Row(_) | Verdict::Noted(_))
                    if restarts || is_new || upper.is_last || lower.is_first =>
                {
                    ("another_board", Verdict::Outside)
                }
                judged => judged,
            };
            match verdict {
                Verdict::Between => {}
                _ if rule == "cells" && model.census.letters() < 2 => {
                    model = Model::new(source, *part)
                }
                _ => {}
            }
            if rule != "cells" {
                log.note(
                    source.line(part.line).content.start,
                    rule,
                    !matches!(verdict, Verdict::Between | Verdict::Outside),
                );
            }
            match verdict {
                Verdict::Outside => break,
                Verdict::Between => continue,
                _ => rows.push((index, verdict)),
            }
            edge = part;
        }
        if is_above {
            rows.reverse();
        }
    }
    *last = rows[rows.len() - 1].0;

    let (first, look) = (parts[rows[0].0], parts[seed].look);
    let form = match look {
        Look::String => Form::Strings,
        Look::Listed => Form::Printed,
        _ => Form::Lines,
    };
    let mut candidate = Candidate { form, ..Candidate::default() };
    let mut above = &first;
    for (index, verdict) in rows {
        let (part, Verdict::Row(span) | Verdict::Noted(span)) = (&parts[index], verdict) else {
            continue;
        };
        if verdict == Verdict::Noted(span)
            || form == Form::Lines
                && !above.is_first
                && !source.has(above.lead, '〉')
                && part.label != above.label
        {
            let noted = if part.lead.is_empty() && verdict != Verdict::Noted(span) {
                above.body
            } else {
                span
            };
            candidate.warn(Note::at(Code::TextBesideRow, source.trim(noted).start));
        }
        let is_second = !candidate.found.rows.is_empty();
        candidate.is_labelled |= is_second && (part.number.is_some() || part.label != 0);
        let skips = part.number.zip(above.number).is_some_and(|(own, above)| own != above + 1);
        let shares_line = part.line == above.line
            && part.line != parts[*last].line
            && !source.any(part.lead, |c| c == ',' || c == '(');
        if is_second && skips && form != Form::Lines && source.has(part.lead, '[') {
            candidate
                .found
                .damage
                .get_or_insert(Note::at(Code::ComputedList, source.trim(part.lead).start));
        } else if is_second
            && form == Form::Printed
            && (shares_line || source.has(part.lead, '>') && part.line == above.line)
        {
            candidate.found.damage = Some(Note {
                reason: Some(Reason::SideBySide),
                ..Note::at(Code::UnreadForm, first.body.start)
            });
        }
        candidate.quoted |= form != Form::Lines && is_quote(source.get(span.start + 1))
            || part.look == Look::String && is_quote(source.before(span.start));
        let cells =
            (part.look == Look::Listed).then(|| lists::cells(source, source.token_at(span.start)));
        candidate.found.rows.push(cells.flatten().unwrap_or(Row::new(span)));
        above = part;
    }
    let rows = &candidate.found.rows;
    let (start, end) = (rows[0].span.start, rows[rows.len() - 1].span.end);
    let quote = |at: usize| usize::from(look == Look::String && is_quote(source.get(at)));
    let span = Span::new(start - quote(start.wrapping_sub(1)), end + quote(end));
    let is_numbered = first.number.is_some()
        && !first.is_first
        && (candidate.is_labelled || source.has(first.lead, ':'));
    candidate.found.size = size::stated(
        source,
        Span::new(
            if is_numbered || form == Form::Lines && candidate.is_labelled {
                first.lead.start
            } else {
                span.start
            },
            span.end,
        ),
    );
    candidate.found.span = span;
    candidate.starts_anew = is_numbered && first.number < Some(2)
        || form == Form::Strings && candidate.is_labelled && !is_numbered;
    Block { candidate, first, last: *above }
}

impl Block {
    /// Whether the board goes on with `below`, across blank lines. Blogs put one after every row, and
    /// people after just one.
    fn reaches(&self, source: &Source, below: &Self, may_have_pairs: bool) -> bool {
        let (top, bottom) = (&self.candidate.found.rows, &below.candidate.found.rows);
        let (last, next) = (&top[top.len() - 1], &bottom[0]);
        let gap = source.line_at(last.span.end) + 1..below.first.line;
        let (label, form) = (below.first.label, self.candidate.form);
        let is_alike = form == below.candidate.form
            && source.line(gap.start - 1).depth == source.line(gap.end).depth;
        let is_parted =
            self.last.is_last || below.first.is_first || label != 0 && label != self.last.label;
        if gap.is_empty()
            || !is_alike
            || is_parted
            || form == Form::Slashed
            || !source.are_blank(gap.clone())
        {
            return false;
        }
        if let Some((above, own)) = self.last.number.zip(below.first.number) {
            return own == above + 1;
        }
        let is_spread = top.len() == 1 || !self.candidate.found.warnings.is_empty();
        let typos = usize::from(bottom.len() == 1 && is_spread && last.width(source) > 2);
        let is_as_wide = form != Form::Lines
            || last.width(source).abs_diff(next.width(source)) <= typos
            || source.census(last.span).cells() == source.census(next.span).cells();
        let is_one_row = |row: &Row| {
            form != Form::Lines
                || source.fields(row.span).len() < 2
                || !source.has_long_word(row.span)
        };
        if let Some(size) = self.candidate.found.size.filter(|size| size.sides[0] >= top.len()) {
            return top.len() + bottom.len() <= size.sides[0] && is_as_wide;
        }
        let is_lone = |rows: &[Row]| {
            rows.len() == 1 && is_one_row(&rows[0]) && !source.mentions(rows[0].span, TITLES)
        };
        let word = source.trim(next.span);
        let is_answer = || {
            is_order(source, word)
                && top.len() <= 100
                && fits(source, word, &Census::of(source, top), 0)
        };
        let is_same_case =
            source.census(last.span).is_lower() == source.census(next.span).is_lower();
        let is_stray =
            (is_lone(top) || is_lone(bottom)) && gap.len() == 1 && is_as_wide && is_same_case;
        form == Form::Strings && (label != 0 || source.get(last.span.end + 1) == ',')
            || is_stray && !(may_have_pairs && bottom.len() == 1 && is_answer())
    }

    fn join(&mut self, source: &Source, below: &mut Self) {
        let (own, other) = (&mut self.candidate, &mut below.candidate);
        let is_spread = other.found.rows.len() == 1
            && self.last.line - self.first.line == 2 * (own.found.rows.len() - 1);
        if !(own.form == Form::Printed && is_spread
            || own.form == Form::Strings && below.first.label != 0)
        {
            own.warn(Note::at(
                Code::BlankLineInBoard,
                source.line(below.first.line - 1).content.start,
            ));
        }
        other.found.warnings.iter().for_each(|&note| own.warn(note));
        own.found.rows.append(&mut other.found.rows);
        own.found.span.end = other.found.span.end;
        own.found.damage = own.found.damage.or(other.found.damage);
        own.quoted |= other.quoted;
        self.last = below.last;
    }

    fn finish(self, source: &Source) -> Candidate {
        let mut candidate = self.candidate;
        let found = &mut candidate.found;
        found.damage = lost_bracket(source, found.span, candidate.form).or(found.damage);
        if let [only] = &found.rows[..] {
            let words = source.fields(only.span);
            if !only.cells.is_empty() {
                // One list of cells alone is a board of one column.
                let is_column = only.cells.iter().all(|&cell| is_one_cell(source, cell));
                let row = |&span: &Span| Row {
                    span,
                    cells: if is_column { vec![span] } else { Vec::new() },
                };
                found.rows = only.cells.iter().map(row).collect();
                found.damage = found.damage.or_else(|| lists::changed_after(source, found.span));
                candidate.form =
                    if source.get(found.span.start) == '(' { Form::Strings } else { Form::List };
            } else if words.len() > 1
                && words.iter().filter(|word| !is_one_cell(source, **word)).count()
                    > usize::from(candidate.quoted)
            {
                (found.rows, candidate.form) = (Row::each(words), Form::Words);
            }
        }
        candidate
    }
}

/// A bracket with no partner among the rows, or where the list round them would start or end. One in
/// the text round a board is on another line, or has no commas to go with it.
fn lost_bracket(source: &Source, board: Span, form: Form) -> Option<Note> {
    let (first, end) = (source.token_at(board.start), source.token_at(board.end));
    let is_listed = source
        .find(first..end, &|token| {
            token.is(",") && source.token(source.token_at(token.span.end)).line > token.line
        })
        .is_some();
    let has_commas = source.has(board, ',') || form == Form::Printed;
    let near = |index: usize, row: usize| {
        has_commas && (is_listed || source.token(index).line == source.token(row).line)
    };
    let skip = |index: usize, step: isize| {
        index.wrapping_add_signed(if source.token(index).is(",\"'") { step } else { 0 })
    };
    let (before, after) = (skip(first.wrapping_sub(1), -1), skip(end, 1));
    let edges = [(before, "[{(", first), (after, "]}", end.wrapping_sub(1))];
    let is_lost = |index: usize, marks: &str| {
        source.token(index).is(marks) && source.token(index).partner == index
    };
    let edge =
        edges.into_iter().find(|&(index, marks, row)| is_lost(index, marks) && near(index, row));
    let index = edge
        .map(|edge| edge.0)
        .or_else(|| (first..end).find(|&index| has_commas && is_lost(index, "[]{}")))?;
    Some(Note::new(Code::UnbalancedList, source.token(index).span))
}

/// The boards in a part with slashes. `index` moves to the last part that they take.
fn slashed(source: &Source, parts: &[Part], index: &mut usize) -> Vec<Candidate> {
    let mut body = parts[*index].body;
    let quoted = source.token(source.token_at(body.start)).kind == Kind::String;
    // A slash at the end of a line says that the rows go on.
    while source.before(source.trim(body).end) == '/'
        && let Some(step) =
            parts[*index + 1..].iter().take(2).position(|part| part.look != Look::Blank)
        && let next = parts[*index + step + 1]
        && matches!(next.look, Look::Cells | Look::Slashed)
    {
        (body.end, *index) = (next.body.end, *index + step + 1);
    }
    let is_amid_prose = is_prose(source, body);
    let rows = |span: Span| source.split(span, &|c| c == '/');
    // A word that is cut at a space does not start and end with a whole row.
    let is_whole = |word: &Span| {
        let rows = rows(*word);
        rows[0].len() == rows[rows.len() - 1].len()
            && rows[0].len() * rows.len() > 2
            && !(is_amid_prose && source.any(*word, is_lower))
    };
    let mut boards = source.words(body, |c| is_space(c) || is_in(",;|()", c));
    boards.retain(|&word| source.has(word, '/'));

    if quoted || source.has(body, '\n') || !boards.iter().all(is_whole) {
        boards = if is_amid_prose {
            Vec::new()
        } else {
            vec![if quoted { body } else { source.trim(body) }]
        };
    }
    let board = |span: Span| {
        let mut rows = rows(span);
        // Spaces after every slash are there for looks; others are empty cells.
        let is_padded = rows[1..].iter().all(|row| source.get(row.start).is_whitespace());
        rows.iter_mut().for_each(|row| {
            *row = source.trim_by(*row, if is_padded { char::is_whitespace } else { |c| c == '\n' })
        });
        // One more slash at the end is someone still typing.
        rows.pop_if(|last| source.width(*last) == 0);
        let mut board = Candidate::new(
            if is_amid_prose { Form::Words } else { Form::Slashed },
            span,
            Row::each(rows),
            quoted,
        );
        board.found.size = size::stated(source, span);
        board
    };
    boards.into_iter().map(board).collect()
}
