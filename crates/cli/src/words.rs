//! What the command says. The wording is the page's own: the Fluent files of `web/locales`.

use crate::catalog::Catalog;

/// The text of one Fluent file, in the language that `$language` names.
macro_rules! source {
    ($language:expr, $name:literal) => {
        match $language {
            "ko" => include_str!(concat!("../../../web/locales/ko/", $name, ".ftl")),
            _ => include_str!(concat!("../../../web/locales/en/", $name, ".ftl")),
        }
    };
}

/// A catalog for each file that the command takes messages from. They are kept apart, since two
/// files may use one id for different things.
pub struct Words {
    pub problems: Catalog,
    pub player: Catalog,
    pub page: Catalog,
    pub check: Catalog,
    pub command: Catalog,
    /// `en` or `ko`.
    pub language: &'static str,
}

impl Words {
    pub fn new(is_korean: bool) -> Self {
        let language = if is_korean { "ko" } else { "en" };
        Self {
            problems: Catalog::new(language, source!(language, "problems")),
            player: Catalog::new(language, source!(language, "player")),
            page: Catalog::new(language, source!(language, "page")),
            check: Catalog::new(language, source!(language, "check")),
            command: Catalog::new(language, source!(language, "command")),
            language,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Map, Value, json};
    use tiletrace_core::Message;

    use super::*;

    /// The id of each message in a file. Only a message starts a line with a letter.
    fn ids_in(source: &str) -> impl Iterator<Item = &str> {
        let starts = source
            .lines()
            .filter(|line| line.starts_with(char::is_alphabetic));
        starts.filter_map(|line| Some(line.split_once(" =")?.0))
    }

    /// An object that gives `value` to each variable that a file mentions.
    fn values_for(source: &str, value: &Value) -> Value {
        let names = source
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split(' ').next());
        let values: Map<String, Value> = names.map(|name| (name.into(), value.clone())).collect();
        values.into()
    }

    #[test]
    fn every_message_is_worded_whole_in_both_languages() {
        for language in ["en", "ko"] {
            for source in [
                source!(language, "problems"),
                source!(language, "player"),
                source!(language, "page"),
                source!(language, "check"),
                source!(language, "command"),
            ] {
                let catalog = Catalog::new(language, source);
                assert!(ids_in(source).count() > 5);
                for value in [json!(1), json!(2), json!(1234), json!("R")] {
                    let values = values_for(source, &value);
                    for id in ids_in(source) {
                        let text = catalog.say(id, &values);
                        assert!(
                            !text.is_empty() && !text.contains(['{', '}']),
                            "{id}: {text}"
                        );
                    }
                }
            }
        }
    }

    #[test]
    fn a_korean_particle_follows_the_sound_of_its_letter() {
        let player = Words::new(true).player;
        let take = |tile| player.say("take", &json!({ "round": 1, "tile": tile }));
        assert_eq!(take("R"), "1라운드: R을 지웁니다.");
        assert_eq!(take("A"), "1라운드: A를 지웁니다.");
    }

    #[test]
    fn a_number_chooses_its_plural_and_has_no_separator() {
        let check = Words::new(false).check;
        let pass = |boards| {
            check.render(&Message::phrase(
                "pass",
                &[("boards", Message::Number(boards))],
            ))
        };
        assert!(pass(1).starts_with("No difference in 1 board."));
        assert!(pass(1500).starts_with("No difference in 1500 boards."));
    }
}
