//! The messages of one Fluent file of `web/locales`, in one language.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde_json::Value;
use tiletrace_core::Message;

pub struct Catalog(FluentBundle<FluentResource>);

impl Catalog {
    /// `source` is the text of the file. It is built into the command, and tested, so a fault in it
    /// is a bug.
    pub fn new(language: &str, source: &str) -> Self {
        let locale = language.parse().expect("the language tag is valid");
        let resource = FluentResource::try_new(source.into()).expect("the file is valid Fluent");
        let mut bundle = FluentBundle::new(vec![locale]);
        // Isolation would put invisible characters for text direction round each value, and so into
        // text that users copy.
        bundle.set_use_isolating(false);
        bundle
            .add_resource(resource)
            .expect("no id is defined twice");
        Self(bundle)
    }

    /// The text of a message that has no variables.
    pub fn get(&self, id: &str) -> String {
        self.format(id, &FluentArgs::new())
    }

    /// The text of a message. Its variables are the texts and numbers of the JSON object `values`.
    pub fn say(&self, id: &str, values: &Value) -> String {
        let mut arguments = FluentArgs::new();
        let values = values.as_object().expect("the values are a JSON object");
        for (name, value) in values {
            if let Some(text) = value.as_str() {
                arguments.set(name, text);
            } else if let Some(number) = value.as_f64() {
                arguments.set(name, number);
            }
        }
        self.format(id, &arguments)
    }

    /// The text of a message that the solver or the checker has chosen.
    pub fn render(&self, message: &Message) -> String {
        match message {
            Message::Text(text) => text.clone(),
            Message::Number(number) => number.to_string(),
            Message::Joined(parts) => parts.iter().map(|part| self.render(part)).collect(),
            Message::Phrase { key, values } => {
                let mut arguments = FluentArgs::new();
                for (name, value) in values {
                    match value {
                        Message::Number(number) => arguments.set(*name, *number),
                        _ => arguments.set(*name, self.render(value)),
                    }
                }
                self.format(key, &arguments)
            }
        }
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let message = self.0.get_message(id).and_then(|message| message.value());
        let pattern = message.unwrap_or_else(|| panic!("there is no message {id}"));
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(arguments), &mut errors);
        // For users, a sentence with a gap is better than a crash. Tests have this check on.
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }
}
