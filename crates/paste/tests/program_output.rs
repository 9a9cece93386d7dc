//! Boards amid the other things that a program prints.

mod summary;

use summary::check;
use tiletrace_core::ErrorCode;
use tiletrace_paste::read_text;

/// What a program may print from inside the loop that prints its board.
const DEBUG_PRINTS: [&str; 7] = [
    "found 1 0",
    "1 0\n1 1",
    "(1, 0)\n(1, 1)\n",
    "index = 2",
    "matched",
    "삭제 3개",
    "[1, 0]",
];

/// Checks `text` as it is, and with the line ends of Windows.
#[track_caller]
fn check_line_ends(text: &str, wanted: &str) {
    check(&[(text, wanted), (&text.replace('\n', "\r\n"), wanted)]);
}

/// Checks that `text` holds one board with these rows, and that a warning tells of the text beside
/// one of them.
#[track_caller]
fn check_glued_board(text: &str, rows: &str) {
    let reading = read_text(text, None).unwrap_or_else(|refusal| panic!("{text:?}: {refusal:?}"));
    assert_eq!(reading.rows.slashed(), rows, "{text:?}");
    let is_warned = |code| reading.warnings.iter().any(|warning| warning.code == code);
    assert!(is_warned(ErrorCode::TextBesideRow), "{text:?}");
    assert!(!is_warned(ErrorCode::RowLeftOut), "{text:?}");
}

#[test]
fn a_run_of_coordinates_is_no_row_and_no_size() {
    let styles = [
        "R C",
        "R\tC",
        "R,C",
        "R, C",
        "[R, C]",
        "(R, C)",
        "{R, C}",
        "[R][C]",
        "r=R c=C",
        "x: R, y: C",
        "remove R C",
        "Q (R, C)",
        "삭제 (R, C)",
        "[DEBUG] R C",
    ];
    let runs = [
        &[[0, 0], [0, 1], [1, 0], [1, 1]][..],
        &[[1, 1], [0, 0]],
        &[[2, 1], [3, 1]],
        &[[10, 11], [12, 13]],
    ];
    let boards = [
        "QRRT\nSRRT\nQQST",
        "Q R R T\nS R R T\nQ Q S T",
        "[Q, R, R, T]\n[S, R, R, T]\n[Q, Q, S, T]",
        "['Q', 'R', 'R', 'T']\n['S', 'R', 'R', 'T']\n['Q', 'Q', 'S', 'T']",
        "['QRRT', 'SRRT', 'QQST']",
    ];
    let mut cases = Vec::new();
    for style in styles {
        for run in runs {
            let lines = coordinate_lines(style, run);
            for board in boards {
                cases.push((format!("{lines}\n{board}"), "QRRT/SRRT/QQST"));
                cases.push((format!("{board}\r\n{lines}\r\n"), "QRRT/SRRT/QQST"));
                cases.push((
                    format!("{board}\n{lines}\n{board}"),
                    "QRRT/SRRT/QQST QRRT/SRRT/QQST",
                ));
            }
        }
    }
    check(&cases);
}

/// A line for each of `cells`, with its row in place of the `R` of `style` and its column in place
/// of the `C`.
fn coordinate_lines(style: &str, cells: &[[u32; 2]]) -> String {
    let mut lines = Vec::new();
    for [row, col] in cells {
        let with_row = style.replace('R', &row.to_string());
        lines.push(with_row.replace('C', &col.to_string()));
    }
    lines.join("\n")
}

#[test]
fn two_numbers_may_still_be_a_size_or_a_row() {
    check(&[
        ("3 2\n0 0\nA B\nA B", "../AB/AB!empty_cells"),
        ("0 0\n0 0\nA B", "../../AB!empty_cells"),
        ("4 3\nQRR\nSRR", "QRR/SRR!size_mismatch"),
        ("Q 1 2\nQ 2 1\nQRRT\nSRRT", "QRRT/SRRT"),
        ("2 0\nQRR\nSRR", "QRR/SRR"),
        ("[2, 0]\n[Q, R, R]\n[S, R, R]", "QRR/SRR"),
        ("[A, A]\n[0, 7]\n[A, A]", "bad_character@2:5"),
        ("[1, 2]\n[3, 4]\n[A, A]\n[A, A]", "AA/AA!row_left_out"),
        ("[1, 2]\n[3, 4]", "numbers@1:2"),
    ]);
}

#[test]
fn a_row_with_text_glued_to_it_is_read_with_a_warning() {
    let texts = [
        "1 4 ABBA",
        "14 blocks",
        "answer: 14",
        "Answer is unknown",
        "count=8",
        "user@host:~/work$",
        "Process finished with exit code 0",
        "-- round 2 --",
        "\"done\" it says",
        "(0, 1) (1, 1)",
        "삭제 완료 3개",
    ];
    let forms = [
        ["CCBDE", "AAADE", "AAABF", "CCBBF"],
        ["C C B D E", "A A A D E", "A A A B F", "C C B B F"],
        ["C,C,B,D,E", "A,A,A,D,E", "A,A,A,B,F", "C,C,B,B,F"],
        ["0: CCBDE", "1: AAADE", "2: AAABF", "3: CCBBF"],
    ];
    let wanted = "CCBDE/AAADE/AAABF/CCBBF!text_beside_row";
    for rows in forms {
        for text in texts {
            for index in 0..rows.len() {
                let mut lines = rows.map(String::from);
                lines[index] += text;
                check_line_ends(&lines.join("\n"), wanted);
            }
        }
    }
}

#[test]
fn a_row_may_be_glued_to_a_prompt_or_another_paste() {
    for prompt in [
        "enter the board",
        "4 5",
        "round 1 of 2",
        "보드를 입력하세요",
    ] {
        let text = format!("{prompt}CCBDE\nAAADE\nAAABF");
        check_line_ends(&text, "CCBDE/AAADE/AAABF!text_beside_row");
    }
    check(&[
        (
            "AABB\nAABB\nCCBB[\"KK\", \"KK\"]",
            "AABB/AABB/CCBB!text_beside_row KK/KK",
        ),
        (
            "AABB\nAABB\nCCBB2 4\nKKPP\nKKPP",
            "AABB/AABB/CCBB!text_beside_row!split_board KKPP/KKPP!split_board",
        ),
        (
            "AABB\nAABB\nCCBB\"one\" \"other\"",
            "AABB/AABB/CCBB!text_beside_row",
        ),
        (
            "CCBDE\nAAADE\nAAABF\nCCBB1 4 ABBA",
            "CCBDE/AAADE/AAABF!row_left_out",
        ),
        (
            "AABB\nAABB\nCCBBERROR: out of range",
            "AABB/AABB!row_left_out",
        ),
        (
            "aab\nabb\nbba1 4 done",
            "AAB/ABB/BBA!lower_case!text_beside_row",
        ),
    ]);
}

#[test]
fn prose_that_starts_with_capitals_is_no_glued_row() {
    let lines = [
        "BFS로 풀면 된다",
        "INPUT file 1",
        "DEBUG mode is on",
        "**Note** it falls",
        "--- a rule",
    ];
    for line in lines {
        check_line_ends(&format!("{line}\nAA\nAA"), "AA/AA");
        check_line_ends(&format!("AACD\nAACD\n{line}"), "AACD/AACD");
    }
}

#[test]
fn blocks_that_are_about_to_go_may_be_in_lower_case() {
    let prints = [
        ("HGG\nHss\nJss", "HGG/HSS/JSS!lower_case"),
        ("H G G\nH s s\nJ s s", "HGG/HSS/JSS!lower_case"),
        (
            "['H', 'G', 'G']\n['H', 's', 's']\n['J', 's', 's']",
            "HGG/HSS/JSS!lower_case",
        ),
        ("['ssH', 'ssG']", "SSH/SSG!lower_case"),
        ("sskkH\nsskkG\nHGJHG", "SSKKH/SSKKG/HGJHG!lower_case"),
        ("ssss\nssss\nHGJH", "SSSS/SSSS/HGJH!lower_case"),
        ("SGG\nHss\nJss", "mixed_case@3:2"),
        ("Pass\nPass", ""),
    ];
    for (print, wanted) in prints {
        check_line_ends(&format!("after marking:\n{print}\n\nthat is all"), wanted);
    }
}

#[test]
fn removed_letters_may_touch_a_board() {
    for (text, wanted) in [
        ("P . P\n. W W\nP\nW", "P.P/.WW!row_left_out"),
        ("P.P\n.WW\nP\nW", "P.P/.WW!row_left_out"),
        ("P,.,P\n.,W,W\nP\nPW", "P.P/.WW!row_left_out"),
        ("P\nW\nP . P\n. W W", "P.P/.WW!row_left_out"),
        ("K\nP.P\n.WW\nP", "P.P/.WW!row_left_out"),
        ("PW\nPW\nP\nW", "PW/PW!row_left_out"),
        ("P . P\n. W W\nP\n. . .\n. W W\nW", "P.P/.WW .../.WW"),
        // These letters name no tile of the board, or may be what is left of a row.
        ("P.P\n.WW\nK", "ragged_row@3:1"),
        ("\"K\",\n\"P.P\",\n\".WW\"", "ragged_row@1:2"),
        ("PW\nPW\nP", "ragged_row@3:1"),
        ("PPP\nWWW\nP\nW", "ragged_row@3:1"),
    ] {
        check_line_ends(text, wanted);
    }
}

#[test]
fn an_answer_that_is_glued_to_the_last_row_does_not_replace_it() {
    let labels = [
        "answer: ", "answer=", "Answer: ", "정답: ", "order: ", " order: ",
    ];
    for label in labels {
        check_glued_board(&format!("NRYN\nARYA{label}RYAN"), "NRYN/ARYA");
        check_glued_board(&format!("ABCD\nABDC{label}ABCD"), "ABCD/ABDC");
        check_glued_board(&format!("N R Y N\nA R Y A{label}R Y A N"), "NRYN/ARYA");
    }
    for label in ["answer: ", "order: "] {
        let text = format!(".ZI.\nM.**\nMZU.\n.IU.{label}MUZI\ngoodbye");
        check_glued_board(&text, ".ZI./M.**/MZU./.IU.");
    }
    check(&[
        ("NRYNanswer: RYAN\nARYA", "NRYN/ARYA!text_beside_row"),
        // A label that holds no row still starts another board.
        (
            "AABB\nAABB\nNEXT: CCDD\nCCDD",
            "AABB/AABB!row_left_out!split_board CCDD/CCDD!text_beside_row!split_board",
        ),
    ]);
}

#[test]
fn a_narrow_or_lower_case_row_is_read_if_its_edge_is_plain() {
    let boards = [
        "AAB/AAB/CCB/CCB",
        "AAB/AAB/CCD",
        "AA/AA/BB/BB",
        "DBA/C*A/CDB",
        "AB../..BA/*..*",
        "A*A/...",
        "ccbde/aaade/aaabf/ccbbf",
    ];
    for board in boards {
        for text in ["answer: -1", "Result = -1", "count 8", "정답: -1"] {
            let output = format!("start\n\n{}{text}", board.replace('/', "\n"));
            check_glued_board(&output, &board.to_uppercase());
        }
    }
    check(&[
        (
            "AAB\nAAB\nCCB\nCCBanswer: 8",
            "AAB/AAB/CCB/CCB!text_beside_row",
        ),
        (
            "AAB\nAAB\nCCB\nCCB(0, 1)",
            "AAB/AAB/CCB/CCB!text_beside_row",
        ),
        ("DBA\nC*A\nCDBanswer: ABCD", "DBA/C*A/CDB!text_beside_row"),
        (
            "aab\nabbcount 4\nbba",
            "AAB/ABB/BBA!lower_case!text_beside_row",
        ),
        ("AA\nAA\nBB\nABBanswer: 8", "AA/AA/BB!row_left_out"),
        // These may be words of their own.
        ("AAB\nAAB\nEOFError: no input", "AAB/AAB!row_left_out"),
        ("A*A\nB.B\n...done", "A*A/B.B!row_left_out"),
        (
            "ccbde\naaade\naaabf\ndecades ago",
            "CCBDE/AAADE/AAABF!lower_case!row_left_out",
        ),
        (
            "ccbde\naaade\naaabf\nfinalanswer: 8",
            "CCBDE/AAADE/AAABF!lower_case!row_left_out",
        ),
    ]);
}

#[test]
fn a_prompt_or_a_short_word_may_be_glued_to_the_last_row() {
    let texts = [r"C:\Users\me>", r"PS D:\my_work> ", "done", "ok", "None"];
    for text in texts {
        check_glued_board(
            &format!("CCBDE\nAAADE\nAAABF\nCCBBF{text}"),
            "CCBDE/AAADE/AAABF/CCBBF",
        );
    }
    // The row's edge is not plain here, but the other rows are still a board.
    check(&[(
        "CCBDE\nAAADE\nAAABF\nCCBBFERROR_BAD_INDEX:7",
        "CCBDE/AAADE/AAABF!row_left_out",
    )]);
}

#[test]
fn glued_text_that_reads_as_a_statement_does_not_make_a_board_code() {
    let texts = [
        "[Done] exited with code=0 in 0.1 seconds",
        "cnt = 6;",
        "map[r][c] = 1",
        "remove(1, 0);",
    ];
    let rows = "CCBDE/AAADE/AAABF/CCBBF";
    for text in texts {
        check_glued_board(&format!("CCBDE\nAAADE\nAAABF\nCCBBF{text}"), rows);
        check_glued_board(&format!("CCBDE{text}\nAAADE\nAAABF\nCCBBF"), rows);
    }
    check_glued_board("ccbde\naaade\naaabf\nccbbfcnt = 6;", rows);
    check_glued_board(
        "print_board(board);\n\nCCBDE\nAAADE\nAAABF\nCCBBFcount=8",
        rows,
    );
    check(&[("enum Way {\n  EAST,\n  WEST = 2,\n};\nint x;", "")]);
}

#[test]
fn a_glued_row_keeps_its_indentation() {
    for margin in ["    ", "// "] {
        let text = format!("{margin}AABB\n{margin}AABB\n{margin}CCDDcount=8");
        check_line_ends(&text, "AABB/AABB/CCDD!text_beside_row");
    }
}

#[test]
fn a_debug_print_between_rows_is_warned_of() {
    for print in DEBUG_PRINTS {
        check_line_ends(
            &format!("CCBDE\nAAADE\n{print}\nAAABF\nCCBBF"),
            "CCBDE/AAADE!split_board AAABF/CCBBF!split_board",
        );
    }
    check(&[
        (
            "[A, A, B]\n[A, A, B]\n1 0\n1 1\n[C, C, B]\n[C, C, D]",
            "AAB/AAB!split_board CCB/CCD!split_board",
        ),
        (
            "CCBDE\n0 0\n0 1\n0 2\nAAADE\nAAABF",
            "AAADE/AAABF!row_left_out",
        ),
        (
            "AAADE\nAAABF\n1 0\n1 1\n1 2\nCCBBF",
            "AAADE/AAABF!row_left_out",
        ),
    ]);
}

#[test]
fn a_stated_size_joins_rows_across_debug_prints() {
    for print in DEBUG_PRINTS {
        let texts = [
            format!("4 5\nCCBDE\nAAADE\n{print}\nAAABF\nCCBBF"),
            format!("4 5\nCCBDE\n{print}\nAAADE\n{print}\nAAABF\n{print}\nCCBBF"),
        ];
        for text in texts {
            check_line_ends(&text, "CCBDE/AAADE/AAABF/CCBBF");
        }
    }
    check(&[
        (
            "4 3\n[A, A, B]\n[A, A, B]\n1 0\n1 1\n[C, C, B]\n[C, C, D]",
            "AAB/AAB/CCB/CCD",
        ),
        (
            "4 3\nAAB\nAAB\n2 3\nCCB\nCCD",
            "AAB/AAB!size_mismatch CCB/CCD",
        ),
    ]);
}

#[test]
fn rounds_and_headed_boards_are_not_split_by_what_stands_between_them() {
    for print in DEBUG_PRINTS {
        check_line_ends(
            &format!("CDE\nAAE\nAAF\n{print}\nCDE\nXXE\nXXF"),
            "CDE/AAE/AAF CDE/XXE/XXF",
        );
        check_line_ends(
            &format!("CDE\nAAE\nAAF\n{print}\nCDE\n..E\n..F\n{print}\n..E\n..E\nCDF"),
            "CDE/AAE/AAF CDE/..E/..F!empty_cells ..E/..E/CDF!empty_cells",
        );
    }
    let texts = [
        "AAB\nAAB\nTest 2\nCCD\nCCE",
        "AAB\nAAB\nanother one:\nCCD\nCCE",
        "AAB\nAAB\nand this one fails too\nCCD\nCCE",
        "AAB\nAAB\n4\nCCD\nCCE",
        "1번\nAAB\nAAB\n2번\nCCD\nCCE",
    ];
    check(&texts.map(|text| (text, "AAB/AAB CCD/CCE")));
}
