//! Errors and warnings as codes and facts. Their wording is in `web/locales`.

use serde::{Serialize, Serializer};

use crate::{Cell, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Default, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum ErrorCode {
    // Errors
    #[default]
    NoBoard,
    SeveralBoards,
    RaggedRow,
    BadCharacter,
    BadCell,
    MixedCase,
    UnpairedLetter,
    UnbalancedList,
    ComputedList,
    UnreadForm,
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
}

impl ErrorCode {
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
    /// The first 30 of the letter's cells.
    pub cells: Vec<Cell>,
}

/// Which facts are set depends on the code; `docs/input.md` lists them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(remote = "Self")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Problem {
    pub code: ErrorCode,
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

/// The derived fields, and with them the `message`.
impl Serialize for Problem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Worded<'a> {
            #[serde(flatten, with = "Problem")]
            problem: &'a Problem,
            message: Message,
        }
        Worded {
            problem: self,
            message: self.message(),
        }
        .serialize(serializer)
    }
}

impl Problem {
    pub fn new(code: ErrorCode) -> Self {
        Self {
            code,
            ..Self::default()
        }
    }

    /// `limit` is the most that is allowed.
    pub fn past_limit(code: ErrorCode, limit: usize) -> Self {
        Self {
            wanted: Some(limit),
            ..Self::new(code)
        }
    }

    /// Its ids are those of `problems.ftl`.
    pub fn message(&self) -> Message {
        let number = |value: Option<usize>| Message::Number(value.unwrap_or_default());
        let text = self.text.as_deref().unwrap_or_default();
        let shown = (
            "text",
            Message::text(if text.is_empty() {
                " ".into()
            } else {
                visible(text)
            }),
        );
        let sign = if text.trim().is_empty() {
            "blank_sign"
        } else {
            "sign"
        };
        let letters = self
            .letters
            .iter()
            .flat_map(|letter| [Message::text("; "), letter.message()]);
        let [height, width] = self.size.unwrap_or_default().map(Message::text);
        let [first, second] = self.stated.unwrap_or_default().map(Message::text);
        let values = [
            ("sign", Message::phrase(sign, std::slice::from_ref(&shown))),
            shown,
            ("row", number(self.row)),
            ("found", number(self.found)),
            ("wanted", number(self.wanted)),
            ("letters", Message::Joined(letters.skip(1).collect())),
            ("height", height),
            ("width", width),
            ("first", first),
            ("second", second),
        ];
        let cause = match self.reason {
            Some(reason) => Message::named("", reason, &values),
            None => Message::named("", self.code, &values),
        };
        // These two name rows as the board's labels do, from 0. A line's number would be a second
        // count.
        if self.line.is_none()
            || matches!(self.code, ErrorCode::RaggedRow | ErrorCode::UnpairedLetter)
        {
            return cause;
        }
        let values = [
            ("line", number(self.line)),
            ("column", number(self.column)),
            ("cause", cause),
        ];
        Message::phrase("at_place", &values)
    }
}

impl Letter {
    fn message(&self) -> Message {
        const MAX_LISTED: usize = 4;
        let listed = self
            .cells
            .iter()
            .take(MAX_LISTED)
            .map(|[row, col]| format!("[{row}, {col}]"));
        let cells: Vec<_> = listed
            .chain((self.found > MAX_LISTED).then(|| "…".into()))
            .collect();
        let values = [
            ("text", Message::text(&self.text)),
            ("found", Message::Number(self.found)),
            ("cells", Message::text(cells.join(" "))),
        ];
        Message::phrase("letter_count", &values)
    }
}

/// Spells out what cannot be seen, or told from a tile: a Greek or Cyrillic capital looks just like
/// one.
fn visible(text: &str) -> String {
    let spelt = |c: char| match c {
        '\u{370}'..='\u{52f}' if text.len() == c.len_utf8() => format!("{c} U+{:04X}", c as u32),
        '\0'..='\x1f'
        | '\x7f'..='\u{9f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{e000}'..='\u{f8ff}' => format!("U+{:04X}", c as u32),
        _ => c.into(),
    };
    text.chars().map(spelt).collect()
}
