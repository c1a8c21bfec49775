//! Offers of free tables to the parties on a waitlist. An offer is a hold.

use std::{ops::RangeInclusive, sync::Arc};

use jiff::Timestamp;
use maitre_engine::{
    CallerId, Channel, Day, Enquiry, EnquiryId, EnquiryKind, EnquiryState, Hold, LocalTime, Minute,
    Pass, Request, Rid, Search, Service, TableOffer, Venue,
};
use maitre_runtime::{EnquiryChange, Error, Event, Result, WriteContext};
use maitre_store::tables::{enquiries, holds};

use crate::{
    search::membership_pass,
    service::{
        enquiries::{open_enquiries, save_enquiry},
        new_hold::decide_hold,
        snapshot::Snapshot,
    },
};

/// Gives a freed table to the parties that have none, and then to the waitlist.
pub fn reassign_freed_tables(ctx: &mut WriteContext, event: Event) -> Result<()> {
    let Event::TablesFreed { rid, day } = event else { return Ok(()) };
    ctx.reseat_unassigned(rid, day)?;
    offer_to_waitlist(ctx, rid, day)
}

/// Ends the enquiries that have lapsed, and holds each free table for the first party that it fits.
pub fn offer_to_waitlist(ctx: &mut WriteContext, rid: Rid, day: Day) -> Result<()> {
    let (venue, mut service) = (ctx.lock_any_venue(rid)?, None);
    ctx.forget_expired_holds(rid, day)?;
    for mut enquiry in open_enquiries(ctx.tx, rid, day)? {
        if enquiry.state_at(venue.zone(), ctx.now) == EnquiryState::Expired {
            enquiry.state = EnquiryState::Expired;
            save_enquiry(ctx, &venue, &enquiry, EnquiryChange::Ended)?;
            continue;
        }
        let current = service.take().map_or_else(|| ctx.service(rid, day), Ok)?;
        let pass = membership_pass(ctx.tx, &venue, &enquiry.made_by)?;
        match best_time(&venue, &current, &enquiry, pass.clone(), ctx.now) {
            Some(at) => make_offer(ctx, &venue, enquiry, at, pass)?,
            None => service = Some(current),
        }
    }
    Ok(())
}

/// The free time nearest to the one that a waiting party wants.
pub(crate) fn best_time(
    venue: &Venue,
    service: &Service,
    e: &Enquiry,
    pass: Pass,
    now: Timestamp,
) -> Option<LocalTime> {
    let is_waiting = (e.kind, e.state) == (EnquiryKind::Waitlist, EnquiryState::Waiting);
    let (ask, zone) = (Some(e.ask()).filter(|_| is_waiting)?, venue.zone());
    let offers = |day, period: &RangeInclusive<Minute>| {
        Ok::<_, Error>(if day == e.day { service.offers(&ask, period) } else { Vec::new() })
    };
    let times = Search { venue, now, ask: &ask, pass, offers }.times(e.period(zone)).ok()?.ok()?;
    times.into_iter().min_by_key(|&time| (zone.minute(time) - zone.minute(e.at)).abs())
}

fn make_offer(
    ctx: &mut WriteContext,
    venue: &Arc<Venue>,
    mut enquiry: Enquiry,
    at: LocalTime,
    pass: Pass,
) -> Result<()> {
    let request =
        Request { pass, only_holds: true, ..Request::new(at, enquiry.ask(), Channel::Online) };
    let (maker, minutes) = (CallerId::stored("waitlist"), venue.file.booking.offer_minutes.into());
    let changes =
        decide_hold(&Snapshot::of(ctx, venue, request.day(venue))?, &request, maker, minutes)?;
    let (hold, secret) = changes.or_error()?.commit(ctx, ctx.actor)?;
    enquiry.state = EnquiryState::Offered;
    enquiry.offer = Some(TableOffer { at, expires_at: hold.expires_at, hold: secret.digest() });
    save_enquiry(ctx, venue, &enquiry, EnquiryChange::Offered)
}

pub fn offered_hold(ctx: &mut WriteContext, enquiry: &Enquiry) -> Result<Option<Hold>> {
    let hold = enquiry.offer.map(|offer| holds::get(ctx.tx, &offer.hold)).transpose()?.flatten();
    Ok(hold.filter(|hold| hold.is_live(ctx.now)))
}

/// Keeps an offer open while its table is held for a payment.
pub fn extend_offer(ctx: &mut WriteContext, id: EnquiryId, until: Timestamp) -> Result<()> {
    let Some(mut enquiry) = enquiries::get(ctx.tx, id)? else { return Ok(()) };
    enquiry.offer.iter_mut().for_each(|offer| offer.expires_at = until);
    Ok(enquiries::update(ctx.tx, &enquiry)?)
}
