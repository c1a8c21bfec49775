//! The concierge's orders at a venue whose book is this server's.

use std::sync::Arc;

use maitre_booking::{
    AcceptedFee, CancelOrder, ChangeOrder, Consent, NewBooking, Obstacle, cancel, change,
    check_changeable, end_hold, hold, not_allowed, reprice, request_by,
};
use maitre_engine::{
    Ask, Author, Change, Channel, ConfirmationNumber, Digest, Hold, HoldEnd, Request, Reservation,
    Venue, Wishes,
};
use maitre_reservations::book_in_own_book;
use maitre_runtime::{AuditTarget, Code, Error, Outcome, Result, WriteContext};
use maitre_store::{
    Tx,
    tables::{holds, reservations},
};

use crate::{
    booking::{Booking, TableOrder},
    orders::{Order, Receipt},
    venue_match::with_later,
};

pub(crate) fn carry_out(
    ctx: &mut WriteContext,
    order: Order,
) -> Result<Outcome<Receipt, Obstacle>> {
    let outcome = match order {
        Order::Hold { slot, changing } => return hold_slot(ctx, slot, changing),
        Order::Release { hold } => {
            if let Some(hold) = live_hold_named(ctx, &hold)? {
                end_hold(ctx, &hold, HoldEnd::Released)?;
            }
            return Ok(Outcome::Done(Receipt::Nothing));
        }
        Order::Book { slot, hold, terms, contact, reference, external_reference } => {
            let (venue, hold) = (ctx.lock_own_venue(slot.rid)?, live_hold_named(ctx, &hold)?);
            if venue.terms_in(slot.area.as_ref(), slot.at) != terms {
                return Err(Error::new(Code::SlotUnavailable, "The venue's terms have changed."));
            }
            let request = Request { hold: hold.as_ref(), ..request_for(ctx, &venue, &slot, None)? };
            let new = NewBooking::new(contact, slot.extras, ctx.caller.id().clone(), reference);
            book_in_own_book(ctx, &venue, request, NewBooking { external_reference, ..new })?
        }
        Order::Change { number, slot, hold, terms } => {
            let ((venue, before), hold) =
                (changeable_reservation(ctx, number)?, live_hold_named(ctx, &hold)?);
            let mut request =
                Request { hold: hold.as_ref(), ..request_for(ctx, &venue, &slot, Some(&before))? };
            // A conversation only adds, and others may have added since it read the booking.
            let extras = with_later(before.extras.clone(), slot.extras)?;
            request.ask.wishes.accessible |= before.sitting.wishes.accessible;
            let order =
                ChangeOrder { extras, ..ChangeOrder::keeping(&before, Consent::Terms(terms)) };
            change(ctx, ctx.actor, &venue, &request, order)?
        }
        Order::Amend { number, extras, contact, reference } => {
            let (venue, before) = changeable_reservation(ctx, number)?;
            let mut slot = Booking::of(before.clone(), &venue, ctx.now).slot;
            slot.extras = slot.extras.with_all(extras)?;
            let mut request = request_for(ctx, &venue, &slot, Some(&before))?;
            request.ask.wishes.accessible |= before.sitting.wishes.accessible;
            let mut kept = before.contact.clone();
            kept.first_name.take_if(|_| contact.last_name.is_some());
            let order = ChangeOrder {
                contact: contact.or(kept),
                extras: slot.extras,
                token_in_use: Some(reference),
                ..ChangeOrder::keeping(&before, Consent::Fee(None))
            };
            change(ctx, ctx.actor, &venue, &request, order)?
        }
        Order::Cancel { number, accepted_fee } => {
            let ((venue, before), accept_fee) =
                (locked_reservation(ctx, number)?, accepted_fee.map(AcceptedFee::Money));
            let order =
                CancelOrder { accept_fee, waives_fee: false, overrides: false, tells_guest: true };
            Outcome::Done(cancel(ctx, ctx.actor, &venue, before, order)?)
        }
        Order::Get { number } => Outcome::Done(stored(ctx.tx, number)?),
        Order::Find { slot, reference } => {
            ctx.lock_own_venue(slot.rid)?;
            match reservations::opened_by(ctx.tx, slot.rid, slot.at, reference)? {
                Some(found) => Outcome::Done(found),
                None => return Ok(Outcome::Done(Receipt::Nothing)),
            }
        }
    };
    outcome.try_map(|r| {
        ctx.audit = AuditTarget { rid: Some(r.rid), subject: Some(r.number.to_string()) };
        let venue = ctx.read_venue(r.rid)?;
        Ok(Receipt::Booking(Box::new(Booking::of(r, &venue, ctx.now))))
    })
}

fn hold_slot(
    ctx: &mut WriteContext,
    slot: TableOrder,
    changing: Option<ConfirmationNumber>,
) -> Result<Outcome<Receipt, Obstacle>> {
    let venue = ctx.lock_own_venue(slot.rid)?;
    ctx.caller.check_covers(venue.rid)?;
    let before = changing
        .map(|number| changeable_reservation(ctx, number))
        .transpose()?
        .map(|(_, before)| before);
    let terms = match &before {
        Some(before) => {
            let (at, party, upgrades) = (slot.at, slot.party, &before.extras.upgrades);
            let repriced = reprice(
                &venue,
                before,
                Change { at, party, upgrades, author: Author::Guest },
                ctx.now,
            )?;
            repriced.quote.map_or(repriced.terms, |quote| quote.terms)
        }
        None => venue.terms_in(slot.area.as_ref(), slot.at),
    };
    let request = request_for(ctx, &venue, &slot, before.as_ref())?;
    let held = match hold(ctx, ctx.actor, &venue, &request, venue.file.booking.hold_minutes.into())
    {
        // Others at this address have all its holds. A yes still books the table if it is free then.
        Err(error) if error.code == Code::RateLimited => Outcome::Done(ctx.secret("hold_")),
        held => held?.map(|(_, secret)| secret),
    };
    Ok(held.map(|secret| Receipt::Held {
        hold: secret.digest(),
        terms: terms.into(),
        notices: Vec::new(),
    }))
}

fn stored(tx: &mut Tx, number: ConfirmationNumber) -> Result<Reservation> {
    reservations::get(tx, number)?.ok_or_else(|| Error::not_found("reservation"))
}

/// The concierge books as a guest does, whatever the caller's key.
fn request_for<'r>(
    ctx: &mut WriteContext,
    venue: &Venue,
    slot: &TableOrder,
    before: Option<&'r Reservation>,
) -> Result<Request<'r>> {
    let wishes =
        Wishes { area: slot.area.clone(), accessible: Wishes::need_access(&slot.extras.needs) };
    let minutes = before.and_then(|before| Ask::of(&before.sitting).minutes);
    let mut request =
        request_by(ctx.tx, ctx.caller, venue, slot.at, Ask { party: slot.party, wishes, minutes })?;
    (request.channel, request.pass.by_request, request.reservation) =
        (Channel::Online, false, before);
    Ok(request)
}

fn live_hold_named(ctx: &mut WriteContext, hold: &Digest) -> Result<Option<Hold>> {
    let Some(found) = holds::get(ctx.tx, hold)? else { return Ok(None) };
    ctx.lock_own_venue(found.rid)?;
    Ok(holds::get(ctx.tx, hold)?.filter(|hold| hold.is_live(ctx.now)))
}

/// A reservation whose party has yet to come, and that the caller may still change.
fn changeable_reservation(
    ctx: &mut WriteContext,
    number: ConfirmationNumber,
) -> Result<(Arc<Venue>, Reservation)> {
    let (venue, reservation) = locked_reservation(ctx, number)?;
    if !reservation.state.is_expected() {
        return Err(not_allowed(reservation.state, "changed"));
    }
    check_changeable(ctx.caller, &venue, &reservation, ctx.now).map(|()| (venue, reservation))
}

fn locked_reservation(
    ctx: &mut WriteContext,
    number: ConfirmationNumber,
) -> Result<(Arc<Venue>, Reservation)> {
    let Reservation { rid, sitting, .. } = stored(ctx.tx, number)?;
    let venue = ctx.lock_own_venue(rid)?;
    ctx.reseat_unassigned(rid, sitting.day)?;
    Ok((venue, stored(ctx.tx, number)?))
}
