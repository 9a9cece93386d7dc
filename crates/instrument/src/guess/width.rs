//! Finds C++ that may behave differently on the page. It goes by words, since it must also look
//! inside macros, which the parser leaves as text.

use super::words::{has_phrase, words};

/// C++ types that are as wide as a pointer.
const POINTER_SIZED_TYPES: &[&str] = &["size_t", "ssize_t", "ptrdiff_t", "intptr_t", "uintptr_t"];
/// C++ names whose value or result depends on the width of `long` or `size_t`.
const WIDTH_DEPENDENT_NAMES: &[&str] = &[
    "LONG_MAX",
    "LONG_MIN",
    "ULONG_MAX",
    "SIZE_MAX",
    "to_ulong",
    "stol",
    "stoul",
];

/// The first word of a C++ program that may count on 64 bits where WebAssembly has 32, such as
/// `long`. Such a program may fail on the page and still be right on the judge.
pub fn wide_type(source: &str) -> Option<&str> {
    let words = words(source);
    // As a size or an index, 32 bits are enough for `size_t`. As a set of bits or a hash, not.
    let works_with_bits = words
        .split(|word| ";{}".contains(word))
        .any(has_bit_operation);
    for (index, &word) in words.iter().enumerate() {
        let is_wide = is_plain_long(&words, index)
            || is_long_literal(word)
            || WIDTH_DEPENDENT_NAMES.contains(&word)
            || (works_with_bits && POINTER_SIZED_TYPES.contains(&word));
        if is_wide {
            return Some(word);
        }
    }
    None
}

/// Whether a statement has `^`, or a `<<` that shifts and does not print.
fn has_bit_operation(statement: &[&str]) -> bool {
    let prints = statement.contains(&"cout") || statement.contains(&"cerr");
    let shifts = has_phrase(statement, &["<", "<"]) && !prints;
    shifts || statement.contains(&"^")
}

/// Whether the word at `index` is `long`, and not part of `long long` or `long double`.
fn is_plain_long(words: &[&str], index: usize) -> bool {
    let follows_long = index > 0 && words[index - 1] == "long";
    let starts_longer_type = matches!(words.get(index + 1), Some(&"long" | &"double"));
    words[index] == "long" && !follows_long && !starts_longer_type
}

/// True of `1L` and `1ul`. `1LL` has 64 bits everywhere.
fn is_long_literal(word: &str) -> bool {
    let is_number = word.starts_with(|first: char| first.is_ascii_digit());
    is_number && word.matches(['l', 'L']).count() == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_is_wide_but_long_long_is_not() {
        assert_eq!(wide_type("unsigned long mask;"), Some("long"));
        assert_eq!(wide_type("auto bit = 1UL;"), Some("1UL"));
        assert_eq!(wide_type("long long mask = 1LL; long double x;"), None);
    }

    #[test]
    fn size_t_is_wide_only_in_a_program_that_works_with_bits() {
        assert_eq!(wide_type("size_t i = 0; cout << i;"), None);
        assert_eq!(wide_type("size_t i = 1; i = i << 40;"), Some("size_t"));
    }
}
