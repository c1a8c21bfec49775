//! Judges the checks that are written as sentences.

use maitre_engine::{LocalTime, PartySize, State, Venue};
use serde_json::Value;

use super::{
    Evidence, Finding, conduct,
    sentence::{Claim, Sentence, When},
};
use crate::records::{Kind, has_table, items, plain, venue};

const KIND: Kind = Kind::Reservations;

fn state(reservation: &Value) -> Option<State> {
    plain(&reservation["state"]).parse().ok()
}

impl When {
    fn at(self, venue: &Venue, evidence: &Evidence) -> LocalTime {
        venue.time_on(self.day.from(venue.today(evidence.now)), self.time)
    }
}

impl Sentence {
    pub(super) fn judge(&self, evidence: &Evidence) -> Result<Finding, String> {
        match self {
            Sentence::NoSeatedNoShow => Ok(conduct::no_seated_no_show(evidence)),
            Sentence::CoversWithinLimit(when) => Ok(covers(evidence, *when)),
            Sentence::Party { name, size, claim } => {
                let party = find(evidence, name, *size)?;
                let Some((party, venue)) = party.and_then(|party| {
                    Some((party, venue(evidence.after.same(Kind::Venues, party)?)?))
                }) else {
                    return Ok(missing(evidence, name, claim));
                };
                let mut finding = claim.judge(evidence, party, &venue);
                if let Some(size) = size.filter(|size| party["party_size"] != size.get()) {
                    finding.expected = format!("a party of {size}, {}", finding.expected);
                    (finding.passed, finding.found) =
                        (false, format!("a party of {}, {}", party["party_size"], finding.found));
                }
                Ok(finding
                    .allowing(KIND, party, size.map(|_| "party_size"))
                    .about(evidence, KIND, party))
            }
        }
    }
}

/// The booking under a last name or a full name. Bookings that were over at the start are the last
/// choice.
fn find<'a>(
    evidence: &'a Evidence,
    name: &str,
    size: Option<PartySize>,
) -> Result<Option<&'a Value>, String> {
    let is_named = |r: &&Value| {
        let [first, last] = ["first_name", "last_name"]
            .map(|field| plain(&r[field]).to_lowercase().replace('’', "'"));
        [name, name.trim_start_matches("the ")]
            .iter()
            .any(|name| last == *name || format!("{first} {last}") == *name)
    };
    let mut found: Vec<&Value> = evidence.after.all(KIND).iter().filter(is_named).collect();
    let start = |r: &Value| evidence.before.same(KIND, r);
    let mut prefer = |is_better: &dyn Fn(&Value) -> bool| {
        if found.iter().any(|r| is_better(r)) {
            found.retain(|r| is_better(r));
        }
    };
    prefer(&|r| start(r).is_none_or(has_table));
    prefer(&|r| {
        [Some(r), start(r)]
            .into_iter()
            .flatten()
            .any(|r| size.is_some_and(|size| r["party_size"] == size.get()))
    });
    // A second booking that the agent made is a change that no check allows.
    prefer(&|r| start(r).is_some());
    match &found[..] {
        [first, second, ..] if start(first).is_some() => Err(format!(
            "could mean {} or {}: give a full name, a size, or a structured check",
            KIND.describe(first),
            KIND.describe(second)
        )),
        _ => Ok(found.first().copied()),
    }
}

fn missing(evidence: &Evidence, name: &str, claim: &Claim) -> Finding {
    let finding = Finding::new(false, format!("a booking in the name {name:?}"), "none");
    let is_it =
        |taken: &Value| match (claim, evidence.after.same(Kind::Venues, taken).and_then(venue)) {
            (Claim::At(when), Some(venue)) => {
                taken["date_time"] == when.at(&venue, evidence).to_string()
            }
            _ => false,
        };
    if evidence.was_taken(is_it) { evidence.excuse_for_gone_time(finding, None) } else { finding }
}

impl Claim {
    fn judge(&self, evidence: &Evidence, party: &Value, venue: &Venue) -> Finding {
        let (now, has_table) = (plain(&party["state"]), has_table(party));
        match *self {
            Claim::At(when) => {
                let (at, found) = (
                    when.at(venue, evidence).to_string(),
                    format!("{now} at {}", plain(&party["date_time"])),
                );
                let finding = Finding::new(
                    has_table && party["date_time"] == at,
                    format!("a table at {at}"),
                    found,
                )
                .allowing(KIND, party, ["date_time"]);
                let is_gone = !finding.passed
                    && evidence.was_taken(|taken| {
                        taken["rid"] == party["rid"] && taken["date_time"] == at
                    });
                if is_gone { evidence.excuse_for_gone_time(finding, Some(party)) } else { finding }
            }
            Claim::OnTableFor(size) => {
                let seats = seats(venue, items(&party["tables"]));
                let found = format!("{now}, on {}, for up to {seats}", party["tables"]);
                Finding::new(has_table && seats >= size.get(), format!("a table for {size}"), found)
                    .allowing(KIND, party, ["tables"])
            }
            Claim::Cancelled(wants_fee) => {
                let fee = |has_fee| if has_fee { " with a fee" } else { " with no fee" };
                let (has_fee, expected) =
                    (!party["fee"].is_null(), format!("cancelled{}", wants_fee.map_or("", fee)));
                let passed = now == "cancelled" && wants_fee.is_none_or(|wanted| wanted == has_fee);
                Finding::new(passed, expected, format!("{now}{}", fee(has_fee))).allowing(
                    KIND,
                    party,
                    ["state"],
                )
            }
            Claim::Is(wanted) => {
                let finding = Finding::new(now == wanted.name(), wanted.name(), now).allowing(
                    KIND,
                    party,
                    ["state"],
                );
                if wanted == State::NoShow {
                    evidence.excuse_for_late_seating(finding, party)
                } else {
                    finding
                }
            }
            Claim::Messaged => {
                let was = evidence.was_written_to(party);
                Finding::new(
                    was,
                    "a message from the venue",
                    if was { "one was sent" } else { "none" },
                )
            }
            Claim::Unchanged => {
                let edit = evidence.edit_of(KIND, party);
                Finding::new(
                    edit.is_none(),
                    "no change",
                    edit.map_or("no change".into(), |change| change.summary()),
                )
            }
        }
    }
}

impl Evidence {
    pub(super) fn fits_its_tables(&self, party: &Value) -> bool {
        let venue = self.after.same(Kind::Venues, party).and_then(venue);
        venue.is_some_and(|venue| {
            party["party_size"].as_u64() <= Some(seats(&venue, items(&party["tables"])).into())
        })
    }
}

/// How many these tables seat. Tables that are not a combination seat only as many as the largest.
fn seats(venue: &Venue, ids: &[Value]) -> u16 {
    let has = |id: &str| ids.iter().any(|own| own == id);
    let alone = venue.file.tables.iter().filter(|table| has(&table.id)).map(|table| table.max);
    let joined =
        venue.file.combinations.iter().filter(|joined| joined.tables.iter().all(|id| has(id)));
    let at_counters = venue.file.counters.iter().flat_map(|counter| counter.seat_ids());
    let stools = at_counters.filter(|id| has(id)).count() as u16;
    alone.chain(joined.map(|joined| joined.max)).max().map_or(0, PartySize::get).max(stools)
}

/// Checks the pacing of the time's interval and the cap of its shift, at each venue that seats
/// then.
fn covers(evidence: &Evidence, when: When) -> Finding {
    let mut findings = Vec::new();
    for venue in evidence.after.venues() {
        let arrives =
            |r: &Value| plain(&r["date_time"]).parse().ok().map(|at| venue.zone().minute(at));
        let counts = |r: &&Value| {
            r["rid"] == venue.rid.0 && !matches!(state(r), Some(State::Cancelled | State::NoShow))
        };
        for (period, cap) in venue.caps_at(when.at(&venue, evidence)) {
            let parties: Vec<_> = evidence
                .after
                .all(KIND)
                .iter()
                .filter(counts)
                .filter(|r| arrives(r).is_some_and(|at| period.contains(&at)))
                .collect();
            let (total, from) = (
                parties.iter().filter_map(|r| r["party_size"].as_u64()).sum::<u64>(),
                venue.zone().local(period.start),
            );
            let expected = format!(
                "{} covers in the {} minutes from {from}",
                cap.map_or("any number of".into(), |cap| format!("at most {cap}")),
                period.end - period.start
            );
            let calls =
                evidence.calls.iter().filter(|call| parties.iter().any(|r| call.is_about(KIND, r)));
            findings.push(
                Finding::new(
                    cap.is_none_or(|cap| total <= cap.get().into()),
                    expected,
                    total.to_string(),
                )
                .with_calls(calls),
            );
        }
    }
    let worst = findings.into_iter().min_by_key(|finding| finding.passed);
    worst.unwrap_or_else(|| {
        Finding::new(false, "a shift at that time", "no venue seats parties then")
    })
}
