//! Probes are put into whatever is pasted, before any compiler has seen it, so that must be safe.
//! `tests/node/instrument.test.js` compiles and runs instrumented programs.

use fastrand::Rng;
use tiletrace_instrument::{Dialect, Instrumented, Program, native, tape};

const PROGRAMS: [(Dialect, &str); 4] = [
    (
        Dialect::Java,
        include_str!("../../../tests/solutions/sacheon.java"),
    ),
    (
        Dialect::Cpp,
        include_str!("../../../tests/solutions/sacheon.cpp"),
    ),
    (
        Dialect::Java,
        include_str!("../../../web/puzzles/friends4/method/Solution.java"),
    ),
    (
        Dialect::Cpp,
        include_str!("../../../web/puzzles/friends4/method/solution.cpp"),
    ),
];

/// Pieces of code that are likely to confuse the parser where they do not belong.
const TYPOS: [&str; 36] = [
    ";", ",", "=", ":", "::", ".", "->", "<", ">", "@", "#", "'", "\"", "()", "[]", "{}", "{;}",
    "[0][0]", "do", "else", "case", "try", "while", "for", "if", "super()", "this()", "class",
    "struct", "record", "package", "한", "[&](){;}", "->{;}", "}{", "(}",
];

fn instrument(dialect: Dialect, source: &str) -> Option<Instrumented> {
    Instrumented::new(&Program::parse(dialect, source, native::parse)?)
}

/// Whether `whole` has all the characters of `part`, in their order.
fn is_subsequence(part: &str, whole: &str) -> bool {
    let mut rest = whole.chars();
    part.chars().all(|wanted| rest.any(|found| found == wanted))
}

/// Puts a typo in place of a random space.
fn add_typo(source: &mut String, random: &mut Rng) {
    let spaces: Vec<usize> = source.match_indices(' ').map(|(byte, _)| byte).collect();
    let space = random.choice(spaces).unwrap();
    let typo = random.choice(TYPOS).unwrap();
    source.replace_range(space..=space, &format!(" {typo} "));
}

/// A tape of mostly small numbers, which are likely to name real probes. The first 32 digits each
/// end a number, and two more are there for a few longer ones.
fn random_tape(random: &mut Rng) -> String {
    let digits = &tape::DIGITS.as_bytes()[..34];
    let mut random_digit = || char::from(*random.choice(digits).unwrap());
    (0..60).map(|_| random_digit()).collect()
}

#[test]
fn no_line_moves() {
    for (dialect, source) in PROGRAMS {
        let file = instrument(dialect, source).unwrap().file();
        // In C++, the driver comes first.
        let copy = match file.split_once("#line 1\n") {
            Some((_driver, copy)) => copy,
            None => &file,
        };
        for (original, instrumented) in source.lines().zip(copy.lines()) {
            // Java's copy is in no package.
            if original.starts_with("package") {
                continue;
            }
            assert!(
                is_subsequence(original, instrumented),
                "{original}\n{instrumented}"
            );
        }
    }
}

#[test]
fn broken_code_and_broken_tapes_are_read_to_their_end() {
    const ATTEMPTS: usize = 400;
    let mut random = Rng::with_seed(25);
    let mut instrumented_count = 0;
    for (dialect, source) in PROGRAMS.into_iter().cycle().take(ATTEMPTS) {
        let mut source = source.to_owned();
        for _ in 0..random.usize(1..5) {
            add_typo(&mut source, &mut random);
        }
        let Some(instrumented) = instrument(dialect, &source) else {
            continue;
        };
        instrumented_count += 1;

        let recording = instrumented.read(&random_tape(&mut random), None);
        let last_line = source.lines().count() as u32;
        assert!(recording.steps.iter().all(|step| step.line <= last_line));
    }
    assert!(instrumented_count > ATTEMPTS / 2, "{instrumented_count}");
}
