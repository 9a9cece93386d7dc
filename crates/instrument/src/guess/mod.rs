//! What is guessed from the words of a text, with no parser.
//!
//! The page must name the language of whatever is typed at once, and needs that to know which
//! parser to download. Most of the languages that it recognises have no parser here at all.

mod width;
pub(crate) mod words;

use serde::{Deserialize, Serialize};

pub use width::wide_type;
use words::{has_phrase, words};

use crate::Dialect;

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

impl Language {
    /// `None` for a language other than Java and C++.
    pub fn dialect(self) -> Option<Dialect> {
        match self {
            Self::Java => Some(Dialect::Java),
            Self::Cpp => Some(Dialect::Cpp),
            _ => None,
        }
    }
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

/// The words among which the return type of `solution` is, if the source gives one.
pub fn return_type_words(source: &str) -> Vec<String> {
    let words = words(source);
    let mut type_words = Vec::new();
    for signature in signatures(&words) {
        if signature.is_typed_declaration() {
            type_words.extend(signature.possible_return_types());
        }
    }
    type_words.into_iter().map(String::from).collect()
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
        /// Enough for `-> std::string`.
        const MAX_WORDS_AFTER: usize = 6;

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
