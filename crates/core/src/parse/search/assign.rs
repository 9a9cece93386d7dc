//! Gives each stated answer to one board, and each board its puzzle.

use super::candidate::{Candidate, Form, Log};
use super::facts::{Fact, Facts, Surroundings};
use super::size;
use super::source::Source;
use super::words::{announces_answer, answer, fits, is_order};
use crate::parse::cells::Census;
use crate::parse::entry::{Got, Refusal};
use crate::parse::found::Size;
use crate::parse::{guess, reading};
use crate::{Board, Puzzle};

/// A candidate that the rules took.
pub struct Taken {
    pub candidate: Candidate,
    pub census: Census,
    pub grid: Result<Board, Box<Refusal>>,
    pub expected: Option<Fact>,
    pub got: Option<Got>,
}

impl Taken {
    pub fn new(source: &Source, candidate: Candidate) -> Self {
        let (census, grid) =
            (Census::of(source, &candidate.found.rows), reading::grid(source, &candidate.found));
        Self { candidate, census, grid, expected: None, got: None }
    }

    /// Whether it is a later round of `earlier`: each column holds fewer of the same letters, in order.
    pub fn follows(&self, earlier: &Self) -> bool {
        let (Ok(now), Ok(before)) = (&self.grid, &earlier.grid) else { return false };
        let follows = |col: usize| {
            let mut before = before.rows();
            now.rows()
                .all(|row| !row[col].is_ascii_uppercase() || before.any(|old| old[col] == row[col]))
        };
        self.size() == earlier.size()
            && self.census.letters() < earlier.census.letters()
            && (0..now.width()).all(follows)
    }

    pub fn size(&self) -> Option<[usize; 2]> {
        self.grid.as_ref().ok().map(|board| [board.height(), board.width()])
    }
}

/// The board at `index` with the one before it, then with the one after it.
pub fn pairs_with(boards: &[Taken], index: usize) -> impl Iterator<Item = &[Taken]> {
    boards[index.saturating_sub(1)..].windows(2).take(index.min(1) + 1)
}

/// A list of Sacheon answers looks like a board. It is dropped if it fits the boards just before or
/// after it, and they get its answers.
pub fn lists_of_answers(source: &Source, boards: &mut Vec<Taken>, log: &mut Log) {
    let mut is_kept = vec![true; boards.len()];
    for index in 0..boards.len() {
        let Taken { candidate: Candidate { form, found, .. }, census, .. } = &boards[index];
        let (start, orders) = (
            found.span.start,
            found.rows.iter().map(|row| source.trim(row.span)).collect::<Vec<_>>(),
        );
        let is_named = size::name(source, start).is_some_and(|name| announces_answer(source, name));
        // ["AB", "BA"] is a board in its own right.
        let is_board =
            *form == Form::Slashed || !is_named && (found.size.is_some() || census.is_paired());
        if is_board || orders.is_empty() || !orders.iter().all(|&order| is_order(source, order)) {
            continue;
        }
        // Only a name such as `expected` vouches for a list in which some answers are wrong.
        let needed = if is_named { orders.len().div_ceil(2) } else { orders.len() };
        let owners = [index.wrapping_sub(orders.len()), index + 1].into_iter().find(|&first| {
            let owners = boards.get(first..).unwrap_or_default().iter().zip(&orders);
            owners.len() == orders.len()
                && owners.filter(|(board, order)| fits(source, **order, &board.census, 0)).count()
                    >= needed
        });
        for (board, &span) in boards.iter_mut().skip(owners.unwrap_or(usize::MAX)).zip(&orders) {
            board.expected = Some(Fact { span, is_strong: is_named });
        }
        if owners.is_some() || orders.iter().any(|&order| source.spells(order, "impossible")) {
            is_kept[index] = false;
            log.note(start, "list_of_answers", false);
        }
    }
    let mut is_kept = is_kept.into_iter();
    boards.retain(|_| is_kept.next() == Some(true));
}

/// A size between two boards is the lower one's, unless the first board has none and the last has one below.
pub fn sizes(source: &Source, boards: &mut [Candidate]) {
    let below = |board: &Candidate| size::below(source, board.found.span);
    let span = |size: Option<Size>| size.map(|size| size.span);
    for chain in
        boards.chunk_by_mut(|a, b| b.found.size.is_some() && span(below(a)) == span(b.found.size))
    {
        if chain[0].found.size.is_none() && below(&chain[chain.len() - 1]).is_some() {
            chain.iter_mut().for_each(|board| board.found.size = below(board));
        }
    }
}

pub fn answers(source: &Source, boards: &mut [Taken]) {
    let mut facts: Vec<Facts> =
        (0..boards.len()).map(|index| facts(source, boards, index)).collect();
    let is_same =
        |a: Option<Fact>, b: Option<Fact>| a.zip(b).is_some_and(|(a, b)| a.span == b.span);
    let mut boards = boards.iter_mut();
    let mut owned = None;
    // Where answers stand between boards, only the two ends of the chain tell whose they are.
    for chain in facts.chunk_by_mut(|a, b| is_same(a.below, b.above)) {
        let (head, tail) = (
            chain[0].above.filter(|_| !is_same(owned, chain[0].above)),
            chain[chain.len() - 1].below,
        );
        for (facts, board) in chain.iter_mut().zip(&mut boards) {
            let beside = head.xor(tail).and(if head.is_some() { facts.above } else { facts.below });
            board.expected = facts.own.or(board.expected).or(beside);
            (board.got, owned) = (facts.got.take(), facts.own);
        }
    }
}

fn facts(source: &Source, boards: &[Taken], index: usize) -> Facts {
    let (board, span) = (&boards[index], boards[index].candidate.found.span);
    let floor = boards.get(index.wrapping_sub(1)).map_or(0, |above| above.candidate.found.span.end);
    // The next board's size is its own, and so is the whole line that it starts on.
    let next = boards.get(index + 1).map_or(source.chars.len(), |next| {
        let found = &next.candidate.found;
        found.size.map_or(usize::MAX, |size| size.span.start).min(found.span.start)
    });
    let (last_line, next_line) = (source.line_at(span.end), source.line_at(next));
    let ceiling = if last_line < next_line && index + 1 < boards.len() {
        source.line(next_line).content.start
    } else {
        next
    };
    let tokens = [floor, span.start, span.end, ceiling].map(|at| source.token_at(at));
    let round = |tokens| {
        Surroundings { source, board: &board.candidate, census: &board.census, tokens }.facts()
    };
    let mut facts = round(tokens);
    if let Some(used) = size::later_call(source, span) {
        let line = source.line(source.token(used).line);
        facts.own =
            round([line.tokens.start, used, used + 1, source.token_at(line.end)]).own.or(facts.own);
    }
    // What is printed between rounds is a running total. An answer that a blank line parts from this
    // board, and none from the next, is not this one's.
    let is_round = pairs_with(boards, index).any(|pair| pair[1].follows(&pair[0]));
    facts.above.take_if(|_| is_round && index > 0);
    facts.below.take_if(|fact| {
        let line = source.line_at(fact.span.start);
        let has_blank =
            |mut lines: std::ops::Range<usize>| lines.any(|line| source.are_blank(line..line + 1));
        is_round
            || index + 1 < boards.len() && has_blank(last_line..line) && !has_blank(line..next_line)
    });
    facts
}

/// The puzzle of each board. Boards of one size that follow one another are rounds of one game or
/// tests of one problem, so those that leave any doubt go with the rest.
pub fn puzzles(source: &Source, boards: &[Taken], log: &mut Log) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for run in boards.chunk_by(|a, b| a.size() == b.size()) {
        let (mut stated, mut guessed, mut own) = (None, None::<Puzzle>, Vec::new());
        for (index, board @ Taken { census, .. }) in run.iter().enumerate() {
            let is_later_round = index > 0 && board.follows(&run[index - 1]);
            let strong =
                board.expected.filter(|fact| fact.is_strong && fits(source, fact.span, census, 1));
            if let Some(puzzle) =
                strong.and_then(|fact| answer(source, fact.span)).map(|answer| answer.puzzle())
            {
                stated = stated.or(Some(puzzle));
                own.push((puzzle, "stated_answer", true));
            } else {
                let (puzzle, rule) = board
                    .grid
                    .as_ref()
                    .map_or((Puzzle::ALL[0], "damaged"), |grid| guess::puzzle(grid, census));
                let is_plain = puzzle.has_pairs()
                    && census.is_paired()
                    && (census.ground > 0 || census.letters() >= 8);
                // One board with no pairs settles it, since only its puzzle can take them all.
                guessed = guessed.filter(|_| puzzle.has_pairs() || is_later_round).or(Some(puzzle));
                own.push((puzzle, rule, is_plain && !is_later_round));
            }
        }
        for (board, (own, rule, is_sure)) in run.iter().zip(own) {
            let puzzle = stated.or(guessed).filter(|_| !is_sure).unwrap_or(own);
            log.note(
                board.candidate.found.span.start,
                if puzzle == own { rule } else { "same_size_as_neighbours" },
                true,
            );
            puzzles.push(puzzle);
        }
    }
    puzzles
}
