//! Splits a JavaScript file into its top-level statements, as plain script. The checker's driver joins them
//! again, and can then leave out those that only read input or run tests.

use oxc_allocator::Allocator;
use oxc_ast::ast::{
    Declaration, ExportDefaultDeclarationKind, Expression, FormalParameters, ImportDeclaration,
    ImportDeclarationSpecifier, Statement,
};
use oxc_parser::{ParseOptions, Parser};
use oxc_span::{GetSpan, SourceType, Span};
use serde::Serialize;

const ENTRY: &str = "solution";

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Script {
    pub statements: Vec<Piece>,
    /// Whether `solution` is declared with one or two parameters, and so is another puzzle's.
    pub has_few_parameters: bool,
    /// With its line. If there is one, there are no statements.
    pub syntax_error: Option<String>,
}

/// One statement, with the comments before it. Joined, the pieces keep every line where it was.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Piece {
    pub code: String,
    /// The names that it declares. Without any, it can be put in a block.
    pub names: Vec<String>,
}

pub fn split(source: &str) -> Script {
    let source = source.strip_prefix("#!").map_or(source.to_owned(), |rest| format!("//{rest}"));
    let allocator = Allocator::default();
    let options = ParseOptions { allow_return_outside_function: true, ..ParseOptions::default() };
    let parse = |kind| Parser::new(&allocator, &source, kind).with_options(options).parse();
    let mut parsed = parse(SourceType::cjs());
    if !parsed.errors.is_empty() {
        parsed = parse(SourceType::mjs());
    }
    if let Some(error) = parsed.errors.first() {
        let offset = error.labels.iter().flatten().map(|label| label.offset()).max().unwrap_or(0);
        let line = 1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let syntax_error = Some(format!("SyntaxError: {error} (line {line})"));
        return Script { syntax_error, ..Script::default() };
    }

    let mut script = Script::default();
    let mut end = 0;
    for statement in &parsed.program.body {
        let span = statement.span();
        let Piece { code, names } = script.rewrite(statement, &source);
        let lost_lines =
            span.source_text(&source).matches('\n').count() - code.matches('\n').count();
        let code = Span::new(end, span.start).source_text(&source).to_owned()
            + &"\n".repeat(lost_lines)
            + &code;
        script.statements.push(Piece { code, names });
        end = span.end;
    }
    script
}

impl Script {
    /// Only a script can be loaded anew for each board, so imports and exports become CommonJS.
    fn rewrite(&mut self, statement: &Statement, source: &str) -> Piece {
        let plain = |code| Piece { code, names: Vec::new() };
        match statement {
            Statement::ImportDeclaration(import) => as_require(import, source),
            Statement::ExportAllDeclaration(_) => Piece::default(),
            Statement::ExportNamedDeclaration(export) => match &export.declaration {
                Some(declaration) => self.declared(declaration, source),
                None => {
                    let entry = export.specifiers.iter().find(|each| each.exported.name() == ENTRY);
                    plain(entry.map_or(String::new(), |each| {
                        format!("exports.{ENTRY} = {}", each.local.name())
                    }))
                }
            },
            Statement::ExportDefaultDeclaration(export) => {
                let code = export.declaration.span().source_text(source);
                let id = match &export.declaration {
                    ExportDefaultDeclarationKind::FunctionDeclaration(function) => {
                        function.id.as_ref()
                    }
                    ExportDefaultDeclarationKind::ClassDeclaration(class) => class.id.as_ref(),
                    _ => None,
                };
                match id {
                    Some(id) => Piece { code: code.into(), names: vec![id.name.to_string()] },
                    None => plain(format!("module.exports = {code}")),
                }
            }
            _ => match statement.as_declaration() {
                Some(declaration) => self.declared(declaration, source),
                None => plain(statement.span().source_text(source).into()),
            },
        }
    }

    fn declared(&mut self, declaration: &Declaration, source: &str) -> Piece {
        let mut code = declaration.span().source_text(source).to_owned();
        let mut names: Vec<String> =
            declaration.id().iter().map(|id| id.name.to_string()).collect();
        match declaration {
            Declaration::FunctionDeclaration(function) if names == [ENTRY] => {
                self.count(&function.params)
            }
            Declaration::VariableDeclaration(variables) => {
                for variable in &variables.declarations {
                    names.extend(
                        variable.id.get_binding_identifiers().iter().map(|id| id.name.to_string()),
                    );
                    match variable
                        .init
                        .as_ref()
                        .filter(|_| names.last().is_some_and(|name| name == ENTRY))
                    {
                        Some(Expression::ArrowFunctionExpression(function)) => {
                            self.count(&function.params)
                        }
                        Some(Expression::FunctionExpression(function)) => {
                            self.count(&function.params)
                        }
                        _ => {}
                    }
                }
                // The driver stands in for it while the file loads.
                if variables.kind.is_const() && names.iter().any(|name| name == ENTRY) {
                    code.replace_range(.."const".len(), "let");
                }
            }
            _ => {}
        }
        Piece { code, names }
    }

    fn count(&mut self, parameters: &FormalParameters) {
        self.has_few_parameters =
            parameters.rest.is_none() && matches!(parameters.items.len(), 1 | 2);
    }
}

fn as_require(import: &ImportDeclaration, source: &str) -> Piece {
    let module = format!("require({})", import.source.span.source_text(source));
    let mut piece = Piece { code: format!("{module};"), names: Vec::new() };
    for specifier in import.specifiers.iter().flatten() {
        let member = match specifier {
            ImportDeclarationSpecifier::ImportSpecifier(named) => {
                format!("[{:?}]", named.imported.name().as_str())
            }
            _ => String::new(),
        };
        let name = specifier.local().name;
        piece.code += &format!("const {name} = {module}{member};");
        piece.names.push(name.to_string());
    }
    piece
}
