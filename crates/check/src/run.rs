//! How the search talks to whoever runs the user's code: it gives a [`Runner`] a [`Request`], and
//! gets a [`Run`] back.

use serde::{Deserialize, Serialize};
use tiletrace_core::{Answer, Board};
use tiletrace_walk::Recording;

use crate::Counterexample;

/// How much of what a solution prints on one board is kept. Each driver is told this when it
/// starts.
pub const MAX_PRINTED: usize = 4000;

/// Asks for one call of `solution`.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub board: &'a Board,
    /// The limit is for the call alone, without the time it takes to start the program.
    pub limit_ms: u32,
    /// Whether the call needs a new process or worker. Otherwise the code is only loaded anew.
    pub is_fresh: bool,
    /// State from earlier calls that this call is to find. A runner that cannot make such a call
    /// gives an unjudged run.
    pub leftover: Option<Leftover>,
}

/// What a check is busy with, for its progress display.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Phase {
    Searching,
    Shrinking,
    Confirming,
    /// Looking for the cause of a counterexample.
    Diagnosing,
    /// Recording the program, after the verdict.
    Following,
}

/// Which earlier calls of `solution` may have left state behind for a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Leftover {
    /// The code is not loaded anew after the call before.
    LastCall,
    /// The code is loaded anew, and its own top-level calls of `solution` are not left out.
    OwnExamples,
}

/// Runs the user's program. The page and the command each have one.
#[expect(async_fn_in_trait, reason = "no runner is sent between threads")]
pub trait Runner {
    async fn run(&mut self, request: Request<'_>) -> Run;

    /// The time on any steady clock.
    fn now_ms(&self) -> f64;

    /// Hears that `boards` of the `planned` boards have been tried.
    fn progress(&mut self, phase: Phase, boards: usize, planned: usize);

    /// Hears of a counterexample as soon as it is confirmed, before its cause is looked for.
    fn found(&mut self, _counterexample: &Counterexample) {}
}

/// The result of one call, as the drivers write it in JSON:
/// `{ "outcome": "count", "text": "14" }`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Run {
    pub outcome: Outcome,
    /// The value that was returned, or the error's message.
    #[serde(default)]
    #[cfg_attr(feature = "types", ts(as = "Option<String>", optional))]
    pub text: String,
    /// What the program printed during the call.
    #[serde(default)]
    #[cfg_attr(feature = "types", ts(as = "Option<String>", optional))]
    pub printed: String,
    /// What a JavaScript or Python driver gives when it is asked to record.
    pub recording: Option<Recording>,
    /// What instrumented C++ gives on the page when it is asked to record.
    pub tape: Option<String>,
}

/// The kind of result that a call had.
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
    /// Ran out of time.
    Hung,
    /// Ran out of stack or memory.
    Exhausted,
    /// The call could not be made, or says nothing about the program.
    #[serde(untagged)]
    Unjudged(UnjudgedReason),
}

/// Why a program can be called neither right nor wrong.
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
    /// Our runtime hit a limit that the judge's does not have.
    RuntimeLimit,
    /// Out of time, stack or memory, but only on boards so large that a right program might be too.
    TooSlow,
    /// Wrong once, and right on the same board the next time.
    Unsteady,
    /// The code's answers are those of the other puzzle.
    OtherPuzzle,
    /// The user stopped the check.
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

/// How a call ended, with its value or error. This is the part of a [`Run`] that a verdict shows.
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
        match self {
            Self::Count(_) | Self::Order(_) | Self::Other(_) => Some(self.text()),
            Self::Threw(_) | Self::Exhausted(_) | Self::Hung => None,
        }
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

    /// What was returned, if it has the type of some puzzle's answer.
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
            Outcome::Count => match text.parse() {
                Ok(count) => Ending::Count(count),
                // A negative or a huge number is no count of blocks.
                Err(_) => Ending::Other(text),
            },
            Outcome::Order => Ending::Order(text),
            Outcome::Other | Outcome::Unjudged(_) => Ending::Other(text),
            Outcome::Threw => Ending::Threw(text),
            Outcome::Exhausted => Ending::Exhausted(text),
            Outcome::Hung => Ending::Hung,
        }
    }

    /// The text without brackets, quotes or commas. Each language shows a list in its own way, and
    /// this makes `['A', 'B']` the same as `A,B`.
    pub(crate) fn letters_and_digits(&self) -> impl Iterator<Item = u8> {
        self.text.bytes().filter(u8::is_ascii_alphanumeric)
    }

    pub(crate) fn is_unjudged(&self) -> bool {
        matches!(self.outcome, Outcome::Unjudged(_))
    }

    /// Whether the call ran out of time, stack or memory.
    pub fn has_stalled(&self) -> bool {
        matches!(self.outcome, Outcome::Hung | Outcome::Exhausted)
    }
}
