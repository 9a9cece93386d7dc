//! Whole programs, with their test boards and the sizes and answers beside those.

mod summary;

use summary::check;

#[test]
fn in_code_only_string_literals_make_rows() {
    let programs = [
        "void setup(int h, int w) {\n  H = h;\n  W = w;\n}",
        "def setup(m, n):\n    M = m\n    N = n",
        "int main() {\n  A = B;\n  C = D;\n}",
        "s = cell[r][c].replace(\"#\", \"\");",
        "if (cell[R][C] == cell[C][R]) {",
        "enum Way {\n  STAY,\n  EAST,\n  UP,\n  NORTH,\n};",
        "enum class Way { EAST, WEST }\nint best[2] = {INF, INF};",
        "def turn():\n    ways = [EAST, WEST]",
        "assertEquals('k', fold('K'));\nswap('A', 'A');",
    ];
    for program in programs {
        check(&[
            (&format!("{program}\ng = [\"PPQ\", \"PPS\"];"), "PPQ/PPS"),
            (&format!("{program}\n\n// PPQ\n// PPS"), "PPQ/PPS"),
            (&format!("{program}\ntext = `\nPPQ\nPPS`;"), "PPQ/PPS"),
            (&format!("{program}\n\n[P, P, Q]\n[P, P, S]"), "PPQ/PPS"),
        ]);
    }
}

#[test]
fn a_size_or_an_answer_stays_with_its_own_board() {
    check(&[
        (
            "g = ['KKP', 'KKP']\nm = 2\nn = 3\nh = ['Q', 'Q']\nm = 2\nn = 1",
            "KKP/KKP Q/Q",
        ),
        (
            "g = ['KK', 'KK']\nm = 3\nn = 2\nh = ['QQ', 'QQ']\nm = 2\nn = 2",
            "KK/KK!size_mismatch QQ/QQ",
        ),
        (
            "g = ['KK', 'KK']\nm = 3\nn = 2\nh = ['QQ', 'QQ']",
            "KK/KK QQ/QQ!size_mismatch",
        ),
        (
            "v.push_back(\"KK\");\nv.push_back(\"KK\");\ncout << solution(2, 2, v) << endl; // 5",
            "KK/KK=5",
        ),
        (
            "b[0] = \"KK\";\nb[1] = \"KK\";\nassertEquals(4, solution(3, 2, b));",
            "KK/KK=4!size_mismatch",
        ),
        (
            "g = ['KK', 'KK']\nh = ['QQQ', 'QQQ']\nprint(solution(2, 3, h))  # 6\nassert solution(2, 2, g) == 4",
            "KK/KK=4 QQQ/QQQ=6",
        ),
        (
            "g = ['KK', 'KK']\ng = ['QQQ', 'QQQ']\nprint(solution(2, 3, g))  # 6",
            "KK/KK QQQ/QQQ=6",
        ),
        (
            "f(2, 3, ['ABB', 'CCA'])  # BAC\nf(2, 3, ['AAB', 'AAC'])  # 4",
            "ABB/CCA=BAC AAB/AAC=4",
        ),
        (
            "g = ['KK', 'KK']\n# 5\n\nh = ['QQ', 'QQ']\n# 4",
            "KK/KK=5 QQ/QQ=4",
        ),
        (
            "g = ['KK', 'KK']\n# 5\nh = ['QQ', 'QQ']\n# 4",
            "KK/KK=5 QQ/QQ=4",
        ),
        (
            "# 4\ng = ['KK', 'KK']\n# 5\nh = ['QQ', 'QQ']\n\n# 6\nk = ['SS', 'SS']",
            "KK/KK QQ/QQ SS/SS",
        ),
    ]);
}

#[test]
fn a_few_lines_are_enough_to_be_code() {
    let snippets = [
        "cell = field[j][i].replace(\"#\", \"\")",
        "cell = field[J][I].strip('.')",
        "top = grid2[r][c] + grid2[c][r]",
        "seen[r][c][d] = seen[a][b][d]",
        "let cell = cells[y][x].replace('-', '_')",
        "val same = map[R][C] == map[C][R]",
        "cell = field[j, i]\nnext = field[i, j]",
        "H = h\nW = w",
        "ways = [EAST, WEST]",
        "best = max([INF, INF])",
        "swap('A', 'A')",
    ];
    for snippet in snippets {
        check(&[
            (&format!("{snippet}\nrows = [\"GGH\", \"GGH\"]"), "GGH/GGH"),
            (
                &format!("rows = ['GGH', 'GGH']\r\n{snippet}\r\n"),
                "GGH/GGH",
            ),
            (
                &format!("{snippet}\nrun('now')\n\n[G][G][H]\n[G][G][H]"),
                "GGH/GGH",
            ),
        ]);
    }
}

#[test]
fn an_answer_may_follow_other_words_or_other_code() {
    let endings = [
        ")  # hidden case 7, expected 4",
        ")  # 7: expected 4",
        "); // from the forum; answer: 4",
        "); /* two rounds, want 4 */",
        ")  # 7번 반례, 정답은 4입니다",
        ".toString()); // 4",
        ", \"blocks\", sep=\" \")  # 4",
        " << \"\\n\" << flush); // 답: 4",
    ];
    for ending in endings {
        check(&[
            (
                &format!("print(solution(2, 3, [\"KKP\",\n  \"KKP\"]){ending}"),
                "KKP/KKP=4",
            ),
            (
                &format!("g = [\"KKP\", \"KKP\"]\r\nprint(solution(2, 3, g){ending}"),
                "KKP/KKP=4",
            ),
        ]);
    }
    check(&[
        (
            "v = {\"PP\", \"WW\"};\nprintf(\"%s\", solution(2, 2, v).c_str()); // PW",
            "PP/WW=PW",
        ),
        (
            "print(solution(2, 2, ['KK', 'KK']))\n# hidden case 7, expected 4",
            "KK/KK=4",
        ),
        ("solve(\"NRYN/ARYA\").rounds[0].tile; // \"R\"", "NRYN/ARYA"),
        ("expect(solution(['KK', 'KK'])).toBe(4)", "KK/KK=4"),
        (
            "assertEquals(4, solution(List.of(\"KK\", \"KK\")));",
            "KK/KK=4",
        ),
        (
            "assertEquals(2, len(solution(2, 2, ['PP', 'WW'])))",
            "PP/WW",
        ),
        (
            "g = ['KK', 'KK']\ndump(g)\nprint(solution(len(g), len(g[0]), g))  # 4",
            "KK/KK=4",
        ),
        (
            "g = ['KK', 'KK']\nprint(solution(m=2, n=2, board=g))  # 4",
            "KK/KK=4",
        ),
        (
            "print(solution(2, 2, ['KK', 'KK']))  # hidden case 7",
            "KK/KK",
        ),
        (
            "print(solution(2, 2, ['KK', 'KK']).real)  # 5 rounds",
            "KK/KK",
        ),
        (
            "g = ['KK', 'KK']\ng.clear()\nprint(solution(2, 2, g))  # 6",
            "KK/KK",
        ),
    ]);
}

#[test]
fn an_answer_may_be_compared_with_the_variable_that_took_the_result() {
    let assignments = [
        "String got = solver.solution(2, 3, new String[]{\"P.P\", \"QQ.\"});",
        "var got = new Solution().solution(2, 3, new String[]{\"P.P\", \"QQ.\"});",
        "val got: String = solution(2, 3, arrayOf(\"P.P\", \"QQ.\"))",
        "got := solution(2, 3, []string{\"P.P\", \"QQ.\"})",
        "rows = ['P.P', 'QQ.']\ngot = solution(2, 3, rows)\nprint(got)",
    ];
    let checks = [
        "System.out.println(got.equals(\"PQ\"));",
        "System.out.println(\"PQ\".equals(got));",
        "assertEquals(\"PQ\", got);",
        "self.assertEqual(got, 'PQ')",
        "assert got == 'PQ'",
        "assert 'PQ' == got",
        "console.log(got === 'PQ');",
        "expect(got).toBe('PQ');",
        "assertThat(got).isEqualTo(\"PQ\");",
        "assert_eq!(got, \"PQ\");",
        "EXPECT_EQ(got, \"PQ\");",
    ];
    let other_statements = [
        "assertNotEquals(\"QP\", got);",
        "assertFalse(got.equals(\"QP\"));",
        "System.out.println(!got.equals(\"QP\"));",
        "expect(got).not.toBe('QP');",
        "assert got != 'QP'",
        "if (got == \"IMPOSSIBLE\") return;",
        "assert other == 'QP'",
        "got = retry()\nassert got == 'QP'",
        "print(got)\n// assert got == 'QP'",
    ];
    for assignment in assignments {
        for line in checks {
            check(&[(&format!("{assignment}\n{line}"), "P.P/QQ.=PQ")]);
        }
        for line in other_statements {
            check(&[(&format!("{assignment}\n{line}"), "P.P/QQ.")]);
        }
    }
    check(&[(
        "got = f(2, 2, ['KK', 'KK'])\ngot = f(2, 3, ['QQQ', 'QQQ'])\nassert got == 6",
        "KK/KK QQQ/QQQ=6",
    )]);
}

#[test]
fn a_board_that_is_commented_out_takes_nothing_from_the_code() {
    for (open, close) in [("// ", ""), ("# ", ""), ("/* ", " */")] {
        let old = format!("{open}rows = [\"KKK\", \"PPP\", \"WWW\"];{close}");
        let live = "rows = [\"GG\", \"GG\"];";
        check(&[
            (
                &format!("{live}\n{old}\nprint(solution(2, 2, rows)); // 4"),
                "GG/GG=4 KKK/PPP/WWW",
            ),
            (
                &format!("{old}\n{live}\nprint(solution(2, 2, rows)); // 4"),
                "KKK/PPP/WWW GG/GG=4",
            ),
            (
                &format!("m = 2;\nn = 2;\n{old}\n{live}"),
                "KKK/PPP/WWW GG/GG",
            ),
            (
                &format!("m = 3;\nn = 3;\n{old}\n{live}"),
                "KKK/PPP/WWW GG/GG!size_mismatch",
            ),
            (
                &format!(
                    "solution(2, 2,\n{open}[\"KKK\", \"PPP\", \"WWW\"]{close}\n[\"GG\", \"GG\"])"
                ),
                "KKK/PPP/WWW GG/GG",
            ),
        ]);
    }
    check(&[(
        "# g = ['KK', 'KK']\n# print(solution(3, 2, g))",
        "KK/KK!size_mismatch",
    )]);
}

#[test]
fn a_size_between_two_boards_goes_to_the_one_that_it_fits() {
    let both = "GGH/GGH WW/WW/PS";
    check(&[
        (
            "a = {\"GGH\", \"GGH\"};\nint m = 2;\nint n = 3;\nb = {\"WW\", \"WW\", \"PS\"};",
            both,
        ),
        (
            "a = ['GGH', 'GGH']\r\nn = 3\r\nm = 2\r\n\r\nb = ['WW', 'WW', 'PS']",
            both,
        ),
        (
            "a = ['GGH', 'GGH']; m = 2; n = 3\nb = ['WW', 'WW', 'PS']",
            both,
        ),
        (
            "a = ['GGH', 'GGH']\nm = 3\nn = 2\nb = ['WW', 'WW', 'PS']",
            both,
        ),
        ("GGH\nGGH\n2 3\nWW\nWW\nPS", both),
        // Here the size is plainly the lower board's, and is wrong.
        (
            "GGH\nGGH\n\n2 3\nWW\nWW\nPS",
            "GGH/GGH WW/WW/PS!size_mismatch",
        ),
        (
            "a = ['GGH', 'GGH']\nf(2, 3,\n  ['WW', 'WW', 'PS'])",
            "GGH/GGH WW/WW/PS!size_mismatch",
        ),
    ]);
}
