//! Venues and bookings to give to operations, and what they answer.

use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::{Value, json};

pub(crate) const TODAY: &str = "2026-11-12";
pub(crate) const ONE_TABLE: &str = "tables: [{ id: T1, max: 4 }]";
pub(crate) const TWO_TABLES: &str = "tables: [{ id: T1, max: 4 }, { id: T2, max: 4 }]";

/// A time today, or a whole date and time as it is.
pub(crate) fn at(time: &str) -> String {
    if time.contains('T') { time.into() } else { format!("{TODAY}T{time}") }
}

/// A venue called `v`, with dinner from 16:00 to 22:00 and two-hour turns, unless `yaml` differs.
pub(crate) fn venue(yaml: &str) -> Value {
    let usual = [
        ("key:", "key: v"),
        ("name:", "name: V"),
        ("timezone:", "timezone: America/New_York"),
        ("address:", "address: { country: US }"),
        ("shifts:", &dinner("")),
    ];
    let missing = usual.iter().filter(|(key, _)| !yaml.lines().any(|line| line.starts_with(key)));
    let text = missing.fold(yaml.to_owned(), |text, (_, line)| format!("{text}\n{line}"));
    json!(maitre_engine::read_venue(&text).unwrap())
}

pub(crate) fn dinner(more: &str) -> String {
    let turns = "turn_times: [{ up_to: 20, minutes: 120 }]";
    format!("shifts: [{{ first_seating: '16:00', last_seating: '22:00', {turns}, {more} }}]")
}

pub(crate) fn merge(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

/// A booking for a guest whom nobody has booked before.
pub(crate) fn booking(time: &str, party: u16) -> Value {
    merge(guest(), json!({"venue": "v", "date_time": at(time), "party_size": party}))
}

pub(crate) fn guest() -> Value {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let n = COUNT.fetch_add(1, Ordering::Relaxed);
    json!({"first_name": "Guest", "last_name": format!("No{n}"), "email": format!("g{n}@example.com")})
}

/// An output, or an error's body.
pub(crate) type Outcome = Result<Value, Value>;

/// `ok`, an error's code, or for `slot_unavailable` its reason.
pub(crate) fn verdict(outcome: &Outcome) -> &str {
    let Err(error) = outcome else { return "ok" };
    error["reason"].as_str().or(error["code"].as_str()).unwrap()
}

pub(crate) fn number_of(reservation: &Value) -> Value {
    json!({"confirmation_number": reservation["confirmation_number"]})
}
