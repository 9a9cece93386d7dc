//! What can be told of a solution without running it.

use serde::{Deserialize, Serialize};
use tiletrace_core::Puzzle;
use tiletrace_walk::instrument::{Dialect, Instrumented};
use tiletrace_walk::tokens::tokens;

use crate::puzzles::describe;

/// The lines between which a harness stands in a file.
pub(crate) const BEGIN: &str = "// ======== tiletrace harness ========";
pub(crate) const END: &str = "// ======== end of the tiletrace harness ========";
/// On both sides of what is put into the user's own lines.
pub(crate) const INLINE: &str = "/*tiletrace*/";

/// The first four can be checked. The others can only be named.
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

/// The source with marks that record its run, in the languages that need them.
pub fn instrumented(language: Language, source: &str) -> Option<Instrumented> {
    match language {
        Language::Java => Instrumented::new(Dialect::Java, source),
        Language::Cpp => Instrumented::new(Dialect::Cpp, source),
        _ => None,
    }
}

/// A word by which C++ may count on 64 bits where WebAssembly has 32. `long long` has 64 in both.
pub fn wide_type(source: &str) -> Option<&str> {
    let words = words(source);
    // As a size or an index, `size_t` is large enough. As a set of bits or a hash it is not.
    let mut statements = words.split(|word| ";{}".contains(word));
    let has_bits = statements.any(|statement| {
        let shifts = statement.windows(2).any(|pair| pair == ["<", "<"]);
        shifts && !statement.iter().any(|word| ["cout", "cerr"].contains(word))
            || statement.contains(&"^")
    });
    (0..words.len())
        .map(|at| (at, words[at]))
        .find_map(|(at, word)| {
            let neighbours =
                [at.wrapping_sub(1), at + 1].map(|at| words.get(at).copied().unwrap_or_default());
            let is_wide = match word {
                "long" => !neighbours.contains(&"long") && neighbours[1] != "double",
                "size_t" | "ssize_t" | "ptrdiff_t" | "intptr_t" | "uintptr_t" => has_bits,
                "LONG_MAX" | "LONG_MIN" | "ULONG_MAX" | "SIZE_MAX" | "to_ulong" | "stol"
                | "stoul" => true,
                _ => {
                    word.starts_with(|first: char| first.is_ascii_digit())
                        && word.matches(['l', 'L']).count() == 1
                }
            };
            is_wide.then_some(word)
        })
}

/// Stands in for `bits/stdc++.h` where the compiler has none, as on macOS and on the page.
pub fn common_headers() -> String {
    let names = "algorithm array bitset cassert cctype climits cmath cstdio cstdlib cstring deque functional iomanip \
                 iostream iterator limits list map numeric queue set sstream stack string tuple unordered_map \
                 unordered_set utility vector";
    names
        .split(' ')
        .map(|name| format!("#include <{name}>\n"))
        .collect()
}

/// Without what a blog's listing adds unseen, and without a harness.
pub fn cleaned(source: &str) -> String {
    let visible = source.replace(
        ['\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{feff}'],
        "",
    );
    without_harness(&visible.replace(['\u{a0}', '\u{3000}'], " "))
}

/// The file without any harness. What the user has written above or below one stays.
fn without_harness(source: &str) -> String {
    let mut text = source.to_owned();
    while let Some(start) = text.find(BEGIN) {
        let end = text[start..]
            .find(END)
            .map_or(text.len(), |at| start + at + END.len());
        text.replace_range(start..end, "");
    }
    let parts: Vec<&str> = text.split(INLINE).collect();
    if parts.len() == 3 {
        parts[0].to_owned() + parts[2]
    } else {
        text
    }
}

/// Each mention of `solution` before a bracket: the word before it, what is in the brackets, and
/// what follows.
fn signatures<'a>(
    words: &'a [&'a str],
) -> impl Iterator<Item = (&'a str, &'a [&'a str], &'a [&'a str])> {
    (1..words.len()).filter_map(|at| {
        let rest = words[at..]
            .strip_prefix(&["solution", "("])
            .or(words[at..].strip_prefix(&["Solution", "("]))?;
        let end = rest
            .iter()
            .position(|&word| word == ")")
            .unwrap_or(rest.len());
        Some((
            words[at - 1],
            &rest[..end],
            rest.get(end + 1..).unwrap_or_default(),
        ))
    })
}

fn words(source: &str) -> Vec<&str> {
    tokens(source).iter().map(|token| token.text).collect()
}

/// By the signature of `solution`, or else by a telling word.
pub fn language(source: &str) -> Language {
    use Language::*;
    let words = words(source);
    let has = |phrase: &[&str]| words.windows(phrase.len()).any(|window| window == phrase);
    let by_signature = signatures(&words).find_map(|(before, parameters, after)| {
        let takes = |word| parameters.contains(&word);
        Some(match before {
            "def" if takes("Int") => Scala,
            "def" if !matches!(after.first(), Some(&":" | &"-")) && has(&["end"]) => Ruby,
            "def" => Python,
            "fun" => Kotlin,
            "fn" => Rust,
            "func" if takes(":") => Swift,
            "func" => Go,
            "function" if takes(":") => TypeScript,
            "function" => JavaScript,
            _ if !takes("int") => return None,
            _ if takes("vector") => Cpp,
            _ if takes("String") => Java,
            _ if takes("string") && takes("[") && !has(&["#", "include"]) => CSharp,
            _ if takes("char") && !has(&["std"]) => C,
            _ => return None,
        })
    });
    by_signature.unwrap_or_else(|| match () {
        () if has(&["#", "include"]) => Cpp,
        () if has(&["def"]) && !has(&["function"]) && !has(&["=", ">"])
            || has(&["solution", "=", "lambda"]) =>
        {
            Python
        }
        () if has(&["import", "java"])
            || has(&["public", "class"])
            || has(&["String", "[", "]"]) =>
        {
            Java
        }
        () => JavaScript,
    })
}

/// By the type that `solution` returns, or else by a telling word. Running it may show otherwise.
pub fn puzzle(source: &str) -> Puzzle {
    let words = words(source);
    let types: Vec<&str> = signatures(&words)
        .filter(|(_, parameters, _)| {
            parameters.len() >= 5 && parameters.iter().any(|word| ["int", ":"].contains(word))
        })
        .flat_map(|(before, _, after)| {
            [before].into_iter().chain(
                after
                    .iter()
                    .copied()
                    .take(3)
                    .take_while(|&word| word != "{"),
            )
        })
        .collect();
    let find = |fits: &dyn Fn(Puzzle) -> bool| Puzzle::ALL.into_iter().find(|&puzzle| fits(puzzle));
    find(&|puzzle| {
        describe(puzzle)
            .return_types
            .iter()
            .any(|name| types.contains(name))
    })
    .or_else(|| {
        find(&|puzzle| {
            describe(puzzle)
                .signs
                .iter()
                .any(|sign| source.contains(sign))
        })
    })
    .unwrap_or(Puzzle::ALL[0])
}
