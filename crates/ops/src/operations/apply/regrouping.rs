//! Venues whose group changes, and the guests that they shared or now share.

use std::collections::BTreeSet;

use maitre_engine::{Rid, VenueFile};

use crate::{Result, runtime::Desk};

/// Guests are dealt with once all the venues are stored, so a group that is renamed stays whole.
#[derive(Default)]
pub(super) struct Regrouping {
    moved: Vec<Rid>,
    /// The venues of the groups that they were in.
    parted: BTreeSet<Rid>,
}

impl Regrouping {
    /// Comes before the venue's new file is stored.
    pub fn note(&mut self, desk: &mut Desk, rid: Rid, file: &VenueFile) -> Result<()> {
        if desk.locked_venue(rid)?.file.group != file.group {
            self.moved.push(rid);
            self.parted.extend(desk.tx.circle_of(rid)?);
        }
        Ok(())
    }

    pub fn finish(self, desk: &mut Desk) -> Result<()> {
        let mut concerned = self.parted.clone();
        for &rid in &self.moved {
            concerned.extend(desk.tx.circle_of(rid)?);
        }
        concerned.into_iter().try_for_each(|rid| desk.locked_venue(rid).map(drop))?;
        desk.tx.divide_guests(&Vec::from_iter(self.parted), desk.now)?;
        Ok(self.moved.into_iter().try_for_each(|rid| desk.tx.unite_guests(rid, desk.now))?)
    }
}
