//! The variables in scope, and what their declarations tell of them.

use super::Placer;
use super::table::ShownVariable;
use crate::syntax::{Declared, FLAG_TYPES, LETTER_TYPES, SOLUTION, TEXT_TYPES, TYPE_BODIES};
use crate::tree::Node;

/// Types whose values are never shown, and that are no row of a grid.
const OPAQUE_TYPES: &[&str] = &[
    "map",
    "unordered_map",
    "multimap",
    "Map",
    "HashMap",
    "TreeMap",
    "LinkedHashMap",
    "function",
    "iterator",
    "Iterator",
    "Comparator",
];

/// Where a variable is declared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A global, a static field, or a field of the class that has `solution`.
    Shared,
    /// A field of which each object has its own.
    Instance,
    /// A parameter, or the variable of a for-each loop.
    Parameter,
    Local,
}

#[derive(Clone, Copy)]
pub struct Variable<'a> {
    pub declared: Declared<'a>,
    pub origin: Origin,
    /// Its number among the table's grids, if it may hold the board.
    pub grid: Option<usize>,
    /// Its number among the table's variables, if its value is shown.
    pub shown: Option<usize>,
    /// Whether it may stand for one row of a grid.
    pub may_be_row: bool,
}

impl Variable<'_> {
    pub fn is_field(&self) -> bool {
        matches!(self.origin, Origin::Shared | Origin::Instance)
    }

    /// Whether it has a value from its declaration on.
    pub fn starts_assigned(&self) -> bool {
        self.origin != Origin::Local || self.declared.initializer.is_some()
    }

    pub fn is_scalar(&self) -> bool {
        self.declared.is_scalar()
    }
}

/// True of `char[][]` and `vector<string>`.
fn holds_rows_of_letters(declared: &Declared) -> bool {
    let has_letters = declared.count_in_type(TEXT_TYPES) + declared.count_in_type(LETTER_TYPES) > 0;
    has_letters && declared.depth() > 1
}

fn holds_flags(declared: &Declared) -> bool {
    declared.count_in_type(FLAG_TYPES) > 0 && declared.depth() > 0
}

/// Whether it is a field of a C++ type with a method such as `char& at(int r, int c)`. A field is
/// watched only during methods, so a write through that result would be put down to a later line.
fn is_lent_out(declared: &Declared, origin: Origin) -> bool {
    let returns_reference = |member: Node| {
        let declarator = member.field("declarator");
        member.kind() == "function_definition"
            && declarator
                .is_some_and(|each| each.is_any(&["reference_declarator", "pointer_declarator"]))
    };
    let type_body = declared
        .name
        .ancestors()
        .find(|node| node.is_any(TYPE_BODIES));
    origin == Origin::Instance
        && type_body.is_some_and(|body| body.children().any(returns_reference))
}

impl<'a> Placer<'a> {
    /// Declares the variables of one member of `container`, which is a file or the body of a type.
    pub(super) fn declare_fields(&mut self, member: Node<'a>, container: Node<'a>) {
        let modifiers = member.child_of_kind("modifiers");
        let is_static = modifiers.is_some_and(|modifiers| modifiers.contains_any(&["static"]));
        let has_solution = || {
            let mut methods = container
                .children()
                .filter_map(|node| self.syntax.function(node));
            methods.any(|method| method.name == SOLUTION)
        };
        let origin = if !container.is_any(TYPE_BODIES) || is_static || has_solution() {
            Origin::Shared
        } else {
            Origin::Instance
        };
        self.declare_all(member, origin);
    }

    /// Brings the variables that a node declares into scope.
    pub(super) fn declare_all(&mut self, node: Node<'a>, origin: Origin) -> Vec<Variable<'a>> {
        let declared = self.syntax.declared(node).into_iter();
        declared.map(|each| self.declare(each, origin)).collect()
    }

    pub(super) fn declare(&mut self, declared: Declared<'a>, origin: Origin) -> Variable<'a> {
        let name = declared.name.text();
        let is_grid = self.may_be_grid(&declared);
        let is_watched =
            is_grid && !self.may_dangle(&declared, origin) && !is_lent_out(&declared, origin);
        let variable = Variable {
            declared,
            origin,
            grid: is_watched.then(|| self.grid_number(name, origin)),
            shown: self
                .may_be_small(&declared, origin)
                .then(|| self.add_shown(name)),
            may_be_row: !is_grid && self.may_be_row(&declared, origin),
        };
        self.scope.push(variable);
        variable
    }

    /// Whether it is a reference that may outlive its object, as `auto& top = open.front();` does
    /// after `open.pop();`. A watch would then read freed memory.
    fn may_dangle(&self, declared: &Declared<'a>, origin: Origin) -> bool {
        let referent = declared.initializer.and_then(|value| self.resolve(value));
        let names_watched_grid = referent.is_some_and(|referent| referent.grid.is_some());
        origin == Origin::Local && declared.is_reference && !names_watched_grid
    }

    /// The drivers look at the value to rule out more.
    pub(super) fn may_be_grid(&self, declared: &Declared) -> bool {
        let is_indexed = self.survey.indexed_twice.contains(declared.name.text());
        (holds_rows_of_letters(declared) || is_indexed)
            && !holds_flags(declared)
            && !declared.is_scalar()
            && declared.dimensions < 3
    }

    fn may_be_small(&self, declared: &Declared, origin: Origin) -> bool {
        let is_table =
            self.survey.assigned_by_cell.contains(declared.name.text()) && !declared.is_scalar();
        let is_list_of_tuples = declared.count_in_type(&["pair", "tuple"]) > 0;
        let is_large = is_table
            || holds_flags(declared)
            || (!is_list_of_tuples && (holds_rows_of_letters(declared) || declared.depth() > 2));
        let is_lambda = declared
            .initializer
            .is_some_and(|value| value.kind() == "lambda_expression");
        let is_opaque = is_lambda || declared.count_in_type(OPAQUE_TYPES) > 0;
        // A C array, or a struct with no initializer, may hold whatever was in memory before.
        let is_bare_struct = origin == Origin::Local
            && declared.initializer.is_none()
            && declared.depth() == 0
            && !declared.is_scalar();
        let is_raw_memory =
            !self.is_java && (declared.dimensions > 0 || declared.is_pointer || is_bare_struct);
        origin != Origin::Instance && !is_large && !is_opaque && !is_raw_memory
    }

    fn may_be_row(&self, declared: &Declared<'a>, origin: Origin) -> bool {
        let comes_from_elsewhere = match (origin, declared.initializer) {
            (Origin::Parameter, _) => true,
            (Origin::Local, Some(value)) => self.syntax.indexing(value).is_some(),
            (Origin::Local, None) => self.is_java || declared.is_pointer,
            _ => false,
        };
        comes_from_elsewhere && !holds_flags(declared) && declared.count_in_type(OPAQUE_TYPES) == 0
    }

    /// Variables of one name in one function count as one grid.
    fn grid_number(&mut self, name: &str, origin: Origin) -> usize {
        let owner = match &self.function {
            Some(function) => function.name,
            None if origin == Origin::Instance => "this",
            None => "",
        };
        let key = format!("{owner}:{name}");
        let grids = &mut self.table.grids;
        grids
            .iter()
            .position(|known| *known == key)
            .unwrap_or_else(|| {
                grids.push(key);
                grids.len() - 1
            })
    }

    fn add_shown(&mut self, name: &str) -> usize {
        self.table.variables.push(ShownVariable {
            name: name.into(),
            function: self.function_number(),
        });
        self.table.variables.len() - 1
    }

    /// The variable that an expression such as `count` or `this.count` names.
    pub(super) fn resolve(&self, node: Node<'a>) -> Option<Variable<'a>> {
        let mut innermost_first = self.scope.iter().rev().copied();
        if node.kind() == "identifier" {
            return innermost_first.find(|each| each.declared.name.text() == node.text());
        }
        let name = self.syntax.outer_name(node)?;
        innermost_first.find(|each| each.is_field() && each.declared.name.text() == name)
    }

    /// The variables to show at this point: the locals, and the fields that the function names.
    pub(super) fn shown_in_scope(&self) -> Vec<usize> {
        let Some(function) = &self.function else {
            return Vec::new();
        };
        let mut shown = Vec::new();
        for variable in &self.scope {
            let name = variable.declared.name;
            let is_hidden = self
                .resolve(name)
                .is_some_and(|innermost| innermost.declared.name != name);
            let is_of_interest = !variable.is_field() || function.names.contains(name.text());
            if is_of_interest && !is_hidden {
                shown.extend(variable.shown);
            }
        }
        shown
    }
}
