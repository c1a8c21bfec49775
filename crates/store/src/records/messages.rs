//! Messages between a guest and a venue.

use jiff::Timestamp;
use maitre_engine::{ConfirmationNumber, Rid, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Result, Tx,
    select::Select,
    value::{Param, params, word},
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
}

impl Tx<'_> {
    /// Ignores the id that it is given, and returns the new one.
    pub fn insert_message(&mut self, rid: Rid, message: &Message) -> Result<i64> {
        let Message { number, sender, text, created_at, .. } = message;
        self.scalar(
            "INSERT INTO messages (rid, number, sender, text, created_at)
             VALUES ($1, $2, $3, $4, $5) RETURNING id",
            &[rid.value(), number.value(), word(sender), text.value(), created_at.value()],
        )
    }

    /// Newest first.
    pub fn messages(
        &mut self,
        rid: Rid,
        filter: &MessageFilter,
        limit: usize,
    ) -> Result<Vec<Message>> {
        let mut select = Select::from("messages", "id, number, sender, text, created_at");
        select.and("rid = ?", params![rid]);
        select.and_given("number = ?", &filter.number);
        select.and_given("id < ?", &filter.before);
        filter.sender.iter().for_each(|sender| select.and("sender = ?", [word(sender)]));
        select.first(self, "id DESC", limit, |row| {
            let (id, number, sender) = (row.take()?, row.take()?, row.word()?);
            Ok(Message { id, number, sender, text: row.take()?, created_at: row.take()? })
        })
    }
}
