//! The Fluent messages of each language.

use std::{
    borrow::Cow,
    fmt::{self, Display},
    sync::LazyLock,
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use maitre_engine::Language;

type Bundle = FluentBundle<FluentResource>;

/// Each file with its language's code, in order of code.
const FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/locales.rs"));

static BUNDLES: LazyLock<Vec<(Language, Bundle)>> = LazyLock::new(|| {
    let load = |files: &[(&str, &str)]| {
        let (code, _) = files.first()?;
        let mut bundle = Bundle::new_concurrent(code.parse().into_iter().collect());
        // The marks that isolate right-to-left text would reach texts and terminals.
        bundle.set_use_isolating(false);
        for &(_, source) in files {
            let resource = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(valid, _)| valid));
        }
        Some((code.parse().ok()?, bundle))
    };
    FILES.chunk_by(|one, other| one.0 == other.0).filter_map(load).collect()
});

/// The languages that have messages.
pub fn languages() -> impl Iterator<Item = Language> {
    BUNDLES.iter().map(|(language, _)| *language)
}

/// A message with its variables. It is put into words by `Display`.
pub struct Message {
    language: Language,
    key: Cow<'static, str>,
    variables: FluentArgs<'static>,
}

impl Message {
    pub(crate) fn new(language: Language, key: Cow<'static, str>) -> Message {
        Message { language, key, variables: FluentArgs::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Display) -> Message {
        self.variables.set(name, value.to_string());
        self
    }

    /// Sets a variable by which a message may choose its words.
    pub fn with_number(mut self, name: &'static str, number: impl Display) -> Message {
        self.variables.set(name, FluentValue::try_number(&number.to_string()).into_owned());
        self
    }

    /// Sets `$count`, by which a message chooses its plural.
    pub fn count(self, count: impl Display) -> Message {
        self.with_number("count", count)
    }

    /// None if there is no message with its key.
    pub fn found(&self) -> Option<String> {
        let (_, bundle) = BUNDLES.iter().find(|(language, _)| *language == self.language)?;
        let pattern = bundle.get_message(&self.key)?.value()?;
        let words = bundle.format_pattern(pattern, Some(&self.variables), &mut Vec::new());
        Some(words.replace('\n', " "))
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.found().as_deref().unwrap_or(&self.key))
    }
}

impl From<Message> for String {
    fn from(message: Message) -> String {
        message.to_string()
    }
}
