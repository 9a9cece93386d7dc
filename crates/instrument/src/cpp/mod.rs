//! C++: where `solution` is, the names that a file takes, and how the instrumented copy is wrapped.

mod copy;
mod macros;
mod syntax;

use std::collections::BTreeSet;

pub(crate) use copy::{NAMESPACE, extends_std, wrap_copy};
pub use macros::macro_names;
pub(crate) use macros::with_loop_macros_masked;
pub(crate) use syntax::CppSyntax;

use crate::Program;
use crate::syntax::{Returns, SOLUTION, Syntax, TYPE_BODIES, members};
use crate::tree::Node;

const TYPE_SPECIFIERS: &[&str] = &[
    "struct_specifier",
    "class_specifier",
    "union_specifier",
    "enum_specifier",
];

/// The definition of `solution`.
pub struct Solution {
    /// Empty if it is left to the compiler, or is no plain value.
    pub return_type: String,
    /// The byte after its opening brace.
    pub body_start: usize,
}

/// A method of that name does not count.
pub fn solution(program: &Program) -> Option<Solution> {
    for node in program.root().subtree() {
        if let Some(function) = CppSyntax.function(node)
            && function.name == SOLUTION
            && !node.ancestors().any(|outer| outer.is_any(TYPE_BODIES))
        {
            let return_type = match function.returns {
                Returns::Type(name) => name,
                _ => String::new(),
            };
            let body_start = function.body.start() + 1;
            return Some(Solution {
                return_type,
                body_start,
            });
        }
    }
    None
}

/// The names of the file's globals, functions and types.
pub fn global_names<'a>(program: &'a Program) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for declaration in members(program.root()) {
        add_declared_names(declaration, &mut names);
    }
    names
}

fn add_declared_names<'a>(declaration: Node<'a>, names: &mut BTreeSet<&'a str>) {
    if declaration.kind() == "template_declaration" {
        if let Some(templated) = declaration.children().last() {
            add_declared_names(templated, names);
        }
        return;
    }
    if let Some(type_node) = declaration.field("type") {
        names.extend(defined_type_name(type_node));
    }
    names.extend(defined_type_name(declaration));
    if declaration.kind() == "alias_declaration" {
        names.extend(declaration.field("name").map(Node::text));
    }
    for outermost in declaration.fields("declarator") {
        let layers = std::iter::successors(Some(outermost), |&each| syntax::inner_declarator(each));
        let name = layers.last();
        let plain_name = name.filter(|name| name.is_any(&["identifier", "type_identifier"]));
        names.extend(plain_name.map(Node::text));
    }
}

/// The name in `struct Name { … }`.
fn defined_type_name(node: Node<'_>) -> Option<&str> {
    let is_definition = node.is_any(TYPE_SPECIFIERS) && node.field("body").is_some();
    let name = node.field("name")?;
    (is_definition && name.kind() == "type_identifier").then_some(name.text())
}
