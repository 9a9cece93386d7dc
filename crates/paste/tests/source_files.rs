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
        ("g = ['KKP', 'KKP']\nm = 2\nn = 3\nh = ['Q', 'Q']\nm = 2\nn = 1", "KKP/KKP Q/Q"),
        (
            "g = ['KK', 'KK']\nm = 3\nn = 2\nh = ['QQ', 'QQ']\nm = 2\nn = 2",
            "KK/KK!size_mismatch QQ/QQ",
        ),
        ("g = ['KK', 'KK']\nm = 3\nn = 2\nh = ['QQ', 'QQ']", "KK/KK QQ/QQ!size_mismatch"),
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
        ("g = ['KK', 'KK']\ng = ['QQQ', 'QQQ']\nprint(solution(2, 3, g))  # 6", "KK/KK QQQ/QQQ=6"),
        ("f(2, 3, ['ABB', 'CCA'])  # BAC\nf(2, 3, ['AAB', 'AAC'])  # 4", "ABB/CCA=BAC AAB/AAC=4"),
        ("g = ['KK', 'KK']\n# 5\n\nh = ['QQ', 'QQ']\n# 4", "KK/KK=5 QQ/QQ=4"),
        ("g = ['KK', 'KK']\n# 5\nh = ['QQ', 'QQ']\n# 4", "KK/KK=5 QQ/QQ=4"),
        (
            "# 4\ng = ['KK', 'KK']\n# 5\nh = ['QQ', 'QQ']\n\n# 6\nk = ['SS', 'SS']",
            "KK/KK QQ/QQ SS/SS",
        ),
    ]);
}
