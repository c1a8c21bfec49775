//! The columns of a sitting, which reservations and holds both have.

use maitre_engine::{Sitting, Wishes};

use crate::{
    Result,
    value::{Param, Row, Value, json},
};

pub(crate) const SITTING: &str =
    "day, date_time, party_size, minutes, custom_minutes, area, accessible, tables, pinned,
     by_staff";

pub(crate) fn sitting_values(sitting: &Sitting) -> [Value<'_>; 10] {
    [
        sitting.day.value(),
        sitting.at.value(),
        sitting.party.value(),
        sitting.minutes.value(),
        sitting.custom_minutes.value(),
        sitting.wishes.area.value(),
        sitting.wishes.accessible.value(),
        json(&sitting.tables),
        sitting.pinned.value(),
        sitting.by_staff.value(),
    ]
}

pub(crate) fn sitting(row: &mut Row) -> Result<Sitting> {
    Ok(Sitting {
        day: row.take()?,
        at: row.take()?,
        party: row.take()?,
        minutes: row.take()?,
        custom_minutes: row.take()?,
        wishes: Wishes { area: row.take()?, accessible: row.take()? },
        tables: row.json()?,
        pinned: row.take()?,
        by_staff: row.take()?,
    })
}
