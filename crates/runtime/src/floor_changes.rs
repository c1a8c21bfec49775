//! The days whose seating one write has changed, and those on which it has freed anything.

use std::collections::BTreeSet;

use maitre_engine::Entry;

use crate::venue_day::VenueDay;

#[derive(Default)]
pub(crate) struct FloorChanges {
    changed: BTreeSet<VenueDay>,
    freed: BTreeSet<VenueDay>,
    /// Entries that were taken off the floor, and whose place nothing has taken so far.
    removed: Vec<RemovedEntry>,
}

struct RemovedEntry {
    day: VenueDay,
    entry: Entry,
}

impl FloorChanges {
    /// An edited reservation and a booked hold are removed and then added. That frees nothing if the
    /// new entry takes all that the old one did.
    pub(crate) fn note_added(&mut self, day: VenueDay, entry: &Entry) {
        let is_replaced = |old: &RemovedEntry| old.day == day && entry.takes_all_of(&old.entry);
        let replaced = self.removed.iter().rposition(is_replaced);
        if replaced.is_none_or(|place| self.removed.swap_remove(place).entry != *entry) {
            self.changed.insert(day);
        }
    }

    /// `entry` is None if the day book was read after the record had left the store.
    pub(crate) fn note_removed(&mut self, day: VenueDay, entry: Option<Entry>) {
        match entry {
            Some(entry) => self.removed.push(RemovedEntry { day, entry }),
            None => self.note_freed(day),
        }
    }

    pub(crate) fn note_freed(&mut self, day: VenueDay) {
        self.freed.insert(day);
    }

    /// The days on which something was freed since this was last called.
    pub(crate) fn take_freed(&mut self) -> BTreeSet<VenueDay> {
        let mut freed = std::mem::take(&mut self.freed);
        freed.extend(self.removed.drain(..).map(|removed| removed.day));
        self.changed.extend(&freed);
        freed
    }

    /// The days that have changed, once `take_freed` has been called.
    pub(crate) fn days(&self) -> impl Iterator<Item = VenueDay> {
        self.changed.iter().copied()
    }
}
