//! Format 2 kept a webhook's venues only as a list, which no index can search.

use maitre_engine::Rid;

use crate::{Result, Tx, WebhookId, tables::webhooks};

pub(super) fn fill(tx: &mut Tx) -> Result<()> {
    let all: Vec<(WebhookId, Option<Vec<Rid>>)> =
        tx.all("SELECT id, venues FROM webhooks", &[], |row| Ok((row.take()?, row.json()?)))?;
    all.iter().try_for_each(|(id, venues)| webhooks::index_venues(tx, id, venues.as_deref()))
}
