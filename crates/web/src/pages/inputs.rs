//! A form's inputs and its alert, which show what was typed and what is wrong with it.

use askama::{Template, filters::HtmlSafe};
use maitre_engine::LocalTime;
use maitre_text::Locale;

use super::{
    form::Form,
    wording::{explain_to_guest, explain_to_staff, what_is_wrong},
};

/// Fields of operations that staff fill in under another name, each with that of its input.
const TYPED_AS: [(&str, &str); 3] =
    [("date_time", "time"), ("amount_minor", "amount"), ("amount_minor", "sum")];

impl Form {
    pub(super) fn alert(&self) -> Alert<'_> {
        Alert { form: self }
    }

    pub(super) fn input(&self, kind: &'static str, name: &str, label: impl ToString) -> Input {
        let is_at = |field: &str| {
            (!self.is_for_guest && TYPED_AS.contains(&(field, name)))
                || field
                    .trim_start_matches("file.")
                    .strip_prefix(name)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with('['))
        };
        let wrong =
            self.problem.as_ref().filter(|error| error.details.field.as_deref().is_some_and(is_at));
        Input {
            kind,
            name: name.into(),
            label: label.to_string(),
            value: if kind == "password" { "" } else { self.get(name) }.into(),
            was: self.shown_value(name).map(String::from),
            theirs: self
                .clashing_value(name)
                .map(|value| self.locale.say("problem-theirs").with("value", value).into()),
            wrong: wrong.map(|error| match self.is_for_guest {
                true => explain_to_guest(error, self.locale),
                false => what_is_wrong(error, self.locale),
            }),
            ..Input::default()
        }
    }

    pub(super) fn hidden(&self, name: &str) -> Input {
        self.input("hidden", name, "")
    }
}

#[derive(Template)]
#[template(path = "alert.html")]
pub(super) struct Alert<'a> {
    form: &'a Form,
}

impl Alert<'_> {
    /// Each day is named once.
    fn listed(&self, times: &[LocalTime]) -> String {
        let locale = self.form.locale;
        let of_day = |times: &[LocalTime]| {
            let later = times[1..].iter().map(|time| format!(", {}", locale.clock(time)));
            locale.short_date_time(&times[0]) + &later.collect::<String>()
        };
        let days = times.chunk_by(|one, next| one.date() == next.date());
        days.map(of_day).collect::<Vec<_>>().join("; ")
    }
}

#[derive(Clone, Default, Template)]
#[template(path = "input.html")]
pub(super) struct Input {
    /// An input's type, `textarea` or `select`.
    kind: &'static str,
    name: String,
    label: String,
    pub value: String,
    was: Option<String>,
    theirs: Option<String>,
    wrong: Option<String>,
    help: String,
    attributes: &'static str,
    /// Each is a value, then its label.
    choices: Vec<(String, String)>,
}

impl HtmlSafe for Alert<'_> {}

impl HtmlSafe for Input {}

impl Input {
    pub(super) fn with(self, attributes: &'static str) -> Input {
        Input { attributes, ..self }
    }

    pub(super) fn help(self, help: impl ToString) -> Input {
        Input { help: help.to_string(), ..self }
    }

    /// Replaces what the form says is wrong with it.
    pub(super) fn marked(self, wrong: Option<String>) -> Input {
        Input { wrong, ..self }
    }

    pub(super) fn choices(self, choices: impl AsRef<[(String, String)]>) -> Input {
        Input { choices: choices.as_ref().into(), ..self }
    }
}

/// Choices that are written out in the source.
pub(super) fn choices(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|&(value, label)| (value.into(), label.into())).collect()
}

/// Choices whose labels are the keys of messages.
pub(super) fn translated_choices(
    pairs: &[(&str, &'static str)],
    locale: Locale,
) -> Vec<(String, String)> {
    pairs.iter().map(|&(value, key)| (value.into(), locale.say(key).into())).collect()
}
