//! What each probe means. A tape has only the probes' numbers, and is read with this table.

use std::ops::Range;

/// The numbers below this are the tape's own events.
pub const FIRST_PROBE: usize = 8;

#[derive(Default)]
pub struct ProbeTable {
    pub probes: Vec<Probe>,
    /// The names of the instrumented functions.
    pub functions: Vec<String>,
    /// The variables that may hold the board, as `function:name`, `this:name` for a field of
    /// which each object has its own, or `:name` for any other field or a global.
    pub grids: Vec<String>,
    /// The variables whose values are shown.
    pub variables: Vec<ShownVariable>,
}

pub struct ShownVariable {
    pub name: String,
    /// `None` for a field or a global.
    pub function: Option<usize>,
}

#[derive(Default)]
pub struct Probe {
    pub line: u32,
    pub function: usize,
    pub kind: ProbeKind,
}

#[derive(Default)]
pub enum ProbeKind {
    #[default]
    Reserved,
    /// `tt_at`, before a statement, or `tt_again`, where a loop starts a pass.
    Step(StepProbe),
    /// `tt_enter`, at the start of a function, with its arguments.
    Entry(Vec<Parameter>),
    /// `tt_show`, with the new values of these variables.
    Values(Vec<usize>),
    /// `tt_row` and `tt_col`, round the indexes of an expression such as `board[r][c + 1]`.
    Cell(CellProbe),
    /// `tt_item`, round the index into what may be a row of a grid.
    RowItem,
}

pub struct StepProbe {
    /// Whether it stands in the head of a loop, to which each pass returns.
    pub is_loop_head: bool,
    /// Whether it comes before a loop, other than one inside a loop that starts on the same line.
    pub enters_loop: bool,
    /// The variables that are shown here.
    pub scope: Vec<usize>,
    /// If it comes before a condition, the probes of the branch that is taken when that is true.
    /// The outcome shows in which probe comes next, so the condition itself needs no wrapping.
    pub true_branch: Option<Range<usize>>,
    /// Whether it is inside `catch` or `finally`, and so may be reached by an exception.
    pub is_in_handler: bool,
}

pub struct Parameter {
    pub name: String,
    /// `None` if its value is never shown, and so is not on the tape.
    pub variable: Option<usize>,
}

pub struct CellProbe {
    pub grid: usize,
    pub is_read: bool,
    pub indexes: [Option<NamedIndex>; 2],
}

/// An index such as `at.x + 1`, from which the value of `at.x` can be told.
pub struct NamedIndex {
    pub name: String,
    pub added: i64,
}
