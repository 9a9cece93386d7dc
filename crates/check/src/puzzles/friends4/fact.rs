//! What can be said of a wrong count, by comparing it with the right play.

use tiletrace_core::{Answer, Board, EMPTY, friends4};

use crate::Fact;

pub fn about(board: &Board, got: &Answer) -> Option<Fact> {
    let &Answer::Count(got) = got else {
        return None;
    };
    let trace = friends4::solve(board);
    if got == trace.answer {
        return None;
    }

    let mut total = 0;
    for (index, round) in trace.rounds.iter().enumerate() {
        total += round.removed.len();
        if total == got as usize {
            return Some(Fact::TotalAfterRound { round: index + 1 });
        }
    }

    let final_contents = trace.final_rows.rows().flatten();
    let blocks_left = final_contents.filter(|&&content| content != EMPTY).count();
    (got > 0 && got as usize == blocks_left).then_some(Fact::BlocksLeft)
}
