//! Finds the [`Outline`] of a Java or C++ program. `javascript/outline.rs` does that for JavaScript,
//! and `crates/check/drivers/outline.py` for Python.

use tiletrace_walk::{Branch, Function, Outline};

use crate::Program;
use crate::syntax::{BLOCKS, LOOPS, UNNAMED_LAMBDA};
use crate::tree::Node;

/// The statements that have no body. One may still hold others, in a lambda or a class.
const SIMPLE_STATEMENTS: &[&str] = &[
    "assert_statement",
    "declaration",
    "explicit_constructor_invocation",
    "expression_statement",
    "field_declaration",
    "local_variable_declaration",
    "return_statement",
    "throw_statement",
    "yield_statement",
];

impl Program<'_> {
    pub fn outline(&self) -> Outline {
        let mut outline = Outline::default();
        for node in self.root().subtree() {
            if let Some(function) = self.syntax().function(node) {
                let name = Some(function.name).filter(|&name| name != UNNAMED_LAMBDA);
                outline.functions.push(Function {
                    name: name.unwrap_or_default().into(),
                    lines: node.lines(),
                });
            } else if node.is_any(LOOPS) {
                outline.loops.push(node.lines());
            } else if node.kind() == "if_statement" {
                outline.branches.extend(branch_of(node));
            } else if is_long_statement(node) {
                outline.long_statements.push(node.lines());
            }
        }
        outline
    }
}

fn branch_of(if_statement: Node) -> Option<Branch> {
    let [_, end_of_condition] = if_statement.field("condition")?.lines();
    Some(Branch {
        lines: if_statement.lines(),
        condition: [if_statement.line(), end_of_condition],
    })
}

fn is_long_statement(node: Node) -> bool {
    let [first, last] = node.lines();
    if !node.is_any(SIMPLE_STATEMENTS) || first == last {
        return false;
    }
    let holds_statement =
        |child: Node| child.contains_any(BLOCKS) || child.contains_any(SIMPLE_STATEMENTS);
    !node.children().any(holds_statement)
}
