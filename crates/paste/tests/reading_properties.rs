mod pastes;

use fastrand::Rng;
use pastes::{DAMAGES, pick, random_board, write, write_damaged};
use tiletrace_core::rows::{Entry, read_rows};
use tiletrace_core::{Board, ErrorCode, Puzzle};
use tiletrace_paste::parse_boards;

#[track_caller]
fn assert_none(failures: &[String]) {
    assert!(
        failures.is_empty(),
        "{} failures:\n{}",
        failures.len(),
        failures[..failures.len().min(12)].join("\n")
    );
}

/// A board's rows, with the warnings that doubt them. Those of empty cells and the like do not.
type Read = (Vec<String>, Vec<ErrorCode>);

fn readings(entries: &[Entry]) -> Vec<Result<Read, ErrorCode>> {
    let is_doubt = |code: &ErrorCode| {
        !matches!(
            code,
            ErrorCode::EmptyCells
                | ErrorCode::ReadAsEmpty
                | ErrorCode::OutsideJudgeSize
                | ErrorCode::NoTiles
        )
    };
    let reading = |entry: &Entry| match entry {
        Ok(reading) => {
            let codes = reading.warnings.iter().map(|warning| warning.code);
            Ok((reading.rows.row_strings(), codes.filter(is_doubt).collect()))
        }
        Err(refusal) => Err(refusal.error.code),
    };
    entries.iter().map(reading).collect()
}

#[test]
fn any_board_in_any_form_reads_back_the_same_with_no_doubt() {
    let mut rng = Rng::with_seed(1);
    let mut failures = Vec::new();
    for _ in 0..20_000 {
        let (puzzle, rows) = random_board(&mut rng);
        let text = write(&mut rng, &rows);
        let read = readings(&parse_boards(&text, Some(puzzle)));
        // A row may spell a title by chance.
        if read != [Ok((rows.clone(), vec![]))]
            && read != [Ok((rows, vec![ErrorCode::DoubtfulRow]))]
        {
            failures.push(format!("{text:?} gave {read:?}"));
        }
    }
    assert_none(&failures);
}

#[test]
fn each_row_s_place_holds_its_letters() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..3_000 {
        let (puzzle, rows) = random_board(&mut rng);
        let text = write(&mut rng, &rows);
        // These two words hold a capital that is no tile.
        if text.contains("one") || text.contains("alse") {
            continue;
        }
        let lines: Vec<&str> = text.split('\n').collect();
        let reading = parse_boards(&text, Some(puzzle)).remove(0).unwrap();
        let letters = |chars: &mut dyn Iterator<Item = char>| -> String {
            let narrow = |c| {
                if ('Ａ'..='Ｚ').contains(&c) {
                    char::from((c as u32 - 0xfee0) as u8)
                } else {
                    c
                }
            };
            chars.map(narrow).filter(char::is_ascii_uppercase).collect()
        };
        let marked = reading.places.iter().map(|place| {
            letters(
                &mut lines[place.line - 1]
                    .chars()
                    .skip(place.column - 1)
                    .take(place.length),
            )
        });
        assert!(
            marked.eq(rows.iter().map(|row| letters(&mut row.chars()))),
            "{text:?}"
        );
    }
}

#[test]
fn no_damage_is_misread_in_silence() {
    let mut rng = Rng::with_seed(2);
    let (mut failures, mut unseen, mut total) = (Vec::new(), 0, 0);
    for _ in 0..1_500 {
        let (puzzle, rows) = random_board(&mut rng);
        for damage in DAMAGES {
            for index in [0, rows.len() / 2, rows.len() - 1] {
                let (text, written) = write_damaged(&mut rng, &rows, damage, index);
                let choice = pick(&mut rng, &[Some(puzzle), None]);
                let entries = parse_boards(&text, choice);
                // A guess of Friends4 reads walls as empty cells, and says so.
                let is_as = |read: &[String], rows: &[String]| {
                    read.join("/").replace('*', ".") == rows.join("/").replace('*', ".")
                };
                let is_silent = |(read, doubts): &Read| {
                    doubts.is_empty() && !is_as(read, &rows) && !is_as(read, &written)
                };
                let read = readings(&entries);
                if read.iter().flatten().any(is_silent) && !is_sound_text(&entries, &written) {
                    failures.push(format!("{damage:?}: {text:?} gave {read:?}"));
                }
                (total, unseen) = (total + 1, unseen + usize::from(entries.is_empty()));
            }
        }
    }
    assert_none(&failures);
    // Finding no board is a message too, but a poor one.
    assert!(
        unseen * 20 < total,
        "no board was found in {unseen} of {total}"
    );
}

/// Damage may happen to give sound text. Half a last row may be the answer to the rows above it, as
/// in `AA` and `A`. The rows under a blank line may be a later round of those over it.
fn is_sound_text(entries: &[Entry], written: &[String]) -> bool {
    match entries {
        [Ok(reading)] => {
            reading.expected.as_ref().map(ToString::to_string).as_ref() == written.last()
                && reading.rows.row_strings() == written[..written.len() - 1]
        }
        [Ok(first), second] => {
            // A later round may break its puzzle's rules, and then has its own error.
            let (second_rows, second_puzzle) = match second {
                Ok(reading) => (&reading.rows, reading.puzzle),
                Err(refusal) => match &refusal.draft {
                    Some(draft) => (&draft.rows, draft.puzzle),
                    None => return false,
                },
            };
            let column = |board: &Board, col: usize| -> Vec<u8> {
                board
                    .rows()
                    .map(|row| row[col])
                    .filter(u8::is_ascii_uppercase)
                    .collect()
            };
            let is_left = |col| {
                let mut before = column(&first.rows, col).into_iter();
                column(second_rows, col)
                    .iter()
                    .all(|tile| before.any(|old| old == *tile))
            };
            let are_games = second.is_ok() && [first.puzzle, second_puzzle] == [Puzzle::Sacheon; 2];
            first.rows.height() * 2 == written.len()
                && first.rows.width() == second_rows.width()
                && (are_games || (0..first.rows.width()).all(is_left))
        }
        _ => false,
    }
}

#[test]
fn arbitrary_text_never_panics_and_every_place_is_in_the_text() {
    const PIECES: &str = "[~]~{~}~(~)~\"~'~`~,~, ~;~:~=~|~/~//~/*~*/~#~# ~ * ~*~.~-~-1~0~1~2 2~ ~  ~\t~\n~\n~\n~\n\n~\r~\\~\\n~\
        A~B~AB~AAB~ab~m~board~null~IMPOSSIBLE~<~>~<br>~<tr>~</td>~&~&#~&quot;~…~가~〉~😀~\u{feff}~\0~+~|---|~g.add(~기댓값~결괏값~ -> ~ㅊ~][~\x1b[0m~(index)~True~---~INPUT~RYAN~*/\n * ";
    let pieces: Vec<&str> = PIECES.split('~').collect();
    let mut rng = Rng::with_seed(3);
    for round in 0..30_000 {
        let mut text = if round % 2 == 0 {
            String::new()
        } else {
            let (_, rows) = random_board(&mut rng);
            write(&mut rng, &rows)
        };
        for _ in 0..rng.usize(..if text.is_empty() { 24 } else { 5 }) {
            let at = rng.usize(..=text.len());
            if text.is_char_boundary(at) {
                text.insert_str(at, pick(&mut rng, &pieces));
            }
        }
        let outcome = std::panic::catch_unwind(|| {
            let rows: Vec<String> = text.split('/').map(String::from).collect();
            (read_rows(&rows, None), parse_boards(&text, None))
        });
        let (_, entries) = outcome.unwrap_or_else(|_| panic!("on {text:?}"));
        let lines: Vec<_> = text
            .replace("\r\n", "\n")
            .split(['\r', '\n'])
            .map(|line| line.chars().count())
            .collect();
        for problem in entries
            .into_iter()
            .flat_map(|entry| entry.map_or_else(|r| vec![r.error], |r| r.warnings))
        {
            if let (Some(line), Some(column)) = (problem.line, problem.column) {
                assert!(column <= lines[line - 1] + 1, "{problem:?} in {text:?}");
            }
        }
    }
}
