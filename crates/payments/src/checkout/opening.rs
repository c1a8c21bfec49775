//! Opening a checkout: holding its table, and making the link at which to pay.

use jiff::{SignedDuration, Timestamp};
use maitre_booking::{NewBooking, Obstacle, extend_hold, extend_offer, hold};
use maitre_engine::{CallerId, Contact, Digest, Hold, LocalTime, Money, Request, Rid, Venue};
use maitre_runtime::{
    Outcome, PaymentState, PaymentView, Result, WriteContext, limits::PAYMENT_HOLD_MINUTES,
};
use maitre_store::tables::{checkouts, links};

use crate::checkout::{
    Checkout, Purpose, link_subject, payment_url,
    pending_booking::PendingBooking,
    pending_table::{live_hold_by_id, reservation_to_change},
    save_checkout,
};
use crate::processor::account_of;

/// Opens a checkout, and holds its table. The same booking sent again gets another link to the same
/// checkout, unless its caller is anonymous and has shown no hold or token, since others may share that
/// address.
pub fn open_checkout(
    ctx: &mut WriteContext,
    mut pending: PendingBooking,
) -> Result<Outcome<PaymentView, Obstacle>> {
    let venue = ctx.lock_own_venue(pending.rid)?;
    let first_token =
        IssuedToken { hash: pending.new.manage_digest, given_to: pending.new.made_by.clone() };
    let is_same = |old: &PendingBooking| {
        (&old.ask, old.terms, old.moving) == (&pending.ask, pending.terms, pending.moving)
            && old.new.extras.says_same(&pending.new.extras)
    };
    if let Some(earlier) = earlier_checkout(ctx, pending.rid, pending.at, &pending.new.contact)? {
        let is_repeat = earlier.pending().is_some_and(is_same);
        let has_its_hold =
            pending.new.names_hold && earlier.pending().is_some_and(|old| old.hold == pending.hold);
        if is_repeat && (!ctx.caller.is_anonymous() || has_its_hold || pending.moving.is_some()) {
            return link_to(ctx, &earlier, Some(first_token)).map(Outcome::Done);
        }
        // Paying the older link would book without what was added since, such as an allergy.
        if !is_repeat && earlier.state == PaymentState::Open {
            save_checkout(ctx, &Checkout { state: PaymentState::Expired, ..earlier })?;
        }
    }
    let (held, before) =
        (live_hold_by_id(ctx, pending.rid, pending.hold)?, reservation_to_change(ctx, &pending)?);

    let mut held_until = ctx.now + SignedDuration::from_mins(PAYMENT_HOLD_MINUTES);
    match held {
        Some(held) => {
            held_until = held_until.max(held.expires_at);
            pending.new.enquiry.map_or(Ok(()), |id| extend_offer(ctx, id, held_until))?;
            extend_hold(ctx, &venue, held, held_until)?;
        }
        None => {
            let request = pending.request(None, before.as_ref().map(|(before, _)| before));
            match hold(ctx, ctx.actor, &venue, &request, PAYMENT_HOLD_MINUTES)? {
                Outcome::Done((held, _)) => pending.hold = Some(held.id),
                Outcome::Refused(obstacle) => return Ok(Outcome::Refused(obstacle)),
            }
        }
    }
    let checkout = new_checkout(ctx, Purpose::Table(Box::new(pending)), Some(held_until))?;
    link_to(ctx, &checkout, Some(first_token)).map(Outcome::Done)
}

pub fn open_purchase(ctx: &mut WriteContext, amount: Money) -> Result<PaymentView> {
    let checkout = new_checkout(ctx, Purpose::Credit(amount), None)?;
    link_to(ctx, &checkout, None)
}

pub(crate) fn new_checkout(
    ctx: &mut WriteContext,
    purpose: Purpose,
    held_until: Option<Timestamp>,
) -> Result<Checkout> {
    // An account that has only a phone saves no cards, since numbers change hands.
    let diner = ctx.caller.connection().ok().and_then(|c| Some((c.diner, c.email.clone()?)));
    let made_by = ctx.caller.id().clone();
    let (state, created_at, (saves_card, session, next_look, number)) =
        (PaymentState::Open, ctx.now, Default::default());
    let mut checkout = Checkout {
        id: 0,
        purpose,
        state,
        made_by,
        diner,
        saves_card,
        session,
        next_look,
        held_until,
        number,
        created_at,
        account: None,
    };
    let (rid, contact) = checkout.party().map(|party| (party.rid, party.contact)).unzip();
    if let Some(rid) = rid {
        checkout.account = account_of(&*ctx.lock_own_venue(rid)?);
    }
    checkout.id = checkouts::insert(ctx.tx, rid, &contact.unwrap_or_default(), ctx.now)?;
    save_checkout(ctx, &checkout).map(|()| checkout)
}

/// The table that is held for the caller's earlier, unpaid try at the same booking.
pub fn hold_of_earlier_checkout(
    ctx: &mut WriteContext,
    venue: &Venue,
    request: &Request,
    new: &NewBooking,
) -> Result<Option<Hold>> {
    let (contact, party) = (&new.contact, request.ask.party);
    if request.hold.is_some()
        || !ctx.core.abilities.takes_cards
        || venue.quote(request.at, party, &new.extras.upgrades).is_none()
    {
        return Ok(None);
    }
    let earlier = earlier_checkout(ctx, venue.rid, request.at, contact)?;
    let hold = live_hold_by_id(
        ctx,
        venue.rid,
        earlier.as_ref().and_then(|earlier| earlier.pending()?.hold),
    )?;
    Ok(hold.filter(|hold| hold.sitting.party == party))
}

/// The caller's unpaid checkout for this guest at this time.
fn earlier_checkout(
    ctx: &mut WriteContext,
    rid: Rid,
    at: LocalTime,
    contact: &Contact,
) -> Result<Option<Checkout>> {
    let recent: Vec<Checkout> =
        checkouts::since(ctx.tx, rid, ctx.now - SignedDuration::from_mins(PAYMENT_HOLD_MINUTES))?;
    Ok(recent.into_iter().rfind(|old| {
        let is_alike = old
            .pending()
            .is_some_and(|pending| pending.at == at && pending.new.contact == *contact);
        is_alike
            && old.made_by == *ctx.caller.id()
            && matches!(old.state, PaymentState::Open | PaymentState::Charging)
    }))
}

pub(crate) struct IssuedToken {
    hash: Digest,
    given_to: CallerId,
}

/// Makes a new link to a checkout. The booking's `first_token`, if there is one, opens the checkout
/// too.
pub(crate) fn link_to(
    ctx: &mut WriteContext,
    checkout: &Checkout,
    first_token: Option<IssuedToken>,
) -> Result<PaymentView> {
    let (token, subject) = (ctx.secret("manage_"), link_subject(checkout.id));
    let new_token = IssuedToken { hash: token.digest(), given_to: ctx.caller.id().clone() };
    for IssuedToken { hash, given_to } in first_token.into_iter().chain([new_token]) {
        if !links::exists(ctx.tx, &subject, &hash)? {
            links::insert(ctx.tx, &subject, &hash, &given_to)?;
        }
    }
    let payment_url = Some(payment_url(ctx.core, checkout.id, &token));
    Ok(PaymentView { payment_url, manage_token: Some(token), ..checkout.view(ctx.now) })
}
