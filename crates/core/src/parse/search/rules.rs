//! Decides whether a candidate is meant as a board. Code and prose are full of lists and short words,
//! which are passed over. Whatever is taken here gets a reading or an error.

use super::candidate::{Candidate, Form};
use super::size;
use super::source::{Kind, Source};
use super::words::{is_flags, is_number, is_order};
use crate::Reason;
use crate::parse::cells::Census;
use crate::parse::chars::{is_jamo, is_quote};
use crate::parse::found::Row;
use crate::parse::text::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ruling {
    Take,
    Skip,
    /// A form that is not read. It is named if the text holds no board.
    Name(Reason),
}

/// The first rule that holds decides, and gives its name. `content` runs from the first word or string
/// of the text to the last.
pub fn decide(source: &Source, content: Span, candidate: &Candidate) -> (&'static str, Ruling) {
    use Ruling::{Name, Skip, Take};
    let it = Evidence::new(source, content, candidate);
    let is_upper = it.census.is_upper();
    match () {
        _ if it.height == 0 => ("refused", Take),
        _ if it.is_code() => ("code", Skip),
        _ if it.are_flags() => ("flags", it.if_in_view(Name(Reason::Flags))),
        _ if it.are_numbers() => ("numbers", it.if_in_view(Name(Reason::Numbers))),
        _ if it.is_typed_in_korean() => ("korean_keyboard", Take),
        _ if it.is_empty_board() => ("empty_board", Take),
        _ if it.census.letters() == 0 && it.is_quoted_grid() => ("symbols", Take),
        _ if it.census.letters() == 0 => ("no_letters", Skip),
        // Something vouches for it.
        _ if it.fits_its_size() => ("stated_size", Take),
        _ if it.is_lone_answer() => ("lone_answer", Skip),
        _ if it.is_named_list() => ("named_list", Take),
        _ if it.stands_alone() => ("alone", Take),
        _ if it.is_paired_line() => ("paired_row_or_column", Take),
        // Nothing does, so it must look the part.
        _ if it.is_flat || it.is_mostly_foreign() => ("too_little", Skip),
        _ if it.is_other_print() => ("other_print", Skip),
        _ if it.are_names() => ("names", Skip),
        _ if is_upper && it.is_plain_lines() => ("lines_of_capitals", Take),
        _ if is_upper && it.is_regular() => ("grid_of_capitals", Take),
        _ if is_upper && it.is_damaged_grid() => ("damaged_grid", Take),
        _ if !is_upper && it.is_lower_case_grid() => ("grid_of_lower_case", Take),
        _ => ("prose_or_code", Skip),
    }
}

struct Evidence<'a> {
    source: &'a Source,
    candidate: &'a Candidate,
    form: Form,
    quoted: bool,
    census: Census,
    height: usize,
    width: usize,
    /// How many rows have another width than most.
    odd_rows: usize,
    /// One row, or one column.
    is_flat: bool,
    /// The text holds nothing else.
    is_alone: bool,
    /// The size that is stated beside it fits, if only in its height.
    is_sized: bool,
}

impl<'a> Evidence<'a> {
    fn new(source: &'a Source, content: Span, candidate: &'a Candidate) -> Self {
        let &Candidate { form, quoted, ref found, is_labelled, .. } = candidate;
        let (height, width) = (found.rows.len(), found.width());
        let odd_rows = found.rows.iter().filter(|row| row.cells.len() != width).count();
        let is_flat = height < 2 || found.rows.iter().all(|row| row.cells.len() < 2);
        let covers = found.span.start <= content.start && content.end <= found.span.end;
        let is_alone = covers && !is_labelled || content.is_empty();
        let [m, n] = found.size.map_or([0; 2], |size| size.sides);
        let is_sized = [m, n] == [width, height] || m == height && (n == width || !is_flat);
        let census = Census::of(source, &found.rows);
        Self {
            source,
            candidate,
            form,
            quoted,
            census,
            height,
            width,
            odd_rows,
            is_flat,
            is_alone,
            is_sized,
        }
    }

    fn rows(&self, test: &dyn Fn(Span) -> bool) -> usize {
        self.candidate.found.rows.iter().filter(|row| test(row.span)).count()
    }

    fn is_list(&self) -> bool {
        matches!(self.form, Form::List | Form::Printed)
    }

    fn is_grid(&self) -> bool {
        !self.is_flat && self.odd_rows == 0
    }

    fn is_nearly_grid(&self) -> bool {
        let is_near = |row: &Row| row.cells.len() > 2 && row.cells.len().abs_diff(self.width) < 2;
        self.odd_rows * 2 < self.height || self.candidate.found.rows.iter().all(is_near)
    }

    fn is_mostly_foreign(&self) -> bool {
        self.census.foreign > self.census.valid()
    }

    /// A board repeats its letters far more than names or prose do.
    fn repeats_letters(&self) -> bool {
        self.census.kinds(|_| true) * 2 <= self.census.letters()
    }

    /// Whether some size is stated, or it is assigned to a name such as `board`.
    fn is_named(&self) -> bool {
        let (source, found) = (self.source, &self.candidate.found);
        let start = |name: Span| Span::new(name.start, name.end.min(name.start + 5));
        found.size.is_some()
            || size::name(source, found.span.start)
                .is_some_and(|name| source.spells(start(name), "board"))
    }

    /// Code has many small tables of numbers, such as directions, which deserve no message.
    fn if_in_view(&self, ruling: Ruling) -> Ruling {
        let is_printed = self.width > 2 && self.form != Form::List;
        let is_in_view =
            self.is_grid() && (self.is_named() || is_printed) || self.is_alone && !self.is_flat;
        if is_in_view { ruling } else { Ruling::Skip }
    }

    /// Zeros alone are empty cells, so there must be a 1, a `true` or a `false`.
    fn are_flags(&self) -> bool {
        self.rows(&|row| is_flags(self.source, row)) == self.height
            && self.rows(&|row| self.source.any(row, |c| c == '1' || c == 'e')) > 0
    }

    fn are_numbers(&self) -> bool {
        self.census.foreign > 0
            && self.candidate.found.cells().all(|cell| is_number(self.source, cell))
    }

    fn is_typed_in_korean(&self) -> bool {
        !self.is_flat && self.rows(&|row| self.source.any(row, is_jamo)) * 2 >= self.height
    }

    fn is_empty_board(&self) -> bool {
        let has_ground = self.census.ground > 0;
        let is_vouched = (self.is_alone || self.is_sized) && (has_ground || !self.is_flat);
        let is_plain = has_ground && self.is_grid() && self.form != Form::Strings;
        self.census.letters() + self.census.foreign == 0 && (is_vouched || is_plain)
    }

    fn is_quoted_grid(&self) -> bool {
        (self.is_alone || self.is_sized) && self.is_grid() && self.is_list() && self.quoted
    }

    fn fits_its_size(&self) -> bool {
        let is_paired_row = self.height == 1 && self.census.is_paired();
        self.is_sized && (!self.is_flat || self.quoted || self.census.is_upper() || is_paired_row)
    }

    fn is_lone_answer(&self) -> bool {
        let is_order = self.form == Form::Strings && !self.repeats_letters();
        let word = self.source.trim(self.candidate.found.span);
        self.height == 1 && (is_order || self.source.spells(word, "impossible"))
    }

    fn is_named_list(&self) -> bool {
        let (quoted, is_upper) = (self.quoted, self.census.is_upper());
        let is_rows =
            if self.is_flat { quoted && is_upper && self.width > 1 } else { quoted || is_upper };
        self.is_list() && is_rows && self.is_named()
    }

    fn stands_alone(&self) -> bool {
        let is_upper = self.census.is_upper();
        let is_listed = self.is_list() && self.height > 1 && (self.quoted || is_upper);
        let is_rows = match self.is_flat {
            true => is_upper || self.census.is_paired(),
            false => !self.is_mostly_foreign() && (is_upper || self.is_nearly_grid()),
        };
        self.is_alone && (is_listed || is_rows)
    }

    /// In a program's statements, only string literals that hold tiles make rows.
    fn is_code(&self) -> bool {
        let (source, found, census) = (self.source, &self.candidate.found, &self.census);
        let [first, row, after] = [found.span.start, found.rows[0].span.start, found.span.end]
            .map(|at| source.token_at(at));
        let is_statement = [first, after.wrapping_sub(1)]
            .iter()
            .any(|&at| source.line(source.token(at).line).is_statement)
            || source.token(row.wrapping_sub(1)).is("{(,") && self.form != Form::Printed;
        let is_quoted = |row: Span| is_quote(source.before(row.start)) || source.any(row, is_quote);
        let is_literal = match self.form {
            Form::Lines => source.token(after).kind == Kind::Quote,
            Form::Printed | Form::Strings => {
                self.rows(&is_quoted) * 2 > self.height && self.width > 1
            }
            _ => self.quoted,
        };
        let is_tiles =
            census.lower + census.foreign < 2 || self.is_grid() && self.repeats_letters();
        let is_vouched = self.is_sized || self.is_alone || self.is_list() && self.is_named();
        source.has_code
            && source.token(first).depth == 0
            && is_statement
            && !(is_vouched || is_literal && is_tiles)
    }

    fn is_paired_line(&self) -> bool {
        let is_set_out =
            self.form == Form::Lines || self.quoted && (self.is_list() || self.height > 1);
        let is_sound = self.census.is_upper() && self.census.foreign == 0;
        self.is_flat && is_set_out && is_sound && self.census.is_paired()
    }

    /// Damage is seldom more than a row's worth. The rest is a growing order, or a letter with its
    /// coordinates or a flag.
    fn is_other_print(&self) -> bool {
        let has_flags = self.width == 2
            && self.form == Form::Lines
            && self.rows(&|row| self.source.mentions(row, "false")) > 0;
        self.census.foreign > self.width || self.odd_rows * 3 > self.height * 2 || has_flags
    }

    /// Such as `MAX_SIZE`, `getHTML`, or the constants in a run of calls.
    fn are_names(&self) -> bool {
        let is_upper = self.census.is_upper();
        let is_snake_case =
            self.rows(&|row| self.source.has(row, '_')) > 0 && !(is_upper && self.is_grid());
        let is_camel_case = is_upper && self.census.lower > self.width;
        is_snake_case || is_camel_case || self.form == Form::Strings && !self.quoted
    }

    fn is_plain_lines(&self) -> bool {
        self.form == Form::Lines && self.candidate.found.warnings.is_empty()
    }

    /// Words on one line may also be prose, or a list of orders.
    fn is_regular(&self) -> bool {
        let are_orders = || self.rows(&|row| is_order(self.source, row)) == self.height;
        self.is_nearly_grid()
            && (self.form != Form::Words || self.repeats_letters() && !are_orders())
    }

    fn is_damaged_grid(&self) -> bool {
        self.is_list() && self.height == 2 || self.form != Form::Words && self.repeats_letters()
    }

    /// Lower case is mostly code or a log, so it must be clean, and set out as rows are.
    fn is_lower_case_grid(&self) -> bool {
        let (source, found, census) = (self.source, &self.candidate.found, &self.census);
        let is_clean = found.warnings.is_empty()
            && found.damage.is_none()
            && census.upper + census.foreign < 2;
        let is_one_word = !self.is_list()
            && census.kinds(|_| true) > 1
            && self.rows(&|row| source[row] == source[found.rows[0].span]) == self.height;
        let is_set_out = self.form == Form::Lines || self.quoted && self.is_list();
        let is_plain = is_set_out && self.is_grid() && !self.candidate.is_labelled;
        let repeats = self.odd_rows * 2 < self.height
            && self.repeats_letters()
            && (self.quoted || self.width > 2);
        is_clean
            && !is_one_word
            && !matches!(self.form, Form::Slashed | Form::Words)
            && (is_plain || repeats)
    }
}
