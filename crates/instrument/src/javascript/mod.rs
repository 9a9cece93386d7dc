//! Prepares a JavaScript solution for its driver, `crates/check/drivers/driver.js`.
//!
//! ```text
//! source -> parse ------------------------> statements -> Script::statements
//!                 -> instrument -> parse -> statements -> Script::instrumented
//! ```
//!
//! The driver gets the file as a list of top-level statements, so that it can leave out those that
//! only read input or run tests. It gets that list twice. A verdict comes from the user's own code,
//! and a recording from an instrumented copy. In both, every line keeps its number.
//!
//! The command calls [`split`] directly, and the page through `crates/wasm-script`.

mod outline;
mod parse;
mod probes;
mod statements;

use oxc_allocator::Allocator;
use serde::Serialize;
use tiletrace_walk::Outline;

/// `driver.js` declares the same type, and reads it as JSON.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Script {
    pub statements: Vec<Piece>,
    /// The same pieces with probes in them, and then a few that show the recorder the top-level
    /// variables.
    pub instrumented: Vec<Piece>,
    /// The driver adds this to each recording.
    pub outline: Outline,
    /// Whether `solution` is declared with one or two parameters, and so is another puzzle's.
    pub has_few_parameters: bool,
    /// The error, with its line. If there is one, there are no statements.
    pub syntax_error: Option<String>,
}

/// One top-level statement, or one variable of a declaration.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Piece {
    /// It starts with as many line ends as keep it on its own line when the pieces are joined.
    pub code: String,
    /// The names that it declares. If there are none, the driver can put it in a `try` block.
    pub names: Vec<String>,
}

pub fn split(source: &str) -> Script {
    let source = parse::without_shebang(source);
    let allocator = Allocator::default();
    let program = match parse::program(&allocator, &source) {
        Ok(program) => program,
        Err(syntax_error) => {
            return Script {
                syntax_error: Some(syntax_error),
                ..Script::default()
            };
        }
    };
    let original = statements::split(&program);
    let (copy, function_names) = probes::add_probes(&program);
    Script {
        statements: original.pieces,
        instrumented: split_copy(&copy),
        outline: outline::outline_of(&program, function_names),
        has_few_parameters: original.has_few_parameters,
        syntax_error: None,
    }
}

/// The pieces of the instrumented copy. If the probes have broken it, there are none: the solution
/// then has no walk, but it can still be checked.
fn split_copy(source: &str) -> Vec<Piece> {
    let allocator = Allocator::default();
    match parse::program(&allocator, source) {
        Ok(program) => statements::split(&program).pieces,
        Err(_) => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_syntax_error_has_its_line_and_leaves_nothing_to_run() {
        let script = split("let a = 1;\nlet b = ;");
        let error = script.syntax_error.as_deref();
        assert_eq!(error, Some("SyntaxError: Unexpected token (line 2)"));
        assert!(script.statements.is_empty());
        assert!(script.instrumented.is_empty());
    }

    #[test]
    fn a_shebang_is_dropped_and_keeps_its_line() {
        let script = split("#!/usr/bin/env node\nmain();");
        assert_eq!(script.statements[0].code, "\nmain();");
    }

    /// The driver skips a statement of the copy by the index that it has in the original.
    #[test]
    fn each_piece_has_the_same_index_in_the_instrumented_copy() {
        let script = split("let a = 1, b = 2;\nrun();\nfunction solution(m, n, board) { a++; }");
        assert_eq!(script.statements.len(), 4);
        for (index, original) in script.statements.iter().enumerate() {
            assert_eq!(script.instrumented[index].names, original.names);
        }
        assert!(!script.statements[3].code.contains("tiletrace"));
        assert!(script.instrumented[3].code.contains("tiletrace.before(3,"));
    }
}
