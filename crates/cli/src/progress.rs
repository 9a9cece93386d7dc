//! The line on standard error that shows how far a search has got.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use serde_json::json;
use tiletrace_check::Phase;

use crate::words::Words;

/// The search reports every board, which is faster than anyone can read.
const MIN_REDRAW_INTERVAL: Duration = Duration::from_millis(100);

/// Dropping it clears the line.
pub struct ProgressLine<'a> {
    words: &'a Words,
    last_drawn: Option<Instant>,
    /// The length of the text that is on the screen.
    drawn_bytes: usize,
}

impl<'a> ProgressLine<'a> {
    pub fn new(words: &'a Words) -> Self {
        Self {
            words,
            last_drawn: None,
            drawn_bytes: 0,
        }
    }

    pub fn show(&mut self, phase: Phase, boards: usize, planned: usize) {
        let is_recent = self
            .last_drawn
            .is_some_and(|time| time.elapsed() <= MIN_REDRAW_INTERVAL);
        if phase == Phase::Searching && is_recent {
            return;
        }
        if !io::stderr().is_terminal() {
            return;
        }
        // A phase's name in JSON is the id of its message.
        let id = json!(phase);
        let id = id.as_str().unwrap_or_default();
        let values = json!({ "done": boards, "total": planned });
        self.draw(&self.words.check.say(id, &values));
    }

    fn draw(&mut self, text: &str) {
        // The old text is overwritten with spaces, since not every console knows the code that
        // clears a line. A space for each byte is enough, even for Hangul, at two columns a letter.
        let blank = " ".repeat(self.drawn_bytes);
        eprint!("\r{blank}\r{text}");
        self.last_drawn = Some(Instant::now());
        self.drawn_bytes = text.len();
    }
}

impl Drop for ProgressLine<'_> {
    fn drop(&mut self) {
        if self.last_drawn.is_some() {
            self.draw("");
        }
    }
}
