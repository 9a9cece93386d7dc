//! Decides whether a candidate is meant as a board. Code and prose are full of lists and short words,
//! which are passed over. Whatever is taken here gets a reading or an error.

use super::candidate::{Candidate, Form};
use super::size;
use super::source::Source;
use super::words::{is_flags, is_number, is_order};
use crate::Reason;
use crate::parse::cells::Census;
use crate::parse::chars::is_jamo;
use crate::parse::text::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ruling {
    Take,
    Skip,
    /// A form that is not read. It is named if the text holds no board.
    Name(Reason),
}

/// `content` runs from the first word or string of the text to the last. The first rule that holds
/// decides, and gives its name.
pub fn decide(source: &Source, content: Span, candidate: &Candidate) -> (&'static str, Ruling) {
    use Form::{Lines, List, Printed, Slashed, Strings, Words};
    use Ruling::{Name, Skip, Take};
    let &Candidate { form, quoted, ref found, is_labelled, .. } = candidate;
    let (height, width, census) =
        (found.rows.len(), found.width(), Census::of(source, &found.rows));
    let rows = |test: &dyn Fn(Span, usize) -> bool| {
        found.rows.iter().filter(|row| test(row.span, row.cells.len())).count()
    };
    let are_numbers = census.foreign > 0 && found.cells().all(|cell| is_number(source, cell));

    // Its shape. A flat one is one row or one column.
    let is_flat = height < 2 || rows(&|_, cells| cells > 1) == 0;
    let odd_rows = rows(&|_, cells| cells != width);
    let is_grid = !is_flat && odd_rows == 0;
    let is_nearly_grid =
        odd_rows * 2 < height || rows(&|_, cells| cells < 3 || cells.abs_diff(width) > 1) == 0;
    let is_list = matches!(form, List | Printed);
    // Its cells. A board repeats its letters far more than names or prose do.
    let (is_upper, is_paired) = (census.is_upper(), census.is_paired());
    let repeats = census.kinds(|_| true) * 2 <= census.letters();
    let is_mostly_foreign = census.foreign > census.valid();
    let are_flags = rows(&|row, _| is_flags(source, row)) == height
        && rows(&|row, _| source.any(row, |c| c == '1' || c == 'e')) > 0;
    let are_orders = rows(&|row, _| is_order(source, row)) == height;
    let are_alike = rows(&|row, _| source[row] == source[found.rows[0].span]) == height;
    let is_names = rows(&|row, _| source.has(row, '_')) > 0 && !(is_upper && is_grid)
        || is_upper && census.lower > width;
    let is_noted = !found.warnings.is_empty();
    let is_clean = !is_noted && found.damage.is_none() && census.upper + census.foreign < 2;
    // What vouches for it: the text holds nothing else, the size beside it fits, or it has a name.
    let is_alone =
        !is_labelled && found.span.start <= content.start && content.end <= found.span.end
            || content.is_empty();
    let [m, n] = found.size.map_or([0; 2], |size| size.sides);
    let is_sized =
        [m, n] == [height, width] || [n, m] == [height, width] || m == height && !is_flat;
    let is_board =
        |name: Span| source.spells(Span::new(name.start, name.end.min(name.start + 5)), "board");
    let is_named =
        found.size.is_some() || size::name(source, found.span.start).is_some_and(is_board);
    let is_vouched = is_alone || is_sized;
    // Code has many small tables of numbers, such as directions.
    let is_in_view = is_grid && (is_alone || is_named || width > 2 && form != List);

    match () {
        _ if height == 0 => ("refused", Take),
        _ if are_flags && (is_in_view || is_alone && !is_flat) => ("flags", Name(Reason::Flags)),
        _ if are_numbers && is_in_view => ("numbers", Name(Reason::Numbers)),
        _ if are_flags || are_numbers => ("numbers", Skip),
        _ if !is_flat && rows(&|row, _| source.any(row, is_jamo)) * 2 >= height => {
            ("korean_keyboard", Take)
        }
        _ if census.cells() == census.ground + census.markers
            && (is_vouched && !is_flat
                || census.ground > 0 && (is_vouched || is_grid && form != Strings)) =>
        {
            ("empty_board", Take)
        }
        _ if census.letters() == 0 && is_vouched && is_grid && is_list && quoted => {
            ("symbols", Take)
        }
        _ if census.letters() == 0 => ("no_letters", Skip),
        _ if is_sized && (!is_flat || quoted || is_upper || height == 1 && is_paired) => {
            ("stated_size", Take)
        }
        _ if height == 1
            && (!repeats && form == Strings
                || source.spells(source.trim(found.span), "impossible")) =>
        {
            ("lone_answer", Skip)
        }
        _ if is_list
            && is_named
            && if is_flat { quoted && is_upper && width > 1 } else { quoted || is_upper } =>
        {
            ("named_list", Take)
        }
        _ if is_alone && is_list && height > 1 && (quoted || is_upper) => ("alone", Take),
        _ if is_alone
            && if is_flat {
                is_upper || is_paired
            } else {
                !is_mostly_foreign && (is_upper || is_nearly_grid)
            } =>
        {
            ("alone", Take)
        }
        _ if is_flat
            && is_upper
            && is_paired
            && census.foreign == 0
            && (form == Lines || quoted && (is_list || height > 1)) =>
        {
            ("paired_row_or_column", Take)
        }
        _ if is_flat || is_mostly_foreign => ("too_little", Skip),
        // Damage is seldom more than a row's worth. The rest is a program's other prints.
        _ if census.foreign > width
            || odd_rows * 3 > height * 2
            || width == 2 && form == Lines && rows(&|row, _| source.mentions(row, "false")) > 0 =>
        {
            ("other_print", Skip)
        }
        _ if is_names || form == Strings && !quoted => ("names", Skip),
        _ if is_upper && form == Lines && !is_noted => ("lines_of_capitals", Take),
        _ if is_upper && is_nearly_grid && (form != Words || repeats && !are_orders) => {
            ("grid_of_capitals", Take)
        }
        _ if is_upper && (is_list && height == 2 || form != Words && repeats) => {
            ("damaged_grid", Take)
        }
        // Lower case is mostly code, so it must be regular, and set out as rows are.
        _ if is_upper || !is_clean || matches!(form, Slashed | Words) => ("prose_or_code", Skip),
        _ if !is_list && are_alike && census.kinds(|_| true) > 1 => ("repeated_word", Skip),
        _ if is_grid && !is_labelled && (form == Lines || quoted && is_list) => {
            ("grid_of_lower_case", Take)
        }
        _ if odd_rows * 2 < height && repeats && (quoted || width > 2) => {
            ("grid_of_lower_case", Take)
        }
        _ => ("prose_or_code", Skip),
    }
}
