//! The probes that report small variables.
//!
//! Java cannot watch a local. So after each statement, a probe is handed the variables that the
//! statement may have changed.

use super::variables::Variable;
use super::{Placer, ProbeKind};
use crate::cpp;
use crate::syntax::{Call, TYPE_BODIES, assigned_target};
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
/// Functions of C++'s library that change a variable which is passed to them.
const ASSIGNING_FUNCTIONS: &[&str] = &["swap", "tie", "exchange", "getline"];

/// A shown variable that may have changed.
#[derive(Clone, Copy)]
struct Change<'a> {
    variable: Variable<'a>,
    /// The expression that names it. `None` if the probe cannot read it, and so reports that its
    /// value is unknown.
    name: Option<Node<'a>>,
}

#[derive(Clone, Default)]
pub struct Changes<'a>(Vec<Change<'a>>);

impl<'a> Changes<'a> {
    pub fn of(variables: &[Variable<'a>]) -> Self {
        let mut changes = Self::default();
        for &variable in variables {
            changes.add(variable, Some(variable.declared.name));
        }
        changes
    }

    fn add(&mut self, variable: Variable<'a>, name: Option<Node<'a>>) {
        let is_new = self
            .0
            .iter()
            .all(|known| known.variable.shown != variable.shown);
        if variable.shown.is_some() && is_new {
            self.0.push(Change { variable, name });
        }
    }

    pub fn merge(&mut self, other: Self) {
        for change in other.0 {
            self.add(change.variable, change.name);
        }
    }

    pub fn retain(&mut self, is_kept: impl Fn(&Variable) -> bool) {
        self.0.retain(|change| is_kept(&change.variable));
    }

    /// Reports these variables as unknown, so that a walk shows no old value of theirs.
    pub fn forget(&mut self, is_forgotten: impl Fn(&Variable) -> bool) {
        for change in &mut self.0 {
            if is_forgotten(&change.variable) {
                change.name = None;
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Whether `part` runs whenever `whole` does, which the `b` of `a && b` does not.
fn always_runs(part: Node, whole: Node) -> bool {
    let path = std::iter::once(part).chain(part.ancestors());
    !path.take_while(|&node| node != whole).any(may_be_skipped)
}

fn may_be_skipped(node: Node) -> bool {
    let operator = node.parent().and_then(|parent| parent.field("operator"));
    let short_circuits = operator.is_some_and(|operator| operator.is_any(&["&&", "||"]));
    let is_branch = ["consequence", "alternative", "body"]
        .iter()
        .any(|field| node.is_field(field));
    is_branch || node.is_any(TYPE_BODIES) || (short_circuits && node.is_field("right"))
}

impl<'a> Placer<'a> {
    /// What an expression may change, for a probe that comes after it.
    pub(super) fn changes_in(&self, expression: Node<'a>) -> Changes<'a> {
        let mut changes = Changes::default();
        for node in expression.subtree() {
            for target in self.targets_of(node) {
                let name = self.base_of(target);
                let Some(variable) = self.resolve(name) else {
                    continue;
                };
                // Java refuses to read a variable that may still have no value.
                let may_be_unassigned = self.is_java
                    && !variable.starts_assigned()
                    && assigned_target(node) == Some(name)
                    && !always_runs(node, expression);
                changes.add(variable, (!may_be_unassigned).then_some(name));
                self.add_referents(variable, &mut changes);
            }
        }
        changes
    }

    /// A change to the `x` of `for (auto& x : list)` or `auto& x = list[0]` changes `list` too.
    fn add_referents(&self, variable: Variable<'a>, changes: &mut Changes<'a>) {
        let declared = variable.declared;
        let Some(value) = declared.initializer.filter(|_| declared.is_reference) else {
            return;
        };
        let name = self.base_of(value);
        let Some(referent) = self.resolve(name) else {
            return;
        };
        changes.add(referent, Some(name));
        // The name may now stand for a later variable, or for the reference itself.
        if referent.declared.name.start() < declared.name.start() {
            self.add_referents(referent, changes);
        }
    }

    pub(super) fn changes_by_declaration(
        &self,
        declaration: Node<'a>,
        variables: &[Variable<'a>],
    ) -> Changes<'a> {
        let mut changes = Changes::of(variables);
        // In C++, a string or a list starts out empty.
        changes.retain(|variable| {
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
            // As in `stream >> word`.
            "binary_expression" if !self.is_java && node.child_of_kind(">>").is_some() => {
                Vec::from_iter(node.field("right"))
            }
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
                    || self.survey.macros.contains(&call.name)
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

    /// A statement that forgets all that `code` may change, for where no probe can follow it.
    pub(super) fn report_unknown(&mut self, code: Node<'a>) -> String {
        let mut changes = self.changes_in(code);
        changes.forget(|_| true);
        self.report(code, &changes)
    }

    pub(super) fn report_call(&mut self, node: Node, changes: &Changes<'a>) -> Option<String> {
        if changes.is_empty() {
            return None;
        }
        let variables = changes.0.iter().filter_map(|change| change.variable.shown);
        let probe = self.add_probe(node, ProbeKind::Values(variables.collect()));
        Some(format!("tt_show({})", self.probe_arguments(probe, changes)))
    }

    /// The probe's number and the variables, with commas between them.
    pub(super) fn probe_arguments(&self, probe: usize, changes: &Changes) -> String {
        let mut arguments = probe.to_string();
        for Change { variable, name } in &changes.0 {
            let Some(name) = name else {
                arguments += ", tt_unknown";
                continue;
            };
            // Java would take a lone array for the whole list of values.
            let needs_cast = self.is_java && changes.0.len() == 1 && !variable.is_scalar();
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
