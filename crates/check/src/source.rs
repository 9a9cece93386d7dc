//! What can be told from a solution's text, without running it: its language, its puzzle, and what
//! must be taken out of it first. These are guesses from its tokens, and nothing here parses it.

use serde::{Deserialize, Serialize};
use tiletrace_core::Puzzle;
use tiletrace_walk::instrument::{Dialect, Instrumented};
use tiletrace_walk::tokens::tokens;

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

/// C++ types that are as wide as a pointer.
const POINTER_SIZED_TYPES: &[&str] = &["size_t", "ssize_t", "ptrdiff_t", "intptr_t", "uintptr_t"];
/// C++ names whose value or result depends on the width of `long` or `size_t`.
const WIDTH_DEPENDENT_NAMES: &[&str] = &[
    "LONG_MAX",
    "LONG_MIN",
    "ULONG_MAX",
    "SIZE_MAX",
    "to_ulong",
    "stol",
    "stoul",
];

/// JavaScript, Python, Java and C++ can be checked. The others are recognised only so that the user
/// can be told that they cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "SourceLanguage"))]
pub enum Language {
    JavaScript,
    Python,
    Java,
    #[serde(rename = "C++")]
    Cpp,
    C,
    #[serde(rename = "C#")]
    CSharp,
    Go,
    Kotlin,
    Ruby,
    Rust,
    Scala,
    Swift,
    TypeScript,
}

/// The source with probes that record its run. Only Java and C++ are instrumented here.
pub fn instrumented(language: Language, source: &str) -> Option<Instrumented> {
    match language {
        Language::Java => Instrumented::new(Dialect::Java, source),
        Language::Cpp => Instrumented::new(Dialect::Cpp, source),
        _ => None,
    }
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
    if let [before, _harness_statement, after] = parts[..] {
        return format!("{before}{after}");
    }
    text
}

/// The first word of a C++ program that may count on 64 bits where WebAssembly has 32, such as
/// `long`. Such a program may fail on the page and still be right on the judge.
pub fn wide_type(source: &str) -> Option<&str> {
    let words = words(source);
    // As a size or an index, 32 bits are enough for `size_t`. As a set of bits or a hash, not.
    let works_with_bits = words
        .split(|word| ";{}".contains(word))
        .any(has_bit_operation);
    for (index, &word) in words.iter().enumerate() {
        let is_wide = is_plain_long(&words, index)
            || is_long_literal(word)
            || WIDTH_DEPENDENT_NAMES.contains(&word)
            || (works_with_bits && POINTER_SIZED_TYPES.contains(&word));
        if is_wide {
            return Some(word);
        }
    }
    None
}

/// Whether a statement has `^`, or a `<<` that shifts and does not print.
fn has_bit_operation(statement: &[&str]) -> bool {
    let prints = statement.contains(&"cout") || statement.contains(&"cerr");
    let shifts = has_phrase(statement, &["<", "<"]) && !prints;
    shifts || statement.contains(&"^")
}

/// Whether the word at `index` is `long`, and not part of `long long` or `long double`.
fn is_plain_long(words: &[&str], index: usize) -> bool {
    let follows_long = index > 0 && words[index - 1] == "long";
    let starts_longer_type = matches!(words.get(index + 1), Some(&"long" | &"double"));
    words[index] == "long" && !follows_long && !starts_longer_type
}

/// True of `1L` and `1ul`. `1LL` has 64 bits everywhere.
fn is_long_literal(word: &str) -> bool {
    let is_number = word.starts_with(|first: char| first.is_ascii_digit());
    is_number && word.matches(['l', 'L']).count() == 1
}

/// The likely language: by the signature of `solution`, or else by a telltale word.
pub fn language(source: &str) -> Language {
    let words = words(source);
    for signature in signatures(&words) {
        if let Some(language) = language_by_signature(&signature, &words) {
            return language;
        }
    }
    language_by_words(&words)
}

fn language_by_signature(signature: &Signature, words: &[&str]) -> Option<Language> {
    match signature.word_before {
        "def" if signature.takes("Int") => Some(Language::Scala),
        "def" => {
            // Python goes on with `:` or `->`. Ruby has neither, and closes with `end`.
            let goes_on_as_python = matches!(signature.words_after.first(), Some(&":" | &"-"));
            if !goes_on_as_python && words.contains(&"end") {
                Some(Language::Ruby)
            } else {
                Some(Language::Python)
            }
        }
        "fun" => Some(Language::Kotlin),
        "fn" => Some(Language::Rust),
        "func" if signature.takes(":") => Some(Language::Swift),
        "func" => Some(Language::Go),
        "function" if signature.takes(":") => Some(Language::TypeScript),
        "function" => Some(Language::JavaScript),
        _ if signature.takes("int") => c_like_language(signature, words),
        _ => None,
    }
}

/// Tells the languages that write `int m` apart, by the type that they give the board.
fn c_like_language(signature: &Signature, words: &[&str]) -> Option<Language> {
    if signature.takes("vector") {
        return Some(Language::Cpp);
    }
    if signature.takes("String") {
        return Some(Language::Java);
    }
    let takes_string_array = signature.takes("string") && signature.takes("[");
    if takes_string_array && !has_phrase(words, &["#", "include"]) {
        return Some(Language::CSharp);
    }
    if signature.takes("char") && !words.contains(&"std") {
        return Some(Language::C);
    }
    None
}

fn language_by_words(words: &[&str]) -> Language {
    let has = |phrase: &[&str]| has_phrase(words, phrase);
    if has(&["#", "include"]) {
        return Language::Cpp;
    }
    let has_javascript_function = has(&["function"]) || has(&["=", ">"]);
    let has_python_function = has(&["def"]) && !has_javascript_function;
    if has_python_function || has(&["solution", "=", "lambda"]) {
        return Language::Python;
    }
    if has(&["import", "java"]) || has(&["public", "class"]) || has(&["String", "[", "]"]) {
        return Language::Java;
    }
    Language::JavaScript
}

/// The likely puzzle: by the type that `solution` returns, or else by a telltale word. Running the
/// program may show otherwise.
pub fn puzzle(source: &str) -> Puzzle {
    let words = words(source);
    let mut type_words = Vec::new();
    for signature in signatures(&words) {
        if signature.is_typed_declaration() {
            type_words.extend(signature.possible_return_types());
        }
    }

    for puzzle in Puzzle::ALL {
        let return_types = describe(puzzle).return_types;
        if return_types.iter().any(|name| type_words.contains(name)) {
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

/// A place where `solution` is followed by a bracket. It may be a declaration or a call.
struct Signature<'a> {
    /// A keyword such as `def`, or a return type.
    word_before: &'a str,
    /// The words between the brackets.
    parameters: &'a [&'a str],
    /// The words after the closing bracket, to the end of the file.
    words_after: &'a [&'a str],
}

impl<'a> Signature<'a> {
    fn takes(&self, word: &str) -> bool {
        self.parameters.contains(&word)
    }

    /// Whether this declares the three parameters with types, and so is likely to give a return
    /// type too.
    fn is_typed_declaration(&self) -> bool {
        /// Three names, and two commas.
        const MIN_PARAMETER_WORDS: usize = 5;

        self.parameters.len() >= MIN_PARAMETER_WORDS && (self.takes("int") || self.takes(":"))
    }

    /// The words that may be the return type: the one before the name, as in Java, and those
    /// between the brackets and the body, as in Swift.
    fn possible_return_types(&self) -> Vec<&'a str> {
        /// Enough for `-`, `>` and `Int`.
        const MAX_WORDS_AFTER: usize = 3;

        let mut words = vec![self.word_before];
        for &word in self.words_after.iter().take(MAX_WORDS_AFTER) {
            if word == "{" {
                break;
            }
            words.push(word);
        }
        words
    }
}

fn signatures<'a>(words: &'a [&'a str]) -> Vec<Signature<'a>> {
    let mut signatures = Vec::new();
    for index in 0..words.len() {
        let [word_before, "solution" | "Solution", "(", rest @ ..] = &words[index..] else {
            continue;
        };
        let closing_index = rest
            .iter()
            .position(|&word| word == ")")
            .unwrap_or(rest.len());
        signatures.push(Signature {
            word_before,
            parameters: &rest[..closing_index],
            words_after: rest.get(closing_index + 1..).unwrap_or_default(),
        });
    }
    signatures
}

/// The text of each token. A sign is a word of its own, so `=>` is `=` and then `>`.
fn words(source: &str) -> Vec<&str> {
    tokens(source).iter().map(|token| token.text).collect()
}

/// Whether the words of `phrase` stand next to each other somewhere in `words`.
fn has_phrase(words: &[&str], phrase: &[&str]) -> bool {
    words.windows(phrase.len()).any(|window| window == phrase)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_is_wide_but_long_long_is_not() {
        assert_eq!(wide_type("unsigned long mask;"), Some("long"));
        assert_eq!(wide_type("auto bit = 1UL;"), Some("1UL"));
        assert_eq!(wide_type("long long mask = 1LL; long double x;"), None);
    }

    #[test]
    fn size_t_is_wide_only_in_a_program_that_works_with_bits() {
        assert_eq!(wide_type("size_t i = 0; cout << i;"), None);
        assert_eq!(wide_type("size_t i = 1; i = i << 40;"), Some("size_t"));
    }

    #[test]
    fn invisible_characters_are_cleaned_away() {
        assert_eq!(cleaned("\u{feff}int\u{a0}m\u{200b};"), "int m;");
    }
}
