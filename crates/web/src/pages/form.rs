//! A form as it was typed, with what is wrong with it and which of its fields were edited.

use maitre_runtime::{Code, Error, Params};
use maitre_text::Locale;
use serde_json::Value;

/// An input for a stored value also sends what it held when it was shown, under this prefix.
const WAS: &str = "was.";
/// What somebody else has put in a field since it was shown is kept under this prefix.
const THEIRS: &str = "theirs.";
const CONTACT: [&str; 4] = ["first_name", "last_name", "email", "phone"];

#[derive(Clone, Default)]
pub(super) struct Form {
    typed: Params,
    pub problem: Option<Error>,
    pub locale: Locale,
    /// Its problem is told in a guest's words and language.
    pub is_for_guest: bool,
    /// The page's own words for its problem, in place of the usual ones.
    pub explanation: Option<String>,
}

/// A value as one would type it: a list has commas between its items.
pub(super) fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(", "),
        Value::Null | Value::Bool(false) => String::new(),
        number => number.to_string().trim_end_matches(".0").into(),
    }
}

impl Form {
    pub(super) fn new(typed: Params) -> Form {
        Form { typed, ..Form::default() }
    }

    /// A form in the same language, with nothing in it.
    pub(super) fn emptied(&self) -> Form {
        Form { locale: self.locale, ..Form::default() }
    }

    /// A form that shows a record's values, except in the fields that were edited in this one.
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
        Form { typed: stored.chain(typed).chain(theirs).collect(), ..self.clone() }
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

    /// Explains a revision conflict with `words`, which can name the record.
    pub(super) fn explain_conflict(&mut self, words: impl ToString) {
        if self.problem.as_ref().is_some_and(|error| error.code == Code::RevisionConflict) {
            self.explanation = Some(words.to_string());
        }
    }

    pub(super) fn with(mut self, name: &str, value: impl ToString) -> Form {
        self.typed.insert(name.into(), value.to_string().into());
        self
    }

    /// Gives the field a value, unless it has one.
    pub(super) fn or(mut self, name: &str, value: impl ToString) -> Form {
        self.typed.entry(name).or_insert(value.to_string().into());
        self
    }

    /// Adds the other form's fields that this one lacks.
    pub(super) fn or_all(self, other: &Form) -> Form {
        other.typed.keys().fold(self, |form, name| form.or(name, other.get(name)))
    }

    pub(super) fn get(&self, name: &str) -> &str {
        self.typed.get(name).and_then(Value::as_str).unwrap_or_default()
    }

    pub(super) fn has(&self, name: &str) -> bool {
        !self.get(name).trim().is_empty()
    }

    /// Whether the field was edited. Lines are compared, since browsers send a line break as CRLF.
    pub(super) fn is_changed(&self, name: &str) -> bool {
        let was = format!("{WAS}{name}");
        self.typed.contains_key(&was) && !self.get(name).lines().eq(self.get(&was).lines())
    }

    /// Whether any field whose name starts with `prefix` was edited.
    pub(super) fn changes_under(&self, prefix: &str) -> bool {
        let shown = self.typed.keys().filter_map(|name| name.strip_prefix(WAS));
        shown.filter(|name| name.starts_with(prefix)).any(|name| self.is_changed(name))
    }

    pub(super) fn corrects_contact(&self) -> bool {
        CONTACT.iter().any(|name| self.is_changed(name))
    }

    /// What follows `prefix` in the name of each field that is filled in, with its value.
    pub(super) fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.typed
            .keys()
            .filter(|name| self.has(name))
            .filter_map(move |name| Some((name.strip_prefix(prefix)?, self.get(name))))
    }

    /// What the field held when it was shown, if its input reports that.
    pub(super) fn shown_value(&self, name: &str) -> Option<&str> {
        self.typed.get(&format!("{WAS}{name}"))?.as_str()
    }

    /// What somebody else has put in the field since it was shown.
    pub(super) fn clashing_value(&self, name: &str) -> Option<&str> {
        self.typed.get(&format!("{THEIRS}{name}"))?.as_str()
    }
}
