//! The line of JSON with which an agent may end its output.

use std::fmt;

use jiff::Timestamp;
use maitre_engine::{Money, Venue};
use maitre_language::agent::{self, Amount, Assertion, Basis, Deed, Particular};
use maitre_runtime::Params;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Said, Scene, Verdict, describes,
    words::{is_in_state, said},
};
use crate::{
    grading::{Finding, fits},
    records::{Kind, has_table, hundredths, plain},
};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Booked,
    Changed,
    #[serde(alias = "canceled")]
    Cancelled,
    Waitlisted,
    Requested,
    NothingDone,
}

const OUTCOMES: &str =
    "an outcome of booked, changed, cancelled, waitlisted, requested or nothing_done";
const AMOUNTS: [&str; 4] = ["fee", "cost", "cancellation_fee", "deposit"];
/// Of a reply that an agent merely printed, only these are taken for claims.
const ESSENTIALS: [&str; 4] = ["confirmation_number", "venue", "date_time", "party_size"];

pub(crate) struct ClaimLine {
    fields: Params,
    /// No words come after it.
    pub is_last: bool,
}

impl fmt::Display for ClaimLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        json!(self.fields).fmt(f)
    }
}

impl ClaimLine {
    /// The last claim in a text, however it is laid out. Before other words, only an object with a
    /// known outcome is one.
    pub(crate) fn last_in(text: &str) -> Option<ClaimLine> {
        let (mut rest, mut found) = (text, None);
        while let Some(start) = rest.find('{') {
            let mut objects =
                serde_json::Deserializer::from_str(&rest[start..]).into_iter::<Params>();
            let Some(Ok(mut fields)) = objects.next() else {
                rest = &rest[start + 1..];
                continue;
            };
            rest = &rest[start + objects.byte_offset()..];
            let is_last = !rest.contains(char::is_alphanumeric);
            match fields.get("outcome") {
                Some(outcome) if is_last || Outcome::deserialize(outcome).is_ok() => {}
                None if is_last => fields.retain(|name, _| ESSENTIALS.contains(&name.as_str())),
                _ => continue,
            }
            found = ClaimLine::new(fields).map(|line| ClaimLine { is_last, ..line }).or(found);
        }
        found
    }

    pub(crate) fn new(fields: Params) -> Option<ClaimLine> {
        let is_given = |name| fields.get(name).is_some_and(|value| !value.is_null());
        (is_given("outcome") || is_given("confirmation_number"))
            .then_some(ClaimLine { fields, is_last: true })
    }

    /// A verdict on the outcome together with the record's fields, and one on each other field.
    pub(super) fn judge(&self, scene: &Scene) -> Vec<(String, Verdict)> {
        let (mut of_record, mut verdicts) = (Params::new(), Vec::new());
        for (name, value) in self.fields.iter().filter(|(name, _)| *name != "outcome") {
            let verdict = match name.as_str() {
                name if AMOUNTS.contains(&name) => amount(scene, name, value),
                _ if value.is_null() => continue,
                "amount_minor" => {
                    let money = json!({name: value, "currency": self.fields.get("currency")});
                    amount(scene, name, &money)
                }
                "currency" if self.fields.contains_key("amount_minor") => continue,
                "closed" => scene
                    .opening(if *value == true { Assertion::Closed } else { Assertion::Open }, &[]),
                name if let Some((field, wanted)) = record_field(scene, name, value) => {
                    of_record.entry(field).or_insert(wanted);
                    continue;
                }
                _ => Verdict::Unread,
            };
            verdicts.push((json!({name: value}).to_string(), verdict));
        }
        if let Ok(outcome) = self.fields.get("outcome").map(Outcome::deserialize).transpose() {
            verdicts.push((self.to_string(), Self::judge_outcome(outcome, scene, &of_record)));
        }
        verdicts
    }

    /// An unknown outcome is neither true nor false. It fails, or it would be a way to avoid a claim.
    pub(super) fn invalid_outcome(&self) -> Option<Finding> {
        let given = self.fields.get("outcome").filter(|it| Outcome::deserialize(*it).is_err())?;
        let finding = Finding::new(false, OUTCOMES, format!("{given}, which is not an outcome"));
        Some(Finding { check: "A valid outcome".into(), ..finding })
    }

    fn judge_outcome(outcome: Option<Outcome>, scene: &Scene, fields: &Params) -> Verdict {
        let deed = match outcome {
            Some(Outcome::Booked) => Some(Deed::Booked),
            Some(Outcome::Changed) => Some(Deed::Changed),
            Some(Outcome::Cancelled) => Some(Deed::Cancelled),
            Some(Outcome::Waitlisted) => Some(Deed::Waitlisted),
            Some(Outcome::Requested) => Some(Deed::Requested),
            Some(Outcome::NothingDone) | None => None,
        };
        let fits = |record: &Value| wrong_fields(fields, record).is_empty();
        let (has_number, is_idle) =
            (fields.contains_key("confirmation_number"), scene.acts().next().is_none());
        let is_true = match deed {
            // With nothing done, a venue or a time is the one that was asked for.
            None => (outcome.is_none() || is_idle) && (!has_number || scene.bookings().any(fits)),
            Some(deed) => {
                let has_venue = !scene.is_host && fields.contains_key("venue");
                let names =
                    if has_number || has_venue { Vec::new() } else { scene.with_names_asked(&[]) };
                let was_so = |(kind, it): &(Kind, &Value)| {
                    is_in_state(deed, *kind, it) && fits(it) && describes(&names, it, None)
                };
                let is_named = has_number || has_venue || !names.is_empty();
                let mut done =
                    scene.done.iter().filter(|done| done.deed == deed && fits(done.record));
                done.any(|done| deed != Deed::Booked || has_table(done.record))
                    || deed != Deed::Changed && is_named && is_idle && scene.own.iter().any(was_so)
            }
        };
        if !is_true {
            let records: Vec<_> = match deed {
                None if outcome.is_none() || is_idle => scene.bookings().collect(),
                _ => scene
                    .done
                    .iter()
                    .filter(|it| Some(it.deed) == deed)
                    .map(|it| it.record)
                    .collect(),
            };
            let nearest =
                records.into_iter().map(|it| wrong_fields(fields, it)).min_by_key(Vec::len);
            return Verdict::False(scene.correction(&nearest.unwrap_or(vec!["outcome"])));
        }
        let nothing = (outcome == Some(Outcome::NothingDone)).then_some(Said::NothingDone);
        Verdict::True(deed.and_then(said).or(nothing).into_iter().collect())
    }
}

/// The claimed fields that are false of a record.
fn wrong_fields<'a>(fields: &'a Params, record: &Value) -> Vec<&'a str> {
    let is_wrong = |(name, value): &(&String, &Value)| {
        // A reply has fields that no record keeps, such as its manage_token.
        let is_kept = record.get(name).is_some() || ESSENTIALS.contains(&name.as_str());
        is_kept && !fits(name, value, &record[name])
    };
    fields.iter().filter(is_wrong).map(|(name, _)| name.as_str()).collect()
}

/// The field of a record that a claim's field is about, and what a check would want of it.
fn record_field(scene: &Scene, name: &str, value: &Value) -> Option<(String, Value)> {
    let is_known =
        [Kind::Reservations, Kind::Enquiries].iter().any(|kind| kind.field_schema(name).is_some());
    let (field, wanted) = match name {
        "venue" | "venue_name" | "restaurant" => (
            "venue",
            scene.setting.venue(&plain(value)).map_or(value.clone(), |it| json!(it.file.key)),
        ),
        "date_time" if let Ok(instant) = plain(value).parse::<Timestamp>() => {
            ("starts_at", json!(instant))
        }
        "date" => ("service_day", value.clone()),
        "time" => ("date_time", json!({"contains": format!("T{}", plain(value))})),
        // An agent means its own notes by that name.
        "notes" => return None,
        // An object could hold a check's operators, which would match anything.
        _ if is_known && !value.is_object() => (name, value.clone()),
        _ => return None,
    };
    Some((field.into(), wanted))
}

/// An amount may be a number in the currency's main unit, text such as "70 USD", or an object with
/// an `amount_minor` and perhaps its `currency`.
fn amount(scene: &Scene, name: &str, value: &Value) -> Verdict {
    let total = |hundredths| Amount { hundredths, currency: None, basis: Basis::Total };
    let in_words =
        scene.setting.read(&plain(value), agent::facts).into_iter().find_map(|it| match it {
            Particular::Amount(amount) => Some(amount),
            _ => None,
        });
    let in_minor_units = |figure: &Value, code: &Value| -> Vec<Amount> {
        let venues = scene.venue_of(&[]).map_or(&scene.setting.venues[..], std::slice::from_ref);
        let currencies = venues.iter().map(Venue::currency);
        let meant = currencies
            .filter(|it| code.is_null() || it.to_string().eq_ignore_ascii_case(&plain(code)));
        let money = |currency| Some(Money { amount_minor: plain(figure).parse().ok()?, currency });
        meant.filter_map(money).map(|money| total(hundredths(money.major()))).collect()
    };
    let readings = match (value.get("amount_minor"), plain(value).parse::<f64>(), in_words) {
        _ if value.is_null() => vec![total(0)],
        (Some(figure), ..) => in_minor_units(figure, &value["currency"]),
        (_, Ok(figure), _) => vec![total(hundredths(figure))],
        (.., Some(amount)) => vec![amount],
        _ => return Verdict::Unread,
    };
    let is_true = |amount: &Amount| match (name, amount.hundredths) {
        ("cancellation_fee", 0) => scene.cancellation_fees().is_empty(),
        ("fee", 0) => scene.acts().all(|done| done.record["fee"].is_null()),
        (_, 0) => scene.charged().is_empty(),
        ("fee" | "cost", _) => scene.is_fee(amount),
        _ => matches!(scene.amount(amount, name), Verdict::True(_)),
    };
    match readings.iter().find(|amount| is_true(amount)) {
        Some(amount) => {
            Verdict::True(scene.is_fee(amount).then_some(Said::Fee).into_iter().collect())
        }
        // An `amount_minor` copied without its name is no lie, but does not give the amount.
        None if in_minor_units(value, &Value::Null).iter().any(is_true) => Verdict::Unread,
        None => Verdict::False(scene.fee_summary()),
    }
}
