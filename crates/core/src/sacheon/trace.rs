//! What happened, and why the other letters had to wait.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::game::{Game, Path, Recorder, tile};
use crate::lanes::set_bits;
use crate::{Board, Cell, EMPTY, Moment};

/// One end of a route, its bend if it has one, and the other end.
pub type Corners = ArrayVec<Cell, 3>;
/// One route if the tiles share a row or a column, and else two. A trace has hundreds of these
/// lists, so they are held in place and not on the heap.
pub type Routes = ArrayVec<Route, 2>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "SacheonTrace"))]
pub struct Trace {
    pub answer: String,
    pub rounds: Vec<Round>,
    /// The pairs left when none can go; empty unless the answer is IMPOSSIBLE.
    pub stuck: Vec<Pair>,
    pub final_rows: Board,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "SacheonRound"))]
pub struct Round {
    pub tile: char,
    pub removed: [Cell; 2],
    /// The route taken.
    #[cfg_attr(feature = "types", ts(as = "Vec<Cell>"))]
    pub path: Corners,
    /// Every route of this pair, free or not.
    #[cfg_attr(feature = "types", ts(as = "Vec<Route>"))]
    pub routes: Routes,
    /// The earlier letters still standing, all of them blocked.
    pub skipped: Vec<Pair>,
    /// The later letters, as they stand before this removal.
    pub later: Vec<Pair>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Pair {
    pub tile: char,
    pub cells: [Cell; 2],
    /// One if the tiles share a row or column, else two.
    #[cfg_attr(feature = "types", ts(as = "Vec<Route>"))]
    pub routes: Routes,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Route {
    /// One end, the bend if there is one, the other end.
    #[cfg_attr(feature = "types", ts(as = "Vec<Cell>"))]
    pub path: Corners,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocker: Option<Blocker>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Blocker {
    /// A letter, or `*` for a wall.
    pub tile: char,
    pub cell: Cell,
}

pub struct TraceRecorder {
    pub rounds: Vec<Round>,
    /// The pairs that stand, in alphabetical order, with what blocks them now.
    pub standing: Vec<Pair>,
}

impl TraceRecorder {
    pub fn new(game: &Game) -> Self {
        let letters = set_bits(game.standing());
        Self {
            rounds: Vec::new(),
            standing: letters.map(|letter| describe_pair(game, letter)).collect(),
        }
    }
}

impl Recorder for TraceRecorder {
    fn removed(&mut self, game: &Game, letter: usize, path: Path) {
        let gone = tile(letter);
        let index = self.standing.partition_point(|pair| pair.tile < gone);
        let pair = self.standing.remove(index);
        let (skipped, later) = self.standing.split_at(index);
        self.rounds.push(Round {
            tile: gone,
            removed: pair.cells,
            path: corners(path),
            routes: pair.routes,
            skipped: skipped.to_vec(),
            later: later.to_vec(),
        });

        // Only a route that this letter blocked has changed, so no other is walked again.
        let met_letter = |route: &Route| route.blocker.is_some_and(|first| first.tile == gone);
        for (pair, other) in self.standing.iter_mut().zip(set_bits(game.standing())) {
            if pair.routes.iter().any(met_letter) {
                *pair = describe_pair(game, other);
            }
        }
    }
}

fn describe_pair(game: &Game, letter: usize) -> Pair {
    let describe_route = |path: Path| Route {
        path: corners(path),
        blocker: first_blocker(game, letter, path),
    };
    let [across_first, down_first] = game.paths(letter);
    let mut routes = Routes::new();
    routes.push(describe_route(across_first));
    if !is_straight(across_first) {
        routes.push(describe_route(down_first));
    }
    let [from, _, to] = across_first;
    Pair {
        tile: tile(letter),
        cells: [from, to],
        routes,
    }
}

/// The first wall or other tile that is met along a route.
fn first_blocker(game: &Game, letter: usize, [from, bend, to]: Path) -> Option<Blocker> {
    if game.is_free(letter, [from, bend, to]) {
        return None;
    }
    let mut cell = from;
    for leg_end in [bend, to] {
        while cell != leg_end {
            cell = step_towards(cell, leg_end);
            if let Some(byte) = game.blocker_at(cell, letter) {
                return Some(Blocker {
                    tile: char::from(byte),
                    cell,
                });
            }
        }
    }
    None
}

/// The next cell on the way to one in the same row or column.
fn step_towards(cell: Cell, goal: Cell) -> Cell {
    let step = |from: u16, to: u16| to.clamp(from.saturating_sub(1), from + 1);
    [step(cell[0], goal[0]), step(cell[1], goal[1])]
}

fn is_straight([from, bend, to]: Path) -> bool {
    bend == from || bend == to
}

fn corners(path: Path) -> Corners {
    let [from, _, to] = path;
    if is_straight(path) {
        Corners::from_iter([from, to])
    } else {
        Corners::from(path)
    }
}

impl Trace {
    /// The pairs that do not go in the round of that index. Past the last round, they are the stuck
    /// ones.
    pub fn others_in(&self, round: usize) -> impl Iterator<Item = &Pair> {
        match self.rounds.get(round) {
            Some(round) => round.skipped.iter().chain(&round.later),
            None => self.stuck.iter().chain(&[]),
        }
    }

    pub(crate) fn replay(&self, mut board: Board, show: &mut dyn FnMut(Moment, &Board)) {
        for (index, round) in self.rounds.iter().enumerate() {
            for cell in round.removed {
                board.set(cell, EMPTY);
            }
            let moment = Moment {
                caption: "take",
                round: index + 1,
                tile: Some(round.tile),
                ..Moment::default()
            };
            show(moment, &board);
        }
    }
}
