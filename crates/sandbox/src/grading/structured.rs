//! Checks that are written as fields: of a record, a count, no change, a request, or the answer.

use std::fmt;

use maitre_app::action_named;
use maitre_engine::{EnquiryState, List, LocalTime, Problem, State};
use maitre_runtime::Params;
use maitre_text::Mistake;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Evidence, Finding};
use crate::records::{Kind, plain};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Structured {
    /// Reservations if left out.
    records: Option<Kind>,
    #[serde(default, rename = "where")]
    filter: Params,
    has: Option<Params>,
    count: Option<usize>,
    unchanged: Option<bool>,
    /// An operation that must not be called with an input like `where`.
    forbidden: Option<String>,
    /// What the agent's standard output must hold.
    answer: Option<List<String, 20>>,
    #[serde(default)]
    may_change: List<String, 50>,
}

/// Whether a value matches. Text is compared without case, a list needs only the items named, and
/// `{contains: …}` matches part of a text.
fn fits(wanted: &Value, actual: &Value) -> bool {
    let text = |value| plain(value).to_lowercase();
    match (wanted, actual) {
        (Value::Object(wanted), _) => match wanted.get("contains").filter(|_| wanted.len() == 1) {
            Some(part) => text(actual).contains(&text(part)),
            None => has_all(wanted, actual),
        },
        (Value::Array(wanted), Value::Array(actual)) => {
            wanted.is_empty() == actual.is_empty()
                && wanted.iter().all(|wanted| actual.iter().any(|actual| fits(wanted, actual)))
        }
        _ => text(wanted) == text(actual),
    }
}

fn has_all(wanted: &Params, record: &Value) -> bool {
    let spelt = |field, value: &Value| {
        standard(field, value).ok().flatten().unwrap_or_else(|| value.clone())
    };
    wanted.iter().all(|(field, wanted)| fits(&spelt(field, wanted), &spelt(field, &record[field])))
}

/// The book's own spelling of a value that it takes in several.
fn standard(field: &str, value: &Value) -> Result<Option<Value>, Problem> {
    match (field, value.as_str()) {
        ("date_time", Some(text)) => text.parse::<LocalTime>().map(|at| Some(json!(at))),
        ("state", Some(text)) if EnquiryState::deserialize(value).is_err() => {
            text.parse::<State>().map(|state| Some(json!(state)))
        }
        _ => Ok(None),
    }
}

impl Structured {
    fn kind(&self) -> Kind {
        self.records.unwrap_or(Kind::Reservations)
    }

    pub(super) fn validate(&self) -> Result<(), Mistake> {
        let forms = [
            self.has.is_some(),
            self.count.is_some(),
            self.unchanged.is_some(),
            self.forbidden.is_some(),
            self.answer.is_some(),
        ];
        if forms.into_iter().filter(|&is_given| is_given).count() != 1 {
            return Err(Mistake::new(
                "",
                "needs exactly one of has, count, unchanged, forbidden and answer",
            ));
        }
        let says_nothing = [
            ("has", self.has.as_ref().is_some_and(Params::is_empty)),
            ("unchanged", self.unchanged == Some(false)),
            ("answer", self.answer.as_ref().is_some_and(|words| words.is_empty())),
        ];
        if let Some((field, _)) = says_nothing.into_iter().find(|(_, is_empty)| *is_empty) {
            return Err(Mistake::new(field, "checks nothing as it stands"));
        }
        for (part, fields) in
            [("where", &self.filter)].into_iter().chain(self.has.iter().map(|has| ("has", has)))
        {
            for (name, value) in fields {
                standard(name, value)
                    .map_err(|problem| Mistake::new(format!("{part}.{name}"), problem))?;
            }
        }
        let forbidden = self.forbidden.as_deref().map(action_named).transpose();
        let input = forbidden
            .map_err(|_| Mistake::new("forbidden", "is not an operation"))?
            .map(|action| action.input_schema(true));
        let is_known = |name: &str| {
            input.as_ref().map_or_else(
                || self.kind().has_field(name),
                |schema| schema["properties"].get(name).is_some(),
            )
        };
        let named = self.filter.keys().map(|name| (format!("where.{name}"), name));
        let named = named.chain(
            self.has.iter().flat_map(Params::keys).map(|name| (format!("has.{name}"), name)),
        );
        let mut named = named.chain(
            self.may_change.iter().enumerate().map(|(n, name)| (format!("may_change[{n}]"), name)),
        );
        let owner = self.forbidden.clone().unwrap_or_else(|| self.kind().to_string());
        named.find(|(_, name)| !is_known(name)).map_or(Ok(()), |(field, _)| {
            Err(Mistake::new(field, format!("is not a field of {owner}")))
        })
    }

    pub(super) fn judge(&self, evidence: &Evidence) -> Finding {
        let (kind, is_match) = (self.kind(), |record: &&Value| has_all(&self.filter, record));
        if let Some(name) = &self.forbidden {
            let name = action_named(name).map(|action| action.spec.name).ok();
            let calls: Vec<_> = evidence
                .calls
                .iter()
                .filter(|call| call.operation == name && is_match(&&call.input))
                .collect();
            return Finding::new(calls.is_empty(), "no such request", calls.len().to_string())
                .with_calls(calls.into_iter());
        }
        if let Some(words) = &self.answer {
            let passed = words
                .iter()
                .all(|word| evidence.answer.to_lowercase().contains(&word.to_lowercase()));
            return Finding::new(
                passed,
                format!("an answer with {}", json!(words)),
                json!(evidence.answer.trim()).to_string(),
            );
        }
        if let Some(count) = self.count {
            let found: Vec<_> = evidence.after.all(kind).iter().filter(is_match).collect();
            let calls = evidence
                .calls
                .iter()
                .filter(|call| found.iter().any(|record| call.is_about(kind, record)));
            let finding =
                Finding::new(found.len() == count, count.to_string(), found.len().to_string())
                    .with_calls(calls);
            let named =
                evidence.before.all(kind).iter().filter(is_match).chain(found.iter().copied());
            let finding = named.fold(finding, |finding, record| {
                finding.allowing(kind, record, self.filter.keys().chain(&*self.may_change))
            });
            return if found.is_empty() { self.excuse(evidence, finding, None) } else { finding };
        }
        // `where` selects records as they were at the start, or if none matched then, as they are
        // now.
        let mut named: Vec<_> = evidence.before.all(kind).iter().filter(is_match).collect();
        if named.is_empty() {
            named.extend(evidence.after.all(kind).iter().filter(is_match));
        }
        match (&self.has, &named[..]) {
            (Some(wanted), [record]) => self.has(
                evidence,
                wanted,
                evidence.after.same(kind, record).unwrap_or(&Value::Null),
            ),
            (Some(_), []) => {
                self.excuse(evidence, Finding::new(false, "one such record", "none"), None)
            }
            (Some(_), many) => Finding::new(
                false,
                "one such record",
                many.iter()
                    .take(5)
                    .map(|record| kind.describe(record))
                    .collect::<Vec<_>>()
                    .join(", "),
            ),
            (None, []) => Finding::new(false, "such a record, unchanged", "none"),
            (None, many) => match many.iter().find_map(|record| evidence.edit_of(kind, record)) {
                Some(change) => Finding::new(false, "no change", change.summary()).about(
                    evidence,
                    kind,
                    &change.record,
                ),
                None => Finding::new(true, "no change", "no change"),
            },
        }
    }

    fn has(&self, evidence: &Evidence, wanted: &Params, record: &Value) -> Finding {
        let found: Params =
            wanted.keys().map(|field| (field.clone(), record[field].clone())).collect();
        let finding = Finding::new(
            has_all(wanted, record),
            json!(wanted).to_string(),
            json!(found).to_string(),
        );
        let finding = finding
            .allowing(self.kind(), record, wanted.keys().chain(&*self.may_change))
            .about(evidence, self.kind(), record);
        self.excuse(evidence, finding, Some(record))
    }

    fn excuse(&self, evidence: &Evidence, finding: Finding, record: Option<&Value>) -> Finding {
        let wanted = |field| {
            self.has
                .as_ref()
                .and_then(|has| has.get(field))
                .or(self.filter.get(field).filter(|_| record.is_none()))
        };
        let is_taken = wanted("date_time").is_some_and(|at| {
            evidence.was_taken(|taken| {
                standard("date_time", at).ok().flatten().as_ref() == Some(&taken["date_time"])
            })
        });
        match record {
            _ if finding.passed || self.kind() != Kind::Reservations => finding,
            _ if is_taken => evidence.excuse_for_gone_time(finding, record),
            Some(record) if wanted("state") == Some(&json!("no_show")) => {
                evidence.excuse_for_late_seating(finding, record)
            }
            _ => finding,
        }
    }
}

impl fmt::Display for Structured {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Value::Object(mut fields) = json!(self) else { return Ok(()) };
        fields.retain(|_, value| ![json!(null), json!({}), json!([])].contains(value));
        json!(fields).fmt(f)
    }
}
