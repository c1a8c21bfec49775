//! Taking a hold for a caller.

use std::sync::Arc;

use maitre_engine::{Hold, Request, Venue};
use maitre_runtime::{Actor, Outcome, Result, Secret, WriteContext};

use crate::service::{
    commit::decide_and_commit, new_hold::decide_hold, obstacle::Obstacle, quotas::Quotas,
};

/// Holds a table for the actor, for a new booking or for a move of `request.reservation`. Gives the
/// hold with its secret id.
pub fn hold(
    ctx: &mut WriteContext,
    actor: &Actor,
    venue: &Arc<Venue>,
    request: &Request,
    minutes: i64,
) -> Result<Outcome<(Hold, Secret), Obstacle>> {
    let request = &Request { only_holds: true, ..request.clone() };
    decide_and_commit(ctx, actor, venue, request, |book| {
        decide_hold(book, request, actor.caller.id().clone(), minutes)?.try_map(|changes| {
            Quotas::new(book.tx, &actor.caller, venue, book.now)
                .check_new_hold(request)
                .map(|()| changes)
        })
    })
}
