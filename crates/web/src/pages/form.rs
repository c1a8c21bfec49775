//! A form as it was typed, with what is wrong with it, and the inputs that show both.

use askama::{Template, filters::HtmlSafe};
use maitre_runtime::{Code, Error, Params};
use serde_json::Value;

/// An input that tells what it held when it was shown sends that too, under this prefix.
const WAS: &str = "was.";
/// What somebody else has put in a field since it was shown is kept under this prefix.
const THEIRS: &str = "theirs.";
const CONTACT: [&str; 4] = ["first_name", "last_name", "email", "phone"];

#[derive(Clone, Default)]
pub(super) struct Form {
    typed: Params,
    pub problem: Option<Error>,
}

/// As one would type it: a list has commas between its items.
pub(super) fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(", "),
        Value::Null | Value::Bool(false) => String::new(),
        number => number.to_string().trim_end_matches(".0").into(),
    }
}

/// A refusal in words for a person: "Tables 3, max must be a number."
pub(super) fn explain(error: &Error) -> String {
    let details = &error.details;
    let text = match (&details.field, &details.problem, details.no_table) {
        (Some(field), Some(problem), _) => format!("{} {problem}.", field_in_words(field)),
        // The message would begin by repeating what was asked for.
        (.., Some(reason)) => reason.explain().into(),
        _ => error.message.clone(),
    };
    capitalised(&text)
}

/// `file.tables[2].max` is "tables 3, max".
fn field_in_words(field: &str) -> String {
    let word =
        |step: &str| step.parse::<usize>().map_or(format!(", {step}"), |n| format!(" {}", n + 1));
    let steps = field.trim_start_matches("file.").split(['.', '[', ']']);
    let words: String = steps.filter(|step| !step.is_empty()).map(word).collect();
    words.trim_start_matches(", ").replace('_', " ")
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Form {
    pub(super) fn new(typed: Params) -> Form {
        Form { typed, problem: None }
    }

    /// A record's own values, with what was changed in this form over them.
    pub(super) fn over(&self, record: &Value) -> Form {
        let stored = record.as_object().into_iter().flatten();
        let stored = stored.flat_map(|(name, value)| {
            [name.clone(), format!("{WAS}{name}")].map(|name| (name, as_typed(value).into()))
        });
        let typed = self.typed.clone().into_iter().filter(|(name, _)| {
            !name.starts_with(WAS) && (record.get(name).is_none() || self.is_changed(name))
        });
        let theirs =
            self.clashes(record).map(|(name, now)| (format!("{THEIRS}{name}"), now.into()));
        Form { typed: stored.chain(typed).chain(theirs).collect(), problem: self.problem.clone() }
    }

    /// The fields that were changed both here and in the record, each with the record's value.
    fn clashes<'a>(&'a self, record: &'a Value) -> impl Iterator<Item = (&'a str, String)> {
        let stored = record.as_object().into_iter().flatten();
        stored.map(|(name, value)| (&**name, as_typed(value))).filter(|(name, now)| {
            let differs = |field: &str| !self.get(field).lines().eq(now.lines());
            self.is_changed(name) && differs(name) && differs(&format!("{WAS}{name}"))
        })
    }

    /// Refuses a form that would silently replace what somebody else has put in the record.
    pub(super) fn check_no_clash(&self, record: &Value) -> Result<(), Error> {
        let clash = || Error::new(Code::RevisionConflict, "Somebody else has just changed this.");
        self.clashes(record).next().map_or(Ok(()), |_| Err(clash()))
    }

    /// Puts a conflict of revisions in words that name the thing.
    pub(super) fn explain_conflict(&mut self, words: &str) {
        let conflict = self.problem.iter_mut().filter(|error| error.code == Code::RevisionConflict);
        conflict.for_each(|error| error.message = words.into());
    }

    pub(super) fn with(mut self, name: &str, value: impl ToString) -> Form {
        self.typed.insert(name.into(), value.to_string().into());
        self
    }

    pub(super) fn or(mut self, name: &str, value: impl ToString) -> Form {
        self.typed.entry(name).or_insert(value.to_string().into());
        self
    }

    pub(super) fn get(&self, name: &str) -> &str {
        self.typed.get(name).and_then(Value::as_str).unwrap_or_default()
    }

    pub(super) fn has(&self, name: &str) -> bool {
        !self.get(name).trim().is_empty()
    }

    /// Browsers send a line break as two characters.
    pub(super) fn is_changed(&self, name: &str) -> bool {
        let was = format!("{WAS}{name}");
        self.typed.contains_key(&was) && !self.get(name).lines().eq(self.get(&was).lines())
    }

    /// `params`, with those of these fields that are filled in.
    pub(super) fn filled(&self, params: Value, names: &[&str]) -> Value {
        self.add(params, names.iter().filter(|name| self.has(name)))
    }

    /// `params`, with only those of these fields that were changed, so that another's change stands.
    pub(super) fn changed(&self, params: Value, names: &[&str]) -> Value {
        self.add(params, names.iter().filter(|name| self.is_changed(name)))
    }

    /// As `changed`, for fields that hold lists. Only an empty list clears one, not blank text.
    pub(super) fn changed_lists(&self, params: Value, names: &[&str]) -> Value {
        let mut params = self.changed(params, names);
        for name in names.iter().filter(|name| self.is_changed(name)) {
            if self.get(name).trim_matches([',', ' ']).is_empty() {
                params[name] = Value::Array(Vec::new());
            }
        }
        params
    }

    pub(super) fn corrects_contact(&self) -> bool {
        CONTACT.iter().any(|name| self.is_changed(name))
    }

    /// `params`, with the changes to a booking's name and contact. An emptied address is removed.
    pub(super) fn with_contact_changes(&self, params: Value) -> Value {
        let mut params = self.changed(params, &CONTACT);
        let is_emptied = |name: &&str| self.is_changed(name) && !self.has(name);
        let emptied: Vec<_> = ["email", "phone"].into_iter().filter(is_emptied).collect();
        if !emptied.is_empty() {
            params["remove"] = emptied.into();
        }
        params
    }

    fn add<'a>(&self, mut params: Value, names: impl Iterator<Item = &'a &'a str>) -> Value {
        names.for_each(|name| params[name] = self.get(name).into());
        params
    }

    /// What follows `prefix` in the name of each field that is filled in, with its value.
    pub(super) fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.typed
            .keys()
            .filter(|name| self.has(name))
            .filter_map(move |name| Some((name.strip_prefix(prefix)?, self.get(name))))
    }

    pub(super) fn alert(&self) -> Alert<'_> {
        Alert { problem: self.problem.as_ref() }
    }

    pub(super) fn input(&self, kind: &'static str, name: &str, label: &str) -> Input {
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
            label: label.into(),
            value: if kind == "password" { "" } else { self.get(name) }.into(),
            was: self.typed.get(&format!("{WAS}{name}")).map(as_typed),
            theirs: self.typed.get(&format!("{THEIRS}{name}")).map(as_typed),
            wrong: wrong.map(|error| match &error.details.problem {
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
    problem: Option<&'a Error>,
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
    help: &'static str,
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

    pub(super) fn help(self, help: &'static str) -> Input {
        Input { help, ..self }
    }

    pub(super) fn choices(self, choices: impl AsRef<[(String, String)]>) -> Input {
        Input { choices: choices.as_ref().into(), ..self }
    }
}

/// Choices that are written out in the source.
pub(super) fn choices(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|&(value, label)| (value.into(), label.into())).collect()
}
