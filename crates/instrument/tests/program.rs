//! What is found in a parsed program.

use tiletrace_instrument::{Dialect, Instrumented, Program, cpp, java, native};

const CPP: &str = include_str!("snapshots/routes.cpp");

fn parsed(dialect: Dialect, source: &str) -> Program<'_> {
    Program::parse(dialect, source, native::parse).unwrap()
}

#[test]
fn solution_is_found_after_a_digit_separator_and_a_raw_string() {
    let program = parsed(Dialect::Cpp, CPP);
    assert!(!program.has_errors());
    let solution = cpp::solution(&program).unwrap();
    assert_eq!(solution.return_type, "string");
    assert!(CPP[..solution.body_start].ends_with("-> string {"));
}

#[test]
fn positions_are_bytes_after_any_characters() {
    let source = "// 한글 🙂\nclass 풀이 { int solution(int m) {} }";
    let program = parsed(Dialect::Java, source);
    let solution = java::solution(&program).unwrap();
    assert_eq!(solution.classes, ["풀이"]);
    assert_eq!(&source[solution.body_start..], "} }");
}

#[test]
fn only_the_block_with_an_error_goes_without_probes() {
    let source = "int solution(int m) {\nif (m) {\nm = = 1;\nm++;\n}\nreturn m;\n}";
    let program = parsed(Dialect::Cpp, source);
    assert!(program.has_errors());
    let mut lines = Instrumented::new(&program).unwrap().lines();
    lines.dedup();
    assert_eq!(lines, [0, 1, 2, 6]);
}

#[test]
fn a_very_deep_function_costs_no_other_its_probes() {
    let chain = "if (k) k++; else ".repeat(300);
    let source =
        format!("void deep(int k) {{ {chain} k--; }}\nint solution(int m) {{ return m; }}");
    let program = parsed(Dialect::Cpp, &source);
    assert!(cpp::solution(&program).is_some());
    let mut lines = Instrumented::new(&program).unwrap().lines();
    lines.dedup();
    assert_eq!(lines, [0, 2]);
}

#[test]
fn a_reference_that_may_dangle_is_not_watched() {
    let source = "int solution(int m, int n, vector<string> board) {
        vector<string>& same = board;
        vector<string>& front = boards.front();
    }";
    let copy = Instrumented::new(&parsed(Dialect::Cpp, source))
        .unwrap()
        .body;
    let is_watched = |name: &str| {
        copy.lines()
            .any(|line| line.contains(name) && line.contains("tt_Watch"))
    };
    assert!(is_watched("& same ="));
    assert!(!is_watched("& front ="));
}

/// After a syntax error, another version may find another tree, and so number the probes otherwise.
#[test]
fn the_page_has_the_same_versions_of_the_parsers() {
    let manifest = include_str!("../Cargo.toml");
    let package = include_str!("../../../package.json");
    for (crate_name, npm_name) in [
        ("tree-sitter", "web-tree-sitter"),
        ("tree-sitter-cpp", "tree-sitter-cpp"),
        ("tree-sitter-java", "tree-sitter-java"),
    ] {
        let (_, rest) = package.split_once(&format!("\"{npm_name}\": \"")).unwrap();
        let (version, _) = rest.split_once('"').unwrap();
        let pinned = format!("{crate_name} = {{ version = \"={version}\"");
        assert!(manifest.contains(&pinned), "{pinned}");
    }
}

#[test]
fn a_field_that_a_method_lends_out_is_not_watched() {
    let watches = |method: &str| {
        let source = format!("struct Game {{ vector<string> b; {method} {{ return b[0][0]; }} }};");
        let copy = Instrumented::new(&parsed(Dialect::Cpp, &format!("{source}\n{CPP}")))
            .unwrap()
            .body;
        copy.lines()
            .any(|line| line.contains("struct Game") && line.contains("tt_Watch"))
    };
    assert!(watches("char front()"));
    assert!(!watches("char& front()"));
}
