//! Fits a Java file for its harness. No line of it moves, and no class is renamed.

use std::ops::Range;

use crate::Cause;
use crate::source::INLINE;
use crate::source::tokens::{Token, tokens};

const TEMPLATE: &str = include_str!("../../drivers/Harness.java");
const START: &str = "{ Tiletrace.start(); }";
/// What the harness uses of that package. A user's class of the same name would hide it.
const JAVA_LANG: &str = "Class ClassLoader Exception Integer Long Math Object Runnable Runtime StringBuilder Thread Throwable";
/// The class that the judge makes.
const ENTRY: &str = "Solution";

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
    let mut holders: Vec<(String, &str)> = Vec::new();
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
                if open.is_empty() && class == Some(ENTRY) {
                    has_entry = true;
                    edits.push((token.end()..token.end(), format!("{INLINE} {START} {INLINE}")));
                }
                open.push(class.take());
            }
            "}" => drop(open.pop()),
            "solution"
                if text(at + 1) == "(" && ["int", "final"].contains(&text(at + 2)) && at > 0 =>
            {
                let path: Option<Vec<&str>> = open.iter().copied().collect();
                holders.extend(
                    path.filter(|path| !path.is_empty()).map(|path| (path.join("$"), text(at - 1))),
                );
            }
            _ => {}
        }
    }
    let is_entry = |holder: &&(String, &str)| holder.0.rsplit('$').next() == Some(ENTRY);
    let (holder, returns) =
        holders.iter().find(is_entry).or(holders.first()).ok_or(Cause::NoSolution)?;

    let mut code = source.to_owned();
    edits.into_iter().rev().for_each(|(range, text)| code.replace_range(range, &text));
    let mut template = TEMPLATE.replace("`HOLDER`", holder);
    if !has_entry {
        let returns = if ["int", "long", "String"].contains(returns) { returns } else { "Object" };
        template += &format!(
            "class {ENTRY} {{\n{START}\npublic {returns} solution(int m, int n, String[] board) {{\n\
             return ({returns}) Tiletrace.Check.forward(m, n, board);\n}}\n}}\n"
        );
    }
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
