//! Parses Java and C++ with tree-sitter's crates. `web/wasm/parser.js` is its twin on the page.

use tree_sitter::TreeCursor;

use crate::Dialect;
use crate::tree::ListedNode;

/// A [`crate::Parser`].
pub fn parse(dialect: Dialect, source: &str) -> Option<Vec<ListedNode>> {
    let grammar = match dialect {
        Dialect::Java => tree_sitter_java::LANGUAGE,
        Dialect::Cpp => tree_sitter_cpp::LANGUAGE,
    };
    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&grammar.into()).ok()?;
    // The page parses UTF-16, and how the parser gets past an error depends on the length of what
    // it skips. The page reads the tapes of the command's harnesses, so both must find the same
    // tree.
    let units: Vec<u16> = source.encode_utf16().map(u16::to_le).collect();
    let tree = parser.parse_utf16_le(&units, None)?;
    let mut nodes = list_nodes(tree.walk());
    crate::tree::convert_utf16_positions(source, &mut nodes);
    Some(nodes)
}

fn list_nodes(mut cursor: TreeCursor) -> Vec<ListedNode> {
    let mut nodes = Vec::new();
    let mut depth = 0;
    loop {
        nodes.push(describe(&cursor, depth));
        if cursor.goto_first_child() {
            depth += 1;
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return nodes;
            }
            depth -= 1;
        }
    }
}

/// The positions are in UTF-16 units.
fn describe(cursor: &TreeCursor, depth: usize) -> ListedNode {
    let node = cursor.node();
    ListedNode {
        kind: node.kind().into(),
        field: cursor.field_name().map(String::from),
        is_named: node.is_named(),
        is_error: node.is_error() || node.is_missing(),
        depth,
        start: node.start_byte() / size_of::<u16>(),
        end: node.end_byte() / size_of::<u16>(),
    }
}
