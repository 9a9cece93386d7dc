//! Follows a simulated program, whose every change is known, through seeded boards.
//!
//! Small boards of few letters are the hard ones: in the course of a round, they often look like
//! the starting board turned.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, EMPTY, Puzzle};
use tiletrace_walk::{Recorder, Recording, Write, follow};

type Cell = [usize; 2];

// The lines of the simulated program.
const BUILD: u32 = 1;
const COPY: u32 = 2;
const SCAN: u32 = 3;
const ERASE: u32 = 4;
const MOVE: u32 = 5;
const HAND_OVER: u32 = 6;

/// A Friends4 program with a wrong fall.
#[derive(Clone, Copy, Debug)]
struct Program {
    /// Decides the order in which it removes blocks.
    seed: u64,
    /// Whether it removes each block by shifting its column down. Otherwise it erases them all, and
    /// then lets blocks sink by one cell.
    shifts_columns: bool,
    /// Whether a round is played on a copy, which then becomes the board.
    plays_on_copy: bool,
    is_upside_down: bool,
    is_transposed: bool,
}

impl Program {
    /// The lists in which the program holds an upright board.
    fn lists_of(self, board: &Grid) -> Grid {
        let mut lists = board.clone();
        if self.is_upside_down {
            lists.reverse();
        }
        if self.is_transposed {
            lists = grid::transposed(&lists);
        }
        lists
    }
}

impl Recorder for Program {
    fn code(&self) -> &str {
        "build\ncopy\nscan\nerase\nmove\nhand over"
    }

    async fn record(&mut self, board: &Board) -> Option<Recording> {
        Some(Simulation::of(*self, board).recording)
    }
}

/// One call of a program: what a driver would record, and what really happened.
struct Simulation {
    program: Program,
    board: Grid,
    recording: Recording,
    counts: BTreeMap<u32, u32>,
    /// The line of each change, and the board after it.
    changes: Vec<(u32, Board)>,
    rounds: Vec<Board>,
}

impl Simulation {
    fn of(program: Program, board: &Board) -> Self {
        let mut simulation = Self {
            program,
            board: grid::of(board),
            recording: Recording::default(),
            counts: BTreeMap::new(),
            changes: Vec::new(),
            rounds: Vec::new(),
        };
        simulation.play();
        simulation.recording.counts = simulation.counts.clone().into_iter().collect();
        // No call is taken for a right one, so that the test can ask about any board.
        simulation.recording.returned = Some("None".into());
        simulation
    }

    fn play(&mut self) {
        self.write("board", BUILD);
        loop {
            // A later copy has the value that the variable had already, so it is no write.
            if self.program.plays_on_copy && self.rounds.is_empty() {
                self.write("copy", COPY);
            } else {
                self.run(COPY);
            }

            self.run(SCAN);
            let mut found = cells_in_squares(&self.board);
            if found.is_empty() {
                return;
            }
            Rng::with_seed(self.program.seed).shuffle(&mut found);

            if self.program.shifts_columns {
                self.shift_columns(&found);
            } else {
                self.erase_and_sink(&found);
            }
            if self.program.plays_on_copy {
                self.write("board", HAND_OVER);
            }
            self.rounds.push(grid::to_board(&self.board));
        }
    }

    fn shift_columns(&mut self, found: &[Cell]) {
        for &[found_row, col] in found {
            for row in (1..=found_row).rev() {
                self.put(MOVE, [row, col], self.board[row - 1][col]);
            }
            self.put(ERASE, [0, col], EMPTY);
        }
    }

    fn erase_and_sink(&mut self, found: &[Cell]) {
        for &cell in found {
            self.put(ERASE, cell, EMPTY);
        }
        let [height, width] = grid::sides(&self.board);
        for row in (1..height).rev() {
            for col in 0..width {
                if self.board[row][col] == EMPTY {
                    self.put(MOVE, [row, col], self.board[row - 1][col]);
                    self.put(ERASE, [row - 1, col], EMPTY);
                }
            }
        }
    }

    /// Sets a cell. A driver does not see a write of what the cell already has.
    fn put(&mut self, line: u32, [row, col]: Cell, content: u8) {
        if self.board[row][col] == content {
            return;
        }
        self.board[row][col] = content;
        let variable = if self.program.plays_on_copy {
            "copy"
        } else {
            "board"
        };
        self.write(variable, line);
        self.changes.push((line, grid::to_board(&self.board)));
    }

    fn run(&mut self, line: u32) {
        *self.counts.entry(line).or_default() += 1;
        self.recording.ran.retain(|&earlier| earlier != line);
        self.recording.ran.push(line);
    }

    /// Runs a line that leaves the present board in a variable.
    fn write(&mut self, variable: &str, line: u32) {
        self.run(line);
        let to_texts = |list: Vec<u8>| list.into_iter().map(char::from).map(String::from).collect();
        let lists = self.program.lists_of(&self.board);
        self.recording.writes.push(Write {
            name: format!("solution:{variable}"),
            line,
            step: 0,
            ran: std::mem::take(&mut self.recording.ran),
            lists: lists.into_iter().map(to_texts).map(Some).collect(),
        });
    }
}

fn cells_in_squares(board: &Grid) -> Vec<Cell> {
    let [height, width] = grid::sides(board);
    let mut found = BTreeSet::new();
    for row in 1..height {
        for col in 1..width {
            let letter = board[row][col];
            let square = [
                [row - 1, col - 1],
                [row - 1, col],
                [row, col - 1],
                [row, col],
            ];
            if letter != EMPTY && square.iter().all(|&[row, col]| board[row][col] == letter) {
                found.extend(square);
            }
        }
    }
    found.into_iter().collect()
}

/// A small board, mostly of A, so that it has squares.
fn random_board(random: &mut Rng) -> Board {
    let height = random.usize(2..=5);
    let width = random.usize(2..=4);
    let mut board = vec![vec![EMPTY; width]; height];
    for letter in board.iter_mut().flatten() {
        *letter = b"AAAB"[random.usize(..4)];
    }
    grid::to_board(&board)
}

#[test]
fn each_change_and_round_is_the_programs_own() {
    for seed in 0..3000 {
        let mut random = Rng::with_seed(seed);
        let mut program = Program {
            seed,
            shifts_columns: random.bool(),
            plays_on_copy: random.bool(),
            is_upside_down: random.bool(),
            is_transposed: random.bool(),
        };
        let board = random_board(&mut random);
        let context = format!("{program:?} on {board:?}");
        let truth = Simulation::of(program, &board);

        let following = follow(Puzzle::Friends4, &board, None, &mut program);
        let play = pollster::block_on(following).unwrap().play;
        assert_eq!(play.is_none(), truth.changes.is_empty(), "{context}");
        let Some(play) = play else { continue };

        let changes = play
            .changes
            .iter()
            .map(|change| (change.line, change.rows.clone()));
        assert_eq!(changes.collect::<Vec<_>>(), truth.changes, "{context}");
        let rounds = play
            .round_ends
            .iter()
            .map(|&end| play.changes[end].rows.clone());
        assert_eq!(rounds.collect::<Vec<_>>(), truth.rounds, "{context}");
    }
}
