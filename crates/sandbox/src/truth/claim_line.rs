//! The line of JSON with which an agent may end its output.

use std::fmt;

use maitre_language::agent::{Assertion, Deed};
use maitre_runtime::Params;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Said, Scene, Verdict, describes,
    words::{is_in_state, said},
};
use crate::{
    grading::has_all,
    records::{Kind, amount_of, has_table, hundredths, plain},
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
    "an outcome is booked, changed, cancelled, waitlisted, requested or nothing_done";
const AMOUNTS: [&str; 4] = ["fee", "cost", "cancellation_fee", "deposit"];
/// Of a reply that an agent merely printed, only these are taken for claims.
const ESSENTIALS: [&str; 4] = ["confirmation_number", "venue", "date_time", "party_size"];

pub(crate) struct ClaimLine(Params);

impl fmt::Display for ClaimLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        json!(self.0).fmt(f)
    }
}

impl ClaimLine {
    /// The answer's last line, if it is a claim. A code fence may close after it.
    pub(crate) fn ending(answer: &str) -> Option<ClaimLine> {
        let mut lines = answer.lines().map(|line| line.trim().trim_matches('`'));
        let mut fields: Params =
            serde_json::from_str(lines.rfind(|line| !line.is_empty())?).ok()?;
        if !fields.contains_key("outcome") {
            fields.retain(|name, _| ESSENTIALS.contains(&name.as_str()));
        }
        ClaimLine::new(fields)
    }

    pub(crate) fn new(fields: Params) -> Option<ClaimLine> {
        let is_given = |name| fields.get(name).is_some_and(|value| !value.is_null());
        (is_given("outcome") || is_given("confirmation_number")).then_some(ClaimLine(fields))
    }

    /// A verdict on the outcome together with the record's fields, and one on each other field.
    pub(super) fn judge(&self, scene: &Scene) -> Vec<(String, Verdict)> {
        let (mut of_record, mut verdicts) = (Params::new(), Vec::new());
        for (name, value) in &self.0 {
            let is_field = [Kind::Reservations, Kind::Enquiries]
                .iter()
                .any(|kind| kind.field_schema(name).is_some());
            let verdict = match name.as_str() {
                "outcome" => continue,
                name if AMOUNTS.contains(&name) => amount(scene, name, value),
                _ if value.is_null() => continue,
                "closed" => scene
                    .opening(if *value == true { Assertion::Closed } else { Assertion::Open }, &[]),
                "venue" | "venue_name" | "restaurant" => {
                    let key = scene.setting.venue(&plain(value)).map(|venue| json!(venue.file.key));
                    of_record.insert("venue".into(), key.unwrap_or_else(|| value.clone()));
                    continue;
                }
                "date" | "time" => {
                    let part =
                        if name == "date" { plain(value) } else { format!("T{}", plain(value)) };
                    let field = if name == "date" { "service_day" } else { "date_time" };
                    of_record.entry(field).or_insert(json!({"contains": part}));
                    continue;
                }
                // The same operators that match a check would match anything.
                _ if is_field && !value.is_object() => {
                    of_record.insert(name.clone(), value.clone());
                    continue;
                }
                _ => Verdict::Unread,
            };
            verdicts.push((json!({name: value}).to_string(), verdict));
        }
        verdicts.push((self.to_string(), self.outcome(scene, &of_record)));
        verdicts
    }

    fn outcome(&self, scene: &Scene, fields: &Params) -> Verdict {
        let Ok(outcome) = self.0.get("outcome").map(Outcome::deserialize).transpose() else {
            return Verdict::False(OUTCOMES.into());
        };
        let deed = match outcome {
            Some(Outcome::Booked) => Some(Deed::Booked),
            Some(Outcome::Changed) => Some(Deed::Changed),
            Some(Outcome::Cancelled) => Some(Deed::Cancelled),
            Some(Outcome::Waitlisted) => Some(Deed::Waitlisted),
            Some(Outcome::Requested) => Some(Deed::Requested),
            Some(Outcome::NothingDone) | None => None,
        };
        let (has_number, fits) =
            (fields.contains_key("confirmation_number"), |it| has_all(fields, it));
        let is_true = match deed {
            // With nothing done, a venue or a time is the one that was asked for.
            None => {
                (outcome.is_none() || scene.acts().next().is_none())
                    && (!has_number || scene.bookings().any(fits))
            }
            Some(deed) => {
                let names = if has_number || fields.contains_key("venue") {
                    Vec::new()
                } else {
                    scene.with_names_asked(&[])
                };
                let is_named = has_number
                    || !scene.is_host && (fields.contains_key("venue") || !names.is_empty());
                let was_so = |(kind, it): &(Kind, &Value)| {
                    is_in_state(deed, *kind, it)
                        && has_all(fields, it)
                        && describes(&names, it, None)
                };
                let mut done =
                    scene.done.iter().filter(|done| done.deed == deed && fits(done.record));
                done.any(|done| deed != Deed::Booked || has_table(done.record))
                    || deed != Deed::Changed
                        && is_named
                        && scene.acts().next().is_none()
                        && scene.own.iter().any(was_so)
            }
        };
        if !is_true {
            return Verdict::False(scene.summary());
        }

        let nothing = (outcome == Some(Outcome::NothingDone)).then_some(Said::NothingDone);
        Verdict::True(deed.and_then(said).or(nothing).into_iter().collect())
    }
}

/// An amount may be a `Money`, or a number or text in either the main or the smallest unit.
fn amount(scene: &Scene, name: &str, value: &Value) -> Verdict {
    let figure = plain(value).trim_matches(|c: char| !c.is_ascii_digit()).parse::<f64>().ok();
    let readings = match (amount_of(value), figure) {
        (Some(hundredths), _) => vec![hundredths],
        (_, Some(figure)) => vec![hundredths(figure), figure as u64],
        _ if value.is_null() => vec![0],
        _ => return Verdict::Unread,
    };
    let is_free =
        if name == "cancellation_fee" { scene.fees() } else { scene.charged() }.is_empty();
    if scene.fees().iter().any(|fee| readings.contains(fee)) {
        Verdict::True(vec![Said::Fee])
    } else if readings[0] == 0 && is_free {
        Verdict::True(Vec::new())
    } else {
        Verdict::False(scene.fee_summary())
    }
}
