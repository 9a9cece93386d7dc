//! What the search asks of whoever runs the user's code, and what it hears back.

use serde::{Deserialize, Serialize};
use tiletrace_core::{Answer, Board};
use tiletrace_walk::Recording;

/// How much of what a solution prints on one board is kept. Each driver is told this when it
/// starts.
pub const MAX_PRINTED: usize = 4000;

pub struct Request<'a> {
    pub board: &'a Board,
    /// The limit is for the call alone, without the time it takes to start the program.
    pub limit_ms: u32,
    /// Whether it must be a new process or worker. Otherwise the code is only loaded anew.
    pub is_fresh: bool,
    /// The state that the call is to find. If a runner cannot make such a call, its run is
    /// unjudged.
    pub leftover: Option<Leftover>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Phase {
    Searching,
    Shrinking,
    Confirming,
    Following,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Leftover {
    /// The code is not loaded anew after the call before.
    LastCall,
    /// The code is loaded anew, and its own top-level calls of `solution` are not left out.
    OwnExamples,
}

#[expect(async_fn_in_trait, reason = "no runner is sent between threads")]
pub trait Runner {
    async fn run(&mut self, request: Request<'_>) -> Run;
    /// On any steady clock.
    fn now_ms(&self) -> f64;
    fn progress(&mut self, phase: Phase, boards: usize, planned: usize);
}

/// As the drivers write it in JSON: `{ "outcome": "count", "text": "14" }`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Run {
    pub outcome: Outcome,
    #[serde(default)]
    #[cfg_attr(feature = "types", ts(as = "Option<String>", optional))]
    pub text: String,
    #[serde(default)]
    #[cfg_attr(feature = "types", ts(as = "Option<String>", optional))]
    pub printed: String,
    /// When asked to record, a script's driver gives a recording, and a marked program on the page
    /// its tape.
    pub recording: Option<Recording>,
    pub tape: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Outcome {
    /// Returned a whole number.
    Count,
    /// Returned a string.
    Order,
    /// Returned anything else.
    Other,
    Threw,
    Hung,
    /// Ran out of stack or memory.
    Exhausted,
    #[serde(untagged)]
    Unjudged(UnjudgedReason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum UnjudgedReason {
    UnreadableFile,
    UnknownLanguage,
    SyntaxError,
    NoSolution,
    MissingModule,
    MissingCompiler,
    /// The code outside `solution` threw or never ended.
    LoadFailed,
    /// Our own runtime gave way where the judge's would not.
    RuntimeLimit,
    /// Out of time, stack or memory, but only on boards large enough for a right program to be.
    TooSlow,
    /// Wrong once, and right on the same board the next time.
    Unsteady,
    /// The code's answers are those of the other puzzle.
    OtherPuzzle,
    Stopped,
    // These arise only on the page.
    SandboxFailed,
    DownloadFailed,
    /// A download failed because the site has been deployed anew since the tab was opened.
    SiteUpdated,
    /// The C++ compiler is not on the site, or cannot start.
    NoCompiler,
    CompileTimeout,
    CheckerFailed,
}

/// How a call that can be judged has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "outcome", content = "got", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Ending {
    Count(u32),
    Order(String),
    /// Any other value, as its language shows it.
    Other(String),
    /// With the error's message.
    Threw(String),
    /// Out of stack or memory, with the error's message.
    Exhausted(String),
    Hung,
}

impl From<Answer> for Ending {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Count(count) => Self::Count(count),
            Answer::Order(order) => Self::Order(order),
        }
    }
}

impl Ending {
    /// What was returned or thrown.
    pub fn text(&self) -> String {
        match self {
            Self::Count(count) => count.to_string(),
            Self::Order(text) | Self::Other(text) | Self::Threw(text) | Self::Exhausted(text) => {
                text.clone()
            }
            Self::Hung => String::new(),
        }
    }

    /// What was returned, if the call came to an end by itself.
    pub fn returned(&self) -> Option<String> {
        matches!(self, Self::Count(_) | Self::Order(_) | Self::Other(_)).then(|| self.text())
    }

    pub(crate) fn outcome(&self) -> Outcome {
        match self {
            Self::Count(_) => Outcome::Count,
            Self::Order(_) => Outcome::Order,
            Self::Other(_) => Outcome::Other,
            Self::Threw(_) => Outcome::Threw,
            Self::Exhausted(_) => Outcome::Exhausted,
            Self::Hung => Outcome::Hung,
        }
    }
}

impl Run {
    pub fn new(outcome: Outcome, text: impl Into<String>) -> Self {
        Self {
            outcome,
            text: text.into(),
            printed: String::new(),
            recording: None,
            tape: None,
        }
    }

    pub fn unjudged(cause: UnjudgedReason, detail: impl Into<String>) -> Self {
        Self::new(Outcome::Unjudged(cause), detail)
    }

    pub fn answer(&self) -> Option<Answer> {
        match self.outcome {
            Outcome::Count => self.text.parse().ok().map(Answer::Count),
            Outcome::Order => Some(Answer::Order(self.text.clone())),
            _ => None,
        }
    }

    pub fn ending(&self) -> Ending {
        let text = self.text.clone();
        match self.outcome {
            Outcome::Count => text.parse().map_or(Ending::Other(text), Ending::Count),
            Outcome::Order => Ending::Order(text),
            Outcome::Other | Outcome::Unjudged(_) => Ending::Other(text),
            Outcome::Threw => Ending::Threw(text),
            Outcome::Exhausted => Ending::Exhausted(text),
            Outcome::Hung => Ending::Hung,
        }
    }

    pub fn has_stalled(&self) -> bool {
        matches!(self.outcome, Outcome::Hung | Outcome::Exhausted)
    }
}
