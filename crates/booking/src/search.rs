//! Searches this server's own book for free times.

use std::ops::RangeInclusive;

use maitre_engine::{Ask, CallerId, ConfirmationNumber, Day, Minute, Offer, Pass, Search, Venue};
use maitre_runtime::{Reader, Result, diner_id_of};
use maitre_store::{
    Tx,
    tables::{diners, members},
};

/// Says, for each seating time of a day within a period, whether the party can have it.
pub trait Offers: FnMut(Day, &RangeInclusive<Minute>) -> Result<Vec<Offer>> {}

impl<F: FnMut(Day, &RangeInclusive<Minute>) -> Result<Vec<Offer>>> Offers for F {}

/// A search for a party. A reservation that is `moving` does not count against it.
pub fn search_for<'s>(
    reader: &'s Reader,
    venue: &'s Venue,
    ask: &'s Ask,
    moving: Option<ConfirmationNumber>,
) -> Result<Search<'s, impl Offers>> {
    let may_be_member = reader.caller.connection().is_ok() && !venue.file.memberships.is_empty();
    let pass = may_be_member
        .then(|| reader.read(|tx| membership_pass(tx, venue, reader.caller.id())))
        .transpose()?;
    let offers = move |day, period: &RangeInclusive<Minute>| {
        let service = reader.service_without(venue.rid, day, moving)?;
        if !reader.may_block()
            && let Some(offers) = service.quick_offers(ask, period)
        {
            return Ok(offers);
        }
        reader.require_blocking_thread().map(|()| service.offers(ask, period))
    };
    Ok(Search { venue, now: reader.now, ask, pass: pass.unwrap_or_default(), offers })
}

/// The memberships at this venue of the diner behind `maker`. Empty if `maker` is not a diner.
pub(crate) fn membership_pass(tx: &mut Tx, venue: &Venue, maker: &CallerId) -> Result<Pass> {
    let diner = diner_id_of(maker).filter(|_| !venue.file.memberships.is_empty());
    let diner = diner.map(|id| diners::get(tx, id)).transpose()?.flatten();
    let all =
        diner.map(|diner| members::of_email(tx, &diner.email)).transpose()?.unwrap_or_default();
    let memberships =
        all.into_iter().filter(|(rid, _)| *rid == venue.rid).map(|(_, id)| id).collect();
    Ok(Pass { memberships, by_request: false })
}
