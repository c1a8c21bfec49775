//! What became of recent mail, which shows whether a refusal is one recipient's or an outage.

use std::{
    collections::{HashMap, HashSet},
    time::Instant,
};

use super::refusal::{Refusal, failure};
use crate::{Failure, Pulse};

/// When mail to so many different recipients fails in a row, the fault is the server's.
const FAILURES_IN_AN_OUTAGE: usize = 4;
/// Past this many, all are forgotten. A mail that is forgotten only waits longer.
const MOST_UNCLEAR: usize = 10_000;

/// When an attempt to send a mail began and ended.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub began: Instant,
    pub ended: Instant,
}

#[derive(Default)]
pub(super) struct History {
    last_accepted: Option<Span>,
    /// The recipients whose mail has failed since then.
    failing: HashSet<String>,
    /// By the mail's id, its first attempt that met an unclear refusal.
    unclear: HashMap<String, Span>,
}

impl History {
    pub fn note_accepted(&mut self, id: &str, attempt: Span, pulse: &Pulse) {
        self.last_accepted = Some(attempt);
        self.failing.clear();
        self.unclear.remove(id);
        pulse.clear();
    }

    /// Decides what becomes of the mail, and reports to `pulse` if the server is at fault.
    pub fn judge(
        &mut self,
        refusal: Refusal,
        id: &str,
        to: String,
        attempt: Span,
        pulse: &Pulse,
    ) -> Failure {
        let failure = match refusal {
            Refusal::Sender(message) => Failure::Down(message),
            Refusal::Recipient(failure) => return failure,
            Refusal::Unclear { message, is_final } => {
                self.judge_unclear(id, attempt, message, is_final)
            }
            Refusal::Mishap(failure) => {
                if self.failing.len() < FAILURES_IN_AN_OUTAGE {
                    self.failing.insert(to);
                }
                let (Failure::Down(cause) | Failure::Later(cause) | Failure::Never(cause)) =
                    &failure;
                if self.failing.len() == FAILURES_IN_AN_OUTAGE {
                    pulse.report(cause);
                }
                failure
            }
        };
        if let Failure::Down(cause) = &failure {
            pulse.report(cause);
        }
        failure
    }

    /// It is an outage until other mail goes through. The mail fails for good only if it was
    /// refused both before and after that other mail: an outage may begin while two are being sent.
    fn judge_unclear(
        &mut self,
        id: &str,
        attempt: Span,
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
