//! Messages between a guest and a venue.

use jiff::Timestamp;
use maitre_engine::{ConfirmationNumber, Rid, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Result, Tx,
    select::Select,
    value::{Row, params, word},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: i64,
    pub number: ConfirmationNumber,
    pub sender: Sender,
    pub text: Text<2000>,
    pub created_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Sender {
    Guest,
    Venue,
}

#[derive(Debug, Default)]
pub struct MessageFilter {
    pub number: Option<ConfirmationNumber>,
    pub sender: Option<Sender>,
    pub before: Option<i64>,
    /// Only guests' messages that staff have neither answered nor dismissed.
    pub only_open: bool,
}

const COLUMNS: &str = "id, number, sender, text, created_at";

fn message(row: &mut Row) -> Result<Message> {
    let (id, number, sender) = (row.take()?, row.take()?, row.word()?);
    Ok(Message { id, number, sender, text: row.take()?, created_at: row.take()? })
}

/// Ignores `message.id`, and returns the new id. A venue's message closes all the earlier ones
/// about its reservation.
pub fn insert(tx: &mut Tx, rid: Rid, message: &Message) -> Result<i64> {
    let Message { number, sender, text, created_at, .. } = message;
    let is_open = *sender == Sender::Guest;
    if !is_open {
        close(tx, *number, None)?;
    }
    tx.scalar(
        "INSERT INTO messages (rid, number, sender, text, created_at, is_open)
         VALUES ($1, $2, $3, $4, $5, $6) RETURNING id",
        &params![rid, number, word(sender), text, created_at, is_open],
    )
}

/// Takes a reservation's messages out of the inbox, and gives how many there were.
pub fn close(tx: &mut Tx, number: ConfirmationNumber, up_to: Option<i64>) -> Result<usize> {
    let sql = "UPDATE messages SET is_open = 0 WHERE number = $1 AND is_open = 1 AND id <= $2
               RETURNING id";
    Ok(tx.all(sql, &params![number, up_to.unwrap_or(i64::MAX)], |_| Ok(()))?.len())
}

/// Puts a guest's messages back in the inbox, from `first` on, and gives how many there were.
pub fn reopen(tx: &mut Tx, number: ConfirmationNumber, first: i64) -> Result<usize> {
    let sql = "UPDATE messages SET is_open = 1
               WHERE number = $1 AND sender = 'guest' AND is_open = 0 AND id >= $2 RETURNING id";
    Ok(tx.all(sql, &params![number, first], |_| Ok(()))?.len())
}

/// Newest first.
pub fn list(tx: &mut Tx, rid: Rid, filter: &MessageFilter, limit: usize) -> Result<Vec<Message>> {
    let mut select = Select::from("messages", COLUMNS);
    // `rid + 0` keeps a look-up from reading all of a venue's messages through their index.
    select.and(if filter.number.is_some() { "rid + 0 = ?" } else { "rid = ?" }, params![rid]);
    select.and_given("number = ?", &filter.number);
    select.and_given("id < ?", &filter.before);
    filter.sender.iter().for_each(|sender| select.and("sender = ?", [word(sender)]));
    if filter.only_open {
        select.and("is_open = 1", []);
    }
    select.first(tx, "id DESC", limit, message)
}

/// In order of reservation, and then newest first.
pub fn of_reservations(tx: &mut Tx, numbers: &[ConfirmationNumber]) -> Result<Vec<Message>> {
    let mut select = Select::from("messages", COLUMNS);
    select.and_among("number IN (?)", Some(numbers));
    select.first(tx, "number, id DESC", i32::MAX as usize, message)
}
