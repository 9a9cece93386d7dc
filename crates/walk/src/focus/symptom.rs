//! What shows that a job failed. Each is a fact about the board or the answer, and none is a claim
//! about the code.

use serde::Serialize;
use tiletrace_core::Message;

/// Each has a message `symptom_NAME` in `check.ftl`, which may also use the focus's round and tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Symptom {
    /// The program is right once the tile's letter is renamed.
    Letter,
    /// The program crashed on this line.
    Crash(u32),
    /// The loop that begins on this line never ends.
    EndlessLoop(u32),
    /// Every round ends on the right board, and only the answer is wrong.
    RightBoards,

    /// The board has a square, and stays as it is.
    NothingErased,
    /// The same, and the program did not look for a square.
    StopsEarly,
    /// This many blocks of a square stayed.
    BlocksStay(usize),
    /// This many blocks went that were in no square.
    BlocksGo(usize),
    /// This many blocks have an empty cell somewhere under them.
    BlocksFloat(usize),
    /// This many blocks were not on the board before.
    BlocksAppear(usize),
    /// This many blocks were lost after the right ones had been erased.
    BlocksVanish(usize),
    /// Each column has the right blocks, in another order.
    BlocksOutOfOrder,

    /// The tile's pair went, though it has no free route.
    TakesBlocked,
    /// The tile's pair has a free route and comes first, and did not go.
    SkipsFree,
    /// The same, and this later letter went in its place.
    TakesLater(char),
    /// The round changed other cells than the two of the tile's pair.
    BadRemoval,
}

impl Symptom {
    pub fn message(self, round: Option<usize>, tile: Option<char>) -> Message {
        let mut values = Vec::new();
        values.extend(round.map(|round| ("round", Message::Number(round))));
        values.extend(tile.map(|tile| ("tile", Message::text(tile))));
        match self {
            Self::Crash(line) | Self::EndlessLoop(line) => {
                values.push(("line", Message::text(line)));
            }
            Self::BlocksStay(count)
            | Self::BlocksGo(count)
            | Self::BlocksFloat(count)
            | Self::BlocksAppear(count)
            | Self::BlocksVanish(count) => values.push(("count", Message::Number(count))),
            Self::TakesLater(taken) => values.push(("taken", Message::text(taken))),
            _ => {}
        }
        Message::named("symptom_", self, &values)
    }
}
