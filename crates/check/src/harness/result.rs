//! A *result* is how a harness writes the way that a call ended: a letter, and then a text.
//!
//! | Letter | The call | Example |
//! | --- | --- | --- |
//! | `c` | returned a count | `c14` |
//! | `o` | returned a string, such as an order | `oABCD` |
//! | `x` | returned anything else | `xnull` |
//! | `t` | threw or crashed | `tNullPointerException` |
//! | `h` | hung | `h` |
//! | `e` | ran out of stack or memory | `eStackOverflowError` |

use tiletrace_core::Answer;

use super::limits::MAX_RESULT_CHARS;
use crate::{Outcome, Run};

pub fn letter_of(answer: &Answer) -> &'static str {
    match answer {
        Answer::Count(_) => "c",
        Answer::Order(_) => "o",
    }
}

/// The result of a call that returns this answer.
pub fn write(answer: &Answer) -> String {
    format!("{}{answer}", letter_of(answer))
}

pub fn read(result: &str) -> Option<Run> {
    let (letter, text) = result.split_at_checked(1)?;
    let outcome = match letter {
        "c" => Outcome::Count,
        "o" => Outcome::Order,
        "x" => Outcome::Other,
        "t" => Outcome::Threw,
        "h" => Outcome::Hung,
        "e" => Outcome::Exhausted,
        _ => return None,
    };
    let is_cut_off = result.len() >= MAX_RESULT_CHARS;
    let ellipsis = if is_cut_off { "…" } else { "" };
    Some(Run::new(outcome, format!("{text}{ellipsis}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_read_back() {
        for answer in [Answer::Count(14), Answer::Order("ABCD".into())] {
            assert_eq!(read(&write(&answer)).unwrap().answer(), Some(answer));
        }
    }

    #[test]
    fn the_letter_tells_the_outcome() {
        assert_eq!(read("texit"), Some(Run::new(Outcome::Threw, "exit")));
        assert_eq!(read("h"), Some(Run::new(Outcome::Hung, "")));
        assert_eq!(read("q14"), None);
        assert_eq!(read(""), None);
    }

    #[test]
    fn a_result_of_the_greatest_length_shows_that_it_was_cut_off() {
        let run = read(&"o".repeat(MAX_RESULT_CHARS)).unwrap();
        assert!(run.text.ends_with("o…"));
    }
}
