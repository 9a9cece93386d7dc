//! Damages one row of a paste. Some damage is done to the row's cells, some to the row once it is
//! written in its form, and some to the text of the whole board.

use fastrand::Rng;

use super::disguise::disguise;
use super::form::Form;
use super::{MAX_SIDE, MIN_SIDE, pick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    LostCell,
    DoubledCell,
    ForeignCell,
    HalfRow,
    /// The row is typed with the Korean keyboard on.
    Jamo,
    /// Digits stand in the row's place.
    Digits,
    /// A word stands in the row's place.
    Word,
    LostQuoteOrBracket,
    BlankLine,
    /// A remark stands beside the row.
    Note,
    GluedText,
}

pub const DAMAGES: [Damage; 11] = [
    Damage::LostCell,
    Damage::DoubledCell,
    Damage::ForeignCell,
    Damage::HalfRow,
    Damage::Jamo,
    Damage::Digits,
    Damage::Word,
    Damage::LostQuoteOrBracket,
    Damage::BlankLine,
    Damage::Note,
    Damage::GluedText,
];

/// The seventh is a Cyrillic letter that looks like an A.
const FOREIGN_CELLS: [&str; 13] = [
    "?", "7", "가", "ㅁ", "%", "é", "А", "!", ":", "=", "'", "\"", "`",
];
const JAMO: [char; 5] = ['ㅁ', 'ㅠ', 'ㅊ', 'ㅇ', 'ㄷ'];
/// For each width that a board may have, words that are as wide.
const WORDS: [[&str; 3]; MAX_SIDE - MIN_SIDE + 1] = [
    ["ok", "Hi", "가나"],
    ["end", "MAP", "여기서"],
    ["next", "Test", "CASE"],
    ["hello", "Board", "INPUT"],
    ["answer", "OUTPUT", "Result"],
];
const NOTES_BEFORE: [&str; 3] = ["-> ", "여기 ", "note: "];
const NOTES_AFTER: [&str; 6] = [
    " <- here",
    " 여기",
    " (here)",
    " ← 틀림",
    " is wrong",
    "인 경우",
];
const QUOTES_AND_BRACKETS: &str = "\"'`“”[]{}()";

/// What follows a row when no line end is printed after it, or when another paste is put right
/// behind it.
const GLUED_TEXTS: [&str; 16] = [
    "1 4 ABBA",
    "14",
    "14 blocks were removed",
    "answer: 14",
    "Answer = 14",
    "result=8",
    "done in 3 ms",
    "Process finished with exit code 0",
    "ERROR: index 5 is out of range",
    "user@host:~/work$ ",
    "C:\\Users\\me>",
    "-- round 2 --",
    "...and so on",
    "(0, 1) (1, 1)",
    "정답은 14입니다",
    "테스트 2 〉 실패 (0.52ms, 10.1MB)",
];

pub struct DamagedPaste {
    pub text: String,
    /// The rows as they stand in the text.
    pub rows: Vec<String>,
}

/// A paste of `rows`, with the row at `index` damaged.
pub fn write_damaged(rng: &mut Rng, rows: &[String], damage: Damage, index: usize) -> DamagedPaste {
    let mut form = Form::random(rng);
    let width = rows[0].len();
    let mut rows = rows.to_vec();
    damage_cells(rng, &mut rows[index], damage);
    // Written with another sign, an empty row is plainly something else: `0` is an answer, and
    // `___` a rule.
    if rows[index].bytes().all(|cell| cell == b'.') {
        form = form.with_empty_cell(".");
    }

    let mut written_rows = form.write_rows(&rows);
    match damage {
        Damage::BlankLine => add_blank_line(&form, &mut written_rows, index),
        Damage::Note => add_note(rng, &mut written_rows[index]),
        _ => {}
    }

    let mut text = form.write_board(rng, &written_rows, width);
    match damage {
        Damage::GluedText => glue_text(rng, &mut text, &written_rows[index]),
        Damage::LostQuoteOrBracket => {
            lose_quote_or_bracket(rng, &mut text, &form, &written_rows, index)
        }
        _ => {}
    }
    DamagedPaste {
        text: disguise(rng, &text),
        rows,
    }
}

fn damage_cells(rng: &mut Rng, row: &mut String, damage: Damage) {
    let width = row.len();
    let col = rng.usize(..width);
    match damage {
        Damage::LostCell => row.replace_range(col..=col, ""),
        Damage::DoubledCell => row.insert(col, char::from(row.as_bytes()[col])),
        Damage::ForeignCell => row.replace_range(col..=col, pick(rng, &FOREIGN_CELLS)),
        Damage::HalfRow => row.truncate(width / 2),
        Damage::Jamo => *row = (0..width).map(|_| pick(rng, &JAMO)).collect(),
        // Two numbers above zero would plainly be a size.
        Damage::Digits if width == 2 => *row = format!("0{}", rng.char('1'..='9')),
        Damage::Digits => *row = (0..width).map(|_| rng.char('1'..='9')).collect(),
        Damage::Word => *row = pick(rng, &WORDS[width - MIN_SIDE]).to_owned(),
        _ => {}
    }
}

/// Puts a blank line above the row at `index`, or below it if it is the first.
fn add_blank_line(form: &Form, written_rows: &mut [String], index: usize) {
    let has_row_on_each_line = form.board.between.contains('\n');
    if index > 0 {
        let line_ends = if has_row_on_each_line { "\n" } else { "\n\n" };
        written_rows[index].insert_str(0, line_ends);
    } else if has_row_on_each_line {
        written_rows[0].push('\n');
    }
}

fn add_note(rng: &mut Rng, written_row: &mut String) {
    if rng.u8(..4) == 0 {
        written_row.insert_str(0, pick(rng, &NOTES_BEFORE));
    } else {
        written_row.push_str(pick(rng, &NOTES_AFTER));
    }
}

/// Puts text at the end of the line that holds `written_row`.
fn glue_text(rng: &mut Rng, text: &mut String, written_row: &str) {
    let row_start = text.rfind(written_row).unwrap();
    let line_end = match text[row_start..].find('\n') {
        Some(length) => row_start + length,
        None => text.len(),
    };
    text.insert_str(line_end, pick(rng, &GLUED_TEXTS));
}

/// Removes one quote or bracket of the row at `index`, if it has any.
fn lose_quote_or_bracket(
    rng: &mut Rng,
    text: &mut String,
    form: &Form,
    written_rows: &[String],
    index: usize,
) {
    let mut start = text.find(&written_rows[index]).unwrap();
    let mut end = start + written_rows[index].len();
    // The list's own brackets go with its first and last row.
    if index == 0 && !form.board.open.is_empty() {
        start -= 1;
    }
    if index + 1 == written_rows.len() {
        end += form.board.close.len();
    }
    let positions: Vec<usize> = text
        .match_indices(|c| QUOTES_AND_BRACKETS.contains(c))
        .map(|(position, _)| position)
        .filter(|position| (start..end).contains(position))
        .collect();
    if !positions.is_empty() {
        text.remove(pick(rng, &positions));
    }
}
