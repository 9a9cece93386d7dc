//! Fits a C++ file for its harness, and shields the harness from the names that the file has taken.
//! No line moves.

use std::collections::BTreeSet;

use tiletrace_walk::tokens::{Token, defined_macros, tokens, without_directives};

use super::dummy_for;
use crate::UnjudgedReason;
use crate::source::INLINE;

const TEMPLATE: &str = include_str!("../../drivers/harness.cpp");
const WALK: &str = include_str!("../../drivers/harness-walk.cpp");
const NO_WALK: &str = "void printWalk(Rows, int) {}";

/// These may stand where a declared name does. The last is a struct of the system's, which a
/// variable does not hide.
const NO_NAMES: &str = "std const noexcept override operator decltype alignas static_assert __attribute__ main solution timeval";

/// The user's code, and the template for it.
pub fn adapt(source: &str, has_walk: bool) -> Result<(String, String), UnjudgedReason> {
    let all = tokens(source);
    let undefined: String = defined_macros(&all)
        .map(|name| format!("#undef {name}\n"))
        .collect();

    let outer = at_file_scope(without_directives(source, all));
    let (returns, body) = outer
        .windows(5)
        .find(|words| words[1].text == "solution" && words[2].text == "(" && words[4].text == "{")
        .map(|words| (words[0].text, words[4].end()))
        .ok_or(UnjudgedReason::NoSolution)?;
    let dummy = dummy_for(returns).unwrap_or("{}");
    let guard = format!("extern bool tiletrace_is_over; if (tiletrace_is_over) return {dummy};");
    let code = format!(
        "{}{INLINE} {guard} {INLINE}{}",
        &source[..body],
        &source[body..]
    );

    // The system's headers declare names, such as `time` and `link`, that solutions use for their
    // own globals.
    let taken = declared_names(&outer);
    let renamed = taken
        .iter()
        .map(|name| format!("#define {name} tiletrace_system_{name}\n"));
    let restored = taken.iter().map(|name| format!("#undef {name}\n"));
    // A global of that name hides the system's function from the linker too. The judge runs Linux.
    let fork = if taken.contains("fork") {
        "::syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0)"
    } else {
        "::fork()"
    };
    let template = TEMPLATE
        .replace("`WALK`", if has_walk { WALK } else { NO_WALK })
        .replace(
            "`BEFORE_HEADERS`",
            &(undefined + &renamed.collect::<String>()),
        )
        .replace("`AFTER_HEADERS`", &restored.collect::<String>())
        .replace("`FORK`", fork);
    Ok((code, template))
}

/// Without what stands in brackets of any kind. The outermost brackets themselves stay.
fn at_file_scope(tokens: Vec<Token>) -> Vec<Token> {
    let (mut outer, mut depth) = (Vec::new(), 0usize);
    for token in tokens {
        depth = depth.saturating_sub(usize::from(")]}".contains(token.text)));
        outer.extend((depth == 0).then_some(token));
        depth += usize::from("([{".contains(token.text));
    }
    outer
}

/// Each word that follows a type or a comma, and comes before the end of a declarator.
fn declared_names<'a>(outer: &[Token<'a>]) -> BTreeSet<&'a str> {
    let is_word = |text: &str| text.starts_with(|first: char| first.is_ascii_alphabetic());
    let declarations = outer.windows(3).filter(|words| {
        (is_word(words[0].text) || ">*&,}".contains(words[0].text))
            && is_word(words[1].text)
            && ";=,[({".contains(words[2].text)
    });
    let names = declarations.map(|words| words[1].text);
    names
        .filter(|name| !NO_NAMES.split(' ').any(|other| other == *name))
        .collect()
}
