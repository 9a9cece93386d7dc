//! The probes that make steps: one before each statement, and one for each pass of a loop.

use super::values::Changes;
use super::variables::Origin;
use super::{Placer, ProbeKind, StepProbe};
use crate::syntax::{BLOCKS, LOOPS, assigned_target, has_error_outside_blocks};
use crate::tree::Node;

const DECLARATIONS: &[&str] = &["local_variable_declaration", "declaration"];
/// Statements that can stand in a block, and whose kind does not end in `_statement`.
const OTHER_STATEMENTS: &[&str] = &["for_range_loop", "switch_expression"];
const HANDLERS: &[&str] = &["catch_clause", "finally_clause"];

impl<'a> Placer<'a> {
    /// `opening` is code to run first inside the block.
    pub(super) fn visit_block(&mut self, block: Node<'a>, opening: &str) {
        if has_error_outside_blocks(block) {
            let report = self.report_unknown(block);
            self.insertions.at(block.start() + 1, report);
            return;
        }
        let outer_scope = self.scope.len();
        self.insertions.at(block.start() + 1, opening);
        self.visit_statements(block);
        self.scope.truncate(outer_scope);
    }

    pub(super) fn visit_statements(&mut self, parent: Node<'a>) {
        for child in parent.children() {
            self.visit_statement(child);
        }
    }

    /// Visits the body of an `if` or a loop. A lone statement gets braces, to hold its probes.
    fn visit_body(&mut self, body: Node<'a>, opening: &str) {
        if body.is_any(BLOCKS) {
            return self.visit_block(body, opening);
        }
        let outer_scope = self.scope.len();
        self.insertions.before(body, format!("{{{opening} "));
        self.visit_statement(body);
        self.insertions.after(body, " }");
        self.scope.truncate(outer_scope);
    }

    fn visit_statement(&mut self, node: Node<'a>) {
        match node.kind() {
            "block" | "compound_statement" => self.visit_block(node, ""),
            "case_statement" | "switch_block_statement_group" => self.visit_statements(node),
            kind if kind.starts_with("preproc_if") || kind.starts_with("preproc_el") => {
                self.visit_statements(node);
            }
            "switch_rule" => self.visit_switch_rule(node),
            "labeled_statement" => self.visit_labeled(node),
            "class_declaration" | "record_declaration" | "struct_specifier" => self.visit(node),
            kind if kind.ends_with("_statement")
                || node.is_any(DECLARATIONS)
                || node.is_any(OTHER_STATEMENTS) =>
            {
                self.visit_step(node, node);
            }
            _ => {}
        }
    }

    /// A label of Java must stay next to its loop. A label of C++ must come before the probe, so
    /// that a `goto` passes it.
    fn visit_labeled(&mut self, labeled: Node<'a>) {
        let Some(statement) = labeled.children().last() else {
            return;
        };
        if self.is_java && statement.is_any(LOOPS) {
            self.visit_step(statement, labeled);
        } else if self.is_java {
            self.visit_body(statement, "");
        } else {
            self.visit_statement(statement);
        }
    }

    fn visit_switch_rule(&mut self, rule: Node<'a>) {
        if let Some(body) = rule.children().last() {
            self.visit_body(body, "");
        }
    }

    /// `outer` is the statement with its label, if that must stay next to it.
    fn visit_step(&mut self, statement: Node<'a>, outer: Node<'a>) {
        let is_loop_head = false;
        let probe = self.add_step(statement, is_loop_head);
        self.insertions.before(outer, format!("tt_at({probe}); "));
        if statement.is_any(DECLARATIONS) {
            return self.visit_declaration(statement);
        }
        let outer_scope = self.scope.len();
        match statement.kind() {
            "expression_statement" => {
                self.visit_children(statement);
                let changes = self.changes_in(statement);
                let report = self.report(statement, &changes);
                self.insertions.after(statement, report);
            }
            "return_statement" => {
                self.forget_fields_changed_by(statement);
                self.visit_return(statement);
            }
            "if_statement" => self.visit_if(statement, probe),
            "while_statement" | "for_statement" => self.visit_loop(statement),
            "do_statement" => self.visit_do(statement),
            "enhanced_for_statement" | "for_range_loop" => self.visit_for_each(statement, outer),
            "switch_expression" | "switch_statement" => self.visit_switch(statement),
            _ => self.visit_children(statement),
        }
        self.scope.truncate(outer_scope);
    }

    fn add_step(&mut self, node: Node<'a>, is_loop_head: bool) -> usize {
        let step = StepProbe {
            is_loop_head,
            enters_loop: !is_loop_head && is_outermost_loop_of_line(node),
            scope: self.shown_in_scope(),
            true_branch: None,
            is_in_handler: node.ancestors().any(|outer| outer.is_any(HANDLERS)),
        };
        self.add_probe(node, ProbeKind::Step(step))
    }

    fn visit_declaration(&mut self, declaration: Node<'a>) {
        let variables = self.declare_all(declaration, Origin::Local);
        self.visit_children(declaration);
        let mut text = String::new();
        for variable in &variables {
            text += &self.watch_local(variable, declaration);
        }
        let changes = self.changes_by_declaration(declaration, &variables);
        text += &self.report(declaration, &changes);
        self.insertions.after(declaration, text);
    }

    /// No probe can follow a `return`, and a field outlives it.
    fn forget_fields_changed_by(&mut self, statement: Node<'a>) {
        let mut changes = self.changes_in(statement);
        changes.retain(|variable| variable.is_field());
        changes.forget(|_| true);
        let report = self.report(statement, &changes);
        if !report.is_empty() {
            self.insertions.before(statement, format!("{report} "));
        }
    }

    /// No probe can stand between the subject of a `switch` and the jump to its case.
    fn visit_switch(&mut self, switch: Node<'a>) {
        let (Some(subject), Some(cases)) = (switch.field("condition"), switch.field("body")) else {
            return;
        };
        let report = self.report_unknown(subject);
        if !report.is_empty() {
            self.insertions.before(switch, format!("{report} "));
        }
        self.visit(subject);
        if !has_error_outside_blocks(cases) {
            self.visit_statements(cases);
        }
    }

    /// Visits what stands in brackets after `if` or `while`, and gives what it may change. C++ can
    /// declare variables there.
    fn visit_condition(&mut self, condition: Node<'a>) -> Changes<'a> {
        let changes = self.changes_in(condition);
        for part in condition.children() {
            let declaration = part.child_of_kind("declaration").unwrap_or(part);
            self.declare_all(declaration, Origin::Local);
        }
        self.visit(condition);
        changes
    }

    /// Visits the body that runs if the condition after `probe` is true.
    fn visit_true_branch(&mut self, probe: Option<usize>, body: Node<'a>, opening: &str) {
        let first = self.table.probes.len();
        self.visit_body(body, opening);
        self.set_true_branch(probe, first..self.table.probes.len());
    }

    /// A branch with no step of its own cannot be told from the other.
    fn set_true_branch(&mut self, probe: Option<usize>, branch: std::ops::Range<usize>) {
        let probes = &mut self.table.probes;
        let has_step = probes[branch.clone()]
            .iter()
            .any(|probe| matches!(probe.kind, ProbeKind::Step(_)));
        if has_step
            && let Some(probe) = probe
            && let ProbeKind::Step(step) = &mut probes[probe].kind
        {
            step.true_branch = Some(branch);
        }
    }

    fn visit_if(&mut self, statement: Node<'a>, probe: usize) {
        let (Some(condition), Some(consequence)) =
            (statement.field("condition"), statement.field("consequence"))
        else {
            return;
        };
        let changes = self.visit_condition(condition);
        let report = self.report(condition, &changes);
        self.visit_true_branch(Some(probe), consequence, &report);

        let alternative = match statement.field("alternative") {
            Some(clause) if clause.kind() == "else_clause" => clause.children().last(),
            other => other,
        };
        match alternative {
            Some(alternative) => self.visit_body(alternative, &report),
            None if report.is_empty() => {}
            None => self
                .insertions
                .after(statement, format!(" else {{{report} }}")),
        }
    }

    /// Visits a `while`, or a `for` with three parts.
    fn visit_loop(&mut self, statement: Node<'a>) {
        let Some(body) = statement.field("body") else {
            return;
        };
        let mut head_changes = self.visit_for_start(statement);
        for update in statement.fields("update") {
            let mut changes = self.changes_in(update);
            // The head is also reported before the first update, which may give a first value.
            if assigns(update) {
                changes.forget(|variable| !variable.starts_assigned());
            }
            head_changes.merge(changes);
        }

        let condition = statement.field("condition");
        let test = condition.and_then(|condition| self.probe_test(condition, &head_changes));
        let changes = condition.map(|condition| self.visit_condition(condition));
        let mut changes = changes.unwrap_or_default();
        // Java refuses a statement after a loop that cannot end, but a condition that changes
        // something is no constant.
        let needs_final_report = !changes.is_empty();
        if test.is_none() {
            changes.merge(head_changes);
        }
        let opening = self.report_loop_head(statement, test, &changes);
        for update in statement.fields("update") {
            self.visit(update);
        }

        if statement.kind() == "while_statement" {
            self.visit_true_branch(test, body, &opening);
        } else {
            self.visit_body(body, &opening);
        }
        if needs_final_report {
            changes.retain(|variable| !statement.bytes().contains(&variable.declared.name.start()));
            let closing = self.report_loop_head(statement, test, &changes);
            self.insertions.after(statement, closing);
        }
    }

    /// Statements that report what a loop's head has changed. If its test has no probe, they start
    /// with a step of their own, or the values would be put down to the last line of the body.
    fn report_loop_head(
        &mut self,
        statement: Node<'a>,
        test: Option<usize>,
        changes: &Changes<'a>,
    ) -> String {
        let mut text = String::new();
        if test.is_none() && !changes.is_empty() {
            text += &self.pass_probe(statement);
        }
        text + &self.report(statement, changes)
    }

    /// Visits the first part of a `for`, and gives what it sets.
    fn visit_for_start(&mut self, statement: Node<'a>) -> Changes<'a> {
        let mut changes = Changes::default();
        for start in statement
            .fields("init")
            .chain(statement.fields("initializer"))
        {
            let variables = self.declare_all(start, Origin::Local);
            self.visit(start);
            changes.merge(self.changes_by_declaration(start, &variables));
        }
        changes
    }

    fn visit_do(&mut self, statement: Node<'a>) {
        let (Some(body), Some(condition)) = (statement.field("body"), statement.field("condition"))
        else {
            return;
        };
        // The condition's changes are reported at the start of each pass. The first pass comes
        // before the condition has run, when a variable with no initializer may have no value.
        let mut changes = self.changes_in(condition);
        changes.forget(|variable| !variable.starts_assigned());
        let report = self.report(condition, &changes);
        let first = self.table.probes.len();
        self.visit_body(body, &report);
        let branch = first..self.table.probes.len();
        let test = self.probe_test(condition, &Changes::default());
        self.set_true_branch(test, branch);
        self.visit(condition);
        self.insertions.after(statement, report);
    }

    /// Puts a probe at the start of a loop's condition, with the values that the loop's head has
    /// changed. `None` if nothing can stand there.
    fn probe_test(&mut self, condition: Node<'a>, changes: &Changes<'a>) -> Option<usize> {
        let is_bracketed = condition.is_any(&["condition_clause", "parenthesized_expression"]);
        let test = if is_bracketed {
            condition.children().last()?
        } else {
            condition
        };
        // A probe would stop Java's compiler from seeing that `while (true)` never ends, or that
        // `while ((n = pop()) > 0)` gives `n` a value. It would then refuse the code after it.
        let is_constant = !test.contains_any(&["identifier"]);
        if is_constant || test.is_any(DECLARATIONS) || (self.is_java && assigns(test)) {
            return None;
        }
        let is_loop_head = true;
        let probe = self.add_step(test, is_loop_head);
        // Java has no comma operator. Its probes return true, and so `&&` can join them instead.
        let separator = if self.is_java { " && " } else { ", " };
        let mut text = format!("tt_again({probe}){separator}");
        if let Some(call) = self.report_call(test, changes) {
            text += &format!("{call}{separator}");
        }
        self.insertions.before(test, text);
        Some(probe)
    }

    /// A statement that starts a pass of a loop with no test.
    fn pass_probe(&mut self, statement: Node<'a>) -> String {
        let is_loop_head = true;
        format!(" tt_again({});", self.add_step(statement, is_loop_head))
    }

    fn visit_for_each(&mut self, statement: Node<'a>, outer: Node<'a>) {
        let list = statement.field("value").or(statement.field("right"));
        let (Some(list), Some(body)) = (list, statement.field("body")) else {
            return;
        };
        let row_reader = self.row_reader(list);
        if let Some(reader) = &row_reader {
            self.insertions
                .before(outer, format!("{{ {} ", reader.setup));
        }
        self.visit(list);

        let variables = self.declare_all(statement, Origin::Parameter);
        let mut opening = self.pass_probe(statement);
        if let Some(reader) = &row_reader {
            opening += &reader.read;
        }
        opening += &self.report(statement, &Changes::of(&variables));
        self.visit_body(body, &opening);
        if row_reader.is_some() {
            self.insertions.after(outer, " }");
        }
    }
}

fn is_outermost_loop_of_line(node: Node) -> bool {
    let is_loop_of_line = |other: Node| other.is_any(LOOPS) && other.line() == node.line();
    node.is_any(LOOPS) && !node.ancestors().any(is_loop_of_line)
}

/// Whether an expression has a plain assignment in it.
fn assigns(expression: Node) -> bool {
    expression
        .subtree()
        .any(|node| assigned_target(node).is_some())
}
