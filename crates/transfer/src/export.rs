//! Exports a venue's records as files: reservations, guests, the venue file or a calendar.

use std::{io::Write, str::FromStr, time::Duration};

use icalendar::{Calendar, Component, Event};
use jiff::{SignedDuration, Timestamp};
use maitre_engine::{Instant, Reservation, Rid, Slug, State, Venue, VenueFile};
use maitre_runtime::{Actor, Audited, Code, Error, Maitre, Reader, Result, VenueRef};
use maitre_sheets::{Format, Writer, guest_row, reservation_row};
use maitre_store::{
    GuestFilter, ReservationFilter, ReservationOrder, Tx,
    tables::{guests, reservations},
};
use serde_json::{Value, json};

use crate::import::apply::finish_imports;

const BATCH_ROWS: usize = 2000;
/// A calendar covers the past week and the whole future.
const DAYS_BACK: i64 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Reservations(Format),
    Guests(Format),
    Venue,
    Calendar,
}

impl FromStr for Export {
    type Err = Error;

    fn from_str(file: &str) -> Result<Export> {
        Ok(match file {
            "reservations.csv" => Export::Reservations(Format::Csv),
            "reservations.json" => Export::Reservations(Format::Json),
            "guests.csv" => Export::Guests(Format::Csv),
            "guests.json" => Export::Guests(Format::Json),
            "venue.yaml" => Export::Venue,
            "calendar.ics" => Export::Calendar,
            _ => return Err(Error::not_found("export").hint("See /docs/moving for the names.")),
        })
    }
}

impl Export {
    pub fn media_type(self) -> &'static str {
        match self {
            Export::Reservations(Format::Csv) | Export::Guests(Format::Csv) => {
                "text/csv; charset=utf-8"
            }
            Export::Reservations(_) | Export::Guests(_) => "application/json",
            Export::Venue => "application/yaml",
            Export::Calendar => "text/calendar; charset=utf-8",
        }
    }
}

fn unwritable(error: std::io::Error) -> Error {
    Error::new(Code::Unavailable, format!("The export cannot be written: {error}."))
}

/// Writes an export to `to`. It reads one snapshot, and first waits for imports in progress, so
/// that it never holds half of an import.
pub async fn export_book<W: Write + Send + 'static>(
    maitre: &Maitre,
    actor: &Actor,
    venue: Slug,
    what: Export,
    mut to: W,
) -> Result<W> {
    let caller = match what {
        _ if actor.caller.is_anonymous() => return Err(Error::key_needed()),
        Export::Calendar if actor.caller.is_host() => actor.caller.clone(),
        _ if actor.caller.is_manager() => actor.caller.as_manager(),
        _ => return Err(Error::new(Code::Forbidden, "This needs a key of scope manager.")),
    };
    let find = move |reader: &mut Reader| reader.own_venue(&VenueRef::Key(venue.clone()));
    let Audited { result: venue, target: audit } = maitre.audited_query(&caller, find).await;
    let (venue, shared) = (venue?, maitre.clone());
    maitre.journal.note(actor.audit_entry("export", maitre.now(), audit, "ok"))?;
    while !finish_imports(maitre).await? {
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    maitre
        .long_job(move || {
            shared.store.read(|tx| match what {
                Export::Reservations(format) => reservations(
                    tx,
                    &venue,
                    Writer::reservations(&mut to, format).map_err(unwritable)?,
                ),
                Export::Guests(format) => {
                    guests(tx, &venue, Writer::guests(&mut to, format).map_err(unwritable)?)
                }
                Export::Venue => to.write_all(yaml(&venue)?.as_bytes()).map_err(unwritable),
                Export::Calendar => {
                    to.write_all(calendar(tx, &venue, shared.now())?.as_bytes()).map_err(unwritable)
                }
            })?;
            to.flush().map(|()| to).map_err(unwritable)
        })
        .await
}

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

fn reservations(tx: &mut Tx, venue: &Venue, mut writer: Writer<impl Write>) -> Result<()> {
    each_batch(tx, venue.rid, ReservationFilter::default(), |tx, found| {
        let row = |r: &Reservation| {
            let contact = r.gpid.map(|gpid| guests::contact_of(tx, gpid)).transpose()?.flatten();
            Ok(reservation_row(r, contact.as_ref()))
        };
        writer
            .rows(found.iter().map(row).collect::<Result<Vec<_>>>()?.into_iter())
            .map_err(unwritable)
    })?;
    writer.end().map_err(unwritable)
}

fn guests(tx: &mut Tx, venue: &Venue, mut writer: Writer<impl Write>) -> Result<()> {
    for gpid in guests::gpids_seen_by(tx, venue.rid)?.chunks(BATCH_ROWS) {
        let found =
            guests::list(tx, &GuestFilter { among: Some(gpid), ..Default::default() }, BATCH_ROWS)?;
        writer.rows(found.iter().map(guest_row)).map_err(unwritable)?;
    }
    writer.end().map_err(unwritable)
}

fn yaml(venue: &Venue) -> Result<String> {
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
    serde_saphyr::to_string(&file).map_err(Error::internal)
}

/// A calendar is often shared, so it has names and party sizes, but no contact details or
/// allergies.
fn calendar(tx: &mut Tx, venue: &Venue, now: Timestamp) -> Result<String> {
    let (mut calendar, stamp) =
        (Calendar::new(), |at: Timestamp| at.strftime("%Y%m%dT%H%M%SZ").to_string());
    calendar.name(&venue.file.name);
    let states = [State::Booked, State::Confirmed, State::Seated, State::Completed];
    let from_day = Some(venue.today(now).plus(-DAYS_BACK));
    each_batch(
        tx,
        venue.rid,
        ReservationFilter { from_day, states: Some(&states), ..Default::default() },
        |_, found| {
            for r in found {
                let (Instant(start), name) =
                    (venue.zone().instant(r.sitting.at), r.contact.last_name.as_deref());
                let tables: Vec<&str> = r.sitting.tables.iter().map(|id| &**id).collect();
                let event = Event::with_uid(&format!("{}@{}", r.number, venue.file.key))
                    .sequence(r.revision as u32)
                    .summary(&format!(
                        "{}, party of {}",
                        name.unwrap_or("Walk-in"),
                        r.sitting.party
                    ))
                    .description(&format!("No. {}. Tables: {}", r.number, tables.join(", ")))
                    .add_property("DTSTAMP", stamp(r.updated_at))
                    .add_property("DTSTART", stamp(start))
                    .add_property(
                        "DTEND",
                        stamp(start + SignedDuration::from_mins(r.sitting.minutes.into())),
                    )
                    .done();
                calendar.push(event);
            }
            Ok(())
        },
    )?;
    Ok(calendar.to_string())
}
