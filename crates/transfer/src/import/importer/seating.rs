//! Finds tables for an import's parties. A row that cannot affect anybody's table is written to the
//! database only, so that its cost does not grow with its day.

use std::collections::{HashMap, HashSet};

use maitre_booking::{Floor, seat_if_possible, vacate};
use maitre_engine::{Day, Reservation, Sitting, State, minute_of};
use maitre_runtime::Result;

use crate::import::importer::Importer;

/// A day is overbooked once this many of its parties have no table,
const MOST_WITHOUT_A_TABLE: usize = 100;
/// or once it has more parties than any floor could serve.
const MOST_IN_A_DAY: usize = 10_000;

/// The days on which an import has stopped looking for tables.
#[derive(Default)]
pub(crate) struct OverbookedDays {
    days: HashSet<Day>,
    /// A day book does not count these parties as unassigned.
    seated_without_a_table: HashMap<Day, usize>,
}

/// Where a party sits, and whether it is to be put in its day book.
pub(super) struct Place {
    pub sitting: Sitting,
    pub floor: Floor,
}

impl Importer<'_, '_, '_> {
    /// Whether a reservation needs a table, now or later.
    pub(super) fn is_live(&self, state: State, sitting: &Sitting) -> bool {
        let end = || sitting.minutes_in(self.venue.zone()).end;
        match state {
            State::Seated => sitting.day >= self.today.plus(-1),
            _ => state.has_table() && minute_of(self.ctx.now) < end(),
        }
    }

    /// Whether a day's book can matter to a party that needs a table. Such a party may have been
    /// seated yesterday, and its table depends on the day before that too.
    fn is_recent_or_later(&self, day: Day) -> bool {
        day >= self.today.plus(-2)
    }

    pub(super) fn is_overbooked(&mut self, day: Day) -> Result<bool> {
        let OverbookedDays { days, seated_without_a_table } = &mut self.memory.overbooked;
        if !days.contains(&day) {
            let [_, day_book, _] = self.ctx.day_books(self.venue.rid, day)?;
            let without_a_table =
                day_book.unassigned() + seated_without_a_table.get(&day).unwrap_or(&0);
            if without_a_table < MOST_WITHOUT_A_TABLE && day_book.entries().len() < MOST_IN_A_DAY {
                return Ok(false);
            }
            days.insert(day);
        }
        Ok(true)
    }

    pub(super) fn seat(&mut self, state: State, wanted: Sitting) -> Result<Place> {
        if !self.is_live(state, &wanted) {
            let has_entry = !matches!(state, State::Cancelled | State::NoShow);
            self.has_stale_day_books |= has_entry && self.is_recent_or_later(wanted.day);
            return Ok(Place { sitting: wanted, floor: Floor::Leave });
        }
        if self.is_overbooked(wanted.day)? {
            self.has_stale_day_books = true;
            let sitting = Sitting { tables: Vec::new(), pinned: false, ..wanted };
            return Ok(Place { sitting, floor: Floor::Leave });
        }
        self.forget_stored_reservations();
        let sitting = seat_if_possible(self.ctx, self.venue, state, wanted.clone())?;
        if sitting.tables.is_empty() && state == State::Seated {
            *self.memory.overbooked.seated_without_a_table.entry(sitting.day).or_default() += 1;
        }
        let is_elsewhere = wanted.tables.iter().any(|table| !sitting.tables.contains(table));
        if is_elsewhere && !sitting.tables.is_empty() {
            self.report.remark(self.line, "Its table is taken, so it has another");
        }
        Ok(Place { sitting, floor: Floor::Update })
    }

    /// Frees a reservation's tables until it is recorded again.
    pub(super) fn free_tables(&mut self, r: &Reservation) -> Result<()> {
        if !self.is_recent_or_later(r.sitting.day) {
            return Ok(());
        }
        if self.is_overbooked(r.sitting.day)? {
            self.has_stale_day_books = true;
            return Ok(());
        }
        vacate(self.ctx, r)
    }
}
