//! Reads the nodes of tree-sitter-cpp.

use crate::syntax::{BLOCKS, Call, Declared, Function, Returns, Syntax, UNNAMED_LAMBDA};
use crate::tree::Node;

pub struct CppSyntax;

impl Syntax for CppSyntax {
    fn function<'a>(&self, node: Node<'a>) -> Option<Function<'a>> {
        let (name, declarator) = match node.kind() {
            "function_definition" => {
                let declarator = function_declarator(node)?;
                (last_name(declarator.field("declarator")?), Some(declarator))
            }
            "lambda_expression" => (lambda_name(node), node.field("declarator")),
            _ => return None,
        };
        let list = declarator.and_then(|declarator| declarator.field("parameters"));
        let parameters = list.into_iter().flat_map(Node::children);
        Some(Function {
            name,
            parameters: parameters.flat_map(|each| self.declared(each)).collect(),
            body: node.field("body").filter(|body| body.is_any(BLOCKS))?,
            returns: returns_of(node, declarator),
            is_constructor: node.kind() == "function_definition" && node.field("type").is_none(),
        })
    }

    fn declared<'a>(&self, node: Node<'a>) -> Vec<Declared<'a>> {
        let mut variables = Vec::new();
        if node.is_any(&[
            "declaration",
            "field_declaration",
            "parameter_declaration",
            "optional_parameter_declaration",
            "for_range_loop",
        ]) {
            for declarator in node.fields("declarator") {
                let outermost = Declared {
                    initializer: node.field("right"),
                    ..Declared::new(declarator, node.field("type"))
                };
                unwrap_declarator(outermost, &mut variables);
            }
        }
        variables
    }

    fn call<'a>(&self, node: Node<'a>) -> Option<Call<'a>> {
        if node.kind() != "call_expression" {
            return None;
        }
        let callee = node.field("function")?;
        let (receiver, name) = match self.member(callee) {
            Some((object, name)) => (Some(object), name),
            None => (None, last_name(callee)),
        };
        Some(Call {
            receiver,
            name,
            arguments: node.field("arguments")?.children().collect(),
        })
    }

    fn subscript<'a>(&self, node: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        let indexes: Vec<Node> = node.field("indices")?.children().collect();
        match indexes[..] {
            [index] if index.kind() != "initializer_list" => Some((node.field("argument")?, index)),
            _ => None,
        }
    }

    fn member<'a>(&self, node: Node<'a>) -> Option<(Node<'a>, &'a str)> {
        Some((node.field("argument")?, node.field("field")?.text()))
    }

    fn outer_name<'a>(&self, node: Node<'a>) -> Option<&'a str> {
        if node.kind() == "qualified_identifier" && node.field("scope").is_none() {
            return node.field("name").map(Node::text);
        }
        let (object, name) = self.member(node)?;
        (object.kind() == "this").then_some(name)
    }
}

/// What a declarator such as `*name` or `name[3]` is wrapped round.
pub fn inner_declarator(declarator: Node<'_>) -> Option<Node<'_>> {
    if declarator.is_any(&["reference_declarator", "parenthesized_declarator"]) {
        return declarator.children().last();
    }
    declarator.field("declarator")
}

fn function_declarator(definition: Node<'_>) -> Option<Node<'_>> {
    let outermost = definition.field("declarator");
    let mut declarators = std::iter::successors(outermost, |&outer| inner_declarator(outer));
    declarators.find(|declarator| declarator.kind() == "function_declarator")
}

/// `swap` for `std::swap`, and `max` for `max<int>`.
fn last_name(name: Node<'_>) -> &str {
    name.field("name").map_or(name.text(), last_name)
}

fn lambda_name(lambda: Node<'_>) -> &str {
    let variable = lambda.parent().and_then(inner_declarator);
    variable.map_or(UNNAMED_LAMBDA, Node::text)
}

/// True of `auto f() { … }`, and false of `auto f() -> int { … }`.
pub fn has_deduced_type(definition: Node) -> bool {
    let declarator = function_declarator(definition);
    let trailing = declarator.and_then(|each| each.child_of_kind("trailing_return_type"));
    let type_node = trailing.or(definition.field("type"));
    type_node.is_some_and(|type_node| type_node.contains_any(&["auto"]))
}

fn returns_of(function: Node, declarator: Option<Node>) -> Returns {
    let trailing = declarator.and_then(|each| each.child_of_kind("trailing_return_type"));
    let type_node = match trailing {
        Some(trailing) => trailing.children().next(),
        None => function.field("type"),
    };
    let Some(type_node) = type_node else {
        return Returns::Inferred;
    };
    // A `*` or a `&` before the name stands between the function and its own declarator.
    let is_indirect = function.field("declarator") != declarator;
    let cannot_be_copied =
        |token: Node| ["void", "*", "&", "&&", "decltype", "unique_ptr"].contains(&token.text());
    if is_indirect || type_node.tokens().any(cannot_be_copied) {
        Returns::Unrecorded
    } else if type_node.contains_any(&["auto"]) {
        Returns::Inferred
    } else {
        Returns::Type(type_node.one_line_text())
    }
}

/// Takes the layers off a declarator, which `variable.name` holds until only a name is left.
fn unwrap_declarator<'a>(mut variable: Declared<'a>, variables: &mut Vec<Declared<'a>>) {
    let declarator = variable.name;
    match declarator.kind() {
        "identifier" | "field_identifier" => return variables.push(variable),
        "structured_binding_declarator" => {
            let names = declarator.children();
            return variables.extend(names.map(|name| Declared { name, ..variable }));
        }
        "init_declarator" => variable.initializer = declarator.field("value"),
        "array_declarator" => variable.dimensions += 1,
        "pointer_declarator" => variable.is_pointer = true,
        "reference_declarator" => variable.is_reference = true,
        "function_declarator" if is_constructor_call(declarator) => {
            variable.initializer = declarator.field("parameters");
        }
        _ => return,
    }
    if let Some(name) = inner_declarator(declarator) {
        unwrap_declarator(Declared { name, ..variable }, variables);
    }
}

/// The parser cannot know that `n` is no type, so it takes `vector<int> v(n);` for a prototype.
/// Inside a function, that is nearly always a variable.
fn is_constructor_call(declarator: Node) -> bool {
    let is_local = declarator.ancestors().any(|node| node.is_any(BLOCKS));
    let is_in_declaration = declarator
        .parent()
        .is_some_and(|parent| parent.kind() == "declaration");
    let list = declarator.field("parameters");
    let first_type = list.and_then(|list| list.children().next()?.field("type"));
    is_local && is_in_declaration && first_type.is_some_and(|node| node.kind() != "primitive_type")
}
