//! Splits a JavaScript file into its top-level statements, as plain script. The checker's driver
//! joins them again, and can then leave out those that only read input or run tests.

mod probes;

use oxc_allocator::Allocator;
use oxc_ast::ast::{
    Declaration, ExportDefaultDeclarationKind, Expression, FormalParameters, ImportDeclaration,
    ImportDeclarationSpecifier, Statement, VariableDeclaration,
};
use oxc_parser::{ParseOptions, Parser};
use oxc_span::{GetSpan, SourceType, Span};
use serde::Serialize;

const ENTRY: &str = "solution";

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Script {
    pub statements: Vec<Piece>,
    /// The pieces with calls to the recorder added, and then pieces that show it the top-level
    /// variables.
    pub traced: Vec<Piece>,
    /// Whether `solution` is declared with one or two parameters, and so is another puzzle's.
    pub has_few_parameters: bool,
    /// With its line. If there is one, there are no statements.
    pub syntax_error: Option<String>,
}

/// One statement, or one variable of a declaration. Joined, the pieces keep every line where it
/// was.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Piece {
    pub code: String,
    /// The names that it declares. Without any, it can be put in a block.
    pub names: Vec<String>,
}

pub fn split(source: &str) -> Script {
    let (script, instrumented) = parse(source);
    Script {
        traced: parse(&instrumented).0.statements,
        ..script
    }
}

/// The script, and the source with calls to the recorder.
fn parse(source: &str) -> (Script, String) {
    let source = source
        .strip_prefix("#!")
        .map_or(source.to_owned(), |rest| format!("//{rest}"));
    let allocator = Allocator::default();
    let options = ParseOptions {
        allow_return_outside_function: true,
        ..ParseOptions::default()
    };
    let parse = |kind| {
        Parser::new(&allocator, &source, kind)
            .with_options(options)
            .parse()
    };
    let mut parsed = parse(SourceType::cjs());
    if !parsed.errors.is_empty() {
        parsed = parse(SourceType::mjs());
    }
    if let Some(error) = parsed.errors.first() {
        let offset = error
            .labels
            .iter()
            .flatten()
            .map(|label| label.offset())
            .max()
            .unwrap_or(0);
        let line = 1 + source
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count();
        let syntax_error = Some(format!("SyntaxError: {error} (line {line})"));
        return (
            Script {
                syntax_error,
                ..Script::default()
            },
            String::new(),
        );
    }

    let mut splitter = Splitter {
        source: &source,
        script: Script::default(),
        end: 0,
    };
    parsed
        .program
        .body
        .iter()
        .for_each(|statement| splitter.statement(statement));
    (
        splitter.script,
        probes::with_probes(&source, &parsed.program),
    )
}

struct Splitter<'a> {
    source: &'a str,
    script: Script,
    /// Where the last piece's code ends in the source.
    end: u32,
}

impl Splitter<'_> {
    fn text(&self, span: Span) -> String {
        span.source_text(self.source).into()
    }

    /// `code` stands for what is at `span`.
    fn add(&mut self, span: Span, code: String, names: Vec<String>) {
        let lines = self
            .text(Span::new(self.end, span.end))
            .matches('\n')
            .count();
        let code = "\n".repeat(lines - code.matches('\n').count()) + &code;
        self.script.statements.push(Piece { code, names });
        self.end = span.end;
    }

    /// Only a script can be loaded anew for each board, so imports and exports become CommonJS.
    fn statement(&mut self, statement: &Statement) {
        let span = statement.span();
        match statement {
            Statement::ImportDeclaration(import) => self.import(import),
            Statement::ExportAllDeclaration(_) => {}
            Statement::ExportNamedDeclaration(export) => {
                export
                    .declaration
                    .iter()
                    .for_each(|declaration| self.declaration(declaration));
                for entry in export
                    .specifiers
                    .iter()
                    .filter(|each| each.exported.name() == ENTRY)
                {
                    let code = format!("exports.{ENTRY} = {}", entry.local.name());
                    self.add(entry.span, code, Vec::new());
                }
            }
            Statement::ExportDefaultDeclaration(export) => {
                let code = self.text(export.declaration.span());
                let id = match &export.declaration {
                    ExportDefaultDeclarationKind::FunctionDeclaration(function) => {
                        function.id.as_ref()
                    }
                    ExportDefaultDeclarationKind::ClassDeclaration(class) => class.id.as_ref(),
                    _ => None,
                };
                match id {
                    Some(id) => self.add(span, code, vec![id.name.to_string()]),
                    None => self.add(span, format!("module.exports = {code}"), Vec::new()),
                }
            }
            _ => match statement.as_declaration() {
                Some(declaration) => self.declaration(declaration),
                None => self.add(span, self.text(span), Vec::new()),
            },
        }
    }

    fn declaration(&mut self, declaration: &Declaration) {
        let names: Vec<String> = declaration
            .id()
            .iter()
            .map(|id| id.name.to_string())
            .collect();
        match declaration {
            Declaration::VariableDeclaration(variables) => return self.variables(variables),
            Declaration::FunctionDeclaration(function) if names == [ENTRY] => {
                self.count(&function.params)
            }
            _ => {}
        }
        self.add(declaration.span(), self.text(declaration.span()), names);
    }

    /// Variables are declared one by one, so that a variable that reads input takes no other with
    /// it.
    fn variables(&mut self, variables: &VariableDeclaration) {
        for variable in &variables.declarations {
            let names: Vec<String> = probes::names_of(&variable.id)
                .into_iter()
                .map(Into::into)
                .collect();
            let is_entry = names == [ENTRY];
            match variable.init.as_ref().filter(|_| is_entry) {
                Some(Expression::ArrowFunctionExpression(function)) => self.count(&function.params),
                Some(Expression::FunctionExpression(function)) => self.count(&function.params),
                _ => {}
            }
            // The driver stands in for `solution` while the file loads.
            let kind = if is_entry && variables.kind.is_const() {
                "let"
            } else {
                variables.kind.as_str()
            };
            self.add(
                variable.span,
                format!("{kind} {}", self.text(variable.span)),
                names,
            );
        }
    }

    fn count(&mut self, parameters: &FormalParameters) {
        self.script.has_few_parameters =
            parameters.rest.is_none() && matches!(parameters.items.len(), 1 | 2);
    }

    fn import(&mut self, import: &ImportDeclaration) {
        let module = format!("require({:?})", import.source.value.as_str());
        let (mut code, mut names) = (format!("{module};"), Vec::new());
        for specifier in import.specifiers.iter().flatten() {
            let member = match specifier {
                ImportDeclarationSpecifier::ImportSpecifier(named) => {
                    format!("[{:?}]", named.imported.name().as_str())
                }
                _ => String::new(),
            };
            let name = specifier.local().name;
            code += &format!("const {name} = {module}{member};");
            names.push(name.to_string());
        }
        self.add(import.span, code, names);
    }
}
