//! The outbox: what is to be sent, written in the transaction that caused it.

use jiff::Timestamp;
use maitre_engine::Rid;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Result, Tx,
    select::Select,
    value::{Param, Row, params, word},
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

#[derive(Debug, Default)]
pub struct DeliveryFilter<'a> {
    /// Either one webhook's deliveries, or all mail and texts.
    pub webhook: Option<&'a str>,
    pub recipient: Option<&'a str>,
    pub state: Option<DeliveryState>,
    pub id: Option<i64>,
    pub before: Option<i64>,
}

/// Which of the deliveries that are due to take next.
#[derive(Clone, Copy, Debug)]
pub struct DueFilter {
    pub channel: Channel,
    /// Leaves out any whose recipient has an earlier one that is due, or is being retried.
    pub keeps_order: bool,
    pub waiting: Waiting,
    pub limit: usize,
}

/// What to do with deliveries that were tried while their service was down.
#[derive(Clone, Copy, Debug)]
pub enum Waiting {
    Included,
    Skipped,
    /// The one that was tried longest ago comes first.
    InTurn,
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
}

pub fn enqueue(tx: &mut Tx, new: NewDelivery, now: Timestamp) -> Result<()> {
    let NewDelivery { channel, recipient, kind, subject, payload, due_at } = new;
    tx.defer(
        "INSERT INTO outbox (channel, recipient, kind, payload, state, attempts, created_at,
                             due_at, leased_until, subject)
         VALUES ($1, $2, $3, $4, 'pending', 0, $5, $6, 0, $7)",
        [
            word(&channel),
            recipient.value(),
            kind.value(),
            payload.value(),
            now.value(),
            due_at.value(),
            subject.value(),
        ],
        &[],
    )
}

/// Sends what waits for `old` about one subject to `new` instead, or with None, drops it.
pub fn readdress(tx: &mut Tx, rid: Rid, subject: &str, old: &str, new: Option<&str>) -> Result<()> {
    let sql = "UPDATE outbox SET alerted_rid = NULL
               WHERE alerted_rid = $1 AND recipient = $2 AND subject = $3";
    tx.execute(sql, &params![rid, *old, *subject])?;
    let waiting = "state = 'pending' AND recipient = $1 AND subject = $2";
    let Some(new) = new else {
        return tx
            .execute(&format!("DELETE FROM outbox WHERE {waiting}"), &params![*old, *subject]);
    };
    let sql = format!(
        "UPDATE outbox SET recipient = $3, attempts = 0,
             due_at = CASE WHEN attempts > 0 THEN created_at ELSE due_at END
         WHERE {waiting}"
    );
    tx.execute(&sql, &params![*old, *subject, *new])
}

/// The deliveries that are due, oldest first. To send them, hold the channel's lock and lease them.
pub fn due(tx: &mut Tx, filter: &DueFilter, now: Timestamp) -> Result<Vec<Delivery>> {
    let (lease, order) = match filter.waiting {
        Waiting::Included => ("leased_until <= $2", "due_at, id"),
        Waiting::Skipped => ("leased_until = 0", "due_at, id"),
        Waiting::InTurn => ("leased_until <= $2", "leased_until, id"),
    };
    let is_next = match filter.keeps_order {
        true => {
            "AND NOT EXISTS (SELECT 1 FROM outbox earlier
                 WHERE earlier.state = 'pending' AND earlier.recipient = outbox.recipient
                     AND earlier.id < outbox.id AND earlier.channel <> 'code'
                     AND (earlier.attempts > 0 OR earlier.due_at <= $2))"
        }
        false => "",
    };
    let sql = format!(
        "SELECT {COLUMNS} FROM outbox
         WHERE state = 'pending' AND channel = $1 AND due_at <= $2 AND {lease} {is_next}
         ORDER BY {order} LIMIT $3"
    );
    let limit = filter.limit as i64;
    tx.all(&sql, &[word(&filter.channel), now.value(), limit.value()], delivery)
}

pub fn renew_lease(tx: &mut Tx, id: i64, until: Timestamp) -> Result<()> {
    let sql = "UPDATE outbox SET leased_until = $2 WHERE id = $1 AND attempts > 0";
    tx.execute(sql, &params![id, until])
}

/// Gives `cause` as the result of the deliveries that are queued behind this one.
pub fn explain_wait(tx: &mut Tx, d: &Delivery, cause: &str, now: Timestamp) -> Result<()> {
    tx.execute(
        "UPDATE outbox SET result = $1
         WHERE state = 'pending' AND recipient = $2 AND id > $3 AND due_at <= $4
             AND result IS NULL",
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
             SELECT due_at AS at FROM outbox WHERE state = 'pending' AND due_at > $1
             UNION ALL SELECT due_at FROM charges WHERE state = 'pending' AND due_at > $1
             UNION ALL SELECT expires_at FROM holds WHERE ended IS NULL AND expires_at > $1) due",
        &params![now],
    )
}

/// When the delivery that has waited longest on a channel fell due.
pub fn oldest_due(tx: &mut Tx, channel: Channel) -> Result<Option<Timestamp>> {
    let sql = "SELECT MIN(due_at) FROM outbox WHERE state = 'pending' AND channel = $1";
    tx.scalar(sql, &[word(&channel)])
}

pub fn update(tx: &mut Tx, d: &Delivery) -> Result<()> {
    let mut values = vec![word(&d.state)];
    values.extend(params![d.payload, d.attempts, d.result, d.due_at, d.leased_until, d.id]);
    tx.execute(
        "UPDATE outbox SET state = $1, payload = $2, attempts = $3, result = $4, due_at = $5,
             leased_until = $6
         WHERE id = $7",
        &values,
    )
}

/// Newest first.
pub fn list(tx: &mut Tx, filter: &DeliveryFilter, limit: usize) -> Result<Vec<Delivery>> {
    let mut select = Select::from("outbox", COLUMNS);
    match filter.webhook {
        Some(id) => select.and("channel = 'webhook' AND recipient = ?", [id.value()]),
        None => select.and("channel <> 'webhook'", []),
    }
    select.and_given("LOWER(recipient) = LOWER(?)", &filter.recipient);
    select.and_given("id = ?", &filter.id);
    select.and_given("id < ?", &filter.before);
    filter.state.iter().for_each(|state| select.and("state = ?", [word(state)]));
    select.first(tx, "id DESC", limit, delivery)
}
