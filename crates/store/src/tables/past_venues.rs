//! Venues' files as they were on past days.

use maitre_engine::{Day, Rid, Venue};

use crate::{
    Result, Tx,
    value::{Param, json, params},
};

/// Keeps a file that is being replaced. The first to be replaced after a day is the one that
/// served it.
pub fn keep(tx: &mut Tx, venue: &Venue, last_day: Day) -> Result<()> {
    tx.execute(
        "INSERT INTO past_venue_files (rid, last_day, file) VALUES ($1, $2, $3)
         ON CONFLICT (rid, last_day) DO NOTHING",
        &[venue.rid.value(), last_day.value(), json(&venue.file)],
    )
}

/// The files that served the days from `first` to `last`, each with its last day, in order. Any
/// days after those were served by the present file.
pub fn during(tx: &mut Tx, rid: Rid, first: Day, last: Day) -> Result<Vec<(Day, Venue)>> {
    tx.all(
        "SELECT last_day, file FROM past_venue_files
         WHERE rid = $1 AND last_day >= $2 AND last_day <= COALESCE(
             (SELECT MIN(last_day) FROM past_venue_files WHERE rid = $1 AND last_day >= $3), $3)
         ORDER BY last_day",
        &params![rid, first, last],
        |row| Ok((row.take()?, Venue::new(rid, row.json()?))),
    )
}
