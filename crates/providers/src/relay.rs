//! The link between an actor and the provider of one venue.

use std::sync::Arc;

use maitre_engine::{ConfirmationNumber, Venue};
use maitre_integrations::providers::Provider;
use maitre_runtime::{Actor, AuditTarget, Maitre, Result, WriteContext};

use crate::settings::provider_of;

/// Sends one actor's orders to the provider of one venue.
pub struct Relay {
    pub maitre: Maitre,
    pub actor: Actor,
    pub venue: Arc<Venue>,
}

impl Relay {
    pub fn provider(&self) -> Result<(&Provider, &str)> {
        provider_of(&self.maitre, &self.venue)
    }

    /// Runs a write under the venue's lock.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut WriteContext, &Venue) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let rid = self.venue.rid;
        let work = move |ctx: &mut WriteContext| {
            ctx.lock_any_venue(rid).and_then(|venue| work(ctx, &venue))
        };
        self.maitre.write(self.actor.clone(), work).await
    }

    /// Audits an order that was carried out without a call of its own, as the concierge's are.
    pub fn audit(&self, operation: &'static str, number: ConfirmationNumber) {
        let rid = Some(self.venue.rid);
        let audit = AuditTarget { rid, subject: Some(number.to_string()) };
        let entry = self.actor.audit_entry(operation, self.maitre.now(), audit, "ok");
        // The order stands whether or not this is written, and the journal retries.
        drop(self.maitre.journal.note(entry));
    }
}
