//! Checks Java and C++ with nothing installed, by having the judge run them.
//!
//! A *harness* is code that is added to the user's file. It holds the deck, a fixed set of boards
//! with their answers. The user runs the file with the judge's Run button, and pastes what it
//! prints back into the page.
//!
//! ```text
//! source -> add -> file with a harness -> (the judge runs it) -> output -> read -> verdict, walk
//! ```
//!
//! To write a harness, [`java`] or [`cpp`] adapts the user's file and picks a template from
//! `drivers/`. The template is then filled in with the deck ([`encoding`]), the [`schedule`], the
//! [`limits`] and a [`stamp`]. To read one's output, [`output`] takes the line of evidence, and
//! [`walk`] the recording after it.

mod adapted;
mod cpp;
mod encoding;
mod java;
mod limits;
mod output;
mod result;
mod schedule;
mod stamp;
mod template;
mod walk;

use tiletrace_core::{Board, Puzzle};
use tiletrace_instrument::{Dialect, Instrumented, Parser, Program, tape, without_comments};

pub use limits::MAX_RECORDED_CELLS;
pub use output::{Output, Unread, read};

use crate::UnjudgedReason;
use crate::diagnosis::Grade;
use crate::puzzles::describe;
use crate::source::{self, HARNESS_BEGIN, HARNESS_END, Language};
use stamp::Deck;
use template::Placeholders;

/// What a harness can say. `pass` is `harness_pass` in `check.ftl`, and `TILETRACE_SAY_PASS` in a
/// template.
const MESSAGES: [&str; 12] = [
    "pass",
    "wrong",
    "second_call",
    "unsteady",
    "slow",
    "limit",
    "too_large",
    "next",
    "expected",
    "got",
    "hung",
    "threw",
];

/// The user's file with a harness added, to paste into the judge's editor.
///
/// The harness searches the deck and records the smallest board that fails. Given `only_board`, it
/// tries and records just that. A plain harness has no instrumented copy of the code, so it records
/// nothing, but compiles wherever the user's code does. `say` gives the text of a message id.
pub fn add(
    puzzle: Puzzle,
    language: Language,
    source: &str,
    only_board: Option<&Board>,
    is_plain: bool,
    say: &dyn Fn(&str) -> String,
    parser: Parser,
) -> Result<String, UnjudgedReason> {
    let dialect = language.dialect().ok_or(UnjudgedReason::UnknownLanguage)?;
    let source = source::cleaned(source);
    let program = Program::parse(dialect, &source, parser).ok_or(UnjudgedReason::NoSolution)?;
    let instrumented = if is_plain {
        None
    } else {
        Instrumented::new(&program)
    };

    let mut placeholders = Placeholders::new(dialect);
    let has_walk = instrumented.is_some();
    let adapted = match dialect {
        Dialect::Java => java::adapt(&program, has_walk, &mut placeholders)?,
        Dialect::Cpp => cpp::adapt(&program, has_walk, &mut placeholders)?,
    };
    let deck = Deck::new(puzzle, only_board.cloned());
    set_deck(&mut placeholders, &deck);
    set_output_format(&mut placeholders);
    placeholders.set_text("STAMP", &stamp::write(&deck, &source));
    limits::set_all(&mut placeholders);
    for id in MESSAGES {
        let name = format!("SAY_{}", id.to_uppercase());
        placeholders.set_text(&name, &say(&format!("harness_{id}")));
    }

    let code = adapted.code.trim_end();
    let advice = template::quotable(&say("harness_comment"));
    let copy = instrumented.map(|copy| copy.body).unwrap_or_default();
    let harness = placeholders.fill(&without_comments(&adapted.template));
    Ok(format!(
        "{code}\n\n{HARNESS_BEGIN}\n// {advice}\n{copy}{harness}{HARNESS_END}\n"
    ))
}

/// The boards, their answers, and the order in which they are tried.
fn set_deck(placeholders: &mut Placeholders, deck: &Deck) {
    let puzzle = deck.puzzle;
    let boards = &deck.boards;
    // All of a puzzle's answers are of one kind. Only a board that breaks the rules has none.
    let answer = puzzle.answer(&boards[0]);
    let result_letter = answer.as_ref().map_or("o", result::letter_of);
    placeholders.set_long_text("DECK", &deck.encoded);
    placeholders.set_code("BOARD_COUNT", boards.len());
    placeholders.set_code("GROUP_COUNT", encoding::GROUP_COUNT);
    placeholders.set_text("DULL_ANSWER", describe(puzzle).dull_answer);
    placeholders.set_text("RESULT_LETTER", result_letter);
    placeholders.set_text("COMPANIONS", &walk::encode_companions(puzzle, boards));
    schedule::set_stages(placeholders, puzzle, boards);
}

/// The signs in which a harness prints what [`read`] reads.
fn set_output_format(placeholders: &mut Placeholders) {
    placeholders.set_label("EVIDENCE_LABEL", output::LABEL);
    placeholders.set_label("WALK_LABEL", walk::LABEL);
    placeholders.set_text("DIGITS", tape::DIGITS);
    placeholders.set_char("GRADE_RIGHT", Grade::RIGHT.0);
    placeholders.set_char("GRADE_THREW", Grade::THREW.0);
    placeholders.set_char("GRADE_STALLED", Grade::STALLED.0);
    placeholders.set_char("GRADE_NOT_RUN", Grade::NOT_RUN.0);
}

#[cfg(test)]
mod tests {
    use tiletrace_instrument::native::parse;

    use super::*;

    const JAVA: &str = "class Solution { int solution(int m, int n, String[] b) { return 0; } }";
    const CPP: &str = "int solution(int m, int n, vector<string> b) { return 0; }";

    fn harness(language: Language, source: &str, is_plain: bool) -> String {
        let say = |id: &str| format!("<{id}>");
        add(
            Puzzle::Friends4,
            language,
            source,
            None,
            is_plain,
            &say,
            parse,
        )
        .unwrap()
    }

    #[test]
    fn every_placeholder_is_filled_in() {
        for (language, source) in [(Language::Java, JAVA), (Language::Cpp, CPP)] {
            let file = harness(language, source, false);
            // This one is a macro of the instrumented copy.
            let file = file.replace("TILETRACE_SOLUTION(", "");
            let file = file.replace("#define TILETRACE_SOLUTION ", "");
            let unfilled = file.lines().find(|line| line.contains("TILETRACE_"));
            assert_eq!(unfilled, None);
        }
    }

    #[test]
    fn a_harness_is_not_mistaken_for_its_own_output() {
        for (language, source) in [(Language::Java, JAVA), (Language::Cpp, CPP)] {
            let file = harness(language, source, false);
            assert_eq!(read(&file, source, parse).err(), Some(Unread::NoEvidence));
        }
    }

    #[test]
    fn a_plain_harness_has_no_probes() {
        assert!(harness(Language::Cpp, CPP, false).contains("tt_at("));
        assert!(!harness(Language::Cpp, CPP, true).contains("tt_at("));
    }
}
