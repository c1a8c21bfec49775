//! Enquiries: requests for a table, and entries on the waitlist.

use std::sync::LazyLock;

use maitre_engine::{
    CallerId, Day, Email, Enquiry, EnquiryId, EnquiryKind, EnquiryTexts, Phone, Rid, TableOffer,
    Wishes,
};

use super::guests::{CONTACT, contact, contact_values};
use crate::{
    Result, Tx,
    select::{self, Select},
    value::{Param, Row, Value, json, params, text, word},
};

static COLUMNS: LazyLock<String> = LazyLock::new(|| {
    format!(
        "rid, kind, state, day, date_time, flexibility, party_size, area, accessible, {CONTACT},
         extras, offer_date_time, offer_expires_at, offer_hold, offer_withheld_until, number,
         made_by, manage_digest, created_at, auto_accept, wait_id, is_confirmed, booking, texts"
    )
});

const IS_OPEN: &str = "state IN ('waiting', 'offered')";
const IS_PENDING: &str = "state IN ('waiting', 'offered', 'unconfirmed')";

fn values(e: &Enquiry) -> Vec<Value<'_>> {
    let mut values = vec![e.rid.value(), word(&e.kind), word(&e.state)];
    values.extend(params![e.day, e.at, e.flexibility, e.party, e.wishes.area, e.wishes.accessible]);
    values.extend(contact_values(&e.contact));
    values.push(json(&e.extras));
    values.extend(match &e.offer {
        Some(offer) => params![offer.at, offer.expires_at, offer.hold, offer.withheld_until],
        None => [Value::Null, Value::Null, Value::Null, Value::Null],
    });
    values.extend(params![e.number, e.made_by, e.manage_digest, e.created_at]);
    values.extend(params![e.auto_accept, e.wait, e.is_confirmed]);
    values.push(json(&e.booking));
    values.push(json(&Some(&e.texts).filter(|texts| **texts != EnquiryTexts::default())));
    values
}

fn enquiry(row: &mut Row) -> Result<Enquiry> {
    Ok(Enquiry {
        id: row.take()?,
        rid: row.take()?,
        kind: row.word()?,
        state: row.word()?,
        day: row.take()?,
        at: row.take()?,
        flexibility: row.take()?,
        party: row.take()?,
        wishes: Wishes { area: row.take()?, accessible: row.take()? },
        contact: contact(row)?,
        extras: row.json()?,
        offer: match (row.take()?, row.take()?, row.take()?, row.take()?) {
            (Some(at), Some(expires_at), Some(hold), withheld_until) => {
                Some(TableOffer { at, expires_at, hold, withheld_until })
            }
            _ => None,
        },
        number: row.take()?,
        made_by: row.take()?,
        manage_digest: row.take()?,
        created_at: row.take()?,
        auto_accept: row.take()?,
        wait: row.take()?,
        is_confirmed: row.take()?,
        booking: row.json()?,
        texts: row.json::<Option<_>>()?.unwrap_or_default(),
    })
}

#[derive(Debug, Default)]
pub struct EnquiryFilter {
    pub day: Option<Day>,
    pub kind: Option<EnquiryKind>,
    pub only_open: bool,
    pub after: Option<EnquiryId>,
}

/// Ignores `enquiry.id`, and returns the new id.
pub fn insert(tx: &mut Tx, enquiry: &Enquiry) -> Result<EnquiryId> {
    tx.insert(&select::insert_sql("enquiries", &COLUMNS), "id", &values(enquiry))
}

pub fn update(tx: &mut Tx, enquiry: &Enquiry) -> Result<()> {
    let mut values = values(enquiry);
    values.push(enquiry.id.value());
    tx.execute(&select::update_sql("enquiries", &COLUMNS, "id"), &values)
}

pub fn get(tx: &mut Tx, id: EnquiryId) -> Result<Option<Enquiry>> {
    tx.one(&format!("SELECT id, {} FROM enquiries WHERE id = $1", *COLUMNS), &params![id], enquiry)
}

/// Oldest first. It leaves out those that their guests have not confirmed.
pub fn list(tx: &mut Tx, rid: Rid, filter: &EnquiryFilter, limit: usize) -> Result<Vec<Enquiry>> {
    let mut select = Select::from("enquiries", &format!("id, {}", *COLUMNS));
    select.and("rid = ?", params![rid]);
    select.and_given("day = ?", &filter.day);
    select.and_given("id > ?", &filter.after);
    filter.kind.iter().for_each(|kind| select.and("kind = ?", [word(kind)]));
    select.and(
        if filter.only_open { IS_OPEN } else { "state NOT IN ('unconfirmed', 'abandoned')" },
        [],
    );
    select.first(tx, "id", limit, enquiry)
}

/// The open and unconfirmed enquiries with the same venue, maker, time and last name as this one.
pub fn pending_like(tx: &mut Tx, e: &Enquiry) -> Result<Vec<Enquiry>> {
    let mut select = Select::from("enquiries", &format!("id, {}", *COLUMNS));
    select.and("rid = ? AND day = ?", params![e.rid, e.day]);
    select.and("date_time = ? AND made_by = ?", params![e.at, e.made_by]);
    select.and_given("last_name = ?", &e.contact.last_name);
    select.and(IS_PENDING, []);
    select.first(tx, "id", i32::MAX as usize, enquiry)
}

/// A maker's enquiries at a venue that are open or unconfirmed, by their stored state.
pub fn pending_of_maker(tx: &mut Tx, rid: Rid, maker: &CallerId) -> Result<Vec<Enquiry>> {
    static SQL: LazyLock<String> = LazyLock::new(|| {
        let of_maker = format!("made_by = $1 AND rid = $2 AND {IS_PENDING}");
        format!("SELECT id, {} FROM enquiries WHERE {of_maker}", *COLUMNS)
    });
    tx.all(&SQL, &params![maker, rid], enquiry)
}

/// The open and unconfirmed enquiries that a diner made, or that have one of their proved addresses.
pub fn pending_of_diner(
    tx: &mut Tx,
    maker: &CallerId,
    (email, phone): (Option<&Email>, Option<&Phone>),
    limit: usize,
) -> Result<Vec<Enquiry>> {
    let mut select = Select::from("enquiries", &format!("id, {}", *COLUMNS));
    let is_theirs = format!(
        "id IN (SELECT id FROM enquiries WHERE made_by = ? AND {IS_PENDING}
                UNION SELECT id FROM enquiries WHERE LOWER(email) = ? AND {IS_PENDING}
                UNION SELECT id FROM enquiries WHERE phone = ? AND {IS_PENDING})"
    );
    let (email, phone) = (email.map(Email::folded), phone.map(Phone::to_string));
    select.and(&is_theirs, [maker.value(), text(email), text(phone)]);
    select.first(tx, "date_time, id", limit, enquiry)
}

/// Every enquiry of a wait, in the order that they were asked for.
pub fn of_wait(tx: &mut Tx, first: EnquiryId) -> Result<Vec<Enquiry>> {
    let sql = format!("SELECT id, {} FROM enquiries WHERE wait_id = $1 ORDER BY id", *COLUMNS);
    tx.all(&sql, &params![first], enquiry)
}

pub fn count_open(tx: &mut Tx, rid: Rid, day: Day) -> Result<usize> {
    let sql = format!("SELECT COUNT(*) FROM enquiries WHERE rid = $1 AND day = $2 AND {IS_OPEN}");
    Ok(tx.scalar::<i64>(&sql, &params![rid, day])? as usize)
}

pub fn days_with_open(tx: &mut Tx) -> Result<Vec<(Rid, Day)>> {
    let sql = format!("SELECT DISTINCT rid, day FROM enquiries WHERE {IS_OPEN} ORDER BY rid, day");
    tx.all(&sql, &[], |row| Ok((row.take()?, row.take()?)))
}
