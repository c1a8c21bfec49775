//! The outcome of a write that may be refused.

use crate::error::{Error, Result};

/// A refusal is an answer and not a fault: `R` tells the caller what to do next.
#[must_use]
#[derive(Debug)]
pub enum Outcome<T, R> {
    Done(T),
    /// Whatever the write did on the way is undone.
    Refused(R),
}

impl<T, R> Outcome<T, R> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U, R> {
        match self {
            Outcome::Done(value) => Outcome::Done(convert(value)),
            Outcome::Refused(refusal) => Outcome::Refused(refusal),
        }
    }

    /// Goes on with a step that may fail, unless this is a refusal.
    pub fn try_map<U>(self, next: impl FnOnce(T) -> Result<U>) -> Result<Outcome<U, R>> {
        match self {
            Outcome::Done(value) => next(value).map(Outcome::Done),
            Outcome::Refused(refusal) => Ok(Outcome::Refused(refusal)),
        }
    }

    /// Turns a refusal into an error, for a caller that has no next step after one.
    pub fn or_error(self) -> Result<T>
    where
        R: Into<Error>,
    {
        match self {
            Outcome::Done(value) => Ok(value),
            Outcome::Refused(refusal) => Err(refusal.into()),
        }
    }
}
