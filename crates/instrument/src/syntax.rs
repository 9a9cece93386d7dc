//! What the probes need to know of a node, in terms that fit both Java and C++.
//!
//! The two grammars give most statements the same names. Where they differ, a list here has both.

use crate::tree::Node;

pub const BLOCKS: &[&str] = &["block", "constructor_body", "compound_statement"];
pub const LOOPS: &[&str] = &[
    "for_statement",
    "enhanced_for_statement",
    "for_range_loop",
    "while_statement",
    "do_statement",
];
pub const TYPE_BODIES: &[&str] = &[
    "class_body",
    "interface_body",
    "enum_body_declarations",
    "field_declaration_list",
];
/// Types that are a row of letters.
pub const TEXT_TYPES: &[&str] = &["String", "StringBuilder", "StringBuffer", "string"];
pub const LETTER_TYPES: &[&str] = &["char", "Character"];
pub const FLAG_TYPES: &[&str] = &["bool", "boolean"];
const NUMBER_TYPES: &[&str] = &[
    "int", "long", "short", "byte", "unsigned", "size_t", "float", "double",
];
/// The function that the judge calls.
pub const SOLUTION: &str = "solution";
/// The name of a lambda that is not stored in a variable.
pub const UNNAMED_LAMBDA: &str = "lambda";

/// Each method gives nothing for a node of another kind.
pub trait Syntax {
    /// A function, a method or a lambda, whose body is a block.
    fn function<'a>(&self, node: Node<'a>) -> Option<Function<'a>>;

    /// The variables of a declaration, a parameter or a for-each loop.
    fn declared<'a>(&self, node: Node<'a>) -> Vec<Declared<'a>>;

    fn call<'a>(&self, node: Node<'a>) -> Option<Call<'a>>;

    /// The list and the index of `list[index]`.
    fn subscript<'a>(&self, node: Node<'a>) -> Option<(Node<'a>, Node<'a>)>;

    /// The object and the name of `object.name`.
    fn member<'a>(&self, node: Node<'a>) -> Option<(Node<'a>, &'a str)>;

    /// The name in `this.name` or `::name`, which no local can hide.
    fn outer_name<'a>(&self, node: Node<'a>) -> Option<&'a str>;

    /// The list and the index of a subscript, or of a call such as `list.get(index)`.
    fn indexing<'a>(&self, node: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        let Some(call) = self.call(node) else {
            return self.subscript(node);
        };
        match (call.name, &call.arguments[..]) {
            ("get" | "at" | "charAt", &[index]) => Some((call.receiver?, index)),
            _ => None,
        }
    }
}

pub struct Function<'a> {
    pub name: &'a str,
    pub parameters: Vec<Declared<'a>>,
    pub body: Node<'a>,
    pub returns: Returns,
    pub is_constructor: bool,
}

impl Function<'_> {
    /// Ranks the overloads of `solution`. It is 0 for one that takes two numbers and a board.
    pub fn distance_from_solution(&self) -> usize {
        let [height, width, board] = &self.parameters[..] else {
            return usize::MAX;
        };
        let is_board = board.count_in_type(&["String", "string"]) > 0 && board.depth() > 1;
        let fits = [
            height.is_scalar(),
            width.is_scalar(),
            !board.is_scalar(),
            is_board,
        ];
        fits.into_iter().filter(|&fits| !fits).count()
    }
}

pub enum Returns {
    /// Nothing, or nothing that a probe can pass on unchanged, such as a reference.
    Unrecorded,
    /// A value of this type.
    Type(String),
    /// Whatever its `return` statements give.
    Inferred,
}

/// A variable where it is declared.
#[derive(Clone, Copy)]
pub struct Declared<'a> {
    pub name: Node<'a>,
    /// A parameter of a Java lambda may have none.
    pub type_node: Option<Node<'a>>,
    /// How many `[…]` follow the name.
    pub dimensions: usize,
    pub initializer: Option<Node<'a>>,
    pub is_pointer: bool,
    pub is_reference: bool,
}

impl<'a> Declared<'a> {
    pub fn new(name: Node<'a>, type_node: Option<Node<'a>>) -> Self {
        Self {
            name,
            type_node,
            dimensions: 0,
            initializer: None,
            is_pointer: false,
            is_reference: false,
        }
    }

    /// How many tokens of the type are among `words`.
    pub fn count_in_type(&self, words: &[&str]) -> usize {
        let tokens = self.type_node.into_iter().flat_map(Node::tokens);
        tokens.filter(|token| words.contains(&token.text())).count()
    }

    /// How many lists deep the type is. A text counts as a list of letters.
    pub fn depth(&self) -> usize {
        self.count_in_type(TEXT_TYPES) + self.count_in_type(&["<", "["]) + self.dimensions
    }

    /// Whether it is one number, letter or flag.
    pub fn is_scalar(&self) -> bool {
        let is_primitive = [NUMBER_TYPES, LETTER_TYPES, FLAG_TYPES]
            .iter()
            .any(|types| self.count_in_type(types) > 0);
        is_primitive && self.depth() == 0 && !self.is_pointer
    }
}

pub struct Call<'a> {
    /// The object of a method.
    pub receiver: Option<Node<'a>>,
    pub name: &'a str,
    pub arguments: Vec<Node<'a>>,
}

/// The declarations in a file or in the body of a type, with those inside `#if`.
pub fn members(container: Node<'_>) -> Vec<Node<'_>> {
    let mut found = Vec::new();
    for child in container.children() {
        if child.kind().starts_with("preproc_if") || child.kind().starts_with("preproc_el") {
            found.extend(members(child));
        } else {
            found.push(child);
        }
    }
    found
}

/// Whether there is a syntax error inside the node, other than in a block of its own.
pub fn has_error_outside_blocks(node: Node) -> bool {
    node.all_children()
        .any(|child| child.is_error() || (!child.is_any(BLOCKS) && has_error_outside_blocks(child)))
}

/// The target of `target = value`. An assignment such as `+=` does not count, since it also reads.
pub fn assigned_target(node: Node<'_>) -> Option<Node<'_>> {
    let is_plain = node.kind() == "assignment_expression" && node.child_of_kind("=").is_some();
    node.field("left").filter(|_| is_plain)
}
