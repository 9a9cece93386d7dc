//! Following a board through seeded runs whose every change is known. Small boards of few letters
//! are the hard ones: in the course of a round, they often look like the starting board turned.

use std::collections::BTreeMap;

use fastrand::Rng;
use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::{Recorder, Recording, Write, follow};

type Grid = Vec<Vec<u8>>;

const BUILD: u32 = 1;
const COPY: u32 = 2;
const SCAN: u32 = 3;
const ERASE: u32 = 4;
const MOVE: u32 = 5;
const HAND_OVER: u32 = 6;

/// A Friends4 program with a wrong fall.
#[derive(Clone, Copy, Debug)]
struct Program {
    seed: u64,
    /// Whether it removes each block by shifting its column, in no order. Otherwise blocks sink by
    /// one cell.
    shifts: bool,
    /// Whether a round is played on a copy, which then becomes the board.
    copies: bool,
    is_flipped: bool,
    is_transposed: bool,
}

#[derive(Default)]
struct Call {
    recording: Recording,
    counts: BTreeMap<u32, u32>,
    changes: Vec<(u32, Grid)>,
    rounds: Vec<Grid>,
}

impl Call {
    fn run(&mut self, line: u32) {
        *self.counts.entry(line).or_default() += 1;
        self.recording.ran.retain(|&other| other != line);
        self.recording.ran.push(line);
    }

    fn write(&mut self, program: Program, name: &str, line: u32, grid: &Grid) {
        self.run(line);
        let mut lists = grid.clone();
        if program.is_flipped {
            lists.reverse();
        }
        if program.is_transposed {
            lists = (0..grid[0].len())
                .map(|at| lists.iter().map(|row| row[at]).collect())
                .collect();
        }
        let cells = |list: Vec<u8>| Some(list.iter().map(|&cell| (cell as char).into()).collect());
        let ran = std::mem::take(&mut self.recording.ran);
        let lists = lists.into_iter().map(cells).collect();
        self.recording.writes.push(Write {
            name: format!("solution:{name}"),
            line,
            step: 0,
            ran,
            lists,
        });
    }
}

fn marks(grid: &Grid) -> Vec<[usize; 2]> {
    let mut marks = Vec::new();
    for row in 1..grid.len() {
        for col in 1..grid[0].len() {
            let square = [
                [row - 1, col - 1],
                [row - 1, col],
                [row, col - 1],
                [row, col],
            ];
            if square
                .iter()
                .all(|&[r, c]| grid[r][c] != b'.' && grid[r][c] == grid[row][col])
            {
                marks.extend(square);
            }
        }
    }
    marks.sort_unstable();
    marks.dedup();
    marks
}

impl Program {
    fn call(self, board: &Board) -> Call {
        let mut call = Call::default();
        let mut grid: Grid = board.rows().map(<[u8]>::to_vec).collect();
        let name = if self.copies { "copy" } else { "board" };
        call.write(self, "board", BUILD, &grid);
        loop {
            match (self.copies, call.rounds.is_empty()) {
                (true, true) => call.write(self, name, COPY, &grid),
                _ => call.run(COPY),
            }
            call.run(SCAN);
            let mut marks = marks(&grid);
            if marks.is_empty() {
                break;
            }
            Rng::with_seed(self.seed).shuffle(&mut marks);
            let mut put = |grid: &mut Grid, line, [row, col]: [usize; 2], cell| {
                if std::mem::replace(&mut grid[row][col], cell) != cell {
                    call.write(self, name, line, grid);
                    call.changes.push((line, grid.clone()));
                }
            };
            for [row, col] in marks {
                for row in (1..=row).rev().filter(|_| self.shifts) {
                    let above = grid[row - 1][col];
                    put(&mut grid, MOVE, [row, col], above);
                }
                put(
                    &mut grid,
                    ERASE,
                    [if self.shifts { 0 } else { row }, col],
                    b'.',
                );
            }
            for row in (1..grid.len()).rev().filter(|_| !self.shifts) {
                for col in 0..grid[0].len() {
                    let above = grid[row - 1][col];
                    if grid[row][col] == b'.' {
                        put(&mut grid, MOVE, [row, col], above);
                        put(&mut grid, ERASE, [row - 1, col], b'.');
                    }
                }
            }
            if self.copies {
                call.write(self, "board", HAND_OVER, &grid);
            }
            call.rounds.push(grid.clone());
        }
        call.recording.counts = call.counts.clone().into_iter().collect();
        // No run is taken for a right one, so that the test can ask about any board.
        call.recording.returned = Some("None".into());
        call
    }
}

impl Recorder for Program {
    async fn record(&mut self, board: &Board) -> Option<Recording> {
        Some(self.call(board).recording)
    }
}

#[test]
fn each_change_and_round_is_the_programs_own() {
    let board_of = |grid: &Grid| Board::from_rows(grid).unwrap();
    for seed in 0..3000 {
        let random = &mut Rng::with_seed(seed);
        let [shifts, copies, is_flipped, is_transposed] = [(); 4].map(|()| random.bool());
        let mut program = Program {
            seed,
            shifts,
            copies,
            is_flipped,
            is_transposed,
        };
        let (height, width) = (random.usize(2..=5), random.usize(2..=4));
        let mut row = || (0..width).map(|_| b"AAAB"[random.usize(..4)]).collect();
        let board = board_of(&(0..height).map(|_| row()).collect());

        let truth = program.call(&board);
        let play = pollster::block_on(follow(Puzzle::Friends4, &board, None, &mut program))
            .unwrap()
            .play;
        assert_eq!(
            play.is_none(),
            truth.changes.is_empty(),
            "{program:?} on {board:?}"
        );
        let Some(play) = play else { continue };
        let changes: Vec<_> = play
            .changes
            .iter()
            .map(|each| (each.line, each.rows.clone()))
            .collect();
        let wanted: Vec<_> = truth
            .changes
            .iter()
            .map(|each| (each.0, board_of(&each.1)))
            .collect();
        assert_eq!(changes, wanted, "{program:?} on {board:?}");
        let rounds: Vec<_> = play
            .round_ends
            .iter()
            .map(|&end| changes[end].1.clone())
            .collect();
        let wanted: Vec<_> = truth.rounds.iter().map(board_of).collect();
        assert_eq!(rounds, wanted, "{program:?} on {board:?}");
    }
}
