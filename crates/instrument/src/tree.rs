//! A syntax tree from tree-sitter, as plain data.
//!
//! tree-sitter is written in C, so the page cannot link it into our wasm. Each side runs it in its
//! own way, and lists the nodes. Nothing else here knows where a tree came from.

use std::ops::Range;

use serde::Deserialize;
use tiletrace_walk::LineRange;

/// The tree is read by recursion, which must not run out of stack.
const MAX_DEPTH: usize = 250;

/// One node, in a list that has each node before its children.
#[derive(Clone, Debug, Deserialize)]
pub struct ListedNode {
    /// The grammar's name for it, such as `if_statement`. That of a keyword or a sign is its text.
    pub kind: String,
    /// Its role in its parent, such as `condition`.
    pub field: Option<String>,
    /// False for a keyword or a sign.
    pub is_named: bool,
    /// Whether the parser could not make sense of it, or made it up in order to go on.
    pub is_error: bool,
    /// The root has depth 0.
    pub depth: usize,
    /// In bytes.
    pub start: usize,
    pub end: usize,
}

/// Turns positions that count UTF-16 units, as JavaScript's do, into bytes.
pub fn convert_utf16_positions(source: &str, nodes: &mut [ListedNode]) {
    let mut bytes = Vec::new();
    for (byte, character) in source.char_indices() {
        bytes.extend(std::iter::repeat_n(byte, character.len_utf16()));
    }
    let byte_of = |unit: usize| bytes.get(unit).copied().unwrap_or(source.len());
    for node in nodes {
        node.start = byte_of(node.start);
        node.end = byte_of(node.end);
    }
}

/// What is nested too deeply counts as not parsed, which costs only the block round it its probes.
fn prune_deep_nodes(nodes: &mut Vec<ListedNode>) {
    nodes.retain(|node| node.depth <= MAX_DEPTH);
    for node in nodes {
        node.is_error |= node.depth == MAX_DEPTH;
    }
}

pub(crate) struct Tree<'a> {
    pub source: &'a str,
    nodes: Vec<ListedNode>,
    parents: Vec<Option<usize>>,
    /// For each node, the index after its last descendant.
    subtree_ends: Vec<usize>,
    /// The byte at which each line starts.
    line_starts: Vec<usize>,
}

impl<'a> Tree<'a> {
    /// `None` if the nodes are not those of this source.
    pub fn new(source: &'a str, mut nodes: Vec<ListedNode>) -> Option<Self> {
        nodes.retain(|node| !node.kind.ends_with("comment"));
        prune_deep_nodes(&mut nodes);
        let fits = |node: &ListedNode| source.get(node.start..node.end).is_some();
        if nodes.is_empty() || !nodes.iter().all(fits) {
            return None;
        }

        let mut parents = Vec::new();
        let mut subtree_ends = vec![nodes.len(); nodes.len()];
        let mut ancestors: Vec<usize> = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            while let Some(ended) = ancestors.pop_if(|open| nodes[*open].depth >= node.depth) {
                subtree_ends[ended] = index;
            }
            parents.push(ancestors.last().copied());
            ancestors.push(index);
        }

        let mut line_starts = vec![0];
        line_starts.extend(source.match_indices('\n').map(|(byte, _)| byte + 1));
        Some(Self {
            source,
            nodes,
            parents,
            subtree_ends,
            line_starts,
        })
    }

    pub fn root(&self) -> Node<'_> {
        Node {
            tree: self,
            index: 0,
        }
    }

    fn line_at(&self, byte: usize) -> u32 {
        self.line_starts.partition_point(|&start| start <= byte) as u32
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    tree: &'a Tree<'a>,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn listed(self) -> &'a ListedNode {
        &self.tree.nodes[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn kind(self) -> &'a str {
        &self.listed().kind
    }

    pub fn is_any(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    /// Whether this is its parent's field of that name.
    pub fn is_field(self, name: &str) -> bool {
        self.listed().field.as_deref() == Some(name)
    }

    pub fn is_error(self) -> bool {
        self.listed().is_error
    }

    pub fn start(self) -> usize {
        self.listed().start
    }

    pub fn end(self) -> usize {
        self.listed().end
    }

    pub fn bytes(self) -> Range<usize> {
        self.start()..self.end()
    }

    pub fn text(self) -> &'a str {
        &self.tree.source[self.bytes()]
    }

    /// The text without comments or line breaks, so that a probe can repeat it and move no line.
    pub fn one_line_text(self) -> String {
        let mut text = String::new();
        let mut previous_end = self.start();
        for token in self.tokens() {
            if token.start() > previous_end {
                text.push(' ');
            }
            text += token.text();
            previous_end = token.end();
        }
        text
    }

    /// From 1.
    pub fn line(self) -> u32 {
        self.tree.line_at(self.start())
    }

    pub fn lines(self) -> LineRange {
        [self.line(), self.tree.line_at(self.end())]
    }

    pub fn parent(self) -> Option<Self> {
        self.tree.parents[self.index].map(|index| self.at(index))
    }

    /// The nearest first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// The children, with keywords and signs.
    pub fn all_children(self) -> impl Iterator<Item = Self> {
        let ends = &self.tree.subtree_ends;
        let indexes =
            std::iter::successors(Some(self.index + 1), |&index| ends.get(index).copied());
        let inside = indexes.take_while(move |&index| index < ends[self.index]);
        inside.map(move |index| self.at(index))
    }

    /// The children, without keywords and signs.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.all_children().filter(|child| child.listed().is_named)
    }

    pub fn child_of_kind(self, kind: &str) -> Option<Self> {
        self.all_children().find(|child| child.kind() == kind)
    }

    pub fn fields(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.all_children().filter(|child| child.is_field(name))
    }

    pub fn field(self, name: &'static str) -> Option<Self> {
        self.fields(name).next()
    }

    /// This node and all that are inside it, in the order of the source.
    pub fn subtree(self) -> impl Iterator<Item = Self> {
        (self.index..self.tree.subtree_ends[self.index]).map(move |index| self.at(index))
    }

    pub fn contains_any(self, kinds: &[&str]) -> bool {
        self.subtree().any(|node| node.is_any(kinds))
    }

    /// The nodes of the subtree that have no children.
    pub fn tokens(self) -> impl Iterator<Item = Self> {
        self.subtree()
            .filter(|node| node.all_children().next().is_none())
    }
}
