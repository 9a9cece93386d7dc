//! What can be told from a file without running it, and what adding a harness does to one.

use tiletrace_check::harness::{self, Unread};
use tiletrace_check::source::{self, Language::*};
use tiletrace_core::Puzzle::{Friends4, Sacheon};
use tiletrace_instrument::native::parse;

#[test]
fn the_language_and_the_puzzle_are_told_by_the_signature() {
    for (text, language, puzzle) in [
        (
            "def solution(m, n, board):\n  # function solution(\n  end = 0",
            Python,
            Friends4,
        ),
        (
            "def solution(m: int, n: int, board: list) -> str: return 'IMPOSSIBLE'",
            Python,
            Sacheon,
        ),
        (
            "/* def solution(m, n, b): */ const solution = (m, n, b) => 0",
            JavaScript,
            Friends4,
        ),
        (
            "class Solution { public String solution(int m, int n, String[] b) {} }",
            Java,
            Sacheon,
        ),
        (
            "class Solution { int solution(int m, int n, String b[]) {} } // IMPOSSIBLE",
            Java,
            Friends4,
        ),
        (
            "std::string solution(int m, int n, std::vector<std::string> b) {}",
            Cpp,
            Sacheon,
        ),
        (
            "#include <stdio.h>\nint solution(int m, int n, const char* b[], size_t l) {}",
            C,
            Friends4,
        ),
        (
            "public class Solution { public int solution(int m, int n, string[] b) {} }",
            CSharp,
            Friends4,
        ),
        (
            "class Solution { fun solution(m: Int, n: Int, b: Array<String>): String {} }",
            Kotlin,
            Sacheon,
        ),
        (
            "func solution(_ m:Int, _ n:Int, _ board:[String]) -> Int { }",
            Swift,
            Friends4,
        ),
        (
            "func solution(m int, n int, board []string) string { }",
            Go,
            Sacheon,
        ),
        ("def solution(m, n, board)\n  0\nend", Ruby, Friends4),
        (
            "object Solution { def solution(m: Int, n: Int, b: Vector[String]): Int = 0 }",
            Scala,
            Friends4,
        ),
        (
            "fn solution(m: i32, n: i32, b: Vec<String>) -> String {}",
            Rust,
            Sacheon,
        ),
        (
            "function solution(m: number, n: number, b: string[]): number {}",
            TypeScript,
            Friends4,
        ),
    ] {
        assert_eq!(source::language(text), language, "{text}");
        assert_eq!(source::puzzle(text), puzzle, "{text}");
    }
}

#[test]
fn a_file_that_has_a_harness_gets_a_new_one_and_keeps_its_own_lines() {
    for (language, text) in [
        (
            Java,
            "// class Solution {\nclass Solution {\n  int solution(int m, int n, String[] b) { return 0; }\n}",
        ),
        (
            Cpp,
            "#define int long\nint solution(int m, int n, vector<string> b) { return 0; }",
        ),
    ] {
        let with_harness = |puzzle, text: &str| {
            harness::add(
                puzzle,
                language,
                text,
                None,
                false,
                &|_| "words".into(),
                parse,
            )
            .unwrap()
        };
        let added = with_harness(Friends4, text);
        assert_eq!(source::cleaned(&added).trim_end(), text);

        let replaced = with_harness(Friends4, &with_harness(Sacheon, text));
        assert_eq!(replaced, added);

        let with_line_below = format!("{added}// mine");
        assert!(with_harness(Friends4, &with_line_below).contains("// mine"));
    }
}

#[test]
fn output_that_cannot_be_trusted_is_refused() {
    for (text, reason) in [
        ("error: expected ';'", Unread::NoEvidence),
        ("tiletrace-evidence:sacheon:12:pass:-1", Unread::CutOff),
        (
            "tiletrace-evidence:sacheon:12:pass:-1:-1:900.:;",
            Unread::OtherDeck,
        ),
    ] {
        assert_eq!(harness::read(text, "", parse).err(), Some(reason));
    }
}
