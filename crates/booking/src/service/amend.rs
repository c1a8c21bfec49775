//! Storing a changed reservation, and the changes that need no table: cancelling and confirming.

use maitre_engine::{Digest, Reservation, State, UndoPoint, Venue};
use maitre_runtime::{Actor, Audience, Event, ReservationEvent, Result, WriteContext};
use maitre_store::tables::charges;

use crate::{
    inputs::AcceptedFee,
    service::{
        change_set::{Record, take_off_floor},
        contact::{end_misdirected_links, relink_guest},
        holds::release_holds_for,
        records::{Floor, record_correction},
        state::{StateChange, check_cancellable, has_passed, not_allowed},
    },
};

/// A reservation before and after a change that has been decided.
pub struct Changed {
    pub(crate) before: Reservation,
    pub(crate) after: Reservation,
    pub(crate) audience: Audience,
    pub(crate) token_in_use: Option<Digest>,
}

impl Record for Changed {
    type Stored = Reservation;

    /// Stores the next revision. If nothing has changed, nothing is stored.
    fn store(self, ctx: &mut WriteContext, actor: &Actor, venue: &Venue) -> Result<Reservation> {
        let Changed { before, mut after, audience, token_in_use } = self;
        if after == before {
            return Ok(after);
        }
        (after.revision, after.updated_at) = (before.revision + 1, ctx.now);
        after.undo_point = actor.is_at_stand().then(|| Box::new(UndoPoint::of(&before)));
        if after.state != before.state && !after.state.has_table() {
            release_holds_for(ctx, venue.rid, after.number)?;
        }
        if after.contact.email != before.contact.email
            && after.extras.consents == before.extras.consents
        {
            // It was given for the old address.
            after.extras.consents.marketing = None;
        }
        if after.contact != before.contact {
            end_misdirected_links(ctx, &before, &after.contact, token_in_use)?;
            relink_guest(ctx, &actor.caller, venue, &before, &mut after)?;
        }
        if after.guarantee.is_some() && changes_what_is_owed(&before, &after) {
            // A booking that is restored after a refund no longer counts as paid for.
            after.lower_prepayment_to(charges::amount_paid(ctx.tx, after.number)?);
        }
        after.update_visit(&before, ctx.now);
        after.update_payment_request(venue, &before, ctx.now);
        let is_off_floor = |r: &Reservation| matches!(r.state, State::Cancelled | State::NoShow);
        if !is_off_floor(&before) {
            take_off_floor(ctx, &before)?;
        }
        let floor = if is_off_floor(&after) { Floor::Leave } else { Floor::Update };
        record_correction(ctx, &after, floor)?;
        ctx.publish(Event::Reservation(ReservationEvent {
            actor,
            venue,
            before: Some(&before),
            after: &after,
            audience,
        }))?;
        Ok(after)
    }
}

pub fn changes_what_is_owed(before: &Reservation, after: &Reservation) -> bool {
    // Only an undo raises a prepayment at the host stand, and it must stop the refund that is waiting.
    let is_restored = after.undo_point.is_some() && after.prepaid() > before.prepaid();
    after.prepaid() < before.prepaid()
        || is_restored
        || (after.state.has_table(), after.fee) != (before.state.has_table(), before.fee)
}

/// Stores a change that no rule can refuse and that needs no table, such as a refund.
pub fn amend(
    ctx: &mut WriteContext,
    actor: &Actor,
    venue: &Venue,
    before: Reservation,
    after: Reservation,
    audience: Audience,
) -> Result<Reservation> {
    Changed { before, after, audience, token_in_use: None }.store(ctx, actor, venue)
}

pub struct CancelOrder {
    pub accept_fee: Option<AcceptedFee>,
    pub waives_fee: bool,
    /// A host's override, which drops a fee that `accept_fee` does not accept.
    pub overrides: bool,
    pub tells_guest: bool,
}

pub fn cancel(
    ctx: &mut WriteContext,
    actor: &Actor,
    venue: &Venue,
    before: Reservation,
    order: CancelOrder,
) -> Result<Reservation> {
    check_cancellable(&actor.caller, venue, &before, ctx.now)?;
    let CancelOrder { accept_fee, waives_fee, overrides, tells_guest } = order;
    let mut after = before.clone();
    StateChange { state: State::Cancelled, accept_fee, waives_fee, overrides }
        .apply(venue, &mut after, ctx.now)?;
    amend(ctx, actor, venue, before, after, Audience::with_guest_if(tells_guest))
}

/// Records that the guest is still coming.
pub fn confirm(
    ctx: &mut WriteContext,
    actor: &Actor,
    venue: &Venue,
    before: Reservation,
) -> Result<Reservation> {
    if !before.state.is_expected() {
        return Err(not_allowed(before.state, "confirmed"));
    }
    if before.is_past(venue, ctx.now) && !actor.caller.hosts(venue.rid) {
        return Err(has_passed(before.state));
    }
    let confirmed_at = before.confirmed_at.or(Some(ctx.now));
    let after = Reservation { state: State::Confirmed, confirmed_at, ..before.clone() };
    amend(ctx, actor, venue, before, after, Audience::GuestAndVenue)
}
