//! The exact variants that each mistake takes in real solutions. `play.rs` acts out those about the
//! order of the letters and the result, and `route.rs` those about joining a pair.

use crate::Mistake;
use crate::models::Model;
use Direction::{Down, Left, Right, Up};

/// One way to make a mistake. [`Mistake`] says what each is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    NoRestart(Sweeps, AfterRemoval),
    UncheckedDirection(Direction, Bend),
    OneRoute(FirstLeg, StartTile),
    TwoBends(MaxBends),
    /// With the order in which the search tries the directions.
    VisitedAnyDirection([Direction; 4]),
    PartialOrder(EmptyOrder),
    SwappedBounds,
    UnsortedLetters(ScanOrder),
    NeverGivesUp,
    WrongType(AsList),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Down,
    Left,
    Right,
    Up,
}

/// How often a program goes through the letters.
#[derive(Clone, Copy, PartialEq)]
pub enum Sweeps {
    UntilStuck,
    Once,
}

/// Where a sweep goes on after it has removed a letter.
#[derive(Clone, Copy, PartialEq)]
pub enum AfterRemoval {
    NextLetter,
    /// It skips a letter, as a loop does that removes from the list that it goes through.
    SkipOne,
}

/// Whether the cell in which a route bends must be empty, though the leg before it is not checked.
#[derive(Clone, Copy, PartialEq)]
pub enum Bend {
    Unchecked,
    Checked,
}

/// The way in which the one route that is tried sets out.
#[derive(Clone, Copy, PartialEq)]
pub enum FirstLeg {
    Vertical,
    Horizontal,
}

/// The tile of a pair from which that route sets out.
#[derive(Clone, Copy, PartialEq)]
pub enum StartTile {
    Upper,
    Leftmost,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MaxBends {
    Two,
    Unlimited,
}

/// What a program that returns the order so far does if it has removed nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum EmptyOrder {
    IsReturned,
    BecomesImpossible,
}

/// The order in which a program meets the letters of the board.
#[derive(Clone, Copy, PartialEq)]
pub enum ScanOrder {
    ByRows,
    ByColumns,
}

/// Which answers a program returns as a list, and not as a string.
#[derive(Clone, Copy, PartialEq)]
pub enum AsList {
    Orders,
    OrdersAndImpossible,
}

/// The variants of a mistake stand together. The first is its plain variant, which the page plays.
const VARIANTS: &[Variant] = &[
    Variant::NoRestart(Sweeps::UntilStuck, AfterRemoval::NextLetter),
    Variant::NoRestart(Sweeps::Once, AfterRemoval::NextLetter),
    Variant::NoRestart(Sweeps::UntilStuck, AfterRemoval::SkipOne),
    Variant::NoRestart(Sweeps::Once, AfterRemoval::SkipOne),
    // Up is left out, because no route goes up from a pair's first tile.
    Variant::UncheckedDirection(Down, Bend::Unchecked),
    Variant::UncheckedDirection(Left, Bend::Unchecked),
    Variant::UncheckedDirection(Right, Bend::Unchecked),
    Variant::UncheckedDirection(Down, Bend::Checked),
    Variant::UncheckedDirection(Left, Bend::Checked),
    Variant::UncheckedDirection(Right, Bend::Checked),
    Variant::OneRoute(FirstLeg::Vertical, StartTile::Upper),
    Variant::OneRoute(FirstLeg::Horizontal, StartTile::Upper),
    Variant::OneRoute(FirstLeg::Vertical, StartTile::Leftmost),
    Variant::OneRoute(FirstLeg::Horizontal, StartTile::Leftmost),
    Variant::TwoBends(MaxBends::Two),
    Variant::TwoBends(MaxBends::Unlimited),
    // These four orders stand for all, since it only matters which sides are tried before down.
    Variant::VisitedAnyDirection([Down, Left, Right, Up]),
    Variant::VisitedAnyDirection([Up, Right, Left, Down]),
    Variant::VisitedAnyDirection([Left, Down, Right, Up]),
    Variant::VisitedAnyDirection([Right, Down, Left, Up]),
    Variant::PartialOrder(EmptyOrder::IsReturned),
    Variant::PartialOrder(EmptyOrder::BecomesImpossible),
    Variant::SwappedBounds,
    Variant::UnsortedLetters(ScanOrder::ByRows),
    Variant::UnsortedLetters(ScanOrder::ByColumns),
    Variant::NeverGivesUp,
    Variant::WrongType(AsList::Orders),
    Variant::WrongType(AsList::OrdersAndImpossible),
];

impl Variant {
    fn mistake(self) -> Mistake {
        match self {
            Self::NoRestart(..) => Mistake::NoRestart,
            Self::UncheckedDirection(..) => Mistake::UncheckedDirection,
            Self::OneRoute(..) => Mistake::OneRoute,
            Self::TwoBends(_) => Mistake::TwoBends,
            Self::VisitedAnyDirection(_) => Mistake::VisitedAnyDirection,
            Self::PartialOrder(_) => Mistake::PartialOrder,
            Self::SwappedBounds => Mistake::SwappedBounds,
            Self::UnsortedLetters(_) => Mistake::UnsortedLetters,
            Self::NeverGivesUp => Mistake::NeverGivesUp,
            Self::WrongType(_) => Mistake::WrongType,
        }
    }
}

pub fn models() -> Vec<Model> {
    let mut models = Vec::new();
    for (variant_index, variant) in VARIANTS.iter().enumerate() {
        models.push(Model {
            mistake: variant.mistake(),
            letter: None,
            variant_index,
        });
    }
    models
}

pub fn variant_of(model: Model) -> Variant {
    VARIANTS[model.variant_index]
}
