//! Finds two boards that stand so close, and are so alike, that they may be the halves of one.
//!
//! For example, a stray blank line cuts `AAB/AAC/DDE/DDF` into two boards of two rows each. A board
//! is *damaged* if its rows make no grid.

use std::ops::Range;

use tiletrace_core::rows::is_digit;

use crate::assign::Taken;
use crate::candidate::Form;
use crate::coordinates;
use crate::gather_rows::debug_prints;
use crate::source::Source;
use crate::words::fits;

/// The letter that programs often write over the tiles that they are about to remove.
const CROSSED_OUT: char = 'X';

pub fn may_be_halves(source: &Source, upper: &Taken, lower: &Taken) -> bool {
    let pair = Pair {
        source,
        upper,
        lower,
    };
    if !pair.is_close() || !pair.has_open_end(upper) || !pair.has_open_end(lower) {
        return false;
    }
    if pair.is_torn() {
        return true;
    }
    let are_equally_wide = upper.candidate.found.width() == lower.candidate.found.width();
    are_equally_wide && !pair.is_upper_complete() && !pair.is_lower_a_separate_board()
}

/// Two boards that follow one another in the text.
struct Pair<'a> {
    source: &'a Source,
    upper: &'a Taken,
    lower: &'a Taken,
}

impl Pair<'_> {
    fn upper_last_line(&self) -> usize {
        self.source.line_at(self.upper.candidate.found.span.end)
    }

    fn lower_first_line(&self) -> usize {
        self.source.line_at(self.lower.candidate.found.span.start)
    }

    /// The lines between the boards.
    fn gap(&self) -> Range<usize> {
        self.upper_last_line() + 1..self.lower_first_line()
    }

    /// Whether only blank lines or debug prints part the boards.
    fn is_close(&self) -> bool {
        let are_side_by_side =
            self.lower.candidate.found.span.start < self.upper.candidate.found.span.end;
        !are_side_by_side && (self.source.are_blank(self.gap()) || self.is_split_by_prints())
    }

    /// Whether the boards touch, and one is damaged. Damage may tear a board in any form.
    fn is_torn(&self) -> bool {
        let is_damaged = self.upper.grid.is_err() || self.lower.grid.is_err();
        is_damaged && self.gap().is_empty()
    }

    /// Whether the form of `board`, which is one of the two, lets its rows go on in the other.
    fn has_open_end(&self, board: &Taken) -> bool {
        match board.candidate.form {
            // A row that was torn from its list is read as a column.
            Form::List => self.is_torn() && self.lower.candidate.found.width() == 1,
            Form::Slashed => self.is_torn() && self.lower_first_line() <= self.upper_last_line(),
            // Lines of words that touch are a board each.
            Form::Words => self.is_torn() || !self.gap().is_empty(),
            Form::BareRows | Form::Printed | Form::Strings => true,
        }
    }

    /// Whether the upper board has its stated height.
    fn is_upper_complete(&self) -> bool {
        let found = &self.upper.candidate.found;
        found
            .size
            .is_some_and(|size| size.sides[0] == found.rows.len())
    }

    /// Whether the lower board is plainly a new one, or a later round of the upper.
    fn is_lower_a_separate_board(&self) -> bool {
        let Self {
            source,
            upper,
            lower,
        } = self;
        let has_only_lost_pairs = source.may_have_orders
            && upper.census.is_paired()
            && lower.census.is_paired()
            && lower.census.is_among(&upper.census);
        lower.candidate.starts_anew
            || upper.expected.is_some()
            || has_only_lost_pairs
            || lower.follows(upper)
    }

    /// Whether debug prints alone stand between two printed boards, and the lower one is neither a
    /// later state of the upper one nor set off as a board of its own.
    fn is_split_by_prints(&self) -> bool {
        let form = self.upper.candidate.form;
        let are_printed =
            matches!(form, Form::BareRows | Form::Printed) && self.lower.candidate.form == form;
        if !are_printed || self.lower.has_stated_size() || self.is_lower_a_later_state() {
            return false;
        }
        debug_prints::fill_gap(self.source, self.gap())
            && !self.have_like_headings()
            && !self.is_gap_an_answer()
    }

    /// Whether the lower board may be the upper again, after tiles were crossed out, removed or
    /// moved.
    fn is_lower_a_later_state(&self) -> bool {
        let Self { upper, lower, .. } = self;
        for (index, letter) in ('A'..='Z').enumerate() {
            let count_before = upper.census.per_letter[index];
            let count_after = lower.census.per_letter[index];
            let crosses_out = letter == CROSSED_OUT && count_before == 0;
            if count_after > count_before && !crosses_out {
                return false;
            }
        }
        upper.candidate.found.rows.len() == lower.candidate.found.rows.len()
    }

    /// Whether the same line stands over both boards but for its number, as `1번` and `2번` do.
    fn have_like_headings(&self) -> bool {
        let source = self.source;
        let upper_first_line = source.line_at(self.upper.candidate.found.span.start);
        let upper_heading = upper_first_line.wrapping_sub(1);
        let lower_heading = self.lower_first_line() - 1;
        if source.line(upper_heading).tokens.is_empty()
            || coordinates::is_on_line(source, lower_heading)
        {
            return false;
        }
        let without_digits = |line: usize| {
            let text = &source[source.line(line).content];
            text.iter().filter(|&&c| !is_digit(c))
        };
        without_digits(upper_heading).eq(without_digits(lower_heading))
    }

    /// Whether the only line between the boards could be the upper one's answer.
    fn is_gap_an_answer(&self) -> bool {
        let source = self.source;
        let gap = self.gap();
        let text = source.trim(source.line(gap.start).content);
        let allowed_typos = 0;
        gap.len() == 1 && fits(source, text, &self.upper.census, allowed_typos)
    }
}
