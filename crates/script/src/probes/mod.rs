//! Puts calls to the recorder (`crates/check/drivers/record.js` and `steps.js`) into a program's
//! functions. No line moves.

mod reads;

use oxc_ast::ast::{
    ArrowFunctionExpression, BindingPattern, CallExpression, ComputedMemberExpression,
    ForStatementInit, ForStatementLeft, FormalParameters, Function, FunctionBody, MethodDefinition,
    NewExpression, Program, SimpleAssignmentTarget, SpreadElement, Statement, VariableDeclaration,
    VariableDeclarator,
};
use oxc_ast_visit::{Visit, walk};
use oxc_span::{GetSpan, Span};
use oxc_syntax::scope::ScopeFlags;

pub fn with_probes(source: &str, program: &Program) -> String {
    let line_ends = source
        .match_indices('\n')
        .map(|(at, _)| at as u32)
        .collect();
    let mut probes = Probes {
        line_ends,
        ..Probes::default()
    };
    probes.visit_program(program);
    let variables = program.body.iter().filter_map(|statement| match statement {
        Statement::VariableDeclaration(variables) => Some(probes.seeing(&names_in(variables))),
        _ => None,
    });
    let globals: String = variables.collect();

    // Insertions were noted from the outside in, and a stable sort keeps those at one place in that
    // order.
    probes.insertions.sort_by_key(|insertion| insertion.0);
    let (mut text, mut from) = (String::new(), 0);
    for (at, code) in probes.insertions {
        text += &source[from..at as usize];
        text += &code;
        from = at as usize;
    }
    format!("{text}{}\n;{globals}", &source[from..])
}

/// A function. Where it starts tells its variables from others of the same name.
struct Owner {
    start: u32,
    name: String,
}

#[derive(Default)]
struct Probes {
    line_ends: Vec<u32>,
    /// The innermost function.
    function: Option<Owner>,
    /// The value that was last given a name, which may be a function.
    named: Option<Owner>,
    /// The variables that a step shows.
    visible: Vec<String>,
    /// How many places that index have been marked.
    sites: u32,
    insertions: Vec<(u32, String)>,
}

pub fn names_of<'a>(pattern: &BindingPattern<'a>) -> Vec<&'a str> {
    pattern
        .get_binding_identifiers()
        .iter()
        .map(|id| id.name.as_str())
        .collect()
}

fn names_in<'a>(variables: &VariableDeclaration<'a>) -> Vec<&'a str> {
    variables
        .declarations
        .iter()
        .flat_map(|variable| names_of(&variable.id))
        .collect()
}

impl Probes {
    fn line(&self, span: Span) -> usize {
        1 + self.line_ends.partition_point(|&end| end < span.start)
    }

    fn insert(&mut self, at: u32, code: String) {
        self.insertions.push((at, code));
    }

    fn seeing(&self, names: &[&str]) -> String {
        let scope = self
            .function
            .as_ref()
            .map_or(String::new(), |own| own.start.to_string());
        let see = |name| format!("tiletrace.see(\"{scope}:{name}\", () => {name});");
        names.iter().map(see).collect()
    }

    fn declare(&mut self, names: &[&str]) {
        self.visible
            .extend(names.iter().map(|&name| name.to_owned()));
    }

    fn scope(&self) -> String {
        format!("() => ({{{}}})", self.visible.join(","))
    }

    fn step(&self, span: Span) -> String {
        let name = self.function.as_ref().map_or("", |own| &own.name);
        format!(
            "tiletrace.step({}, {name:?}, {});",
            self.line(span),
            self.scope()
        )
    }

    /// One of a list of statements.
    fn listed(&mut self, statement: &Statement) {
        let span = statement.span();
        if !matches!(
            statement,
            Statement::FunctionDeclaration(_) | Statement::BlockStatement(_)
        ) {
            self.insert(span.start, self.step(span));
        }
        let outer = self.visible.len();
        self.visit_statement(statement);
        self.visible.truncate(outer);
        let names = match statement {
            Statement::VariableDeclaration(variables) => names_in(variables),
            Statement::ExpressionStatement(_) => Vec::new(),
            _ => return,
        };
        self.declare(&names);
        let (seeing, line, scope) = (self.seeing(&names), self.line(span), self.scope());
        self.insert(
            span.end,
            format!(";{seeing}tiletrace.back({line}, {scope});"),
        );
    }

    /// A branch or a loop's body, which may have no braces. `first` runs before it.
    fn nested(&mut self, body: &Statement, first: &str) {
        let outer = self.visible.len();
        self.insert(body.span().start, format!("{{{first}"));
        self.listed(body);
        self.insert(body.span().end, "}".into());
        self.visible.truncate(outer);
    }

    /// Visits all of a loop but its body, and gives that.
    fn loop_head<'s, 'a>(&mut self, statement: &'s Statement<'a>) -> Option<&'s Statement<'a>> {
        let (left, tests, body) = match statement {
            Statement::ForStatement(each) => {
                each.init
                    .iter()
                    .for_each(|init| self.visit_for_statement_init(init));
                if let Some(ForStatementInit::VariableDeclaration(variables)) = &each.init {
                    self.declare(&names_in(variables));
                }
                (
                    None,
                    each.test.iter().chain(&each.update).collect(),
                    &each.body,
                )
            }
            Statement::ForInStatement(each) => (Some(&each.left), vec![], &each.body),
            Statement::ForOfStatement(each) => {
                self.read_whole(&each.right);
                (Some(&each.left), vec![], &each.body)
            }
            Statement::WhileStatement(each) => (None, vec![&each.test], &each.body),
            Statement::DoWhileStatement(each) => (None, vec![&each.test], &each.body),
            _ => return None,
        };
        tests
            .into_iter()
            .for_each(|test| self.visit_expression(test));
        if let Some(ForStatementLeft::VariableDeclaration(variables)) = left {
            self.declare(&names_in(variables));
        }
        Some(body)
    }

    /// A function with no name is shown as part of the one round it, with that one's variables.
    fn function_body(
        &mut self,
        name: Option<String>,
        parameters: &FormalParameters,
        body: &FunctionBody,
        has_this: bool,
    ) {
        let inherited = if name.is_some() {
            Vec::new()
        } else {
            self.visible.clone()
        };
        let name = name.or(self.function.as_ref().map(|outer| outer.name.clone()));
        let own = Owner {
            start: parameters.span.start,
            name: name.unwrap_or_default(),
        };
        let outer = (
            self.function.replace(own),
            std::mem::replace(&mut self.visible, inherited),
        );
        let mut names: Vec<&str> = parameters
            .items
            .iter()
            .flat_map(|each| names_of(&each.pattern))
            .collect();
        self.declare(&names);
        names.extend(has_this.then_some("this"));
        let start = body
            .directives
            .last()
            .map_or(body.span.start + 1, |last| last.span.end);
        self.insert(start, format!(";{}", self.seeing(&names)));
        body.statements
            .iter()
            .for_each(|statement| self.listed(statement));
        (self.function, self.visible) = outer;
    }

    /// The name that a declaration or a class gives to the function there.
    fn given_name(&self, span: Span) -> Option<String> {
        let named = self.named.as_ref()?;
        (named.start == span.start).then(|| named.name.clone())
    }
}

impl<'a> Visit<'a> for Probes {
    fn visit_statements(&mut self, statements: &oxc_allocator::Vec<'a, Statement<'a>>) {
        let outer = self.visible.len();
        for statement in statements {
            if self.function.is_some() {
                self.listed(statement)
            } else {
                self.visit_statement(statement)
            }
        }
        self.visible.truncate(outer);
    }

    fn visit_statement(&mut self, statement: &Statement<'a>) {
        if self.function.is_none() {
            return walk::walk_statement(self, statement);
        }
        if let Statement::IfStatement(branch) = statement {
            self.visit_expression(&branch.test);
            self.nested(&branch.consequent, "");
            return branch
                .alternate
                .iter()
                .for_each(|other| self.nested(other, ""));
        }
        match self.loop_head(statement) {
            // Each turn counts, so that even an empty loop reaches the recorder's bound.
            Some(body) => self.nested(body, &self.step(statement.span())),
            None => walk::walk_statement(self, statement),
        }
    }

    fn visit_variable_declarator(&mut self, variable: &VariableDeclarator<'a>) {
        let named = variable.init.as_ref().zip(names_of(&variable.id).pop());
        self.named = named.map(|(value, name)| Owner {
            start: value.span().start,
            name: name.into(),
        });
        walk::walk_variable_declarator(self, variable);
    }

    fn visit_method_definition(&mut self, method: &MethodDefinition<'a>) {
        let start = method.value.span.start;
        self.named = method.key.static_name().map(|name| Owner {
            start,
            name: name.into(),
        });
        walk::walk_method_definition(self, method);
    }

    fn visit_function(&mut self, function: &Function<'a>, _: ScopeFlags) {
        let name = function.id.as_ref().map(|id| id.name.to_string());
        if let Some(body) = &function.body {
            let name = name.or(self.given_name(function.span));
            self.function_body(name, &function.params, body, true);
        }
    }

    fn visit_arrow_function_expression(&mut self, arrow: &ArrowFunctionExpression<'a>) {
        match arrow.get_expression() {
            // This statement counts as part of the line that holds it.
            Some(expression) => self.visit_expression(expression),
            None => self.function_body(
                self.given_name(arrow.span),
                &arrow.params,
                &arrow.body,
                false,
            ),
        }
    }

    fn visit_computed_member_expression(&mut self, member: &ComputedMemberExpression<'a>) {
        self.read_cell(member);
    }

    /// The cell that is assigned to is not read.
    fn visit_simple_assignment_target(&mut self, target: &SimpleAssignmentTarget<'a>) {
        match target {
            SimpleAssignmentTarget::ComputedMemberExpression(member) => {
                walk::walk_computed_member_expression(self, member)
            }
            _ => walk::walk_simple_assignment_target(self, target),
        }
    }

    /// A call in the place of the class would take the `new` for itself.
    fn visit_new_expression(&mut self, new: &NewExpression<'a>) {
        self.visit_arguments(&new.arguments);
    }

    fn visit_spread_element(&mut self, spread: &SpreadElement<'a>) {
        self.read_whole(&spread.argument);
    }

    fn visit_call_expression(&mut self, call: &CallExpression<'a>) {
        self.read_by_method(call);
    }
}
