//! The order in which the outbox is sent.
//!
//! A delivery that is due is put in a lane. The mail or texts to one venue's guests share a lane,
//! and any other recipient, such as a webhook, has its own. Workers take from the lanes in turn, so
//! a long one holds up no other. A delivery that must wait for a later time leaves its lane.

use jiff::Timestamp;

use super::{COLUMNS, Channel, Delivery, delivery, routine};
use crate::{
    Result, Tx,
    select::Select,
    value::{Param, params, word},
};

const LANE: &str = "COALESCE('venue ' || CAST(guest_of AS TEXT), recipient)";
const IS_IN_LANE: &str = "state = 'pending' AND lane IS NOT NULL";
const IS_IN_NO_LANE: &str = "state = 'pending' AND lane IS NULL";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lane {
    /// Urgent lanes are served before all others.
    pub is_urgent: bool,
    pub name: String,
}

impl Lane {
    fn has_one_recipient(&self) -> bool {
        !self.name.starts_with("venue ")
    }
}

/// Which of the deliveries that are due may be sent.
#[derive(Clone, Copy, Debug)]
pub struct DueFilter {
    pub channel: Channel,
    /// Leaves out any whose recipient has an earlier one that is due, or is being retried.
    pub keeps_order: bool,
    /// Leaves out those that were tried while their service was down.
    pub skips_waiting: bool,
}

impl DueFilter {
    fn select(&self, columns: &str, now: Timestamp) -> Select<'static> {
        let now = || now.value().into_owned();
        let mut select = Select::from("outbox", columns);
        select.and("channel = ? AND due_at <= ?", [word(&self.channel), now()]);
        match self.skips_waiting {
            true => select.and("leased_until = 0", []),
            false => select.and("leased_until <= ?", [now()]),
        }
        if self.keeps_order {
            // The OFFSET keeps PostgreSQL from hashing the whole queue for a join.
            let is_next = "NOT EXISTS (SELECT 1 FROM outbox earlier
                WHERE earlier.is_indexed = 1 AND LOWER(earlier.recipient) = LOWER(outbox.recipient)
                    AND earlier.state = 'pending' AND earlier.id + 0 < outbox.id + 0
                    AND earlier.channel <> 'code' AND (earlier.attempts > 0 OR earlier.due_at <= ?)
                LIMIT 1 OFFSET 0)";
            select.and(is_next, [now()]);
        }
        select
    }
}

/// What a channel has that is due.
pub struct Backlog {
    pub has_lanes: bool,
    /// Whether any delivery is due, is not being sent, and is in no lane yet.
    pub has_arrivals: bool,
}

pub fn backlog(tx: &mut Tx, channel: Channel, now: Timestamp) -> Result<Backlog> {
    // Each is ordered as its index is. For MIN, PostgreSQL may read the whole backlog.
    let sql = format!(
        "SELECT (SELECT id FROM outbox WHERE {IS_IN_LANE} AND channel = $1
                 ORDER BY is_urgent, lane LIMIT 1),
                (SELECT id FROM outbox WHERE {IS_IN_NO_LANE} AND channel = $1
                     AND due_at <= $2 AND leased_until <= $2
                 ORDER BY due_at, id LIMIT 1)"
    );
    let found =
        tx.one(&sql, &[word(&channel), now.value()], |row| Ok((row.take()?, row.take()?)))?;
    let (in_lane, arrived): (Option<i64>, Option<i64>) = found.unwrap_or_default();
    Ok(Backlog { has_lanes: in_lane.is_some(), has_arrivals: arrived.is_some() })
}

/// Puts deliveries that have fallen due in their lanes, oldest first. Hold the channel's lock.
pub fn line_up(tx: &mut Tx, channel: Channel, limit: usize, now: Timestamp) -> Result<()> {
    let filter = DueFilter { channel, keeps_order: false, skips_waiting: false };
    let ids = arrivals(tx, &filter, limit, now)?;
    tx.execute_among(&format!("UPDATE outbox SET is_indexed = 1, lane = {LANE}"), "id IN (?)", &ids)
}

/// Puts all that is due for a recipient in urgent lanes. What came before an urgent delivery is
/// hurried with it, so that the recipient's order is kept.
pub(super) fn hurry(tx: &mut Tx, channel: Channel, recipient: &str, now: Timestamp) -> Result<()> {
    if channel != Channel::Code {
        let routine = routine::near_address(tx, recipient)?;
        routine::index(tx, &routine)?;
    }
    let sql = format!(
        "UPDATE outbox SET is_urgent = 1, lane = {LANE}
         WHERE is_indexed = 1 AND LOWER(recipient) = LOWER($1) AND state = 'pending'
             AND channel = $2 AND due_at <= $3 AND is_urgent = 0"
    );
    tx.execute(&sql, &[recipient.value(), word(&channel), now.value()])
}

/// The lanes that are as urgent as `after` and follow it by name. It reads one index entry for each.
pub fn lanes_after(tx: &mut Tx, channel: Channel, after: &Lane, limit: usize) -> Result<Vec<Lane>> {
    let next = format!(
        "SELECT MIN(lane) FROM outbox WHERE {IS_IN_LANE} AND channel = $1 AND is_urgent = $2 AND lane >"
    );
    let sql = format!(
        "SELECT name FROM (
             WITH RECURSIVE lanes (name, place) AS (
                 SELECT ({next} $3), 1
                 UNION ALL
                 SELECT ({next} name), place + 1 FROM lanes
                 WHERE name IS NOT NULL AND place < CAST($4 AS BIGINT))
             SELECT name, place FROM lanes) found
         WHERE name IS NOT NULL ORDER BY place"
    );
    let (Lane { is_urgent, name }, limit) = (after, limit as i64);
    let values = [word(&channel), is_urgent.value(), name.value(), limit.value()];
    tx.all(&sql, &values, |row| Ok(Lane { is_urgent: *is_urgent, name: row.take()? }))
}

/// The ids of a lane's next deliveries.
pub fn next_in_lane(
    tx: &mut Tx,
    filter: &DueFilter,
    lane: &Lane,
    limit: usize,
    now: Timestamp,
) -> Result<Vec<i64>> {
    let mut select = filter.select("id", now);
    let is_in_lane = format!("{IS_IN_LANE} AND is_urgent = ? AND lane = ?");
    if filter.keeps_order && lane.has_one_recipient() {
        // If the first must wait then all must, so the rest are not read.
        let is_first = format!(
            "id = (SELECT id FROM outbox WHERE {is_in_lane} AND channel = ? ORDER BY id + 0 LIMIT 1)"
        );
        select.and(&is_first, [lane.is_urgent.value(), lane.name.value(), word(&filter.channel)]);
    } else {
        select.and(&is_in_lane, params![lane.is_urgent, lane.name]);
    }
    select.first(tx, "id + 0", limit, |row| row.take())
}

/// The ids of the deliveries that are due and in no lane, oldest first.
pub fn arrivals(tx: &mut Tx, filter: &DueFilter, limit: usize, now: Timestamp) -> Result<Vec<i64>> {
    let mut select = filter.select("id", now);
    select.and(IS_IN_NO_LANE, []);
    select.first(tx, "due_at, id", limit, |row| row.take())
}

/// The id of the delivery that was tried longest ago. This reads every lane.
pub fn longest_waiting(tx: &mut Tx, filter: &DueFilter, now: Timestamp) -> Result<Option<i64>> {
    let mut select = filter.select("id", now);
    select.and(IS_IN_LANE, []);
    Ok(select.first(tx, "leased_until, id", 1, |row| row.take())?.pop())
}

/// Those of these deliveries that may still be sent, in the order given. To send them, hold the
/// channel's lock and lease them.
pub fn still_due(
    tx: &mut Tx,
    filter: &DueFilter,
    ids: &[i64],
    now: Timestamp,
) -> Result<Vec<Delivery>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let mut select = filter.select(COLUMNS, now);
    select.and_among("state = 'pending' AND id IN (?)", Some(ids));
    let mut found = select.all(tx, delivery)?;
    found.sort_by_cached_key(|found| ids.iter().position(|&id| id == found.id));
    Ok(found)
}

/// When the delivery that has waited longest on a channel fell due.
pub fn oldest_due(tx: &mut Tx, channel: Channel) -> Result<Option<Timestamp>> {
    let sql = format!(
        "SELECT MIN(at) FROM (
             SELECT MIN(due_at) AS at FROM outbox WHERE {IS_IN_NO_LANE} AND channel = $1
             UNION ALL SELECT MIN(due_at) FROM outbox WHERE {IS_IN_LANE} AND channel = $1) due"
    );
    tx.scalar(&sql, &[word(&channel)])
}
