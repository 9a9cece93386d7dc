//! A probe is a call that is put into the user's code, to record that the code has come there.

/// The language in which probes are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Java,
    Cpp,
}

#[derive(Default)]
pub struct Probe {
    pub line: u32,
    pub function: String,
    /// `None` for a probe that stands before a statement.
    pub access: Option<GridAccess>,
}

/// An expression that indexes a grid, such as `board[r][c + 1]`.
pub struct GridAccess {
    pub variable: usize,
    pub is_read: bool,
    /// For each index that is a variable and perhaps a number more, the name and that number.
    pub indexes: [Option<(String, i64)>; 2],
}
