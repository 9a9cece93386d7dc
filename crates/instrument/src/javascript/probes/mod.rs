//! Makes the instrumented copy of a program, by inserting *probes*: calls to the recorder in
//! `crates/check/drivers/record.js`, `steps.js` and `calls.js`. Nothing is removed, and no line
//! moves.
//!
//! | Probe | Goes | Tells the recorder |
//! | --- | --- | --- |
//! | `before` | Before each statement of a function, and on each turn of a loop | That a line runs |
//! | `after` | After a declaration or an expression statement | That the line is done |
//! | `watch` | After a variable or a parameter is declared | How to read it from then on |
//! | `condition` | Round the test of an `if` or a `while` | How it came out |
//!
//! `reads.rs` adds the probes that report reads of cells, and `calls.rs` those that report calls.
//! One pass over the syntax tree collects all the insertions, and they are then applied to the
//! text. `tests/snapshots/javascript.txt` in this crate shows the result for a whole program.

mod calls;
mod reads;

use std::mem;

use std::collections::BTreeMap;

use oxc_ast::ast::{
    ArrowFunctionExpression, AssignmentExpression, CallExpression, ComputedMemberExpression,
    Expression, ForStatement, ForStatementInit, ForStatementLeft, FormalParameters, Function,
    FunctionBody, IfStatement, MethodDefinition, NewExpression, ObjectProperty, Program,
    PropertyDefinition, ReturnStatement, SimpleAssignmentTarget, SpreadElement, Statement,
    VariableDeclarator, WhileStatement,
};
use oxc_ast_visit::{Visit, walk};
use oxc_span::{GetSpan, Span};
use oxc_syntax::scope::ScopeFlags;

use crate::Insertions;
use crate::javascript::parse::{Lines, names_in_declaration, names_in_pattern};

/// The name of each function that has one, by the offset at which the function starts.
pub type FunctionNames = BTreeMap<u32, String>;

/// The source of the instrumented copy, and the names under which it reports its calls.
pub fn add_probes(program: &Program) -> (String, FunctionNames) {
    let mut instrumenter = Instrumenter::new(program.source_text);
    instrumenter.visit_program(program);

    // Top-level variables are watched from a last line of their own. A probe between two top-level
    // statements would change the indexes by which the driver skips them.
    let mut last_line = String::from(";");
    for statement in &program.body {
        if let Statement::VariableDeclaration(declaration) = statement {
            last_line += &instrumenter.watch_probes(&names_in_declaration(declaration));
        }
    }
    let code = instrumenter.insertions.apply(program.source_text, 0);
    (format!("{code}\n{last_line}"), instrumenter.function_names)
}

/// The function whose body is being visited.
struct EnclosingFunction {
    /// The name that its steps show.
    name: String,
    /// The offset of its parameters, which tells its variables from others of the same name.
    id: u32,
    /// Whether it has the probes of `calls.rs`.
    reports_calls: bool,
}

/// What the probes need to know of a function, apart from its parameters and its body.
struct FunctionHead {
    span: Span,
    /// The name after `function`.
    own_name: Option<String>,
    has_own_this: bool,
    /// Whether it is a generator or `async`. Its lines then run in between its caller's, and so
    /// make no single call.
    can_pause: bool,
}

/// A value that is given a name, as in `const drop = () => {}` or `{ drop() {} }`.
#[derive(Clone)]
struct NamedValue {
    name: String,
    offset: u32,
    /// Whether the name is that of a property or an assignment's target. Such a function is often a
    /// callback, so its steps also show the variables round it.
    shows_outer_variables: bool,
}

struct Instrumenter {
    lines: Lines,
    insertions: Insertions,
    /// `None` at the top level, whose statements are no steps.
    function: Option<EnclosingFunction>,
    /// If the function that is visited next is this value, it takes this name.
    last_named_value: Option<NamedValue>,
    /// The variables that a step at this point shows, in the order of their declarations.
    visible_variables: Vec<String>,
    /// How many sites have been numbered. `reads.rs` says what a site is.
    site_count: u32,
    function_names: FunctionNames,
}

/// The code of the probes.
impl Instrumenter {
    fn before_probe(&self, statement: Span) -> String {
        let line = self.line_of(statement);
        let function_name = self.function_name();
        let scope = self.scope_getter();
        format!("tiletrace.before({line}, {function_name:?}, {scope});")
    }

    fn after_probe(&self, statement: Span) -> String {
        let line = self.line_of(statement);
        let scope = self.scope_getter();
        format!("tiletrace.after({line}, {scope});")
    }

    /// The recorder knows a variable as `function:variable`, and a top-level one as `:variable`.
    fn watch_probes(&self, names: &[String]) -> String {
        let function_id = match &self.function {
            Some(function) => function.id.to_string(),
            None => String::new(),
        };
        let mut probes = String::new();
        for name in names {
            probes += &format!("tiletrace.watch(\"{function_id}:{name}\", () => {name});");
        }
        probes
    }

    /// The start of the probe, up to its last argument. `currentStep` comes before the test, since
    /// a function that the test calls adds steps of its own.
    fn condition_probe_start(&self, statement: Span) -> String {
        let line = self.line_of(statement);
        format!("tiletrace.condition({line}, tiletrace.currentStep(), ")
    }

    /// A function that gives the visible variables, such as `() => ({row,col})`.
    fn scope_getter(&self) -> String {
        format!("() => ({{{}}})", self.visible_variables.join(","))
    }

    fn function_name(&self) -> &str {
        self.function.as_ref().map_or("", |function| &function.name)
    }

    fn line_of(&self, span: Span) -> usize {
        self.lines.number_at(span.start as usize)
    }
}

/// Where the probes go.
impl Instrumenter {
    fn new(source: &str) -> Self {
        Self {
            lines: Lines::of(source),
            insertions: Insertions::default(),
            function: None,
            last_named_value: None,
            visible_variables: Vec::new(),
            site_count: 0,
            function_names: FunctionNames::new(),
        }
    }

    fn insert(&mut self, offset: u32, code: impl Into<String>) {
        self.insertions.at(offset as usize, code);
    }

    fn wrap_expression(&mut self, opening: &str, expression: &Expression, closing: &str) {
        self.insert(expression.span().start, opening);
        self.visit_expression(expression);
        self.insert(expression.span().end, closing);
    }

    /// Runs `visit`, and then forgets the variables that were declared in it.
    fn in_block_scope(&mut self, visit: impl FnOnce(&mut Self)) {
        let outer_count = self.visible_variables.len();
        visit(self);
        self.visible_variables.truncate(outer_count);
    }

    /// Puts probes round a statement, which must be in a block, and into it.
    fn instrument_statement(&mut self, statement: &Statement) {
        let span = statement.span();
        let is_step = !matches!(
            statement,
            Statement::FunctionDeclaration(_) | Statement::BlockStatement(_)
        );
        if is_step {
            self.insert(span.start, self.before_probe(span));
        }
        self.in_block_scope(|this| this.visit_statement(statement));

        let declared = match statement {
            Statement::VariableDeclaration(declaration) => names_in_declaration(declaration),
            Statement::ExpressionStatement(_) => Vec::new(),
            _ => return,
        };
        let watch = self.watch_probes(&declared);
        self.visible_variables.extend(declared);
        let after = self.after_probe(span);
        // The statement may have no semicolon of its own.
        self.insert(span.end, format!(";{watch}{after}"));
    }

    /// A branch or a loop's body may have no braces, so it gets a pair to hold its probes.
    /// `first_probe` goes just inside them.
    fn instrument_in_braces(&mut self, body: &Statement, first_probe: &str) {
        self.insert(body.span().start, format!("{{{first_probe}"));
        self.in_block_scope(|this| this.instrument_statement(body));
        self.insert(body.span().end, "}");
    }

    fn instrument_test(&mut self, statement: Span, test: &Expression) {
        let opening = self.condition_probe_start(statement) + "(";
        self.wrap_expression(&opening, test, "))");
    }

    fn instrument_if(&mut self, statement: &IfStatement) {
        self.instrument_test(statement.span, &statement.test);
        self.instrument_in_braces(&statement.consequent, "");
        if let Some(alternate) = &statement.alternate {
            self.instrument_in_braces(alternate, "");
        }
    }

    /// Each turn is a step on the loop's own line, so even an empty loop reaches the recorder's
    /// limit on lines run.
    fn instrument_loop_body(&mut self, whole_loop: Span, body: &Statement) {
        self.instrument_in_braces(body, &self.before_probe(whole_loop));
    }

    /// The step of each turn stands for the test that led to it, and so is true. A test such as
    /// `while (true)` decides nothing, and is not reported.
    fn instrument_while(&mut self, statement: &WhileStatement) {
        let span = statement.span;
        if statement.test.is_literal() {
            self.instrument_loop_body(span, &statement.body);
            return;
        }
        self.instrument_test(span, &statement.test);
        let before = self.before_probe(span);
        let condition = self.condition_probe_start(span);
        self.instrument_in_braces(&statement.body, &format!("{before}{condition}true);"));
    }

    fn instrument_for(&mut self, statement: &ForStatement) {
        if let Some(init) = &statement.init {
            self.visit_for_statement_init(init);
        }
        if let Some(ForStatementInit::VariableDeclaration(declaration)) = &statement.init {
            self.visible_variables
                .extend(names_in_declaration(declaration));
        }
        if let Some(test) = &statement.test {
            self.visit_expression(test);
        }
        if let Some(update) = &statement.update {
            self.visit_expression(update);
        }
        self.instrument_loop_body(statement.span, &statement.body);
    }

    /// Makes the variables of a `for ... in` or a `for ... of` visible.
    fn declare_loop_variables(&mut self, left: &ForStatementLeft) {
        if let ForStatementLeft::VariableDeclaration(declaration) = left {
            self.visible_variables
                .extend(names_in_declaration(declaration));
        }
    }

    /// A function with no name, such as a callback, is shown as part of the function round it: its
    /// steps have that one's name, and that one's variables too.
    fn instrument_function(
        &mut self,
        head: FunctionHead,
        parameters: &FormalParameters,
        body: &FunctionBody,
    ) {
        let named = match head.own_name {
            Some(name) => Some(NamedValue {
                name,
                offset: head.span.start,
                shows_outer_variables: false,
            }),
            None => self.named_value_at(head.span),
        };
        let reports_calls = !head.can_pause && !calls::redeclares_a_function(body);
        let inherited_variables = match &named {
            Some(named) if !named.shows_outer_variables => Vec::new(),
            _ => self.visible_variables.clone(),
        };
        let name = named.as_ref().map(|named| named.name.as_str());
        if let Some(name) = name {
            self.function_names.insert(head.span.start, name.to_owned());
        }
        let function = EnclosingFunction {
            name: name.unwrap_or(self.function_name()).to_owned(),
            id: parameters.span.start,
            reports_calls,
        };
        let outer_function = self.function.replace(function);
        let outer_variables = mem::replace(&mut self.visible_variables, inherited_variables);

        let mut watched = parameter_names(parameters);
        self.visible_variables.extend_from_slice(&watched);
        if head.has_own_this {
            // The board may be a member, as in `this.grid`.
            watched.push("this".to_owned());
        }
        let watch = self.watch_probes(&watched);
        self.insert(start_of_code(body), format!(";{watch}"));
        if reports_calls {
            self.open_call(name.unwrap_or(calls::ANONYMOUS), parameters, body);
        }
        for statement in &body.statements {
            self.instrument_statement(statement);
        }
        if reports_calls {
            self.close_call(body);
        }

        self.function = outer_function;
        self.visible_variables = outer_variables;
    }

    /// The function at `span`, if the code round it gives it a name.
    fn named_value_at(&self, span: Span) -> Option<NamedValue> {
        let value = self.last_named_value.clone();
        value.filter(|value| value.offset == span.start)
    }

    /// Notes the name of `value` in `{ drop() {} }` or `this.drop = () => {}`.
    fn name_property(&mut self, name: Option<&str>, value: &Expression) {
        self.last_named_value = name.map(|name| NamedValue {
            name: name.to_owned(),
            offset: value.span().start,
            shows_outer_variables: true,
        });
    }
}

fn parameter_names(parameters: &FormalParameters) -> Vec<String> {
    let items = parameters.items.iter();
    items
        .flat_map(|parameter| names_in_pattern(&parameter.pattern))
        .collect()
}

/// The first offset in a body where a probe may go. A directive, such as `"use strict"`, works only
/// if no code is before it.
fn start_of_code(body: &FunctionBody) -> u32 {
    match body.directives.last() {
        Some(directive) => directive.span.end,
        None => body.span.start + "{".len() as u32,
    }
}

impl<'a> Visit<'a> for Instrumenter {
    fn visit_statements(&mut self, statements: &oxc_allocator::Vec<'a, Statement<'a>>) {
        if self.function.is_none() {
            walk::walk_statements(self, statements);
            return;
        }
        self.in_block_scope(|this| {
            for statement in statements {
                this.instrument_statement(statement);
            }
        });
    }

    fn visit_statement(&mut self, statement: &Statement<'a>) {
        if self.function.is_none() {
            walk::walk_statement(self, statement);
            return;
        }
        match statement {
            Statement::IfStatement(if_statement) => self.instrument_if(if_statement),
            Statement::ForStatement(for_loop) => self.instrument_for(for_loop),
            Statement::ForInStatement(for_in) => {
                self.declare_loop_variables(&for_in.left);
                self.instrument_loop_body(for_in.span, &for_in.body);
            }
            Statement::ForOfStatement(for_of) => {
                self.instrument_full_read(&for_of.right);
                self.declare_loop_variables(&for_of.left);
                self.instrument_loop_body(for_of.span, &for_of.body);
            }
            Statement::WhileStatement(while_loop) => self.instrument_while(while_loop),
            Statement::DoWhileStatement(do_while) => {
                self.visit_expression(&do_while.test);
                self.instrument_loop_body(do_while.span, &do_while.body);
            }
            _ => walk::walk_statement(self, statement),
        }
    }

    fn visit_variable_declarator(&mut self, variable: &VariableDeclarator<'a>) {
        self.last_named_value = None;
        if let Some(value) = &variable.init
            && let Some(name) = names_in_pattern(&variable.id).pop()
        {
            let offset = value.span().start;
            self.last_named_value = Some(NamedValue {
                name,
                offset,
                shows_outer_variables: false,
            });
        }
        walk::walk_variable_declarator(self, variable);
    }

    fn visit_method_definition(&mut self, method: &MethodDefinition<'a>) {
        self.last_named_value = method.key.static_name().map(|name| NamedValue {
            name: name.into_owned(),
            offset: method.value.span.start,
            shows_outer_variables: false,
        });
        walk::walk_method_definition(self, method);
    }

    fn visit_object_property(&mut self, property: &ObjectProperty<'a>) {
        self.name_property(property.key.static_name().as_deref(), &property.value);
        walk::walk_object_property(self, property);
    }

    fn visit_property_definition(&mut self, property: &PropertyDefinition<'a>) {
        if let Some(value) = &property.value {
            self.name_property(property.key.static_name().as_deref(), value);
        }
        walk::walk_property_definition(self, property);
    }

    fn visit_assignment_expression(&mut self, assignment: &AssignmentExpression<'a>) {
        self.name_property(assignment.left.get_identifier_name(), &assignment.right);
        walk::walk_assignment_expression(self, assignment);
    }

    fn visit_return_statement(&mut self, statement: &ReturnStatement<'a>) {
        let Some(value) = &statement.argument else {
            return;
        };
        match &self.function {
            Some(function) if function.reports_calls => self.instrument_result(value),
            _ => self.visit_expression(value),
        }
    }

    fn visit_function(&mut self, function: &Function<'a>, _: ScopeFlags) {
        let Some(body) = &function.body else {
            return;
        };
        let head = FunctionHead {
            span: function.span,
            own_name: function.id.as_ref().map(|id| id.name.to_string()),
            has_own_this: true,
            can_pause: function.generator || function.r#async,
        };
        self.instrument_function(head, &function.params, body);
    }

    fn visit_arrow_function_expression(&mut self, arrow: &ArrowFunctionExpression<'a>) {
        // A body with no braces, as in `(row) => row[0]`, is part of the step that holds it.
        if let Some(expression) = arrow.get_expression() {
            if arrow.r#async {
                self.visit_expression(expression);
            } else {
                self.instrument_expression_body(arrow.span, &arrow.params, expression);
            }
            return;
        }
        let head = FunctionHead {
            span: arrow.span,
            own_name: None,
            has_own_this: false,
            can_pause: arrow.r#async,
        };
        self.instrument_function(head, &arrow.params, &arrow.body);
    }

    fn visit_computed_member_expression(&mut self, member: &ComputedMemberExpression<'a>) {
        self.instrument_indexing(member);
    }

    /// In `grid[r][c] = 0`, the last index is no read, so only what is inside it is visited.
    fn visit_simple_assignment_target(&mut self, target: &SimpleAssignmentTarget<'a>) {
        match target {
            SimpleAssignmentTarget::ComputedMemberExpression(member) => {
                walk::walk_computed_member_expression(self, member)
            }
            _ => walk::walk_simple_assignment_target(self, target),
        }
    }

    /// The class in `new classes[i]()` gets no probe, since `new` would then apply to the probe.
    fn visit_new_expression(&mut self, new: &NewExpression<'a>) {
        self.visit_arguments(&new.arguments);
    }

    fn visit_spread_element(&mut self, spread: &SpreadElement<'a>) {
        self.instrument_full_read(&spread.argument);
    }

    fn visit_call_expression(&mut self, call: &CallExpression<'a>) {
        self.instrument_call(call);
    }
}

#[cfg(test)]
mod tests {
    use oxc_allocator::Allocator;

    /// The lines of the instrumented copy. For brevity, each probe is without its `tiletrace.`.
    pub(super) fn instrumented(lines: &[&str]) -> Vec<String> {
        let source = lines.join("\n");
        let allocator = Allocator::default();
        let program = crate::javascript::parse::program(&allocator, &source).unwrap();
        let (copy, _) = super::add_probes(&program);
        let copy = copy.replace("tiletrace.", "");
        copy.lines().map(str::to_owned).collect()
    }

    #[test]
    fn a_function_watches_its_variables_and_reports_each_statement() {
        let copy = instrumented(&["function f(a) {", "let b = a", "return b;", "}"]);
        let expected = [
            r#"function f(a) {;watch("10:a", () => a);watch("10:this", () => this);const tiletraceCall = enter("f", {a});try {"#,
            r#"before(2, "f", () => ({a}));let b = a;watch("10:b", () => b);after(2, () => ({a,b}));"#,
            r#"before(3, "f", () => ({a,b}));return  result(tiletraceCall, (b));"#,
            "} finally {leave(tiletraceCall);}}",
            ";",
        ];
        assert_eq!(copy, expected);
    }

    #[test]
    fn top_level_code_has_no_steps_and_its_variables_are_watched_last() {
        let copy = instrumented(&["let grid;", "if (grid) run();"]);
        let expected = [
            "let grid;",
            "if (grid) run();",
            r#";watch(":grid", () => grid);"#,
        ];
        assert_eq!(copy, expected);
    }

    #[test]
    fn a_branch_gets_braces() {
        let copy = instrumented(&["function f() {", "if (x)", "return;", "}"]);
        assert_eq!(
            copy[1],
            r#"before(2, "f", () => ({}));if (condition(2, currentStep(), (x)))"#
        );
        assert_eq!(copy[2], r#"{before(3, "f", () => ({}));return;}"#);
    }

    #[test]
    fn each_turn_of_a_loop_is_a_step_and_its_variable_ends_with_it() {
        let copy = instrumented(&[
            "function f() {",
            "for (let i = 0; ; i++)",
            "{}",
            "return;",
            "}",
        ]);
        assert_eq!(copy[2], r#"{before(2, "f", () => ({i}));{}}"#);
        assert_eq!(copy[3], r#"before(4, "f", () => ({}));return;"#);
    }

    #[test]
    fn a_callback_is_shown_as_part_of_the_function_round_it() {
        let copy = instrumented(&["function f(a) {", "run((b) => {", "return;", "});", "}"]);
        assert_eq!(copy[2], r#"before(3, "f", () => ({a,b}));return;"#);
    }

    #[test]
    fn a_function_takes_the_name_of_its_variable_or_method() {
        let copy = instrumented(&[
            "function f(a) {",
            "const g = (b) => {",
            "return;",
            "};",
            "}",
        ]);
        assert_eq!(copy[2], r#"before(3, "g", () => ({b}));return;"#);

        let copy = instrumented(&["class Game { drop() {", "return;", "} }"]);
        assert_eq!(copy[1], r#"before(2, "drop", () => ({}));return;"#);
    }

    #[test]
    fn the_steps_and_the_calls_of_a_property_have_its_name() {
        for [first, last] in [
            ["g = { drop(r) {", "} }"],
            ["this.drop = function (r) {", "}"],
        ] {
            let copy = instrumented(&[first, "return;", last]);
            assert!(copy[0].contains(r#"enter("drop", {r})"#));
            assert_eq!(copy[1], r#"before(2, "drop", () => ({r}));return;"#);
        }
    }

    #[test]
    fn a_directive_stays_first() {
        let copy = instrumented(&["(a) => { 'use strict' }"]);
        assert!(copy[0].starts_with("(a) => { 'use strict';watch("));
    }
}
