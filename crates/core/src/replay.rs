//! What `tiletrace solve --rounds` says above each board that it prints.

use serde::Serialize;

/// A caption, and the values for its message. Those that the message does not use are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Moment {
    /// The caption's id in `web/locales/*/player.ftl`.
    pub caption: &'static str,
    /// From 1.
    pub round: usize,
    pub blocks: usize,
    pub squares: usize,
    pub tile: Option<char>,
}
