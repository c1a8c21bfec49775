//! Sums over a venue's days, and the count of parties that it could not take.

use std::ops::RangeInclusive;

use maitre_engine::{Day, Rid, State};

use crate::{Result, Tx, value::params};

#[derive(Debug)]
pub struct Total {
    pub day: Day,
    pub state: State,
    pub source: String,
    pub parties: i64,
    pub covers: i64,
    pub seat_minutes: i64,
}

pub fn totals(tx: &mut Tx, rid: Rid, days: &RangeInclusive<Day>) -> Result<Vec<Total>> {
    tx.all(
        "SELECT day, state, source, COUNT(*), CAST(SUM(party_size) AS BIGINT),
                CAST(SUM(party_size * minutes) AS BIGINT)
         FROM reservations WHERE rid = $1 AND day BETWEEN $2 AND $3 GROUP BY day, state, source",
        &params![rid, days.start(), days.end()],
        |row| {
            let (day, state, source) = (row.take()?, row.take()?, row.take()?);
            Ok(Total {
                day,
                state,
                source,
                parties: row.take()?,
                covers: row.take()?,
                seat_minutes: row.take()?,
            })
        },
    )
}

pub fn add_turned_away(tx: &mut Tx, rid: Rid, day: Day, covers: i64) -> Result<()> {
    tx.execute(
        "INSERT INTO turned_away (rid, day, covers) VALUES ($1, $2, $3)
         ON CONFLICT (rid, day) DO UPDATE SET covers = turned_away.covers + $3",
        &params![rid, day, covers],
    )
}

pub fn turned_away(tx: &mut Tx, rid: Rid, days: &RangeInclusive<Day>) -> Result<Vec<(Day, i64)>> {
    let sql = "SELECT day, covers FROM turned_away WHERE rid = $1 AND day BETWEEN $2 AND $3";
    tx.all(sql, &params![rid, days.start(), days.end()], |row| Ok((row.take()?, row.take()?)))
}
