//! What a subcommand comes to: its output, and its exit code.

use serde_json::{Value, json};

/// The exit codes. They follow those of `diff` and `grep`.
#[derive(Clone, Copy)]
pub enum Exit {
    Success = 0,
    /// The input is at fault: a solution is wrong, or a board cannot be read.
    Rejected = 1,
    /// The command could not do what it was asked.
    Trouble = 2,
}

pub struct Report {
    /// The text for standard output.
    pub output: String,
    pub exit: Exit,
}

impl Report {
    pub fn success(output: String) -> Self {
        Self {
            output,
            exit: Exit::Success,
        }
    }

    /// Reports an error, which is a JSON object with a `message`. With `--json` the object is the
    /// output. Without it there is no output, and the message goes to standard error at once.
    pub fn error(error: Value, exit: Exit, is_json: bool) -> Self {
        let output = if is_json {
            json_line(&json!({ "error": error }))
        } else {
            let message = error["message"].as_str().unwrap_or_default();
            eprintln!("{}", printable(message));
            String::new()
        };
        Self { output, exit }
    }
}

pub fn json_line(value: &Value) -> String {
    format!("{value}\n")
}

/// Spells out control characters, so that a user's text cannot steer the terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for character in text.replace("\r\n", "\n").chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            shown += &format!("U+{:04X}", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_escape_is_spelt_out_and_line_ends_are_kept() {
        assert_eq!(printable("\x1b[2J가\r\n\tB\r"), "U+001B[2J가\n\tBU+000D");
    }
}
