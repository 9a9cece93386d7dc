//! Records a program, and builds its walk and its play from the recordings. `lib.rs` explains the
//! words used here.

use tiletrace_core::{Board, Puzzle, grid};

use crate::calibration::{Calibration, calibrate, interpretations_with_right_play};
use crate::call::{IdleCall, RecordedCall};
use crate::choice;
use crate::focus::code::Code;
use crate::focus::evidence::{Evidence, Play};
use crate::focus::{self, Failure};
use crate::interpretation::{self, Interpretation};
use crate::orientation::is_symmetric;
use crate::own_play::{OwnPlay, unusual_blank};
use crate::puzzles::conventions;
use crate::recording::Recorder;
use crate::signs::Signs;
use crate::walk::Walk;

/// On a board this small, a rotated or flipped layout may fit the recording by chance.
const MAX_AMBIGUOUS_LAYOUT_CELLS: usize = 100;

/// What [`follow`] found out about one call.
pub struct Followed {
    /// `None` unless there is good evidence that some variable is the board.
    pub play: Option<OwnPlay>,
    pub walk: Walk,
}

/// A board of these sides with no move and no symmetry, if the puzzle needs one. [`follow`] may
/// record it too, to see how the program lays out its board and where its main loop starts.
pub fn idle_board(puzzle: Puzzle, sides: [usize; 2]) -> Option<Board> {
    let build = conventions(puzzle).idle_board?;
    Some(grid::to_board(&build(sides)))
}

/// Records the program on `board`, and works out what it did there. `answer` is what it is known to
/// return on that board, if it returns. `None` if the program cannot be recorded.
///
/// The recorder is asked for some [calibration boards](crate::calibration_boards), then for
/// `board`, and then perhaps for the [`idle_board`].
pub async fn follow(
    puzzle: Puzzle,
    board: &Board,
    answer: Option<&str>,
    recorder: &mut impl Recorder,
) -> Option<Followed> {
    let (calibration, _) = calibrate(puzzle, recorder).await?;
    let recording = recorder.record(board).await?;
    let call = RecordedCall::new(puzzle, board, &recording, answer);
    let idle = record_idle_call(&call, recorder).await;
    let (followed, _) = interpret(&call, &calibration, idle.as_ref());
    Some(followed)
}

/// Like [`follow`], for a board that the program gets wrong. The walk also has a focus, if the
/// evidence gives one. `misused_letter` is one whose renaming was seen to make the program right.
///
/// The recorder may be asked for one more board, and may decline.
pub async fn follow_failure(
    puzzle: Puzzle,
    board: &Board,
    failure: Failure<'_>,
    misused_letter: Option<char>,
    recorder: &mut impl Recorder,
) -> Option<Followed> {
    let (calibration, example) = calibrate(puzzle, recorder).await?;
    let recording = recorder.record(board).await?;
    let call = RecordedCall::new(puzzle, board, &recording, failure.answer());
    let idle = record_idle_call(&call, recorder).await;
    let (mut followed, board_variable) = interpret(&call, &calibration, idle.as_ref());

    let example = example.as_ref().map(|example| example.call(puzzle));
    let example_variable = example
        .as_ref()
        .and_then(|example| same_variable_in(example, &followed.walk));
    let idle = idle.as_ref().map(|idle| &idle.recording);
    let mut recordings = vec![&recording];
    recordings.extend(example.as_ref().map(|example| example.recording));
    recordings.extend(idle);

    let source = recorder.code().to_owned();
    let mut evidence = Evidence {
        code: Code::new(&source, &recordings),
        call: &call,
        failure,
        walk: &followed.walk,
        play: Play::of(Some(&call), board_variable.as_ref()),
        own_play: followed.play.as_ref(),
        example: Play::of(example.as_ref(), example_variable.as_ref()),
        idle,
        passes_follow_up: None,
    };
    evidence.passes_follow_up = passes_follow_up(&evidence, recorder).await;
    followed.walk.focus = focus::find(&evidence, misused_letter);
    Some(followed)
}

/// Also gives the variable that is the board, if there is a play.
fn interpret<'a>(
    call: &RecordedCall<'a>,
    calibration: &Calibration,
    idle: Option<&IdleCall>,
) -> (Followed, Option<Interpretation<'a>>) {
    let interpretations = interpretation::all(call, idle);
    match with_play(call, calibration, &interpretations) {
        Some((followed, board_variable)) => (followed, Some(board_variable)),
        None => (without_play(call, calibration, &interpretations), None),
    }
}

/// The walk's variable, as it played the right rounds in another call.
fn same_variable_in<'a>(call: &RecordedCall<'a>, walk: &Walk) -> Option<Interpretation<'a>> {
    let mut variables = interpretations_with_right_play(call).into_iter();
    let same =
        variables.find(|variable| Some(variable.short_name()) == walk.variable.as_deref())?;
    Some(same.with_copies(call))
}

/// `None` if there is no follow-up board, or if it cannot be recorded.
async fn passes_follow_up(evidence: &Evidence<'_>, recorder: &mut impl Recorder) -> Option<bool> {
    let puzzle = evidence.call.puzzle;
    let board = grid::to_board(&(conventions(puzzle).follow_up_board)(evidence)?);
    let recording = recorder.record(&board).await?;
    let answer = recording.returned.as_deref()?;
    Some(RecordedCall::new(puzzle, &board, &recording, Some(answer)).has_right_answer)
}

/// `None` if the idle board is not needed, or cannot be recorded.
async fn record_idle_call(
    call: &RecordedCall<'_>,
    recorder: &mut impl Recorder,
) -> Option<IdleCall> {
    // The idle call settles the layout, and shows a wrong program's rounds. So only a right answer
    // on a board that leaves no doubt about the layout can do without it.
    let shows_layout =
        grid::area(&call.start) > MAX_AMBIGUOUS_LAYOUT_CELLS && !is_symmetric(&call.start);
    if call.has_right_answer && shows_layout {
        return None;
    }
    let board = idle_board(call.puzzle, grid::sides(&call.start))?;
    let recording = recorder.record(&board).await?;
    Some(IdleCall {
        start: grid::of(&board),
        recording,
    })
}

/// The play and the walk of the variable that is the board. `None` if no variable is sure to be.
fn with_play<'a>(
    call: &RecordedCall,
    calibration: &Calibration,
    interpretations: &[Interpretation<'a>],
) -> Option<(Followed, Interpretation<'a>)> {
    let chosen = choice::likeliest_board(call, calibration, interpretations)?;
    if !calibration.confirms(call, chosen) {
        return None;
    }
    let board_variable = chosen.with_copies(call);
    let play = OwnPlay::new(call, &board_variable, unusual_blank(call, chosen));
    // If the answer is right and the boards are not, we are likelier to be wrong than the program.
    if call.has_right_answer && play.differs.is_some() {
        return None;
    }
    let blanks = calibration.blanks(call, board_variable.name);
    let followed = Followed {
        walk: Walk::with_play(call, &board_variable, &blanks, &play),
        play: Some(play),
    };
    Some((followed, board_variable))
}

/// With no play to compare, a walk still shows what happens to the most used variable that once
/// held the starting board.
fn without_play(
    call: &RecordedCall,
    calibration: &Calibration,
    interpretations: &[Interpretation],
) -> Followed {
    let shown = choice::most_used(call, interpretations);
    let blanks = match shown {
        Some(shown) => calibration.blanks(call, shown.name),
        None => Signs::new(),
    };
    Followed {
        play: None,
        walk: Walk::without_play(call, shown, &blanks),
    }
}
