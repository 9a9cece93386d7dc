//! Decides whether a candidate is meant as a board. Code and prose are full of lists and short words,
//! which are passed over. Whatever is taken here gets a reading or an error.

use super::answers;
use super::candidate::{Candidate, Form, Found};
use super::cells::Census;
use super::context::Context;
use super::text::is_quote;
use crate::Code;

pub fn weigh(context: &Context, candidate: Candidate, claimed: &[bool]) -> Option<Found> {
    let (span, quoted) = (candidate.span, candidate.quoted);
    if claimed[span.start] {
        return None;
    }
    let size = context.size_before(span.start, candidate.form).or_else(|| context.size_after(span));
    let mut found = Found::new(context.text, candidate, size);
    answers::drop_last_row_if_answer(context.text, &mut found);
    let census = Census::of_rows(context.text, &found.rows);
    if !is_meant_as_board(context, &found, &census, quoted) {
        return None;
    }
    if let Some((answer, is_sure)) = context.expected(&found, &census) {
        found.hint = is_sure.then_some(answer.puzzle());
        found.expected = Some(answer);
    }
    if found.form == Form::List {
        found.damage = found.damage.or(context.added_row(span).map(|at| (Code::ComputedList, at)));
    }
    found.answer_above = context.announced_above(span.start);
    found.is_named_answers =
        context.name(span.start).is_some_and(|name| answers::is_announced(context.text, name));
    Some(found)
}

fn is_meant_as_board(context: &Context, found: &Found, census: &Census, quoted: bool) -> bool {
    let (form, height, width) = (found.form, found.rows.len(), found.width());
    let lengths = || found.rows.iter().map(|row| row.cells.len());
    let odd_rows = lengths().filter(|&length| length != width).count();
    let is_flat = height < 2 || lengths().all(|length| length < 2);
    let is_nearly_rectangular = odd_rows == 0
        || odd_rows * 2 < height
        || lengths().all(|length| length > 2 && length.abs_diff(width) < 2);
    let is_alone = context.is_alone(found.span);
    let is_sized = found.size.is_some_and(|size| {
        size.sides == [height, width]
            || size.sides == [width, height]
            || size.sides[0] == height && !is_flat
    });
    let is_upper = census.upper > 0 && census.upper >= census.lower;

    if census.letters() == 0 {
        let is_quoted_grid = quoted && form == Form::List && !is_flat && odd_rows == 0;
        return if census.foreign > 0 {
            (is_alone || is_sized) && is_quoted_grid
        } else {
            (is_alone || is_sized) && (census.ground > 0 || !is_flat)
                || census.ground > 0 && !is_flat && odd_rows == 0 && form != Form::Strings
        };
    }
    if is_flat {
        let is_answer = form == Form::Strings
            && answers::read(context.text, context.text.trim_by(found.span, is_quote)).is_some();
        let is_one_row = height == 1 && census.is_paired();
        let is_vouched = is_sized && (quoted || is_upper || is_one_row)
            || is_alone
                && !is_answer
                && (is_upper || census.is_paired() || quoted && form == Form::List && height > 1);
        let is_listed = quoted && form == Form::List;
        return is_vouched
            || is_upper
                && is_listed
                && width > 1
                && (found.size.is_some() || context.is_named_board(found.span.start))
            || is_upper
                && census.is_paired()
                && census.foreign == 0
                && (is_listed || form == Form::Lines || form == Form::Strings && height > 1);
    }
    let is_listed = form == Form::List && (quoted || is_upper);
    if is_sized
        || is_listed
            && (is_alone || found.size.is_some() || context.is_named_board(found.span.start))
    {
        return true;
    }
    if census.foreign > census.valid() {
        return false;
    }
    match form {
        _ if is_alone => is_upper || is_nearly_rectangular,
        Form::Lines if is_upper => true,
        Form::List if is_upper => is_nearly_rectangular || height == 2 || census.repeats_letters(),
        Form::Strings | Form::Slashed if is_upper => is_nearly_rectangular,
        Form::Words => is_upper && is_nearly_rectangular && census.repeats_letters(),
        Form::Slashed => false,
        _ => {
            let is_board_like = quoted
                || form == Form::Lines
                || width > 2 && odd_rows == 0 && census.repeats_letters();
            is_board_like && odd_rows * 2 < height && census.foreign < 2
        }
    }
}
