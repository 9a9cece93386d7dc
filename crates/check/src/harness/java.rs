//! Adapts a Java file for its harness.
//!
//! The judge compiles the file as `Solution.java`, in no package, and calls `solution` on a class
//! `Solution`. Code from a blog or an IDE often differs, and is fitted to that without moving a
//! line or renaming a class.

use std::ops::Range;

use tiletrace_walk::instrument::with_java_lang;
use tiletrace_walk::tokens::{Token, tokens};

use super::adapted::{Adapted, dummy_for, removable};
use super::template::Placeholders;
use crate::UnjudgedReason;

const HARNESS: &str = include_str!("../../drivers/Harness.java");
const WALK: &str = include_str!("../../drivers/HarnessWalk.java");
const NO_WALK: &str = "class TiletraceWalk { static void print(String[] rows, int room) {} }\n";
/// The class on which the judge calls `solution`.
const ENTRY_CLASS: &str = "Solution";
/// How far after `public` a class's name can be, as in `public final class Solution`.
const MAX_TOKENS_TO_CLASS_NAME: usize = 3;

/// A method named `solution`.
struct Solution<'a> {
    /// The classes that it is in, outermost first.
    classes: Vec<&'a str>,
    /// The last word of its return type.
    return_type: &'a str,
    /// The byte after its opening brace.
    body_start: usize,
}

/// What adapting needs to know of a file.
#[derive(Default)]
struct Outline<'a> {
    solutions: Vec<Solution<'a>>,
    /// Whether the entry class is there, at the top level.
    has_entry_class: bool,
    /// The bytes that `Solution.java` cannot have: a package, and the `public` of another class.
    forbidden: Vec<Range<usize>>,
}

struct Edit {
    range: Range<usize>,
    replacement: String,
}

pub fn adapt(
    source: &str,
    has_walk: bool,
    placeholders: &mut Placeholders,
) -> Result<Adapted, UnjudgedReason> {
    let outline = Outline::of(&tokens(source));
    let solution = outline.best_solution().ok_or(UnjudgedReason::NoSolution)?;
    let binary_name = solution.classes.join("$");
    placeholders.set_text("SOLUTION_CLASS", &binary_name);
    placeholders.set_text(
        "COPY_CLASS",
        &format!("TiletraceInstrumented${binary_name}"),
    );

    let walk = if has_walk { WALK } else { NO_WALK };
    let mut template = format!("{HARNESS}{walk}");
    let mut edits = Vec::new();
    for range in &outline.forbidden {
        edits.push(comment_out(source, range.clone()));
    }
    if outline.has_entry_class {
        edits.push(guard(solution));
    } else {
        template += &entry_class(solution);
    }
    Ok(Adapted {
        code: apply(source, edits),
        template: with_java_lang(template, source),
    })
}

impl<'a> Outline<'a> {
    fn of(tokens: &[Token<'a>]) -> Self {
        let mut outline = Self::default();
        // For each brace that is open, the class whose body it starts, if it starts one.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        // The class whose body the next brace starts.
        let mut next_class = None;
        for (index, token) in tokens.iter().enumerate() {
            let rest = &tokens[index..];
            let previous = tokens[..index].last().map(|token| token.text);
            let is_top_level = scopes.is_empty();
            match token.text {
                "package" if is_top_level => {
                    if let Some(end) = rest.iter().find(|token| token.text == ";") {
                        outline.forbidden.push(token.start..end.end());
                    }
                }
                "public" if is_top_level && !declares_entry_class(rest) => {
                    outline.forbidden.push(token.start..token.end());
                }
                // `String.class` declares nothing.
                "class" if previous != Some(".") => next_class = Some(text_at(rest, 1)),
                "{" => {
                    if is_top_level && next_class == Some(ENTRY_CLASS) {
                        outline.has_entry_class = true;
                    }
                    scopes.push(next_class.take());
                }
                "}" => {
                    scopes.pop();
                }
                "solution" => {
                    if let Some(solution) = Solution::declared_by(previous, rest, &scopes) {
                        outline.solutions.push(solution);
                    }
                }
                _ => {}
            }
        }
        outline
    }

    /// That of a class named `Solution`, or else the first.
    fn best_solution(&self) -> Option<&Solution<'a>> {
        let is_in_entry_class =
            |solution: &&Solution| solution.classes.last() == Some(&ENTRY_CLASS);
        let in_entry_class = self.solutions.iter().find(is_in_entry_class);
        in_entry_class.or(self.solutions.first())
    }
}

impl<'a> Solution<'a> {
    /// `tokens` start with the word `solution`. `None` if that is a call, a method with no body, or
    /// a method of a local or an anonymous class, which the harness could not find by name.
    fn declared_by(
        previous: Option<&'a str>,
        tokens: &[Token<'a>],
        scopes: &[Option<&'a str>],
    ) -> Option<Self> {
        let has_parameter =
            text_at(tokens, 1) == "(" && matches!(text_at(tokens, 2), "int" | "final");
        if !has_parameter || scopes.is_empty() {
            return None;
        }
        let header_end = tokens
            .iter()
            .find(|token| matches!(token.text, "{" | ";"))?;
        if header_end.text != "{" {
            return None;
        }
        Some(Self {
            classes: scopes.iter().copied().collect::<Option<_>>()?,
            return_type: previous?,
            body_start: header_end.end(),
        })
    }
}

fn text_at<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    tokens.get(index).map_or("", |token| token.text)
}

/// `tokens` start with the word `public`.
fn declares_entry_class(tokens: &[Token]) -> bool {
    (1..=MAX_TOKENS_TO_CLASS_NAME).any(|index| text_at(tokens, index) == ENTRY_CLASS)
}

fn comment_out(source: &str, range: Range<usize>) -> Edit {
    // A comment inside would end this one early.
    let text = source[range.clone()].replace("*/", "");
    Edit {
        range,
        replacement: format!("/* {text} */"),
    }
}

fn guard(solution: &Solution) -> Edit {
    let dummy = dummy_for(solution.return_type).unwrap_or("null");
    Edit {
        range: solution.body_start..solution.body_start,
        replacement: removable(&format!("if (Tiletrace.takesOver()) return {dummy};")),
    }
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

fn apply(source: &str, mut edits: Vec<Edit>) -> String {
    let mut code = source.to_owned();
    // The last edit is made first, so that none moves the bytes of another.
    edits.sort_by_key(|edit| edit.range.start);
    for edit in edits.into_iter().rev() {
        code.replace_range(edit.range, &edit.replacement);
    }
    code
}

#[cfg(test)]
mod tests {
    use tiletrace_walk::instrument::Dialect;

    use super::*;

    const METHOD: &str = "int solution(int m, int n, String[] board) {}";

    fn adapted(source: &str) -> Result<Adapted, UnjudgedReason> {
        adapt(source, false, &mut Placeholders::new(Dialect::Java))
    }

    fn solution_class(source: &str) -> String {
        let mut placeholders = Placeholders::new(Dialect::Java);
        adapt(source, false, &mut placeholders).unwrap();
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
