//! The invariants of `docs/input.md`, tried on random pastes. `invariants.rs` has them case by
//! case.

mod pastes;

use fastrand::Rng;
use pastes::{DAMAGES, DamagedPaste, capitals_in, pick, random_board, write, write_damaged};
use tiletrace_core::rows::{Entry, Place, Reading, read_rows};
use tiletrace_core::{Board, ErrorCode, Problem, Puzzle};
use tiletrace_paste::parse_boards;

const MAX_FAILURES_SHOWN: usize = 12;

/// Warnings about what a board holds, which do not doubt that its rows were read rightly.
const HARMLESS_WARNINGS: [ErrorCode; 4] = [
    ErrorCode::EmptyCells,
    ErrorCode::ReadAsEmpty,
    ErrorCode::OutsideJudgeSize,
    ErrorCode::NoTiles,
];

/// Bits of text that mean something to the reader.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "[", "]", "{", "}", "(", ")", "\"", "'", "`", ",", ", ", ";", ":", "=", "|", "/", "//",
    "/*", "*/", "#", "# ", " * ", "*", ".", "-", "-1", "0", "1", "2 2", " ", "  ", "\t", "\n",
    "\n", "\n", "\n\n", "\r", "\\", "\\n", "A", "B", "AB", "AAB", "ab", "m", "board", "null",
    "IMPOSSIBLE", "<", ">", "<br>", "<tr>", "</td>", "&", "&#", "&quot;", "…", "가", "〉", "😀",
    "\u{feff}", "\0", "+", "|---|", "g.add(", "기댓값", "결괏값", " -> ", "ㅊ", "][", "\x1b[0m",
    "(index)", "True", "---", "INPUT", "RYAN", "*/\n * ",
];

#[track_caller]
fn assert_no_failures(failures: &[String]) {
    let shown = &failures[..failures.len().min(MAX_FAILURES_SHOWN)];
    assert!(
        failures.is_empty(),
        "{} failures:\n{}",
        failures.len(),
        shown.join("\n")
    );
}

/// A board's rows, with the warnings that doubt them.
#[derive(Debug)]
struct ReadRows {
    rows: Vec<String>,
    doubts: Vec<ErrorCode>,
}

fn rows_or_error(entry: &Entry) -> Result<ReadRows, ErrorCode> {
    let reading = entry.as_ref().map_err(|refusal| refusal.error.code)?;
    let codes = reading.warnings.iter().map(|warning| warning.code);
    Ok(ReadRows {
        rows: reading.rows.row_strings(),
        doubts: codes
            .filter(|code| !HARMLESS_WARNINGS.contains(code))
            .collect(),
    })
}

#[test]
fn any_board_in_any_form_reads_back_the_same_with_no_doubt() {
    let mut rng = Rng::with_seed(1);
    let mut failures = Vec::new();
    for _ in 0..20_000 {
        let (puzzle, rows) = random_board(&mut rng);
        let text = write(&mut rng, &rows);
        let results: Vec<_> = parse_boards(&text, Some(puzzle))
            .iter()
            .map(rows_or_error)
            .collect();
        let is_right = match &results[..] {
            // A row may spell a title by chance.
            [Ok(read)] => {
                read.rows == rows && matches!(read.doubts[..], [] | [ErrorCode::DoubtfulRow])
            }
            _ => false,
        };
        if !is_right {
            failures.push(format!("{text:?} gave {results:?}"));
        }
    }
    assert_no_failures(&failures);
}

#[test]
fn each_row_s_place_holds_its_letters() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..3_000 {
        let (puzzle, rows) = random_board(&mut rng);
        let text = write(&mut rng, &rows);
        // `None` and `False` hold a capital that is no tile. A disguise may have widened it.
        if text.contains("one") || text.contains("alse") {
            continue;
        }
        let reading = parse_boards(&text, Some(puzzle)).remove(0).unwrap();
        let at_places: Vec<String> = reading
            .places
            .iter()
            .map(|place| capitals_in(&text_at(&text, place)))
            .collect();
        let in_rows: Vec<String> = rows.iter().map(|row| capitals_in(row)).collect();
        assert_eq!(at_places, in_rows, "{text:?}");
    }
}

fn text_at(text: &str, place: &Place) -> String {
    let line = text.split('\n').nth(place.line - 1).unwrap();
    line.chars()
        .skip(place.column - 1)
        .take(place.length)
        .collect()
}

#[test]
fn no_damage_is_misread_in_silence() {
    let mut rng = Rng::with_seed(2);
    let mut failures = Vec::new();
    let mut pastes = 0;
    let mut pastes_with_no_board = 0;
    for _ in 0..1_500 {
        let (puzzle, rows) = random_board(&mut rng);
        for damage in DAMAGES {
            for index in [0, rows.len() / 2, rows.len() - 1] {
                let paste = write_damaged(&mut rng, &rows, damage, index);
                let choice = pick(&mut rng, &[Some(puzzle), None]);
                let entries = parse_boards(&paste.text, choice);
                let results: Vec<_> = entries.iter().map(rows_or_error).collect();
                let is_misread = results
                    .iter()
                    .flatten()
                    .any(|read| is_silent_misread(read, &rows, &paste));
                if is_misread && !is_sound_by_chance(&entries, &paste.rows) {
                    failures.push(format!("{damage:?}: {:?} gave {results:?}", paste.text));
                }
                pastes += 1;
                if entries.is_empty() {
                    pastes_with_no_board += 1;
                }
            }
        }
    }
    assert_no_failures(&failures);
    // Finding no board is a message too, but a poor one. It must be rarer than one time in twenty.
    assert!(
        pastes_with_no_board * 20 < pastes,
        "no board was found in {pastes_with_no_board} of {pastes}"
    );
}

/// Whether `read` has no warning, and is neither the sound board nor the damaged one.
fn is_silent_misread(read: &ReadRows, sound_rows: &[String], paste: &DamagedPaste) -> bool {
    // A guess of Friends4 reads walls as empty cells, and says so.
    let without_walls = |rows: &[String]| rows.join("/").replace('*', ".");
    let read_rows = without_walls(&read.rows);
    read.doubts.is_empty()
        && read_rows != without_walls(sound_rows)
        && read_rows != without_walls(&paste.rows)
}

/// Whether damage happened to give sound text with another meaning.
fn is_sound_by_chance(entries: &[Entry], damaged_rows: &[String]) -> bool {
    match entries {
        [Ok(reading)] => is_board_over_its_answer(reading, damaged_rows),
        [Ok(first), second] => are_two_rounds(first, second, damaged_rows.len()),
        _ => false,
    }
}

/// Half a last row may be the answer to the rows above it, as in `AA` over `A`.
fn is_board_over_its_answer(reading: &Reading, damaged_rows: &[String]) -> bool {
    let (last_row, upper_rows) = damaged_rows.split_last().unwrap();
    let answer = reading.expected.as_ref().map(ToString::to_string);
    answer.as_ref() == Some(last_row) && reading.rows.row_strings() == upper_rows
}

/// The rows under a blank line may be a later round of those over it, or another Sacheon board.
fn are_two_rounds(first: &Reading, second: &Entry, total_height: usize) -> bool {
    // A later round may break its puzzle's rules, and then has its own error.
    let second_rows = match second {
        Ok(reading) => &reading.rows,
        Err(refusal) => match &refusal.draft {
            Some(draft) => &draft.rows,
            None => return false,
        },
    };
    let width = first.rows.width();
    if first.rows.height() * 2 != total_height || second_rows.width() != width {
        return false;
    }
    let is_sacheon = |reading: &Reading| reading.puzzle == Puzzle::Sacheon;
    let are_sacheon = is_sacheon(first) && second.as_ref().is_ok_and(is_sacheon);
    are_sacheon || (0..width).all(|col| has_only_lost_tiles(&first.rows, second_rows, col))
}

/// Whether the tiles in column `col` of `later` stand in that of `earlier` too, in the same order.
fn has_only_lost_tiles(earlier: &Board, later: &Board, col: usize) -> bool {
    let mut earlier_cells = earlier.rows().map(|row| row[col]);
    let mut later_tiles = later
        .rows()
        .map(|row| row[col])
        .filter(u8::is_ascii_uppercase);
    later_tiles.all(|tile| earlier_cells.any(|cell| cell == tile))
}

#[test]
fn arbitrary_text_never_panics_and_every_place_is_in_the_text() {
    let mut rng = Rng::with_seed(3);
    for attempt in 0..30_000 {
        let text = if attempt % 2 == 0 {
            with_pieces(&mut rng, String::new(), 23)
        } else {
            let (_, rows) = random_board(&mut rng);
            let paste = write(&mut rng, &rows);
            with_pieces(&mut rng, paste, 4)
        };
        let outcome = std::panic::catch_unwind(|| {
            let rows: Vec<String> = text.split('/').map(String::from).collect();
            let _ = read_rows(&rows, None);
            parse_boards(&text, None)
        });
        let entries = outcome.unwrap_or_else(|_| panic!("on {text:?}"));
        for entry in entries {
            let problems = match entry {
                Ok(reading) => reading.warnings,
                Err(refusal) => vec![refusal.error],
            };
            for problem in problems {
                assert!(is_in_text(&problem, &text), "{problem:?} in {text:?}");
            }
        }
    }
}

/// `text` with up to `max_pieces` of `PIECES` put in at random places.
fn with_pieces(rng: &mut Rng, mut text: String, max_pieces: usize) -> String {
    for _ in 0..rng.usize(..=max_pieces) {
        let position = rng.usize(..=text.len());
        if text.is_char_boundary(position) {
            text.insert_str(position, pick(rng, PIECES));
        }
    }
    text
}

/// Whether the place of `problem`, if it has one, is on a line of `text` or just past its end.
fn is_in_text(problem: &Problem, text: &str) -> bool {
    let (Some(line), Some(column)) = (problem.line, problem.column) else {
        return true;
    };
    let text = text.replace("\r\n", "\n");
    let line = text.split(['\r', '\n']).nth(line - 1);
    line.is_some_and(|line| column <= line.chars().count() + 1)
}
