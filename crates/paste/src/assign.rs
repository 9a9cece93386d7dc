//! Gives each stated size and answer to one board.

use tiletrace_core::Board;
use tiletrace_core::rows::{Census, Got, Refusal, Size, Span, read_grid};

use crate::answers::{Stated, StatedAround, Surroundings};
use crate::candidate::{Candidate, Form, Log};
use crate::source::Source;
use crate::words::{announces_answer, fits, is_order};
use crate::{size, variables};

/// A candidate that the rules took.
pub struct Taken {
    pub candidate: Candidate,
    pub census: Census,
    pub grid: Result<Board, Box<Refusal>>,
    pub expected: Option<Stated>,
    pub got: Option<Got>,
}

impl Taken {
    pub fn new(source: &Source, candidate: Candidate) -> Self {
        let Candidate { found, .. } = &candidate;
        let (census, grid) = (Census::of(source, &found.rows), read_grid(source, found));
        Self {
            candidate,
            census,
            grid,
            expected: None,
            got: None,
        }
    }

    /// Whether it is a later round of `earlier`: each column holds fewer of the same letters, in
    /// order.
    pub fn follows(&self, earlier: &Self) -> bool {
        let (Ok(now), Ok(before)) = (&self.grid, &earlier.grid) else {
            return false;
        };
        let follows = |col: usize| {
            let mut before = before.rows();
            now.rows()
                .all(|row| !row[col].is_ascii_uppercase() || before.any(|old| old[col] == row[col]))
        };
        let has_fewer = self.census.letters() < earlier.census.letters();
        self.size() == earlier.size() && has_fewer && (0..now.width()).all(follows)
    }

    /// Whether a size is stated for it, and is right.
    pub fn has_stated_size(&self) -> bool {
        self.candidate
            .found
            .size
            .is_some_and(|size| Some(size.sides) == self.size())
    }

    pub fn size(&self) -> Option<[usize; 2]> {
        self.grid
            .as_ref()
            .ok()
            .map(|board| [board.height(), board.width()])
    }
}

/// The board at `index` with the one before it, then with the one after it.
pub fn pairs_with(boards: &[Taken], index: usize) -> impl Iterator<Item = &[Taken]> {
    boards[index.saturating_sub(1)..]
        .windows(2)
        .take(index.min(1) + 1)
}

/// A list of Sacheon answers looks like a board. It is dropped if it fits the boards just before or
/// after it, and they get its answers.
pub fn lists_of_answers(source: &Source, boards: &mut Vec<Taken>, log: &mut Log) {
    let mut dropped = Vec::new();
    for index in 0..boards.len() {
        let Taken {
            candidate: Candidate { form, found, .. },
            census,
            ..
        } = &boards[index];
        let orders: Vec<_> = found.rows.iter().map(|row| source.trim(row.span)).collect();
        let (start, count) = (found.span.start, orders.len());
        let is_named =
            variables::name(source, start).is_some_and(|name| announces_answer(source, name));
        // ["AB", "BA"] is a board in its own right.
        let is_board = !is_named && (found.size.is_some() || census.is_paired());
        let are_orders = count > 0 && orders.iter().all(|&order| is_order(source, order));
        if is_board || *form == Form::Slashed || !are_orders {
            continue;
        }
        // Only a name such as `expected` vouches for a list in which some answers are wrong.
        let needed = if is_named { count.div_ceil(2) } else { count };
        let owners = [index.wrapping_sub(count), index + 1]
            .into_iter()
            .find(|&first| {
                let owners = boards.get(first..).unwrap_or_default().iter().zip(&orders);
                let fit =
                    |&(board, &order): &(&Taken, &Span)| fits(source, order, &board.census, 0);
                owners.len() == count && owners.filter(fit).count() >= needed
            });
        for (board, &span) in boards
            .iter_mut()
            .skip(owners.unwrap_or(usize::MAX))
            .zip(&orders)
        {
            board.expected = Some(Stated {
                span,
                is_strong: is_named,
            });
        }
        if owners.is_some()
            || orders
                .iter()
                .any(|&order| source.spells(order, "impossible"))
        {
            dropped.push(start);
            log.note(start, "list_of_answers", false);
        }
    }
    boards.retain(|board| {
        dropped
            .binary_search(&board.candidate.found.span.start)
            .is_err()
    });
}

/// A size between two boards is the lower one's, unless the text shows that it belongs to the upper
/// one.
pub fn sizes(source: &Source, boards: &mut [Candidate]) {
    shift_sizes_that_stand_below(source, boards);
    for lower in 1..boards.len() {
        let [upper, lower] = &mut boards[lower - 1..=lower] else {
            continue;
        };
        if has_size_of_upper(source, upper, lower) {
            upper.found.size = lower.found.size.take();
        }
    }
}

/// Whether the size that `lower` took stands between the boards, and fits only `upper`, which has
/// none.
fn has_size_of_upper(source: &Source, upper: &Candidate, lower: &Candidate) -> bool {
    let Some(size) = lower.found.size else {
        return false;
    };
    let fits = |board: &Candidate| size.sides == [board.found.rows.len(), board.found.width()];
    if upper.found.size.is_some() || !fits(upper) || fits(lower) {
        return false;
    }
    let upper_line = source.line_at(upper.found.span.end);
    let size_line = source.line_at(size.span.start);
    let lower_line = source.line_at(lower.found.span.start);
    let is_between = upper.found.span.end <= size.span.start && size_line < lower_line;
    let is_argument = source.token_from(size.span.end).is(",");
    is_between
        && !is_argument
        && !is_grouped_with_lower(source, [upper_line, size_line, lower_line])
}

/// Whether blank lines part the middle one of these lines from the upper one, and none from the
/// lower one.
fn is_grouped_with_lower(source: &Source, [upper, middle, lower]: [usize; 3]) -> bool {
    let is_blank = |line: usize| source.are_blank(line..line + 1);
    (upper..middle).any(is_blank) && !(middle..lower).any(is_blank)
}

/// If the first of some boards has no size above it and the last has one below, each has its own
/// below it.
fn shift_sizes_that_stand_below(source: &Source, boards: &mut [Candidate]) {
    let below = |board: &Candidate| size::below(source, board.found.span);
    let span = |size: Option<Size>| size.map(|size| size.span);
    let share = |a: &Candidate, b: &Candidate| {
        b.found.size.is_some() && span(below(a)) == span(b.found.size)
    };
    for chain in boards.chunk_by_mut(share) {
        if chain[0].found.size.is_none() && below(&chain[chain.len() - 1]).is_some() {
            chain
                .iter_mut()
                .for_each(|board| board.found.size = below(board));
        }
    }
}

pub fn answers(source: &Source, boards: &mut [Taken]) {
    let mut facts: Vec<StatedAround> = (0..boards.len())
        .map(|index| facts(source, boards, index))
        .collect();
    let is_same =
        |a: Option<Stated>, b: Option<Stated>| a.zip(b).is_some_and(|(a, b)| a.span == b.span);
    let mut boards = boards.iter_mut();
    let mut owned = None;
    // Where answers stand between boards, only the two ends of the chain tell whose they are.
    for chain in facts.chunk_by_mut(|a, b| is_same(a.below, b.above)) {
        let head = chain[0].above.filter(|_| !is_same(owned, chain[0].above));
        let tail = chain[chain.len() - 1].below;
        for (facts, board) in chain.iter_mut().zip(&mut boards) {
            let beside = head.xor(tail).and(if head.is_some() {
                facts.above
            } else {
                facts.below
            });
            board.expected = facts.own.or(board.expected).or(beside);
            (board.got, owned) = (facts.got.take(), facts.own);
        }
    }
}

fn facts(source: &Source, boards: &[Taken], index: usize) -> StatedAround {
    let (board, span) = (&boards[index], boards[index].candidate.found.span);
    let floor = boards
        .get(index.wrapping_sub(1))
        .map_or(0, |above| above.candidate.found.span.end);
    // The next board's size is its own, and so is the whole line that it starts on.
    let next = boards
        .get(index + 1)
        .map_or(source.chars.len(), |next| next.candidate.start());
    let (last_line, next_line) = (source.line_at(span.end), source.line_at(next));
    let is_below = last_line < next_line && index + 1 < boards.len();
    let ceiling = if is_below {
        source.line(next_line).content.start
    } else {
        next
    };
    let around = |tokens| Surroundings {
        source,
        board: &board.candidate,
        census: &board.census,
        tokens,
    };
    let mut facts =
        around([floor, span.start, span.end, ceiling].map(|at| source.token_at(at))).facts();
    if let Some(used) = variables::later_call(source, span) {
        let line = source.line(source.token(used).line);
        let call = around([line.tokens.start, used, used + 1, source.token_at(line.end)]);
        facts.own = call.facts().own.or(facts.own);
    }
    // What is printed between rounds is a running total. An answer that a blank line parts from
    // this board, and none from the next, is not this one's.
    let is_round = pairs_with(boards, index).any(|pair| pair[1].follows(&pair[0]));
    facts.above.take_if(|_| is_round && index > 0);
    let is_next_ones =
        |line| is_below && is_grouped_with_lower(source, [last_line, line, next_line]);
    facts
        .below
        .take_if(|below| is_round || is_next_ones(source.line_at(below.span.start)));
    facts
}
