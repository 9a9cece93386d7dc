//! The names in one line of code, in any of the four languages.
//!
//! This only decides which lines are shaded, so it goes by the look of a line and knows no scopes.

/// Methods that change the list, set or text that they are called on.
const CHANGING_METHODS: [&str; 18] = [
    "add",
    "addAll",
    "append",
    "clear",
    "concat",
    "emplace",
    "emplace_back",
    "erase",
    "extend",
    "insert",
    "offer",
    "pop",
    "push",
    "push_back",
    "put",
    "remove",
    "sort",
    "update",
];
const CHANGING_OPERATORS: [&str; 9] = ["++", "--", "+=", "-=", "*=", "|=", "&=", "^=", ":="];
const CHANGING_PREFIXES: [&str; 4] = ["++", "--", "memset(", "fill("];

/// A name, with the code on both sides of it.
struct Mention<'a> {
    name: &'a str,
    before: &'a str,
    after: &'a str,
}

/// All names and keywords of a line, but not the words of its strings or its comment.
pub fn mentioned(line: &str) -> Vec<&str> {
    mentions(line).iter().map(|mention| mention.name).collect()
}

/// The variables to which a line gives a value, or whose contents it changes.
pub fn assigned(line: &str) -> Vec<&str> {
    let mut mentions = mentions(line);
    mentions.retain(Mention::is_assigned);
    mentions.iter().map(|mention| mention.name).collect()
}

/// The variables that a line indexes, as it does `board` in `board[r][c]`.
pub fn indexed(line: &str) -> Vec<&str> {
    let mut mentions = mentions(line);
    mentions.retain(|mention| mention.after.starts_with('['));
    mentions.iter().map(|mention| mention.name).collect()
}

/// The lists, sets and tables that a line indexes or changes.
pub fn collections(line: &str) -> Vec<&str> {
    let is_changed = |mention: &Mention| mention.after.starts_with('.') && mention.is_assigned();
    let mut mentions = mentions(line);
    mentions.retain(|mention| mention.after.starts_with('[') || is_changed(mention));
    mentions.iter().map(|mention| mention.name).collect()
}

/// Whether a line copies one item of a list over another, as `board[r][c] = board[r - 1][c]` does.
pub fn copies_item(line: &str) -> bool {
    let Some((target, value)) = line.split_once('=') else {
        return false;
    };
    let Some(source) = mentions(value).into_iter().next() else {
        return false;
    };
    let after_item = without_indexes(source.after).trim_start();
    let ends_statement = after_item.is_empty() || after_item.starts_with([';', '#']);
    let is_lone_item = source.before.trim().is_empty() && source.after.starts_with('[');
    is_lone_item && ends_statement && indexed(target).contains(&source.name)
}

/// The names that follow the line's `return`, if it has one.
pub fn returned(line: &str) -> Option<Vec<&str>> {
    let mut names = mentioned(line);
    let keyword = names.iter().position(|&name| name == "return")?;
    Some(names.split_off(keyword + 1))
}

fn mentions(line: &str) -> Vec<Mention<'_>> {
    let is_in_name = |character: char| character.is_alphanumeric() || character == '_';
    let mut mentions = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        if rest.starts_with('#') || rest.starts_with("//") {
            break;
        }
        let length = match first {
            '"' | '\'' => rest[1..].find(first).map_or(rest.len(), |end| end + 2),
            _ if is_in_name(first) => rest.find(|next| !is_in_name(next)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        if is_in_name(first) && !first.is_ascii_digit() {
            mentions.push(Mention {
                name: token,
                before: &line[..line.len() - rest.len()],
                after,
            });
        }
        rest = after;
    }
    mentions
}

impl Mention<'_> {
    fn is_assigned(&self) -> bool {
        let before = self.before.trim_end();
        if CHANGING_PREFIXES
            .iter()
            .any(|prefix| before.ends_with(prefix))
        {
            return true;
        }
        let after = without_indexes(self.after).trim_start();
        if let Some(member) = after.strip_prefix('.') {
            let (method, _) = member.split_once('(').unwrap_or_default();
            return CHANGING_METHODS.contains(&method);
        }
        let is_plain_assignment = after.starts_with('=') && !after[1..].starts_with(['=', '>']);
        let mut operators = CHANGING_OPERATORS.iter();
        is_plain_assignment || operators.any(|operator| after.starts_with(operator))
    }
}

/// Skips the indexes at the start of `code`, such as `[r + d[0]][c]`.
fn without_indexes(code: &str) -> &str {
    let mut depth = 0;
    for (offset, character) in code.char_indices() {
        match character {
            '[' => depth += 1,
            ']' if depth > 0 => depth -= 1,
            _ if depth == 0 => return &code[offset..],
            _ => {}
        }
    }
    ""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_numbers_and_comments_have_no_names() {
        assert_eq!(
            mentioned("if 칸 == '#' or x2 > 10: # y"),
            ["if", "칸", "or", "x2"]
        );
        assert_eq!(mentioned("f(\"a // b\", c); // d"), ["f", "c"]);
    }

    #[test]
    fn a_variable_is_assigned_by_an_operator_or_by_a_method() {
        assert_eq!(assigned("if (seen[r][d[0]] == 1) ++total;"), ["total"]);
        assert_eq!(assigned("seen[r][d[0]] = found = true;"), ["seen", "found"]);
        assert_eq!(assigned("order.append(free.get(0));"), ["order"]);
        assert_eq!(assigned("rows.map(row => row.length <= n)"), [""; 0]);
    }

    #[test]
    fn an_item_is_copied_only_if_it_is_the_whole_value() {
        assert!(copies_item("g[y][c] = g[y - 1][c];"));
        for line in [
            "g[r][c] = g[r][c + 1] = '.'",
            "g[r][c] = g[r][c].lower()",
            "copy[r][c] = g[r][c]",
            "g[r][c] == g[r][c + 1]",
        ] {
            assert!(!copies_item(line), "{line}");
        }
    }

    #[test]
    fn only_what_follows_return_is_returned() {
        assert_eq!(returned("if (done) return total;"), Some(vec!["total"]));
        assert_eq!(returned("total += 1 # return"), None);
    }
}
