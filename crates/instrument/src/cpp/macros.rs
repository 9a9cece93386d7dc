//! The macros that a program defines. tree-sitter expands none of them.

use crate::Program;
use crate::guess::words::words;
use crate::tree::{Node, Tree};

const DEFINITIONS: &[&str] = &["preproc_def", "preproc_function_def"];
/// What the parser is shown in place of a macro that is the head of a loop.
const LOOP_MASK: &str = "for(;;)";

pub fn macro_names<'a>(program: &'a Program) -> Vec<&'a str> {
    let nodes = program.root().subtree();
    let definitions = nodes.filter(|node| node.is_any(DEFINITIONS));
    let names = definitions.filter_map(|definition| definition.field("name"));
    names.map(Node::text).collect()
}

/// `rep(i, n) total += i;` is no C++ to the parser. This gives the source with a real loop's head
/// over each use of such a macro, and every other byte in its place. `None` if there is no use.
pub(crate) fn with_loop_macros_masked(tree: &Tree) -> Option<String> {
    let source = tree.source;
    let loop_macros: Vec<&str> = tree.root().subtree().filter_map(loop_macro_name).collect();
    let mut masked = source.to_owned();
    for token in tree.root().tokens() {
        let is_use = loop_macros.contains(&token.text())
            && !token.ancestors().any(|node| node.is_any(DEFINITIONS));
        if is_use && let Some(length) = call_length(&source[token.start()..], token.text()) {
            let range = token.start()..token.start() + length;
            if length >= LOOP_MASK.len() {
                masked.replace_range(range, &format!("{LOOP_MASK:length$}"));
            }
        }
    }
    (masked != source).then_some(masked)
}

/// The name in a definition such as `#define rep(i, n) for (int i = 0; i < n; i++)`.
fn loop_macro_name(node: Node<'_>) -> Option<&str> {
    if node.kind() != "preproc_function_def" {
        return None;
    }
    let value = words(node.field("value")?.text());
    let is_head = value.contains(&"for") && value.last() == Some(&")") && !value.contains(&"{");
    is_head.then_some(node.field("name")?.text())
}

/// The length of `name(…)` at the start of a text, if it ends on the same line.
fn call_length(text: &str, name: &str) -> Option<usize> {
    let line = text.lines().next()?;
    if !line.strip_prefix(name)?.trim_start().starts_with('(') {
        return None;
    }
    let mut depth = 0;
    for (byte, character) in line.char_indices() {
        match character {
            '(' => depth += 1,
            ')' if depth == 1 => return Some(byte + 1),
            ')' => depth -= 1,
            _ => {}
        }
    }
    None
}
