//! Deletes what has outlived its use. No reservation, guest or audit entry is among it.

use jiff::{SignedDuration, Timestamp};

use crate::{Result, Tx, value::params};

/// Small enough that a purge never keeps a booking waiting.
const PURGED_AT_ONCE: i64 = 500;

/// A table, its key, which rows are old, and for how many hours those are kept. Replies and news
/// have no index by age: the oldest have the lowest ids.
const RULES: [(&str, &str, &str, i64); 13] = [
    ("spells", "id", "last_at", 31 * 24),
    ("checkouts", "id", "next_look IS NULL AND COALESCE(due_at, 0) < $1 AND created_at", 7 * 24),
    ("staff_links", "digest", "expires_at", 0),
    ("conversations", "digest", "expires_at", 25),
    ("replies", "id", "id IN (SELECT id FROM replies ORDER BY id LIMIT $2) AND created_at", 25),
    (
        "booking_news",
        "id",
        "id IN (SELECT id FROM booking_news ORDER BY id LIMIT $2) AND at",
        14 * 24,
    ),
    ("tokens", "digest", "expires_at", 25),
    ("holds", "id", "expires_at", 25),
    ("enquiries", "id", "state IN ('unconfirmed', 'abandoned') AND created_at", 25),
    ("sign_ins", "digest", "expires_at", 25),
    ("grants", "digest", "expires_at", 25),
    ("tallies", "digest", "expires_at", 0),
    ("outbox", "id", "state <> 'pending' AND due_at", 7 * 24),
];

/// Deletes a batch of expired rows from each table. True if there may be more.
pub fn expired(tx: &mut Tx, now: Timestamp) -> Result<bool> {
    let mut more = false;
    for (table, key, age, hours) in RULES {
        let sql = format!(
            "DELETE FROM {table}
             WHERE {key} IN (SELECT {key} FROM {table} WHERE {age} < $1 LIMIT $2)
             RETURNING {key}"
        );
        let cutoff = now - SignedDuration::from_hours(hours);
        let purged = tx.all(&sql, &params![cutoff, PURGED_AT_ONCE], |_| Ok(()))?;
        more |= purged.len() as i64 == PURGED_AT_ONCE;
    }
    Ok(more)
}
