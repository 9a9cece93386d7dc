//! Fits a C++ file for its harness, and shields the harness from the names that the file has taken. No line moves.

use std::collections::BTreeSet;

use super::dummy_for;
use crate::Cause;
use crate::source::INLINE;
use crate::source::tokens::{Token, tokens};

const TEMPLATE: &str = include_str!("../../drivers/harness.cpp");

/// These may stand where a declared name does. The last is a struct of the system's, which a variable does not hide.
const NO_NAMES: &str = "std const noexcept override operator decltype alignas static_assert __attribute__ main solution timeval";

/// The user's code, and the template for it.
pub fn adapt(source: &str) -> Result<(String, String), Cause> {
    let all = tokens(source);
    let macros = all.windows(3).filter(|words| words[0].text == "#" && words[1].text == "define");
    let undefined = macros.map(|words| format!("#undef {}\n", words[2].text));

    let outer = at_file_scope(source, &all);
    let (returns, body) = outer
        .windows(5)
        .find(|words| words[1].text == "solution" && words[2].text == "(" && words[4].text == "{")
        .map(|words| (words[0].text, words[4].end()))
        .ok_or(Cause::NoSolution)?;
    let dummy = dummy_for(returns).unwrap_or("{}");
    let guard = format!("extern bool tiletrace_is_over; if (tiletrace_is_over) return {dummy};");
    let code = format!("{}{INLINE} {guard} {INLINE}{}", &source[..body], &source[body..]);

    // The system's headers declare names, such as `time` and `link`, that solutions use for their own globals.
    let taken = declared_names(&outer);
    let renamed = taken.iter().map(|name| format!("#define {name} tiletrace_system_{name}\n"));
    let restored = taken.iter().map(|name| format!("#undef {name}\n"));
    // A global of that name hides the system's function from the linker too. The judge runs Linux.
    let fork = if taken.contains("fork") {
        "::syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0)"
    } else {
        "::fork()"
    };
    let template = TEMPLATE
        .replace("`BEFORE_HEADERS`", &undefined.chain(renamed).collect::<String>())
        .replace("`AFTER_HEADERS`", &restored.collect::<String>())
        .replace("`FORK`", fork);
    Ok((code, template))
}

/// Without directives, and without what stands in brackets of any kind. The outermost brackets themselves stay.
fn at_file_scope<'a>(source: &str, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let (mut outer, mut depth, mut directive_end) = (Vec::new(), 0usize, 0);
    for &token in tokens {
        if token.text == "#" {
            let lines = source[token.start..].split_inclusive('\n');
            let continued =
                lines.clone().take_while(|line| line.trim_end().ends_with('\\')).count();
            directive_end = token.start + lines.take(continued + 1).map(str::len).sum::<usize>();
        }
        if token.start < directive_end {
            continue;
        }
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
    names.filter(|name| !NO_NAMES.split(' ').any(|other| other == *name)).collect()
}
