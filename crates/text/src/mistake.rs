//! Errors that are already in words, for the crates that add checks of their own to the engine's.

use std::fmt;

use maitre_engine::{FileError, Invalid, Problem, line_of_field};

use crate::{FileKind, english};

/// What is wrong with a field: one of the engine's problems, or a caller's own words.
pub trait IntoWords {
    fn into_words(self) -> String;

    /// The engine's problem, if it is one. Unlike words, it can be put into any language.
    fn as_problem(&self) -> Option<&Problem> {
        None
    }
}

impl IntoWords for Problem {
    fn into_words(self) -> String {
        english::problem(&self)
    }

    fn as_problem(&self) -> Option<&Problem> {
        Some(self)
    }
}

impl IntoWords for String {
    fn into_words(self) -> String {
        self
    }
}

impl IntoWords for &str {
    fn into_words(self) -> String {
        self.into()
    }
}

/// A field whose value is wrong, with the problem in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub field: String,
    pub problem: String,
}

impl Mistake {
    pub fn new(field: impl Into<String>, problem: impl IntoWords) -> Mistake {
        Mistake { field: field.into(), problem: problem.into_words() }
    }
}

impl From<Invalid> for Mistake {
    fn from(Invalid { field, problem }: Invalid) -> Mistake {
        Mistake::new(field, problem)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.field, self.problem)
    }
}

impl std::error::Error for Mistake {}

/// A mistake in a file and where it is, with the problem in English.
#[derive(Debug, PartialEq, Eq)]
pub struct FileMistake {
    pub line: Option<u64>,
    pub field: Option<String>,
    pub problem: String,
}

impl FileMistake {
    pub fn new(FileError { line, field, problem }: FileError, kind: FileKind) -> FileMistake {
        FileMistake { line, field, problem: english::file_problem(&problem, kind) }
    }

    /// Finds the line of a mistake that was noticed after `text` was read.
    pub fn locate(text: &str, Mistake { field, problem }: Mistake) -> FileMistake {
        FileMistake { line: line_of_field(text, &field), field: Some(field), problem }
    }
}

impl fmt::Display for FileMistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.line.iter().try_for_each(|&line| write!(f, "{}: ", english::line_number(line)))?;
        self.field.iter().try_for_each(|field| write!(f, "{field}: "))?;
        f.write_str(&self.problem)
    }
}

impl std::error::Error for FileMistake {}
