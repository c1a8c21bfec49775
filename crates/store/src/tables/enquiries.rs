//! Enquiries: requests for a table, and entries on the waitlist.

use std::sync::LazyLock;

use maitre_engine::{CallerId, Day, Enquiry, EnquiryId, EnquiryKind, Rid, TableOffer, Wishes};

use super::guests::{CONTACT, contact, contact_values};
use crate::{
    Result, Tx,
    select::{self, Select},
    value::{Param, Row, Value, json, params, word},
};

static COLUMNS: LazyLock<String> = LazyLock::new(|| {
    format!(
        "rid, kind, state, day, date_time, flexibility, party_size, area, accessible, {CONTACT},
         extras, offer_date_time, offer_expires_at, offer_hold, number, made_by, manage_digest,
         created_at"
    )
});

const IS_OPEN: &str = "state IN ('waiting', 'offered')";

fn values(e: &Enquiry) -> Vec<Value<'_>> {
    let mut values = vec![e.rid.value(), word(&e.kind), word(&e.state)];
    values.extend(params![e.day, e.at, e.flexibility, e.party, e.wishes.area, e.wishes.accessible]);
    values.extend(contact_values(&e.contact));
    values.push(json(&e.extras));
    values.extend(match &e.offer {
        Some(offer) => params![offer.at, offer.expires_at, offer.hold],
        None => [Value::Null, Value::Null, Value::Null],
    });
    values.extend(params![e.number, e.made_by, e.manage_digest, e.created_at]);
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
        offer: match (row.take()?, row.take()?, row.take()?) {
            (Some(at), Some(expires_at), Some(hold)) => Some(TableOffer { at, expires_at, hold }),
            _ => None,
        },
        number: row.take()?,
        made_by: row.take()?,
        manage_digest: row.take()?,
        created_at: row.take()?,
    })
}

#[derive(Debug, Default)]
pub struct EnquiryFilter<'a> {
    pub day: Option<Day>,
    pub kind: Option<EnquiryKind>,
    pub only_open: bool,
    pub made_by: Option<&'a CallerId>,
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

/// Oldest first.
pub fn list(tx: &mut Tx, rid: Rid, filter: &EnquiryFilter, limit: usize) -> Result<Vec<Enquiry>> {
    let mut select = Select::from("enquiries", &format!("id, {}", *COLUMNS));
    select.and("rid = ?", params![rid]);
    select.and_given("day = ?", &filter.day);
    select.and_given("made_by = ?", &filter.made_by);
    select.and_given("id > ?", &filter.after);
    filter.kind.iter().for_each(|kind| select.and("kind = ?", [word(kind)]));
    if filter.only_open {
        select.and(IS_OPEN, []);
    }
    select.first(tx, "id", limit, enquiry)
}

/// The open enquiries with the same venue, maker, time and last name as this one.
pub fn open_like(tx: &mut Tx, e: &Enquiry) -> Result<Vec<Enquiry>> {
    let mut select = Select::from("enquiries", &format!("id, {}", *COLUMNS));
    select.and("rid = ? AND day = ?", params![e.rid, e.day]);
    select.and("date_time = ? AND made_by = ?", params![e.at, e.made_by]);
    select.and_given("last_name = ?", &e.contact.last_name);
    select.and(IS_OPEN, []);
    select.first(tx, "id", i32::MAX as usize, enquiry)
}

pub fn count_open(tx: &mut Tx, rid: Rid, day: Day) -> Result<usize> {
    let sql = format!("SELECT COUNT(*) FROM enquiries WHERE rid = $1 AND day = $2 AND {IS_OPEN}");
    Ok(tx.scalar::<i64>(&sql, &params![rid, day])? as usize)
}

pub fn days_with_open(tx: &mut Tx) -> Result<Vec<(Rid, Day)>> {
    let sql = format!("SELECT DISTINCT rid, day FROM enquiries WHERE {IS_OPEN} ORDER BY rid, day");
    tx.all(&sql, &[], |row| Ok((row.take()?, row.take()?)))
}
