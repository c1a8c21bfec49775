//! Webhooks. Each belongs to a key, and gets only the events that the key may see.

use std::{collections::BTreeSet, sync::LazyLock};

use jiff::Timestamp;
use maitre_engine::{CallerId, Line, Rid};

use super::keys::{KEY_COLUMNS, key};
use crate::{
    EVERY_VENUE, Key, Result, Scope, Tx,
    select::insert_sql,
    tables::keys,
    value::{Param, Row, json, params},
};

pub type WebhookId = Line<64>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Webhook {
    pub id: WebhookId,
    pub key_id: CallerId,
    /// None for every venue that the key covers.
    pub rid: Option<Rid>,
    /// The only venues whose events it may get, even if its key later covers more. None for every
    /// venue.
    pub venues: Option<Vec<Rid>>,
    pub url: String,
    /// The types of event that it gets. Empty for all.
    pub events: Vec<String>,
    pub signing_key: Vec<u8>,
    pub active: bool,
    pub created_at: Timestamp,
}

/// A working webhook, with its key.
#[derive(Clone, Debug)]
pub struct Listener {
    pub webhook: Webhook,
    pub key: Key,
}

/// Who may hear of a venue's events.
#[derive(Clone, Debug, Default)]
pub struct Listeners {
    /// Those whose keys host the venue.
    pub hosts: Vec<Listener>,
    /// Whether any book key has a webhook that covers the venue. Such a key hears only of what it
    /// made, so see [`listeners_of_maker`].
    pub has_book_keys: bool,
}

const COLUMNS: &str =
    "w.id, w.key_id, w.rid, w.venues, url, events, signing_key, active, w.created_at";

fn webhook(row: &mut Row) -> Result<Webhook> {
    Ok(Webhook {
        id: row.take()?,
        key_id: row.take()?,
        rid: Some(row.take()?).filter(|&rid| rid != EVERY_VENUE),
        venues: row.json()?,
        url: row.take()?,
        events: row.json()?,
        signing_key: row.take()?,
        active: row.take()?,
        created_at: row.take()?,
    })
}

pub fn insert(tx: &mut Tx, w: &Webhook) -> Result<()> {
    let rid = w.rid.unwrap_or(EVERY_VENUE);
    let mut values = Vec::from(params![w.id, w.key_id, rid, w.url, w.signing_key]);
    values.extend([json(&w.venues), json(&w.events), w.active.value(), w.created_at.value()]);
    let columns = "id, key_id, rid, url, signing_key, venues, events, active, created_at";
    tx.execute(&insert_sql("webhooks", columns), &values)?;
    index_venues(tx, &w.id, w.venues.as_deref())
}

/// Lets [`listeners`] find a stored webhook. A book key never becomes a host's, nor the reverse.
pub(crate) fn index_venues(tx: &mut Tx, id: &WebhookId, venues: Option<&[Rid]>) -> Result<()> {
    let sql = "INSERT INTO webhook_venues (webhook_id, key_id, host_rid, book_rid)
               SELECT w.id, key_id, CASE WHEN scope <> 'book' THEN CAST($2 AS BIGINT) END,
                      CASE WHEN scope = 'book' THEN CAST($2 AS BIGINT) END
               FROM webhooks w JOIN keys ON keys.id = key_id WHERE w.id = $1";
    let venues = BTreeSet::from_iter(venues.unwrap_or(&[EVERY_VENUE]));
    venues.into_iter().try_for_each(|rid| tx.execute(sql, &params![id, rid]))
}

pub fn of_key(tx: &mut Tx, key_id: &CallerId) -> Result<Vec<Webhook>> {
    let sql = format!("SELECT {COLUMNS} FROM webhooks w WHERE key_id = $1 ORDER BY created_at, id");
    tx.all(&sql, &params![key_id], webhook)
}

/// A webhook that is active, and whose key works.
pub fn get_working(tx: &mut Tx, id: &str) -> Result<Option<Webhook>> {
    let sql = format!(
        "SELECT {COLUMNS} FROM webhooks w JOIN keys ON keys.id = key_id
         WHERE w.id = $1 AND active = 1 AND revoked_at IS NULL"
    );
    tx.one(&sql, &params![*id], webhook)
}

/// A query for the listeners among the rows of `webhook_venues` that `source` gives.
fn listeners_sql(source: &str) -> String {
    format!(
        "SELECT {COLUMNS}, k.* FROM ({source}) v
         CROSS JOIN webhooks w CROSS JOIN (SELECT {KEY_COLUMNS} FROM keys) k
         WHERE w.id = v.webhook_id AND k.id = w.key_id"
    )
}

fn listener(row: &mut Row) -> Result<Listener> {
    Ok(Listener { webhook: webhook(row)?, key: key(row)? })
}

impl Listener {
    fn hears_of(&self, rid: Rid) -> bool {
        let Listener { webhook, key } = self;
        let is_covered = webhook.venues.as_ref().is_none_or(|all| all.contains(&rid));
        is_covered && webhook.active && key.revoked_at.is_none()
    }
}

/// Reads the webhooks of the venue's hosts, and at most two of book keys.
pub fn listeners(tx: &mut Tx, rid: Rid) -> Result<Listeners> {
    // For `IN (0, $1)`, SQLite would build a temporary table at every booking. The ORDER BY makes
    // PostgreSQL use the index.
    static SQL: LazyLock<String> = LazyLock::new(|| {
        let sources = ["0", "$1"].map(|rid| {
            format!(
                "SELECT webhook_id FROM webhook_venues WHERE host_rid = {rid}
                 UNION ALL
                 SELECT webhook_id FROM (SELECT webhook_id FROM webhook_venues
                     WHERE host_rid IS NULL AND book_rid = {rid} ORDER BY host_rid LIMIT 1) first"
            )
        });
        listeners_sql(&sources.join(" UNION ALL "))
    });
    let mut hosts = tx.all(&SQL, &params![rid], listener)?;
    let has_book_keys = hosts.iter().any(|found| found.key.scope == Scope::Book);
    hosts.retain(|found| found.key.scope != Scope::Book && found.hears_of(rid));
    Ok(Listeners { hosts, has_book_keys })
}

/// The webhooks at a venue of the caller that made a record, if that caller is a book key.
pub fn listeners_of_maker(tx: &mut Tx, rid: Rid, maker: &CallerId) -> Result<Vec<Listener>> {
    static SQL: LazyLock<String> =
        LazyLock::new(|| listeners_sql("SELECT id AS webhook_id FROM webhooks WHERE key_id = $1"));
    let mut own = tx.all(&SQL, &params![maker], listener)?;
    own.retain(|found| found.key.scope == Scope::Book && found.hears_of(rid));
    Ok(own)
}

pub fn set_active(tx: &mut Tx, id: &str, active: bool) -> Result<()> {
    tx.execute("UPDATE webhooks SET active = $1 WHERE id = $2", &params![active, *id])
}

pub fn delete(tx: &mut Tx, webhook: &Webhook) -> Result<()> {
    tx.execute("DELETE FROM webhooks WHERE id = $1", &params![webhook.id])?;
    keys::raise_revision(tx, &webhook.key_id)
}
