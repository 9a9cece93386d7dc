//! Finds the [`Outline`] of a JavaScript program.

use oxc_ast::ast::{ArrowFunctionExpression, Function, IfStatement, Program, Statement};
use oxc_ast_visit::{Visit, walk};
use oxc_span::{GetSpan, Span};
use oxc_syntax::scope::ScopeFlags;
use tiletrace_walk::{Branch, LineRange, Outline};

use super::parse::Lines;
use super::probes::FunctionNames;

pub fn outline_of(program: &Program, names: FunctionNames) -> Outline {
    let mut outliner = Outliner {
        lines: Lines::of(program.source_text),
        names,
        outline: Outline::default(),
    };
    outliner.visit_program(program);
    outliner.outline
}

struct Outliner {
    lines: Lines,
    names: FunctionNames,
    outline: Outline,
}

impl Outliner {
    fn lines_of(&self, span: Span) -> LineRange {
        [span.start, span.end].map(|offset| self.lines.number_at(offset as usize) as u32)
    }

    fn add_function(&mut self, span: Span) {
        let function = tiletrace_walk::Function {
            name: self.names.remove(&span.start).unwrap_or_default(),
            lines: self.lines_of(span),
        };
        self.outline.functions.push(function);
    }

    /// A simple statement can hold other statements only in a function.
    fn visit_simple_statement(&mut self, statement: &Statement) {
        let function_count = self.outline.functions.len();
        walk::walk_statement(self, statement);
        let holds_function = self.outline.functions.len() > function_count;
        let [first, last] = self.lines_of(statement.span());
        if first < last && !holds_function {
            self.outline.long_statements.push([first, last]);
        }
    }
}

impl<'a> Visit<'a> for Outliner {
    fn visit_statement(&mut self, statement: &Statement<'a>) {
        match statement {
            Statement::ExpressionStatement(_)
            | Statement::ReturnStatement(_)
            | Statement::ThrowStatement(_)
            | Statement::VariableDeclaration(_) => self.visit_simple_statement(statement),
            _ if statement.is_iteration_statement() => {
                self.outline.loops.push(self.lines_of(statement.span()));
                walk::walk_statement(self, statement);
            }
            _ => walk::walk_statement(self, statement),
        }
    }

    fn visit_if_statement(&mut self, statement: &IfStatement<'a>) {
        let head = Span::new(statement.span.start, statement.test.span().end);
        self.outline.branches.push(Branch {
            lines: self.lines_of(statement.span),
            condition: self.lines_of(head),
        });
        walk::walk_if_statement(self, statement);
    }

    fn visit_function(&mut self, function: &Function<'a>, flags: ScopeFlags) {
        self.add_function(function.span);
        walk::walk_function(self, function, flags);
    }

    fn visit_arrow_function_expression(&mut self, arrow: &ArrowFunctionExpression<'a>) {
        // Oxc wraps a body with no braces in a statement, which the source does not have.
        if let Some(expression) = arrow.get_expression() {
            if self.names.contains_key(&arrow.span.start) {
                self.add_function(arrow.span);
            }
            self.visit_expression(expression);
            return;
        }
        self.add_function(arrow.span);
        walk::walk_arrow_function_expression(self, arrow);
    }
}
