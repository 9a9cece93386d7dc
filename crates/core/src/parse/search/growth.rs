//! Gathers parts into boards. A part that looks like a row starts one, and it grows both ways.

use super::block::{Block, Member};
use super::candidate::{Candidate, Log};
use super::parts::{Look, Part};
use super::scan::is_letter;
use super::slashed;
use super::source::Source;
use super::touching::{Model, Verdict};

pub fn find(
    source: &Source,
    parts: &[Part],
    may_have_pairs: bool,
    log: &mut Log,
) -> Vec<Candidate> {
    let mut blocks: Vec<Block> = Vec::new();
    // No board may grow into the parts before `floor`, which are taken.
    let (mut index, mut floor) = (0, 0);
    while let Some(&part) = parts.get(index) {
        if part.look == Look::Slashed {
            let (boards, more) = slashed::find(source, &parts[index..]);
            index += more;
            // A lone one may yet turn out to be a row with a stray slash.
            floor = if boards.len() > 1 || more > 0 { index + 1 } else { floor };
            blocks.extend(boards.into_iter().map(|candidate| Block {
                candidate,
                first: part,
                last: part,
            }));
        } else if starts_board(source, &parts[index..]) {
            let members = grow(source, &parts[floor..], index - floor, log);
            index = floor + members[members.len() - 1].index;
            let mut block = Block::new(source, part.look, &members);
            floor = index + 1;
            let was_row = |above: &mut Block| {
                above.first.look == Look::Slashed
                    && above.candidate.found.span.end > block.first.lead.start
            };
            while blocks.pop_if(was_row).is_some() {}
            match blocks.last_mut().filter(|above| above.reaches(source, &block, may_have_pairs)) {
                Some(above) => above.join(source, &mut block),
                None => blocks.push(block),
            }
        }
        index += 1;
    }
    blocks.into_iter().map(|block| block.finish(source)).collect()
}

fn starts_board(source: &Source, parts: &[Part]) -> bool {
    let (part, below) = (parts[0], parts.get(1).copied().unwrap_or_default());
    match part.look {
        Look::Cells | Look::String | Look::Listed => true,
        // A board may be nothing but rows that spell a word, or one row of walls.
        Look::Rule | Look::Title => {
            let is_repeated = source[source.trim(part.body)] == source[source.trim(below.body)];
            is_repeated || source.has(part.body, '*') && below.look == Look::Blank
        }
        _ => false,
    }
}

/// The rows of the board round `parts[seed]`, from the top.
fn grow(source: &Source, parts: &[Part], seed: usize, log: &mut Log) -> Vec<Member> {
    let member = |index, row, is_noted| Member { index, part: parts[index], row, is_noted };
    let mut members = vec![member(seed, parts[seed].body, false)];
    for is_above in [true, false] {
        let (mut model, mut index, mut edge) =
            (Model::new(source, parts[seed]), seed, &parts[seed]);
        loop {
            index = if is_above { index.wrapping_sub(1) } else { index + 1 };
            let Some(part) = parts.get(index) else { break };
            let is_parted = if is_above {
                part.is_last || edge.is_first
            } else {
                starts_another(source, &members, &parts[index..])
            };
            let (rule, verdict) = match model.judge(part, is_above) {
                (_, Verdict::Row(_) | Verdict::Noted(_)) if is_parted => {
                    ("another_board", Verdict::Outside)
                }
                judged => judged,
            };
            if rule != "cells" {
                let is_row = matches!(verdict, Verdict::Row(_) | Verdict::Noted(_));
                log.note(source.line(part.line).content.start, rule, is_row);
            } else if model.census.letters() < 2 {
                // A row of empty cells says little of the rows round it.
                model = Model::new(source, *part);
            }
            match verdict {
                Verdict::Row(row) => members.push(member(index, row, false)),
                Verdict::Noted(row) => members.push(member(index, row, true)),
                Verdict::Between => continue,
                Verdict::Outside => break,
            }
            edge = part;
        }
        if is_above {
            members.reverse();
        }
    }
    members
}

/// Whether the first of `rest` starts another board than that of `members`.
fn starts_another(source: &Source, members: &[Member], rest: &[Part]) -> bool {
    let (top, last, own) = (&members[0].part, &members[members.len() - 1].part, &rest[0]);
    let numbers_restart = own.number.is_some()
        && own.number == top.number
        && (own.number != last.number || own.number == Some(0));
    let has_new_label =
        members.len() > 1 && own.label != last.label && source.any(own.lead, is_letter);
    let heads_rows = rest.get(1).is_some_and(|below| below.look == own.look);
    last.is_last || own.is_first || numbers_restart || has_new_label && heads_rows
}
