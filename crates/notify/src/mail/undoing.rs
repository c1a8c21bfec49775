//! A guest's mail about what was done at the host stand waits a moment, so that an undo stops it.

use jiff::Timestamp;
use maitre_engine::{Digest, Reservation, State, TIME_TO_UNDO, Wishes};
use maitre_runtime::{Result, Subject, WriteContext, digest};
use maitre_store::{Delivery, tables::outbox};

use super::notice::Notice;

/// Gives the time at which a notice is due. One that must wait is marked with `undo`, the fingerprint
/// of the change that would cancel it.
pub(super) fn wait_for_undo(ctx: &WriteContext, notice: &mut Notice, undo: Digest) -> Timestamp {
    notice.undone_by = ctx.actor.is_at_stand().then_some(undo);
    ctx.actor.takes_effect_at(ctx.now)
}

/// Whether a notice about this booking may still be waiting.
pub(super) fn may_be_waiting(r: &Reservation, now: Timestamp) -> bool {
    now < r.updated_at + TIME_TO_UNDO
}

/// A hash of the revision that a change starts `from`, and of the fields that the guest would see after it.
pub(super) fn fingerprint_of_change(to: &Reservation, from: i64) -> Digest {
    let (sitting, is_cancelled) = (&to.sitting, to.state == State::Cancelled);
    let Wishes { area, accessible } = &sitting.wishes;
    let known =
        (from, is_cancelled, sitting.at, sitting.party, area, accessible, &to.extras, &to.contact);
    digest(&[serde_json::json!(known).to_string().as_bytes()])
}

pub(super) fn fingerprint_of_reopening() -> Digest {
    digest(&[b"reopening"])
}

/// Drops the waiting notices that `change` undoes, and says whether there were any. Any others go out
/// now, ahead of what the guest is told next.
pub(super) fn drop_or_release_waiting(
    ctx: &mut WriteContext,
    subject: Subject,
    change: Digest,
) -> Result<bool> {
    let mut is_undone = false;
    for waiting in outbox::not_yet_due(ctx.tx, &subject.to_string(), ctx.now)? {
        match serde_json::from_str(&waiting.payload).ok().and_then(|it: Notice| it.undone_by) {
            Some(undo) if undo == change => {
                outbox::delete(ctx.tx, waiting.id)?;
                is_undone = true;
            }
            Some(_) => outbox::update(ctx.tx, &Delivery { due_at: ctx.now, ..waiting })?,
            None => {}
        }
    }
    Ok(is_undone)
}
