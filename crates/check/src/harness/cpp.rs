//! Shields a C++ harness from the names that the user's file has taken. The file itself is not changed.

use std::collections::BTreeSet;

use crate::Cause;
use crate::source::tokens::tokens;

const TEMPLATE: &str = include_str!("../../drivers/harness.cpp");

/// Declared by the POSIX headers that the harness includes, but not used by it. A variable of that name would clash.
const POSIX_NAMES: &str = "access acct alarm brk close creat crypt daemon dup index kill link nice open pause pipe raise \
                           read revoke select signal sleep splice swab sync tee timezone truncate unlink wait write";

pub fn adapt(source: &str) -> Result<String, Cause> {
    let words: Vec<&str> = tokens(source).iter().map(|token| token.text).collect();
    if !words.windows(2).any(|pair| pair == ["solution", "("]) {
        return Err(Cause::NoSolution);
    }
    let macros: BTreeSet<&str> = words
        .windows(3)
        .filter(|words| words[..2] == ["#", "define"])
        .map(|words| words[2])
        .collect();
    let taken: Vec<&str> =
        POSIX_NAMES.split_whitespace().filter(|name| words.contains(name)).collect();
    let lines = |names: &[&str], line: fn(&str) -> String| {
        names.iter().map(|name| line(name)).collect::<String>()
    };
    let undefine = |name: &str| format!("#undef {name}\n");
    let before = lines(&Vec::from_iter(macros), undefine)
        + &lines(&taken, |name| format!("#define {name} tiletrace_{name}\n"));
    Ok(TEMPLATE
        .replace("`BEFORE_POSIX`", &before)
        .replace("`AFTER_POSIX`", &lines(&taken, undefine)))
}
