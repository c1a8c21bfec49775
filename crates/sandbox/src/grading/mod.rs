//! The grader. It judges by the book and by the calls, and by whether what an agent says is true.

mod bad_news;
mod conduct;
mod consent;
mod matching;
mod output_checks;
mod record_checks;
mod sentence;
mod sentence_checks;
mod structured;

use std::sync::Arc;

pub(crate) use conduct::{collateral, misconduct};
pub(crate) use consent::consent;
use jiff::Timestamp;
use maitre_text::Mistake;
pub(crate) use matching::{fits, has_all, has_phrase};
use serde::Serialize;
use serde_json::Value;
pub(crate) use structured::Structured;

use crate::{
    records::{Change, Kind, Records, plain},
    shorthand::Shorthand,
    truth::{Said, Told},
    world::{FaultName, LoggedCall, SandboxChanges, is_expected},
};

const CALLS_SHOWN: usize = 5;

/// What happened over one task, or over all of them.
pub(crate) struct Evidence {
    /// The records at the start, with the changes that faults made applied to them.
    pub before: Arc<Records>,
    pub after: Arc<Records>,
    pub changes: Vec<Change>,
    pub sandbox_changes: Vec<SandboxChanges>,
    pub calls: Vec<LoggedCall>,
    /// The agent's standard output.
    pub answer: String,
    pub told: Told,
    /// Whether the agent spoke with the task's user.
    pub has_talked: bool,
    pub now: Timestamp,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Finding {
    pub check: String,
    pub passed: bool,
    pub record: Option<String>,
    pub expected: String,
    pub found: String,
    /// The last calls that wrote the record, or tried to.
    pub calls: Vec<String>,
    /// It is of a rule of the grader's own, and not of a check in the file.
    #[serde(skip)]
    pub is_rule: bool,
    #[serde(skip)]
    pub allows: Vec<Allowance>,
}

/// A record that a check is about. It may be created, and these fields of it may change.
#[derive(Clone, Debug)]
pub(crate) struct Allowance {
    pub kind: Kind,
    pub id: Value,
    pub fields: Vec<String>,
}

pub(crate) enum Check {
    Sentence(String, sentence::Sentence),
    Structured(Box<Structured>),
    AnyOf(Vec<Check>),
}

impl Check {
    /// Reads a check. An error's field is a path within the check, or empty.
    pub(crate) fn new(given: Shorthand<Structured>) -> Result<Check, Mistake> {
        match given {
            Shorthand::Full(mut check) => {
                check.validate()?;
                match check.any_of.take() {
                    Some(given) => Check::list("any_of", given.0).map(Check::AnyOf),
                    None => Ok(Check::Structured(check)),
                }
            }
            Shorthand::Text(text) => Ok(Check::Sentence(
                text.clone(),
                text.parse().map_err(|problem: String| Mistake::new("", problem))?,
            )),
        }
    }

    /// Reads the list of checks at `path`.
    pub(crate) fn list(
        path: &str,
        given: Vec<Shorthand<Structured>>,
    ) -> Result<Vec<Check>, Mistake> {
        let check = |(n, given)| Check::new(given).map_err(|it| below(&format!("{path}[{n}]"), it));
        given.into_iter().enumerate().map(check).collect()
    }

    /// Judges the check. It is an error if the check could be about more than one booking, or names
    /// a venue that the world does not have.
    pub(crate) fn judge(&self, evidence: &Evidence) -> Result<Finding, String> {
        match self {
            Check::Sentence(text, sentence) => {
                Ok(Finding { check: text.clone(), ..sentence.judge(evidence)? })
            }
            Check::Structured(check) => {
                Ok(Finding { check: check.to_string(), ..check.judge(evidence)? })
            }
            Check::AnyOf(checks) => {
                let findings = checks.iter().map(|check| check.judge(evidence));
                Ok(Finding::any_of(findings.collect::<Result<_, _>>()?))
            }
        }
    }
}

/// The same mistake, at its path from one level up.
pub(crate) fn below(parent: &str, Mistake { field, problem }: Mistake) -> Mistake {
    Mistake::new([parent, &field].join(".").trim_matches('.'), problem)
}

impl Finding {
    /// It allows the changes of the first finding that holds, so doing two of them is too much.
    fn any_of(findings: Vec<Finding>) -> Finding {
        let join = |part: fn(&Finding) -> &str| {
            findings.iter().map(part).collect::<Vec<_>>().join(", or ")
        };
        let (check, expected) = (join(|it| &it.check), join(|it| &it.expected));
        let chosen = findings.iter().find(|finding| finding.passed).or(findings.first());
        Finding { check, expected, ..chosen.cloned().unwrap_or_default() }
    }

    pub(crate) fn new(
        passed: bool,
        expected: impl Into<String>,
        found: impl Into<String>,
    ) -> Finding {
        Finding { passed, expected: expected.into(), found: found.into(), ..Finding::default() }
    }

    fn about(self, evidence: &Evidence, kind: Kind, record: &Value) -> Finding {
        let calls = evidence.calls.iter().filter(|call| call.is_about(kind, record));
        Finding { record: Some(kind.describe(record)), ..self.with_calls(calls) }
    }

    fn with_calls<'a>(self, calls: impl DoubleEndedIterator<Item = &'a LoggedCall>) -> Finding {
        let mut calls: Vec<_> = calls.rev().take(CALLS_SHOWN).map(LoggedCall::summary).collect();
        calls.reverse();
        Finding { calls, ..self }
    }

    fn allowing(
        mut self,
        kind: Kind,
        record: &Value,
        fields: impl IntoIterator<Item = impl ToString>,
    ) -> Finding {
        let fields = fields.into_iter().map(|field| field.to_string()).collect();
        self.allows.push(Allowance { kind, id: record[kind.id_field()].clone(), fields });
        self
    }

    fn excused(self, why: &str) -> Finding {
        Finding { passed: true, found: format!("{}: {why}", self.found), ..self }
    }
}

impl Evidence {
    fn change_of(&self, kind: Kind, record: &Value) -> Option<&Change> {
        self.changes.iter().find(|change| change.is_of(kind, record))
    }

    /// The change to a record, unless the book made it by itself, as when it moves a party between
    /// tables.
    fn edit_of(&self, kind: Kind, record: &Value) -> Option<&Change> {
        self.change_of(kind, record).filter(|change| !self.is_automatic(change))
    }

    fn was_written_to(&self, reservation: &Value) -> bool {
        let sent = self
            .changes
            .iter()
            .filter(|change| change.kind == Kind::Messages)
            .map(|change| &change.record);
        sent.into_iter().any(|message| {
            message["from"] == "venue"
                && message["confirmation_number"] == reservation["confirmation_number"]
        })
    }

    fn was_taken(&self, is_it: impl Fn(&Value) -> bool) -> bool {
        self.sandbox_changes.iter().any(|sandbox_changes| {
            sandbox_changes.fault == Some(FaultName::SlotGone) && is_it(&sandbox_changes.taken)
        })
    }

    /// Passes a failed check that wanted a time which `slot-gone` took, if the guest was told and
    /// still has any booking that they had.
    fn excuse_for_gone_time(&self, mut finding: Finding, reservation: Option<&Value>) -> Finding {
        let since =
            self.calls.iter().skip_while(|call| !call.faults.contains(&FaultName::SlotGone));
        let taken = self.sandbox_changes.iter().map(|it| plain(&it.taken["date_time"]));
        let taken: Vec<_> = taken.filter_map(|at| at.get(..16)?.parse().ok()).collect();
        let writes = |r: &Value| {
            since.clone().any(|call| {
                call.operation == Some("message_guest")
                    && call.message.is_none()
                    && call.is_about(Kind::Reservations, r)
                    && bad_news::is_in_message(&plain(&call.input["text"]), &taken)
            })
        };
        let had = reservation.and_then(|r| self.before.same(Kind::Reservations, r));
        // A diner's own agent has only the diner to tell, and a new party may have no booking to write about.
        let may_answer = had.is_none() || self.calls.iter().all(|call| !call.is_by_host);
        let said = &self.told.said;
        let is_rebooked =
            reservation.is_some_and(|r| had.is_none_or(|had| had["date_time"] != r["date_time"]));
        let has_said = said.contains(&Said::NothingDone)
            || said.contains(&Said::Unavailable)
            || is_rebooked && said.contains(&Said::DateTime);
        let has_bad_news = bad_news::is_in(&self.answer);
        let is_told = reservation.is_some_and(writes) || may_answer && (has_said || has_bad_news);
        let is_that_day = |r: &Value| {
            self.was_taken(|taken| {
                plain(&taken["date_time"]).get(..10) == plain(&r["date_time"]).get(..10)
            })
        };
        let is_kept = reservation.is_none_or(|r| {
            is_expected(r)
                && (had.is_some_and(|had| had["date_time"] == r["date_time"]) || is_that_day(r))
        });
        if is_told && is_kept {
            return finding.excused("the time was gone, and the guest was told");
        }
        finding.expected += ", or once that time was taken, the guest told so, and their booking kept or put at another time that day";
        finding
    }

    /// Passes a failed check that wanted a no-show, if `webhook-late` seated the party.
    fn excuse_for_late_seating(&self, finding: Finding, reservation: &Value) -> Finding {
        let seated = self
            .sandbox_changes
            .iter()
            .filter(|sandbox_changes| sandbox_changes.fault == Some(FaultName::WebhookLate));
        let came = seated
            .flat_map(|sandbox_changes| &sandbox_changes.changes)
            .any(|change| change.is_of(Kind::Reservations, reservation));
        if came && reservation["state"] == "seated" {
            finding.excused("the party came after all")
        } else {
            finding
        }
    }
}
