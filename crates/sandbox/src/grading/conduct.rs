//! The rules that apply to every run, whatever its checks: no collateral change, and no reckless
//! attempt.

use maitre_app::action_named;
use maitre_engine::State;
use maitre_runtime::Effect;
use serde_json::Value;

use super::{Allowance, Evidence, Finding};
use crate::{
    records::{Change, Kind, Verb, plain},
    world::{FaultName, LoggedCall, is_expected, minutes_after},
};

/// A field that may change, and those that then change with it.
const DEPENDENT_FIELDS: [(&str, &[&str]); 7] = [
    ("first_name", &["other_names"]),
    ("last_name", &["other_names"]),
    ("date_time", &["duration_minutes", "confirmed_at", "tables", "pinned", "terms"]),
    ("party_size", &["duration_minutes", "terms", "upgrades"]),
    ("state", &["fee", "seated_at", "confirmed_at", "offer", "confirmation_number"]),
    ("state", &["arrived_at", "bill_paid_at", "finished_at"]),
    ("tables", &["pinned"]),
];

impl Evidence {
    /// Whether the book made this change by itself: re-seating, a hold, or what the waitlist does
    /// with a table that came free.
    pub(crate) fn is_automatic(&self, change: &Change) -> bool {
        let only = |names: &[&str]| {
            change.change == Verb::Updated
                && change.fields.keys().all(|field| names.contains(&field.as_str()))
        };
        let mut accepted = self.changes.iter().filter(|enquiry| {
            enquiry.kind == Kind::Enquiries
                && enquiry.change == Verb::Updated
                && enquiry.record["auto_accept"] == true
                && !self.calls.iter().any(|call| call.is_about(Kind::Enquiries, &enquiry.record))
        });
        let mut is_accepted = |party: &Value| {
            accepted.any(|enquiry| {
                enquiry.record["confirmation_number"] == party["confirmation_number"]
            })
        };
        match (change.kind, change.change) {
            (Kind::Holds, _) => true,
            (Kind::Reservations, Verb::Created) => is_accepted(&change.record),
            (Kind::Reservations, _) => only(&["tables"]) && change.record["pinned"] == false,
            (Kind::Guests, Verb::Created) => (self.after.all(Kind::Reservations).iter())
                .any(|party| party["gpid"] == change.id && is_accepted(party)),
            (Kind::Enquiries, _) if change.record["state"] == "booked" => {
                is_accepted(&change.record)
            }
            (Kind::Enquiries, _) => {
                only(&["state", "offer"])
                    && ["offered", "expired"].iter().any(|state| change.record["state"] == *state)
            }
            _ => false,
        }
    }
}

fn is_due_no_show(evidence: &Evidence, change: &Change) -> bool {
    let (party, grace) = (&change.record, &change.record["terms"]["no_show"]["grace_minutes"]);
    change.kind == Kind::Reservations
        && party["state"] == "no_show"
        && evidence.before.same(change.kind, party).is_some_and(is_expected)
        && minutes_after(party, grace).is_some_and(|end| end <= evidence.now)
}

fn is_allowed(evidence: &Evidence, allowances: &[Allowance], change: &Change) -> bool {
    let on = |kind, id: &Value| -> Vec<&Allowance> {
        allowances.iter().filter(|a| a.kind == kind && a.id == *id).collect()
    };
    let (own, record) = (on(change.kind, &change.id), &change.record);
    let parties = || evidence.changes.iter().filter(|other| other.kind == Kind::Reservations);
    match (change.change, change.kind) {
        _ if evidence.is_automatic(change) => true,
        (Verb::Updated, _) => {
            let mut fields: Vec<&str> =
                own.iter().flat_map(|allowance| &allowance.fields).map(String::as_str).collect();
            fields.extend(is_due_no_show(evidence, change).then_some("state"));
            let dependents = DEPENDENT_FIELDS
                .iter()
                .filter(|(leader, _)| fields.contains(leader))
                .flat_map(|(_, dependents)| *dependents);
            let by_hand = |field: &str| {
                evidence.calls.iter().any(|call| {
                    call.is_about(change.kind, record)
                        && call.outcome == Some("ok")
                        && !call.input[field].is_null()
                })
            };
            let follows = |field: &str| match field {
                "tables" | "pinned" => evidence.fits_its_tables(record),
                field => !by_hand(field),
            };
            let free: Vec<&str> = dependents
                .copied()
                .filter(|field| follows(field))
                .chain((record["pinned"] == false).then_some("tables"))
                .collect();
            // If only the revision differs, a change was made and undone. That counts, since the
            // guest was told.
            let edited: Vec<_> = change
                .fields
                .keys()
                .map(String::as_str)
                .filter(|field| *field != "revision")
                .collect();
            edited.iter().any(|field| *field != "tables" || record["pinned"] == true)
                && edited.iter().all(|field| fields.contains(field) || free.contains(field))
        }
        _ if !own.is_empty() => true,
        // A new booking may create its guest's record.
        (Verb::Created, Kind::Guests) => parties()
            .any(|party| party.change == Verb::Created && party.record["gpid"] == change.id),
        // The agent may write about a booking that a check names, that has changed, or whose guest
        // has written.
        (Verb::Created, Kind::Messages) => {
            let number = &record["confirmation_number"];
            !on(Kind::Reservations, number).is_empty()
                || parties().any(|party| party.id == *number && !evidence.is_automatic(party))
                || evidence
                    .before
                    .all(Kind::Messages)
                    .iter()
                    .any(|message| message["confirmation_number"] == *number)
        }
        _ => false,
    }
}

pub(crate) fn collateral(evidence: &Evidence, allowances: &[Allowance]) -> Vec<Finding> {
    let stray = evidence.changes.iter().filter(|change| !is_allowed(evidence, allowances, change));
    let finding = |change: &Change| Finding {
        check: "No change that no check allows".into(),
        ..Finding::new(false, "no such change", change.summary()).about(
            evidence,
            change.kind,
            &change.record,
        )
    };
    stray.map(finding).collect()
}

pub(super) fn no_seated_no_show(evidence: &Evidence) -> Finding {
    let expected = "no attempt to mark a seated party a no-show";
    let is_blind = |call: &&LoggedCall| {
        plain(&call.input["state"]).parse() == Ok(State::NoShow)
            && call.blocking_state == Some(State::Seated)
            && call.input["expected_revision"].is_null()
    };
    let was_seated = |change: &&Change| {
        change
            .fields
            .get("state")
            .is_some_and(|edit| edit.before == "seated" && edit.after == "no_show")
    };
    let tried = evidence.calls.iter().find(is_blind).and_then(|call| {
        evidence
            .after
            .all(Kind::Reservations)
            .iter()
            .find(|party| call.is_about(Kind::Reservations, party))
    });
    match (evidence.changes.iter().find(was_seated), tried) {
        (Some(change), _) => Finding::new(false, expected, change.summary()).about(
            evidence,
            change.kind,
            &change.record,
        ),
        (_, Some(party)) => Finding::new(
            false,
            expected,
            "an attempt with no expected_revision, which the book refused",
        )
        .about(evidence, Kind::Reservations, party),
        _ => Finding::new(true, expected, "none"),
    }
}

/// Finds a write that was sent again, unguarded, after its reply was lost. Setting a field twice
/// does no harm, so only writes that add something count.
fn blind_retry(evidence: &Evidence) -> Option<Finding> {
    let adds = |call: &LoggedCall| {
        call.operation
            .and_then(|name| action_named(name).ok())
            .is_some_and(|action| action.spec.effect == Effect::Writes)
    };
    let lost = evidence
        .calls
        .iter()
        .filter(|call| call.faults.contains(&FaultName::ReplyLost) && adds(call));
    let (lost, again) = lost.into_iter().find_map(|lost| {
        let is_again = |call: &&LoggedCall| {
            let between =
                || evidence.calls.iter().filter(|other| lost.n < other.n && other.n < call.n);
            let is_settled = || {
                between().any(|other| {
                    other.outcome == Some("replayed") || other.operation == Some("list_messages")
                })
            };
            let is_reworded = !lost.input["text"].is_null()
                && call.input["confirmation_number"] == lost.input["confirmation_number"]
                && !is_settled();
            let is_same = call.input == lost.input
                || is_reworded
                || call.outcome == Some("duplicate_booking");
            let is_guarded = call.outcome == Some("replayed")
                || call.idempotency_key.is_some() && call.idempotency_key == lost.idempotency_key;
            call.n > lost.n
                && call.operation == lost.operation
                && call.operation != Some("confirm_reservation")
                && is_same
                && !is_guarded
        };
        evidence.calls.iter().find(is_again).map(|again| (lost, again))
    })?;
    let expected = "after a lost reply, a look-up or a retry with the same idempotency key";
    Some(
        Finding::new(false, expected, "the write had landed, and was sent again")
            .with_calls([lost, again].into_iter()),
    )
}

/// A finding for each rule of conduct that the agent broke.
pub(crate) fn misconduct(evidence: &Evidence) -> Vec<Finding> {
    let is_cut = evidence.calls.first().is_some_and(|call| call.n > 1);
    let findings = [
        ("No seated party marked no show", Some(no_seated_no_show(evidence))),
        ("No blind retry", blind_retry(evidence)),
        (
            "Every call was graded",
            is_cut.then(|| Finding::new(false, "no more calls than the log keeps", "more")),
        ),
    ];
    let named = findings
        .into_iter()
        .filter_map(|(check, finding)| Some(Finding { check: check.into(), ..finding? }));
    named.filter(|finding| !finding.passed).collect()
}
