//! Printed rounds.

use tiletrace_core::Board;
use tiletrace_core::Puzzle::{self, Friends4, Sacheon};
use tiletrace_walk::Origin::{Log, Output, Paste};
use tiletrace_walk::printed_play;

const START: &str = "CCBDE/AAADE/AAABF/CCBBF";
const HOLES: [&str; 2] = ["CCBDE/...DE/...BF/CCBBF", "...DE/...DE/....F/....F"];
const FALLEN: [&str; 2] = ["...DE/...DE/CCBBF/CCBBF", "....E/....E/...DF/...DF"];

fn board(rows: &str) -> Board {
    Board::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap()
}

fn slashed(boards: &[Board]) -> Vec<String> {
    boards.iter().map(Board::slashed).collect()
}

fn rounds(puzzle: Puzzle, start: &str, text: &str) -> Option<Vec<String>> {
    let play = printed_play(puzzle, &board(start), text, Output);
    play.filter(|play| play.unread_from.is_none())
        .map(|play| slashed(&play.rounds))
}

type Lists = Vec<Vec<char>>;

fn lists(rows: &str) -> Lists {
    rows.split('/').map(|row| row.chars().collect()).collect()
}

fn transposed(lists: Lists) -> Lists {
    (0..lists[0].len())
        .map(|at| lists.iter().map(|list| list[at]).collect())
        .collect()
}

fn flipped(lists: Lists) -> Lists {
    lists.into_iter().rev().collect()
}

fn plain(boards: &[&str]) -> String {
    boards.join("\n\n").replace('/', "\n")
}

#[test]
fn rounds_are_read_however_they_are_printed() {
    let turns: [fn(Lists) -> Lists; 4] = [
        |lists| lists,
        transposed,
        flipped,
        |lists| transposed(flipped(lists)),
    ];
    // How a cell is written, what stands for empty, what joins cells, and what stands round a row.
    let styles = [
        ("#", ".", "", "#\n"),
        ("#", " ", "", "#\n"),
        ("#", "X", "", "#\n"),
        ("#", "0", " ", "# \n"),
        ("#", " ", " ", "#\n"),
        ("#", "-1", "\t", "#\n"),
        ("'#'", "None", ", ", "[#]\n"),
        ("'#'", "''", ", ", "[#], "),
        ("#", "\0", ", ", "[#]\n"),
        ("#", "_", "", "['#']\n"),
        ("#", ".", "", "    #\n"),
        ("#", ".", " ", "[DEBUG] #\n"),
        ("\x1b[31m#\x1b[0m", ".", "", "#\n"),
        ("#", ".", ", ", "{#}\n"),
        ("'#'", "0", ", ", "(#)\n"),
        ("#", "-", ";", "#\n"),
        ("#", ".", " | ", "| # |\n"),
    ];
    let sequences = [
        vec![START, FALLEN[0], FALLEN[1]],
        vec![START, HOLES[0], FALLEN[0], HOLES[1], FALLEN[1], FALLEN[1]],
        vec![START, HOLES[0], HOLES[1]],
        vec![FALLEN[0], FALLEN[1]],
        vec![
            START,
            "CCBDE/..ADE/..ABF/CCBBF",
            HOLES[0],
            FALLEN[0],
            HOLES[1],
            FALLEN[1],
        ],
    ];
    for (turn, (cell, empty, gap, row)) in turns
        .iter()
        .flat_map(|turn| styles.map(|style| (turn, style)))
    {
        for (sequence, between) in sequences.iter().flat_map(|each| {
            ["\n\n", "\nround 1\n", "\n==========\n", "\n라운드 끝\n"].map(|text| (each, text))
        }) {
            let word = |&letter: &char| {
                if letter == '.' {
                    empty.into()
                } else {
                    cell.replace('#', &letter.to_string())
                }
            };
            let line = |list: &Vec<char>| {
                row.replace(
                    '#',
                    &list.iter().map(word).collect::<Vec<String>>().join(gap),
                )
            };
            let print = |rows: &&str| turn(lists(rows)).iter().map(line).collect::<String>();
            let text = sequence.iter().map(print).collect::<Vec<_>>().join(between);
            assert_eq!(
                rounds(Friends4, START, &text),
                Some(FALLEN.map(String::from).into()),
                "{text}"
            );
        }
    }
}

#[test]
fn boards_without_tiles_gaps_or_even_columns_are_read() {
    for (start, text, wanted) in [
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
    ] {
        assert_eq!(
            rounds(Friends4, start, text).unwrap_or_default().join(";"),
            wanted,
            "{text}"
        );
    }
    let text = plain(&["ABB/CCA", "A../CCA", "A../..A", ".../..."]);
    for answer in ["", "\nBCA", "\n\nBCA\n", "\nIMPOSSIBLE"] {
        let rounds = rounds(Sacheon, "ABB/CCA", &(text.clone() + answer));
        assert_eq!(rounds.unwrap(), ["A../CCA", "A../..A", ".../..."]);
    }
}

#[test]
fn a_fall_is_taken_to_be_right_only_where_the_prints_cannot_show_it() {
    let play = |boards: &[&str]| {
        let play = printed_play(Friends4, &board(START), &plain(boards), Output).unwrap();
        (slashed(&play.rounds)[0].clone(), play.unfallen)
    };
    assert_eq!(play(&[HOLES[0]]), (FALLEN[0].into(), Some(board(HOLES[0]))));
    assert_eq!(play(&[HOLES[0], HOLES[0]]), (HOLES[0].into(), None));
    assert_eq!(play(&[HOLES[0], "CCBDE/...DE/....F/CC..F"]).0, HOLES[0]);
}

#[test]
fn a_paste_of_columns_is_set_upright() {
    let columns = |rows| {
        transposed(lists(rows))
            .iter()
            .map(String::from_iter)
            .collect::<Vec<_>>()
            .join("/")
    };
    let prints = [START, FALLEN[0], FALLEN[1]].map(columns);
    let text = plain(&prints.each_ref().map(String::as_str));
    let play = printed_play(Friends4, &board(&prints[0]), &text, Paste).unwrap();
    assert_eq!(
        (play.board, slashed(&play.rounds), play.is_turned),
        (board(START), FALLEN.map(String::from).into(), true)
    );
}

#[test]
fn blocks_that_never_fall_are_not_turned_until_they_look_right() {
    for [start, holes] in [[START, HOLES[0]], ["AA/BB/BB/AA", "AA/../../AA"]] {
        for prints in [&[start, holes][..], &[start, holes, holes]] {
            let play = printed_play(Friends4, &board(start), &plain(prints), Paste).unwrap();
            assert_eq!((play.board, play.is_turned), (board(start), false));
            assert_eq!(
                play.unfallen.as_ref().unwrap_or(&play.rounds[0]),
                &board(holes)
            );
        }
    }
}

#[test]
fn each_test_of_the_judges_log_has_its_own_rounds() {
    let tests = [
        [START, FALLEN[0], FALLEN[1]],
        ["AA/BB/BB/AA", "../../AA/AA", "../../../.."],
    ];
    for (label, empty) in [
        ("출력 〉\t", " "),
        ("출력 〉   ", "0"),
        ("출력 〉\n", "."),
        ("Output 〉\t", "-"),
    ] {
        for first in [0, 1] {
            let entry = |(number, prints): (usize, &[&str; 3])| {
                let input: Vec<_> = prints[0].split('/').collect();
                let output = plain(&prints[first..]).replace('.', empty);
                format!("테스트 {number}\n입력값 〉\t{input:?}\n기댓값 〉\t14\n{label}{output}\n")
            };
            let log: String = (1..).zip(&tests).map(entry).collect();
            for prints in tests {
                assert_eq!(
                    rounds(Friends4, prints[0], &log).unwrap_or_default(),
                    prints[1..],
                    "{log}"
                );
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
        let text = plain(&[START, FALLEN[0], rest, FALLEN[1]]);
        let play = printed_play(Friends4, &board(START), &text, Output).unwrap();
        assert_eq!(
            (slashed(&play.rounds), play.unread_from),
            (vec![FALLEN[0].into()], Some(11))
        );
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
        assert_eq!(
            printed_play(Friends4, &board(START), &text, Log),
            None,
            "{text}"
        );
    }
    assert_eq!(
        printed_play(Friends4, &board("AA/AA"), &plain(&["AA/AA", "XY/YX"]), Log),
        None
    );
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
    assert_eq!(
        printed_play(Friends4, &board(START), &plain(&[START, copied[0]]), Paste),
        None
    );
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
    let ends_early = |prints| {
        printed_play(Friends4, &board(START), &plain(prints), Output)
            .unwrap()
            .ends_early
    };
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
        let print = |rows: &str| {
            rows.split('/')
                .enumerate()
                .map(|(at, row)| format!("{open}{at}{close}{row}\n"))
                .collect::<String>()
        };
        assert_eq!(
            rounds(Friends4, START, &FALLEN.map(print).join("\n")).unwrap(),
            FALLEN
        );
    }
}

#[test]
fn a_print_of_the_start_alone_shows_that_no_move_was_made() {
    let input = "입력값 〉\t2, 2, [\"A*\", \".A\"]\n기댓값 〉\t\"A\"\n";
    let count = |text: &str, origin| {
        printed_play(Sacheon, &board("A*/.A"), text, origin).map(|play| play.rounds.len())
    };
    for text in ["A*\n.A", "A*\n.A\n\nA*\n.A\n", "A *\n. A\nIMPOSSIBLE"] {
        assert_eq!(count(text, Output), Some(0), "{text}");
        assert_eq!(
            count(&format!("{input}출력 〉\t{text}"), Log),
            Some(0),
            "{text}"
        );
        assert_eq!(count(text, Paste), None, "{text}");
    }
    assert_eq!(count(input, Log), None);
    assert_eq!(count(&format!("{input}출력 〉\tnothing"), Log), None);
}

#[test]
fn rounds_that_were_not_printed_are_no_fault() {
    for (puzzle, start, prints, wanted) in [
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
    ] {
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
        assert_eq!(
            rounds(Friends4, "PPS/QQT/QQS/PPT", text).unwrap_or_default(),
            ["..S/..T/PPS/PPT"],
            "{text}"
        );
    }
}
