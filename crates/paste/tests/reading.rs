//! Pastes with their right readings, in the notation that `summary` explains.
//! `tests/node/pastes.test.js` runs the sample of real ones.

mod summary;

use summary::{check, summary};
use tiletrace_core::rows::{MAX_BRACKET_DEPTH, MAX_TEXT_BYTES, read_rows};
use tiletrace_core::{ErrorCode, Puzzle};
use tiletrace_paste::{MAX_BOARDS, parse_boards, read_text};

#[test]
fn a_list_may_be_in_any_language() {
    check(&[
        (
            "vec![\"AAB\".to_string(), String::from(\"AAC\")]",
            "AAB/AAC",
        ),
        ("board := []string{\"AAB\", \"AAC\"}", "AAB/AAC"),
        ("[list('AAB'), list('AAC')]", "AAB/AAC"),
        ("['AAB\\n', 'AAC\\n']", "AAB/AAC"),
        ("[AAB AAC]", "AAB/AAC"),
        (r#""[\"AAB\", \"AAC\"]""#, "AAB/AAC"),
        (r#"2,3,"[""AAB"", ""AAC""]",4"#, "AAB/AAC=4"),
        ("[['A' 'A' 'B']\n ['A' 'A' 'C']]", "AAB/AAC"),
        ("(('A', 'A', 'B'), ('A', 'A', 'C'))", "AAB/AAC"),
        ("List.of(\"AAB\", \"AAC\")", "AAB/AAC"),
        ("solution(2, 3, \"AAB\", \"AAC\")", "AAB/AAC"),
        (
            "[\"AAB\", // it's the top\n// \"ZZZ\",\n \"AAC\" /* last */]",
            "AAB/AAC!row_left_out",
        ),
        ("// [\"AAB\", // top\n//  \"AAC\"]", "AAB/AAC"),
        ("/*\n * [\"AAB\",\n *  \"AAC\"]\n */", "AAB/AAC"),
        ("'[\"AAB\", \"AAC\"]'", "AAB/AAC"),
        ("[&quot;AAB&quot;, &#34;AAC&#x22;]", "AAB/AAC"),
        ("[\"AAB\", AAC\"]", "AAB/AAC"),
        ("[\"A A B\", \"A A C\"]", "AAB/AAC"),
        (
            "{\"m\": 2, \"n\": 3, \"board\": [\"AAB\", \"AAC\"], \"answer\": 4}",
            "AAB/AAC=4",
        ),
        ("\"AAB\",\n\"AAC\"", "AAB/AAC"),
        ("g.add(\"AAB\"); g.add(\"AAC\");", "AAB/AAC"),
        (
            "g.add(\"AAB\");\n// g.add(\"ZZZ\");\ng.add(\"AAC\");",
            "AAB/AAC!row_left_out",
        ),
        ("g.add(\"AAB\");\ng.add(AAD);\ng.add(\"AAC);", "AAB/AAD/AAC"),
        (
            "g.add(\"AA\"); g.add(\"AA\"); run(g); g.add(\"BBB\"); g.add(\"BBB\");",
            "AA/AA BBB/BBB",
        ),
        (
            "b[0] = \"AAB\";\nb[1] = \"AAC\";\nb[0] = \"AB\";\nb[1] = \"BA\";",
            "AAB/AAC AB/BA",
        ),
        ("<tile-trace board=\"AAB/AAC\"></tile-trace>", "AAB/AAC"),
        ("[\"AA\"]", "AA"),
        ("[\"..\", \".*\"]", "../.*!no_tiles"),
        ("['A', 'A']", "A/A"),
        ("[AA, BB]\n[BB, AA]\n[AB, BA]", "AA/BB BB/AA AB/BA"),
    ]);
}

#[test]
fn bare_rows_may_be_set_out_in_many_ways() {
    check(&[
        ("```text\nAAB\nAAC\n```", "AAB/AAC"),
        ("Board\nAABDE\nAAADE", "AABDE/AAADE!row_left_out"),
        ("TEST 1\nAAB\nAAC", "AAB/AAC"),
        ("INPUT\nAAB\nAAC", "AAB/AAC"),
        ("# MUZI\n.ZI.\nM.**\nMZU.\n.IU.", ".ZI./M.**/MZU./.IU.=MUZI"),
        ("MAP\nMAP", "MAP/MAP!doubtful_row"),
        ("# AAB\n# AAC", "AAB/AAC"),
        ("#AAB\n#AAC", "AAB/AAC"),
        ("# A A B\n# A A C", "AAB/AAC"),
        ("/* AAB\n   AAC */", "AAB/AAC"),
        ("/**\n * * A\n * * A\n */", "*A/*A"),
        ("> AAB\n> AAC", "AAB/AAC"),
        ("AAB // top\nAAC # bottom", "AAB/AAC"),
        ("AAB\n    AAC\n    AAD", "AAB/AAC/AAD"),
        ("AAB  \nAAC  \nAAD", "AAB/AAC/AAD"),
        ("<p>AAB</p>\n<p>AAC</p>", "AAB/AAC"),
        ("AAB<br>AAC<br/>\nAAD", "AAB/AAC/AAD"),
        (
            "<table>\n<tr>\n<td>A</td>\n<td>B</td>\n</tr>\n<tr><td>B</td><td>A</td></tr></table>",
            "AB/BA",
        ),
        ("| | |\n|---|---|\n| A | B |\n| B | A |", "AB/BA"),
        ("\"A\",\"B\"\n\"B\",\"A\"", "AB/BA"),
        ("A,A,B,\nA,A,C,", "AAB/AAC"),
        ("AAB,\nAAC", "AAB/AAC"),
        ("Title,,\n,,\nA,A,B\nA,A,C\n,,", "AAB/AAC"),
        (",,\nA,,A", ".../A.A!empty_cells"),
        ("0: AAB\n1: AAC", "AAB/AAC"),
        ("0 | A A B\n1 | A A C", "AAB/AAC"),
        ("0|AAB\n1|AAC", "AAB/AAC"),
        (" 9 │ A,A,B\n10 │ A,A,C", "AAB/AAC"),
        ("    0 1 2\n  +------\n0 | A A B\n1 | A A C", "AAB/AAC"),
        ("0 | A A B |\n1 | A A C |", "AAB/AAC"),
        ("0 | A | A | B\n1 | A | A | C", "AAB/AAC"),
        ("[0] A A B\n[1] A A C", "AAB/AAC"),
        ("[0] AAB\n[1] AAC", "AAB/AAC"),
        ("1. AAB\n2. AAC", "AAB/AAC"),
        ("  0 1 2\n0 A A B\n1 A A C", "AAB/AAC"),
        ("AAB AAC", "AAB/AAC"),
        ("AAB / AAC", "AAB/AAC"),
        ("A/*/A", "A/*/A"),
        ("AAB/AAC/\nAAD", "AAB/AAC/AAD"),
        ("2 3 AAB AAC 4", "AAB/AAC=4"),
        ("s = \"AAB\\nAAC\"", "AAB/AAC"),
        ("s = \"\"\"\nAAB\nAAC\n\"\"\"", "AAB/AAC"),
        ("AAB\nAAC\n----------\nAB\nBA", "AAB/AAC AB/BA"),
        ("AAB\rAAC", "AAB/AAC"),
        ("A\u{200b}AB\nAAC", "AAB/AAC"),
        ("ABBA", "ABBA"),
    ]);
}

#[test]
fn an_empty_cell_may_be_printed_in_many_ways() {
    check(&[
        ("[[null, None, 'B'], [-1, 'A', 'X']]", "..B/.AX!empty_cells"),
        ("[#, #, B]\n[#, A, C]", "..B/.AC!empty_cells"),
        ("[ ,  , B]\n[A, C,  ]", "..B/AC.!empty_cells"),
        ("-1 -1 B\nA A C", "..B/AAC!empty_cells"),
        ("-1-1B\nAAC", "..B/AAC!empty_cells"),
        ("    B\nA A C", "..B/AAC!empty_cells"),
        ("##B\n#AC", "..B/.AC!empty_cells"),
        ("000\n00B\nAAC", ".../..B/AAC!empty_cells"),
        ("---\n--B\nAAC", ".../..B/AAC!empty_cells"),
        ("AAB\n   \nAAC", "AAB/.../AAC!empty_cells"),
        ("[\"  B\", \"  C\"]", "..B/..C!empty_cells"),
        ("A#B\nA#B", "A.B/A.B!empty_cells"),
        ("A#A\nB*B", "A.A/B*B!read_as_empty"),
        (
            "['A','B']\n['A','B']\n\n['C','C']\n['C','C']",
            "AB/AB!split_board CC/CC!split_board",
        ),
    ]);
}

#[test]
fn stated_answers_and_sizes_are_read() {
    check(&[
        (
            "m\nn\nboard\nanswer\n2\n2\n[\"AA\", \"AA\"]\n4\n2\n2\n[\"AB\", \"BA\"]\n\"IMPOSSIBLE\"",
            "AA/AA=4 AB/BA=IMPOSSIBLE",
        ),
        (
            "2\n2\n[AA, AA]\n2\n4\n[NRYN, ARYA]\nRYAN",
            "AA/AA NRYN/ARYA=RYAN",
        ),
        (
            "<tr><td>2</td><td>2</td><td><code>[\"AA\", \"AA\"]</code></td><td>4</td></tr>",
            "AA/AA=4",
        ),
        (
            "입력값 〉\t2, 4, [\"NRYN\", \"ARYA\"]\n기댓값 〉\t\"RYAN\"\n실행 결과 〉\t실행한 결괏값 \"NRYA\"이 기댓값 \"RYAN\"과 다릅니다.",
            "NRYN/ARYA=RYAN~\"NRYA\"",
        ),
        ("expect(solution(2, 2, ['AA', 'AA'])).toBe(4);", "AA/AA=4"),
        (
            "assertEquals(5, solution(2, 2, new String[]{\"AA\", \"AA\"}));",
            "AA/AA=5",
        ),
        ("2 4\nNRYN\nARYA\nRYAN", "NRYN/ARYA=RYAN"),
        ("DBA\nC*A\nCDB\nABCD", "DBA/C*A/CDB=ABCD"),
        ("NRYN\nARYA\n\nRYAN", "NRYN/ARYA=RYAN!row_left_out"),
        ("NRYN\nARYA\n정답: RYAN", "NRYN/ARYA=RYAN"),
        ("NRYN\nARYA\n\"RYAN\"", "NRYN/ARYA=RYAN"),
        ("2 2\nAB\nCD\n0", "AB/CD=0"),
        ("AB\nBA\nAB", "AB/BA/AB"),
        (
            "want = ['AB', 'IMPOSSIBLE']\nboards = [['AA', 'BB'], ['AB', 'BA']]",
            "AA/BB=AB AB/BA=IMPOSSIBLE",
        ),
        ("m = 3\nn = 2\nboard = ['AA', 'AA']", "AA/AA!size_mismatch"),
        (
            "String[] b = {\"AA\", \"AA\"};\nsolution(3, 2, b);",
            "AA/AA!size_mismatch",
        ),
        ("3 2\nAA\nAA", "AA/AA!size_mismatch"),
        ("1\n2\n3\n[\"AA\", \"AA\"]", "AA/AA"),
    ]);
}

#[test]
fn doubtful_readings_carry_a_warning() {
    check(&[
        ("AAB\n\nAAC\n\nAAD", "AAB/AAC/AAD!blank_line_in_board"),
        ("AAB\n\nAAC\nAAD", "AAB/AAC/AAD!blank_line_in_board"),
        ("AAB\nAAC <- here\nAAD", "AAB/AAC/AAD!text_beside_row"),
        ("before: AAB\nAAC", "AAB/AAC!text_beside_row"),
        ("AAB\n AAC\nAAD", "AAB/AAC/AAD!uneven_indent"),
        ("aab\naac", "AAB/AAC!lower_case"),
        ("[row, col] is a cell of [aab, aac]", "AAB/AAC!lower_case"),
        ("CCBDE", "CCBDE!outside_judge_size"),
    ]);
}

#[test]
fn damage_is_reported_at_its_place() {
    check(&[
        ("CCBDE\nAAAD\nAAABF", "ragged_row@2:1"),
        ("CCBD\nAAADE\nAAABF", "ragged_row@1:1"),
        ("CCBDE\nAAADE\nA", "ragged_row@3:1"),
        ("CCBDE\nAA?DE\nAAABF", "bad_character@2:3"),
        ("CCBDE\nAAADE\nAA:BF", "bad_character@3:3"),
        ("CCBDE\nAAADE\nAㅁㅁBF", "korean_keyboard@3:2"),
        ("CCBDE\n12345\nAAABF", "bad_character@2:1"),
        ("😀 [\"A…\", \"..?A\"]", "bad_character@1:13"),
        ("AАB\nAAC", "bad_character@1:2"),
        ("C C B\nA AA D\nA A B", "bad_cell@2:3"),
        ("C C B D\nA A D\nA A B F", "ragged_row@2:1"),
        ("C,C,B,\nA,A,\nA,A,B,", "ragged_row@2:1"),
        ("CCBDE\nAAaDE", "mixed_case@2:3"),
        ("[\"CCBDE\", \"AAADE\", \"AAA", "unbalanced_list@1:1"),
        ("\"AAADE\", \"AAABF\"]", "unbalanced_list@1:17"),
        ("[['A', 'B'], ['C', 'D']", "unbalanced_list@1:1"),
        ("[['A', 'B', ['C', 'D'], ['E', 'F']]", "unbalanced_list@1:2"),
        ("[A, B]\n[C, D\n[E, F]", "unbalanced_list@2:1"),
        ("[A, B]\nC, D]\n[E, F]", "unbalanced_list@2:5"),
        ("['O', 'O']\nnull, 'O']", "unbalanced_list@2:10"),
        ("0: .A.A\n1: B**B\n2: ***", "ragged_row@3:4"),
        ("[['A', 'B'], ['C'], ['E', 'F']]", "ragged_row@1:14"),
        ("[\"AAB\", 12, \"AAC\"]", "bad_character@1:9"),
        ("[\"AAB\", \"A\" + \"AB\"]", "bad_character@1:13"),
        ("solution(30, 2, [\"AA\"] * 30)", "computed_list@1:24"),
        (
            "g.add(\"AAB\");\ng.add(\"AA\");\ng.add(\"AAC\");",
            "ragged_row@2:8",
        ),
        ("AAB/AA/AAC", "ragged_row@1:5"),
        (
            "v = {\"AAB\", \"AAC\"};\nv.push_back(\"AAD\");",
            "computed_list@2:12",
        ),
        (
            "b[1] = \"AAC\";\nb[0] = \"AAB\";\nb[2] = \"AAD\";",
            "computed_list@2:1",
        ),
        ("CCBDE\nAAADE\nAAABF\nCCBB <- 여기", "ragged_row@4:1"),
        ("VVWW'\nVWVWV\nVWWVW", "bad_character@1:5"),
        ("VVWWV\n'WVWV\nVWWVW", "bad_character@2:1"),
        ("VVWWV\nVWVWV\nVW\"VW", "bad_character@3:3"),
        ("VVWW'/VWVWV/VWWVW", "bad_character@1:5"),
        ("AAB//AAC", "ragged_row@1:5"),
        (
            "[\"AA\", \"AA\"]\n[\"AAB\", \"AA\"]",
            "AA/AA ragged_row@2:10",
        ),
    ]);
}

#[test]
fn a_sacheon_typo_is_not_taken_for_friends4() {
    check(&[
        ("DBA/C*A/CDX", "unpaired_letter@1:2"),
        ("NRYN/ARYN", "unpaired_letter@1:9"),
        ("NRYN/ARY.", "unpaired_letter@1:6"),
        ("AB/BC", "unpaired_letter@1:1"),
        ("AAA./BB..", "unpaired_letter@1:3"),
        ("A./..", "unpaired_letter@1:1"),
    ]);
    let refusal = read_text("DBA/C*A/CDA", None).unwrap_err();
    assert_eq!(refusal.error.text.as_deref(), Some("A"));
    assert_eq!(refusal.error.cells, [[0, 2], [1, 2], [2, 2]]);
    assert_eq!(
        refusal.draft.unwrap().rows.row_strings(),
        ["DBA", "C*A", "CDA"]
    );
}

#[test]
fn the_puzzle_is_guessed_unless_it_is_given() {
    for (text, given, puzzle) in [
        ("AB/BA", None, Puzzle::Sacheon),
        ("AA/AA", None, Puzzle::Friends4),
        ("AAB/AAB", None, Puzzle::Friends4),
        ("0000E/0000E/000DF/000DF", None, Puzzle::Friends4),
        ("2 2 [AB, BA] 0", None, Puzzle::Friends4),
        ("****E/***DE/CCBDF", None, Puzzle::Friends4),
        ("AB/BC", Some(Puzzle::Friends4), Puzzle::Friends4),
    ] {
        assert_eq!(read_text(text, given).unwrap().puzzle, puzzle, "{text}");
    }
}

#[test]
fn code_and_prose_hold_no_board() {
    let texts = [
        "",
        "hello world",
        "\"RYAN\"",
        "IMPOSSIBLE",
        "[\"ABCD\", \"IMPOSSIBLE\"]",
        "[]",
        "[1, 2, 3]",
        "int dx[4] = {0, 1, 0, -1};\nint dy[4] = {1, 0, -1, 0};",
        "char map[MAX][MAX];\nbool seen[N];\nint next[N];",
        "if (a[i][j] == '.' || a[i][j] == '*') {\n  n--;\n  m--;\n}",
        "return ok ? answer : \"IMPOSSIBLE\";",
        "print(\"YES\")\nprint(\"NO\")",
        "dirs = ['up', 'down']\nscore = {'A': 1, 'B': 2}",
        "board = [list(row) for row in board]\nmark = [['0'] * n for _ in range(m)]",
        "Use BFS/DFS, and I/O is slow.\n\n---\n\nA block falls.",
        "<div class=\"a\">\n<p>text</p>\n</div>",
    ];
    check(&texts.map(|text| (text, "")));
}

#[test]
fn text_past_a_limit_is_refused() {
    let square = |side: usize| vec!["A".repeat(side); side].join("\n");
    assert_eq!(read_text(&square(500), None).unwrap().rows.height(), 500);
    assert_eq!(
        parse_boards(&"AA\nAA\n\n".repeat(MAX_BOARDS), None).len(),
        MAX_BOARDS
    );
    let nested = |depth: usize| format!("{}\"AA\", \"AA\"{}", "[".repeat(depth), "]".repeat(depth));
    check(&[
        (&square(501), "board_too_large@1:1"),
        (&"AA\n".repeat(501), "board_too_large@1:1"),
        (&nested(MAX_BRACKET_DEPTH), "AA/AA"),
        (&nested(MAX_BRACKET_DEPTH + 1), "nested_too_deep@1:33"),
        (&"[AA, AA]\n".repeat(MAX_BOARDS + 1), "too_many_boards@0:0"),
        (&" ".repeat(MAX_TEXT_BYTES), ""),
        (&" ".repeat(MAX_TEXT_BYTES + 1), "text_too_long@0:0"),
    ]);
}

#[test]
fn reading_one_board_refuses_none_and_several() {
    let code = |text| read_text(text, None).unwrap_err().error.code;
    assert_eq!(code("no board here"), ErrorCode::NoBoard);
    assert_eq!(code("[AA, AA]\n[BB, BB]"), ErrorCode::SeveralBoards);
    assert_eq!(code("[AA, AA]\n[BBB, BB]"), ErrorCode::RaggedRow);
    assert_eq!(summary(&read_text("AA\nAA\n\n[AA, AA]", None)), "AA/AA");
}

#[test]
fn rows_given_apart_are_each_one_line() {
    for (rows, wanted) in [
        (&["AAB", "AAC\r"][..], "AAB/AAC"),
        (&["AA", "A\nA"], "bad_character@2:2"),
        (&["AA", "A/"], "bad_character@2:2"),
        (&["AA", ""], "ragged_row@2:1"),
        (&["A*", "AB"], "A./AB!empty_cells"),
        (&[""], "no_board@0:0"),
        (&[], "no_board@0:0"),
    ] {
        let rows: Vec<String> = rows.iter().map(ToString::to_string).collect();
        assert_eq!(
            summary(&read_rows(&rows, Some(Puzzle::Friends4))),
            wanted,
            "{rows:?}"
        );
    }
}

#[test]
fn text_beside_a_row_does_not_cut_its_board() {
    check(&[
        ("예) AAB\nAAC\nAAD", "AAB/AAC/AAD!text_beside_row"),
        (
            "[철수] [오후 3:12] AAB\nAAC\nAAD",
            "AAB/AAC/AAD!text_beside_row",
        ),
        ("[3:12] AAB\nAAC\nAAD", "AAB/AAC/AAD"),
        ("입력이 AAB\nAAC\nAAD", "AAB/AAC/AAD!text_beside_row"),
        ("AAB\nAAC\nAAD인 경우", "AAB/AAC/AAD!text_beside_row"),
        ("AAB\nAAC가 터짐\nAAD", "AAB/AAC/AAD!text_beside_row"),
        ("AAB\n-> AAC\nAAD", "AAB/AAC/AAD!text_beside_row"),
        ("AAB\nAAC\nAA <- 여기", "ragged_row@3:1"),
        ("[DEBUG] AAB\n[DEBUG] AAC", "AAB/AAC"),
        ("# AAB\n#AAC\n# AAD", "AAB/AAC/AAD!uneven_indent"),
        ("[A, A, B]\n[A, A, C] <- 여기\n[A, A, D]", "AAB/AAC/AAD"),
        (
            "v.push_back(\"AAB\");\nv.emplace_back(\"AAC\");\nv.push_back({\"AAD\"});",
            "AAB/AAC/AAD",
        ),
        (
            "m[0] = \"AAB\".toCharArray();\nm[1] = \"AAC\".toCharArray();",
            "AAB/AAC",
        ),
        (
            "g.add(\"AAB\"); count = 0;\ng.add(\"AAC\");\ng.add(\"AAD\");",
            "AAB/AAC/AAD",
        ),
        ("[A, A, B] see (1)\n[A, A, C]\n[A, A, D]", "AAB/AAC/AAD"),
        (
            "\"AAB\" answer: 4, \"AAC\", \"AAD\"",
            "AAC/AAD!row_left_out",
        ),
        ("board = \"AAB AAC\".split()", "AAB/AAC"),
        (">>> solution(2, 3, [\"AAB\",\n... \"AAC\"])", "AAB/AAC"),
    ]);
}

#[test]
fn rows_of_cells_may_be_wrapped() {
    let texts = [
        "arrayOf(charArrayOf('A','A','B'), charArrayOf('A','A','C'))",
        "new char[][]{new char[]{'A','A','B'}, new char[]{'A','A','C'}}",
        "[deque(['A','A','B']), deque(['A','A','C'])]",
        "board.append(['A','A','B'])\nboard.append(['A','A','C'])",
        "board[0] = [A, A, B]\nboard[1] = [A, A, C]",
        "['A','A','B']\n\n['A','A','C']",
        "+---+---+---+\n| A | A | B |\n+---+---+---+\n| A | A | C |\n+---+---+---+",
        "|A|A|B|\n|-|-|-|\n|A|A|C|",
    ];
    check(&texts.map(|text| (text, "AAB/AAC")));
}

#[test]
fn what_stands_round_a_board_is_no_row() {
    check(&[
        ("NRYN\nARYA\nRYAN", "NRYN/ARYA=RYAN!row_left_out"),
        ("NRYN ARYA RYAN", "NRYN/ARYA=RYAN!row_left_out"),
        ("NRYN\nARYA\n답 RYAN", "NRYN/ARYA=RYAN"),
        (
            "INPUT\nAABDE\nAAADE\nOUTPUT\n4",
            "AABDE/AAADE=4!row_left_out",
        ),
        (
            "AAB\nAAC\n---\nAAD\nAAE",
            "AAB/AAC!row_left_out AAD/AAE!row_left_out",
        ),
        ("AAB\nAAC\n===\nAAD\nAAE", "AAB/AAC AAD/AAE"),
        ("AAB\nAAC\nNone", "AAB/AAC"),
        ("nullnullB\nAAC", "..B/AAC!empty_cells"),
        (
            "KAKAO BLIND\n\ndirs = [\"UP\", \"DOWN\", \"LEFT\", \"RIGHT\"]\n[AAB, AAC]",
            "AAB/AAC",
        ),
    ]);
}

#[test]
fn only_a_board_s_own_answer_is_expected() {
    check(&[
        (
            "// 정답: 4\nf([\"AAB\",\"AAC\"])\n// 정답: 6\nf([\"AAA\",\"AAA\"])",
            "AAB/AAC=4 AAA/AAA=6",
        ),
        (
            "[\"AAB\",\"AAC\"]\n정답: 4\n[\"AAA\",\"AAA\"]\n정답: 6",
            "AAB/AAC=4 AAA/AAA=6",
        ),
        (
            "1 3 [\"A*A\"] \"IMPOSSIBLE\"\n2 2 [\"A.\",\"*A\"] \"A\"\n2 2 [\"A*\",\".A\"] \"A\"\n2 2 [\"*A\",\"A*\"] \"IMPOSSIBLE\"",
            "A*A=IMPOSSIBLE A./*A=A A*/.A=A *A/A*=IMPOSSIBLE",
        ),
        (
            "2 4 [NRYN, ARYA] RYAN\n2 4 [NRYN, ARYA] RYAN\n2 4 [NRYN, ARYA] RYAN",
            "NRYN/ARYA=RYAN NRYN/ARYA=RYAN NRYN/ARYA=RYAN",
        ),
        ("[AA, BB]\n[CC, CC]\n[AB, CD]", "AA/BB CC/CC AB/CD"),
        ("[AA, BB]\n[CC, DD]\nwant = [AB, CE]", "AA/BB=AB CC/DD=CE"),
        ("b = [\"AAB\",\"AAC\"]\nanswer = 0", "AAB/AAC"),
        ("[\"AAB\",\"AAC\"]\noutput: 6\nexpected: 4", "AAB/AAC=4~6"),
        ("[\"AAB\",\"AAC\"] // 2+2", "AAB/AAC"),
        ("[\"NRYN\", \"ARYA\"] # OK", "NRYN/ARYA"),
        (
            "assertNotEquals(0, solution(2, 3, [\"AAB\",\"AAC\"]))",
            "AAB/AAC",
        ),
    ]);
}
