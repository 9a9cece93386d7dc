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
    /// The codes that are warnings. A board that has only these is still solved.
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

/// Writes the derived fields, and the `message` too.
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

    /// What to say of the problem. The ids are those of `problems.ftl`.
    pub fn message(&self) -> Message {
        let values = self.message_values();
        let cause = match self.reason {
            Some(reason) => Message::named("", reason, &values),
            None => Message::named("", self.code, &values),
        };
        // These two messages name rows as the board's labels do, from 0. A line's number in front
        // of that would be a second way of counting.
        let names_rows = matches!(self.code, ErrorCode::RaggedRow | ErrorCode::UnpairedLetter);
        if self.line.is_none() || names_rows {
            return cause;
        }
        let values = [
            ("line", number(self.line)),
            ("column", number(self.column)),
            ("cause", cause),
        ];
        Message::phrase("at_place", &values)
    }

    /// Every value that a problem's message may use. Each message picks those that it needs.
    fn message_values(&self) -> [(&'static str, Message); 10] {
        let text = self.text.as_deref().unwrap_or_default();
        let shown_text = match text {
            "" => Message::text(" "),
            _ => Message::text(visible(text)),
        };
        // The sign that was read as an empty cell may be a space, which cannot be quoted.
        let sign_id = if text.trim().is_empty() {
            "blank_sign"
        } else {
            "sign"
        };
        let sign = Message::phrase(sign_id, &[("text", shown_text.clone())]);
        let [height, width] = self.size.unwrap_or_default().map(Message::text);
        let [first, second] = self.stated.unwrap_or_default().map(Message::text);
        [
            ("sign", sign),
            ("text", shown_text),
            ("row", number(self.row)),
            ("found", number(self.found)),
            ("wanted", number(self.wanted)),
            ("letters", list_letters(&self.letters)),
            ("height", height),
            ("width", width),
            ("first", first),
            ("second", second),
        ]
    }
}

fn number(value: Option<usize>) -> Message {
    Message::Number(value.unwrap_or_default())
}

fn list_letters(letters: &[Letter]) -> Message {
    let mut parts = Vec::new();
    for letter in letters {
        if !parts.is_empty() {
            parts.push(Message::text("; "));
        }
        parts.push(letter.message());
    }
    Message::Joined(parts)
}

impl Letter {
    /// Such as "A stands 3 times: [0, 0] [0, 1] [2, 2]".
    fn message(&self) -> Message {
        /// More cells would not be read in a sentence.
        const MAX_NAMED_CELLS: usize = 4;
        let mut cells = Vec::new();
        for [row, col] in self.cells.iter().take(MAX_NAMED_CELLS) {
            cells.push(format!("[{row}, {col}]"));
        }
        if self.found > MAX_NAMED_CELLS {
            cells.push("…".into());
        }
        let values = [
            ("text", Message::text(&self.text)),
            ("found", Message::Number(self.found)),
            ("cells", Message::text(cells.join(" "))),
        ];
        Message::phrase("letter_count", &values)
    }
}

/// Gives the code point of each character that cannot be seen, or that looks just like a tile.
fn visible(text: &str) -> String {
    let is_one_character = text.chars().count() == 1;
    let mut shown = String::new();
    for character in text.chars() {
        let code_point = || format!("U+{:04X}", character as u32);
        if is_one_character && is_greek_or_cyrillic(character) {
            shown += &format!("{character} {}", code_point());
        } else if is_invisible(character) {
            shown += &code_point();
        } else {
            shown.push(character);
        }
    }
    shown
}

fn is_greek_or_cyrillic(character: char) -> bool {
    ('\u{370}'..='\u{52f}').contains(&character)
}

fn is_invisible(character: char) -> bool {
    let is_layout_mark = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}');
    let is_private_use = ('\u{e000}'..='\u{f8ff}').contains(&character);
    character.is_control() || is_layout_mark || is_private_use
}

#[cfg(test)]
mod tests {
    use super::visible;

    #[test]
    fn a_character_that_would_mislead_gets_its_code_point() {
        assert_eq!(
            visible("\u{391}"),
            "\u{391} U+0391",
            "a Greek capital alpha"
        );
        assert_eq!(visible("A\u{1b}B"), "AU+001BB");
        assert_eq!(visible("가"), "가");
    }
}
