//! Joins the two halves of a step: deciding it, and committing it.

use std::sync::Arc;

use maitre_engine::{Channel, Request, Venue};
use maitre_runtime::{Actor, Outcome, Result, WriteContext};

use crate::service::{
    change_set::{ChangeSet, Record},
    obstacle::Obstacle,
    offers::offer_to_waitlist,
    snapshot::Snapshot,
};

/// Decides a request on the book as this write has it, and commits what is decided.
pub(crate) fn decide_and_commit<R: Record>(
    ctx: &mut WriteContext,
    actor: &Actor,
    venue: &Arc<Venue>,
    request: &Request,
    decide: impl FnOnce(&mut Snapshot) -> Result<Outcome<ChangeSet<R>, Obstacle>>,
) -> Result<Outcome<R::Stored, Obstacle>> {
    let day = request.day(venue);
    // A table whose hold has expired goes to the waitlist before it goes to a newcomer.
    let wants_a_table = request.reservation.is_none_or(|r| request.changes(&r.sitting));
    let is_newcomer = wants_a_table && request.channel == Channel::Online && request.hold.is_none();
    let has_served_waitlist = is_newcomer && ctx.forget_expired_holds(venue.rid, day)?;
    if has_served_waitlist {
        offer_to_waitlist(ctx, venue.rid, day)?;
    }
    let mut outcome = decide(&mut Snapshot::of(ctx, venue, day)?)?;
    if let Outcome::Refused(Obstacle::NoTable(no_table)) = &mut outcome {
        no_table.undone_offers = has_served_waitlist.then_some(day);
    }
    outcome.try_map(|changes| changes.commit(ctx, actor))
}
