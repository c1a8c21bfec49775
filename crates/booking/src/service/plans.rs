//! What the writes that guests make most will lock and read, so that they can share a transaction.

use maitre_engine::{Contact, GivenTime};
use maitre_runtime::{Caller, Core, VenueRef, WritePlan};
use maitre_store::{
    Tx,
    tables::{guests, webhooks},
};

use crate::service::quotas::Quotas;

/// The plan of a write that needs a table at this time, such as a hold.
pub fn plan_for_table(core: &Core, venue: &VenueRef, at: GivenTime) -> Option<WritePlan> {
    let mut plan = core.plan_write(venue)?;
    plan.day = Some(plan.venue.service_day(plan.venue.zone().resolve(at).ok()?));
    Some(plan)
}

/// Adds a new booking to the plan for its table.
pub fn plan_booking(
    core: &Core,
    mut plan: WritePlan,
    caller: &Caller,
    contact: Contact,
) -> WritePlan {
    let (venue, caller, now) = (plan.venue.clone(), caller.clone(), core.clock.now());
    plan.makes_booking = true;
    plan.reads = Some(Box::new(move |tx: &mut Tx| {
        guests::find_match(tx, &venue, &contact)?;
        webhooks::listeners(tx, venue.rid)?;
        Quotas::new(tx, &caller, &venue, now).usage(caller.id()).map(drop)
    }));
    plan
}
