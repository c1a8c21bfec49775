//! Loads a venue's day books, and records the engine's moves between tables.

use std::{ops::RangeInclusive, sync::LazyLock};

use jiff::{SignedDuration, Timestamp};
use maitre_engine::{Day, DayBook, Entry, EntryId, Move, Rid, Venue};

use super::sittings::{SITTING, sitting};
use crate::{
    Result, Tx,
    tables::{blocks, holds},
    value::{Param, json, params},
};

/// A day book includes holds that have just expired, so that their tables go to the waitlist first.
/// A job also serves the waitlists every minute, so older holds do not matter.
const EXPIRED_HOLDS_KEPT: SignedDuration = SignedDuration::from_mins(30);

/// The day books of the day before, the day, and the day after.
pub fn around(tx: &mut Tx, venue: &Venue, day: Day, now: Timestamp) -> Result<[DayBook; 3]> {
    tx.read_together(|tx| read_around(tx, venue, day, now))
}

fn read_around(tx: &mut Tx, venue: &Venue, day: Day, now: Timestamp) -> Result<[DayBook; 3]> {
    static SQL: LazyLock<String> = LazyLock::new(|| {
        format!(
            "SELECT number, state, seated_at, {SITTING} FROM reservations
             WHERE rid = $1 AND day BETWEEN $2 AND $3 AND state NOT IN ('cancelled', 'no_show')"
        )
    });
    let (first, last) = (day.plus(-1), day.plus(1));
    let mut entries = tx.all_by_key(&SQL, &params![venue.rid, first, last], 1, |row| {
        let (number, state, seated_at) = (row.take()?, row.take()?, row.take()?);
        let sitting = sitting(row)?;
        Ok((sitting.day, Entry::reservation(venue, number, state, seated_at, &sitting)))
    })?;
    let holds = holds::live(tx, venue.rid, now - EXPIRED_HOLDS_KEPT)?;
    entries.extend(holds.iter().map(|hold| (hold.sitting.day, Entry::hold(venue, hold))));
    let blocks = blocks::list(tx, venue.rid, first..=last)?;
    entries.extend(blocks.iter().map(|block| (block.day, Some(Entry::block(venue, block)))));
    let day_book = |day: Day| {
        let own = entries.extract_if(.., |(of, _)| *of == day);
        DayBook::new(own.filter_map(|(_, entry)| entry).collect())
    };
    Ok([first, day, last].map(day_book))
}

/// Stores a party's new tables. The revision stays, since the guest changed nothing.
pub fn record_move(tx: &mut Tx, change: &Move, now: Timestamp) -> Result<()> {
    let tables = json(&change.tables);
    match change.id {
        EntryId::Reservation(number) => tx.execute(
            "UPDATE reservations SET tables = $1, reseated_at = $2, updated_at = $2
             WHERE number = $3",
            &[tables, now.value(), number.value()],
        ),
        EntryId::Hold(id) => {
            tx.execute("UPDATE holds SET tables = $1 WHERE id = $2", &[tables, id.value()])
        }
        EntryId::Block(_) => Ok(()),
    }
}

/// The venues and days on which a party is seated, and so may be overstaying.
pub fn days_with_seated_parties(tx: &mut Tx, days: RangeInclusive<Day>) -> Result<Vec<(Rid, Day)>> {
    tx.all(
        "SELECT DISTINCT rid, day FROM reservations
         WHERE state = 'seated' AND remote IS NULL AND day BETWEEN $1 AND $2 ORDER BY rid, day",
        &params![days.start(), days.end()],
        |row| Ok((row.take()?, row.take()?)),
    )
}
