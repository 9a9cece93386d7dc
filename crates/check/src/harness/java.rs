//! Fits a Java file for its harness. No line of it moves, and no class is renamed.

use std::ops::Range;

use tiletrace_walk::instrument::with_java_lang;
use tiletrace_walk::tokens::{Token, tokens};

use super::dummy_for;
use crate::UnjudgedReason;
use crate::source::INLINE;

const TEMPLATE: &str = include_str!("../../drivers/Harness.java");
const WALK: &str = include_str!("../../drivers/HarnessWalk.java");
const NO_WALK: &str = "class TiletraceWalk { static void print(String[] rows, int room) {} }";
/// The class that the judge makes.
const ENTRY: &str = "Solution";

/// A method named `solution`.
struct Holder<'a> {
    /// The binary name of its class.
    class: String,
    returns: &'a str,
    /// Where its statements start.
    body: usize,
}

/// The user's code, and the template for it.
pub fn adapt(source: &str, has_walk: bool) -> Result<(String, String), UnjudgedReason> {
    let tokens = tokens(source);
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    let comment_out = |from: &Token, to: &Token| {
        (
            from.start..to.end(),
            format!("/* {} */", source[from.start..to.end()].replace("*/", "")),
        )
    };
    // For each open brace, the class that it is the body of.
    let mut open: Vec<Option<&str>> = Vec::new();
    let mut class = None;
    let mut holders: Vec<Holder> = Vec::new();
    let mut has_entry = false;
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            // The judge's file is Solution.java, in no package.
            "package" if open.is_empty() => {
                let end = tokens[at..].iter().find(|end| end.text == ";");
                edits.extend(end.map(|end| comment_out(token, end)));
            }
            "public" if open.is_empty() && !(at..at + 4).any(|next| text(next) == ENTRY) => {
                edits.push(comment_out(token, token));
            }
            "class" if at == 0 || text(at - 1) != "." => class = Some(text(at + 1)),
            "{" => {
                has_entry |= open.is_empty() && class == Some(ENTRY);
                open.push(class.take());
            }
            "}" => drop(open.pop()),
            "solution"
                if text(at + 1) == "(" && ["int", "final"].contains(&text(at + 2)) && at > 0 =>
            {
                let path: Option<Vec<&str>> = open.iter().copied().collect();
                let body = tokens[at..].iter().find(|next| "{;".contains(next.text));
                if let (Some(path @ [_, ..]), Some(body @ Token { text: "{", .. })) =
                    (path.as_deref(), body)
                {
                    let (class, returns) = (path.join("$"), text(at - 1));
                    holders.push(Holder {
                        class,
                        returns,
                        body: body.end(),
                    });
                }
            }
            _ => {}
        }
    }
    let is_entry = |holder: &&Holder| holder.class.rsplit('$').next() == Some(ENTRY);
    let holder = holders
        .iter()
        .find(is_entry)
        .or(holders.first())
        .ok_or(UnjudgedReason::NoSolution)?;
    let (returns, dummy) =
        dummy_for(holder.returns).map_or(("Object", "null"), |dummy| (holder.returns, dummy));
    let guard = format!("if (Tiletrace.takesOver()) return {dummy};");

    let mut template = TEMPLATE
        .replace("`WALK`", if has_walk { WALK } else { NO_WALK })
        .replace("`HOLDER`", &holder.class);
    if has_entry {
        edits.push((
            holder.body..holder.body,
            format!("{INLINE} {guard} {INLINE}"),
        ));
    } else {
        template += &format!(
            "class {ENTRY} {{\npublic {returns} solution(int m, int n, String[] board) {{\n\
             Tiletrace.takesOver();\nreturn {dummy};\n}}\n}}\n"
        );
    }
    let mut code = source.to_owned();
    edits.sort_by_key(|edit| edit.0.start);
    edits
        .into_iter()
        .rev()
        .for_each(|(range, text)| code.replace_range(range, &text));
    Ok((code, with_java_lang(template, source)))
}
