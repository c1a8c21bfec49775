//! Searches this server's own book for free times.

use std::{ops::RangeInclusive, sync::Arc};

use maitre_engine::{
    Area, Ask, CallerId, ConfirmationNumber, Day, Minute, Pass, Search, Service, Venue,
};
use maitre_runtime::{Reader, Result, diner_id_of};
use maitre_store::{
    Tx,
    tables::{diners, members},
};

/// Opens a service day for a search.
pub trait OpenDay: FnMut(Day) -> Result<Arc<Service>> {}

impl<F: FnMut(Day) -> Result<Arc<Service>>> OpenDay for F {}

/// A search for a party. A reservation that is `moving` does not count against it. A host also finds
/// the times that are closed online.
pub fn search_for<'s>(
    reader: &'s Reader,
    venue: &'s Venue,
    ask: &'s Ask,
    moving: Option<ConfirmationNumber>,
) -> Result<Search<'s, impl OpenDay>> {
    let mut search = search_as_guest(reader, venue, ask, moving)?;
    search.pass.is_staff = reader.caller.hosts(venue.rid);
    Ok(search)
}

/// The same search, with only the times that a guest could book, whoever the caller is.
pub fn search_as_guest<'s>(
    reader: &'s Reader,
    venue: &'s Venue,
    ask: &'s Ask,
    moving: Option<ConfirmationNumber>,
) -> Result<Search<'s, impl OpenDay>> {
    let may_be_member = reader.caller.connection().is_ok() && !venue.file.memberships.is_empty();
    let pass = may_be_member
        .then(|| reader.read(|tx| membership_pass(tx, venue, reader.caller.id())))
        .transpose()?;
    let service = move |day| reader.service_without(venue.rid, day, moving);
    let pass = pass.unwrap_or_default();
    Ok(Search { venue, now: reader.now, ask, pass, solver: reader.solver(), service })
}

/// The opt-in areas in which a party that has named no area could book or request a table.
pub fn free_opt_in_areas(
    reader: &Reader,
    venue: &Venue,
    ask: &Ask,
    moving: Option<ConfirmationNumber>,
    period: RangeInclusive<Minute>,
) -> Result<Vec<Area>> {
    let mut free = Vec::new();
    for area in venue.online_areas().filter(|it| ask.wishes.area.is_none() && venue.is_opt_in(it)) {
        let mut there = ask.clone();
        there.wishes.area = Some(area.clone());
        let mut search = search_for(reader, venue, &there, moving)?;
        search.pass.by_request = true;
        free.extend(search.times(period.clone())?.ok().map(|_| area.clone()));
    }
    Ok(free)
}

/// The memberships at this venue of the diner behind `maker`. Empty if `maker` is not a diner.
pub(crate) fn membership_pass(tx: &mut Tx, venue: &Venue, maker: &CallerId) -> Result<Pass> {
    let diner = diner_id_of(maker).filter(|_| !venue.file.memberships.is_empty());
    let diner = diner.map(|id| diners::get(tx, id)).transpose()?.flatten();
    let email = diner.and_then(|diner| diner.email);
    let all = email.map(|email| members::of_email(tx, &email)).transpose()?.unwrap_or_default();
    let memberships =
        all.into_iter().filter(|(rid, _)| *rid == venue.rid).map(|(_, id)| id).collect();
    Ok(Pass { memberships, ..Pass::default() })
}
