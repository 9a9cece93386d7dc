//! The limits that the Java and the C++ harness share. A template names `X` as `TILETRACE_X`.
//!
//! Times are counted from the start of the check. The judge stops a run after 10 seconds, and then
//! shows nothing of what it printed.

use tiletrace_instrument::tape::DIGITS;

use super::template::Placeholders;

/// No board is started after this, so that the last one has time to end before the deadline.
const LAST_START_MS: usize = 6500;
/// A call that is still running at this time counts as hung. The rest of the judge's time is for
/// starting the program and printing.
const DEADLINE_MS: usize = 8000;
/// The time for a call on a small board once a failure is known. Further boards then only help to
/// name its cause, so many quick ones are worth more than a slow one.
const HURRIED_CALL_MS: usize = 250;
/// After this many stalls on one group of boards the rest of the group is skipped, which leaves
/// time to see what the program does on the other groups.
const MAX_STALLS_IN_GROUP: usize = 2;

/// The judge fails a program that prints too much, at a limit that is not known. This keeps the
/// output under 4 kB, with the walk's label and the judge's own line.
const MAX_OUTPUT_BYTES: usize = 3900;
/// A result is cut off here, so that a long one cannot crowd out the rest of the output.
pub const MAX_RESULT_CHARS: usize = 120;
/// How many failing boards are printed for the user to read. The evidence covers all the others.
const MAX_SHOWN_FAILURES: usize = 3;

/// A larger board's recording would not fit the output.
pub const MAX_RECORDED_CELLS: usize = 100;
/// With less room than this left in the output, no walk is recorded.
const MIN_WALK_BYTES: usize = 100;
/// The time for one recording. A walk takes several.
const RECORDING_MS: usize = 1000;
/// How many steps the first try records in full. More than this would seldom fit, even packed.
const MAX_WALK_STEPS: usize = 3000;
/// If fewer steps than this still do not fit, it is the rest of the tape that is too long.
const FEW_WALK_STEPS: usize = 100;
/// Such a tape is cut to this length for each step, so that it shrinks with each try.
const TAPE_CHARS_PER_STEP: usize = 30;

/// A packed repeat takes four characters, so a shorter one would save nothing.
pub const MIN_REPEAT_CHARS: usize = 5;
/// A repeat's length is one digit, counted from the shortest.
const MAX_REPEAT_CHARS: usize = MIN_REPEAT_CHARS + DIGITS.len() - 1;
/// A repeat's distance is two digits.
const MAX_REPEAT_DISTANCE: usize = DIGITS.len() * DIGITS.len() - 1;

pub fn set_all(placeholders: &mut Placeholders) {
    let limits = [
        ("LAST_START_MS", LAST_START_MS),
        ("DEADLINE_MS", DEADLINE_MS),
        ("HURRIED_CALL_MS", HURRIED_CALL_MS),
        ("MAX_STALLS_IN_GROUP", MAX_STALLS_IN_GROUP),
        ("MAX_OUTPUT_BYTES", MAX_OUTPUT_BYTES),
        ("MAX_RESULT_CHARS", MAX_RESULT_CHARS),
        ("MAX_SHOWN_FAILURES", MAX_SHOWN_FAILURES),
        ("MAX_RECORDED_CELLS", MAX_RECORDED_CELLS),
        ("MIN_WALK_BYTES", MIN_WALK_BYTES),
        ("RECORDING_MS", RECORDING_MS),
        ("MAX_WALK_STEPS", MAX_WALK_STEPS),
        ("FEW_WALK_STEPS", FEW_WALK_STEPS),
        ("TAPE_CHARS_PER_STEP", TAPE_CHARS_PER_STEP),
        ("MIN_REPEAT_CHARS", MIN_REPEAT_CHARS),
        ("MAX_REPEAT_CHARS", MAX_REPEAT_CHARS),
        ("MAX_REPEAT_DISTANCE", MAX_REPEAT_DISTANCE),
    ];
    for (name, value) in limits {
        placeholders.set_code(name, value);
    }
}
