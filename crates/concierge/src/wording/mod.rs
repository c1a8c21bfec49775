//! The concierge's sentences in the diner's language. They are Fluent messages, in `locales/`.

mod options;
mod table;

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use jiff::civil::{Date, Time, Weekday};
use maitre_engine::{Day, LocalTime, PartySize};
use maitre_language::Language;

pub(crate) use table::Tense;

/// The message `key`, with its variables: `say!(wording, "phone", restaurant = name, phone = n)`.
macro_rules! say {
    ($wording:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $wording.message($key, &[$((stringify!($name), $value.to_string())),*])
    };
}
pub(crate) use say;

/// Each language's tag and messages, in the order of [`Language::ALL`].
const LOCALES: [(&str, &str); 5] = [
    ("en", include_str!("../../locales/en.ftl")),
    ("fr", include_str!("../../locales/fr.ftl")),
    ("de", include_str!("../../locales/de.ftl")),
    ("es", include_str!("../../locales/es.ftl")),
    ("it", include_str!("../../locales/it.ftl")),
];

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 5]> = LazyLock::new(|| {
    LOCALES.map(|(tag, source)| {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // The marks that isolate right-to-left text would reach speech engines and terminals.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(valid, _)| valid);
        bundle.add_resource_overriding(resource);
        bundle
    })
});

#[derive(Clone, Copy)]
pub(crate) struct Wording(pub Language);

impl Wording {
    /// Use [`say!`]. The variable `count` is a number, so that it can select a plural.
    pub(crate) fn message(self, key: &str, variables: &[(&str, String)]) -> String {
        self.find(key, variables).unwrap_or_else(|| key.into())
    }

    fn find(self, key: &str, variables: &[(&str, String)]) -> Option<String> {
        let bundle = &BUNDLES[self.0 as usize];
        let pattern = bundle.get_message(key)?.value()?;
        let values = variables.iter().map(|(name, value)| match *name {
            "count" => (*name, FluentValue::try_number(value)),
            _ => (*name, FluentValue::from(value.as_str())),
        });
        let values = FluentArgs::from_iter(values);
        Some(bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
    }

    /// The language of the mail about what the conversation books.
    pub(crate) fn language(self) -> Option<maitre_engine::Language> {
        LOCALES[self.0 as usize].0.parse().ok()
    }

    /// An allergen, a diet, a need or a wish, such as `tree_nuts`.
    pub(crate) fn word(self, word: &str) -> String {
        let key = format!("word-{}", word.replace(' ', "_"));
        self.find(&key, &[]).unwrap_or_else(|| word.replace('_', " "))
    }

    pub(crate) fn all_of(self, items: impl IntoIterator<Item = String>) -> String {
        self.list("list-and", items.into_iter().collect())
    }

    pub(crate) fn one_of(self, items: impl IntoIterator<Item = String>) -> String {
        self.list("list-or", items.into_iter().collect())
    }

    fn list(self, key: &str, items: Vec<String>) -> String {
        match items.split_last() {
            Some((last, [])) => last.clone(),
            Some((last, others)) => say!(self, key, first = others.join(", "), last = last),
            None => String::new(),
        }
    }

    pub(crate) fn quotes(self, sayings: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let quote = |words: &str| say!(self, "quoted", words = words.trim_end_matches('.'));
        self.all_of(sayings.into_iter().map(|words| quote(words.as_ref())))
    }

    pub(crate) fn people(self, party: PartySize) -> String {
        say!(self, "people", count = party)
    }

    pub(crate) fn weekday(self, weekday: Weekday) -> String {
        say!(self, &format!("weekday-{}", weekday.to_monday_one_offset()))
    }

    pub(crate) fn day(self, day: impl Into<Date>) -> String {
        let date: Date = day.into();
        let month = say!(self, &format!("month-{}", date.month()));
        say!(self, "day", weekday = self.weekday(date.weekday()), count = date.day(), month = month)
    }

    /// Such as "at 19:00 or 19:30".
    fn at_times(self, times: &[LocalTime]) -> String {
        say!(self, "at-times", times = self.one_of(times.iter().map(|at| clock(at.wall_clock().1))))
    }

    fn on_day(self, day: Day, times: &str) -> String {
        say!(self, "on-day-at-times", day = self.day(day), times = times)
    }
}

pub(crate) fn clock(time: Time) -> String {
    time.strftime("%H:%M").to_string()
}

/// Joins sentences, and leaves out those that are empty.
pub(crate) fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    let sentences: Vec<_> = sentences.into_iter().filter(|it| !it.is_empty()).collect();
    sentences.join(" ")
}

#[cfg(test)]
mod tests;
