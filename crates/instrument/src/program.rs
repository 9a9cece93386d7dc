//! A Java or C++ file that has been parsed.

use serde::Serialize;

use crate::cpp::{self, CppSyntax};
use crate::java::JavaSyntax;
use crate::syntax::Syntax;
use crate::tree::{ListedNode, Node, Tree};

/// The languages that tree-sitter parses for us.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Dialect {
    Java,
    #[serde(rename = "C++")]
    Cpp,
}

/// Lists the nodes of a source's syntax tree. It gives `None` if it has no grammar at hand.
pub type Parser = fn(Dialect, &str) -> Option<Vec<ListedNode>>;

pub struct Program<'a> {
    pub dialect: Dialect,
    tree: Tree<'a>,
}

impl<'a> Program<'a> {
    /// A source with syntax errors gives a program too, of the parts that can be made out.
    pub fn parse(dialect: Dialect, source: &'a str, parser: Parser) -> Option<Self> {
        let mut tree = Tree::new(source, parser(dialect, source)?)?;
        if dialect == Dialect::Cpp
            && let Some(masked) = cpp::with_loop_macros_masked(&tree)
        {
            tree = Tree::new(source, parser(dialect, &masked)?)?;
        }
        Some(Self { dialect, tree })
    }

    pub fn source(&self) -> &'a str {
        self.tree.source
    }

    /// Whether some part of the source could not be parsed.
    pub fn has_errors(&self) -> bool {
        self.root().subtree().any(Node::is_error)
    }

    pub(crate) fn root(&self) -> Node<'_> {
        self.tree.root()
    }

    pub(crate) fn syntax(&self) -> &'static dyn Syntax {
        match self.dialect {
            Dialect::Java => &JavaSyntax,
            Dialect::Cpp => &CppSyntax,
        }
    }
}
