//! Errors and warnings as codes and facts. Their wording is in `web/locales`.

use serde::Serialize;

use crate::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Code {
    // Errors
    NoBoard,
    SeveralBoards,
    RaggedRow,
    BadCharacter,
    BadCell,
    MixedCase,
    UnpairedLetter,
    UnbalancedList,
    ComputedList,
    BoardTooLarge,
    TextTooLong,
    TooManyBoards,
    NestedTooDeep,
    WrongType,
    UnknownPuzzle,
    // Warnings
    LowerCase,
    SizeMismatch,
    OutsideJudgeSize,
    EmptyCells,
    ReadAsEmpty,
    NoTiles,
    TextBesideRow,
    BlankLineInBoard,
    UnevenIndent,
    RowLeftOut,
    DoubtfulRow,
    SplitBoard,
    // An error. New codes go last, so that the released ones keep their numbers.
    UnreadForm,
}

impl Code {
    /// A board that has only these is still solved.
    pub const WARNINGS: [Self; 12] = [
        Self::LowerCase,
        Self::SizeMismatch,
        Self::OutsideJudgeSize,
        Self::EmptyCells,
        Self::ReadAsEmpty,
        Self::NoTiles,
        Self::TextBesideRow,
        Self::BlankLineInBoard,
        Self::UnevenIndent,
        Self::RowLeftOut,
        Self::DoubtfulRow,
        Self::SplitBoard,
    ];
}

/// A closer cause than the code gives. It has wording of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Reason {
    KoreanKeyboard,
    Shortened,
    Numbers,
    Flags,
    ConsoleTable,
    SideBySide,
}

/// A letter that does not stand twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Letter {
    pub text: String,
    pub found: usize,
    /// The first 30.
    pub cells: Vec<Cell>,
}

/// Which facts are set depends on the code; `docs/input.md` lists them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Problem {
    pub code: Code,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// From 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// From 1, in Unicode code points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    /// From 0, as in a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub found: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wanted: Option<usize>,
    /// The letter, character or cell in question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "types", ts(as = "Option<Vec<Cell>>", optional))]
    pub cells: Vec<Cell>,
    /// Every unpaired letter. `text`, `found` and `cells` are those of the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "types", ts(as = "Option<Vec<Letter>>", optional))]
    pub letters: Vec<Letter>,
    /// The board's `[height, width]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<[usize; 2]>,
    /// The m and n written beside the board, or the least and greatest side that the judge allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stated: Option<[usize; 2]>,
}

impl Problem {
    pub fn new(code: Code) -> Self {
        Self {
            code,
            reason: None,
            line: None,
            column: None,
            row: None,
            found: None,
            wanted: None,
            text: None,
            cells: Vec::new(),
            letters: Vec::new(),
            size: None,
            stated: None,
        }
    }

    /// `limit` is the most that is allowed.
    pub fn past_limit(code: Code, limit: usize) -> Self {
        Self { wanted: Some(limit), ..Self::new(code) }
    }
}
