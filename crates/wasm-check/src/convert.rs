//! Turns the page's arguments into Rust values, and results into plain JavaScript data.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tiletrace_check::{Verdict, Wording};
use tiletrace_core::{Answer, Board, Puzzle};
use tiletrace_walk::{Followed, OwnPlay, Walk};
use wasm_bindgen::prelude::*;

/// What a binding gives back: its value as plain data, or an error to throw.
pub type JsResult = Result<JsValue, JsError>;

pub fn parse_puzzle(name: &str) -> Result<Puzzle, JsError> {
    Puzzle::from_name(name).ok_or_else(|| JsError::new("unknown puzzle"))
}

pub fn parse_board(rows: &[String]) -> Result<Board, JsError> {
    Board::from_rows(rows).ok_or_else(|| JsError::new("not a board"))
}

pub fn to_js(value: &impl Serialize) -> JsResult {
    // Serde treats a struct with a flattened field as a map, which would otherwise become a `Map`.
    let serializer = Serializer::new().serialize_maps_as_objects(true);
    Ok(value.serialize(&serializer)?)
}

/// A verdict with all that the page shows of it. This is `T.Verdict`.
#[derive(Serialize)]
pub struct PageVerdict {
    wording: Wording,
    play: Option<OwnPlay>,
    walk: Option<Walk>,
    #[serde(flatten)]
    verdict: Verdict,
}

impl PageVerdict {
    /// If just one board was tried, with no search, `only_answer` is its right answer.
    pub fn new(verdict: Verdict, only_answer: Option<Answer>, followed: Option<Followed>) -> Self {
        let mut page_verdict = Self {
            wording: verdict.wording(only_answer.as_ref()),
            play: None,
            walk: None,
            verdict,
        };
        if let Some(followed) = followed {
            page_verdict.play = followed.play;
            page_verdict.walk = Some(followed.walk);
        }
        page_verdict
    }
}
