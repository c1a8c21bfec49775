//! Orders with no clear answer. A look-up confirms an order only if it finds exactly one booking.
//! Finding none proves nothing, so the order then waits for the operator.

use std::ops::Range;

use jiff::SignedDuration;
use maitre_booking::{Floor, record_correction, remove_unmade};
use maitre_engine::{ConfirmationNumber, Contact, Minute, Reservation, Sent, State};
use maitre_integrations::providers::{Booking, Order};
use maitre_runtime::{Actor, Caller, Code, Error, Maitre, Result, WriteContext, no_venue};
use maitre_store::{
    ReservationFilter, ReservationOrder, Tx,
    tables::{reservations, venues},
};

use crate::{
    announcing::publish_remote_change,
    errors::provider_error,
    settings::provider_of,
    sitting::{Wanted, pending_since, remote_sitting},
};

/// A change or a cancellation that has not shown at the provider after this long is taken to have
/// failed.
const IN_FLIGHT: SignedDuration = SignedDuration::from_mins(10);
/// How long an order's answer is awaited: longer than signing in and sending the order can take
/// together.
const AWAITED: SignedDuration = SignedDuration::from_secs(22);
const LOOKS_AT_ONCE: usize = 8;

/// Refuses a guest a second table, at any venue, for a time at which they may already have an
/// unconfirmed booking.
pub fn check_no_unconfirmed_booking(
    tx: &mut Tx,
    caller: &Caller,
    contact: &Contact,
    period: Range<Minute>,
) -> Result<()> {
    for r in reservations::with_unconfirmed_order(tx, None)? {
        let is_booking = r
            .remote
            .as_ref()
            .and_then(|remote| remote.pending)
            .is_some_and(|p| p.order == Sent::Booking);
        if is_booking && r.contact.is_same_guest(contact) {
            let theirs = r.sitting.minutes_in(venues::get(tx, r.rid)?.ok_or_else(no_venue)?.zone());
            if theirs.start < period.end && period.start < theirs.end {
                let number = Some(r.number).filter(|_| caller.owns(r.rid, &r.made_by));
                let error = Error::new(
                    Code::BookingUnknown,
                    "An earlier booking of this guest for that time is not settled yet.",
                );
                return Err(error.with(|details| details.confirmation_number = number));
            }
        }
    }
    Ok(())
}

/// Looks up each order that is due, a few at a time.
pub async fn look_up_due_orders(maitre: &Maitre) -> Result<()> {
    let now = maitre.now();
    let due = maitre.read(move |tx| reservations::with_unconfirmed_order(tx, Some(now))).await?;
    for some in due.chunks(LOOKS_AT_ONCE) {
        let look = |r: &Reservation| {
            let (maitre, number) = (maitre.clone(), r.number);
            async move { drop(look_up_order(&maitre, number).await) }
        };
        some.iter().map(look).collect::<tokio::task::JoinSet<_>>().join_all().await;
    }
    Ok(())
}

/// Asks the provider about one of our bookings there.
pub async fn look_up_order(
    maitre: &Maitre,
    number: ConfirmationNumber,
) -> Result<Option<Reservation>> {
    let read = move |tx: &mut maitre_store::Tx| -> Result<_> {
        let r = reservations::get(tx, number)?;
        Ok(r.as_ref().map(|r| venues::get(tx, r.rid)).transpose()?.flatten().zip(r))
    };
    let Some((venue, r)) = maitre.read(read).await? else {
        return Ok(None);
    };
    let Some(remote) = &r.remote else { return Ok(Some(r)) };
    let (provider, id) = provider_of(maitre, &venue)?;
    let is_guessed = remote.id.is_none() && !provider.connector.keeps_reference();
    // A search by name could find a booking that the guest made directly, and for which the
    // provider is about to refuse ours. So the answer is awaited first.
    if is_guessed
        && remote.pending.is_some_and(|p| p.is_awaited && maitre.now() - p.since < AWAITED)
    {
        return Ok(Some(r));
    }
    let order = Order { contact: &r.contact, extras: &r.extras, reference: &remote.reference };
    let found = match &remote.id {
        Some(theirs) => provider.connector.get(id, theirs).await.map(|booking| vec![booking]),
        None => provider.connector.find(id, r.sitting.at, r.sitting.party, &order).await,
    };
    let (mut found, trouble) = (found.clone().unwrap_or_default(), found.err());
    let record = move |ctx: &mut WriteContext| {
        ctx.lock_any_venue(r.rid)?;
        if is_guessed {
            leave_out_others(ctx, &r, &mut found)?;
        }
        // The provider's state is not applied if another order has been sent since it was read.
        match reservations::get(ctx.tx, number)? {
            Some(now) if (now.revision, pending_since(&now)) == (r.revision, pending_since(&r)) => {
                apply_provider_state(ctx, number, found.pop().filter(|_| found.is_empty()), false)
            }
            now => Ok(now),
        }
    };
    let known = maitre.write(Actor::system(), record).await?;
    trouble.map_or(Ok(known), |trouble| Err(provider_error(provider, trouble)))
}

/// Drops from `found` the bookings that are, or may be, others of ours. One phone may book for
/// several people.
fn leave_out_others(
    ctx: &mut WriteContext,
    r: &Reservation,
    found: &mut Vec<Booking>,
) -> Result<()> {
    let filter = ReservationFilter { day: Some(r.sitting.day), ..Default::default() };
    let all = reservations::list(ctx.tx, r.rid, &filter, ReservationOrder::ByTime(None), 10_000)?;
    for other in all.into_iter().filter(|other| other.number != r.number) {
        match other.remote.and_then(|remote| remote.id) {
            Some(id) => found.retain(|booking| booking.id != id),
            None if other.sitting == r.sitting && other.contact.shares_an_address(&r.contact) => {
                found.clear()
            }
            None => {}
        }
    }
    Ok(())
}

/// Updates our copy to what the provider shows. `is_answer` says that `seen` is the provider's
/// acceptance of the order, and not the result of a look-up.
pub(crate) fn apply_provider_state(
    ctx: &mut WriteContext,
    number: ConfirmationNumber,
    seen: Option<Booking>,
    is_answer: bool,
) -> Result<Option<Reservation>> {
    let Some(before) = reservations::get(ctx.tx, number)? else { return Ok(None) };
    let (mut r, Some(mut remote)) = (before.clone(), before.remote.clone()) else {
        return Ok(None);
    };
    if let Some(seen) = seen {
        let (mut wanted, mut state) =
            (Wanted { at: r.sitting.at, party: r.sitting.party }, r.state);
        match remote.pending.map(|pending| pending.order) {
            Some(Sent::Booking) => state = State::Confirmed,
            Some(Sent::Change { at, party }) if is_answer => wanted = Wanted { at, party },
            Some(Sent::Cancellation) if is_answer => state = State::Cancelled,
            _ => {}
        }
        let wanted =
            Wanted { at: seen.at.unwrap_or(wanted.at), party: seen.party.unwrap_or(wanted.party) };
        (r.sitting, r.state, r.fee) =
            (remote_sitting(wanted), seen.state.unwrap_or(state), seen.fee.or(r.fee));
        r.external_reference =
            seen.code.and_then(|code| code.parse().ok()).or(r.external_reference);
        remote.link = seen
            .link
            .filter(|link| link.starts_with("http"))
            .and_then(|link| link.parse().ok())
            .or(remote.link);
        (remote.id, remote.warnings) = (Some(seen.id), seen.warnings);
        r.terms = seen.terms.unwrap_or(r.terms);
        remote.pending.take_if(|pending| match pending.order {
            _ if r.state == State::Cancelled => true,
            Sent::Booking => !seen.awaits_card,
            Sent::Change { at, party } if wanted == (Wanted { at, party }) => true,
            _ => {
                is_answer && pending.order != Sent::Cancellation
                    || ctx.now - pending.since > IN_FLIGHT
            }
        });
    }
    if let Some(pending) = &mut remote.pending {
        pending.next_look = ctx.now
            + ((ctx.now - pending.since) / 2)
                .clamp(SignedDuration::from_secs(2), SignedDuration::from_hours(1));
    }
    let was_new = before.remote.as_ref().is_some_and(|old| old.id.is_none());
    if (&r.sitting, r.state) != (&before.sitting, before.state) {
        (r.revision, r.updated_at) = (r.revision + i64::from(!was_new), ctx.now);
    }
    r.remote = Some(remote);
    if r != before {
        record_correction(ctx, &r, Floor::Leave)?;
        publish_remote_change(ctx, &before, &r, is_answer)?;
    }
    Ok(Some(r))
}

pub(crate) fn mark_answer_lost(ctx: &mut WriteContext, number: ConfirmationNumber) -> Result<()> {
    let Some(mut r) = reservations::get(ctx.tx, number)? else { return Ok(()) };
    r.remote
        .iter_mut()
        .flat_map(|remote| &mut remote.pending)
        .for_each(|pending| pending.is_awaited = false);
    record_correction(ctx, &r, Floor::Leave)
}

/// Undoes the record of an order that is known not to have been carried out.
pub(crate) fn undo_order(ctx: &mut WriteContext, number: ConfirmationNumber) -> Result<()> {
    let Some(mut r) = reservations::get(ctx.tx, number)? else { return Ok(()) };
    match r.remote.as_mut().and_then(|remote| remote.pending.take()).map(|pending| pending.order) {
        Some(Sent::Booking) => remove_unmade(ctx, number),
        _ => record_correction(ctx, &r, Floor::Leave),
    }
}
