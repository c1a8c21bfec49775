//! Writes each kind of export, a batch of records at a time.

use std::io::Write;

use icalendar::{Calendar, Component, Event};
use jiff::{SignedDuration, Timestamp};
use maitre_engine::{Instant, Reservation, Rid, State, Venue, VenueFile};
use maitre_runtime::{Error, Result};
use maitre_sheets::{Format, Writer, guest_row, reservation_row};
use maitre_store::{
    GuestFilter, ReservationFilter, ReservationOrder, Tx,
    tables::{guests, reservations},
};
use serde_json::{Value, json};

use super::spool::unwritable;

const BATCH_ROWS: usize = 2000;
/// A calendar covers the past week and the whole future.
const DAYS_BACK: i64 = 7;

/// Calls `each` with the matching reservations, a batch at a time, in order of time.
fn each_batch(
    tx: &mut Tx,
    rid: Rid,
    filter: ReservationFilter,
    mut each: impl FnMut(&mut Tx, &[Reservation]) -> Result<()>,
) -> Result<()> {
    let (mut after, mut filter) = (None, filter);
    loop {
        let found =
            reservations::list(tx, rid, &filter, ReservationOrder::ByTime(after), BATCH_ROWS)?;
        let Some(last) = found.last() else { return Ok(()) };
        (after, filter.from_day) =
            (Some((last.sitting.day, last.sitting.at, last.number)), Some(last.sitting.day));
        each(tx, &found)?;
    }
}

pub(super) fn reservations(tx: &mut Tx, rid: Rid, format: Format, to: impl Write) -> Result<()> {
    let mut writer = Writer::reservations(to, format).map_err(unwritable)?;
    each_batch(tx, rid, ReservationFilter::default(), |tx, found| {
        let contacts = guests::contacts_of(tx, found.iter().filter_map(|r| r.gpid))?;
        let row = |r: &Reservation| reservation_row(r, r.gpid.and_then(|gpid| contacts.get(&gpid)));
        writer.rows(found.iter().map(row)).map_err(unwritable)
    })?;
    writer.end().map_err(unwritable)
}

pub(super) fn guests(tx: &mut Tx, rid: Rid, format: Format, to: impl Write) -> Result<()> {
    let mut writer = Writer::guests(to, format).map_err(unwritable)?;
    for gpid in guests::gpids_seen_by(tx, rid)?.chunks(BATCH_ROWS) {
        let found =
            guests::list(tx, &GuestFilter { among: Some(gpid), ..Default::default() }, BATCH_ROWS)?;
        writer.rows(found.iter().map(guest_row)).map_err(unwritable)?;
    }
    writer.end().map_err(unwritable)
}

pub(super) fn venue_file(venue: &Venue, mut to: impl Write) -> Result<()> {
    fn without_nulls(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields.retain(|_, value| !value.is_null());
                fields.values_mut().for_each(without_nulls);
            }
            Value::Array(items) => items.iter_mut().for_each(without_nulls),
            _ => {}
        }
    }
    let mut file = json!(VenueFile { rid: Some(venue.rid), ..venue.file.clone() });
    without_nulls(&mut file);
    let yaml = serde_saphyr::to_string(&file).map_err(Error::internal)?;
    to.write_all(yaml.as_bytes()).map_err(unwritable)
}

/// A calendar is often shared, so it has names and party sizes, but no contact details or
/// allergies.
pub(super) fn calendar(
    tx: &mut Tx,
    venue: &Venue,
    now: Timestamp,
    mut to: impl Write,
) -> Result<()> {
    const END: &str = "END:VCALENDAR\r\n";
    let mut write = |text: &str| to.write_all(text.as_bytes()).map_err(unwritable);
    write(Calendar::new().name(&venue.file.name).to_string().trim_end_matches(END))?;
    let states = [State::Booked, State::Confirmed, State::Seated, State::Completed];
    let from_day = Some(venue.today(now).plus(-DAYS_BACK));
    let filter = ReservationFilter { from_day, states: Some(&states), ..Default::default() };
    each_batch(tx, venue.rid, filter, |_, found| {
        let text = |r| event(venue, r).try_into_string().map_err(Error::internal);
        found.iter().try_for_each(|r| write(&text(r)?))
    })?;
    write(END)
}

fn event(venue: &Venue, r: &Reservation) -> Event {
    let stamp = |at: Timestamp| at.strftime("%Y%m%dT%H%M%SZ").to_string();
    let (Instant(start), name) = (venue.zone().instant(r.sitting.at), &r.contact.last_name);
    let tables: Vec<&str> = r.sitting.tables.iter().map(|id| &**id).collect();
    Event::with_uid(&format!("{}@{}", r.number, venue.file.key))
        .sequence(r.revision as u32)
        .summary(&format!("{}, party of {}", name.as_deref().unwrap_or("Walk-in"), r.sitting.party))
        .description(&format!("No. {}. Tables: {}", r.number, tables.join(", ")))
        .add_property("DTSTAMP", stamp(r.updated_at))
        .add_property("DTSTART", stamp(start))
        .add_property("DTEND", stamp(start + SignedDuration::from_mins(r.sitting.minutes.into())))
        .done()
}
