//! The one error body. Its messages and hints never quote what a guest or a venue wrote.

pub(crate) mod code;
pub(crate) mod details;

use std::{
    borrow::Cow,
    fmt,
    ops::{Deref, DerefMut},
};

use maitre_engine::{Invalid, Unsolved};
use maitre_store::StoreError;
use maitre_text::{IntoWords, Mistake, english};
use schemars::JsonSchema;
use serde::Serialize;

use crate::error::{code::Code, details::Details};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A message may quote the caller's own mistake, but not a megabyte of it.
const LONGEST_MESSAGE: usize = 600;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Error(Box<Body>);

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Error")]
pub struct Body {
    pub code: Code,
    pub message: String,
    /// Whether the same request may succeed if it is sent again later.
    pub retryable: bool,
    /// What to do next.
    pub hint: Cow<'static, str>,
    #[serde(flatten)]
    pub details: Details,
    pub request_id: String,
    /// Why it happened, for the operator. Callers never see this.
    #[serde(skip)]
    pub cause: Option<String>,
}

impl Error {
    pub fn new(code: Code, message: impl Into<String>) -> Error {
        Error(Box::new(Body {
            code,
            message: shortened(message.into()),
            retryable: matches!(code, Code::RateLimited | Code::Unavailable),
            hint: code.hint().into(),
            details: Details::default(),
            request_id: String::new(),
            cause: None,
        }))
    }

    pub fn invalid(field: impl Into<String>, problem: impl IntoWords) -> Error {
        let typed = problem.as_problem().cloned();
        Error::from(Mistake::new(field, problem)).with(|details| details.typed_problem = typed)
    }

    pub fn key_needed() -> Error {
        Error::new(Code::Unauthorized, "This needs a key.")
    }

    pub fn not_found(what: &str) -> Error {
        Error::new(Code::NotFound, format!("There is no such {what}."))
            .with(|details| details.missing = Some(what.into()))
    }

    pub fn unavailable(cause: impl ToString) -> Error {
        let error = Error::new(Code::Unavailable, "The book cannot be reached just now.");
        error.retry_after(1).because(cause.to_string())
    }

    pub fn internal(cause: impl ToString) -> Error {
        // The cause is often serde's, for a stored value that no longer passes its check.
        let cause = english::serde_error(cause.to_string());
        Error::new(Code::Internal, "Maitre failed. Nothing was changed.").because(cause)
    }

    pub fn hint(mut self, hint: impl Into<Cow<'static, str>>) -> Error {
        self.0.hint = hint.into();
        self
    }

    pub fn at(self, field: impl Into<String>) -> Error {
        self.with(|details| details.field = Some(shortened(field.into())))
    }

    pub fn retry_after(self, seconds: u32) -> Error {
        self.with(|details| details.retry_after_seconds = Some(seconds.max(1)))
    }

    pub fn with(mut self, set: impl FnOnce(&mut Details)) -> Error {
        set(&mut self.details);
        self
    }

    /// Adds the cause that is logged for the operator.
    pub fn because(mut self, cause: impl Into<String>) -> Error {
        self.cause = Some(cause.into());
        self
    }

    /// Stamps the error with its request's id, or a background job's name, and logs its cause.
    pub fn reported(mut self, request_id: &str) -> Error {
        self.request_id = request_id.into();
        if let Some(cause) = self.cause.take() {
            tracing::error!(request_id, cause, "failed");
        }
        self
    }
}

fn shortened(mut text: String) -> String {
    text.truncate(text.floor_char_boundary(LONGEST_MESSAGE));
    text
}

impl Deref for Error {
    type Target = Body;

    fn deref(&self) -> &Body {
        &self.0
    }
}

impl DerefMut for Error {
    fn deref_mut(&mut self) -> &mut Body {
        &mut self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<Invalid> for Error {
    fn from(Invalid { field, problem }: Invalid) -> Error {
        Error::invalid(field, problem)
    }
}

/// No caller sees this error, since a call with an unanswered question is run again.
impl From<Unsolved> for Error {
    fn from(_: Unsolved) -> Error {
        Error::new(Code::Internal, "The call needs a search for a seating plan.")
    }
}

impl From<Mistake> for Error {
    fn from(mistake: Mistake) -> Error {
        let error = Error::new(Code::InvalidRequest, format!("{mistake}.")).at(mistake.field);
        error.with(|details| details.problem = Some(shortened(mistake.problem)))
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Error {
        match error {
            StoreError::Unreadable(_) => Error::internal(error),
            _ => Error::unavailable(error),
        }
    }
}
