//! Reads the nodes of tree-sitter-java.

use crate::syntax::{BLOCKS, Call, Declared, Function, Returns, Syntax, UNNAMED_LAMBDA};
use crate::tree::Node;

pub struct JavaSyntax;

impl Syntax for JavaSyntax {
    fn function<'a>(&self, node: Node<'a>) -> Option<Function<'a>> {
        let (name, returns) = match node.kind() {
            "method_declaration" => (node.field("name")?.text(), returns_of(node)?),
            "constructor_declaration" => (node.field("name")?.text(), Returns::Unrecorded),
            "lambda_expression" => (lambda_name(node), Returns::Inferred),
            _ => return None,
        };
        Some(Function {
            name,
            parameters: parameters(node.field("parameters")?),
            body: node.field("body").filter(|body| body.is_any(BLOCKS))?,
            returns,
            is_constructor: node.kind() == "constructor_declaration",
        })
    }

    fn declared<'a>(&self, node: Node<'a>) -> Vec<Declared<'a>> {
        let type_node = node.field("type");
        match node.kind() {
            "local_variable_declaration" | "field_declaration" => node
                .fields("declarator")
                .filter_map(|declarator| variable(declarator, type_node))
                .collect(),
            "formal_parameter" | "enhanced_for_statement" => {
                Vec::from_iter(variable(node, type_node))
            }
            "spread_parameter" => {
                let declarator = node.child_of_kind("variable_declarator");
                Vec::from_iter(declarator.and_then(|declarator| variable(declarator, None)))
            }
            _ => Vec::new(),
        }
    }

    fn call<'a>(&self, node: Node<'a>) -> Option<Call<'a>> {
        if node.kind() != "method_invocation" {
            return None;
        }
        Some(Call {
            receiver: node.field("object"),
            name: node.field("name")?.text(),
            arguments: node.field("arguments")?.children().collect(),
        })
    }

    fn subscript<'a>(&self, node: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        Some((node.field("array")?, node.field("index")?))
    }

    fn member<'a>(&self, node: Node<'a>) -> Option<(Node<'a>, &'a str)> {
        Some((node.field("object")?, node.field("field")?.text()))
    }

    fn outer_name<'a>(&self, node: Node<'a>) -> Option<&'a str> {
        let (object, name) = self.member(node)?;
        matches!(object.text(), "this" | super::ENTRY_CLASS).then_some(name)
    }
}

fn returns_of(method: Node) -> Option<Returns> {
    let type_node = method.field("type")?;
    if type_node.kind() == "void_type" || method.field("dimensions").is_some() {
        return Some(Returns::Unrecorded);
    }
    Some(Returns::Type(type_node.one_line_text()))
}

fn lambda_name(lambda: Node<'_>) -> &str {
    let variable = lambda.parent().and_then(|parent| parent.field("name"));
    variable.map_or(UNNAMED_LAMBDA, Node::text)
}

/// A lambda may have bare names as its parameters, and a single one needs no brackets.
fn parameters(node: Node<'_>) -> Vec<Declared<'_>> {
    match node.kind() {
        "identifier" => vec![Declared::new(node, None)],
        "formal_parameters" | "inferred_parameters" => {
            node.children().flat_map(parameters).collect()
        }
        _ => JavaSyntax.declared(node),
    }
}

fn variable<'a>(declarator: Node<'a>, type_node: Option<Node<'a>>) -> Option<Declared<'a>> {
    let dimensions = declarator.field("dimensions");
    Some(Declared {
        dimensions: dimensions.map_or(0, |brackets| brackets.text().matches('[').count()),
        initializer: declarator.field("value"),
        ..Declared::new(declarator.field("name")?, type_node)
    })
}
