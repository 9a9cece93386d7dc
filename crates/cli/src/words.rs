//! The page's own wording, from `web/locales`. `web/locales/format.js` describes the templates.

use std::collections::HashMap;

use serde_json::{Value, json};
use tiletrace_core::Message;

/// The wording of one subject. Two of them may use the same key for different things.
pub struct Table(HashMap<String, String>);

pub struct Words {
    pub problems: Table,
    pub player: Table,
    pub page: Table,
    pub check: Table,
    pub walk: Table,
    pub language: &'static str,
}

impl Table {
    pub fn say(&self, key: &str, values: &Value) -> String {
        let mut parts = self.0[key].split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for (field, rest) in parts.filter_map(|part| part.split_once('}')) {
            let (name, words) = field.split_once('|').unwrap_or((field, "#"));
            let value = values[name].as_str().map_or(values[name].to_string(), str::to_owned);
            let nth =
                value.parse().ok().and_then(|n: usize| words.split('|').nth(n.checked_sub(1)?));
            text += &nth.or(words.rsplit('|').next()).unwrap_or_default().replace('#', &value);
            text += rest;
        }
        text
    }

    /// For a template that has no values.
    pub fn get(&self, key: &str) -> String {
        self.say(key, &Value::Null)
    }

    pub fn render(&self, message: &Message) -> String {
        match message {
            Message::Text(text) => text.clone(),
            Message::Joined(parts) => parts.iter().map(|part| self.render(part)).collect(),
            Message::Phrase { key, values } => self.say(
                key,
                &values.iter().map(|(name, value)| (*name, self.render(value))).collect(),
            ),
        }
    }
}

impl Words {
    pub fn new(is_korean: bool) -> Self {
        macro_rules! table {
            ($($name:literal),+) => {{
                let files = [$([
                    include_str!(concat!("../../../web/locales/en/", $name, ".json")),
                    include_str!(concat!("../../../web/locales/ko/", $name, ".json")),
                ]),+];
                let read = |text| serde_json::from_str::<HashMap<_, _>>(text).expect("it is JSON");
                Table(files.into_iter().flat_map(|both| read(both[usize::from(is_korean)])).collect())
            }};
        }
        Self {
            problems: table!("problems", "pastes"),
            player: table!("player"),
            page: table!("page"),
            check: table!("check"),
            walk: table!("walk"),
            language: if is_korean { "ko" } else { "en" },
        }
    }
}

/// What to print of an error that has a `message`. Without `--json`, that goes to standard error instead.
pub fn failed(error: Value, is_json: bool) -> String {
    if is_json {
        return format!("{}\n", json!({ "error": error }));
    }
    eprintln!("{}", printable(error["message"].as_str().unwrap_or_default()));
    String::new()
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
