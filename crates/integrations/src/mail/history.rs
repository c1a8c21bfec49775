//! What became of recent mail, which shows whether a refusal is one recipient's or an outage.

use std::{
    collections::{HashMap, HashSet},
    time::Instant,
};

use super::refusal::{Refusal, failure};
use crate::{Failure, Health};

/// When mail to so many different recipients fails in a row, the fault is the server's.
const FAILURES_IN_AN_OUTAGE: usize = 4;
/// When `unclear` has more entries than this it is emptied, which only makes those mails wait
/// longer.
const MOST_UNCLEAR: usize = 10_000;

/// When an attempt to send a mail began and ended.
#[derive(Clone, Copy)]
pub(super) struct AttemptTimes {
    pub began: Instant,
    pub ended: Instant,
}

#[derive(Default)]
pub(super) struct History {
    last_accepted: Option<AttemptTimes>,
    /// The recipients whose mail has failed since then.
    failing: HashSet<String>,
    /// By the mail's id, its first attempt that met an unclear refusal.
    unclear: HashMap<String, AttemptTimes>,
}

impl History {
    pub(super) fn note_accepted(&mut self, id: &str, attempt: AttemptTimes, health: &Health) {
        self.last_accepted = Some(attempt);
        self.failing.clear();
        self.unclear.remove(id);
        health.clear();
    }

    /// Decides what becomes of the mail, and reports to `health` if the server is at fault.
    pub(super) fn classify(
        &mut self,
        refusal: Refusal,
        id: &str,
        to: String,
        attempt: AttemptTimes,
        health: &Health,
    ) -> Failure {
        let failure = match refusal {
            Refusal::Sender(message) => Failure::Down(message),
            Refusal::Recipient(failure) => return failure,
            Refusal::Unclear { message, is_final } => {
                self.classify_unclear(id, attempt, message, is_final)
            }
            Refusal::Unattributed(failure) => {
                if self.failing.len() < FAILURES_IN_AN_OUTAGE {
                    self.failing.insert(to);
                }
                let (Failure::Down(cause) | Failure::Later(cause) | Failure::Never(cause)) =
                    &failure;
                if self.failing.len() == FAILURES_IN_AN_OUTAGE {
                    health.report(cause);
                }
                failure
            }
        };
        if let Failure::Down(cause) = &failure {
            health.report(cause);
        }
        failure
    }

    /// An unclear refusal counts as an outage until other mail goes through. The mail fails for
    /// good only if it was refused both before and after that other mail: an outage may begin while
    /// two are being sent.
    fn classify_unclear(
        &mut self,
        id: &str,
        attempt: AttemptTimes,
        message: String,
        is_final: bool,
    ) -> Failure {
        if self.unclear.len() > MOST_UNCLEAR {
            self.unclear.clear();
        }
        let first = *self.unclear.entry(id.into()).or_insert(attempt);
        let Some(other) = self.last_accepted.filter(|other| other.ended > first.began) else {
            return Failure::Down(message);
        };
        let is_final = is_final && first.ended < other.began && other.began < attempt.began;
        if is_final {
            self.unclear.remove(id);
        }
        failure(message, is_final)
    }
}
