//! Java: where `solution` is, and how the instrumented copy is wrapped.

mod syntax;

use std::ops::Range;

pub(crate) use syntax::JavaSyntax;

use crate::guess::words::located_words;
use crate::insertions::Insertions;
use crate::syntax::{BLOCKS, SOLUTION, Syntax};
use crate::tree::Node;
use crate::{Program, without_comments};

/// The class on which the judge calls `solution`.
pub const ENTRY_CLASS: &str = "Solution";

const DRIVER: &str = include_str!("../../drivers/TiletraceProbes.java");
const TYPE_DECLARATIONS: &[&str] = &[
    "class_declaration",
    "enum_declaration",
    "interface_declaration",
    "record_declaration",
    "annotation_type_declaration",
];
/// The types of `java.lang` that the drivers use.
const JAVA_LANG_TYPES: &[&str] = &[
    "Boolean",
    "CharSequence",
    "Character",
    "Class",
    "ClassLoader",
    "Enum",
    "Error",
    "Exception",
    "Integer",
    "Long",
    "Math",
    "Number",
    "Object",
    "Runnable",
    "Runtime",
    "StringBuffer",
    "StringBuilder",
    "Thread",
    "Throwable",
    "ThreadGroup",
];

/// A method named `solution`.
pub struct Solution<'a> {
    /// The classes that it is in, outermost first.
    pub classes: Vec<&'a str>,
    pub return_type: &'a str,
    /// The byte after its opening brace.
    pub body_start: usize,
    /// 0 if it has the judge's parameters.
    distance: usize,
}

/// The `solution` with the judge's parameters. Of several, that of a class named `Solution` wins,
/// and else the first.
pub fn solution<'a>(program: &'a Program) -> Option<Solution<'a>> {
    let solutions = program.root().subtree().filter_map(as_solution);
    solutions.min_by_key(|solution| {
        let is_in_other_class = solution.classes.last() != Some(&ENTRY_CLASS);
        (solution.distance, is_in_other_class)
    })
}

fn as_solution(method: Node<'_>) -> Option<Solution<'_>> {
    if method.kind() != "method_declaration" || method.field("name")?.text() != SOLUTION {
        return None;
    }
    let first_parameter = method.field("parameters")?.children().next()?;
    if first_parameter.field("type")?.text() != "int" {
        return None;
    }
    let mut classes = Vec::new();
    for ancestor in method.ancestors() {
        // A local or an anonymous class cannot be found by name.
        if ancestor.is_any(BLOCKS) || ancestor.kind() == "object_creation_expression" {
            return None;
        }
        if let Some(name) = type_name(ancestor) {
            classes.insert(0, name);
        }
    }
    if classes.is_empty() {
        return None;
    }
    Some(Solution {
        classes,
        return_type: method.field("type")?.text(),
        body_start: method.field("body")?.start() + 1,
        distance: JavaSyntax.function(method)?.distance_from_solution(),
    })
}

fn type_name(node: Node<'_>) -> Option<&str> {
    let name = node
        .field("name")
        .filter(|_| node.is_any(TYPE_DECLARATIONS));
    name.map(Node::text)
}

/// Whether the file has a class `Solution` at its top level.
pub fn has_entry_class(program: &Program) -> bool {
    let mut names = program.root().children().filter_map(type_name);
    names.any(|name| name == ENTRY_CLASS)
}

/// The bytes that `Solution.java` cannot have: a package, and the `public` of another class.
pub fn forbidden_on_judge(program: &Program) -> Vec<Range<usize>> {
    let mut forbidden = Vec::from_iter(package(program));
    for node in program.root().children() {
        if type_name(node).is_some_and(|name| name != ENTRY_CLASS)
            && let Some(modifiers) = node.child_of_kind("modifiers")
        {
            forbidden.extend(modifiers.child_of_kind("public").map(Node::bytes));
        }
    }
    forbidden
}

fn package(program: &Program) -> Option<Range<usize>> {
    let declaration = program.root().child_of_kind("package_declaration");
    declaration.map(Node::bytes)
}

/// Gives a driver the full names of those types of `java.lang` that the program hides with its own.
pub fn with_java_lang(driver: &str, program: &Program) -> String {
    let own_types = program.root().subtree().filter_map(type_name);
    let hidden: Vec<&str> = own_types
        .filter(|name| JAVA_LANG_TYPES.contains(name))
        .collect();
    let mut insertions = Insertions::default();
    for (byte, word) in located_words(driver) {
        if hidden.contains(&word) {
            insertions.at(byte, "java.lang.");
        }
    }
    insertions.apply(driver, 0)
}

/// The imports, and then the program's types inside one class that inherits the probes.
pub(crate) fn wrap_copy(program: &Program, mut insertions: Insertions) -> Option<(String, String)> {
    let source = program.source();
    let top_level = program.root().children();
    let types: Vec<Node> = top_level
        .filter(|node| node.is_any(TYPE_DECLARATIONS))
        .collect();
    for &declaration in &types {
        insertions.before(declaration, "static ");
    }
    let start = types.first()?.start();
    let classes = insertions.apply(source, start);
    let classes = classes.trim_end();
    let driver = with_java_lang(&without_comments(DRIVER), program);
    let body =
        format!("class TiletraceInstrumented extends TiletraceProbes {{ {classes}\n}}\n{driver}");

    let mut head = source[..start].to_owned();
    // Whoever runs the copy finds its driver by name, in no package.
    if let Some(package) = package(program).filter(|package| package.end <= start) {
        head.replace_range(package, "");
    }
    Some((head, body))
}
