//! Puts calls to the recorder (`crates/check/drivers/record.js`) into a program's functions. No line moves.

use oxc_ast::ast::{
    ArrowFunctionExpression, BindingPattern, FormalParameters, Function, FunctionBody, Program,
    Statement, VariableDeclaration,
};
use oxc_ast_visit::{Visit, walk};
use oxc_span::{GetSpan, Span};
use oxc_syntax::scope::ScopeFlags;

pub fn with_hooks(source: &str, program: &Program) -> String {
    let line_ends = source.match_indices('\n').map(|(at, _)| at as u32).collect();
    let mut hooks = Hooks { line_ends, function: None, insertions: Vec::new() };
    hooks.visit_program(program);
    let variables = program.body.iter().filter_map(|statement| match statement {
        Statement::VariableDeclaration(variables) => Some(hooks.seeing(names_in(variables))),
        _ => None,
    });
    let globals: String = variables.collect();

    // Insertions were noted from the outside in, and a stable sort keeps those at one place in that order.
    hooks.insertions.sort_by_key(|insertion| insertion.0);
    let (mut text, mut from) = (String::new(), 0);
    for (at, code) in hooks.insertions {
        text += &source[from..at as usize];
        text += &code;
        from = at as usize;
    }
    format!("{text}{}\n;{globals}", &source[from..])
}

struct Hooks {
    line_ends: Vec<u32>,
    /// Where the innermost function starts, which tells its variables from others of the same name.
    function: Option<u32>,
    insertions: Vec<(u32, String)>,
}

fn names_of<'a>(pattern: &BindingPattern<'a>) -> Vec<&'a str> {
    pattern.get_binding_identifiers().iter().map(|id| id.name.as_str()).collect()
}

fn names_in<'a>(variables: &VariableDeclaration<'a>) -> Vec<&'a str> {
    variables.declarations.iter().flat_map(|variable| names_of(&variable.id)).collect()
}

impl Hooks {
    fn line(&self, span: Span) -> usize {
        1 + self.line_ends.partition_point(|&end| end < span.start)
    }

    fn insert(&mut self, at: u32, code: String) {
        self.insertions.push((at, code));
    }

    fn seeing(&self, names: Vec<&str>) -> String {
        let scope = self.function.map(|at| at.to_string()).unwrap_or_default();
        names
            .iter()
            .map(|name| format!("tiletrace.see(\"{scope}:{name}\", () => {name});"))
            .collect()
    }

    fn step(&self, span: Span) -> String {
        format!("tiletrace.step({});", self.line(span))
    }

    /// One of a list of statements.
    fn listed(&mut self, statement: &Statement) {
        let span = statement.span();
        let after = match statement {
            Statement::VariableDeclaration(variables) => Some(self.seeing(names_in(variables))),
            Statement::ExpressionStatement(_) => Some(String::new()),
            _ => None,
        };
        if !matches!(statement, Statement::FunctionDeclaration(_) | Statement::BlockStatement(_)) {
            self.insert(span.start, self.step(span));
        }
        self.visit_statement(statement);
        if let Some(after) = after {
            self.insert(span.end, format!(";{after}tiletrace.back({});", self.line(span)));
        }
    }

    /// A branch or a loop's body, which may have no braces. `first` runs before it.
    fn nested(&mut self, body: &Statement, first: &str) {
        self.insert(body.span().start, format!("{{{first}"));
        self.listed(body);
        self.insert(body.span().end, "}".into());
    }

    fn function_body(
        &mut self,
        parameters: &FormalParameters,
        body: &FunctionBody,
        has_this: bool,
    ) {
        let outer = self.function.replace(parameters.span.start);
        let mut names: Vec<&str> =
            parameters.items.iter().flat_map(|each| names_of(&each.pattern)).collect();
        names.extend(has_this.then_some("this"));
        let start = body.directives.last().map_or(body.span.start + 1, |last| last.span.end);
        self.insert(start, format!(";{}", self.seeing(names)));
        body.statements.iter().for_each(|statement| self.listed(statement));
        self.function = outer;
    }
}

impl<'a> Visit<'a> for Hooks {
    fn visit_statements(&mut self, statements: &oxc_allocator::Vec<'a, Statement<'a>>) {
        for statement in statements {
            if self.function.is_some() {
                self.listed(statement)
            } else {
                self.visit_statement(statement)
            }
        }
    }

    fn visit_statement(&mut self, statement: &Statement<'a>) {
        let body = match statement {
            _ if self.function.is_none() => None,
            Statement::IfStatement(branch) => {
                self.visit_expression(&branch.test);
                self.nested(&branch.consequent, "");
                return branch.alternate.iter().for_each(|other| self.nested(other, ""));
            }
            Statement::ForStatement(each) => Some(&each.body),
            Statement::ForInStatement(each) => Some(&each.body),
            Statement::ForOfStatement(each) => Some(&each.body),
            Statement::WhileStatement(each) => Some(&each.body),
            Statement::DoWhileStatement(each) => Some(&each.body),
            _ => None,
        };
        match body {
            // Each turn counts, so that even an empty loop reaches the recorder's bound.
            Some(body) => self.nested(body, &self.step(statement.span())),
            None => walk::walk_statement(self, statement),
        }
    }

    fn visit_function(&mut self, function: &Function<'a>, _: ScopeFlags) {
        if let Some(body) = &function.body {
            self.function_body(&function.params, body, true);
        }
    }

    fn visit_arrow_function_expression(&mut self, arrow: &ArrowFunctionExpression<'a>) {
        match arrow.get_expression() {
            // This statement counts as part of the line that holds it.
            Some(expression) => self.visit_expression(expression),
            None => self.function_body(&arrow.params, &arrow.body, false),
        }
    }
}
