//! Offers of free tables to the parties on a waitlist. An offer is a hold.

use std::sync::Arc;

use jiff::Timestamp;
use maitre_engine::{
    Ask, CallerId, Channel, Day, Enquiry, EnquiryId, EnquiryKind, EnquiryState, HoldEnd, LocalTime,
    Pass, Request, Rid, Search, Service, Solver, TableOffer, Unsolved, Venue,
};
use maitre_runtime::{
    Actor, Caller, Code, Door, EnquiryChange, Event, Maitre, Outcome, Result, WriteContext,
};
use maitre_store::{Tx, tables::enquiries};

use crate::{
    search::membership_pass,
    service::{
        book::decide_booking,
        enquiries::{end_enquiry, offered_hold, open_enquiries, save_enquiry},
        holds::end_hold,
        new_booking::NewBooking,
        new_hold::decide_hold,
        snapshot::Snapshot,
        waits::{Others, others_of, try_lock_wait},
    },
};

/// Gives a freed table to the parties that have none, and then to the waitlist.
pub fn reassign_freed_tables(ctx: &mut WriteContext, event: Event) -> Result<()> {
    let Event::TablesFreed { rid, day } = event else { return Ok(()) };
    ctx.reseat_unassigned(rid, day)?;
    offer_to_waitlist(ctx, rid, day)
}

/// Runs [`offer_to_waitlist`] in a write of its own.
pub(crate) async fn serve_waitlist(maitre: &Maitre, rid: Rid, day: Day) -> Result<()> {
    maitre.write_with_searches(Actor::system(), move |ctx| offer_to_waitlist(ctx, rid, day)).await
}

/// Ends the enquiries that have lapsed, and holds each free table for the first party that it fits.
pub(crate) fn offer_to_waitlist(ctx: &mut WriteContext, rid: Rid, day: Day) -> Result<()> {
    let (venue, mut service) = (ctx.lock_any_venue(rid)?, None);
    ctx.forget_expired_holds(rid, day)?;
    for mut enquiry in open_enquiries(ctx.tx, rid, day)? {
        if is_due_to_be_booked(&enquiry, ctx.now) {
            enquiry = take_back_offer(ctx, &venue, enquiry)?;
            service = None;
        }
        if let Some(state) = due_end(ctx.tx, &venue, &enquiry, ctx.now)? {
            let is_missed =
                (enquiry.state, state) == (EnquiryState::Offered, EnquiryState::Expired);
            let change = if is_missed { EnquiryChange::OfferMissed } else { EnquiryChange::Ended };
            enquiry.state = state;
            end_enquiry(ctx, &venue, &enquiry, change)?;
            service = None;
            continue;
        }
        let current = service.take().map_or_else(|| ctx.service(rid, day).map(Arc::new), Ok)?;
        let pass = membership_pass(ctx.tx, &venue, &enquiry.made_by)?;
        match WaitlistDay::of(ctx, &venue, &current).best_time(&enquiry, pass.clone()) {
            Some(at) => make_offer(ctx, &venue, enquiry, at, pass)?,
            None => service = Some(current),
        }
    }
    Ok(())
}

/// The state in which an open enquiry is due to end, if it is.
pub(crate) fn due_end(
    tx: &mut Tx,
    venue: &Venue,
    enquiry: &Enquiry,
    now: Timestamp,
) -> Result<Option<EnquiryState>> {
    if enquiry.state_at(venue.zone(), now) == EnquiryState::Expired {
        return Ok(Some(EnquiryState::Expired));
    }
    Ok((others_of(tx, enquiry, now)? == Others::Booked).then_some(EnquiryState::Withdrawn))
}

/// Offers a table, if there is one, to a party that has just joined the waitlist. Those ahead of it
/// were tried when a table was last freed, so the solver is not asked about them again.
pub(crate) fn offer_to_newcomer(
    ctx: &mut WriteContext,
    venue: &Arc<Venue>,
    new: Enquiry,
) -> Result<()> {
    let (rid, day) = (venue.rid, new.day);
    if ctx.forget_expired_holds(rid, day)? {
        return offer_to_waitlist(ctx, rid, day);
    }
    let service = Arc::new(ctx.service(rid, day)?);
    let pass = membership_pass(ctx.tx, venue, &new.made_by)?;
    let Some(at) = WaitlistDay::of(ctx, venue, &service).best_time(&new, pass.clone()) else {
        return Ok(());
    };
    // A table can also come free with no event, as when one is added to the venue. The whole list is
    // then tried if a party ahead has a time that is known with no further search.
    let (ask, zone) = (new.ask(), venue.zone());
    for ahead in open_enquiries(ctx.tx, rid, day)?.iter().filter(|other| other.id != new.id) {
        let pass = membership_pass(ctx.tx, venue, &ahead.made_by)?;
        let would_take_it = waiting_party(ahead).is_some_and(|theirs| theirs == ask)
            && ahead.period(zone).contains(&zone.minute(at));
        if would_take_it || WaitlistDay::of(ctx, venue, &service).has_plain_time(ahead, pass) {
            return offer_to_waitlist(ctx, rid, day);
        }
    }
    make_offer(ctx, venue, new, at, pass)
}

/// A service day, as the parties on its waitlist are tried on it. A party whose search becomes a
/// question has no time for now, so that one run notes the questions of the whole list.
pub(crate) struct WaitlistDay<'a> {
    pub venue: &'a Venue,
    pub service: &'a Arc<Service>,
    pub solver: &'a Solver<'a>,
    pub now: Timestamp,
}

impl<'a> WaitlistDay<'a> {
    fn of(ctx: &'a WriteContext, venue: &'a Venue, service: &'a Arc<Service>) -> Self {
        WaitlistDay { venue, service, solver: &ctx.solver, now: ctx.now }
    }

    /// The free time nearest to the one that a waiting party wants.
    pub(crate) fn best_time(&self, e: &Enquiry, pass: Pass) -> Option<LocalTime> {
        let (ask, zone) = (waiting_party(e)?, self.venue.zone());
        self.search(&ask, pass).nearest_within(e.day, &e.period(zone), zone.minute(e.at)).ok()?
    }

    /// Whether a waiting party has a time that takes no search to find.
    fn has_plain_time(&self, e: &Enquiry, pass: Pass) -> bool {
        let period = e.period(self.venue.zone());
        waiting_party(e)
            .is_some_and(|ask| self.search(&ask, pass).has_plain_time(e.day, &period) == Ok(true))
    }

    fn search<'s>(
        &'s self,
        ask: &'s Ask,
        pass: Pass,
    ) -> Search<'s, impl FnMut(Day) -> Result<Arc<Service>, Unsolved>> {
        let WaitlistDay { venue, service, solver, now } = *self;
        Search { venue, now, ask, pass, solver, service: move |_| Ok(service.clone()) }
    }
}

/// What a party asks for, if it is waiting for an offer.
fn waiting_party(e: &Enquiry) -> Option<Ask> {
    ((e.kind, e.state) == (EnquiryKind::Waitlist, EnquiryState::Waiting)).then(|| e.ask())
}

/// Offers a free time to a party, or books it if the party asked for that. It does neither while the
/// party's wait has another offer.
fn make_offer(
    ctx: &mut WriteContext,
    venue: &Arc<Venue>,
    mut enquiry: Enquiry,
    at: LocalTime,
    pass: Pass,
) -> Result<()> {
    if !try_lock_wait(ctx.tx, &enquiry)? || others_of(ctx.tx, &enquiry, ctx.now)? != Others::Waiting
    {
        return Ok(());
    }
    let request = Request { pass, ..Request::new(at, enquiry.ask(), Channel::Online) };
    let withheld_until = ctx.actor.is_at_stand().then(|| ctx.actor.takes_effect_at(ctx.now));
    let is_booked_later = enquiry.auto_accept && withheld_until.is_some();
    if enquiry.auto_accept && !is_booked_later && book_at_once(ctx, venue, &enquiry, &request)? {
        return Ok(());
    }
    let request = Request { only_holds: true, ..request };
    let (maker, minutes) = (CallerId::stored("waitlist"), venue.file.booking.offer_minutes.into());
    let changes =
        decide_hold(&Snapshot::of(ctx, venue, request.day(venue))?, &request, maker, minutes)?;
    let (hold, secret) = changes.or_error()?.commit(ctx, ctx.actor)?;
    enquiry.state = EnquiryState::Offered;
    enquiry.offer =
        Some(TableOffer { at, expires_at: hold.expires_at, hold: secret.digest(), withheld_until });
    if is_booked_later {
        // The party will hear of its booking, and not of this.
        return Ok(enquiries::update(ctx.tx, &enquiry)?);
    }
    save_enquiry(ctx, venue, &enquiry, EnquiryChange::Offered)
}

/// False if the guest must decide after all: the table needs a card, they have booked another since,
/// or a quota is in the way.
fn book_at_once(
    ctx: &mut WriteContext,
    venue: &Arc<Venue>,
    enquiry: &Enquiry,
    request: &Request,
) -> Result<bool> {
    let (caller, request_id) =
        (Caller::waiting(&enquiry.made_by), format!("enquiry_{}", enquiry.id));
    let actor = Actor { caller, door: Door::Waitlist, request_id };
    let new = NewBooking::for_enquiry(enquiry.clone(), venue);
    match decide_booking(&mut Snapshot::of(ctx, venue, request.day(venue))?, &actor, request, new) {
        Ok(Outcome::Done(changes)) => changes.commit(ctx, &actor).map(|_| true),
        Err(error) if matches!(error.code, Code::Unavailable | Code::Internal) => Err(error),
        Ok(Outcome::Refused(_)) | Err(_) => Ok(false),
    }
}

/// Ends an offer. Its party keeps its place on the waitlist.
pub(crate) fn take_back_offer(
    ctx: &mut WriteContext,
    venue: &Venue,
    mut enquiry: Enquiry,
) -> Result<Enquiry> {
    let hold = offered_hold(ctx, &enquiry)?;
    (enquiry.state, enquiry.offer) = (EnquiryState::Waiting, None);
    save_enquiry(ctx, venue, &enquiry, EnquiryChange::Ended)?;
    hold.map_or(Ok(()), |hold| end_hold(ctx, &hold, HoldEnd::Released))?;
    Ok(enquiry)
}

/// Ends the offers of a day that nobody has been told of, so that the host stand can undo what freed
/// their tables. A table that is still free after this write is offered again.
pub(crate) fn take_back_withheld_offers(
    ctx: &mut WriteContext,
    venue: &Venue,
    day: Day,
) -> Result<()> {
    if !ctx.actor.is_at_stand() {
        return Ok(());
    }
    for enquiry in open_enquiries(ctx.tx, venue.rid, day)? {
        if withheld_until(&enquiry).is_some_and(|until| ctx.now < until) {
            take_back_offer(ctx, venue, enquiry)?;
        }
    }
    Ok(())
}

fn withheld_until(enquiry: &Enquiry) -> Option<Timestamp> {
    enquiry.offer?.withheld_until
}

/// Whether a party that asked to be booked at once has had its table held for as long as an undo takes.
pub(crate) fn is_due_to_be_booked(enquiry: &Enquiry, now: Timestamp) -> bool {
    enquiry.auto_accept && withheld_until(enquiry).is_some_and(|until| until <= now)
}

/// Keeps an offer open while its table is held for a payment.
pub fn extend_offer(ctx: &mut WriteContext, id: EnquiryId, until: Timestamp) -> Result<()> {
    let Some(mut enquiry) = enquiries::get(ctx.tx, id)? else { return Ok(()) };
    enquiry.offer.iter_mut().for_each(|offer| offer.expires_at = until);
    Ok(enquiries::update(ctx.tx, &enquiry)?)
}
