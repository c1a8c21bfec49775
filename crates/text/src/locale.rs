//! The languages, and everything that can be said in them.

use std::fmt::Display;

use maitre_engine::{FileProblem, Problem};

use crate::{FileKind, english};

/// A language, with its way of writing dates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
}

impl Locale {
    /// What is wrong with a value, worded to follow the name of its field.
    pub fn problem(self, problem: &Problem) -> String {
        match self {
            Locale::English => english::problem(problem),
        }
    }

    /// The message of an error from serde. The engine's values report their problems to serde as
    /// codes, so every such error must pass through here before a person sees it.
    pub fn serde_error(self, error: impl Display) -> String {
        let message = error.to_string();
        match Problem::from_serde_message(&message) {
            Some((problem, position)) => self.problem(&problem) + position,
            None => message,
        }
    }

    pub(crate) fn file_problem(self, problem: &FileProblem, kind: FileKind) -> String {
        match self {
            Locale::English => english::file_problem(problem, kind, |said| self.serde_error(said)),
        }
    }
}

/// What is wrong with a field: one of the engine's problems, or a caller's own words.
pub trait IntoWords {
    fn into_words(self, locale: Locale) -> String;
}

impl IntoWords for Problem {
    fn into_words(self, locale: Locale) -> String {
        locale.problem(&self)
    }
}

impl IntoWords for String {
    fn into_words(self, _: Locale) -> String {
        self
    }
}

impl IntoWords for &str {
    fn into_words(self, _: Locale) -> String {
        self.into()
    }
}
