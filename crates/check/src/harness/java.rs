//! Fits a Java file for its harness. No line of it moves, and no class is renamed.

use std::ops::Range;

use super::dummy_for;
use crate::Cause;
use crate::source::INLINE;
use crate::source::tokens::{Token, tokens};

const TEMPLATE: &str = include_str!("../../drivers/Harness.java");
/// What the harness uses of that package. A user's class of the same name would hide it.
const JAVA_LANG: &str = "Class ClassLoader Exception Integer Long Math Object Runnable Runtime StringBuilder Thread Throwable ThreadGroup";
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
pub fn adapt(source: &str) -> Result<(String, String), Cause> {
    let tokens = tokens(source);
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    let comment_out = |from: &Token, to: &Token| {
        (from.start..to.end(), format!("/* {} */", source[from.start..to.end()].replace("*/", "")))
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
                edits.extend(
                    tokens[at..]
                        .iter()
                        .find(|end| end.text == ";")
                        .map(|end| comment_out(token, end)),
                );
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
                    holders.push(Holder {
                        class: path.join("$"),
                        returns: text(at - 1),
                        body: body.end(),
                    });
                }
            }
            _ => {}
        }
    }
    let is_entry = |holder: &&Holder| holder.class.rsplit('$').next() == Some(ENTRY);
    let holder = holders.iter().find(is_entry).or(holders.first()).ok_or(Cause::NoSolution)?;
    let (returns, dummy) =
        dummy_for(holder.returns).map_or(("Object", "null"), |dummy| (holder.returns, dummy));
    let guard = format!("if (Tiletrace.takesOver()) return {dummy};");

    let mut template = TEMPLATE.replace("`HOLDER`", &holder.class);
    if has_entry {
        edits.push((holder.body..holder.body, format!("{INLINE} {guard} {INLINE}")));
    } else {
        template += &format!(
            "class {ENTRY} {{\npublic {returns} solution(int m, int n, String[] board) {{\n\
             Tiletrace.takesOver();\nreturn {dummy};\n}}\n}}\n"
        );
    }
    let mut code = source.to_owned();
    edits.sort_by_key(|edit| edit.0.start);
    edits.into_iter().rev().for_each(|(range, text)| code.replace_range(range, &text));
    let types = tokens
        .windows(2)
        .filter(|pair| ["class", "enum", "interface", "record"].contains(&pair[0].text));
    let hidden: Vec<&str> = types
        .map(|pair| pair[1].text)
        .filter(|name| JAVA_LANG.split(' ').any(|own| own == *name))
        .collect();
    Ok((code, qualified(template, &hidden)))
}

fn qualified(mut template: String, names: &[&str]) -> String {
    let starts: Vec<usize> = tokens(&template)
        .iter()
        .filter(|token| names.contains(&token.text))
        .map(|token| token.start)
        .collect();
    starts.into_iter().rev().for_each(|start| template.insert_str(start, "java.lang."));
    template
}
