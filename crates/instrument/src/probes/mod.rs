//! Decides where the probes go in a Java or C++ program, and writes each in its language.
//!
//! The [`Placer`] goes through the tree once, in the order of the source. Its methods are in these
//! modules:
//!
//! | Module | Places |
//! | --- | --- |
//! | `functions` | The start and the end of a call, and its result |
//! | `statements` | A step for each statement, and for each pass of a loop |
//! | `values` | The values of the small variables that a statement may have changed |
//! | `grids` | The watching of variables that may hold the board, and the reads of their cells |
//!
//! `variables` knows which names are in scope. The innermost block round a syntax error gets no
//! probes.

mod functions;
mod grids;
mod statements;
mod survey;
mod table;
mod values;
mod variables;

use functions::CurrentFunction;
use survey::Survey;
pub use table::{CellProbe, Parameter, Probe, ProbeKind, ProbeTable, StepProbe};
use variables::Variable;

use crate::insertions::Insertions;
use crate::syntax::{BLOCKS, Syntax, TYPE_BODIES, has_error_outside_blocks, members};
use crate::tree::Node;
use crate::{Dialect, Program, cpp};

/// Code that never runs, or that runs in the compiler, where no probe can be called.
const NOT_RUN: &[&str] = &[
    "sizeof_expression",
    "decltype",
    "template_argument_list",
    "static_assert_declaration",
];

struct Placer<'a> {
    syntax: &'static dyn Syntax,
    is_java: bool,
    survey: Survey<'a>,
    /// The variables in scope, the innermost last.
    scope: Vec<Variable<'a>>,
    /// `None` between functions.
    function: Option<CurrentFunction<'a>>,
    table: ProbeTable,
    insertions: Insertions,
}

pub fn place(program: &Program) -> (ProbeTable, Insertions) {
    let mut placer = Placer {
        syntax: program.syntax(),
        is_java: program.dialect == Dialect::Java,
        survey: Survey::of(program),
        scope: Vec::new(),
        function: None,
        table: ProbeTable::default(),
        insertions: Insertions::default(),
    };
    let probes = &mut placer.table.probes;
    probes.resize_with(table::FIRST_PROBE, Probe::default);
    placer.visit_members(program.root());
    (placer.table, placer.insertions)
}

impl<'a> Placer<'a> {
    /// Visits a file, a namespace or the body of a type, whose variables all its functions see.
    fn visit_members(&mut self, container: Node<'a>) {
        let outer_scope = self.scope.len();
        let outer_function = self.function.take();
        let members = members(container);
        for &member in &members {
            self.declare_fields(member, container);
        }
        for member in members {
            if !cpp::extends_std(member) {
                self.visit(member);
            }
        }
        self.function = outer_function;
        self.scope.truncate(outer_scope);
    }

    /// Visits any node but a statement.
    fn visit(&mut self, node: Node<'a>) {
        if node.is_any(NOT_RUN) || is_constexpr(node) {
            return;
        }
        if let Some(function) = self.syntax.function(node) {
            if !has_error_outside_blocks(node) {
                self.visit_function(function);
            }
        } else if node.is_any(TYPE_BODIES) || node.kind() == "declaration_list" {
            self.visit_members(node);
        } else if node.is_any(BLOCKS) {
            // Between functions, a block initialises a Java class.
            if self.function.is_some() {
                self.visit_block(node, "");
            }
        } else if !self.visit_grid_use(node) {
            self.visit_children(node);
        }
    }

    fn visit_children(&mut self, node: Node<'a>) {
        for child in node.children() {
            self.visit(child);
        }
    }

    /// Gives the new probe's number.
    fn add_probe(&mut self, node: Node, kind: ProbeKind) -> usize {
        self.table.probes.push(Probe {
            line: node.line(),
            function: self.function_number().unwrap_or_default(),
            kind,
        });
        self.table.probes.len() - 1
    }

    fn function_number(&self) -> Option<usize> {
        self.function.as_ref().map(|function| function.number)
    }
}

fn is_constexpr(declaration: Node) -> bool {
    declaration.children().any(|child| {
        child.kind() == "type_qualifier" && matches!(child.text(), "constexpr" | "consteval")
    })
}
