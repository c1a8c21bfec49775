//! Deciding and storing a new hold, for a caller or for an offer to the waitlist.

use jiff::SignedDuration;
use maitre_engine::{CallerId, Hold, HoldId, Placement, Request, Venue};
use maitre_runtime::{Actor, Outcome, Result, Secret, WriteContext};
use maitre_store::tables::holds;

use crate::service::{
    change_set::{ChangeSet, Record},
    holds::put_hold_on_floor,
    obstacle::Obstacle,
    snapshot::Snapshot,
};

/// A hold that has been decided, and has no id yet.
pub(crate) struct NewHold(Hold);

pub(crate) fn decide_hold(
    book: &Snapshot,
    request: &Request,
    made_by: CallerId,
    minutes: i64,
) -> Result<Outcome<ChangeSet<NewHold>, Obstacle>> {
    let Placement { sitting, moves, kept } = match book.place(request) {
        Ok(placement) => placement,
        Err(refusal) => {
            return Obstacle::from_refusal(refusal, book.venue, request, || None)
                .map(Outcome::Refused);
        }
    };
    let hold = Hold {
        id: HoldId(0),
        rid: book.venue.rid,
        sitting,
        made_by,
        expires_at: book.now + SignedDuration::from_mins(minutes),
        replaces: request.reservation.map(|r| r.number),
        kept,
        end: None,
    };
    Ok(Outcome::Done(ChangeSet::placed(book, request, moves, NewHold(hold))))
}

impl Record for NewHold {
    type Stored = (Hold, Secret);

    fn store(self, ctx: &mut WriteContext, _: &Actor, venue: &Venue) -> Result<(Hold, Secret)> {
        let (NewHold(mut hold), secret) = (self, ctx.secret("hold_"));
        hold.id = holds::insert(ctx.tx, &hold, &secret.digest())?;
        put_hold_on_floor(ctx, venue, &hold)?;
        Ok((hold, secret))
    }
}
