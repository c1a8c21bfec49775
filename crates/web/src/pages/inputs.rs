//! A form's inputs and its alert, which show what was typed and what is wrong with it.

use askama::{Template, filters::HtmlSafe};

use super::{
    form::Form,
    wording::{explain, explain_to_guest},
};

impl Form {
    pub(super) fn alert(&self) -> Alert<'_> {
        Alert { form: self }
    }

    pub(super) fn input(&self, kind: &'static str, name: &str, label: impl ToString) -> Input {
        let is_at = |field: &str| {
            field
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
            theirs: self.clashing_value(name).map(String::from),
            wrong: wrong.map(|error| match &error.details.problem {
                _ if self.is_for_guest => explain_to_guest(error, self.locale),
                Some(problem) => format!("This {problem}."),
                None => error.message.clone(),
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

    pub(super) fn choices(self, choices: impl AsRef<[(String, String)]>) -> Input {
        Input { choices: choices.as_ref().into(), ..self }
    }
}

/// Choices that are written out in the source.
pub(super) fn choices(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|&(value, label)| (value.into(), label.into())).collect()
}
