//! The reservations, holds and blocks of one service day.

use jiff::Timestamp;
use maitre_seating::SeatIx;

use super::entry::{Entry, EntryId, TableTime};
use crate::{TableId, minute_of};

/// A party that the engine puts at other tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub id: EntryId,
    pub tables: Vec<TableId>,
    pub(super) cell: TableTime,
    pub(super) seat: SeatIx,
}

/// Entries in order of id, so that the same book gives the same decisions however it was loaded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DayBook(Vec<Entry>);

impl DayBook {
    pub fn new(mut entries: Vec<Entry>) -> DayBook {
        entries.sort_unstable_by_key(|entry| entry.id);
        DayBook(entries)
    }

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub(super) fn get(&self, id: EntryId) -> Option<&Entry> {
        self.place(id).ok().map(|place| &self.0[place])
    }

    /// Adds, replaces or removes the entry with this id. Returns the one that was there.
    pub fn set(&mut self, id: EntryId, entry: Option<Entry>) -> Option<Entry> {
        match (self.place(id), entry) {
            (Ok(place), Some(entry)) => Some(std::mem::replace(&mut self.0[place], entry)),
            (Ok(place), None) => Some(self.0.remove(place)),
            (Err(place), Some(entry)) => {
                self.0.insert(place, entry);
                None
            }
            (Err(_), None) => None,
        }
    }

    pub fn has_expired_holds(&self, now: Timestamp) -> bool {
        self.0.iter().any(|entry| !entry.is_live(now))
    }

    /// Forgets the holds that have expired. True if there were any.
    pub fn prune(&mut self, now: Timestamp) -> bool {
        self.0.extract_if(.., |entry| !entry.is_live(now)).count() > 0
    }

    pub fn apply(&mut self, change: &Move) {
        if let Ok(place) = self.place(change.id) {
            self.0[place].tables = change.cell.tables.clone();
            self.0[place].seat = Some(change.seat);
        }
    }

    pub fn unassigned(&self) -> usize {
        self.0.iter().filter(|entry| entry.is_movable() && entry.tables.is_empty()).count()
    }

    /// Whether someone may need a table at `now`: a party is unassigned, or one overstays.
    pub fn may_need_reseating(&self, now: Timestamp) -> bool {
        self.0.iter().any(|entry| {
            entry.stay(now).is_some_and(|stay| {
                minute_of(now) < stay.end
                    && (stay != entry.span || entry.is_movable() && entry.tables.is_empty())
            })
        })
    }

    fn place(&self, id: EntryId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |entry| entry.id)
    }
}
