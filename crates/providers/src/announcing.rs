//! Events for bookings at a provider.

use maitre_engine::{ConfirmationNumber, Reservation, Sent, State};
use maitre_runtime::{
    Actor, Audience, AuditTarget, Door, Event, ReservationEvent, Result, WriteContext,
};

use crate::orders::Relay;

/// False while the order that would make the booking has had no clear answer.
fn is_known(r: &Reservation) -> bool {
    r.remote.as_ref().and_then(|remote| remote.pending).is_none_or(|p| p.order != Sent::Booking)
}

/// Publishes the event for a change to our copy of a booking. With `is_answer`, the call that sent
/// the order writes the audit entry. Otherwise a look-up found the change: an order whose answer
/// was lost, or something that the venue did.
pub(crate) fn announce_remote(
    ctx: &mut WriteContext,
    before: &Reservation,
    after: &Reservation,
    is_answer: bool,
) -> Result<()> {
    let is_new = !is_known(before) && after.state != State::Cancelled;
    let has_changed = (&before.sitting, before.state) != (&after.sitting, after.state);
    if !is_known(after) || !(is_new || has_changed) {
        return Ok(());
    }
    let venue = &ctx.venue_unlocked(after.rid)?;
    let request_id =
        after.remote.as_ref().map(|remote| remote.reference.clone()).unwrap_or_default();
    let look_up = Actor { door: Door::Provider, request_id, ..Actor::system() };
    ctx.publish(Event::Reservation(ReservationEvent {
        actor: if is_answer { ctx.actor } else { &look_up },
        venue,
        before: (!is_new).then_some(before),
        after,
        audience: Audience::OnlyWebhooks,
    }))
}

impl Relay {
    /// Audits an order that was carried out without a call of its own, as the concierge's are.
    pub fn audit(&self, operation: &'static str, number: ConfirmationNumber) {
        let rid = Some(self.venue.rid);
        let audit = AuditTarget { rid, subject: Some(number.to_string()) };
        let entry = self.actor.audit_entry(operation, self.maitre.now(), audit, "ok");
        // The order stands whether or not this is written, and the journal retries.
        drop(self.maitre.journal.note(entry));
    }
}
