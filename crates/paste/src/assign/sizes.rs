//! Settles whose a size between two boards is. The finders give it to the lower board, which is
//! right unless the text shows that sizes are written under their boards.

use tiletrace_core::rows::Size;

use super::LinesBetween;
use crate::candidate::Candidate;
use crate::size;
use crate::source::Source;

pub fn sizes(source: &Source, boards: &mut [Candidate]) {
    shift_sizes_that_stand_below(source, boards);
    for lower in 1..boards.len() {
        let upper = lower - 1;
        if has_size_of_upper(source, &boards[upper], &boards[lower]) {
            boards[upper].found.size = boards[lower].found.size.take();
        }
    }
}

/// Looks at each chain of boards that have sizes between them. If the first board has no size above
/// it and the last has one below it, every board's size is the one below it.
fn shift_sizes_that_stand_below(source: &Source, boards: &mut [Candidate]) {
    let size_below = |board: &Candidate| size::below(source, board.found.span);
    let have_size_between = |upper: &Candidate, lower: &Candidate| {
        let Some(size) = lower.found.size else {
            return false;
        };
        size_below(upper).is_some_and(|below| below.span == size.span)
    };
    for chain in boards.chunk_by_mut(have_size_between) {
        let first = &chain[0];
        let last = &chain[chain.len() - 1];
        if first.found.size.is_none() && size_below(last).is_some() {
            for board in chain {
                board.found.size = size_below(board);
            }
        }
    }
}

/// Whether the size that `lower` took stands between the boards, and fits only `upper`, which has
/// none.
fn has_size_of_upper(source: &Source, upper: &Candidate, lower: &Candidate) -> bool {
    let Some(size) = lower.found.size else {
        return false;
    };
    if upper.found.size.is_some() || !fits(size, upper) || fits(size, lower) {
        return false;
    }
    let lines = LinesBetween {
        upper_board: source.line_at(upper.found.span.end),
        text: source.line_at(size.span.start),
        lower_board: source.line_at(lower.found.span.start),
    };
    let is_between = upper.found.span.end <= size.span.start && lines.text < lines.lower_board;
    // A comma ties the size to what follows it, as in a call over several lines.
    let is_argument = source.token_from(size.span.end).is(",");
    is_between && !is_argument && !lines.is_grouped_with_lower(source)
}

fn fits(size: Size, board: &Candidate) -> bool {
    size.sides == [board.found.rows.len(), board.found.width()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::candidate::Log;
    use crate::finders;
    use crate::lexer::lex;

    /// The width that is stated for each board of `text`.
    fn stated_widths(text: &str) -> Vec<Option<usize>> {
        let source = lex(text);
        let mut boards = finders::find(&source, &mut Log::disabled()).unwrap();
        sizes(&source, &mut boards);
        let width = |board: &Candidate| board.found.size.map(|size| size.sides[1]);
        boards.iter().map(width).collect()
    }

    #[test]
    fn a_size_between_boards_is_the_lower_one_s_unless_it_fits_only_the_upper() {
        let fits_both = "[AA, AA]\nm = 2; n = 2\n[BB, BB]";
        assert_eq!(stated_widths(fits_both), [None, Some(2)]);
        let fits_upper = "[AA, AA]\nm = 2; n = 2\n[BBB, BBB]";
        assert_eq!(stated_widths(fits_upper), [Some(2), None]);
    }

    #[test]
    fn a_blank_line_keeps_a_size_with_the_lower_board() {
        let text = "[AA, AA]\n\nm = 2; n = 2\n[BBB, BBB]";
        assert_eq!(stated_widths(text), [None, Some(2)]);
    }

    #[test]
    fn a_size_under_the_last_board_shows_that_all_stand_below() {
        let text = "[AA, AA]\nm = 2; n = 7\n[BB, BB]\nm = 2; n = 8";
        assert_eq!(stated_widths(text), [Some(7), Some(8)]);
    }
}
