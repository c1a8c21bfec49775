//! Events for bookings at a provider.

use maitre_engine::{Reservation, Sent, State};
use maitre_runtime::{Actor, Audience, Door, Event, ReservationEvent, Result, WriteContext};

/// Publishes the event for a change to our copy of a booking. With `is_answer`, the call that sent
/// the order writes the audit entry. Otherwise a look-up found the change: an order whose answer
/// was lost, or something that the venue did.
pub(crate) fn publish_remote_change(
    ctx: &mut WriteContext,
    before: &Reservation,
    after: &Reservation,
    is_answer: bool,
) -> Result<()> {
    let is_new = !is_known_to_exist(before) && after.state != State::Cancelled;
    let has_changed = (&before.sitting, before.state) != (&after.sitting, after.state);
    if !is_known_to_exist(after) || !(is_new || has_changed) {
        return Ok(());
    }
    let venue = &ctx.read_venue(after.rid)?;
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

/// False while the order that would make the booking has had no clear answer.
fn is_known_to_exist(r: &Reservation) -> bool {
    r.remote.as_ref().and_then(|remote| remote.pending).is_none_or(|p| p.order != Sent::Booking)
}
