//! The exact forms that each mistake takes in real solutions. `play.rs` acts out those about the
//! order of the letters and the result, and `route.rs` those about joining a pair.

use crate::Mistake;
use crate::models::Model;
use Direction::{Down, Left, Right, Up};

/// One way to make a mistake. [`Mistake`] says what each is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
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

/// The forms of a mistake stand together. The first is its plain form, which the page plays.
const FORMS: &[Form] = &[
    Form::NoRestart(Sweeps::UntilStuck, AfterRemoval::NextLetter),
    Form::NoRestart(Sweeps::Once, AfterRemoval::NextLetter),
    Form::NoRestart(Sweeps::UntilStuck, AfterRemoval::SkipOne),
    Form::NoRestart(Sweeps::Once, AfterRemoval::SkipOne),
    // Up is left out, because no route goes up from a pair's first tile.
    Form::UncheckedDirection(Down, Bend::Unchecked),
    Form::UncheckedDirection(Left, Bend::Unchecked),
    Form::UncheckedDirection(Right, Bend::Unchecked),
    Form::UncheckedDirection(Down, Bend::Checked),
    Form::UncheckedDirection(Left, Bend::Checked),
    Form::UncheckedDirection(Right, Bend::Checked),
    Form::OneRoute(FirstLeg::Vertical, StartTile::Upper),
    Form::OneRoute(FirstLeg::Horizontal, StartTile::Upper),
    Form::OneRoute(FirstLeg::Vertical, StartTile::Leftmost),
    Form::OneRoute(FirstLeg::Horizontal, StartTile::Leftmost),
    Form::TwoBends(MaxBends::Two),
    Form::TwoBends(MaxBends::Unlimited),
    // These four orders stand for all, since it only matters which sides are tried before down.
    Form::VisitedAnyDirection([Down, Left, Right, Up]),
    Form::VisitedAnyDirection([Up, Right, Left, Down]),
    Form::VisitedAnyDirection([Left, Down, Right, Up]),
    Form::VisitedAnyDirection([Right, Down, Left, Up]),
    Form::PartialOrder(EmptyOrder::IsReturned),
    Form::PartialOrder(EmptyOrder::BecomesImpossible),
    Form::SwappedBounds,
    Form::UnsortedLetters(ScanOrder::ByRows),
    Form::UnsortedLetters(ScanOrder::ByColumns),
    Form::NeverGivesUp,
    Form::WrongType(AsList::Orders),
    Form::WrongType(AsList::OrdersAndImpossible),
];

impl Form {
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
    for (form_index, form) in FORMS.iter().enumerate() {
        models.push(Model {
            mistake: form.mistake(),
            letter: None,
            form_index,
        });
    }
    models
}

pub fn form_of(model: Model) -> Form {
    FORMS[model.form_index]
}
