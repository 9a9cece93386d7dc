//! The outline of a program. `tests/node/outline.test.js` has the same program in Python.

use tiletrace_instrument::{Dialect, Instrumented, Program, native};
use tiletrace_walk::{Branch, Function, Outline};

const JAVA: &str = "class Solution { int
  solution(int m, int n, String[] board) {
    for (String row : board)
      do {
        m--;
      } while (m > 0);
    if (m > 0 &&
        n > 0) {
      n = Math.max(m,
        n);
    } else if (n > 0)
      n = 0;
    else n = 1;
    Runnable twice = () -> {
      for (int k = 0; k < 2; k++) go(k);
    };
    try {
      while (n > 0) n--;
    } finally {}
    return sum(board, row ->
      row.length());
  } }";

const CPP: &str = "int
  solution(int m, int n, vector<string> board) {
    for (string row : board)
      do {
        m--;
      } while (m > 0);
    if (m > 0 &&
        n > 0) {
      n = max(m,
        n);
    } else if (n > 0)
      n = 0;
    else n = 1;
    auto twice = [&]() {
      rep(k, 2) go(k);
    };
    try {
      while (n > 0) n--;
    } catch (...) {}
    return sum(board,
      n);
  }
#define rep(i, n) for (int i = 0; i < (n); i++)
";

/// The programs have the same statements on the same lines.
fn expected() -> Outline {
    let branch = |lines, condition| Branch { lines, condition };
    let function = |name: &str, lines| Function {
        name: name.into(),
        lines,
    };
    Outline {
        functions: vec![function("solution", [1, 22]), function("twice", [14, 16])],
        loops: vec![[3, 6], [4, 6], [15, 15], [18, 18]],
        branches: vec![branch([7, 13], [7, 8]), branch([11, 13], [11, 11])],
        long_statements: vec![[9, 10], [20, 21]],
    }
}

#[test]
fn a_recording_of_java_or_cpp_has_the_outline() {
    for (dialect, source) in [(Dialect::Java, JAVA), (Dialect::Cpp, CPP)] {
        let program = Program::parse(dialect, source, native::parse).unwrap();
        let recording = Instrumented::new(&program).unwrap().read("", None);
        assert_eq!(recording.outline, expected(), "{dialect:?}");
    }
}

#[cfg(feature = "javascript")]
#[test]
fn a_script_has_the_outline() {
    let source = "function
      solution(m, n, board) {
        for (const row of board)
          do {
            m--;
          } while (m > 0);
        if (m > 0 &&
            n > 0) {
          n = Math.max(m,
            n)
        } else if (n > 0)
          n = 0;
        else n = 1;
        const twice = () => {
          for (let k = 0; k < 2; k++) go(k);
        };
        try {
          while (n > 0) n--;
        } finally {}
        return sum(board, (row) => row
          .length);
      }";
    let script = tiletrace_instrument::javascript::split(source);
    assert_eq!(script.outline, expected());
}
