//! Gathers possible rows into boards. One that plainly is a row starts one, and it grows both ways.

pub mod debug_prints;

use tiletrace_core::rows::{Span, is_letter, is_space};

use crate::candidate::{Candidate, Log};
use crate::neighbours::{Role, SampleRow};
use crate::possible_rows::{Look, PossibleRow};
use crate::row_group::{Member, RowGroup};
use crate::source::Source;
use crate::{coordinates, slashed};

/// So many rows show which letters a board has. Counting the rest would only slow a large one down.
const MAX_COUNTED_ROWS: usize = 30;

/// A debug print such as `hit` starts a group of its own. So many groups are looked back over for
/// the upper part of a board.
const MAX_GROUPS_PASSED: usize = 8;

pub fn find(source: &Source, items: &[PossibleRow], log: &mut Log) -> Vec<Candidate> {
    let mut groups: Vec<RowGroup> = Vec::new();
    // No board may grow into the items before `floor`, which are taken.
    let (mut index, mut floor) = (0, 0);
    while let Some(&item) = items.get(index) {
        if item.look == Look::Slashed {
            let (boards, more) = slashed::find(source, &items[index..]);
            index += more;
            // A lone one may yet turn out to be a row with a stray slash.
            floor = if boards.len() > 1 || more > 0 {
                index + 1
            } else {
                floor
            };
            let group = |candidate| RowGroup {
                candidate,
                first: item,
                last: item,
            };
            groups.extend(boards.into_iter().map(group));
        } else if starts_board(source, &items[index..]) {
            let members = grow(source, &items[floor..], index - floor, log);
            index = floor + members[members.len() - 1].index;
            let mut group = RowGroup::new(source, item.look, &members);
            floor = index + 1;
            let was_row = |above: &mut RowGroup| {
                above.first.look == Look::Slashed
                    && above.candidate.found.span.end > group.first.lead.start
            };
            while groups.pop_if(was_row).is_some() {}
            let mut recent = (0..groups.len()).rev().take(MAX_GROUPS_PASSED);
            if let Some(upper) = recent.find(|&upper| groups[upper].resumes_with(source, &group)) {
                groups.truncate(upper + 1);
                groups[upper].append(&mut group);
                index += 1;
                continue;
            }
            match groups
                .last_mut()
                .filter(|above| above.reaches(source, &group))
            {
                Some(above) => above.join(source, &mut group),
                None => groups.push(group),
            }
        }
        index += 1;
    }
    groups
        .into_iter()
        .map(|group| group.finish(source))
        .collect()
}

fn starts_board(source: &Source, items: &[PossibleRow]) -> bool {
    let (item, below) = (items[0], items.get(1).copied().unwrap_or_default());
    if coordinates::is_in_run(source, item.line) {
        return false;
    }
    match item.look {
        Look::Cells | Look::String | Look::Listed => true,
        // A board may be nothing but rows that spell a word, or one row of walls.
        Look::Rule | Look::Title => {
            let is_repeated = source[source.trim(item.body)] == source[source.trim(below.body)];
            is_repeated || source.has(item.body, '*') && below.look == Look::Blank
        }
        _ => false,
    }
}

/// The rows of the board round `items[seed]`, from the top.
fn grow(source: &Source, items: &[PossibleRow], seed: usize, log: &mut Log) -> Vec<Member> {
    let member = |index, row, is_noted| Member {
        index,
        item: items[index],
        row,
        is_noted,
    };
    let mut members = vec![member(seed, items[seed].body, false)];
    let mut known = source.census(items[seed].body);
    for is_above in [true, false] {
        let (mut sample, mut index, mut edge) =
            (SampleRow::new(source, items[seed]), seed, &items[seed]);
        loop {
            index = if is_above {
                index.wrapping_sub(1)
            } else {
                index + 1
            };
            let Some(item) = items.get(index) else { break };
            // The text beside a bare row may hold strings or lists, which are items of their own.
            let is_edge_noted = members
                .last()
                .is_some_and(|it| it.is_noted && it.item.line == item.line);
            if is_edge_noted && items[seed].look == Look::Cells {
                continue;
            }
            let (mut rule, mut role) = sample.judge(item, is_above, &known);
            let is_parted = match is_above {
                true => item.is_last || edge.is_first,
                false => starts_another(source, &members, &items[index..], role),
            };
            let is_row = matches!(role, Role::Row(_) | Role::Noted(_));
            if is_row && is_parted {
                (rule, role) = ("another_board", Role::Outside);
            }
            if rule != "cells" {
                log.note(
                    source.line(item.line).content.start,
                    rule,
                    is_row && !is_parted,
                );
            } else if sample.census.letters() < 2 {
                // A row of empty cells says little of the rows round it.
                sample = SampleRow::new(source, *item);
            }
            match role {
                Role::Row(row) => members.push(member(index, row, false)),
                Role::Noted(row) => members.push(member(index, row, true)),
                Role::Between => continue,
                Role::Outside => break,
            }
            if members.len() <= MAX_COUNTED_ROWS {
                let row = members[members.len() - 1].row;
                for field in source.fields(row) {
                    known.add_row(source, field);
                }
            }
            edge = item;
        }
        if is_above {
            members.reverse();
        }
    }
    members
}

/// Whether the first of `rest` starts another board than that of `members`.
fn starts_another(source: &Source, members: &[Member], rest: &[PossibleRow], role: Role) -> bool {
    let (top, last, own) = (&members[0].item, &members[members.len() - 1].item, &rest[0]);
    let has_moved = own.number != last.number || own.number == Some(0);
    let numbers_restart = own.number.is_some() && own.number == top.number && has_moved;
    // `ARYAanswer:` is a row with a word glued to it, and no label.
    let lead_holds_row = matches!(role, Role::Noted(row)
        if row.end < own.lead.end && is_letter(source.get(source.skip(row.end, is_space))));
    let has_label = source.any(own.lead, is_letter) && !lead_holds_row;
    let has_new_label = members.len() > 1 && own.label != last.label && has_label;
    let heads_rows = rest.get(1).is_some_and(|below| below.look == own.look);
    let follows_size = ends_in_size(source, &members[members.len() - 1]);
    last.is_last || own.is_first || follows_size || numbers_restart || has_new_label && heads_rows
}

/// Whether the text beside a row is the size of the next board, as when two files are joined:
/// `CCBBF4 5`.
fn ends_in_size(source: &Source, member: &Member) -> bool {
    if !member.is_noted {
        return false;
    }
    let line_end = source.line(member.item.line).content.end;
    let sides = source.fields(Span::new(member.row.end, line_end));
    sides.len() == 2 && sides.iter().all(|&side| source.number(side) > Some(0))
}
