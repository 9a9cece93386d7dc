//! Adapts a C++ file for its harness, and shields the harness from the names that the file takes.

use std::collections::BTreeSet;

use tiletrace_instrument::{Insertions, Program, cpp};

use super::adapted::{Adapted, dummy_for, removable};
use super::template::Placeholders;
use crate::UnjudgedReason;

const HARNESS: &str = include_str!("../../drivers/harness.cpp");
const WALK: &str = include_str!("../../drivers/harness-walk.cpp");
const NO_WALK: &str = "void tiletrace::printWalk(Rows, int) {}";
const RESULT_TYPE: &str = "decltype(solution(std::declval<int&>(), std::declval<int&>(), \
                           std::declval<std::vector<std::string>&>()))";

/// Names that a user may declare, but that must not be renamed in the system's headers.
const NEVER_RENAMED: [&str; 3] = [
    "main", "solution",
    // The harness needs this struct, and a variable of the same name does not hide a struct.
    "timeval",
];

pub fn adapt(
    program: &Program,
    has_walk: bool,
    placeholders: &mut Placeholders,
) -> Result<Adapted, UnjudgedReason> {
    let solution = cpp::solution(program).ok_or(UnjudgedReason::NoSolution)?;
    let mut globals = cpp::global_names(program);
    globals.retain(|name| !NEVER_RENAMED.contains(name));
    shield_harness(&cpp::macro_names(program), &globals, placeholders);

    let code = with_guard(program.source(), &solution);
    let walk = if has_walk { WALK } else { NO_WALK };
    let template = format!("{HARNESS}{walk}");
    Ok(Adapted { code, template })
}

fn with_guard(source: &str, solution: &cpp::Solution) -> String {
    const DECLARATION: &str = "extern bool tiletrace_is_over;";
    let mut insertions = Insertions::default();
    if solution.is_type_deduced {
        // The type of an `auto` function is known only after a `return` of the user's, so the dummy
        // value is returned last.
        let opening = format!("{DECLARATION} if (!tiletrace_is_over) {{");
        let closing = format!("}} return {RESULT_TYPE}();");
        insertions.at(solution.body_start, removable(&opening));
        insertions.at(solution.body_end, removable(&closing));
    } else {
        let dummy = dummy_for(&solution.return_type).unwrap_or("{}");
        let guard = format!("{DECLARATION} if (tiletrace_is_over) return {dummy};");
        insertions.at(solution.body_start, removable(&guard));
    }
    insertions.apply(source, 0)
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

#[cfg(test)]
mod tests {
    use tiletrace_instrument::{Dialect, native};

    use super::*;
    use crate::source::cleaned;

    const SOLUTION: &str = "int solution(int m, int n, vector<string> board) { int local; }";

    fn parsed(source: &str) -> Program<'_> {
        Program::parse(Dialect::Cpp, source, native::parse).unwrap()
    }

    fn adapted_code(source: &str) -> Result<String, UnjudgedReason> {
        let mut placeholders = Placeholders::new(Dialect::Cpp);
        Ok(adapt(&parsed(source), false, &mut placeholders)?.code)
    }

    /// What a placeholder becomes in a file that has these lines before its solution.
    fn filled(lines: &str, placeholder: &str) -> String {
        let mut placeholders = Placeholders::new(Dialect::Cpp);
        let source = format!("{lines}\n{SOLUTION}");
        adapt(&parsed(&source), false, &mut placeholders).unwrap();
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
    fn the_guard_goes_into_the_solution_that_the_judge_calls() {
        for other in [
            "void solution(int r, int c) {}",
            "void solution(int r, int c, int turns) {}",
            "auto run() { auto solution = [](int m, int n, vector<string> b) {}; }",
            &format!("#if 0\n{SOLUTION}\n#endif"),
            &format!("namespace old {{ {SOLUTION} }}"),
        ] {
            let code = adapted_code(&format!("{other}\n{SOLUTION}")).unwrap();
            assert!(code.starts_with(other), "{code}");
        }
    }

    #[test]
    fn a_solution_in_a_namespace_needs_a_using() {
        let source = format!("namespace mine {{ {SOLUTION} }}");
        assert_eq!(adapted_code(&source), Err(UnjudgedReason::NoSolution));
        assert!(adapted_code(&format!("{source} using namespace mine;")).is_ok());
    }

    #[test]
    fn both_parts_of_the_guard_of_an_auto_solution_can_be_removed() {
        let source = "auto solution(int m, int n, vector<string> b) {\nreturn 0;\n}";
        let code = adapted_code(source).unwrap();
        assert!(code.contains("return decltype("));
        assert_eq!(cleaned(&code), source);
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
