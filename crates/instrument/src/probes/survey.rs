//! What must be known of the whole program before any probe is placed. All of it goes by name.

use std::collections::BTreeSet;

use crate::syntax::{Syntax, assigned_target};
use crate::tree::Node;
use crate::{Program, cpp};

#[derive(Default)]
pub struct Survey<'a> {
    /// The variables that are indexed twice somewhere, as in `a[r][c]`.
    pub indexed_twice: BTreeSet<&'a str>,
    /// The variables that are assigned to with two indexes, as in `a[r][c] = 0`.
    pub assigned_by_cell: BTreeSet<&'a str>,
    /// The names that several types give to a field, so that `object.name` may be either.
    pub ambiguous_fields: BTreeSet<&'a str>,
    /// The names of C++'s macros, which may change any argument.
    pub macros: Vec<&'a str>,
    pub called: BTreeSet<&'a str>,
    /// Each function that takes a reference, with that parameter's index.
    pub reference_parameters: BTreeSet<(&'a str, usize)>,
}

impl<'a> Survey<'a> {
    pub fn of(program: &'a Program) -> Self {
        let syntax = program.syntax();
        let mut survey = Self {
            macros: cpp::macro_names(program),
            ..Self::default()
        };
        let mut fields = BTreeSet::new();
        for node in program.root().subtree() {
            if node.kind() == "field_declaration" {
                for field in syntax.declared(node) {
                    if !fields.insert(field.name.text()) {
                        survey.ambiguous_fields.insert(field.name.text());
                    }
                }
            }
            survey
                .indexed_twice
                .extend(twice_indexed_name(syntax, node));
            if let Some(target) = assigned_target(node) {
                survey
                    .assigned_by_cell
                    .extend(twice_indexed_name(syntax, target));
            }
            if let Some(call) = syntax.call(node) {
                survey.called.insert(call.name);
            }
            if let Some(function) = syntax.function(node) {
                for (index, parameter) in function.parameters.iter().enumerate() {
                    if parameter.is_reference {
                        survey.reference_parameters.insert((function.name, index));
                    }
                }
            }
        }
        survey
    }
}

fn twice_indexed_name<'a>(syntax: &dyn Syntax, node: Node<'a>) -> Option<&'a str> {
    let (row, _) = syntax.indexing(node)?;
    let (grid, _) = syntax.indexing(row)?;
    grid.tokens().last().map(Node::text)
}
