//! The outbox: what is to be sent, written in the transaction that caused it.

mod lanes;
mod log;
pub(super) mod routine;

use jiff::Timestamp;
pub use lanes::{
    DueFilter, Lane, arrivals, backlog, lanes_after, line_up, longest_waiting, next_in_lane,
    oldest_due, still_due,
};
pub use log::{DeliveryFilter, list};
use maitre_engine::{ConfirmationNumber, Rid};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Result, Tx,
    select::Select,
    value::{Row, params, word},
};

/// Each has a queue of its own, so that trouble on one holds up no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Channel {
    /// Mail with a sign-in code, which somebody is waiting for.
    Code,
    Mail,
    Text,
    Webhook,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DeliveryState {
    Pending,
    Sent,
    /// In the local mailbox.
    Kept,
    /// No longer worth sending, or with no way to be sent.
    Dropped,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivery {
    pub id: i64,
    pub channel: Channel,
    /// An email address, a phone number or a webhook's id.
    pub recipient: String,
    pub kind: String,
    /// JSON. For mail that is kept, it becomes the letter.
    pub payload: String,
    pub state: DeliveryState,
    pub attempts: i64,
    pub result: Option<String>,
    pub created_at: Timestamp,
    pub due_at: Timestamp,
    /// Until then, some node is sending the delivery. For one that waits out an outage, this is
    /// when it was last tried.
    pub leased_until: Timestamp,
}

const COLUMNS: &str = "id, channel, recipient, kind, payload, state, attempts, result, created_at,
    due_at, leased_until";

fn delivery(row: &mut Row) -> Result<Delivery> {
    Ok(Delivery {
        id: row.take()?,
        channel: row.word()?,
        recipient: row.take()?,
        kind: row.take()?,
        payload: row.take()?,
        state: row.word()?,
        attempts: row.take()?,
        result: row.take()?,
        created_at: row.take()?,
        due_at: row.take()?,
        leased_until: row.take()?,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeliveryClass {
    /// A reminder, or a confirmation that is due at the instant when its reservation was made. It
    /// must go to an address of that reservation. It is sent like an ordinary one, but costs less
    /// to store.
    Routine,
    Ordinary,
    /// It offers something that lapses, so it goes ahead of the others.
    Urgent,
}

/// A delivery that is to be queued. Its fields are those of [`Delivery`].
pub struct NewDelivery<'a> {
    pub channel: Channel,
    pub recipient: &'a str,
    pub kind: &'a str,
    /// The record that the delivery is about, by which it is readdressed or erased.
    pub subject: Option<&'a str>,
    pub payload: &'a str,
    pub due_at: Timestamp,
    pub class: DeliveryClass,
    /// For a mail or a text to a guest: the venue that sends it.
    pub guest_of: Option<Rid>,
}

pub fn enqueue(tx: &mut Tx, new: NewDelivery, now: Timestamp) -> Result<()> {
    let NewDelivery { channel, recipient, kind, subject, payload, due_at, class, guest_of } = new;
    let is_indexed = class != DeliveryClass::Routine;
    // An event is due at once, and waits for no other.
    let lane = (channel == Channel::Webhook).then_some(recipient);
    tx.defer(
        "INSERT INTO outbox (channel, recipient, kind, payload, state, attempts, created_at,
                             due_at, leased_until, subject, guest_of, lane, is_indexed)
         VALUES ($1, $2, $3, $4, 'pending', 0, $5, $6, 0, $7, $8, $9, $10)",
        [word(&channel)].into_iter().chain(params![
            recipient, kind, payload, now, due_at, subject, guest_of, lane, is_indexed
        ]),
        &[],
    )?;
    if class == DeliveryClass::Urgent { lanes::hurry(tx, channel, recipient, now) } else { Ok(()) }
}

/// Sends what waits for `old` about one reservation to `new` instead, or with None, drops it.
pub fn readdress(
    tx: &mut Tx,
    number: ConfirmationNumber,
    old: &str,
    new: Option<&str>,
) -> Result<()> {
    let routine = routine::about(tx, &[number])?;
    routine::index(tx, &routine)?;
    let subject = number.to_string();
    let sent_to_old = format!("{} AND subject = $1 AND recipient = $2", routine::HAS_SUBJECT_ENTRY);
    let sql = format!("UPDATE outbox SET alerted_rid = NULL WHERE {sent_to_old}");
    tx.execute(&sql, &params![subject, *old])?;
    let waiting = format!("{sent_to_old} AND state = 'pending'");
    let Some(new) = new else {
        return tx.execute(&format!("DELETE FROM outbox WHERE {waiting}"), &params![subject, *old]);
    };
    let sql = format!(
        "UPDATE outbox SET recipient = $3, attempts = 0, lane = NULL,
             due_at = CASE WHEN attempts > 0 THEN created_at ELSE due_at END
         WHERE {waiting}"
    );
    tx.execute(&sql, &params![subject, *old, *new])
}

/// The deliveries about a record that are not due yet, other than reminders.
pub fn not_yet_due(tx: &mut Tx, subject: &str, now: Timestamp) -> Result<Vec<Delivery>> {
    let mut select = Select::from("outbox", COLUMNS);
    select.and(routine::HAS_SUBJECT_ENTRY, []);
    select.and("subject = ? AND kind <> 'reminder'", params![*subject]);
    select.and("state = 'pending' AND attempts = 0 AND due_at > ?", params![now]);
    select.all(tx, delivery)
}

pub fn delete(tx: &mut Tx, id: i64) -> Result<()> {
    tx.execute("DELETE FROM outbox WHERE id = $1", &params![id])
}

/// The texts that have been sent to a phone, latest first.
pub fn texts_sent_to(tx: &mut Tx, phone: &str, limit: usize) -> Result<Vec<Delivery>> {
    let mut select = Select::from("outbox", COLUMNS);
    select.and("is_indexed = 1 AND LOWER(recipient) = LOWER(?)", params![*phone]);
    select.and("state = 'sent' AND channel = 'text'", []);
    select.first(tx, "due_at + 0 DESC, id + 0 DESC", limit, delivery)
}

/// The `subject` of a venue's digests.
pub fn digest_subject(rid: Rid) -> String {
    format!("digest {rid}")
}

/// Deletes these venues' digests from the local mailbox, the only place where their words are kept.
pub(super) fn delete_kept_digests(tx: &mut Tx, venues: &[Rid]) -> Result<()> {
    let subjects: Vec<_> = venues.iter().copied().map(digest_subject).collect();
    let is_kept =
        format!("{} AND subject IN (?) AND state || '' = 'kept'", routine::HAS_SUBJECT_ENTRY);
    tx.execute_among("DELETE FROM outbox", &is_kept, &subjects)
}

pub fn renew_lease(tx: &mut Tx, id: i64, until: Timestamp) -> Result<()> {
    let sql = "UPDATE outbox SET leased_until = $2 WHERE id = $1 AND attempts > 0";
    tx.execute(sql, &params![id, until])
}

/// Gives `cause` as the result of the deliveries that are queued behind this one.
pub fn explain_wait(tx: &mut Tx, d: &Delivery, cause: &str, now: Timestamp) -> Result<()> {
    tx.execute(
        "UPDATE outbox SET result = $1
         WHERE is_indexed = 1 AND LOWER(recipient) = LOWER($2) AND state = 'pending'
             AND id + 0 > $3 AND due_at <= $4 AND result IS NULL",
        &params![*cause, d.recipient, d.id, now],
    )
}

/// Whether a delivery is still stored. The id alone cannot tell, since SQLite may reuse a deleted
/// row's id.
pub fn exists(tx: &mut Tx, d: &Delivery) -> Result<bool> {
    let sql = "SELECT id FROM outbox WHERE id = $1 AND created_at = $2";
    Ok(tx.one(sql, &params![d.id, d.created_at], |_| Ok(()))?.is_some())
}

/// Puts a delivery on the venue's list of those that have not reached their guests.
pub fn flag_undelivered(tx: &mut Tx, id: i64, rid: Rid) -> Result<()> {
    tx.execute("UPDATE outbox SET alerted_rid = $2 WHERE id = $1", &params![id, rid])
}

/// The deliveries that [`flag_undelivered`] marked for a venue and that are still unsent, newest
/// first.
pub fn undelivered(tx: &mut Tx, rid: Rid, limit: usize) -> Result<Vec<Delivery>> {
    let mut select = Select::from("outbox", COLUMNS);
    select.and("alerted_rid = ? AND state <> 'sent'", params![rid]);
    select.first(tx, "id DESC", limit, delivery)
}

/// The first moment after `now` at which a delivery or a charge falls due, or a hold expires.
pub fn next_due(tx: &mut Tx, now: Timestamp) -> Result<Option<Timestamp>> {
    tx.scalar(
        "SELECT MIN(at) FROM (
             SELECT due_at AS at FROM outbox WHERE state = 'pending' AND lane IS NULL AND due_at > $1
             UNION ALL SELECT due_at FROM charges WHERE state = 'pending' AND due_at > $1
             UNION ALL SELECT expires_at FROM holds WHERE ended IS NULL AND expires_at > $1) due",
        &params![now],
    )
}

/// Saves a delivery. If it is now due at another time, it leaves its lane.
pub fn update(tx: &mut Tx, d: &Delivery) -> Result<()> {
    let mut values = vec![word(&d.state)];
    values.extend(params![d.payload, d.attempts, d.result, d.due_at, d.leased_until, d.id]);
    tx.execute(
        "UPDATE outbox SET state = $1, payload = $2, attempts = $3, result = $4, due_at = $5,
             leased_until = $6, is_indexed = 1, lane = CASE WHEN due_at = $5 THEN lane END
         WHERE id = $7",
        &values,
    )
}
