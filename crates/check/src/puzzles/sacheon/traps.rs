//! Small boards that between them expose every variant in `mistakes.rs`.

use crate::Mistake::*;
use crate::Trap;

pub fn all() -> Vec<Trap> {
    vec![
        Trap::new("wall_in_row", UncheckedDirection, "A*A"),
        Trap::new("wall_in_column", UncheckedDirection, "A/*/A"),
        Trap::new("across_first", OneRoute, "A./*A"),
        Trap::new("down_first", OneRoute, "A*/.A"),
        Trap::new("blocked_corners", NeverGivesUp, "*A/A*"),
        Trap::new("back_to_a", NoRestart, "ABB/CCA"),
        Trap::new("two_bends", TwoBends, ".../A*A"),
        Trap::new("wide_board", SwappedBounds, "A../..A"),
        Trap::new("crossing_down", VisitedAnyDirection, ".A/../A*"),
        Trap::new("crossing_left", OneRoute, "..A/A.*"),
        Trap::new("crossing_right", VisitedAnyDirection, "A.*/..A"),
        Trap::new("stuck_later", PartialOrder, "BA*C/B.CA"),
        Trap::new("nested", NoRestart, "AYZ.ZYA"),
        Trap::new("alphabetical", UnsortedLetters, "BBAA"),
        Trap::new("three_free", NoRestart, "AABBCC"),
        Trap::new("wall_going_left", UncheckedDirection, ".*A/A**"),
        Trap::new("crossing_below", VisitedAnyDirection, "A./../*A"),
    ]
}
