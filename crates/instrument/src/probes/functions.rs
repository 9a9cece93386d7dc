//! The probes of a call: its start with its arguments, its result, and its end.

use std::collections::{BTreeMap, BTreeSet};

use super::values::Changes;
use super::variables::{Origin, Variable};
use super::{Parameter, Placer, ProbeKind};
use crate::syntax::{Function, LOOPS, Returns, SOLUTION, has_error_outside_blocks};
use crate::tree::Node;

/// Methods that Java's collections call. A program may also call the library's own by these names.
const LIBRARY_CALLBACKS: &[&str] = &["compare", "compareTo", "equals", "hashCode", "toString"];

/// The function whose probes are being placed.
pub struct CurrentFunction<'a> {
    pub number: usize,
    pub name: &'a str,
    /// Every name in its body.
    pub names: BTreeSet<&'a str>,
    returns: Returns,
    /// By grid, the C++ statement that watches a field or a global which the function uses.
    pub field_watches: BTreeMap<usize, String>,
}

impl<'a> Placer<'a> {
    pub(super) fn visit_function(&mut self, function: Function<'a>) {
        let body = function.body;
        if has_error_outside_blocks(body) || self.is_trivial(&function) {
            return;
        }
        let outer_scope = self.scope.len();
        let identifiers = body
            .tokens()
            .filter(|token| token.kind().ends_with("identifier"));
        let outer_function = self.function.replace(CurrentFunction {
            number: self.table.functions.len(),
            name: function.name,
            names: identifiers.map(Node::text).collect(),
            returns: function.returns,
            field_watches: BTreeMap::new(),
        });
        self.table.functions.push(function.name.into());
        let mut parameters = Vec::new();
        for declared in function.parameters {
            parameters.push(self.declare(declared, Origin::Parameter));
        }

        let start = start_of_statements(body);
        let entry = self.add_entry(body, &parameters);
        self.open_call(start, entry, &parameters);
        // Which fields the function uses is known only after its body.
        let place_of_watches = self.insertions.reserve(start);
        self.visit_statements(body);
        if self.is_java {
            let close = format!("}} finally {{ tt_leave(tt_{entry}); }} ");
            self.insertions.at(body.end() - 1, close);
        }

        if let Some(visited) = std::mem::replace(&mut self.function, outer_function) {
            let watches = visited.field_watches.into_values().collect();
            self.insertions.fill(place_of_watches, watches);
        }
        self.scope.truncate(outer_scope);
    }

    /// A constructor or a comparator with no loop and no grid cannot be at fault for a cell, and
    /// its steps would only bury those that matter. A comparator is told by who calls it: the
    /// library.
    fn is_trivial(&self, function: &Function<'a>) -> bool {
        let is_called = self.survey.called.contains(function.name)
            && !LIBRARY_CALLBACKS.contains(&function.name);
        if function.name == SOLUTION || (is_called && !function.is_constructor) {
            return false;
        }
        let is_grid = |node| self.resolve(node).is_some_and(|each| each.grid.is_some());
        let uses_grid = function.body.subtree().any(is_grid)
            || function
                .parameters
                .iter()
                .any(|each| self.may_be_grid(each));
        !uses_grid && !function.body.contains_any(LOOPS)
    }

    fn add_entry(&mut self, body: Node, parameters: &[Variable]) -> usize {
        let describe = |parameter: &Variable| Parameter {
            name: parameter.declared.name.text().into(),
            variable: parameter.shown,
        };
        let described = parameters.iter().map(describe).collect();
        self.add_probe(body, ProbeKind::Entry(described))
    }

    /// Java ends the call in a `finally`, and C++ in a destructor.
    fn open_call(&mut self, start: usize, entry: usize, parameters: &[Variable<'a>]) {
        let arguments = self.probe_arguments(entry, &Changes::of(parameters));
        let mut text = if self.is_java {
            let result = match self.function.as_ref().map(|function| &function.returns) {
                Some(Returns::Type(name)) => format!(" {name} {};", self.result_variable()),
                _ => String::new(),
            };
            format!("{result} int tt_{entry} = tt_enter({arguments}); try {{")
        } else {
            format!(" tt_Call tt_{entry}({arguments});")
        };
        for parameter in parameters {
            text += &self.watch_parameter(parameter);
        }
        self.insertions.at(start, text);
    }

    fn result_variable(&self) -> String {
        format!("tt_r{}", self.function_number().unwrap_or_default())
    }

    /// The value is converted to the function's type first, just as `return` would convert it.
    pub(super) fn visit_return(&mut self, statement: Node<'a>) {
        let (Some(value), Some(function)) = (statement.children().next(), &self.function) else {
            return;
        };
        let may_be_void = !self.is_java && may_be_void(value);
        let opening = match &function.returns {
            _ if value.kind() == "comma_expression" => None,
            Returns::Type(_) if self.is_java => {
                Some(format!("tt_result({} = ", self.result_variable()))
            }
            Returns::Type(name) => Some(format!("tt_result<{name}>(")),
            Returns::Inferred if !may_be_void => Some("tt_result(".into()),
            _ => None,
        };
        let Some(opening) = opening else {
            return self.visit(value);
        };
        // `return(x)` has no space after its keyword.
        let needs_space = statement.start() + "return".len() == value.start();
        let space = if needs_space { " " } else { "" };
        self.insertions.before(value, format!("{space}{opening}"));
        self.visit(value);
        self.insertions.after(value, ")");
    }
}

/// In C++, a call may return nothing, and so may a choice between two calls.
fn may_be_void(value: Node) -> bool {
    match value.kind() {
        "binary_expression" | "unary_expression" => false,
        "parenthesized_expression" => value.children().all(may_be_void),
        "conditional_expression" => {
            let mut branches = value
                .fields("consequence")
                .chain(value.fields("alternative"));
            branches.all(may_be_void)
        }
        _ => value.contains_any(&["call_expression", "cast_expression"]),
    }
}

/// Nothing may come before one Java constructor's call of another.
fn start_of_statements(body: Node) -> usize {
    match body.child_of_kind("explicit_constructor_invocation") {
        Some(call) => call.end(),
        None => body.start() + 1,
    }
}
