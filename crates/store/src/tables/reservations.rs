//! Reservations.

mod addresses;
mod bulk;
mod of_diners;

use std::sync::LazyLock;

pub use addresses::is_widely_shared;
pub use addresses::mark_own_addresses;
pub(crate) use addresses::{
    is_unfindable_sql, mark_own_addresses_of, mark_own_addresses_where, with_address_sql,
};
pub use bulk::get_each;
use jiff::Timestamp;
use maitre_engine::{
    CallerId, ConfirmationNumber, Day, Digest, Email, Gpid, LocalTime, Reservation, Rid, State,
    Venue, Visit,
};
pub use of_diners::{DinerFilter, MadeBooking, of_diner, upcoming_of_maker};

use super::{
    guests::{CONTACT, contact, contact_values},
    sittings::{SITTING, sitting, sitting_values},
};
use crate::{
    Result, Tx,
    select::{self, Select},
    tx::Sequence,
    value::{Param, Row, Value, json, params, text},
    words,
};

static COLUMNS: LazyLock<String> = LazyLock::new(|| {
    format!(
        "rid, {SITTING}, state, seated_at, confirmed_at, gpid, {CONTACT}, extras, notes,
         terms, fee, external_reference, revision, reminds, made_by, manage_digest, created_at,
         updated_at, reseated_at, source, guarantee, remote, stranding, payment_request, visit,
         undo_point"
    )
});

fn values(r: &Reservation) -> Vec<Value<'_>> {
    let mut values = Vec::with_capacity(40);
    values.push(r.rid.value());
    values.extend(sitting_values(&r.sitting));
    values.extend(params![r.state, r.seated_at, r.confirmed_at, r.gpid]);
    values.extend(contact_values(&r.contact));
    values.extend([json(&r.extras), r.notes.value(), json(&r.terms), json(&r.fee)]);
    values.extend(params![r.external_reference, r.revision, r.reminds, r.made_by, r.manage_digest]);
    values.extend(params![r.created_at, r.updated_at, r.reseated_at, r.source]);
    let pending = r.remote.as_ref().and_then(|remote| remote.pending.as_ref());
    values.extend([
        json(&r.guarantee),
        json(&r.remote),
        json(&r.stranding),
        json(&r.payment_request),
        json(&Some(r.visit).filter(|visit| *visit != Visit::default())),
        json(&r.undo_point),
        pending.map_or(Value::Null, |pending| pending.next_look.value()),
    ]);
    values.push(text(words::of_contact(&r.contact, r.external_reference.as_deref())));
    values.push(text(r.contact.email.as_ref().map(Email::folded)));
    values
}

fn reservation(row: &mut Row) -> Result<Reservation> {
    Ok(Reservation {
        number: row.take()?,
        rid: row.take()?,
        sitting: sitting(row)?,
        state: row.take()?,
        seated_at: row.take()?,
        confirmed_at: row.take()?,
        gpid: row.take()?,
        contact: contact(row)?,
        extras: row.json()?,
        notes: row.take()?,
        terms: row.json()?,
        fee: row.json()?,
        external_reference: row.take()?,
        revision: row.take()?,
        reminds: row.take()?,
        made_by: row.take()?,
        manage_digest: row.take()?,
        created_at: row.take()?,
        updated_at: row.take()?,
        reseated_at: row.take()?,
        source: row.take()?,
        guarantee: row.json()?,
        remote: row.json()?,
        stranding: row.json()?,
        payment_request: row.json()?,
        visit: row.json::<Option<_>>()?.unwrap_or_default(),
        undo_point: row.json()?,
    })
}

#[derive(Debug, Default)]
pub struct ReservationFilter<'a> {
    pub day: Option<Day>,
    pub from_day: Option<Day>,
    pub to_day: Option<Day>,
    pub states: Option<&'a [State]>,
    pub updated_after: Option<Timestamp>,
    pub made_by: Option<&'a CallerId>,
    pub manage_digest: Option<Digest>,
    pub gpid: Option<Gpid>,
    pub query: Option<&'a str>,
    pub external_reference: Option<&'a str>,
}

/// A sort order, with the last reservation of the previous page if there is one.
#[derive(Clone, Copy, Debug)]
pub enum ReservationOrder {
    ByTime(Option<(Day, LocalTime, ConfirmationNumber)>),
    ByUpdate(Option<(Timestamp, ConfirmationNumber)>),
}

/// The reservation that was made with this manage token, for about this time.
pub fn opened_by(
    tx: &mut Tx,
    rid: Rid,
    at: LocalTime,
    token: Digest,
) -> Result<Option<Reservation>> {
    // A conversation that goes from one restaurant to another and back books with one token.
    const MOST_OF_ONE_TOKEN: usize = 100;
    let filter = ReservationFilter {
        manage_digest: Some(token),
        from_day: Some(at.date().plus(-1)),
        ..Default::default()
    };
    let found = list(tx, rid, &filter, ReservationOrder::ByTime(None), MOST_OF_ONE_TOKEN)?;
    Ok(found.into_iter().max_by_key(|reservation| reservation.number))
}

/// Ignores `reservation.number`, and returns the new number.
pub fn insert(tx: &mut Tx, reservation: &Reservation) -> Result<ConfirmationNumber> {
    static SQL: LazyLock<String> = LazyLock::new(|| {
        select::insert_sql(
            "reservations",
            &format!("{}, next_look, words, email_key, number", *COLUMNS),
        )
    });
    let number = ConfirmationNumber(tx.next_id(Sequence::Reservations)?);
    let mut values = values(reservation);
    values.push(number.value());
    tx.defer(&SQL, values, &params![reservation.rid, reservation.gpid]).map(|()| number)
}

pub fn update(tx: &mut Tx, reservation: &Reservation) -> Result<()> {
    static SQL: LazyLock<String> = LazyLock::new(|| {
        select::update_sql(
            "reservations",
            &format!("{}, next_look, words, email_key", *COLUMNS),
            "number",
        )
    });
    let mut values = values(reservation);
    values.push(reservation.number.value());
    tx.execute(&SQL, &values)
}

pub fn get(tx: &mut Tx, number: ConfirmationNumber) -> Result<Option<Reservation>> {
    static SQL: LazyLock<String> = LazyLock::new(|| {
        format!("SELECT number, {} FROM reservations WHERE number = $1", *COLUMNS)
    });
    tx.one(&SQL, &params![number], reservation)
}

pub fn delete(tx: &mut Tx, number: ConfirmationNumber) -> Result<()> {
    tx.execute("DELETE FROM reservations WHERE number = $1", &params![number])
}

/// A venue's reservations that say something about marketing, under its next `addresses` email
/// addresses that have any.
pub fn with_marketing_choice(
    tx: &mut Tx,
    rid: Rid,
    after: &str,
    addresses: usize,
) -> Result<Vec<Reservation>> {
    // In the JSON of anything that was typed, the quotes would be escaped.
    const HAS_CHOICE: &str = r#"rid = $1 AND extras LIKE '%"marketing":{%'"#;
    let sql = format!(
        "SELECT number, {} FROM reservations WHERE {HAS_CHOICE} AND email_key IN (
             SELECT DISTINCT email_key FROM reservations WHERE {HAS_CHOICE} AND email_key > $2
             ORDER BY email_key LIMIT $3)
         ORDER BY email_key, number",
        *COLUMNS
    );
    let addresses = addresses as i64;
    tx.all(&sql, &params![rid, after, addresses], reservation)
}

pub fn numbered(tx: &mut Tx, numbers: &[ConfirmationNumber]) -> Result<Vec<Reservation>> {
    let mut select = Select::from("reservations", &format!("number, {}", *COLUMNS));
    select.and_among("number IN (?)", Some(numbers));
    select.first(tx, "number", numbers.len(), reservation)
}

/// The reservations that a forced change of the venue stranded, and that still are, in order of
/// time.
pub fn stranded(tx: &mut Tx, venue: &Venue) -> Result<Vec<Reservation>> {
    static SQL: LazyLock<String> = LazyLock::new(|| {
        format!(
            "SELECT number, {} FROM reservations WHERE rid = $1 AND stranding IS NOT NULL
             AND state IN ('booked', 'confirmed') ORDER BY day, date_time, number",
            *COLUMNS
        )
    });
    let mut found = tx.all(&SQL, &params![venue.rid], reservation)?;
    found.retain(|r| r.stranded(venue).is_some());
    Ok(found)
}

/// The reservations whose order to a provider has had no answer: all, or those due to be looked up.
pub fn with_unconfirmed_order(tx: &mut Tx, due_by: Option<Timestamp>) -> Result<Vec<Reservation>> {
    let mut select = Select::from("reservations", &format!("number, {}", *COLUMNS));
    select.and("next_look IS NOT NULL", []);
    select.and_given("next_look <= ?", &due_by);
    select.first(tx, "next_look", 10_000, reservation)
}

pub fn list(
    tx: &mut Tx,
    rid: Rid,
    filter: &ReservationFilter,
    order: ReservationOrder,
    limit: usize,
) -> Result<Vec<Reservation>> {
    let mut select = Select::from("reservations", &format!("number, {}", *COLUMNS));
    // `rid + 0` keeps a look-up from reading the whole venue through the index that gives its order.
    let is_look_up = filter.gpid.is_some() || filter.external_reference.is_some();
    select.and(if is_look_up { "rid + 0 = ?" } else { "rid = ?" }, params![rid]);
    select.and_given("day = ?", &filter.day);
    select.and_given("day >= ?", &filter.from_day);
    select.and_given("day <= ?", &filter.to_day);
    select.and_among("state IN (?)", filter.states);
    select.and_given("updated_at > ?", &filter.updated_after);
    select.and_given("made_by = ?", &filter.made_by);
    select.and_given("manage_digest = ?", &filter.manage_digest);
    select.and_given("gpid = ?", &filter.gpid);
    select.and_given("external_reference = ?", &filter.external_reference);
    select.and_words("words", filter.query);
    let order = match &order {
        ReservationOrder::ByTime(after) => {
            if let Some((day, at, number)) = after {
                let is_later = "day >= ? AND (day, date_time, number) > (?, ?, ?)";
                select.and(is_later, [day.value(), day.value(), at.value(), number.value()]);
            }
            "day, date_time, number"
        }
        ReservationOrder::ByUpdate(after) => {
            if let Some((at, number)) = after {
                let is_later = "updated_at >= ? AND (updated_at, number) > (?, ?)";
                select.and(is_later, [at.value(), at.value(), number.value()]);
            }
            "updated_at, number"
        }
    };
    select.first(tx, order, limit, reservation)
}

/// A guest's reservations that have a table, on a day or the days beside it.
pub fn of_guest_around(tx: &mut Tx, gpid: Gpid, day: Day) -> Result<Vec<Reservation>> {
    static SQL: LazyLock<String> = LazyLock::new(|| {
        format!(
            "SELECT number, {} FROM reservations WHERE gpid = $1 AND day BETWEEN $2 AND $3
             AND state IN ('booked', 'confirmed', 'seated')",
            *COLUMNS
        )
    });
    tx.all_by_key(&SQL, &params![gpid, day.plus(-1), day.plus(1)], 1, reservation)
}
