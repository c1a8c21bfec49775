//! What a decision reads: one venue's book at one version.

use std::sync::Arc;

use jiff::Timestamp;
use maitre_engine::{
    Ask, Channel, Day, DayBook, LocalTime, Pass, Placement, Refusal, Request, Service, Solver,
    Venue,
};
use maitre_runtime::{BookVersion, Caller, GuestCheck, Result, WriteContext};
use maitre_store::Tx;

use crate::search::membership_pass;

pub struct Snapshot<'a, 't> {
    /// A decision only reads from the store, so this may be a read-only transaction.
    pub tx: &'a mut Tx<'t>,
    pub venue: &'a Arc<Venue>,
    pub version: BookVersion,
    /// The service day that is decided on.
    pub day: Day,
    /// The day books of the day before, the day itself and the day after.
    pub day_books: [Arc<DayBook>; 3],
    pub now: Timestamp,
    pub guest_checks: &'a [GuestCheck],
    pub solver: &'a Solver<'a>,
}

impl<'a, 't> Snapshot<'a, 't> {
    /// The book as a write has it, under the venue's lock.
    pub fn of(ctx: &'a mut WriteContext<'_, 't>, venue: &'a Arc<Venue>, day: Day) -> Result<Self> {
        let (version, day_books) = (ctx.version(venue.rid)?, ctx.day_books(venue.rid, day)?);
        let guest_checks = &ctx.core.hooks.guest_checks;
        Ok(Snapshot {
            tx: ctx.tx,
            venue,
            version,
            day,
            day_books,
            now: ctx.now,
            guest_checks,
            solver: &ctx.solver,
        })
    }

    /// Finds tables for a request. The moves include those that seat parties who had no table.
    pub(crate) fn place(&self, request: &Request) -> Result<Placement, Refusal> {
        let service = Service::open(
            self.venue.clone(),
            self.day,
            self.day_books.clone(),
            self.now,
            self.solver,
        );
        let mut placement = service.decide(request, self.solver)?;
        placement.moves.splice(..0, service.reseating_moves().iter().cloned());
        Ok(placement)
    }
}

/// A request by this caller, with the tables and the times that the caller may use.
pub fn request_by<'r>(
    tx: &mut Tx,
    caller: &Caller,
    venue: &Venue,
    at: LocalTime,
    ask: Ask,
) -> Result<Request<'r>> {
    let is_host = caller.hosts(venue.rid);
    let pass = Pass { by_request: is_host, ..membership_pass(tx, venue, caller.id())? };
    let channel = if is_host { Channel::Staff } else { Channel::Online };
    Ok(Request { pass, ..Request::new(at, ask, channel) })
}
