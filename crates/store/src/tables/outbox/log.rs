//! Lists what is to be sent, and what was.

use std::cmp::Reverse;

use super::{COLUMNS, Delivery, DeliveryState, delivery, routine};
use crate::{
    Result, Tx,
    select::{LISTED_AT_ONCE, Select},
    value::{Param, word},
};

const STATES: [DeliveryState; 5] = [
    DeliveryState::Pending,
    DeliveryState::Sent,
    DeliveryState::Kept,
    DeliveryState::Dropped,
    DeliveryState::Failed,
];

#[derive(Debug, Default)]
pub struct DeliveryFilter<'a> {
    /// Either one webhook's deliveries, or all mail and texts.
    pub webhook: Option<&'a str>,
    pub recipient: Option<&'a str>,
    pub state: Option<DeliveryState>,
    pub among: Option<&'a [i64]>,
    pub before: Option<i64>,
}

impl DeliveryFilter<'_> {
    fn select(&self, state: Option<DeliveryState>) -> Select<'_> {
        let mut select = Select::from("outbox", COLUMNS);
        match &self.webhook {
            Some(id) => select.and("channel = 'webhook' AND recipient = ?", [id.value()]),
            None => select.and("channel <> 'webhook'", []),
        }
        select.and_given("LOWER(recipient) = LOWER(?)", &self.recipient);
        select.and_among("id IN (?)", self.among);
        match state {
            // Only a literal can match the condition of a partial index.
            Some(DeliveryState::Failed) => select.and("state = 'failed'", []),
            Some(state) => select.and("state = ?", [word(&state)]),
            None => {}
        }
        select
    }
}

/// Newest first.
pub fn list(tx: &mut Tx, filter: &DeliveryFilter, limit: usize) -> Result<Vec<Delivery>> {
    let recipient = filter.webhook.or(filter.recipient).filter(|_| filter.among.is_none());
    let Some(recipient) = recipient else {
        let mut select = filter.select(filter.state);
        select.and_given("id < ?", &filter.before);
        return select.first(tx, "id DESC", limit, delivery);
    };
    let mut found = Vec::new();
    for state in STATES.into_iter().filter(|&state| filter.state.is_none_or(|only| only == state)) {
        let mut select = filter.select(Some(state));
        select.and("is_indexed = 1 AND LOWER(recipient) = LOWER(?)", [recipient.value()]);
        select.and_given("id + 0 < ?", &filter.before);
        found.extend(select.first(tx, "id + 0 DESC", limit, delivery)?);
        if state == DeliveryState::Pending && filter.webhook.is_none() {
            for ids in routine::near_address(tx, recipient)?.chunks(LISTED_AT_ONCE) {
                found.extend(list(tx, &DeliveryFilter { among: Some(ids), ..*filter }, limit)?);
            }
        }
    }
    found.sort_by_key(|delivery| Reverse(delivery.id));
    found.truncate(limit);
    Ok(found)
}
