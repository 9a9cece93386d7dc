//! The probes that report small variables.
//!
//! Java cannot watch a local. So after each statement, a probe is handed the variables that the
//! statement may have changed.

use super::variables::Variable;
use super::{Placer, ProbeKind};
use crate::cpp;
use crate::syntax::{Call, assigned_target};
use crate::tree::Node;

/// Methods of the standard libraries that leave their object as it is.
const READING_METHODS: &[&str] = &[
    "at",
    "back",
    "charAt",
    "contains",
    "count",
    "empty",
    "equals",
    "find",
    "front",
    "get",
    "indexOf",
    "isEmpty",
    "length",
    "peek",
    "size",
    "substr",
    "substring",
    "toCharArray",
    "toString",
    "top",
];
/// Functions of C++'s library that change a number which is passed to them.
const ASSIGNING_FUNCTIONS: &[&str] = &["swap", "tie", "exchange"];

/// Shown variables that may have changed, each with the expression that names it.
#[derive(Default)]
pub struct Changes<'a>(Vec<(Variable<'a>, Node<'a>)>);

impl<'a> Changes<'a> {
    pub fn of(variables: &[Variable<'a>]) -> Self {
        let mut changes = Self::default();
        for &variable in variables {
            changes.add(variable, variable.declared.name);
        }
        changes
    }

    fn add(&mut self, variable: Variable<'a>, name: Node<'a>) {
        let is_new = self
            .0
            .iter()
            .all(|(known, _)| known.shown != variable.shown);
        if variable.shown.is_some() && is_new {
            self.0.push((variable, name));
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (variable, name) in other.0 {
            self.add(variable, name);
        }
    }

    pub fn keep_assigned_from_start(&mut self) {
        self.0.retain(|(variable, _)| variable.starts_assigned());
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<'a> Placer<'a> {
    /// What an expression may change. A variable that may still have no value is left out, since
    /// Java refuses to read it.
    pub(super) fn changes_in(&self, expression: Node<'a>) -> Changes<'a> {
        let mut changes = Changes::default();
        for node in expression.subtree() {
            for target in self.targets_of(node) {
                let name = self.base_of(target);
                let Some(variable) = self.resolve(name) else {
                    continue;
                };
                let may_be_first_value = assigned_target(node) == Some(name);
                if variable.starts_assigned() || !may_be_first_value || !self.is_java {
                    changes.add(variable, name);
                }
            }
        }
        changes
    }

    /// Also has `a` and `b` of `a = b = 0;`, which are sure to have a value afterwards.
    pub(super) fn changes_by_statement(&self, statement: Node<'a>) -> Changes<'a> {
        let mut changes = self.changes_in(statement);
        let mut assignment = match statement.kind() {
            "expression_statement" => statement.children().next(),
            _ => Some(statement),
        };
        while let Some(target) = assignment.and_then(assigned_target) {
            if let Some(variable) = self.resolve(target) {
                changes.add(variable, target);
            }
            assignment = assignment.and_then(|node| node.field("right"));
        }
        changes
    }

    pub(super) fn changes_by_declaration(
        &self,
        declaration: Node<'a>,
        variables: &[Variable<'a>],
    ) -> Changes<'a> {
        let mut changes = Changes::of(variables);
        // In C++, a string or a list starts out empty.
        changes.0.retain(|(variable, _)| {
            variable.starts_assigned() || (!self.is_java && !variable.is_scalar())
        });
        changes.merge(self.changes_in(declaration));
        changes
    }

    /// The expressions that this one node writes to, or lets a function write to.
    fn targets_of(&self, node: Node<'a>) -> Vec<Node<'a>> {
        match node.kind() {
            "assignment_expression" | "update_expression" => Vec::from_iter(node.children().next()),
            "pointer_expression" if node.child_of_kind("&").is_some() => node.children().collect(),
            _ => match self.syntax.call(node) {
                Some(call) if !READING_METHODS.contains(&call.name) => self.targets_of_call(&call),
                _ => Vec::new(),
            },
        }
    }

    fn targets_of_call(&self, call: &Call<'a>) -> Vec<Node<'a>> {
        let mut targets = Vec::from_iter(call.receiver);
        for (index, &argument) in call.arguments.iter().enumerate() {
            let may_change = if self.is_java {
                self.resolve(argument).is_some_and(|each| !each.is_scalar())
            } else {
                ASSIGNING_FUNCTIONS.contains(&call.name)
                    || self
                        .survey
                        .reference_parameters
                        .contains(&(call.name, index))
            };
            if may_change {
                targets.push(argument);
            }
        }
        targets
    }

    /// `cells` for `cells[0].first`, and for `cells.back().first`.
    fn base_of(&self, target: Node<'a>) -> Node<'a> {
        if self.resolve(target).is_some() {
            return target;
        }
        let list = self.syntax.subscript(target).map(|(list, _)| list);
        let object = self.syntax.member(target).map(|(object, _)| object);
        let receiver = self.syntax.call(target).and_then(|call| call.receiver);
        match list.or(object).or(receiver) {
            Some(whole) => self.base_of(whole),
            None => target,
        }
    }

    /// A statement that reports the changes. It is empty if there are none.
    pub(super) fn report(&mut self, node: Node, changes: &Changes<'a>) -> String {
        let call = self.report_call(node, changes);
        call.map(|call| format!(" {call};")).unwrap_or_default()
    }

    pub(super) fn report_call(&mut self, node: Node, changes: &Changes<'a>) -> Option<String> {
        if changes.is_empty() {
            return None;
        }
        let variables = changes.0.iter().filter_map(|(variable, _)| variable.shown);
        let probe = self.add_probe(node, ProbeKind::Values(variables.collect()));
        Some(format!(
            "tt_show({})",
            self.probe_arguments(probe, &changes.0)
        ))
    }

    /// The probe's number and the variables, with commas between them.
    pub(super) fn probe_arguments(&self, probe: usize, values: &[(Variable, Node)]) -> String {
        let mut arguments = probe.to_string();
        for (variable, name) in values {
            // Java would take a lone array for the whole list of values.
            let needs_cast = self.is_java && values.len() == 1 && !variable.is_scalar();
            let cast = if needs_cast {
                "(java.lang.Object) "
            } else {
                ""
            };
            arguments += &format!(", {cast}{}", name_in_copy(*name));
        }
        arguments
    }
}

/// The text of a variable's name or of an expression, as the copy must write it.
pub fn name_in_copy(name: Node) -> String {
    let text = name.one_line_text();
    if text.starts_with("::") {
        format!("{}{text}", cpp::NAMESPACE)
    } else {
        text
    }
}
