//! Webhooks. Each belongs to a key, and gets only the events that the key may see.

use jiff::Timestamp;
use maitre_engine::{CallerId, Line, Rid};

use super::keys::{KEY_COLUMNS, key};
use crate::{
    EVERY_VENUE, Key, Result, Tx,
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

const COLUMNS: &str = "w.id, key_id, rid, w.venues, url, events, signing_key, active, w.created_at";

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
    tx.execute(&insert_sql("webhooks", columns), &values)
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

/// The working webhooks that may want a venue's events, each with its key.
pub fn listeners(tx: &mut Tx, rid: Rid) -> Result<Vec<(Webhook, Key)>> {
    static SQL: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| {
        format!(
            "SELECT {COLUMNS}, k.* FROM webhooks w
             JOIN (SELECT {KEY_COLUMNS} FROM keys) k ON k.id = key_id
             WHERE rid IN (0, $1) AND active = 1 AND revoked_at IS NULL"
        )
    });
    let mut found = tx.all(&SQL, &params![rid], |row| Ok((webhook(row)?, key(row)?)))?;
    found.retain(|(webhook, _)| webhook.venues.as_ref().is_none_or(|all| all.contains(&rid)));
    // Every booking runs this query, and an ORDER BY would cost more than the rest of it.
    found.sort_by(|(a, _), (b, _)| (a.created_at, &*a.id).cmp(&(b.created_at, &*b.id)));
    Ok(found)
}

pub fn set_active(tx: &mut Tx, id: &str, active: bool) -> Result<()> {
    tx.execute("UPDATE webhooks SET active = $1 WHERE id = $2", &params![active, *id])
}

pub fn delete(tx: &mut Tx, webhook: &Webhook) -> Result<()> {
    tx.execute("DELETE FROM webhooks WHERE id = $1", &params![webhook.id])?;
    keys::raise_revision(tx, &webhook.key_id)
}
