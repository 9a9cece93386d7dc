//! What happened, and why the other letters had to wait.

use serde::Serialize;

use super::game::{Game, Path, Recorder, tile};
use crate::lanes::set_bits;
use crate::{Board, Cell, EMPTY, Moment};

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
    pub path: Vec<Cell>,
    /// Every route of this pair, free or not.
    pub routes: Vec<Route>,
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
    pub routes: Vec<Route>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Route {
    /// One end, the bend if there is one, the other end.
    pub path: Vec<Cell>,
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

impl Recorder for Vec<Round> {
    fn remove(&mut self, game: &Game, letter: usize, path: Path) {
        let Pair {
            tile,
            cells,
            routes,
        } = describe_pair(game, letter);
        self.push(Round {
            tile,
            removed: cells,
            path: corners(path),
            routes,
            skipped: describe(game, game.standing() & ((1 << letter) - 1)),
            later: describe(game, game.standing() & (u32::MAX << (letter + 1))),
        });
    }
}

pub fn describe(game: &Game, letters: u32) -> Vec<Pair> {
    set_bits(letters)
        .map(|letter| describe_pair(game, letter))
        .collect()
}

fn describe_pair(game: &Game, letter: usize) -> Pair {
    let route = |path: Path| Route {
        path: corners(path),
        blocker: blocker(game, letter, path),
    };
    let [first, second] = game.paths(letter);
    let mut routes = vec![route(first)];
    if routes[0].path.len() == 3 {
        routes.push(route(second));
    }
    Pair {
        tile: tile(letter),
        cells: [first[0], first[2]],
        routes,
    }
}

/// The first wall or other tile that is met along a route.
fn blocker(game: &Game, letter: usize, [mut cell, bend, to]: Path) -> Option<Blocker> {
    for end in [bend, to] {
        while cell != end {
            cell = [0, 1].map(|axis| end[axis].clamp(cell[axis].saturating_sub(1), cell[axis] + 1));
            let byte = game.board().bytes()[game.board().index(cell)];
            if game.is_solid(byte, letter) {
                return Some(Blocker {
                    tile: char::from(byte),
                    cell,
                });
            }
        }
    }
    None
}

fn corners([from, bend, to]: Path) -> Vec<Cell> {
    if bend == from || bend == to {
        vec![from, to]
    } else {
        vec![from, bend, to]
    }
}

impl Trace {
    /// The pairs that do not go in the round of that index. Past the last round, they are the stuck
    /// ones.
    pub fn others_in(&self, round: usize) -> impl Iterator<Item = &Pair> {
        let round = self.rounds.get(round);
        round.map_or(self.stuck.iter().chain(&[]), |round| {
            round.skipped.iter().chain(&round.later)
        })
    }

    pub(crate) fn replay(&self, mut board: Board, show: &mut dyn FnMut(Moment, &Board)) {
        for (Round { tile, removed, .. }, round) in self.rounds.iter().zip(1..) {
            removed.iter().for_each(|&cell| board.set(cell, EMPTY));
            show(
                Moment {
                    caption: "take",
                    round,
                    tile: Some(*tile),
                    ..Moment::default()
                },
                &board,
            );
        }
    }
}
