//! Decides whether a candidate is meant as a board. ErrorCode and prose are full of lists and short
//! words, which are passed over. Whatever is taken here gets a reading or an error.

use tiletrace_core::Reason;
use tiletrace_core::rows::{Census, Row, Span, is_jamo};

use crate::candidate::{Candidate, Form};
use crate::scan::is_any;
use crate::source::Source;
use crate::words::{is_flags, is_number, is_order};
use crate::{code, lowered, variables};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ruling {
    Take,
    Skip,
    /// A form that is not read. It is named if the text holds no board.
    Name(Reason),
}

/// The first rule that holds decides, and gives its name. `is_alone` says that the text holds
/// nothing else.
pub fn decide(source: &Source, candidate: &Candidate, is_alone: bool) -> (&'static str, Ruling) {
    use Ruling::{Name, Skip, Take};
    let &Candidate {
        form,
        quoted,
        ref found,
        is_labelled,
        ..
    } = candidate;
    let (height, width) = (found.rows.len(), found.width());
    let census = &Census::of(source, &found.rows);
    let rows = || found.rows.iter().map(|row| row.span);
    let (is_upper, is_list) = (
        census.is_upper(),
        matches!(form, Form::List | Form::Printed),
    );

    // The candidate's shape. A flat one is a single row or column.
    let odd_rows = found
        .rows
        .iter()
        .filter(|row| row.cells.len() != width)
        .count();
    let is_flat = height < 2 || found.rows.iter().all(|row| row.cells.len() < 2);
    let is_grid = !is_flat && odd_rows == 0;
    let is_near = |row: &Row| row.cells.len() > 2 && row.cells.len().abs_diff(width) < 2;
    let is_nearly_grid = odd_rows * 2 < height || found.rows.iter().all(is_near);
    let is_foreign = census.foreign > census.valid();
    // A board repeats its letters far more than names or prose do.
    let repeats = census.kinds(|_| true) * 2 <= census.letters();

    // What may vouch for it: a size that fits, if only in its height, or a name such as `board`.
    let [m, n] = found.size.map_or([0; 2], |size| size.sides);
    let is_sized = [m, n] == [width, height] || m == height && (n == width || !is_flat);
    let is_board = |name: Span| is_any(&source[name][..name.len().min(5)], "board");
    let is_named = m > 0 || variables::name(source, found.span.start).is_some_and(is_board);
    let is_vouched = is_alone || is_sized;
    let fits_size =
        is_sized && (!is_flat || quoted || is_upper || height == 1 && census.is_paired());
    let is_named_rows = if is_flat {
        quoted && is_upper && width > 1
    } else {
        quoted || is_upper
    };
    let is_whole_text = is_list && height > 1 && (quoted || is_upper)
        || is_flat && (is_upper || census.is_paired())
        || !is_flat && !is_foreign && (is_upper || is_nearly_grid);
    let is_set_out = form == Form::Lines || quoted && is_list;
    let is_paired_line = is_flat && is_upper && census.foreign == 0 && census.is_paired();

    // What else it may be. ErrorCode has many small tables of numbers, such as directions, which
    // deserve no message.
    let is_tiles = census.lower + census.foreign < 2 || is_grid && repeats;
    let is_code =
        !(is_vouched || is_list && is_named) && code::is_code(source, candidate, is_tiles);
    let is_printed = width > 2 && form != Form::List;
    let is_in_view = is_grid && (is_named || is_printed) || is_alone && !is_flat;
    let name = |reason| if is_in_view { Name(reason) } else { Skip };
    // Zeros alone are empty cells, so flags must hold a 1, a `true` or a `false`.
    let is_set = |row| source.any(row, |c| c == '1' || c == 'e');
    let are_flags = rows().any(is_set) && rows().all(|row| is_flags(source, row));
    let is_number_cell = |(_, cell): (_, Span)| is_number(source, source.trim(cell));
    let are_numbers = census.foreign > 0 && found.cells().all(is_number_cell);
    let is_korean =
        !is_flat && rows().filter(|&row| source.any(row, is_jamo)).count() * 2 >= height;
    let is_empty_board = match census.ground {
        0 => is_vouched && !is_flat,
        _ => is_vouched || is_grid && form != Form::Strings,
    };
    let is_answer =
        form == Form::Strings && !repeats || source.spells(source.trim(found.span), "impossible");
    // Damage is seldom more than a row's worth. The rest is a growing order, or a letter with its
    // place or a flag.
    let has_flags =
        width == 2 && form == Form::Lines && rows().any(|row| source.mentions(row, "false"));
    let is_other_print = census.foreign > width || odd_rows * 3 > height * 2 || has_flags;
    // Such as `MAX_SIZE`, `getHTML`, or the constants in a run of calls.
    let are_names = rows().any(|row| source.has(row, '_')) && !(is_upper && is_grid)
        || is_upper && census.lower > width
        || form == Form::Strings && !quoted;
    // Words on one line may also be prose, or a list of orders.
    let is_prose = form == Form::Words && (!repeats || rows().all(|row| is_order(source, row)));
    let is_damaged = is_list && height == 2 || form != Form::Words && repeats;
    // Lower case is mostly code or a log, so it must be clean, and set out as rows are.
    let is_clean =
        found.warnings.is_empty() && found.damage.is_none() && census.upper + census.foreign < 2;
    let is_first_row = |row: Span| source[row] == source[found.rows[0].span];
    let is_one_word = !is_list && census.kinds(|_| true) > 1 && rows().all(is_first_row);
    let is_lower_grid = is_set_out && is_grid && !is_labelled
        || odd_rows * 2 < height && repeats && (quoted || width > 2);

    match () {
        _ if height == 0 => ("refused", Take),
        _ if is_code => ("code", Skip),
        _ if are_flags => ("flags", name(Reason::Flags)),
        _ if are_numbers => ("numbers", name(Reason::Numbers)),
        _ if is_korean => ("korean_keyboard", Take),
        _ if census.letters() + census.foreign == 0 && is_empty_board => ("empty_board", Take),
        _ if census.letters() == 0 && is_vouched && is_grid && is_list && quoted => {
            ("symbols", Take)
        }
        _ if census.letters() == 0 => ("no_letters", Skip),
        _ if fits_size => ("stated_size", Take),
        _ if height == 1 && is_answer => ("lone_answer", Skip),
        _ if is_list && is_named && is_named_rows => ("named_list", Take),
        _ if is_alone && is_whole_text => ("alone", Take),
        _ if is_paired_line && (is_set_out || quoted && height > 1) => {
            ("paired_row_or_column", Take)
        }
        // Nothing vouches for it, so it must look the part.
        _ if is_flat || is_foreign => ("too_little", Skip),
        _ if is_other_print => ("other_print", Skip),
        _ if is_nearly_grid && lowered::has_lowered_squares(source, found) => {
            ("lowered_squares", Take)
        }
        _ if are_names => ("names", Skip),
        _ if is_upper && form == Form::Lines && found.warnings.is_empty() => {
            ("lines_of_capitals", Take)
        }
        _ if is_upper && is_nearly_grid && !is_prose => ("grid_of_capitals", Take),
        _ if is_upper && is_damaged => ("damaged_grid", Take),
        _ if is_upper || is_one_word || matches!(form, Form::Slashed | Form::Words) => {
            ("prose", Skip)
        }
        _ if is_clean && is_lower_grid => ("grid_of_lower_case", Take),
        _ => ("prose_or_code", Skip),
    }
}
