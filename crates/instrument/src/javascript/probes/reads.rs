//! Inserts the probes that report reads of cells, which `crates/check/drivers/steps.js` receives.
//!
//! Each expression that may read a cell is a *site*, and has a number. The probe `follow` tells the
//! recorder which value the site starts from, and `readKey`, `readSlice` and `readAll` tell it what
//! is taken from there. At site 1, on line 5, and with `tiletrace.` left out:
//!
//! ```text
//! grid[r][c]  ->  follow(1, 5, grid)[readKey(1, (r))][readKey(1, (c))]
//! ```
//!
//! Whether the value is a part of the board is known only when the program runs.

use oxc_ast::ast::{Argument, CallExpression, ComputedMemberExpression, Expression};
use oxc_ast_visit::{Visit, walk};
use oxc_span::GetSpan;

use super::Instrumenter;

/// Methods that read the cell at their argument.
const CELL_READERS: [&str; 3] = ["at", "charAt", "charCodeAt"];
/// Methods that read the cells between their arguments.
const SLICE_READERS: [&str; 2] = ["slice", "substring"];
/// Methods that go through a whole row.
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

/// A *path* is a name with any members after it, such as `grid` or `this.state.grid`. A site starts
/// only from a path, since to wrap any other expression in a call could change what it does.
fn is_path(expression: &Expression) -> bool {
    match expression {
        Expression::Identifier(_) | Expression::ThisExpression(_) => true,
        Expression::StaticMemberExpression(member) => !member.optional && is_path(&member.object),
        _ => false,
    }
}

/// A path with any number of indexes after it, such as `grid`, `this.grid[r]` or `grid?.[r][c]`.
fn is_indexed_path(expression: &Expression) -> bool {
    match expression {
        Expression::ComputedMemberExpression(member) => is_indexed_path(&member.object),
        _ => is_path(expression),
    }
}

/// Whether an indexed path has a `?.[...]` in it.
fn has_optional_index(expression: &Expression) -> bool {
    match expression {
        Expression::ComputedMemberExpression(member) => {
            member.optional || has_optional_index(&member.object)
        }
        _ => false,
    }
}

/// The arguments of a call, or `None` if one is spread, as in `row.slice(...bounds)`.
fn plain_arguments<'c, 'a>(call: &'c CallExpression<'a>) -> Option<Vec<&'c Expression<'a>>> {
    call.arguments.iter().map(Argument::as_expression).collect()
}

impl Instrumenter {
    /// For `row[c]`.
    pub(super) fn instrument_indexing(&mut self, member: &ComputedMemberExpression) {
        if is_indexed_path(&member.object) {
            let site = self.start_site(&member.object);
            self.instrument_key(site, &member.expression);
        } else {
            walk::walk_computed_member_expression(self, member);
        }
    }

    /// For a call, which may be of a method that reads a row, such as `row.at(c)`.
    pub(super) fn instrument_call(&mut self, call: &CallExpression) {
        let Expression::StaticMemberExpression(callee) = &call.callee else {
            walk::walk_call_expression(self, call);
            return;
        };
        let row = &callee.object;
        let method = callee.property.name.as_str();
        let arguments = plain_arguments(call).unwrap_or_default();
        let can_follow = is_indexed_path(row);

        if can_follow && CELL_READERS.contains(&method) && arguments.len() == 1 {
            let site = self.start_site(row);
            self.instrument_key(site, arguments[0]);
        } else if can_follow && SLICE_READERS.contains(&method) && !arguments.is_empty() {
            let site = self.start_site(row);
            self.instrument_bounds(site, &arguments);
        } else if ROW_READERS.contains(&method) || SLICE_READERS.contains(&method) {
            // A slice with no bounds, or with spread ones, counts as a read of the whole row.
            self.instrument_full_read(row);
            self.visit_arguments(&call.arguments);
        } else {
            walk::walk_call_expression(self, call);
        }
    }

    /// For a value that is gone through from end to end, as in `[...row]`.
    pub(super) fn instrument_full_read(&mut self, value: &Expression) {
        // A probe round `grid?.[r]` would end the optional chain, and `.join()` after it could
        // throw.
        if !is_indexed_path(value) || has_optional_index(value) {
            self.visit_expression(value);
            return;
        }
        // This probe is outside those of the site, so it is inserted before the site is started.
        let next_site = self.site_count + 1;
        self.insert(
            value.span().start,
            format!("tiletrace.readAll({next_site}, "),
        );
        self.start_site(value);
        self.insert(value.span().end, ")");
    }

    /// Lets the recorder follow an indexed path through its indexes, and gives the site's number.
    fn start_site(&mut self, indexed_path: &Expression) -> u32 {
        if let Expression::ComputedMemberExpression(member) = indexed_path {
            let site = self.start_site(&member.object);
            self.instrument_key(site, &member.expression);
            return site;
        }
        self.site_count += 1;
        let site = self.site_count;
        let span = indexed_path.span();
        let line = self.line_of(span);
        self.insert(span.start, format!("tiletrace.follow({site}, {line}, "));
        self.insert(span.end, ")");
        site
    }

    fn instrument_key(&mut self, site: u32, key: &Expression) {
        // The inner parentheses keep a key with a comma, as in `row[i++, j]`, a single argument.
        self.insert(key.span().start, format!("tiletrace.readKey({site}, ("));
        self.visit_expression(key);
        self.insert(key.span().end, "))");
    }

    /// `bounds` are the arguments of a slice. There is at least one.
    fn instrument_bounds(&mut self, site: u32, bounds: &[&Expression]) {
        let start = bounds[0].span().start;
        let end = bounds[bounds.len() - 1].span().end;
        self.insert(start, format!("...tiletrace.readSlice({site}, "));
        for bound in bounds {
            self.visit_expression(bound);
        }
        self.insert(end, ")");
    }
}

#[cfg(test)]
mod tests {
    use crate::javascript::probes::tests::instrumented;

    /// At the top level, a line gets no probes but those for reads.
    #[track_caller]
    fn assert_becomes(line: &str, expected: &str) {
        assert_eq!(instrumented(&[line])[0], expected);
    }

    #[test]
    fn each_index_of_a_path_is_reported() {
        assert_becomes(
            "grid[r][c]",
            "follow(1, 1, grid)[readKey(1, (r))][readKey(1, (c))]",
        );
        assert_becomes(
            "this.row.at(c)",
            "follow(1, 1, this.row).at(readKey(1, (c)))",
        );
    }

    #[test]
    fn a_read_within_an_index_is_a_site_of_its_own() {
        assert_becomes(
            "row[order[i]]",
            "follow(1, 1, row)[readKey(1, (follow(2, 1, order)[readKey(2, (i))]))]",
        );
    }

    #[test]
    fn a_slice_reports_its_bounds() {
        assert_becomes(
            "row.slice(a, b)",
            "follow(1, 1, row).slice(...readSlice(1, a, b))",
        );
    }

    #[test]
    fn going_through_a_row_reads_all_of_it() {
        assert_becomes("row.join()", "readAll(1, follow(1, 1, row)).join()");
        assert_becomes("row.slice()", "readAll(1, follow(1, 1, row)).slice()");
        assert_becomes("[...row]", "[...readAll(1, follow(1, 1, row))]");
    }

    #[test]
    fn the_cell_that_is_assigned_to_is_not_read() {
        assert_becomes(
            "grid[r][c] = 0",
            "follow(1, 1, grid)[readKey(1, (r))][c] = 0",
        );
    }

    #[test]
    fn no_probe_goes_where_it_could_change_the_result() {
        assert_becomes("new classes[i]()", "new classes[i]()");
        assert_becomes("game?.grid[r]", "game?.grid[r]");
        assert_becomes(
            "grid?.[r].join()",
            "follow(1, 1, grid)?.[readKey(1, (r))].join()",
        );
    }
}
