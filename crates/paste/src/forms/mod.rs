//! A module for each form in which people paste a board. Each starts with an example.
//!
//! | Module | `Form` | Example | Its rows are found by |
//! | --- | --- | --- | --- |
//! | `list` | `List`, `Printed` | `["AAB", "AAC"]`, or `[A, A, B]` on each line | `lists`, `gather_rows` |
//! | `strings` | `Strings` | `g.add("AAB"); g.add("AAC");` | `gather_rows` |
//! | `bare_rows` | `BareRows` | `AAB` and `AAC` on a line each | `gather_rows` |
//! | `one_line` | `Slashed`, `Words` | `AAB/AAC` or `AAB AAC` | `slashed`, `gather_rows` |
//! | `table` | `List` | `2  3  ["AAB", "AAC"]  4` | `lists` |
//! | `judge_log` | `List` | `입력값 〉 2, 3, ["AAB", "AAC"]` | `lists` |
//!
//! The first four are ways to write rows. Each has a table of rules that take or skip a candidate,
//! which is tried from the top once the rules for every form in `rules.rs` have failed. A candidate
//! for which no rule holds is skipped. A rule's predicate asks `evidence` about the candidate, and
//! those that several forms use are in `shared`.
//!
//! A table and the judge's log are text that surrounds a list. Their modules know what the other
//! columns and labels mean.
//!
//! # Adding a form
//!
//! For a new way to write rows:
//!
//! 1. Add a variant to [`Form`]. The compiler lists each `match` to fill in. Search for `Form::`
//!    too, since some code only compares with a form.
//! 2. Add a module here, with an example, a table of rules and tests, and list it in [`rules_for`].
//!    Finding the rows is a separate job: extend `lists` or `gather_rows`, or write a finder and
//!    call it from `finders::find`.
//! 3. List it in `docs/input.md`, and let `tests/pastes` write it, so that the property tests try
//!    it.
//!
//! For new text around rows that are found already, a new label in `words.rs` is often enough.
//! Otherwise add a module like `judge_log`, and ask it from `size` or `answers`.

mod bare_rows;
pub mod judge_log;
mod list;
mod one_line;
mod shared;
mod strings;
pub mod table;

use crate::candidate::Form;
use crate::rules::Rule;

/// The rules for candidates of `form`, in the order in which they are tried.
pub fn rules_for(form: Form) -> &'static [Rule] {
    match form {
        Form::List | Form::Printed => list::RULES,
        Form::Strings => strings::RULES,
        Form::BareRows => bare_rows::RULES,
        Form::Slashed => one_line::SLASHED_RULES,
        Form::Words => one_line::WORDS_RULES,
    }
}
