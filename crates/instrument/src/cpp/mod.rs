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
    /// Whether its type is `auto`, and so is unknown before its first `return`.
    pub is_type_deduced: bool,
    /// The byte after its opening brace.
    pub body_start: usize,
    /// The byte of its closing brace.
    pub body_end: usize,
}

/// The function that the judge's call `solution(m, n, board)` reaches. Of several overloads, that
/// is the one which takes a board.
pub fn solution(program: &Program) -> Option<Solution> {
    let mut candidates = Vec::new();
    for node in program.root().subtree() {
        if node.kind() == "function_definition"
            && let Some(function) = CppSyntax.function(node)
            && function.name == SOLUTION
            && !is_switched_off(node)
            && node.ancestors().all(|outer| is_open_to_all(outer, program))
        {
            candidates.push((node, function));
        }
    }
    let (definition, function) = candidates
        .into_iter()
        .min_by_key(|(_, function)| function.distance_from_solution())?;
    let return_type = match function.returns {
        Returns::Type(name) => name,
        _ => String::new(),
    };
    Some(Solution {
        return_type,
        is_type_deduced: syntax::has_deduced_type(definition),
        body_start: function.body.start() + 1,
        body_end: function.body.end() - 1,
    })
}

/// Whether a node is under `#if 0`, or in the `#else` of `#if 1`.
fn is_switched_off(node: Node) -> bool {
    let mut branches = std::iter::once(node).chain(node.ancestors());
    branches.any(|branch| {
        let directive = branch.parent().filter(|each| each.kind() == "preproc_if");
        let condition = directive.and_then(|directive| directive.field("condition"));
        let off = if branch.is_field("alternative") {
            "1"
        } else {
            "0"
        };
        condition.is_some_and(|condition| condition.text() == off)
    })
}

/// False of a class, and of a namespace whose names need its own before them.
fn is_open_to_all(container: Node, program: &Program) -> bool {
    if container.kind() != "namespace_definition" {
        return !container.is_any(TYPE_BODIES);
    }
    let Some(name) = container.field("name") else {
        return true;
    };
    let is_named_by_using =
        |node: Node| node.kind() == "using_declaration" && node.text().contains(name.text());
    container.child_of_kind("inline").is_some() || program.root().subtree().any(is_named_by_using)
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
