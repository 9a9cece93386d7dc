//! The probes for variables that may hold the board.
//!
//! A driver looks at each watched grid between steps, so it sees a write in any form. A read is
//! seen only where an index is handed to a probe. The probe gives it back, so each index is still
//! worked out once, and in the same order.

use super::table::NamedIndex;
use super::values::name_in_copy;
use super::variables::Variable;
use super::{CellProbe, Placer, ProbeKind};
use crate::syntax::assigned_target;
use crate::tree::Node;

/// Expressions that may do more than give a value, so that a probe must not repeat them.
const HAS_EFFECTS: &[&str] = &[
    "assignment_expression",
    "update_expression",
    "call_expression",
    "method_invocation",
    "object_creation_expression",
];

/// The code that records the reads of a for-each loop over a row.
pub struct RowReader {
    /// Goes before the loop.
    pub setup: String,
    /// Goes at the start of each pass.
    pub read: String,
}

impl<'a> Placer<'a> {
    /// Visits a node that reads or assigns a grid. False if it does neither, and is still to visit.
    pub(super) fn visit_grid_use(&mut self, node: Node<'a>) -> bool {
        if self.is_java && self.visit_grid_assignment(node) {
            return true;
        }
        if self.function.is_none() {
            return false;
        }
        if !self.is_java {
            self.watch_field(node);
        }
        self.visit_cell(node) || self.visit_row_item(node)
    }

    /// The grid that is watched under the name of the field in `game.board`. Whether it is that of
    /// this very object shows only as the program runs.
    fn grid_of_field(&self, node: Node<'a>) -> Option<usize> {
        let (_, field) = self.syntax.member(node)?;
        let keys = [format!(":{field}"), format!("this:{field}")];
        self.table.grids.iter().position(|key| keys.contains(key))
    }

    /// The start of the Java probe that watches whatever is assigned to `target`, if it is a grid.
    fn watch_opening(&self, target: Node<'a>) -> Option<String> {
        if let Some(variable) = self.resolve(target) {
            let kind = if variable.is_field() {
                "field"
            } else {
                "local"
            };
            return Some(format!("tt_watch_{kind}({}, ", variable.grid?));
        }
        let (_, field) = self.syntax.member(target)?;
        if self.survey.ambiguous_fields.contains(field) {
            return None;
        }
        Some(format!("tt_watch_field({}, ", self.grid_of_field(target)?))
    }

    /// Java holds on to each grid that a variable is given.
    fn visit_grid_assignment(&mut self, node: Node<'a>) -> bool {
        let (target, value) = match node.kind() {
            "variable_declarator" => (node.field("name"), node.field("value")),
            _ => (assigned_target(node), node.field("right")),
        };
        let value = value.filter(|value| value.kind() != "array_initializer");
        let opening = target.and_then(|target| self.watch_opening(target));
        let (Some(value), Some(opening)) = (value, opening) else {
            return false;
        };
        self.wrap(value, opening);
        true
    }

    /// Visits an expression, and makes it the last argument of the call that `opening` starts.
    fn wrap(&mut self, expression: Node<'a>, opening: String) {
        self.insertions.before(expression, opening);
        self.visit(expression);
        self.insertions.after(expression, ")");
    }

    /// `grid[row][col]`
    fn visit_cell(&mut self, node: Node<'a>) -> bool {
        let Some((row, col_index)) = self.syntax.indexing(node) else {
            return false;
        };
        let Some((grid_node, row_index)) = self.syntax.indexing(row) else {
            return false;
        };
        let Some(grid) = self.resolve(grid_node).and_then(|variable| variable.grid) else {
            return false;
        };
        let cell = CellProbe {
            grid,
            is_read: is_read(node),
            indexes: [row_index, col_index].map(|index| self.named_index(index)),
        };
        let probe = self.add_probe(node, ProbeKind::Cell(cell));
        self.visit(grid_node);
        self.wrap(row_index, format!("tt_row({probe}, "));
        self.wrap(col_index, format!("tt_col({probe}, {grid}, "));
        true
    }

    /// `row[col]`, or `game.board[row][col]`. The driver finds out whether that is a row of a
    /// watched grid, and which.
    fn visit_row_item(&mut self, node: Node<'a>) -> bool {
        let Some((row, index)) = self.syntax.indexing(node) else {
            return false;
        };
        let is_named_row = self.resolve(row).is_some_and(|each| each.may_be_row);
        if !is_read(node) || !(is_named_row || self.is_row_of_field(row)) {
            return false;
        }
        let probe = self.add_probe(node, ProbeKind::RowItem);
        let row_again = name_in_copy(row);
        self.visit(row);
        self.wrap(index, format!("tt_item({probe}, tt_find({row_again}), "));
        true
    }

    /// True of `game.board[row]`, if a probe can repeat it.
    fn is_row_of_field(&self, row: Node<'a>) -> bool {
        self.syntax.indexing(row).is_some_and(|(grid, index)| {
            let has_effects = grid.contains_any(HAS_EFFECTS) || index.contains_any(HAS_EFFECTS);
            !has_effects && self.grid_of_field(grid).is_some()
        })
    }

    /// `None` unless a for-each loop over `list` may go through a row of a grid.
    pub(super) fn row_reader(&mut self, list: Node<'a>) -> Option<RowReader> {
        let row = match self.syntax.call(list) {
            Some(call) if call.name == "toCharArray" => call.receiver?,
            _ => list,
        };
        let may_be_row = match self.syntax.indexing(row) {
            Some((grid, index)) => {
                self.resolve(grid)?.grid.is_some() && !index.contains_any(HAS_EFFECTS)
            }
            None => self.resolve(row)?.may_be_row,
        };
        if !may_be_row {
            return None;
        }
        let probe = self.add_probe(list, ProbeKind::RowItem);
        let row = name_in_copy(row);
        Some(RowReader {
            setup: format!("int tt_{probe} = tt_find({row}), tt_i{probe} = 0;"),
            read: format!(" tt_item({probe}, tt_{probe}, tt_i{probe}++);"),
        })
    }

    /// The name in an index such as `at.x` or `at.x + 1`, unless it is a variable that is shown
    /// anyway.
    fn named_index(&self, index: Node<'a>) -> Option<NamedIndex> {
        let (name, added) = match index.kind() {
            "binary_expression" => {
                let number: i32 = index.field("right")?.text().parse().ok()?;
                match index.field("operator")?.text() {
                    "+" => (index.field("left")?, i64::from(number)),
                    "-" => (index.field("left")?, -i64::from(number)),
                    _ => return None,
                }
            }
            _ => (index, 0),
        };
        let is_name = match self.syntax.member(name) {
            Some((object, _)) => object.kind() == "identifier",
            None => name.kind() == "identifier" && self.resolve(name).is_none(),
        };
        is_name.then(|| NamedIndex {
            name: name.one_line_text(),
            added,
        })
    }

    /// A statement that watches a parameter, if it is a grid.
    pub(super) fn watch_parameter(&self, parameter: &Variable) -> String {
        let name = parameter.declared.name;
        match parameter.grid {
            Some(grid) if self.is_java => format!(" tt_watch_local({grid}, {});", name.text()),
            // A C array that is passed is only a pointer.
            Some(grid) => cpp_watch(grid, name, 0),
            None => String::new(),
        }
    }

    /// C++ may look at a local only while it lives, which is from its declaration on.
    pub(super) fn watch_local(&self, local: &Variable, declaration: Node) -> String {
        // A jump to a later `case` may not pass the making of a watch.
        let is_in_case = declaration
            .parent()
            .is_some_and(|parent| parent.kind() == "case_statement");
        match local.grid {
            Some(grid) if !self.is_java && !is_in_case => {
                cpp_watch(grid, local.declared.name, local.declared.dimensions)
            }
            _ => String::new(),
        }
    }

    /// C++ watches a field or a global during each function that names it.
    fn watch_field(&mut self, name: Node<'a>) {
        // In `::board` and `other::board`, the bare name may stand for something else.
        let is_part_of_name = name.is_field("name");
        if !is_part_of_name
            && let Some(field) = self.resolve(name).filter(Variable::is_field)
            && let Some(grid) = field.grid
            && field.declared.name.start() != name.start()
            && let Some(function) = &mut self.function
        {
            let watch = || cpp_watch(grid, name, field.declared.dimensions);
            function.field_watches.entry(grid).or_insert_with(watch);
        }
    }
}

/// A cell that is only assigned to is not read.
fn is_read(cell: Node) -> bool {
    cell.parent().and_then(assigned_target) != Some(cell)
}

/// An array whose size is a variable cannot be handed to a template whole, so a C array is given as
/// its first item and its lengths.
fn cpp_watch(grid: usize, name: Node, dimensions: usize) -> String {
    let watch = format!("tt_w{}", name.start());
    let name = name_in_copy(name);
    let height = format!("sizeof {name} / sizeof {name}[0]");
    let width = format!("sizeof {name}[0] / sizeof {name}[0][0]");
    let arguments = match dimensions {
        0 => name,
        1 => format!("&{name}[0], {height}"),
        _ => format!("&{name}[0][0], {height}, {width}"),
    };
    format!(" tt_Watch {watch}({grid}, {arguments});")
}
