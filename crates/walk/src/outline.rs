//! Where a program's functions, loops and branches are. Each language's own parser supplies this.

use serde::{Deserialize, Serialize};

/// The first and the last line of a part of the code, from 1.
pub type LineRange = [u32; 2];

/// In each list, a part comes before those inside it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Outline {
    /// The functions, methods and lambdas. A lambda with no name counts only if its body is a block.
    pub functions: Vec<Function>,
    /// The loop statements, each with its header. A comprehension is part of its statement.
    pub loops: Vec<LineRange>,
    /// The `if` statements, each with all of its `else` parts.
    pub branches: Vec<Branch>,
    /// The statements that take more than one line, and hold no other statement.
    pub long_statements: Vec<LineRange>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "OutlineFunction"))]
pub struct Function {
    /// The name by which it is called. It is empty for a callback that has none.
    pub name: String,
    pub lines: LineRange,
}

/// An `if` statement. An `else if` is one too, inside the `if` before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Branch {
    pub lines: LineRange,
    /// The lines from `if` to the end of its condition.
    pub condition: LineRange,
}
