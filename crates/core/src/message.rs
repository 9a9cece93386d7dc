//! What to say to the user, in no language yet. Rust chooses a message and its values, and the page
//! and the command turn that into English or Korean with the Fluent files of `web/locales`.
//!
//! For example, a file has `at_place = Line { $line }, column { $column }: { $cause }`. The
//! [`Message::Phrase`] for it has the key `at_place`, two numbers, and another phrase as `cause`.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Message {
    /// Text that is the same in every language, such as a piece of the user's input.
    Text(String),
    /// Unlike text, a number can choose between a singular and a plural.
    Number(usize),
    /// The id of a Fluent message, and the value of each of its variables.
    Phrase {
        key: String,
        values: Vec<(&'static str, Message)>,
    },
    /// Several messages in a row, with nothing between them.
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

    /// The phrase for a variant of an enum. Its key is `prefix` and then the variant's name in
    /// JSON, so `ErrorCode::RaggedRow` with no prefix gives `ragged_row`.
    pub fn named(prefix: &str, variant: impl Serialize, values: &[(&'static str, Self)]) -> Self {
        let name = serde_variant::to_variant_name(&variant).unwrap_or_default();
        Self::phrase(format!("{prefix}{name}"), values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorCode;

    #[test]
    fn a_variant_s_key_is_the_prefix_and_its_name_in_json() {
        let message = Message::named("error_", ErrorCode::RaggedRow, &[]);
        assert_eq!(message, Message::phrase("error_ragged_row", &[]));
    }
}
