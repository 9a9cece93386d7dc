//! What the words of a line tell about a loop, in any of the four languages.
//!
//! Nothing is parsed, so a word in a string or a comment counts too. Each test leans to the answer
//! that gives the program its whole time limit.

/// Parts of the names by which code reads a clock, draws a random number or gets a large one.
const LONG_WAIT_WORDS: [&str; 15] = [
    "time",
    "Time",
    "Date",
    "Instant",
    "clock",
    "performance",
    "rand",
    "Rand",
    "crypto",
    "_MAX",
    "MAX_",
    "maxsize",
    "limits",
    "factorial",
    "permutation",
];
/// Signs of an iterator that the code advances itself. No recording shows how far it has come.
const ITERATOR_WORDS: [&str; 5] = ["next(", "Next(", "__next__", "iter(", "itertools"];
/// The judge's boards need no number of more digits.
const MAX_DIGITS: usize = 3;

/// A labelled `continue` leaves an inner loop. `yield` and `await` hand control to other code, which
/// may never resume the loop.
const EXIT_WORDS: [&str; 6] = ["break", "continue", "return", "goto", "yield", "await"];
/// Python's `with` can swallow an error too.
const CATCH_WORDS: [&str; 3] = ["catch", "except", "with"];
/// The starts of the names of the methods that add to a collection, or take from it or an iterator.
const RESIZING_METHODS: [&str; 15] = [
    "add", "append", "delete", "emplace", "erase", "insert", "next", "offer", "poll", "pop",
    "push", "remove", "shift", "splice", "unshift",
];

/// A name or a number, with the rest of its line.
struct Word<'a> {
    before: &'a str,
    text: &'a str,
    after: &'a str,
}

fn words_of(line: &str) -> impl Iterator<Item = Word<'_>> {
    let is_separator = |letter: char| !letter.is_alphanumeric() && !"_$".contains(letter);
    let texts = line.split(is_separator).filter(|text| !text.is_empty());
    texts.map(|text| {
        let offset = text.as_ptr().addr() - line.as_ptr().addr();
        Word {
            before: line[..offset].trim_end(),
            text,
            after: line[offset + text.len()..].trim(),
        }
    })
}

pub fn names_in(line: &str) -> impl Iterator<Item = &str> {
    words_of(line).map(|word| word.text)
}

fn has_any_of(line: &str, wanted: &[&str]) -> bool {
    names_in(line).any(|name| wanted.contains(&name))
}

/// `number` counts from 1.
pub fn line_of(code: &str, number: u32) -> &str {
    let index = number.saturating_sub(1) as usize;
    code.lines().nth(index).unwrap_or_default()
}

pub fn does_nothing(line: &str) -> bool {
    is_comment(line) || names_in(line).next().is_none()
}

// Loops

/// Whether the line starts just one loop, and its condition is always true.
pub fn is_unconditional_loop(line: &str) -> bool {
    let loop_words = names_in(line).filter(|name| ["for", "while", "do"].contains(name));
    let headers = [
        "for(;;)",
        "while(true)",
        "while(1)",
        "whileTrue:",
        "while1:",
    ];
    let unspaced = line.replace(' ', "");
    loop_words.count() == 1 && headers.iter().any(|header| unspaced.contains(header))
}

/// Whether the line starts a loop with no range to use up, and no other kind.
pub fn is_open_ended_loop(line: &str) -> bool {
    is_unconditional_loop(line) || has_any_of(line, &["while", "do"]) && !has_any_of(line, &["for"])
}

pub fn has_condition(line: &str) -> bool {
    has_any_of(line, &["if", "elif", "while"])
}

pub fn exits(line: &str) -> bool {
    has_any_of(line, &EXIT_WORDS)
}

/// Code that catches errors may leave a loop by one.
pub fn catches_errors(code: &str) -> bool {
    has_any_of(code, &CATCH_WORDS)
}

// Variables

/// The names that the line gives a value based on their last, as in `k++`, `k -= 2` or `k = k + 1`.
pub fn counters_in(line: &str) -> impl Iterator<Item = &str> {
    let counters = words_of(line).filter(|word| {
        let is_updated = ["++", "--", "+=", "-=", "*=", "/=", "//=", ">>=", "<<="]
            .iter()
            .any(|operator| without_indices(word.after).starts_with(operator));
        let is_updated_first = word.before.ends_with("++") || word.before.ends_with("--");
        let is_assigned = word.after.starts_with('=') && !word.after.starts_with("==");
        let statement = word.after.split(';').next().unwrap_or_default();
        is_updated || is_updated_first || is_assigned && has_any_of(statement, &[word.text])
    });
    counters.map(|word| word.text)
}

/// What follows the indices at the start of `text`: `[i][j]++` gives `++`.
fn without_indices(mut text: &str) -> &str {
    while text.starts_with('[')
        && let Some((_, rest)) = text.split_once(']')
    {
        text = rest.trim_start();
    }
    text
}

/// Whether the line adds to a variable or takes from it, as in `queue.pop()` or `heappop(queue)`.
pub fn resizes(line: &str, name: &str) -> bool {
    let mut mentions = words_of(line).filter(|word| word.text == name);
    mentions.any(|Word { before, after, .. }| {
        let member = after.strip_prefix('.').unwrap_or_default();
        let is_method = RESIZING_METHODS
            .iter()
            .any(|start| member.starts_with(start));
        is_method || before.ends_with("heappop(") || before.ends_with("heappush(")
    })
}

/// Whether the line does anything with a variable but to add to it, or to return it.
pub fn looks_at(line: &str, name: &str) -> bool {
    let mut mentions = words_of(line).filter(|word| word.text == name);
    mentions.any(|Word { before, after, .. }| {
        let ends_statement = |rest: &str| rest.is_empty() || rest.starts_with([';', '}']);
        let starts_statement = before.is_empty()
            || before.ends_with([';', '{', '}', ')', ':'])
            || before.ends_with("else");

        let is_returned = before.ends_with("return") && ends_statement(after);
        let is_increased =
            after.starts_with("+=") || after.strip_prefix("++").is_some_and(ends_statement);
        !(is_returned || starts_statement && is_increased)
    })
}

// The whole program

/// Whether the code has a clock, chance, an iterator or a large number. With one of those, a loop
/// whose turns all look alike may still be getting nearer to its end.
pub fn may_progress_unseen(code: &str) -> bool {
    let mut lines = code.lines().filter(|line| !is_comment(line));
    lines.any(|line| {
        let has_word = |word: &&str| line.contains(word);
        let mut words = LONG_WAIT_WORDS.iter().chain(&ITERATOR_WORDS);
        words.any(has_word) || has_large_number(line)
    })
}

/// A comment often has the address of the puzzle, which ends in a large number.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("//") || line.starts_with("# ")
}

/// Such as `5000`, `1e9`, `10 ** 7`, `1 << 30` or `pow(9, 9)`.
fn has_large_number(line: &str) -> bool {
    words_of(line).any(|Word { before, text, .. }| {
        if !text.starts_with(|letter: char| letter.is_ascii_digit()) {
            return text == "pow";
        }
        let is_exponent = before.ends_with("**") || before.ends_with("<<");
        is_exponent || text.len() > MAX_DIGITS || text.contains(['e', 'E'])
    })
}

#[cfg(test)]
mod tests {
    use super::may_progress_unseen;

    #[test]
    fn code_with_a_clock_an_iterator_or_a_large_number_is_waited_for() {
        for code in [
            "while (Date.now() < end);",
            "from time import monotonic as now",
            "#define SPIN 900000000",
            "while next(tries, 0): scan(board)",
            "limit = 1e9",
            "limit = 10 ** 7",
            "limit = 1<<30",
            "int limit = INT_MAX;",
        ] {
            assert!(may_progress_unseen(code), "{code}");
        }
        let usual = "// lessons/17679\nint seen[101][101];\ncout << row1;";
        assert!(!may_progress_unseen(usual));
    }
}
