//! Prepares a solution's text to be checked, and tells which puzzle it solves. What the text means
//! as code is the business of `tiletrace-instrument`.

use tiletrace_core::Puzzle;
pub use tiletrace_instrument::guess::{Language, language};
use tiletrace_instrument::{Instrumented, Parser, Program, guess};

use crate::puzzles::describe;

/// The lines between which a harness stands in a file.
pub(crate) const HARNESS_BEGIN: &str = "// ======== tiletrace harness ========";
pub(crate) const HARNESS_END: &str = "// ======== end of the tiletrace harness ========";
/// Stands on both sides of the statement that a harness puts into the user's own lines.
pub(crate) const HARNESS_INLINE: &str = "/*tiletrace*/";

/// Characters that come along unseen when code is copied from a blog, and that compilers refuse.
const ZERO_WIDTH_CHARACTERS: [char; 5] =
    ['\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{feff}'];
/// The no-break space and the ideographic space, which come along in the same way.
const UNUSUAL_SPACES: [char; 2] = ['\u{a0}', '\u{3000}'];

/// The C++ headers that solutions expect `bits/stdc++.h` to bring.
const COMMON_HEADERS: &[&str] = &[
    "algorithm",
    "array",
    "bitset",
    "cassert",
    "cctype",
    "climits",
    "cmath",
    "cstdio",
    "cstdlib",
    "cstring",
    "deque",
    "functional",
    "iomanip",
    "iostream",
    "iterator",
    "limits",
    "list",
    "map",
    "numeric",
    "queue",
    "set",
    "sstream",
    "stack",
    "string",
    "tuple",
    "unordered_map",
    "unordered_set",
    "utility",
    "vector",
];

/// The source with probes that record its run. Only Java and C++ are instrumented here.
pub fn instrumented(language: Language, source: &str, parser: Parser) -> Option<Instrumented> {
    let program = Program::parse(language.dialect()?, source, parser)?;
    Instrumented::new(&program)
}

/// Stands in for `bits/stdc++.h` where the compiler has none, as on macOS and on the page.
pub fn common_headers() -> String {
    COMMON_HEADERS
        .iter()
        .map(|name| format!("#include <{name}>\n"))
        .collect()
}

/// The source without the invisible characters that a blog's listing adds, and without a harness.
pub fn cleaned(source: &str) -> String {
    let visible = source.replace(ZERO_WIDTH_CHARACTERS, "");
    let plainly_spaced = visible.replace(UNUSUAL_SPACES, " ");
    without_harness(plainly_spaced)
}

/// The file without any harness. What the user has written above or below one stays.
fn without_harness(mut text: String) -> String {
    while let Some(start) = text.find(HARNESS_BEGIN) {
        let end = match text[start..].find(HARNESS_END) {
            Some(offset) => start + offset + HARNESS_END.len(),
            None => text.len(),
        };
        text.replace_range(start..end, "");
    }
    let parts: Vec<&str> = text.split(HARNESS_INLINE).collect();
    // Each piece of a guard stands between two comments, so every second part is the user's.
    let are_comments_paired = parts.len() % 2 == 1;
    if are_comments_paired {
        return parts.into_iter().step_by(2).collect();
    }
    text
}

/// The likely puzzle: by the type that `solution` returns, or else by a telltale word. Running the
/// program may show otherwise.
pub fn puzzle(source: &str) -> Puzzle {
    let type_words = guess::return_type_words(source);
    for puzzle in Puzzle::ALL {
        let return_types = describe(puzzle).return_types;
        if type_words
            .iter()
            .any(|word| return_types.contains(&word.as_str()))
        {
            return puzzle;
        }
    }
    for puzzle in Puzzle::ALL {
        let telltale_words = describe(puzzle).telltale_words;
        if telltale_words.iter().any(|word| source.contains(word)) {
            return puzzle;
        }
    }
    Puzzle::ALL[0]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn invisible_characters_are_cleaned_away() {
        assert_eq!(cleaned("\u{feff}int\u{a0}m\u{200b};"), "int m;");
    }
}
