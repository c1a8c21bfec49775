//! All that a day's decisions depend on: the venue, the time, the day's book, and the books of
//! the days on either side, whose entries may overlap it.

use std::{ops::Range, sync::Arc};

use jiff::Timestamp;

use super::{DayBook, Entry, EntryId};
use crate::{Day, Minute, Venue};

#[derive(Clone, Debug)]
pub(super) struct DayContext {
    pub venue: Arc<Venue>,
    pub day: Day,
    pub now: Timestamp,
    pub own: Arc<DayBook>,
    pub neighbours: [Arc<DayBook>; 2],
    /// Entries that are ignored, with their holds, so that a change does not compete with itself.
    pub absent: Vec<EntryId>,
}

impl DayContext {
    /// The day's own entries, less those that are absent or expired.
    pub(super) fn own(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.own.entries().iter().filter(|entry| self.counts(entry))
    }

    pub(super) fn neighbours(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.neighbours
            .iter()
            .flat_map(|day_book| day_book.entries())
            .filter(|entry| self.counts(entry))
    }

    /// Every entry, absent and expired ones too.
    pub(super) fn everything(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.neighbours.iter().chain([&self.own]).flat_map(|day_book| day_book.entries())
    }

    fn counts(&self, entry: &Entry) -> bool {
        let absent = |id: &EntryId| *id == entry.id || Some(*id) == entry.replaces();
        entry.is_live(self.now) && !self.absent.iter().any(absent)
    }

    /// Whether `party` more covers would break a cap on those that arrive in `period`. A change
    /// that adds no covers never does, so bookings can still be edited after a cap is lowered.
    pub(super) fn exceeds(&self, cap: u16, period: Range<Minute>, party: u16) -> bool {
        let arriving = self.everything().filter(|entry| period.contains(&entry.arrives));
        let after = covers(arriving.clone().filter(|entry| self.counts(entry))) + u32::from(party);
        after > cap.into() && after > covers(arriving.filter(|entry| entry.is_live(self.now)))
    }
}

/// A reservation and the hold that it would move into are one party, and count as the larger.
fn covers<'a>(entries: impl Iterator<Item = &'a Entry> + Clone) -> u32 {
    let of = |id| entries.clone().find(|entry| entry.id == id).map_or(0, |entry| entry.covers);
    let added = |entry: &Entry| entry.covers.saturating_sub(entry.replaces().map_or(0, of));
    entries.clone().map(|entry| u32::from(added(entry))).sum()
}
