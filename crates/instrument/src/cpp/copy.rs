//! Puts the instrumented copy of a C++ program into a namespace of its own.

use std::collections::BTreeSet;

use super::{CppSyntax, defined_type_name, global_names, macro_names};
use crate::insertions::Insertions;
use crate::syntax::{Declared, Syntax, has_error_outside_blocks, members};
use crate::tree::Node;
use crate::{Program, without_comments};

pub const NAMESPACE: &str = "tiletrace_instrumented";
const DRIVER: &str = include_str!("../../drivers/probes.cpp");
/// A program may extend `std` for standard types only, as in `hash<pair<int, int>>`, and a file may
/// do that just once. So the copy wraps such code in this macro, which keeps it in a file of the
/// copy's own, and drops it in a harness, where the original comes first.
const KEEP_STD_EXTENSIONS: &str = "#define tt_unless_in_harness(...) __VA_ARGS__\n";
const DROP_STD_EXTENSIONS: &str =
    "#ifndef tt_unless_in_harness\n#define tt_unless_in_harness(...)\n#endif\n";
/// A struct with more numbers, letters and flags than this is not shown.
const MAX_SHOWN_FIELDS: usize = 6;

/// The headers, and then the driver and the copy.
pub fn wrap_copy(program: &Program, probes: Insertions) -> (String, String) {
    let globals = global_names(program);
    let mut insertions = probes;
    let mut adaptations = Insertions::default();
    for declaration in members(program.root()) {
        if extends_std(declaration) {
            leave_namespace(declaration, program, &globals, &mut adaptations);
        }
    }
    for node in program.root().subtree() {
        let is_global = |name| globals.contains(name);
        if node.kind() == "qualified_identifier"
            && CppSyntax.outer_name(node).is_some_and(is_global)
        {
            adaptations.before(node, format!(" {NAMESPACE}"));
        }
        if node.kind() == "field_declaration_list" {
            add_field_writer(node, &mut adaptations);
        }
    }
    insertions.append(adaptations);

    let copy = insertions.apply(program.source(), 0);
    let copy = copy.trim_end();
    let undefine = |name| format!("#undef {name}\n");
    let undefined: String = macro_names(program).into_iter().map(undefine).collect();
    let driver = without_comments(DRIVER);
    let body = format!(
        "{undefined}{DROP_STD_EXTENSIONS}{driver}namespace {NAMESPACE} {{\n#line 1\n{copy}\n\n{undefined}\
         auto tt_solution(int m, int n, std::vector<std::string>& rows) \
         {{ tt_start(m, n); return solution(m, n, rows); }}\n\
         }}\n#define TILETRACE_SOLUTION {NAMESPACE}::tt_solution\n"
    );
    (includes(program) + KEEP_STD_EXTENSIONS, body)
}

/// A header that has been included once adds nothing when it is met again inside the namespace.
fn includes(program: &Program) -> String {
    let mut lines = String::new();
    for node in program.root().subtree() {
        if node.kind() == "preproc_include"
            && let Some(path) = node.field("path")
        {
            let path = path.text();
            lines += &format!("#if __has_include({path})\n#include {path}\n#endif\n");
        }
    }
    lines
}

/// True of `namespace std { … }`, and of `template <> struct std::hash<Cell> { … };`.
pub fn extends_std(declaration: Node) -> bool {
    let name = match declaration.kind() {
        "namespace_definition" => declaration.field("name"),
        "template_declaration" => declaration
            .children()
            .find_map(|child| child.field("name")?.field("scope")),
        _ => None,
    };
    name.is_some_and(|name| name.text() == "std")
}

/// `std` can be extended only from outside our namespace, where the copy's types need full names.
fn leave_namespace(
    declaration: Node,
    program: &Program,
    globals: &BTreeSet<&str>,
    insertions: &mut Insertions,
) {
    let own_types: Vec<&str> = program
        .root()
        .subtree()
        .filter_map(defined_type_name)
        .collect();
    // With only standard types, as in `hash<pair<int, int>>`, it is the same as the original's.
    let is_shared = !declaration
        .tokens()
        .any(|token| own_types.contains(&token.text()));
    let (open, close) = if is_shared {
        ("tt_unless_in_harness(", ")")
    } else {
        ("", "")
    };
    insertions.before(declaration, format!("}} {open}"));
    for token in declaration.tokens() {
        let is_qualified = token.is_field("name")
            && token
                .parent()
                .is_some_and(|parent| parent.kind() == "qualified_identifier");
        if token.kind() == "type_identifier" && globals.contains(token.text()) && !is_qualified {
            insertions.before(token, format!("{NAMESPACE}::"));
        }
    }
    insertions.after(declaration, format!("{close} namespace {NAMESPACE} {{"));
}

/// C++ cannot list the fields of a struct as it runs. So a struct that may be a cell gets a method
/// that does.
fn add_field_writer(body: Node, insertions: &mut Insertions) {
    // A struct that is derived from a pair or a list is shown as that.
    let is_plain_struct = body.parent().is_some_and(|definition| {
        definition.kind() != "union_specifier"
            && definition.child_of_kind("base_class_clause").is_none()
    });
    if !is_plain_struct || has_error_outside_blocks(body) {
        return;
    }
    let names: Vec<&str> = body
        .children()
        .filter(|member| member.child_of_kind("storage_class_specifier").is_none())
        .flat_map(|member| CppSyntax.declared(member))
        .filter(Declared::is_scalar)
        .map(|field| field.name.text())
        .collect();
    if (2..=MAX_SHOWN_FIELDS).contains(&names.len()) {
        let names = names.join(", ");
        let method =
            format!("public: auto tt_fields() const {{ return tt_Value::tuple({names}); }} ");
        insertions.at(body.end() - 1, method);
    }
}
