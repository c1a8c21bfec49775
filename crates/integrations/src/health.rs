//! What is wrong with each outside service, going by the last call that this node made to it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use reqwest::{RequestBuilder, Response};

use crate::{innermost_cause, redact};

#[derive(Default)]
pub(crate) struct Health {
    problem: Mutex<Option<String>>,
    /// The service's credentials, which are removed from any message that quotes them.
    secrets: Vec<String>,
}

impl Health {
    pub(crate) fn with_secrets(secrets: impl IntoIterator<Item = String>) -> Health {
        Health { problem: Mutex::default(), secrets: secrets.into_iter().collect() }
    }

    /// A message from the service, with no address, phone number or secret left in it.
    pub(crate) fn redact(&self, message: &str) -> String {
        redact(message, &self.secrets)
    }

    /// Shows the service as down, with its own `message`, until a later call works.
    pub(crate) fn report(&self, message: &str) {
        *self.lock() = Some(self.redact(message));
    }

    pub(crate) fn clear(&self) {
        *self.lock() = None;
    }

    /// Reports no answer, a 401 or a 5xx, and clears the problem on any other answer. A caller
    /// that finds a problem, or a better message, in the body then calls [`Health::report`].
    pub(crate) async fn send(&self, request: RequestBuilder) -> reqwest::Result<Response> {
        let sent = request.send().await;
        match sent.as_ref().map(Response::status) {
            Ok(status) if matches!(status.as_u16(), 401 | 500..) => {
                self.report(&format!("It answered {status}"))
            }
            Ok(_) => self.clear(),
            Err(error) => self.report(&innermost_cause(error)),
        }
        sent
    }

    pub(crate) fn problem(&self) -> Option<String> {
        self.lock().clone()
    }

    fn lock(&self) -> MutexGuard<'_, Option<String>> {
        self.problem.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
