//! Webhooks and audit entries for bookings at a provider. The provider writes to the guest.

use maitre_engine::{ConfirmationNumber, Reservation, Sent, State};

use super::Relay;
use crate::{
    Caller, Result,
    runtime::{AuditTarget, WriteContext},
};

/// A booking whose order has had no clear answer is not known to exist.
fn is_known(r: &Reservation) -> bool {
    r.remote.as_ref().and_then(|remote| remote.pending).is_none_or(|p| p.order != Sent::Booking)
}

impl WriteContext<'_, '_> {
    /// With `is_answer`, the call that sent the order writes the audit entry. Otherwise a look-up
    /// found the change: an order whose answer was lost, or something that the venue did.
    pub(super) fn announce_remote(
        &mut self,
        before: &Reservation,
        after: &Reservation,
        is_answer: bool,
    ) -> Result<()> {
        let is_new = !is_known(before) && after.state != State::Cancelled;
        let has_changed = (&before.sitting, before.state) != (&after.sitting, after.state);
        if !is_known(after) || !(is_new || has_changed) {
            return Ok(());
        }
        let venue = self.venue_unlocked(after.rid)?;
        self.emit_reservation(&venue, (!is_new).then_some(before.state), after)?;
        if is_answer {
            return Ok(());
        }
        let operation = match after.state {
            _ if is_new => "book_reservation",
            State::Cancelled => "cancel_reservation",
            _ => "modify_reservation",
        };
        Ok(self.tx.insert_audit(&maitre_store::AuditEntry {
            at: self.now,
            request_id: after.remote.as_ref().map(|r| r.reference.clone()).unwrap_or_default(),
            caller: Caller::operator().id().clone(),
            door: "provider".into(),
            operation: operation.into(),
            rid: Some(after.rid),
            subject: Some(after.number.to_string()),
            outcome: "ok".into(),
        })?)
    }
}

impl Relay<'_> {
    /// For an order that was carried out without a call of its own, as the concierge's are.
    pub fn audit(&self, operation: &'static str, number: ConfirmationNumber) {
        let rid = Some(self.venue.rid);
        let audit =
            AuditTarget { rid, subject: Some(number.to_string()), ..AuditTarget::default() };
        let entry = self.actor.entry(operation, self.maitre.now(), audit, "ok");
        // The order stands whether or not this is written, and the journal retries.
        drop(self.maitre.0.journal.note(entry));
    }
}
