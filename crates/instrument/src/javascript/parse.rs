//! Parses JavaScript with Oxc, and reads the names that a declaration binds.

use oxc_allocator::Allocator;
use oxc_ast::ast::{BindingPattern, Program, VariableDeclaration};
use oxc_parser::{ParseOptions, Parser, ParserReturn};
use oxc_span::SourceType;

/// Turns a first line such as `#!/usr/bin/env node` into an ordinary comment.
pub fn without_shebang(source: &str) -> String {
    match source.strip_prefix("#!") {
        Some(rest) => format!("//{rest}"),
        None => source.to_owned(),
    }
}

/// Parses a file as CommonJS, or else as an ES module. An error is the text for the user.
pub fn program<'a>(allocator: &'a Allocator, source: &'a str) -> Result<Program<'a>, String> {
    let mut parsed = parse_as(SourceType::cjs(), allocator, source);
    if !parsed.errors.is_empty() {
        parsed = parse_as(SourceType::mjs(), allocator, source);
    }
    let Some(error) = parsed.errors.first() else {
        return Ok(parsed.program);
    };
    // An error may point at several places, such as an opening brace and the spot where its
    // partner is missing. The last is where parsing stopped.
    let labels = error.labels.as_deref().unwrap_or_default();
    let last_offset = labels.iter().map(|label| label.offset()).max();
    let line = Lines::of(source).number_at(last_offset.unwrap_or(0));
    Err(format!("SyntaxError: {error} (line {line})"))
}

fn parse_as<'a>(
    source_type: SourceType,
    allocator: &'a Allocator,
    source: &'a str,
) -> ParserReturn<'a> {
    let options = ParseOptions {
        // Node allows this, since it wraps a file in a function.
        allow_return_outside_function: true,
        ..ParseOptions::default()
    };
    Parser::new(allocator, source, source_type)
        .with_options(options)
        .parse()
}

/// Turns byte offsets in a source into line numbers.
pub struct Lines {
    line_end_offsets: Vec<usize>,
}

impl Lines {
    pub fn of(source: &str) -> Self {
        let line_ends = source.match_indices('\n');
        Self {
            line_end_offsets: line_ends.map(|(offset, _)| offset).collect(),
        }
    }

    /// Lines count from 1.
    pub fn number_at(&self, offset: usize) -> usize {
        1 + self.line_end_offsets.partition_point(|&end| end < offset)
    }
}

/// `a` and `b`, for the pattern `[a, { b }]`.
pub fn names_in_pattern(pattern: &BindingPattern) -> Vec<String> {
    let identifiers = pattern.get_binding_identifiers();
    identifiers.iter().map(|id| id.name.to_string()).collect()
}

/// `a`, `b` and `c`, for `let a = 1, [b, c] = pair`.
pub fn names_in_declaration(declaration: &VariableDeclaration) -> Vec<String> {
    let variables = declaration.declarations.iter();
    variables
        .flat_map(|variable| names_in_pattern(&variable.id))
        .collect()
}
