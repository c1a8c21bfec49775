//! Venues whose group changes, and the guests that they shared or now share.

use std::collections::BTreeSet;

use maitre_engine::{Rid, VenueFile};
use maitre_runtime::{Result, WriteContext};
use maitre_store::tables::{guests, venues};

/// The venues that change group in one write. Their guests are divided and merged once all the
/// venues are stored, so a group that is renamed stays whole.
#[derive(Default)]
pub(crate) struct Regrouping {
    moved: Vec<Rid>,
    /// All the venues of the groups that the moved venues have left.
    parted: BTreeSet<Rid>,
}

impl Regrouping {
    /// Notes whether a venue changes group. Call this before its new file is stored.
    pub(crate) fn note(
        &mut self,
        ctx: &mut WriteContext,
        rid: Rid,
        file: &VenueFile,
    ) -> Result<()> {
        if ctx.lock_any_venue(rid)?.file.group != file.group {
            self.moved.push(rid);
            self.parted.extend(venues::guest_group_of(ctx.tx, rid)?);
        }
        Ok(())
    }

    pub(crate) fn finish(self, ctx: &mut WriteContext) -> Result<()> {
        let mut concerned = self.parted.clone();
        for &rid in &self.moved {
            concerned.extend(venues::guest_group_of(ctx.tx, rid)?);
        }
        concerned.into_iter().try_for_each(|rid| ctx.lock_any_venue(rid).map(drop))?;
        guests::divide(ctx.tx, &Vec::from_iter(self.parted), ctx.now)?;
        Ok(self.moved.into_iter().try_for_each(|rid| guests::unite(ctx.tx, rid, ctx.now))?)
    }
}
