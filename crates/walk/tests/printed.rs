//! Finds plays in printed text, from the text to the rounds. A board is written as `"AB/CD"`.

use tiletrace_core::Puzzle::{self, Friends4, Sacheon};
use tiletrace_core::{Board, grid};
use tiletrace_walk::Origin::{Log, Output, Paste};
use tiletrace_walk::{PrintedPlay, printed_play};

/// A Friends4 board with two rounds.
const START: &str = "CCBDE/AAADE/AAABF/CCBBF";
/// Each of those rounds after its removal, and then after its fall.
const HOLES: [&str; 2] = ["CCBDE/...DE/...BF/CCBBF", "...DE/...DE/....F/....F"];
const FALLEN: [&str; 2] = ["...DE/...DE/CCBBF/CCBBF", "....E/....E/...DF/...DF"];

fn board(rows: &str) -> Board {
    grid::to_board(&grid::slashed(rows))
}

fn slashed(boards: &[Board]) -> Vec<String> {
    boards.iter().map(Board::slashed).collect()
}

fn transposed(rows: &str) -> String {
    grid::to_board(&grid::transposed(&grid::slashed(rows))).slashed()
}

fn upside_down(rows: &str) -> String {
    rows.rsplit('/').collect::<Vec<_>>().join("/")
}

/// The boards with a row on each line, and a blank line between them.
fn plain(boards: &[&str]) -> String {
    boards.join("\n\n").replace('/', "\n")
}

/// The rounds in a program's output. `None` unless all of it was read.
fn rounds(puzzle: Puzzle, start: &str, text: &str) -> Option<Vec<String>> {
    let play = printed_play(puzzle, &board(start), text, Output)?;
    if play.unread_from.is_some() {
        return None;
    }
    Some(slashed(&play.rounds))
}

/// The play of a program that is given `START`, and prints these boards.
fn play_from_start(boards: &[&str]) -> PrintedPlay {
    printed_play(Friends4, &board(START), &plain(boards), Output).unwrap()
}

/// How a program prints a board.
struct Style {
    /// A tile, with `#` for its letter.
    tile: &'static str,
    empty: &'static str,
    separator: &'static str,
    /// A row, with `#` for its cells.
    row: &'static str,
}

impl Style {
    const fn new(
        tile: &'static str,
        empty: &'static str,
        separator: &'static str,
        row: &'static str,
    ) -> Self {
        Self {
            tile,
            empty,
            separator,
            row,
        }
    }

    fn print(&self, rows: &str) -> String {
        rows.split('/').map(|row| self.print_row(row)).collect()
    }

    fn print_row(&self, row: &str) -> String {
        let print_cell = |letter: char| match letter {
            '.' => self.empty.to_owned(),
            _ => self.tile.replace('#', &letter.to_string()),
        };
        let cells: Vec<String> = row.chars().map(print_cell).collect();
        self.row.replace('#', &cells.join(self.separator))
    }
}

const STYLES: [Style; 17] = [
    Style::new("#", ".", "", "#\n"),
    Style::new("#", " ", "", "#\n"),
    Style::new("#", "X", "", "#\n"),
    Style::new("#", "0", " ", "# \n"),
    Style::new("#", " ", " ", "#\n"),
    Style::new("#", "-1", "\t", "#\n"),
    Style::new("'#'", "None", ", ", "[#]\n"),
    Style::new("'#'", "''", ", ", "[#], "),
    Style::new("#", "\0", ", ", "[#]\n"),
    Style::new("#", "_", "", "['#']\n"),
    Style::new("#", ".", "", "    #\n"),
    Style::new("#", ".", " ", "[DEBUG] #\n"),
    Style::new("\x1b[31m#\x1b[0m", ".", "", "#\n"),
    Style::new("#", ".", ", ", "{#}\n"),
    Style::new("'#'", "0", ", ", "(#)\n"),
    Style::new("#", "-", ";", "#\n"),
    Style::new("#", ".", " | ", "| # |\n"),
];

#[test]
fn rounds_are_read_however_they_are_printed() {
    let orientations: [fn(&str) -> String; 4] = [str::to_owned, transposed, upside_down, |rows| {
        transposed(&upside_down(rows))
    }];
    let after_first_square = "CCBDE/..ADE/..ABF/CCBBF";
    let sequences: [&[&str]; 5] = [
        &[START, FALLEN[0], FALLEN[1]],
        &[START, HOLES[0], FALLEN[0], HOLES[1], FALLEN[1], FALLEN[1]],
        &[START, HOLES[0], HOLES[1]],
        &[FALLEN[0], FALLEN[1]],
        &[
            START,
            after_first_square,
            HOLES[0],
            FALLEN[0],
            HOLES[1],
            FALLEN[1],
        ],
    ];
    let dividers = ["\n\n", "\nround 1\n", "\n==========\n", "\n라운드 끝\n"];

    for orient in orientations {
        for style in &STYLES {
            for sequence in sequences {
                let prints: Vec<_> = sequence
                    .iter()
                    .map(|rows| style.print(&orient(rows)))
                    .collect();
                for divider in dividers {
                    let text = prints.join(divider);
                    let found = rounds(Friends4, START, &text).unwrap_or_default();
                    assert_eq!(found, FALLEN, "{text}");
                }
            }
        }
    }
}

#[test]
fn boards_without_tiles_gaps_or_even_columns_are_read() {
    let cases = [
        (
            "ZZ/BB/BB/ZZ",
            "00\n00\nZZ\nZZ\n\n00\n00\n00\n00",
            "../../ZZ/ZZ;../../../..",
        ),
        (
            "ZZ/BB/BB/ZZ",
            "ZZ\nBB\nBB\nZZ\n..\n..\nZZ\nZZ\n",
            "../../ZZ/ZZ",
        ),
        ("AAB/AAB", "AAB\nAAB\n---\n..B\n..B\n---\n", "..B/..B"),
        (
            "AAB/AAB",
            "[[1, 1, 0], [1, 1, 0]]\n[[0, 0, 'B'], [0, 0, 'B']]\n[[0, 0, 0], [0, 0, 0]]",
            "..B/..B",
        ),
        (
            "CAD/ABB/ABB",
            "[['A', 'A', 'C'], ['A'], ['D']]",
            "C../A../AAD",
        ),
        ("AAB/AAB", "[[], [], ['B', 'B']]", "..B/..B"),
    ];
    for (start, text, wanted) in cases {
        let found = rounds(Friends4, start, text).unwrap_or_default();
        assert_eq!(found.join(";"), wanted, "{text}");
    }
}

#[test]
fn an_answer_may_follow_the_last_board() {
    let text = plain(&["ABB/CCA", "A../CCA", "A../..A", ".../..."]);
    for answer in ["", "\nBCA", "\n\nBCA\n", "\nIMPOSSIBLE"] {
        let rounds = rounds(Sacheon, "ABB/CCA", &(text.clone() + answer));
        assert_eq!(rounds.unwrap(), ["A../CCA", "A../..A", ".../..."]);
    }
}

#[test]
fn a_fall_is_taken_to_be_right_only_where_the_prints_cannot_show_it() {
    let before_the_fall = play_from_start(&[HOLES[0]]);
    assert_eq!(before_the_fall.rounds[0], board(FALLEN[0]));
    assert_eq!(before_the_fall.unfallen, Some(board(HOLES[0])));

    let printed_twice = play_from_start(&[HOLES[0], HOLES[0]]);
    assert_eq!(printed_twice.rounds[0], board(HOLES[0]));
    assert_eq!(printed_twice.unfallen, None);

    let still_floating = play_from_start(&[HOLES[0], "CCBDE/...DE/....F/CC..F"]);
    assert_eq!(still_floating.rounds[0], board(HOLES[0]));
}

#[test]
fn a_paste_of_columns_is_set_upright() {
    let prints = [START, FALLEN[0], FALLEN[1]].map(transposed);
    let text = plain(&prints.each_ref().map(String::as_str));
    let play = printed_play(Friends4, &board(&prints[0]), &text, Paste).unwrap();
    assert_eq!(play.board, board(START));
    assert_eq!(slashed(&play.rounds), FALLEN);
    assert!(play.is_turned);
}

#[test]
fn blocks_that_never_fall_are_not_turned_until_they_look_right() {
    for [start, holes] in [[START, HOLES[0]], ["AA/BB/BB/AA", "AA/../../AA"]] {
        for prints in [&[start, holes][..], &[start, holes, holes]] {
            let play = printed_play(Friends4, &board(start), &plain(prints), Paste).unwrap();
            assert_eq!(play.board, board(start));
            assert!(!play.is_turned);
            let as_printed = play.unfallen.as_ref().unwrap_or(&play.rounds[0]);
            assert_eq!(*as_printed, board(holes));
        }
    }
}

#[test]
fn each_test_of_the_judges_log_has_its_own_rounds() {
    let tests = [
        [START, FALLEN[0], FALLEN[1]],
        ["AA/BB/BB/AA", "../../AA/AA", "../../../.."],
    ];
    let labels_and_blanks = [
        ("출력 〉\t", " "),
        ("출력 〉   ", "0"),
        ("출력 〉\n", "."),
        ("Output 〉\t", "-"),
    ];
    for (label, blank) in labels_and_blanks {
        for prints_start in [true, false] {
            let mut log = String::new();
            for (number, boards) in (1..).zip(&tests) {
                let input: Vec<_> = boards[0].split('/').collect();
                let printed = if prints_start { boards } else { &boards[1..] };
                let output = plain(printed).replace('.', blank);
                log += &format!(
                    "테스트 {number}\n입력값 〉\t{input:?}\n기댓값 〉\t14\n{label}{output}\n"
                );
            }
            for [start, wanted @ ..] in tests {
                let found = rounds(Friends4, start, &log).unwrap_or_default();
                assert_eq!(found, wanted, "{log}");
            }
        }
    }
}

#[test]
fn a_failed_test_is_not_given_the_prints_of_one_that_passed() {
    let entry = |input: &str, outcome: &str, prints: &[&str]| {
        let rows: Vec<_> = input.split('/').collect();
        let output = plain(prints);
        format!(
            "입력값 〉\t4, 2, {rows:?}\n기댓값 〉\t8\n실행 결과 〉\t{outcome}\n출력 〉\t{output}\n"
        )
    };
    let start = "AA/BB/BB/AA";
    let right = ["../../AA/AA", "../../../.."];
    let wrong = ["AA/../../AA"; 2];
    for passed_input in [start, "AA/CC/CC/AA"] {
        let passed = entry(passed_input, "테스트를 통과하였습니다.", &right);
        for (prints, wanted) in [(&wrong[..], Some(vec![board(wrong[0])])), (&[], None)] {
            let failed = entry(start, "실행한 결괏값 4이 기댓값 8과 다릅니다.", prints);
            for log in [
                format!("테스트 1\n{passed}테스트 2\n{failed}"),
                format!("테스트 1\n{failed}테스트 2\n{passed}"),
                format!("{passed}{failed}").replace('\n', "\r\n"),
            ] {
                let play = printed_play(Friends4, &board(start), &log, Log);
                assert_eq!(play.map(|play| play.rounds), wanted, "{log}");
            }
        }
    }
}

#[test]
fn what_cannot_follow_is_left_out_by_its_line() {
    for rest in [
        START,
        "....E/....E",
        "TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ/CCCCCCC",
    ] {
        let play = play_from_start(&[START, FALLEN[0], rest, FALLEN[1]]);
        assert_eq!(slashed(&play.rounds), [FALLEN[0]]);
        assert_eq!(play.unread_from, Some(11));
    }
}

#[test]
fn other_text_holds_no_rounds() {
    for text in [
        plain(&[START]),
        plain(&[START, START]),
        plain(&[START, "TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ"]),
        plain(&[START, "ABCDE/ABCDE/ABCDE/ABCDE"]),
        plain(&[START, "00000/11100/11100/00000"]),
        plain(&[START, "-----/-----"]),
    ] {
        let play = printed_play(Friends4, &board(START), &text, Log);
        assert_eq!(play, None, "{text}");
    }
    let other_letters = plain(&["AA/AA", "XY/YX"]);
    let play = printed_play(Friends4, &board("AA/AA"), &other_letters, Log);
    assert_eq!(play, None);
}

#[test]
fn a_fall_that_copies_blocks_is_read_in_output_but_not_in_a_list_of_boards() {
    let copied = ["CCBDE/CCBDE/CCBBF/CCBBF", "..BDE/..BDE/..BDF/..BDF"];
    for prints in [
        &[START, copied[0], copied[1]][..],
        &[START, HOLES[0], copied[0], copied[1]],
    ] {
        assert_eq!(rounds(Friends4, START, &plain(prints)).unwrap(), copied);
    }
    let paste = plain(&[START, copied[0]]);
    assert_eq!(printed_play(Friends4, &board(START), &paste, Paste), None);
}

#[test]
fn a_pair_may_be_named_above_its_print_or_leave_walls() {
    assert_eq!(
        rounds(Sacheon, ".../A*A", "출력 〉\tA\n...\n.*.").unwrap(),
        [".../.*."]
    );
    assert_eq!(rounds(Sacheon, "ABBA", "ABBA\n\nA.*A").unwrap(), ["A.*A"]);
}

#[test]
fn prints_that_end_before_the_right_play_are_told_apart() {
    let ends_early = |boards| play_from_start(boards).ends_early;
    assert!(ends_early(&[START, FALLEN[0]]));
    assert!(!ends_early(&[START, FALLEN[0], FALLEN[1]]));
    assert!(!ends_early(&[START, HOLES[0], HOLES[0]]));
}

#[test]
fn rows_may_be_numbered() {
    for [open, close] in [
        ["", ": "],
        ["", " "],
        ["", ". "],
        ["[", "] "],
        ["", " | "],
        ["", "|"],
    ] {
        let mut text = String::new();
        for rows in FALLEN {
            for (index, row) in rows.split('/').enumerate() {
                text += &format!("{open}{index}{close}{row}\n");
            }
            text += "\n";
        }
        assert_eq!(rounds(Friends4, START, &text).unwrap(), FALLEN, "{text}");
    }
}

#[test]
fn a_print_of_the_start_alone_shows_that_no_move_was_made() {
    let input = "입력값 〉\t2, 2, [\"A*\", \".A\"]\n기댓값 〉\t\"A\"\n";
    let round_count = |text: &str, origin| {
        printed_play(Sacheon, &board("A*/.A"), text, origin).map(|play| play.rounds.len())
    };
    for text in ["A*\n.A", "A*\n.A\n\nA*\n.A\n", "A *\n. A\nIMPOSSIBLE"] {
        assert_eq!(round_count(text, Output), Some(0), "{text}");
        let log = format!("{input}출력 〉\t{text}");
        assert_eq!(round_count(&log, Log), Some(0), "{text}");
        assert_eq!(round_count(text, Paste), None, "{text}");
    }
    assert_eq!(round_count(input, Log), None);
    assert_eq!(round_count(&format!("{input}출력 〉\tnothing"), Log), None);
}

#[test]
fn rounds_that_were_not_printed_are_no_fault() {
    let cases = [
        (Friends4, START, &[START, FALLEN[1]][..], &FALLEN[..]),
        (Friends4, START, &[HOLES[1]], &FALLEN),
        (
            Friends4,
            "KK/LL/LL/KK",
            &["KK/LL/LL/KK", "../../../.."],
            &["../../KK/KK", "../../../.."],
        ),
        (
            Sacheon,
            "ABB/CCA",
            &["A../CCA", ".../..."],
            &["A../CCA", ".../CC.", ".../..."],
        ),
        // The fault is still found, in the round that it belongs to.
        (
            Friends4,
            START,
            &["....E/...DE/....F/...DF"; 2],
            &[FALLEN[0], "....E/...DE/....F/...DF"],
        ),
    ];
    for (puzzle, start, prints, wanted) in cases {
        let play = printed_play(puzzle, &board(start), &plain(prints), Output).unwrap();
        assert_eq!(slashed(&play.rounds), wanted);
        assert_eq!(play.skipped, 1);
    }
}

#[test]
fn tagged_cells_and_a_stray_line_do_not_spoil_a_print() {
    for text in [
        "[P, P, S]\n[Q#, Q#, T]\n[Q#, Q#, S]\n[P, P, T]",
        "P P S\nQ* Q* T\nQ* Q* S\nP P T",
        "* * S \n* * T \nP P S \nP P T \n* * * * P P S T S T \n-----\n",
    ] {
        let found = rounds(Friends4, "PPS/QQT/QQS/PPT", text).unwrap_or_default();
        assert_eq!(found, ["..S/..T/PPS/PPT"], "{text}");
    }
}
