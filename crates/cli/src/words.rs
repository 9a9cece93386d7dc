//! The page's own wording, from `web/locales`. `web/locales/format.js` describes the templates.

use std::collections::HashMap;

use serde_json::{Value, json};
use tiletrace_core::Problem;

macro_rules! tables {
    ($language:literal) => {
        tables!($language: "problems" "player" "page" "check")
    };
    ($language:literal: $($name:literal)*) => {
        [$(include_str!(concat!("../../../web/locales/", $language, "/", $name, ".json"))),*]
    };
}

pub struct Words(HashMap<String, String>);

impl Words {
    pub fn new(is_korean: bool) -> Self {
        let tables = if is_korean { tables!("ko") } else { tables!("en") };
        let parse =
            |table| serde_json::from_str::<HashMap<_, _>>(table).expect("the tables are JSON");
        Self(tables.into_iter().flat_map(parse).collect())
    }

    pub fn say(&self, key: &str, values: &Value) -> String {
        let mut parts = self.0[key].split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for (field, rest) in parts.filter_map(|part| part.split_once('}')) {
            let choices: Vec<&str> = field.split('|').collect();
            match (&choices[1..], &values[choices[0]]) {
                ([one, many], count) => text += if *count == 1 { one } else { many },
                (_, Value::String(value)) => text += value,
                (_, value) => text += &value.to_string(),
            }
            text += rest;
        }
        text
    }

    pub fn problem(&self, problem: &Problem) -> String {
        let mut values = json!(problem);
        let code = values["code"].as_str().unwrap_or_default().to_owned();
        let cells: Vec<String> = problem.cells.iter().map(|cell| format!("{cell:?}")).collect();
        let ellipsis = if Some(cells.len()) == problem.found { "" } else { " …" };
        values["cells"] = json!(cells.join(" ") + ellipsis);
        values["row"] = json!(problem.row.map(|row| row + 1));
        values["text"] = json!(
            problem.text.as_deref().filter(|text| !text.is_empty()).map_or(" ".into(), printable)
        );
        [values["height"], values["width"]] = problem.size.unwrap_or_default().map(Value::from);
        [values["first"], values["second"]] = problem.stated.unwrap_or_default().map(Value::from);
        values["cause"] = json!(self.say(&code, &values));
        match problem.line {
            Some(_) => self.say("at_place", &values),
            None => self.say(&code, &values),
        }
    }
}

/// Users' text must not steer the terminal.
pub fn printable(text: &str) -> String {
    let shown = |c: char| {
        if c.is_control() && !matches!(c, '\n' | '\t') {
            format!("U+{:04X}", c as u32)
        } else {
            c.into()
        }
    };
    text.replace("\r\n", "\n").chars().map(shown).collect()
}
