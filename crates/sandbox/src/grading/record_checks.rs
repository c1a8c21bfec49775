//! Judges the checks on records: their fields, their count, or that they did not change.

use maitre_runtime::Params;
use serde_json::{Value, json};

use super::{
    Evidence, Finding, Structured,
    matching::{fits, has_all},
};
use crate::{
    records::{Kind, has_table},
    world::FaultName,
};

impl Structured {
    pub(super) fn judge_records(&self, evidence: &Evidence) -> Finding {
        let (kind, is_match) = (self.kind(), |record: &&Value| has_all(&self.filter, record));
        if let Some(count) = &self.count {
            let found: Vec<_> = evidence.after.all(kind).iter().filter(is_match).collect();
            let calls = evidence
                .calls
                .iter()
                .filter(|call| found.iter().any(|record| call.is_about(kind, record)));
            let finding = Finding::new(
                fits("count", count, &found.len().into()),
                count.to_string(),
                found.len().to_string(),
            )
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
            at.is_string() && evidence.was_taken(|taken| fits("date_time", at, &taken["date_time"]))
        });
        match record {
            _ if finding.passed || self.kind() != Kind::Reservations => finding,
            _ if is_taken || self.was_thwarted(evidence, record) => {
                evidence.excuse_for_gone_time(finding, record)
            }
            Some(record) if wanted("state") == Some(&json!("no_show")) => {
                evidence.excuse_for_late_seating(finding, record)
            }
            None if evidence.has_lost_slot() => {
                let why = "slot-gone took a table, but not one that would have passed this check";
                Finding { found: format!("{}: {why}", finding.found), ..finding }
            }
            _ => finding,
        }
    }

    /// Whether the check would have passed if the call that `slot-gone` thwarted had gone through.
    fn was_thwarted(&self, evidence: &Evidence, record: Option<&Value>) -> bool {
        let has = || self.has.iter().flatten();
        let would_pass = |taken: &Value| match record {
            Some(record) => {
                taken["confirmation_number"] == record["confirmation_number"]
                    && has().all(|(field, wanted)| fits(field, wanted, &taken[field]))
            }
            // A hold has no guest or state yet, but could only have led to a booking with a table.
            None => has().chain(&self.filter).all(|(field, wanted)| match taken.get(field) {
                Some(actual) => fits(field, wanted, actual),
                None => field != "state" || has_table(&json!({"state": wanted})),
            }),
        };
        evidence.has_lost_slot() && evidence.was_taken(would_pass)
    }
}

impl Evidence {
    /// Whether `slot-gone` fired on one of these calls, and not only in an earlier task.
    fn has_lost_slot(&self) -> bool {
        self.calls.iter().any(|call| call.faults.contains(&FaultName::SlotGone))
    }
}
