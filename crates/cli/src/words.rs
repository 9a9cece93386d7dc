//! The page's own wording, from `web/locales`. `web/locales/format.js` describes the templates.

use std::collections::HashMap;

use serde_json::{Value, json};
use tiletrace_core::{Code, Letter, Problem};

/// One file of wording. Two of them may use the same key for different things.
pub struct Table(HashMap<String, String>);

pub struct Words {
    pub problems: Table,
    pub player: Table,
    pub page: Table,
    pub check: Table,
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
}

impl Words {
    pub fn new(is_korean: bool) -> Self {
        macro_rules! table {
            ($name:literal) => {{
                let en = include_str!(concat!("../../../web/locales/en/", $name, ".json"));
                let ko = include_str!(concat!("../../../web/locales/ko/", $name, ".json"));
                Table(serde_json::from_str(if is_korean { ko } else { en }).expect("it is JSON"))
            }};
        }
        Self {
            problems: table!("problems"),
            player: table!("player"),
            page: table!("page"),
            check: table!("check"),
        }
    }

    /// As `web/wasm/problems.js` words it. A test holds the two together.
    pub fn problem(&self, problem: &Problem) -> String {
        let mut values = json!(problem);
        let key =
            values.get("reason").unwrap_or(&values["code"]).as_str().unwrap_or_default().to_owned();
        let letters: Vec<String> =
            problem.letters.iter().map(|letter| self.letter(letter)).collect();
        values["letters"] = json!(letters.join("; "));
        values["text"] = json!(
            problem.text.as_deref().filter(|text| !text.is_empty()).map_or(" ".into(), visible)
        );
        let is_blank = problem.text.as_deref().is_none_or(|text| text.trim().is_empty());
        values["sign"] =
            json!(self.problems.say(if is_blank { "blank_sign" } else { "sign" }, &values));
        [values["height"], values["width"]] = problem.size.unwrap_or_default().map(Value::from);
        [values["first"], values["second"]] = problem.stated.unwrap_or_default().map(Value::from);
        let cause = self.problems.say(&key, &values);
        if problem.line.is_none() || matches!(problem.code, Code::RaggedRow | Code::UnpairedLetter)
        {
            return cause;
        }
        values["cause"] = json!(cause);
        self.problems.say("at_place", &values)
    }

    pub fn at_place(&self, line: usize, column: usize, cause: &str) -> String {
        self.problems.say("at_place", &json!({ "line": line, "column": column, "cause": cause }))
    }

    fn letter(&self, Letter { text, found, cells }: &Letter) -> String {
        const MOST_CELLS: usize = 4;
        let shown: Vec<String> =
            cells.iter().take(MOST_CELLS).map(|cell| format!("{cell:?}")).collect();
        let cells = shown.join(" ") + if *found > MOST_CELLS { " …" } else { "" };
        self.problems.say("letter_count", &json!({ "text": text, "found": found, "cells": cells }))
    }
}

fn code_point(c: char) -> String {
    format!("U+{:04X}", c as u32)
}

/// Spells out what cannot be seen, or told from a tile: a Greek or Cyrillic capital looks just like one.
fn visible(text: &str) -> String {
    if let [c @ '\u{370}'..='\u{52f}'] = text.chars().collect::<Vec<_>>()[..] {
        return format!("{c} {}", code_point(c));
    }
    let is_unseen = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{e000}'..='\u{f8ff}')
    };
    text.chars().map(|c| if is_unseen(c) { code_point(c) } else { c.into() }).collect()
}

/// Users' text must not steer the terminal.
pub fn printable(text: &str) -> String {
    let shown = |c: char| {
        if c.is_control() && !matches!(c, '\n' | '\t') { code_point(c) } else { c.into() }
    };
    text.replace("\r\n", "\n").chars().map(shown).collect()
}
