//! Marks each place that may read a cell, for the probes of `crates/check/drivers/steps.js`.

use oxc_ast::ast::{CallExpression, ComputedMemberExpression, Expression};
use oxc_ast_visit::{Visit, walk};
use oxc_span::GetSpan;

use super::Probes;

/// Methods that read one cell of a row, a part of it, or all.
const CELL_READERS: [&str; 3] = ["at", "charAt", "charCodeAt"];
const PART_READERS: [&str; 2] = ["slice", "substring"];
const ROW_READERS: [&str; 13] = [
    "every",
    "some",
    "filter",
    "map",
    "forEach",
    "reduce",
    "find",
    "findIndex",
    "includes",
    "indexOf",
    "lastIndexOf",
    "join",
    "split",
];

/// A name, or a path of names. To wrap any other expression in a call could change what it does.
fn is_path(expression: &Expression) -> bool {
    match expression {
        Expression::Identifier(_) | Expression::ThisExpression(_) => true,
        Expression::StaticMemberExpression(member) => !member.optional && is_path(&member.object),
        _ => false,
    }
}

/// A path with any indexes after it. With `is_whole`, none of them may be optional.
fn is_indexed_path(expression: &Expression, is_whole: bool) -> bool {
    match expression {
        Expression::ComputedMemberExpression(member) => {
            !(is_whole && member.optional) && is_indexed_path(&member.object, is_whole)
        }
        _ => is_path(expression),
    }
}

impl Probes {
    pub(super) fn read_cell(&mut self, member: &ComputedMemberExpression) {
        if !is_indexed_path(&member.object, false) {
            return walk::walk_computed_member_expression(self, member);
        }
        let site = self.follow(&member.object);
        self.key(site, &member.expression);
    }

    pub(super) fn read_by_method(&mut self, call: &CallExpression) {
        let Expression::StaticMemberExpression(method) = &call.callee else {
            return walk::walk_call_expression(self, call);
        };
        let (row, name) = (&method.object, method.property.name.as_str());
        let values: Vec<&Expression> = call
            .arguments
            .iter()
            .filter_map(|each| each.as_expression())
            .collect();
        let is_plain = is_indexed_path(row, false) && values.len() == call.arguments.len();
        match values[..] {
            [key] if is_plain && CELL_READERS.contains(&name) => {
                let site = self.follow(row);
                self.key(site, key);
            }
            [first, ..] if is_plain && PART_READERS.contains(&name) => {
                let site = self.follow(row);
                self.insert(first.span().start, format!("...tiletrace.part({site}, "));
                self.visit_arguments(&call.arguments);
                self.insert(values[values.len() - 1].span().end, ")".into());
            }
            _ if ROW_READERS.contains(&name) || PART_READERS.contains(&name) => {
                self.read_whole(row);
                self.visit_arguments(&call.arguments);
            }
            _ => walk::walk_call_expression(self, call),
        }
    }

    /// Lets the recorder follow an indexed path, and gives the number of that place in the code.
    fn follow(&mut self, path: &Expression) -> u32 {
        if let Expression::ComputedMemberExpression(member) = path {
            let site = self.follow(&member.object);
            self.key(site, &member.expression);
            return site;
        }
        let span = path.span();
        self.sites += 1;
        self.insert(
            span.start,
            format!("tiletrace.on({}, {}, ", self.sites, self.line(span)),
        );
        self.insert(span.end, ")".into());
        self.sites
    }

    fn key(&mut self, site: u32, key: &Expression) {
        self.insert(key.span().start, format!("tiletrace.key({site}, ("));
        self.visit_expression(key);
        self.insert(key.span().end, "))".into());
    }

    /// A value that is gone through, and may be a row.
    pub(super) fn read_whole(&mut self, value: &Expression) {
        if !is_indexed_path(value, true) {
            return self.visit_expression(value);
        }
        self.insert(
            value.span().start,
            format!("tiletrace.all({}, ", self.sites + 1),
        );
        self.follow(value);
        self.insert(value.span().end, ")".into());
    }
}
