//! Writes a result as a flat list of numbers, from which `web/wasm/flat.js` builds its objects.
//!
//! A call from wasm into JavaScript costs far more than making a small object there, and serde makes
//! one call for each number. This way a whole result crosses in a few.
//!
//! The two files must agree on the order, so each has one function for each type. A list is its
//! length, and then its items. A letter is its character code.

use js_sys::{Array, Uint32Array};
use serde::Serialize;
use tiletrace_core::rows::{Got, Place, Reading};
use tiletrace_core::{Answer, Board, Cell, Problem, Trace, friends4, sacheon};
use wasm_bindgen::JsValue;

use crate::output::to_js;

/// The fields of a reading that most boards lack. They cross through serde.
#[derive(Serialize)]
struct Remarks<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: &'a Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    got: &'a Option<Got>,
    warnings: &'a [Problem],
}

/// `[numbers, text, remarks]`. The text is the result's strings, one after the other, and each has
/// its length among the numbers. The remarks are undefined if there are none.
pub fn to_parts(reading: &Reading, trace: &Trace) -> Array {
    let mut writer = Writer::default();
    match trace {
        Trace::Friends4(trace) => writer.friends4_trace(trace),
        Trace::Sacheon(trace) => writer.sacheon_trace(trace),
    }
    writer.reading(reading);

    let numbers = Uint32Array::from(writer.numbers.as_slice());
    let text = JsValue::from(writer.text);
    Array::of3(&numbers, &text, &remarks_of(reading))
}

fn remarks_of(reading: &Reading) -> JsValue {
    let remarks = Remarks {
        expected: &reading.expected,
        got: &reading.got,
        warnings: &reading.warnings,
    };
    if remarks.expected.is_none() && remarks.got.is_none() && remarks.warnings.is_empty() {
        return JsValue::UNDEFINED;
    }
    to_js(&remarks)
}

#[derive(Default)]
struct Writer {
    numbers: Vec<u32>,
    /// All of it is ASCII, so JavaScript counts its characters as Rust does its bytes.
    text: String,
}

impl Writer {
    fn number(&mut self, number: impl Into<u32>) {
        self.numbers.push(number.into());
    }

    /// A `usize` has 32 bits in wasm.
    fn size(&mut self, size: usize) {
        self.number(size as u32);
    }

    fn list<T>(&mut self, items: &[T], write_item: impl Fn(&mut Self, &T)) {
        self.size(items.len());
        for item in items {
            write_item(self, item);
        }
    }

    fn string(&mut self, string: &str) {
        self.size(string.len());
        self.text.push_str(string);
    }

    fn cell(&mut self, cell: &Cell) {
        self.numbers.extend(cell.map(u32::from));
    }

    fn cells(&mut self, cells: &[Cell]) {
        self.size(cells.len());
        let coordinates = cells.as_flattened().iter().copied();
        self.numbers.extend(coordinates.map(u32::from));
    }

    fn board(&mut self, board: &Board) {
        self.size(board.height());
        for row in board.row_texts() {
            self.string(row);
        }
    }

    fn reading(&mut self, reading: &Reading) {
        self.board(&reading.rows);
        self.size(reading.line);
        self.size(reading.column);
        self.list(&reading.places, Self::place);
    }

    fn place(&mut self, place: &Place) {
        self.size(place.line);
        self.size(place.column);
        self.size(place.length);
    }

    fn friends4_trace(&mut self, trace: &friends4::Trace) {
        self.number(trace.answer);
        self.list(&trace.settle, Self::fall);
        self.list(&trace.rounds, Self::friends4_round);
        self.board(&trace.final_rows);
    }

    fn friends4_round(&mut self, round: &friends4::Round) {
        self.cells(&round.squares);
        self.cells(&round.removed);
        self.list(&round.falls, Self::fall);
    }

    fn fall(&mut self, fall: &friends4::Fall) {
        let fields = [fall.col, fall.row, fall.length, fall.distance];
        self.numbers.extend(fields.map(u32::from));
    }

    fn sacheon_trace(&mut self, trace: &sacheon::Trace) {
        self.string(&trace.answer);
        self.list(&trace.rounds, Self::sacheon_round);
        self.list(&trace.stuck, Self::pair);
        self.board(&trace.final_rows);
    }

    fn sacheon_round(&mut self, round: &sacheon::Round) {
        self.number(round.tile);
        self.cells(&round.removed);
        self.cells(&round.path);
        self.list(&round.routes, Self::route);
        self.list(&round.skipped, Self::pair);
        self.list(&round.later, Self::pair);
    }

    fn pair(&mut self, pair: &sacheon::Pair) {
        self.number(pair.tile);
        self.cells(&pair.cells);
        self.list(&pair.routes, Self::route);
    }

    fn route(&mut self, route: &sacheon::Route) {
        self.cells(&route.path);
        self.number(route.blocker.is_some());
        if let Some(blocker) = &route.blocker {
            self.number(blocker.tile);
            self.cell(&blocker.cell);
        }
    }
}
