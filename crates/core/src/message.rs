//! What to say, in no language yet. The page and the command word it with the Fluent files of
//! `web/locales`.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Message {
    /// It is the same in every language.
    Text(String),
    /// Unlike text, a number can choose between a singular and a plural.
    Number(usize),
    /// The id of a Fluent message, and the value of each of its variables.
    Phrase {
        key: String,
        values: Vec<(&'static str, Message)>,
    },
    /// One after another, with nothing between them.
    Joined(Vec<Message>),
}

impl Message {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn phrase(key: impl Into<String>, values: &[(&'static str, Self)]) -> Self {
        Self::Phrase {
            key: key.into(),
            values: values.into(),
        }
    }

    /// The phrase whose key is `prefix` and then the name that a plain enum's variant has in JSON.
    pub fn named(prefix: &str, variant: impl Serialize, values: &[(&'static str, Self)]) -> Self {
        let name = serde_variant::to_variant_name(&variant).unwrap_or_default();
        Self::phrase(format!("{prefix}{name}"), values)
    }
}
