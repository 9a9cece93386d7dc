//! What a caption needs to say of one round.

use serde::Serialize;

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
