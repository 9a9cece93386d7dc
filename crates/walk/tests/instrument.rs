//! Marks are put into whatever is pasted, before any compiler has seen it.
//! `tests/node/marks.test.js` runs them.

use tiletrace_walk::instrument::{Dialect, Instrumented, tape};
use tiletrace_walk::tokens::tokens;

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
const SLIPS: &str = "; , = : :: . -> < > @ # ' \" () [] {} {;} [0][0] do else case try while for if super() this() \
                     class struct record package 한 [&](){;} ->{;} }{ (}";

#[test]
fn no_line_moves() {
    for (dialect, source) in PROGRAMS {
        let file = Instrumented::new(dialect, source).unwrap().file();
        let copy = file
            .split_once("#line 1\n")
            .map_or(&file[..], |parts| parts.1);
        for (own, instrumented) in source
            .lines()
            .zip(copy.lines())
            .filter(|each| !each.0.starts_with("package"))
        {
            let mut letters = instrumented.chars();
            assert!(
                own.chars()
                    .all(|letter| letters.any(|other| other == letter)),
                "{own}\n{instrumented}"
            );
        }
    }
}

#[test]
fn broken_code_and_broken_tapes_are_read_to_their_end() {
    let mut random = fastrand::Rng::with_seed(25);
    let slips: Vec<&str> = SLIPS.split(' ').collect();
    let mut marked_count = 0;
    for round in 0..4000 {
        let (dialect, source) = PROGRAMS[round % PROGRAMS.len()];
        let mut source = source.to_owned();
        for _ in 0..random.usize(1..12) {
            let token = random.choice(tokens(&source)).unwrap();
            let is_replaced = random.bool() && !"()[]{}".contains(token.text);
            let range = token.start..if is_replaced {
                token.end()
            } else {
                token.start
            };
            source.replace_range(range, &format!(" {} ", random.choice(&slips).unwrap()));
        }
        let Some(instrumented) = Instrumented::new(dialect, &source) else {
            continue;
        };
        marked_count += 1;
        let last_line = source.lines().count() as u32;
        let tape: String = (0..60)
            .map(|_| {
                random
                    .choice(&tape::DIGITS.as_bytes()[..34])
                    .map(|&digit| char::from(digit))
                    .unwrap()
            })
            .collect();
        assert!(
            instrumented
                .read(&tape, None)
                .steps
                .iter()
                .all(|step| step.line <= last_line)
        );
    }
    assert!(marked_count > 2000, "{marked_count}");
}
