//! The invariants of `docs/input.md`, case by case. `reading_properties.rs` tries them at random.

mod summary;

use summary::{check, summary};
use tiletrace_core::Puzzle::{self, Friends4, Sacheon};
use tiletrace_core::rows::Place;
use tiletrace_paste::{parse_boards, read_text};

/// Checks which puzzle is guessed for each board in each text.
#[track_caller]
fn check_puzzles(cases: &[(&str, &[Puzzle])]) {
    for (text, wanted) in cases {
        let entries = parse_boards(text, None).into_iter();
        let puzzles: Vec<Puzzle> = entries.map(|entry| entry.unwrap().puzzle).collect();
        assert_eq!(puzzles, *wanted, "{text}");
    }
}

#[test]
fn a_line_that_touches_a_board_is_accounted_for() {
    check(&[
        ("CCBDE\nAAADE\nAAABF\nㅊㅊㅠㅠㄹ", "korean_keyboard@4:1"),
        ("CCBDE\nAAADE\nAAABF\nㅊ츄ㅠㄹ", "korean_keyboard@4:1"),
        ("ㅊㅊㅠㅇㄷ\nㅁㅁㅁㅇㄷ", "korean_keyboard@1:1"),
        ("CCBDE\nAAADE\nAAABF\n?????", "bad_character@4:1"),
        ("AAB\nAAC\n99", "AAB/AAC!row_left_out"),
        ("AA\nAA\nAA\nAA\nAA\n10", "AA/AA/AA/AA/AA!row_left_out"),
        ("AABB\nAABB\nPASS", "AABB/AABB/PASS!doubtful_row"),
        ("NRYN\nARYA\nTrue", "NRYN/ARYA!row_left_out"),
        ("AAB\nAAC\n가나다", "AAB/AAC!row_left_out"),
        ("AAB\nAAC\n// AAD", "AAB/AAC!row_left_out"),
        ("[AAB, AAC]\nAAD", "AAB/AAC!row_left_out"),
        ("AAB/AAC AAD", "AAB/AAC!row_left_out"),
        ("f() { // AAB\n// AAC\n// AAD", "AAC/AAD!row_left_out"),
        ("AAB\nAAC\n---\nnext:", "AAB/AAC!row_left_out"),
        ("A-A\n---\nB-B", "A.A/.../B.B!read_as_empty!doubtful_row"),
        (
            "AAB\nAAC\n\nDDE\nDDF",
            "AAB/AAC!split_board DDE/DDF!split_board",
        ),
        (
            "0: AAB\n1: AAC\n\n2: AAD\n3: AAE",
            "AAB/AAC/AAD/AAE!blank_line_in_board",
        ),
        ("0: AAB\n1: AAC\n0: AAD\n1: AAE", "AAB/AAC AAD/AAE"),
        ("f(6, 3, [\"AAB\", \"AAC\", ...])", "shortened@1:24"),
        ("[\"A\".repeat(3), \"AAB\"]", "computed_list@1:5"),
    ]);
}

#[test]
fn what_is_plainly_something_else_gets_no_warning() {
    let texts = [
        "```java\nAABB\nAABB\n```",
        "예제\nAABB\nAABB\n8",
        "AABB\nAABB\n====",
        "AABB\nAABB\n----------",
        "AABB\nAABB\n↓",
        "AABB\nAABB\n}",
        "next:\nAABB\nAABB\nso eight go",
        "N, M = 2, 4\nf([\"AABB\", \"AABB\"])\nprint(\"DONE\")",
        "\x1b[32mok\x1b[0m\n\x1b[32mok\x1b[0m\n\x1b[31mAA\x1b[0mBB\nAABB",
        "┌─┬─┬─┬─┐\n│A│A│B│B│\n├─┼─┼─┼─┤\n│A│A│B│B│\n└─┴─┴─┴─┘",
        "[A] [A] [B] [B]\n[A] [A] [B] [B]",
    ];
    check(&texts.map(|text| (text, "AABB/AABB")));
}

#[test]
fn a_weak_fact_picks_no_puzzle() {
    let call = "solution(2, 4, {\"NRYN\", \"ARYA\"})";
    for after in [
        "; return 0; }",
        "\n  return 0",
        "; exit(0);",
        " // 0",
        " != 0",
        " > 0",
        "\nresult = 0",
        "\noutput: 0",
    ] {
        let reading = read_text(&format!("{call}{after}"), None).unwrap();
        assert_eq!(reading.puzzle, Sacheon, "{after}");
        assert_eq!(reading.expected, None, "{after}");
    }
    check_puzzles(&[
        (&format!("assert {call} == 0"), &[Friends4]),
        ("ABCD\nABCD\nABCD", &[Friends4]),
    ]);
}

#[test]
fn an_answer_between_two_boards_is_kept_only_if_the_ends_say_whose_it_is() {
    check(&[
        (
            "// A\nf([\"AA\"])\n// IMPOSSIBLE\nf([\"A*A\"])",
            "AA=A A*A=IMPOSSIBLE",
        ),
        (
            "f([\"AA\"])\n// A\nf([\"A*A\"])\n// IMPOSSIBLE",
            "AA=A A*A=IMPOSSIBLE",
        ),
        ("f([\"AA\"])\n// IMPOSSIBLE\nf([\"A*A\"])", "AA A*A"),
        (
            "f([AA, AA])\n\n// 정답: 6\n// wide\nf([AAA, AAA])",
            "AA/AA AAA/AAA",
        ),
        ("f([AA, AA]) // 1\nf([AAA, AAA]) // 2", "AA/AA AAA/AAA"),
    ]);
}

#[test]
fn a_value_that_starts_a_sentence_or_a_series_is_no_answer() {
    let remarks = [
        "\n답 5번 10번 틀리시는 분들 참고",
        "\n답은 IMPOSSIBLE이 아니라 RYAN입니다",
        "\n답: R -> Y -> A -> N",
        "\n정답: R, Y, A, N",
        " # IMPOSSIBLE (틀림)",
    ];
    for remark in remarks {
        check(&[(&format!("[NRYN, ARYA]{remark}"), "NRYN/ARYA")]);
    }
    check(&[
        ("[AAB, AAB]\n답은 4입니다", "AAB/AAB=4"),
        ("NRYN/ARYA -> RYAN", "NRYN/ARYA=RYAN"),
        ("AAB / AAB -> 4", "AAB/AAB=4"),
        ("[AAB, AAB]\n출력: 2\n기댓값: 4", "AAB/AAB=4~2"),
    ]);
}

#[test]
fn numbers_that_are_not_a_board_s_own_are_no_size() {
    check(&[
        (
            "m = 2, n = 3;\n// m = 6, n = 6;\nboard = [AAB, AAB]",
            "AAB/AAB",
        ),
        (
            "| [AAB, AAB] | 2 | 4 |\n| [CCC, CCC] | 4 | 6 |",
            "AAB/AAB CCC/CCC",
        ),
    ]);
}

#[test]
fn a_stated_size_and_the_user_s_choice_outrank_every_guess() {
    check(&[
        ("3 5\nINPUT\nAABBC\nAABBC", "INPUT/AABBC/AABBC!doubtful_row"),
        ("3 4\nNRYN\nARYA\nRYAN", "NRYN/ARYA/RYAN"),
        ("3 3\nAAB\nAAC\n---", "AAB/AAC/...!empty_cells!doubtful_row"),
        ("4 2\nCC\nAA\n\nAA\nCC", "CC/AA/AA/CC!blank_line_in_board"),
        ("2 3\n#AB\n#AB", ".AB/.AB!empty_cells"),
    ]);
    for (text, wanted) in [
        ("NRYN\nARYA\nRYAN", "NRYN/ARYA/RYAN"),
        ("DBA\nC*A\nCDB\nABCD", "ragged_row@4:1"),
    ] {
        assert_eq!(summary(&read_text(text, Some(Friends4))), wanted);
    }
}

#[test]
fn debug_prints_are_read_round_by_round() {
    check(&[
        ("GGW    ..W\nGGY -> ..Y", "GGW/GGY ..W/..Y!empty_cells"),
        (
            "G G W   _ _ W\nG G Y → _ _ Y",
            "GGW/GGY ..W/..Y!empty_cells",
        ),
        (
            "GGW\nGGY\n |\n v\n\0\0W\n\0\0Y",
            "GGW/GGY ..W/..Y!empty_cells",
        ),
        ("GGW/GGY -> ..W/..Y", "GGW/GGY ..W/..Y!empty_cells"),
        (
            "[[false, '\\u0000', 'W'], ['\\0', False, 'W'], ['W', 'W', 'W']]",
            "..W/..W/WWW!empty_cells",
        ),
        (
            "GW.Y\nG.WY\nG\n.W.Y\n..WY\nW\n...Y\n...Y",
            "GW.Y/G.WY .W.Y/..WY ...Y/...Y",
        ),
        (
            "AABC\nAABC\n\n  BC\n  BC",
            "AABC/AABC ..BC/..BC!empty_cells",
        ),
        ("출력 〉\tAAB\nAAC", "AAB/AAC"),
        ("I/System.out: AAB\nI/System.out: AAC", "AAB/AAC"),
        (
            "NRYN\nARYA\nanswer: R\nN.YN\nA.YA\nanswer: RY",
            "NRYN/ARYA N.YN/A.YA",
        ),
        ("[NRYN, ARYA]\n출력 〉\tR\nRY\nRYA\nRYAN", "NRYN/ARYA"),
        (
            "[NRYN, ARYA]\n출력 〉\tA 1 0\nA 1 3\nN 0 0\nN 0 3",
            "NRYN/ARYA",
        ),
        (
            "[NRYN, ARYA]\n출력 〉\tA false\nN false\nR true",
            "NRYN/ARYA",
        ),
        ("[G, G]\n[G, G]\n\n[True, True]\n[True, False]", "GG/GG"),
        ("[G, G]\n[G, G]\n[True, True]\n[False, False]", "GG/GG"),
        ("GGW\nGGY\n110\n110", "GGW/GGY!row_left_out"),
    ]);
}

#[test]
fn a_run_of_boards_of_one_size_is_one_puzzle() {
    check_puzzles(&[
        ("GGW\nGGY\n\n..W\n..Y", &[Friends4, Friends4]),
        ("GW.Y\nG.WY\n\n000Y\n000Y", &[Sacheon, Sacheon]),
        ("[AA, AA]\n[AB, BA]\n[AB, BC]", &[Friends4; 3]),
        ("[AAB, AAB, CCC]\n[DBA, C*A, CDB]", &[Friends4, Sacheon]),
        ("[AA, AA] 4\n[AB, BA] IMPOSSIBLE", &[Friends4, Sacheon]),
    ]);
}

#[test]
fn a_form_that_is_not_read_is_named() {
    check(&[
        ("[[1, 1, 2], [1, 1, 3]]", "numbers@1:1"),
        ("2 3\n1 1 2\n1 1 3", "numbers@2:1"),
        (
            "[AA, AA]\nf(2, 3, [[1, 1, 2], [1, 1, 3]])",
            "AA/AA numbers@2:9",
        ),
        ("[[True, False], [False, False]]", "flags@1:1"),
        (
            "│ (index) │ 0 │ 1 │\n├───┼───┼───┤\n│ 0 │ 'A' │ 'B' │\n│ 1 │ 'B' │ 'A' │",
            "console_table@1:1",
        ),
        (
            "(index)\t0\t1\n0\t'A'\t'B'\n1\t'B'\t'A'",
            "console_table@1:1",
        ),
        ("[G, G] -> [., .]\n[G, G] -> [., .]", "side_by_side@1:1"),
        ("int[][] dir = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};", ""),
    ]);
}

#[test]
fn unclosed_brackets_round_a_board_do_not_block_it() {
    for noise in [":( ", "[", "{\n", "[32m "] {
        for board in ["AAB\nAAC", "[\"AAB\", \"AAC\"]", "[A, A, B]\n[A, A, C]"] {
            check(&[(&format!("{}\n{board}", noise.repeat(40)), "AAB/AAC")]);
        }
    }
    let deep = format!("{}AA, AA{}", "[".repeat(33), "]".repeat(33));
    check(&[(
        &format!("{deep}\n[AAB, AAC]"),
        "nested_too_deep@1:33 AAB/AAC",
    )]);
}

#[test]
fn a_test_report_gives_what_the_code_returned() {
    let log = |outcome: &str| {
        format!("입력값 〉\t2, 2, [\"AA\", \"AA\"]\n기댓값 〉\t4\n실행 결과 〉\t{outcome}")
    };
    check(&[
        (&log("실행한 결괏값 0이 기댓값 4와 다릅니다."), "AA/AA=4~0"),
        (
            &log("실행한 결과값 -1이(가) 기대값 4와(과) 다릅니다."),
            "AA/AA=4~-1",
        ),
        (
            &log("실행한 결괏값 \"4\"이 기댓값 4와 다릅니다."),
            "AA/AA=4~\"4\"",
        ),
        (
            &log("signal: aborted (core dumped)"),
            "AA/AA=4~\"signal: aborted (core dumped)\"",
        ),
        (
            &log("테스트를 통과하였습니다.\n출력 〉\tresult 3"),
            "AA/AA=4",
        ),
    ]);
    check(&[("[AA, AA]\nExpected: 4\nReceived: 2", "AA/AA=4~2")]);
}

#[test]
fn an_unpaired_letter_error_names_every_such_letter() {
    let error = read_text("NRYN/ARYN", None).unwrap_err().error;
    let letters: Vec<_> = error
        .letters
        .iter()
        .map(|letter| (&*letter.text, &*letter.cells))
        .collect();
    assert_eq!(
        letters,
        [("N", &[[0, 0], [0, 3], [1, 3]][..]), ("A", &[[1, 0]])]
    );
}

#[test]
fn a_refusal_gives_the_places_of_its_rows_too() {
    let places = read_text("😀 [\"A…\",\r\n  \"..A\"]", None)
        .unwrap_err()
        .places;
    assert_eq!(
        places,
        [
            Place {
                line: 1,
                column: 5,
                length: 2
            },
            Place {
                line: 2,
                column: 4,
                length: 3
            }
        ]
    );
}
