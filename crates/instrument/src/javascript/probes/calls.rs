//! Inserts the probes that report calls and their results, which `crates/check/drivers/calls.js`
//! receives. With `tiletrace.` left out, and `call` for [`CALL`]:
//!
//! ```text
//! function f(a) { return x; }
//! function f(a) { const call = enter("f", {a}); try { return result(call, (x)); } finally { leave(call); } }
//!
//! const g = (a) => x
//! const g = (a) => call("g", {a}, () => (x))
//! ```

use oxc_ast::ast::{BindingPattern, Expression, FormalParameters, FunctionBody, Statement};
use oxc_ast_visit::Visit;
use oxc_span::Span;

use super::{Instrumenter, start_of_code};
use crate::javascript::parse::{names_in_declaration, names_in_pattern};

/// The local variable that holds a function's own call.
const CALL: &str = "tiletraceCall";
/// What the call of a function with no name is shown as.
pub const ANONYMOUS: &str = "anonymous";

/// An object with a member for each argument, such as `{a,"[r, c]":[r, c]}` for `(a, [r, c])`.
fn arguments_object(parameters: &FormalParameters) -> String {
    let mut members = Vec::new();
    for parameter in &parameters.items {
        members.push(argument_member(&parameter.pattern));
    }
    if let Some(rest) = &parameters.rest {
        members.push(argument_member(&rest.rest.argument));
    }
    format!("{{{}}}", members.join(","))
}

fn argument_member(pattern: &BindingPattern) -> String {
    if let Some(name) = pattern.get_identifier_name() {
        return name.to_string();
    }
    let names = names_in_pattern(pattern).join(", ");
    let parts = match pattern {
        BindingPattern::ObjectPattern(_) => format!("{{{names}}}"),
        _ => format!("[{names}]"),
    };
    format!("{parts:?}:{parts}")
}

/// Whether the body declares a function under a name that it declares again. A function's body
/// allows that, but a `try` block does not.
pub fn redeclares_a_function(body: &FunctionBody) -> bool {
    let mut functions = Vec::new();
    let mut names = Vec::new();
    for statement in &body.statements {
        match statement {
            Statement::FunctionDeclaration(function) => {
                functions.extend(function.name().map(|name| name.to_string()));
            }
            Statement::VariableDeclaration(variables) => {
                names.extend(names_in_declaration(variables));
            }
            _ => {}
        }
    }
    for function in functions {
        if names.contains(&function) {
            return true;
        }
        names.push(function);
    }
    false
}

impl Instrumenter {
    pub(super) fn open_call(
        &mut self,
        name: &str,
        parameters: &FormalParameters,
        body: &FunctionBody,
    ) {
        let arguments = arguments_object(parameters);
        let code = format!("const {CALL} = tiletrace.enter({name:?}, {arguments});try {{");
        self.insert(start_of_code(body), code);
    }

    pub(super) fn close_call(&mut self, body: &FunctionBody) {
        let closing_brace = body.span.end - "}".len() as u32;
        let code = format!("}} finally {{tiletrace.leave({CALL});}}");
        self.insert(closing_brace, code);
    }

    pub(super) fn instrument_result(&mut self, value: &Expression) {
        // The space keeps the probe apart from the keyword in `return(a)`.
        self.wrap_expression(&format!(" tiletrace.result({CALL}, ("), value, "))");
    }

    /// For the arrow function at `span`, whose body has no braces. One with no name, such as a
    /// comparator, has neither steps nor calls.
    pub(super) fn instrument_expression_body(
        &mut self,
        span: Span,
        parameters: &FormalParameters,
        body: &Expression,
    ) {
        let Some(name) = self.named_value_at(span).map(|named| named.name) else {
            self.visit_expression(body);
            return;
        };
        let arguments = arguments_object(parameters);
        self.function_names.insert(span.start, name.clone());
        let opening = format!("tiletrace.call({name:?}, {arguments}, () => (");
        self.wrap_expression(&opening, body, "))");
    }
}

#[cfg(test)]
mod tests {
    use crate::javascript::probes::tests::instrumented;

    #[test]
    fn an_arrow_with_no_braces_is_a_call_only_if_it_has_a_name() {
        assert_eq!(
            instrumented(&["const f = (a, [r, c]) => a"])[0],
            r#"const f = (a, [r, c]) => call("f", {a,"[r, c]":[r, c]}, () => (a))"#
        );
        assert_eq!(instrumented(&["sort((a) => a)"])[0], "sort((a) => a)");
    }

    #[test]
    fn an_argument_that_is_taken_apart_as_an_object_stays_an_object() {
        let copy = instrumented(&["const f = ({ r, c }) => r"]);
        assert!(copy[0].contains(r#"call("f", {"{r, c}":{r, c}}, "#));
    }

    #[test]
    fn a_body_that_cannot_go_in_a_try_block_reports_no_call() {
        let copy = instrumented(&["function f() { var g; function* g() {} return 1; }"]);
        assert!(!copy[0].contains("tiletraceCall"));
    }
}
