//! Adapts a Java file for its harness.
//!
//! The judge compiles the file as `Solution.java`, in no package, and calls `solution` on a class
//! `Solution`. Code from a blog or an IDE often differs, and is fitted to that without moving a
//! line or renaming a class.

use std::ops::Range;

use tiletrace_instrument::java::{self, ENTRY_CLASS, Solution};
use tiletrace_instrument::{Insertions, Program};

use super::adapted::{Adapted, dummy_for, removable};
use super::template::Placeholders;
use crate::UnjudgedReason;

const HARNESS: &str = include_str!("../../drivers/Harness.java");
const WALK: &str = include_str!("../../drivers/HarnessWalk.java");
const NO_WALK: &str = "class TiletraceWalk { static void print(String[] rows, int room) {} }\n";

pub fn adapt(
    program: &Program,
    has_walk: bool,
    placeholders: &mut Placeholders,
) -> Result<Adapted, UnjudgedReason> {
    let source = program.source();
    let solution = java::solution(program).ok_or(UnjudgedReason::NoSolution)?;
    let binary_name = solution.classes.join("$");
    placeholders.set_text("SOLUTION_CLASS", &binary_name);
    placeholders.set_text(
        "COPY_CLASS",
        &format!("TiletraceInstrumented${binary_name}"),
    );

    let walk = if has_walk { WALK } else { NO_WALK };
    let mut template = format!("{HARNESS}{walk}");
    let mut insertions = Insertions::default();
    for range in java::forbidden_on_judge(program) {
        comment_out(source, range, &mut insertions);
    }
    if java::has_entry_class(program) {
        insertions.at(solution.body_start, guard(&solution));
    } else {
        template += &entry_class(&solution);
    }
    Ok(Adapted {
        code: insertions.apply(source, 0),
        template: java::with_java_lang(&template, program),
    })
}

fn comment_out(source: &str, range: Range<usize>, insertions: &mut Insertions) {
    insertions.at(range.start, "/* ");
    // The end of a comment inside would end this one early, so a space splits it.
    for (offset, _) in source[range.clone()].match_indices("*/") {
        insertions.at(range.start + offset + "*".len(), " ");
    }
    insertions.at(range.end, " */");
}

fn guard(solution: &Solution) -> String {
    let dummy = dummy_for(solution.return_type).unwrap_or("null");
    removable(&format!("if (Tiletrace.takesOver()) return {dummy};"))
}

/// A class for the judge to call, where the user's has another name. It only starts the check.
fn entry_class(solution: &Solution) -> String {
    let (return_type, dummy) = match dummy_for(solution.return_type) {
        Some(dummy) => (solution.return_type, dummy),
        None => ("Object", "null"),
    };
    format!(
        "class {ENTRY_CLASS} {{
           public {return_type} solution(int m, int n, String[] board) {{
             Tiletrace.takesOver();
             return {dummy};
           }}
         }}"
    )
}

#[cfg(test)]
mod tests {
    use tiletrace_instrument::{Dialect, native};

    use super::*;

    const METHOD: &str = "int solution(int m, int n, String[] board) {}";

    fn parsed(source: &str) -> Program<'_> {
        Program::parse(Dialect::Java, source, native::parse).unwrap()
    }

    fn adapted(source: &str) -> Result<Adapted, UnjudgedReason> {
        adapt(
            &parsed(source),
            false,
            &mut Placeholders::new(Dialect::Java),
        )
    }

    fn solution_class(source: &str) -> String {
        let mut placeholders = Placeholders::new(Dialect::Java);
        adapt(&parsed(source), false, &mut placeholders).unwrap();
        placeholders.fill("TILETRACE_SOLUTION_CLASS")
    }

    #[test]
    fn the_judges_own_form_only_gets_the_guard() {
        let adapted = adapted("public class Solution { int solution(int m) {} }").unwrap();
        assert_eq!(
            adapted.code,
            "public class Solution { int solution(int m) {\
             /*tiletrace*/ if (Tiletrace.takesOver()) return -1; /*tiletrace*/} }"
        );
        assert!(!adapted.template.contains("class Solution"));
    }

    #[test]
    fn a_class_of_another_name_loses_its_package_and_gets_an_entry_class() {
        let adapted = adapted(&format!("package a.b;\npublic class Main {{ {METHOD} }}")).unwrap();
        assert_eq!(
            adapted.code,
            format!("/* package a.b; */\n/* public */ class Main {{ {METHOD} }}")
        );
        assert!(adapted.template.contains("class Solution {"));
    }

    #[test]
    fn the_class_named_solution_wins_even_if_it_is_nested() {
        let source =
            format!("class Old {{ {METHOD} }} class Main {{ class Solution {{ {METHOD} }} }}");
        assert_eq!(solution_class(&source), "\"Main$Solution\"");
    }

    #[test]
    fn an_overload_gets_no_guard() {
        let helpers = "class Solution { void solution(int r, int c) {} \
                       void solution(int r, int c, char[][] grid) {}";
        let adapted = adapted(&format!("{helpers} {METHOD} }}")).unwrap();
        assert!(adapted.code.starts_with(helpers), "{}", adapted.code);
    }

    #[test]
    fn a_method_that_cannot_be_called_by_name_is_no_solution() {
        for source in [
            "abstract class Solution { abstract int solution(int m); }",
            "class Solution { Object solver = new Object() { int solution(int m) {} }; }",
        ] {
            assert_eq!(adapted(source).err(), Some(UnjudgedReason::NoSolution));
        }
    }

    #[test]
    fn the_harness_names_in_full_a_class_that_the_user_hides() {
        let adapted = adapted(&format!("class Solution {{ {METHOD} }} class Math {{}}")).unwrap();
        assert!(adapted.template.contains("java.lang.Math.max("));
    }
}
