//! The exact variants that each mistake takes in real solutions. `play.rs` acts them out.

use crate::Mistake;
use crate::models::Model;

/// One way to make a mistake. [`Mistake`] says what each is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    CountsOverlaps,
    ErasesWhileScanning,
    FallsPartWay(PartialFall),
    FallReverses,
    LetterAsEmpty(u8, LetterUse),
    JoinedKey(KeyOrder, KeyUse),
    SwapsSides,
    EmptySquares,
    ConnectedArea,
    OneRound,
    TopRowStays,
    WrongType,
}

/// How far the blocks of a column get in one round.
#[derive(Clone, Copy, PartialEq)]
pub enum PartialFall {
    /// One pass from the bottom up, which swaps each empty cell with the cell above it.
    OnePassUp,
    /// The same pass, from the top down.
    OnePassDown,
    /// Only the lowest floating block falls.
    LowestBlockOnly,
    /// Only the lowest gap closes.
    LowestGapOnly,
    /// Every block falls, except that of row 0.
    AllButTopRow,
}

/// What a program uses a real letter for.
#[derive(Clone, Copy, PartialEq)]
pub enum LetterUse {
    /// The letter stands for an empty cell.
    Empty,
    /// The letter stands for an empty cell, and the answer is the count of it at the end.
    CountedEmpty,
    /// The squares are overwritten with the letter, and then all cells that hold it go.
    AboutToGo,
}

/// Which of a cell's two numbers comes first in its key.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyOrder {
    RowFirst,
    ColumnFirst,
}

/// What a program does with the set of keys.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyUse {
    /// It only counts them.
    Count,
    /// It also reads the cells to erase back from them, with one digit for each number.
    CountAndErase,
}

/// The variants of a mistake stand together. The first is its plain variant, which the page plays.
const VARIANTS: &[Variant] = &[
    Variant::CountsOverlaps,
    Variant::ErasesWhileScanning,
    Variant::FallsPartWay(PartialFall::OnePassUp),
    Variant::FallsPartWay(PartialFall::OnePassDown),
    Variant::FallsPartWay(PartialFall::LowestBlockOnly),
    Variant::FallsPartWay(PartialFall::LowestGapOnly),
    Variant::FallsPartWay(PartialFall::AllButTopRow),
    Variant::FallReverses,
    // X and O are the letters that people choose. These variants serve where there is no program to
    // run: to play the mistake, and to guess from a typed answer. A program is tested for any
    // letter, by the experiment in `renaming.rs`.
    Variant::LetterAsEmpty(b'X', LetterUse::Empty),
    Variant::LetterAsEmpty(b'X', LetterUse::CountedEmpty),
    Variant::LetterAsEmpty(b'X', LetterUse::AboutToGo),
    Variant::LetterAsEmpty(b'O', LetterUse::Empty),
    Variant::LetterAsEmpty(b'O', LetterUse::CountedEmpty),
    Variant::LetterAsEmpty(b'O', LetterUse::AboutToGo),
    Variant::JoinedKey(KeyOrder::RowFirst, KeyUse::Count),
    Variant::JoinedKey(KeyOrder::ColumnFirst, KeyUse::Count),
    Variant::JoinedKey(KeyOrder::RowFirst, KeyUse::CountAndErase),
    Variant::JoinedKey(KeyOrder::ColumnFirst, KeyUse::CountAndErase),
    Variant::SwapsSides,
    Variant::EmptySquares,
    Variant::ConnectedArea,
    Variant::OneRound,
    Variant::TopRowStays,
    Variant::WrongType,
];

impl Variant {
    fn mistake(self) -> Mistake {
        match self {
            Self::CountsOverlaps => Mistake::CountsOverlaps,
            Self::ErasesWhileScanning => Mistake::ErasesWhileScanning,
            Self::FallsPartWay(_) => Mistake::FallsPartWay,
            Self::FallReverses => Mistake::FallReverses,
            Self::LetterAsEmpty(..) => Mistake::LetterAsEmpty,
            Self::JoinedKey(..) => Mistake::JoinedKey,
            Self::SwapsSides => Mistake::SwapsSides,
            Self::EmptySquares => Mistake::EmptySquares,
            Self::ConnectedArea => Mistake::ConnectedArea,
            Self::OneRound => Mistake::OneRound,
            Self::TopRowStays => Mistake::TopRowStays,
            Self::WrongType => Mistake::WrongType,
        }
    }

    fn letter(self) -> Option<char> {
        match self {
            Self::LetterAsEmpty(letter, _) => Some(char::from(letter)),
            _ => None,
        }
    }
}

pub fn models() -> Vec<Model> {
    let mut models = Vec::new();
    for (variant_index, variant) in VARIANTS.iter().enumerate() {
        models.push(Model {
            mistake: variant.mistake(),
            letter: variant.letter(),
            variant_index,
        });
    }
    models
}

pub fn variant_of(model: Model) -> Variant {
    VARIANTS[model.variant_index]
}
