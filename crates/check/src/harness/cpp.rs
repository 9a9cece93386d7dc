//! Adapts a C++ file for its harness, and shields the harness from the names that the file takes.

use std::collections::BTreeSet;

use tiletrace_walk::tokens::{Token, defined_macros, tokens, without_directives};

use super::adapted::{Adapted, dummy_for, removable};
use super::template::Placeholders;
use crate::UnjudgedReason;

const HARNESS: &str = include_str!("../../drivers/harness.cpp");
const WALK: &str = include_str!("../../drivers/harness-walk.cpp");
const NO_WALK: &str = "void tiletrace::printWalk(Rows, int) {}";

/// Words that look like a name that the user declares, but must not be renamed in the system's
/// headers.
const NEVER_RENAMED: [&str; 12] = [
    "std",
    "const",
    "noexcept",
    "override",
    "operator",
    "decltype",
    "alignas",
    "static_assert",
    "__attribute__",
    "main",
    "solution",
    // The harness needs this struct, and a variable of the same name does not hide a struct.
    "timeval",
];

/// The definition of `solution`.
struct Solution<'a> {
    /// The last word of its return type.
    return_type: &'a str,
    /// The byte after its opening brace.
    body_start: usize,
}

pub fn adapt(
    source: &str,
    has_walk: bool,
    placeholders: &mut Placeholders,
) -> Result<Adapted, UnjudgedReason> {
    let tokens = tokens(source);
    let macros: Vec<&str> = defined_macros(&tokens).collect();
    let file_scope = file_scope(without_directives(source, tokens));
    let solution = find_solution(&file_scope).ok_or(UnjudgedReason::NoSolution)?;
    shield_harness(&macros, &declared_names(&file_scope), placeholders);

    let dummy = dummy_for(solution.return_type).unwrap_or("{}");
    let guard = format!("extern bool tiletrace_is_over; if (tiletrace_is_over) return {dummy};");
    let mut code = source.to_owned();
    code.insert_str(solution.body_start, &removable(&guard));

    let walk = if has_walk { WALK } else { NO_WALK };
    let template = format!("{HARNESS}{walk}");
    Ok(Adapted { code, template })
}

/// The system's headers declare names, such as `time` and `link`, that solutions give to their own
/// globals. So the system's are renamed while its headers are included.
fn shield_harness(macros: &[&str], globals: &BTreeSet<&str>, placeholders: &mut Placeholders) {
    let mut hide = String::new();
    let mut restore = String::new();
    for name in macros {
        hide += &format!("#undef {name}\n");
    }
    for name in globals {
        hide += &format!("#define {name} tiletrace_system_{name}\n");
        restore += &format!("#undef {name}\n");
    }
    placeholders.set_code("HIDE_USER_NAMES", hide);
    placeholders.set_code("RESTORE_USER_NAMES", restore);

    // A global named `fork` hides the system's function from the linker too. The judge runs Linux,
    // where this system call does the same.
    let fork = if globals.contains("fork") {
        "::syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0)"
    } else {
        "::fork()"
    };
    placeholders.set_code("FORK", fork);
}

/// The tokens that are inside no brackets of any kind. `int f(int a) { g(); }` gives `int f(){}`.
fn file_scope(tokens: Vec<Token>) -> Vec<Token> {
    let mut outside = Vec::new();
    let mut depth = 0usize;
    for token in tokens {
        if matches!(token.text, ")" | "]" | "}") {
            depth = depth.saturating_sub(1);
        }
        if depth == 0 {
            outside.push(token);
        }
        if matches!(token.text, "(" | "[" | "{") {
            depth += 1;
        }
    }
    outside
}

fn find_solution<'a>(file_scope: &[Token<'a>]) -> Option<Solution<'a>> {
    for window in file_scope.windows(5) {
        if let [return_type, name, open, _close, brace] = window
            && name.text == "solution"
            && open.text == "("
            && brace.text == "{"
        {
            return Some(Solution {
                return_type: return_type.text,
                body_start: brace.end(),
            });
        }
    }
    None
}

/// The names of the file's globals, functions and types. A name is told by its neighbours: it
/// follows a type or a comma, and comes before the end of a declarator.
fn declared_names<'a>(file_scope: &[Token<'a>]) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for window in file_scope.windows(3) {
        let previous = window[0].text;
        let name = window[1].text;
        let next = window[2].text;
        let follows_type = is_word(previous) || matches!(previous, ">" | "*" | "&" | "," | "}");
        let ends_declarator = matches!(next, ";" | "=" | "," | "[" | "(" | "{");
        if follows_type && is_word(name) && ends_declarator && !NEVER_RENAMED.contains(&name) {
            names.insert(name);
        }
    }
    names
}

fn is_word(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic())
}

#[cfg(test)]
mod tests {
    use tiletrace_walk::instrument::Dialect;

    use super::*;

    const SOLUTION: &str = "int solution(int m, int n, vector<string> board) { int local; }";

    fn adapted_code(source: &str) -> Result<String, UnjudgedReason> {
        let mut placeholders = Placeholders::new(Dialect::Cpp);
        Ok(adapt(source, false, &mut placeholders)?.code)
    }

    /// What a placeholder becomes in a file that has these lines before its solution.
    fn filled(lines: &str, placeholder: &str) -> String {
        let mut placeholders = Placeholders::new(Dialect::Cpp);
        adapt(&format!("{lines}\n{SOLUTION}"), false, &mut placeholders).unwrap();
        placeholders.fill(placeholder)
    }

    #[test]
    fn the_guard_goes_into_the_definition_and_moves_no_line() {
        let code = adapted_code("string solution(int m);\nstring solution(int m) {\n}").unwrap();
        let lines: Vec<&str> = code.lines().collect();
        assert_eq!(lines[0], "string solution(int m);");
        assert!(lines[1].ends_with("return \"tiletrace\"; /*tiletrace*/"));
        assert_eq!(lines[2], "}");
    }

    #[test]
    fn a_method_is_not_the_solution() {
        let source = format!("struct Solver {{ {SOLUTION} }};");
        assert_eq!(adapted_code(&source), Err(UnjudgedReason::NoSolution));
    }

    #[test]
    fn macros_and_globals_are_kept_from_the_system_headers() {
        let lines = "#define small 3\nusing namespace std;\nint time, *link;";
        assert_eq!(
            filled(lines, "TILETRACE_HIDE_USER_NAMES"),
            "#undef small\n#define link tiletrace_system_link\n#define time tiletrace_system_time\n"
        );
        assert_eq!(
            filled(lines, "TILETRACE_RESTORE_USER_NAMES"),
            "#undef link\n#undef time\n"
        );
    }

    #[test]
    fn a_global_named_fork_is_got_round() {
        assert_eq!(filled("", "TILETRACE_FORK"), "::fork()");
        assert!(filled("int fork;", "TILETRACE_FORK").starts_with("::syscall("));
    }
}
