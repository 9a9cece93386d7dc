//! A run as steps on the upright board: one line each, with what it read and wrote, and its
//! variables.

mod board;
mod places;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tiletrace_core::{Board, grid};

use crate::history::State;
use crate::interpretation::Interpretation;
use crate::puzzles::Call;
use board::Touches;

/// Steps count from 1. Step 0 is the moment before the first line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Walk {
    pub rows: Board,
    pub steps: Vec<Step>,
    /// The variable whose cells are read and written, if one holds the board.
    pub variable: Option<String>,
    /// What each text in a cell stands for: a letter, `*` or `.`. Any other text is a mark of the
    /// program's own.
    pub legend: Vec<(String, char)>,
    /// The step that ends each round. Rounds are known only if the program's play is.
    pub round_ends: Vec<usize>,
    /// The step at which it leaves the right play.
    pub astray: Option<usize>,
    /// What it returned, if that was recorded.
    pub returned: Option<String>,
    /// Whether the program ran on after the last step.
    pub is_cut: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Step {
    pub line: u32,
    /// It is left out while it stays the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    pub function: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "types", ts(as = "Option<_>", optional))]
    pub reads: Vec<[usize; 2]>,
    /// Each cell with what it then holds, which is empty if its list no longer has it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "types", ts(as = "Option<_>", optional))]
    pub writes: Vec<(usize, usize, String)>,
    /// Those that differ from the function's last step. One that is gone has no value.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "types", ts(as = "Option<_>", optional))]
    pub vars: Vec<(String, Option<Value>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "StepValue"))]
pub enum Value {
    Text(String),
    Cells(Vec<[usize; 2]>),
}

/// The program's own play, by the boards that mark it.
pub struct Parting<'a> {
    pub round_ends: Vec<&'a State>,
    /// The first round, from 1, that differs, and the change in it that leaves the right play, if
    /// one does.
    pub differs: Option<usize>,
    pub leaves: Option<&'a State>,
}

impl Walk {
    /// Each step with the name of its function, and all the variables that it can see.
    pub fn in_full(&self) -> impl Iterator<Item = (&Step, &str, Vec<(&str, String)>)> {
        let (mut function, mut scopes) = ("", BTreeMap::<&str, Vec<(&str, String)>>::new());
        self.steps.iter().map(move |step| {
            function = step.function.as_deref().unwrap_or(function);
            let scope = scopes.entry(function).or_default();
            for (name, value) in &step.vars {
                scope.retain(|known| known.0 != name);
                scope.extend(value.iter().map(|value| (name.as_str(), value.text())));
            }
            (step, function, scope.clone())
        })
    }
}

impl Value {
    pub fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Cells(cells) => cells
                .iter()
                .fold("cells".into(), |text, cell| format!("{text} {cell:?}")),
        }
    }
}

/// `blanks` are the signs that are known to stand for an empty cell.
pub fn of(
    call: &Call,
    shown: Option<&Interpretation>,
    blanks: &BTreeSet<String>,
    parting: Option<&Parting>,
) -> Walk {
    let recording = call.recording;
    let touches = Touches::of(call, shown, blanks);
    let variable = shown.map(Interpretation::variable);
    let (steps, numbers) = steps_of(call, &touches, variable.as_deref());
    let step_of = |state: &State| numbers.get(recording.writes[state.at].step).copied();
    let mut walk = Walk {
        rows: grid::to_board(call.start),
        steps,
        variable,
        legend: touches.legend,
        round_ends: parting
            .iter()
            .flat_map(|each| &each.round_ends)
            .map_while(|end| step_of(end))
            .collect(),
        astray: None,
        returned: recording.returned.clone(),
        is_cut: recording.is_cut || recording.has_more_steps,
    };
    if let Some(
        parting @ Parting {
            differs: Some(_), ..
        },
    ) = parting
    {
        let is_reached = walk.round_ends.len() == parting.round_ends.len();
        // A program that never ends has shown its fault long before the limit.
        let stop = (is_reached && (!walk.is_cut || call.got.is_none())).then_some(walk.steps.len());
        walk.astray = parting.leaves.map_or(stop, step_of);
    }
    walk
}

/// The steps, and the number of the one that each recorded step became. A line that only goes on,
/// or that runs again at once, is left out unless it does something.
fn steps_of(call: &Call, touches: &Touches, board: Option<&str>) -> (Vec<Step>, Vec<usize>) {
    let mut cells = places::cells_of(call.recording, touches);
    // A tiny copy of the board would pass for a small variable.
    let boards: BTreeSet<_> = call
        .recording
        .names()
        .into_iter()
        .filter_map(|name| name.rsplit(':').next())
        .collect();
    let (mut steps, mut numbers) = (Vec::<Step>::new(), vec![0]);
    let (mut function, mut scopes) = (None, BTreeMap::<&str, Vec<(&str, Value)>>::new());
    for (at, recorded) in call.recording.steps.iter().enumerate() {
        let others = recorded
            .vars
            .iter()
            .filter(|each| Some(each.0.as_str()) != board);
        let values = others.filter_map(|(name, text, _)| {
            let is_board = text.starts_with('[') && boards.contains(name.as_str());
            let text = (!text.is_empty() && !is_board).then(|| Value::Text(text.clone()));
            Some((
                name.as_str(),
                cells.remove(&(at, name)).map(Value::Cells).or(text)?,
            ))
        });
        let now: Vec<(&str, Value)> = values.collect();
        let before = scopes.entry(&recorded.function).or_default();
        let gone = before
            .iter()
            .filter(|old| now.iter().all(|new| new.0 != old.0));
        let changed = now.iter().filter(|new| !before.contains(new));
        let step = Step {
            line: recorded.line,
            function: (function != Some(&recorded.function)).then(|| recorded.function.clone()),
            reads: touches.reads[at].iter().map(|read| read.cell).collect(),
            writes: touches.writes[at].clone(),
            vars: (gone.map(|old| (old.0.to_owned(), None)))
                .chain(changed.map(|new| (new.0.to_owned(), Some(new.1.clone()))))
                .collect(),
        };
        let changes_nothing =
            step.writes.is_empty() && step.vars.iter().all(|each| each.1.is_none());
        let again = steps
            .last_mut()
            .filter(|last| last.line == step.line && step.function.is_none());
        if !((recorded.is_resumed || again.is_some()) && step.reads.is_empty() && changes_nothing) {
            (function, *before) = (Some(&recorded.function), now);
            match again.filter(|last| {
                last.reads.is_empty() && last.writes.is_empty() && last.vars.is_empty()
            }) {
                Some(last) => {
                    *last = Step {
                        function: last.function.take(),
                        ..step
                    }
                }
                None => steps.push(step),
            }
        }
        numbers.push(steps.len());
    }
    (steps, numbers)
}
