//! SevenRooms' search for free times.

use maitre_engine::{ClockTime, LocalTime};
use maitre_reservations::{NoTimes, SearchAvailability, Slot, SlotKind};
use maitre_runtime::Result;
use serde::Serialize;

use super::responses::{Data, PERSISTENT_IDS, PersistentIds, date_and_time, time_of_day};
use maitre_text::Locale;

use crate::dialects::partner::Partner;

const MINUTES_A_DAY: i64 = 24 * 60;

#[derive(Serialize)]
pub(super) struct Availability {
    availability: [Shift; 1],
}

#[derive(Serialize)]
struct Shift {
    is_closed: bool,
    timeslots: Vec<Timeslot>,
}

#[derive(Serialize)]
struct Timeslot {
    time_slot_iso: String,
    real_datetime_of_slot: String,
    #[serde(rename = "type")]
    kind: SlotKind,
    #[serde(flatten)]
    ids: PersistentIds,
    requires_credit_card: bool,
    cancellation_policy: Option<String>,
}

pub(super) async fn search(partner: &mut Partner<'_>) -> Result<Data<Availability>> {
    let query = &partner.query;
    let minutes = |name, usual| match query.has(name) {
        true => query.get(name).parse().map(ClockTime::minutes),
        false => Ok(usual),
    };
    let (first, last) = (minutes("start_time", 0)?, minutes("end_time", MINUTES_A_DAY - 1)?);
    // The range may run past midnight.
    let since_first = |minutes: i64| (minutes - first).rem_euclid(MINUTES_A_DAY);
    let is_within = |at: LocalTime| since_first(at.minutes_into(at.date())) <= since_first(last);
    let search = SearchAvailability::new(
        partner.venue_in_path()?,
        query.get("date").required()?,
        query.get("party_size").required()?,
    );
    let found = partner.read(search).await?;
    let policy = found.terms.map(|terms| Locale::PLAIN.terms(&terms, found.party_size).join(" "));
    let timeslot = |slot: Slot| Timeslot {
        time_slot_iso: time_of_day(slot.date_time),
        real_datetime_of_slot: date_and_time(slot.date_time),
        kind: slot.kind,
        ids: PERSISTENT_IDS,
        requires_credit_card: slot.card_required,
        cancellation_policy: policy.clone().filter(|words| !words.is_empty()),
    };
    let slots = found.slots.into_iter().filter(|slot| is_within(slot.date_time));
    let is_closed = found.nothing.as_ref().is_some_and(NoTimes::is_closed);
    let shift = Shift { is_closed, timeslots: slots.map(timeslot).collect() };
    Ok(Data { data: Availability { availability: [shift] } })
}
