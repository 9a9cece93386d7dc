//! Works out what a user's program did to its board.
//!
//! A driver records a call of the program: the lines that ran, and each new value of any variable
//! that is large enough to be a board. It does not know which variable is the board, or which way
//! up the program holds it. [`follow`] finds that out, and returns two things:
//!
//! - The *walk* ([`Walk`]): the call line by line, with the cells that each line read and wrote.
//! - The program's own *play* ([`OwnPlay`]): its board after each change, cut into rounds, and the
//!   first round that differs from the *right play*, which is our solver's.
//!
//! # Example
//!
//! This Friends4 program happens to be right on the board `AA/AA`:
//!
//! ```text
//! 1  def solution(m, n, board):
//! 2      board = ["." * n] * m
//! 3      return 4
//! ```
//!
//! A real [`Recorder`] would run it. This one makes the recording up.
//!
//! ```
//! use tiletrace_core::{Board, Puzzle};
//! use tiletrace_walk::{RecordedStep, Recorder, Recording, Write, follow};
//!
//! fn step(line: u32) -> RecordedStep {
//!     let function = "solution".into();
//!     RecordedStep { line, function, ..RecordedStep::default() }
//! }
//!
//! fn write(line: u32, step: usize, rows: Vec<String>) -> Write {
//!     let cells = |row: &String| Some(row.chars().map(String::from).collect());
//!     let lists = rows.iter().map(cells).collect();
//!     Write { name: "solution:board".into(), line, step, ran: vec![line], lists }
//! }
//!
//! struct ClearsEverything;
//!
//! impl Recorder for ClearsEverything {
//!     fn code(&self) -> &str {
//!         "def solution(m, n, board):\n    board = ['.' * n] * m\n    return 4"
//!     }
//!
//!     async fn record(&mut self, board: &Board) -> Option<Recording> {
//!         let cleared = vec![".".repeat(board.width()); board.height()];
//!         Some(Recording {
//!             steps: vec![step(2), step(3)],
//!             writes: vec![write(1, 0, board.row_strings()), write(2, 1, cleared)],
//!             returned: Some("4".into()),
//!             ..Recording::default()
//!         })
//!     }
//! }
//!
//! let board = Board::from_rows(&["AA", "AA"]).unwrap();
//! let mut recorder = ClearsEverything;
//! let following = follow(Puzzle::Friends4, &board, Some("4"), &mut recorder);
//! let followed = pollster::block_on(following).unwrap();
//!
//! // The walk has a step for each line. The first wrote all four cells, and ended round 1.
//! assert_eq!(followed.walk.steps.len(), 2);
//! assert_eq!(followed.walk.steps[0].writes.len(), 4);
//! assert_eq!(followed.walk.round_ends, [1]);
//!
//! // The play says that line 2 cleared the variable `board`, and that no round went wrong.
//! let play = followed.play.unwrap();
//! assert_eq!(play.variable, "board");
//! assert_eq!(play.changes[0].line, 2);
//! assert_eq!(play.changes[0].rows.slashed(), "../..");
//! assert_eq!(play.differs, None);
//! ```
//!
//! # How data passes through
//!
//! `follow.rs` takes these stages in order.
//!
//! | Stage | Modules | Gives |
//! | --- | --- | --- |
//! | Record | `recording`, `call` | Each value of each variable, as lists of texts |
//! | Decode | `orientation`, `layout`, `decoder`, `history` | The upright boards that a variable held |
//! | Cut into rounds | `puzzles`, `iterations`, `interpretation` | Every way to see a play in the recording |
//! | Choose | `calibration`, `signs`, `answer`, `choice` | The one way that is sure to be true, if any |
//! | Report | `copies`, `own_play`, `walk` | The play and the walk |
//! | Explain | `outline`, `focus`, `puzzles` | For a wrong program, the job that failed and its lines |
//!
//! Beside that, [`printed_play`] finds a play in what a program printed, where there is no
//! recording.
//!
//! # Words
//!
//! | Word | Means |
//! | --- | --- |
//! | cell | `[row, col]` on the upright board |
//! | slot | Where the program keeps a cell: which of its lists, and which item of that |
//! | orientation | One of the eight ways to turn or flip a board |
//! | layout | An orientation, and all else that maps cells to slots, such as a border |
//! | state | The upright board that a variable holds after a write |
//! | sign | A text in a cell that is no tile, such as `0` or `None` |
//! | blank, flag | A sign that means "empty"; one that the program means to clear again |
//! | idle board | A board with no move and no symmetry |
//! | iteration | One pass through the program's main loop |

mod answer;
mod calibration;
mod call;
mod choice;
mod copies;
mod decoder;
mod focus;
mod follow;
mod history;
mod interpretation;
mod iterations;
mod layout;
mod orientation;
mod outline;
mod own_play;
mod printed;
mod puzzles;
mod recording;
mod rounds;
mod signs;
mod walk;

pub use calibration::calibration_boards;
pub use focus::{Failure, Focus, Job, Symptom};
pub use follow::{Followed, follow, follow_failure, idle_board};
pub use outline::{Branch, Function, LineRange, Outline};
pub use own_play::OwnPlay;
pub use printed::{Origin, PrintedPlay, printed_play};
pub use recording::{FunctionCall, RECORDING_MS, RecordedStep, Recorder, Recording, Write};
pub use walk::{LoopRun, Step, Walk};

#[cfg(test)]
mod testing;
