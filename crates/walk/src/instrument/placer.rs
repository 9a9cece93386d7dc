//! Decides where the probes go, and writes each in its language. `drivers/` has the functions that
//! they call.

use std::collections::{BTreeMap, BTreeSet};

use super::outline::{Function, Outline, Point};
use super::probe::{Dialect, GridAccess, Probe};
use super::syntax::{Declarator, SourceTokens, is_global, is_word};

/// A function with none of these, and no grid, is over at once and cannot be at fault for a cell.
/// Probes in each comparator and constructor would only bury the steps that matter.
const WORTH_INSTRUMENTING: [&str; 6] = ["for", "while", "do", "goto", "[", "at"];

/// Text to put in at a byte of the source.
pub type Insertion = (usize, String);

pub struct Placer<'a> {
    code: &'a SourceTokens<'a>,
    is_java: bool,
    /// The names that are indexed twice somewhere.
    indexed: BTreeSet<&'a str>,
    fields: BTreeMap<&'a str, &'a Declarator>,
    /// The function that is being instrumented, and its own variables.
    function: &'a str,
    locals: BTreeMap<&'a str, Vec<&'a Declarator>>,
    pub insertions: Vec<Insertion>,
    pub probes: Vec<Probe>,
    pub variables: Vec<String>,
}

impl<'a> Placer<'a> {
    pub fn run(code: &'a SourceTokens<'a>, outline: &'a Outline, dialect: Dialect) -> Self {
        let declared = outline
            .fields
            .iter()
            .chain(outline.functions.iter().flat_map(declared_in));
        let declared: BTreeSet<usize> = declared.map(|each| each.at).collect();
        let uses = (0..code.tokens.len()).filter(|at| !declared.contains(at));
        let mut placer = Self {
            code,
            is_java: dialect == Dialect::Java,
            indexed: uses
                .filter(|&at| code.indexes(at).is_some())
                .map(|at| code.text(at))
                .collect(),
            fields: BTreeMap::new(),
            function: "",
            locals: BTreeMap::new(),
            insertions: Vec::new(),
            // A driver starts at probe 0, before any line has run.
            probes: vec![Probe::default()],
            variables: Vec::new(),
        };
        let fields: Vec<_> = outline
            .fields
            .iter()
            .filter(|each| placer.is_grid(each))
            .collect();
        placer.fields = fields
            .iter()
            .map(|&each| (code.text(each.at), each))
            .collect();
        if placer.is_java {
            fields
                .iter()
                .for_each(|field| placer.instrument_assignment(field.at));
        }
        outline
            .functions
            .iter()
            .for_each(|function| placer.instrument_function(function, &declared));
        placer
    }

    /// Whether the variable may hold the board. The drivers look at its value to rule out more.
    fn is_grid(&self, variable: &Declarator) -> bool {
        let is_indexed = self.indexed.contains(self.code.text(variable.at));
        (variable.holds_letters || is_indexed) && !variable.holds_flags && variable.dimensions < 3
    }

    fn insert_before(&mut self, at: usize, text: String) {
        self.insertions.push((self.code.tokens[at].start, text));
    }

    fn insert_after(&mut self, at: usize, text: String) {
        self.insertions.push((self.code.tokens[at].end(), text));
    }

    fn add_probe(&mut self, at: usize, access: Option<GridAccess>) -> usize {
        let (line, function) = (self.code.tokens[at].line, self.function.to_owned());
        self.probes.push(Probe {
            line,
            function,
            access,
        });
        self.probes.len() - 1
    }

    /// Whether the name there is no variable of the present function.
    fn is_field(&self, at: usize) -> bool {
        self.owner(at).is_some() || !self.locals.contains_key(self.code.text(at))
    }

    /// The sign that joins the name there to an object or a namespace, if one does.
    fn owner(&self, at: usize) -> Option<&'static str> {
        let before = &self.code.source[..self.code.tokens[at].start];
        [".", "->", "::"]
            .into_iter()
            .find(|sign| before.ends_with(sign) && (!self.is_java || *sign == "."))
    }

    /// The number of the grid that the name there stands for.
    fn grid(&mut self, at: usize) -> Option<usize> {
        let name = self.code.text(at);
        let key = if self.is_field(at) {
            self.fields.contains_key(name).then(|| format!(":{name}"))?
        } else {
            let is_grid = self.locals[name].iter().all(|each| self.is_grid(each));
            is_grid.then(|| format!("{}:{name}", self.function))?
        };
        Some(
            self.variables
                .iter()
                .position(|known| *known == key)
                .unwrap_or_else(|| {
                    self.variables.push(key);
                    self.variables.len() - 1
                }),
        )
    }

    fn instrument_function(&mut self, function: &'a Function, declared: &BTreeSet<usize>) {
        let code = self.code;
        (self.function, self.locals) = (code.text(function.name), BTreeMap::new());
        for each in declared_in(function) {
            self.locals
                .entry(code.text(each.at))
                .or_default()
                .push(each);
        }
        let mentions: Vec<usize> = function
            .range()
            .filter(|&at| self.grid(at).is_some())
            .collect();
        let is_plain = |range: std::ops::Range<usize>| {
            !code.has(range.clone(), &WORTH_INSTRUMENTING)
                && !mentions.iter().any(|at| range.contains(at))
        };
        let bodies = function
            .bodies
            .iter()
            .map(|body| body.ends[0]..body.ends[1]);
        let is_entry = self.function == "solution";
        let plain: Vec<_> = bodies
            .skip(is_entry.into())
            .filter(|body| is_plain(body.clone()))
            .collect();
        let is_instrumented = |at: usize| !plain.iter().any(|body| body.contains(&at));

        for body in function
            .bodies
            .iter()
            .filter(|body| is_instrumented(body.ends[0]))
        {
            let [start, end] = body.ends;
            // After a call, the line that made it goes on.
            if self.is_java {
                self.insert_after(start, format!(" int tt_{start} = tt_enter(); try {{"));
                self.insert_before(end, format!("}} finally {{ tt_leave(tt_{start}); }}"));
            } else {
                self.insert_after(start, " tt_Call tt_call;".into());
            }
            // A C array that is passed is only a pointer.
            body.parameters
                .iter()
                .for_each(|each| self.watch(start, each.at, "", 0));
        }
        if !self.is_java {
            self.watch_in_scope(function, &mentions);
        }
        for &(at, point) in function
            .points
            .iter()
            .filter(|point| is_instrumented(point.0))
        {
            let probe = self.add_probe(at, None);
            // A lone statement gets an `if` with its own `else`, so that no other `else` changes
            // its partner.
            let text = match (point, self.is_java) {
                (Point::Statement, _) => format!("tt_at({probe}); "),
                (Point::LoneStatement, true) => format!("if (tt_at({probe})) throw null; else "),
                (Point::LoneStatement, false) => format!("if (tt_at({probe})) ; else "),
                (Point::LoopCondition, true) => format!("tt_again({probe}) || "),
                (Point::LoopCondition, false) => format!("tt_again({probe}), "),
            };
            self.insert_before(at, text);
        }
        for at in mentions {
            if self.is_java {
                self.instrument_assignment(at);
            }
            if !declared.contains(&at) {
                self.instrument_access(at);
            }
        }
    }

    /// C++ may look at a variable only while it lives: a local from its declaration on, and a
    /// global or a field during each function that names it.
    fn watch_in_scope(&mut self, function: &Function, mentions: &[usize]) {
        let mut watched = BTreeSet::new();
        for &at in mentions {
            let name = self.code.text(at);
            let owner = match (self.owner(at), self.code.before(at.saturating_sub(2))) {
                _ if !self.is_field(at) || self.code.text(at + 1) == "(" => continue,
                (None, _) => "",
                (Some("->"), "this") => "this->",
                (Some("::"), _) if is_global(self.code, at - 2) => "tiletrace_instrumented::",
                _ => continue,
            };
            if watched.insert(name) {
                self.watch(
                    function.range().start,
                    at,
                    owner,
                    self.fields[name].dimensions,
                );
            }
        }
        for (local, last) in &function.locals {
            last.iter()
                .for_each(|&last| self.watch(last, local.at, "", local.dimensions));
        }
    }

    /// Puts a statement after `last` that has the variable at `at` watched, if it is a grid.
    fn watch(&mut self, last: usize, at: usize, owner: &str, dimensions: usize) {
        let Some(grid) = self.grid(at) else { return };
        let name = format!("{owner}{}", self.code.text(at));
        let length = |list: &str| format!("sizeof {list} / sizeof {list}[0]");
        // An array whose size is a variable cannot be handed to a template whole.
        let text = match dimensions {
            _ if self.is_java => format!(" tt_see({grid}, {name});"),
            0 => format!(" tt_Watch tt_{at}({grid}, {name});"),
            1 => format!(" tt_Watch tt_{at}({grid}, &{name}[0], {});", length(&name)),
            _ => format!(
                " tt_Watch tt_{at}({grid}, &{name}[0][0], {}, {});",
                length(&name),
                length(&format!("{name}[0]"))
            ),
        };
        self.insert_after(last, text);
    }

    /// Java holds on to each grid that a variable is given.
    fn instrument_assignment(&mut self, at: usize) {
        let code = self.code;
        let sign = (at + 1..)
            .step_by(2)
            .find(|&next| [code.text(next), code.text(next + 1)] != ["[", "]"]);
        let Some(sign) =
            sign.filter(|&sign| code.is_assignment(sign) && code.text(sign + 1) != "{")
        else {
            return;
        };
        let end = code.find(sign + 1..code.tokens.len(), &[";", ",", ")", "]", "}"]);
        if let Some(grid) = self.grid(at).filter(|_| end < code.tokens.len()) {
            self.insert_after(sign, format!(" tt_see({grid},"));
            self.insert_before(end, ")".into());
        }
    }

    /// Each index is handed to a function that gives it back, so it is worked out once, and in the
    /// same order.
    fn instrument_access(&mut self, at: usize) {
        let code = self.code;
        let (Some(opens), Some(variable)) = (code.indexes(at), self.grid(at)) else {
            return;
        };
        let is_read = !code.is_assignment(code.after(opens[1]));
        let indexes = opens.map(|open| variable_in(code.written(open)));
        let probe = self.add_probe(
            at,
            Some(GridAccess {
                variable,
                is_read,
                indexes,
            }),
        );
        self.insert_after(opens[0], format!("tt_row({probe}, "));
        self.insert_after(opens[1], format!("tt_col({probe}, {variable}, "));
        opens
            .iter()
            .for_each(|&open| self.insert_before(code.after(open) - 1, ")".into()));
    }
}

fn declared_in(function: &Function) -> impl Iterator<Item = &Declarator> {
    let parameters = function.bodies.iter().flat_map(|body| &body.parameters);
    parameters.chain(function.locals.iter().map(|local| &local.0))
}

/// The variable in an index such as `row`, `at.x` or `col + 1`, and the number that is added to it.
fn variable_in(index: &str) -> Option<(String, i64)> {
    let index: String = index.split_whitespace().collect();
    let (name, added) = index.split_at(index.find(['+', '-']).unwrap_or(index.len()));
    let is_name = is_word(name)
        && name
            .chars()
            .all(|c| c.is_alphanumeric() || "_$.".contains(c));
    Some((
        is_name.then(|| name.to_owned())?,
        if added.is_empty() {
            0
        } else {
            added.parse::<i32>().ok()?.into()
        },
    ))
}
