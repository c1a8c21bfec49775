//! Sums over a venue's days, and the count of parties that it could not take.

use std::ops::RangeInclusive;

use maitre_engine::{Day, LocalTime, Money, Rid, State};

use crate::{ChargeKind, ChargeState, Result, Tx, value::params};

#[derive(Debug)]
pub struct Total {
    pub day: Day,
    pub at: LocalTime,
    pub state: State,
    pub source: String,
    pub parties: i64,
    pub covers: i64,
    pub seat_minutes: i64,
}

pub fn totals(tx: &mut Tx, rid: Rid, days: &RangeInclusive<Day>) -> Result<Vec<Total>> {
    tx.all(
        "SELECT day, date_time, state, source, COUNT(*), CAST(SUM(party_size) AS BIGINT),
                CAST(SUM(party_size * minutes) AS BIGINT)
         FROM reservations WHERE rid = $1 AND day BETWEEN $2 AND $3
         GROUP BY day, date_time, state, source",
        &params![rid, days.start(), days.end()],
        |row| {
            let (day, at, state, source) = (row.take()?, row.take()?, row.take()?, row.take()?);
            Ok(Total {
                day,
                at,
                state,
                source,
                parties: row.take()?,
                covers: row.take()?,
                seat_minutes: row.take()?,
            })
        },
    )
}

/// A charge, with the booking that it is for.
#[derive(Debug)]
pub struct BookingCharge {
    pub day: Day,
    pub at: LocalTime,
    pub booking_state: State,
    pub kind: ChargeKind,
    pub state: ChargeState,
    pub amount: Money,
}

/// The charges for the bookings of these days, whenever they were made.
pub fn charges(tx: &mut Tx, rid: Rid, days: &RangeInclusive<Day>) -> Result<Vec<BookingCharge>> {
    tx.all(
        "SELECT r.day, r.date_time, r.state, c.kind, c.state, c.amount
         FROM reservations r JOIN charges c ON c.number = r.number
         WHERE r.rid = $1 AND r.day BETWEEN $2 AND $3 AND r.guarantee IS NOT NULL ORDER BY c.id",
        &params![rid, days.start(), days.end()],
        |row| {
            let (day, at, booking_state) = (row.take()?, row.take()?, row.take()?);
            let (kind, state, amount) = (row.word()?, row.word()?, row.json()?);
            Ok(BookingCharge { day, at, booking_state, kind, state, amount })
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
