//! Splits a program into its top-level statements. Only a plain script can be loaded anew for each
//! board, so imports and exports are rewritten as CommonJS on the way.

use oxc_ast::ast::{
    Declaration, ExportDefaultDeclaration, ExportDefaultDeclarationKind, ExportNamedDeclaration,
    Expression, FormalParameters, ImportDeclaration, ImportDeclarationSpecifier, Program,
    Statement, VariableDeclaration,
};
use oxc_span::{GetSpan, Span};

use crate::javascript::Piece;
use crate::javascript::parse::names_in_pattern;

/// The function that the judge calls.
const SOLUTION: &str = "solution";

#[derive(Default)]
pub struct Split {
    pub pieces: Vec<Piece>,
    /// See [`crate::javascript::Script::has_few_parameters`].
    pub has_few_parameters: bool,
}

pub fn split(program: &Program) -> Split {
    let mut splitter = Splitter {
        source: program.source_text,
        last_piece_end: 0,
        split: Split::default(),
    };
    for statement in &program.body {
        splitter.add_statement(statement);
    }
    splitter.split
}

struct Splitter<'a> {
    source: &'a str,
    /// The offset in the source up to which pieces have been made.
    last_piece_end: u32,
    split: Split,
}

impl Splitter<'_> {
    fn text(&self, span: Span) -> String {
        span.source_text(self.source).to_owned()
    }

    /// Adds `code` in place of the source at `span`, padded so that it ends on the same line.
    fn add_piece(&mut self, span: Span, code: String, names: Vec<String>) {
        let replaced = self.text(Span::new(self.last_piece_end, span.end));
        let missing_line_ends = count_line_ends(&replaced) - count_line_ends(&code);
        let code = "\n".repeat(missing_line_ends) + &code;
        self.split.pieces.push(Piece { code, names });
        self.last_piece_end = span.end;
    }

    fn add_statement(&mut self, statement: &Statement) {
        if let Some(declaration) = statement.as_declaration() {
            self.add_declaration(declaration);
            return;
        }
        match statement {
            Statement::ImportDeclaration(import) => self.add_import(import),
            Statement::ExportNamedDeclaration(export) => self.add_named_export(export),
            Statement::ExportDefaultDeclaration(export) => self.add_default_export(export),
            // `export * from "other"` does nothing for this file's own code.
            Statement::ExportAllDeclaration(_) => {}
            _ => {
                let span = statement.span();
                self.add_piece(span, self.text(span), Vec::new());
            }
        }
    }

    fn add_declaration(&mut self, declaration: &Declaration) {
        if let Declaration::VariableDeclaration(variables) = declaration {
            self.add_variables(variables);
            return;
        }
        let names = match declaration.id() {
            Some(id) => vec![id.name.to_string()],
            None => Vec::new(),
        };
        if let Declaration::FunctionDeclaration(function) = declaration
            && names == [SOLUTION]
        {
            self.split.has_few_parameters = are_few(&function.params);
        }
        let span = declaration.span();
        self.add_piece(span, self.text(span), names);
    }

    /// Each variable is a piece of its own, so that one which reads input takes no other with it.
    fn add_variables(&mut self, declaration: &VariableDeclaration) {
        for variable in &declaration.declarations {
            let names = names_in_pattern(&variable.id);
            let mut keyword = declaration.kind.as_str();
            if names == [SOLUTION] {
                if let Some(parameters) = variable.init.as_ref().and_then(parameters_of) {
                    self.split.has_few_parameters = are_few(parameters);
                }
                // The driver assigns a guard to `solution` while the file loads.
                if declaration.kind.is_const() {
                    keyword = "let";
                }
            }
            let code = format!("{keyword} {}", self.text(variable.span));
            self.add_piece(variable.span, code, names);
        }
    }

    fn add_import(&mut self, import: &ImportDeclaration) {
        let module = format!("require({:?})", import.source.value.as_str());
        let mut code = format!("{module};");
        let mut names = Vec::new();
        if let Some(specifiers) = &import.specifiers {
            for specifier in specifiers {
                let name = specifier.local().name;
                let value = imported_value(&module, specifier);
                code += &format!("const {name} = {value};");
                names.push(name.to_string());
            }
        }
        self.add_piece(import.span, code, names);
    }

    /// Of a list such as `export { solve as solution, helper }`, only `solution` matters.
    fn add_named_export(&mut self, export: &ExportNamedDeclaration) {
        if let Some(declaration) = &export.declaration {
            self.add_declaration(declaration);
        }
        for specifier in &export.specifiers {
            if specifier.exported.name() == SOLUTION {
                let code = format!("exports.{SOLUTION} = {}", specifier.local.name());
                self.add_piece(specifier.span, code, Vec::new());
            }
        }
    }

    /// A function or a class with a name stays a declaration, since the file may use that name.
    fn add_default_export(&mut self, export: &ExportDefaultDeclaration) {
        let code = self.text(export.declaration.span());
        let id = match &export.declaration {
            ExportDefaultDeclarationKind::FunctionDeclaration(function) => function.id.as_ref(),
            ExportDefaultDeclarationKind::ClassDeclaration(class) => class.id.as_ref(),
            _ => None,
        };
        match id {
            Some(id) => self.add_piece(export.span, code, vec![id.name.to_string()]),
            None => self.add_piece(export.span, format!("module.exports = {code}"), Vec::new()),
        }
    }
}

fn count_line_ends(text: &str) -> usize {
    text.matches('\n').count()
}

/// The code for what one name of an import is bound to. `module` is the code for the whole module.
fn imported_value(module: &str, specifier: &ImportDeclarationSpecifier) -> String {
    match specifier {
        ImportDeclarationSpecifier::ImportSpecifier(member) => {
            format!("{module}[{:?}]", member.imported.name().as_str())
        }
        _ => module.to_owned(),
    }
}

/// The parameters of a value, if it is written as a function.
fn parameters_of<'v, 'a>(value: &'v Expression<'a>) -> Option<&'v FormalParameters<'a>> {
    match value {
        Expression::ArrowFunctionExpression(function) => Some(&function.params),
        Expression::FunctionExpression(function) => Some(&function.params),
        _ => None,
    }
}

/// Our puzzles pass three arguments. A function with no parameters may still read `arguments`.
fn are_few(parameters: &FormalParameters) -> bool {
    parameters.rest.is_none() && matches!(parameters.items.len(), 1 | 2)
}

#[cfg(test)]
mod tests {
    use crate::javascript::split;

    fn codes(source: &str) -> Vec<String> {
        let pieces = split(source).statements;
        pieces.into_iter().map(|piece| piece.code).collect()
    }

    #[test]
    fn each_variable_of_a_declaration_is_a_piece() {
        let pieces = split("const input = read(), [dr, dc] = STEP;").statements;
        assert_eq!(pieces[0].code, "const input = read()");
        assert_eq!(pieces[0].names, ["input"]);
        assert_eq!(pieces[1].code, "const [dr, dc] = STEP");
        assert_eq!(pieces[1].names, ["dr", "dc"]);
    }

    #[test]
    fn pieces_keep_their_lines() {
        assert_eq!(codes("a();\n// A comment.\n\nb();"), ["a();", "\n\n\nb();"]);
    }

    #[test]
    fn a_constant_solution_can_be_assigned_to() {
        assert_eq!(codes("const solution = solve;"), ["let solution = solve"]);
    }

    #[test]
    fn an_import_becomes_a_require() {
        assert_eq!(
            codes("import fs, { readSync as read } from 'fs';"),
            [r#"require("fs");const fs = require("fs");const read = require("fs")["readSync"];"#]
        );
    }

    #[test]
    fn an_export_becomes_a_declaration_or_an_assignment() {
        assert_eq!(codes("export function f() {}"), ["function f() {}"]);
        assert_eq!(codes("export default function f() {}"), ["function f() {}"]);
        assert_eq!(
            codes("export default () => 0;"),
            ["module.exports = () => 0"]
        );
        assert_eq!(
            codes("export { f as solution, g };"),
            ["exports.solution = f"]
        );
    }

    #[test]
    fn a_solution_with_one_or_two_parameters_is_another_puzzles() {
        let has_few = |source| split(source).has_few_parameters;
        assert!(has_few("function solution(numbers) {}"));
        assert!(has_few("const solution = (a, b) => 0;"));
        assert!(!has_few("function solution(m, n, board) {}"));
        assert!(!has_few("function solution(m, ...rest) {}"));
        assert!(!has_few("function solution() {}"));
        assert!(!has_few("function helper(a) {}"));
    }
}
