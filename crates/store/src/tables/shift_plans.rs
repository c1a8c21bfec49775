//! The staff's notes and the servers' sections, for each shift of each day.

use maitre_engine::{Day, Line, Rid, ShiftPlan};

use crate::{
    Result, Tx,
    value::{Param, Row, json, params},
};

const COLUMNS: &str = "day, shift, note, sections";

fn plan(row: &mut Row) -> Result<ShiftPlan> {
    Ok(ShiftPlan { day: row.take()?, shift: row.take()?, note: row.take()?, sections: row.json()? })
}

pub fn put(tx: &mut Tx, rid: Rid, plan: &ShiftPlan) -> Result<()> {
    let ShiftPlan { day, shift, note, sections } = plan;
    tx.execute(
        "INSERT INTO shift_plans (rid, day, shift, note, sections) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (rid, day, shift) DO UPDATE SET note = $4, sections = $5",
        &[rid.value(), day.value(), shift.value(), note.value(), json(sections)],
    )
}

pub fn of_day(tx: &mut Tx, rid: Rid, day: Day) -> Result<Vec<ShiftPlan>> {
    let sql = format!("SELECT {COLUMNS} FROM shift_plans WHERE rid = $1 AND day = $2");
    tx.all(&sql, &params![rid, day], plan)
}

/// The shift's latest plan before a day that has any sections.
pub fn last_with_sections(
    tx: &mut Tx,
    rid: Rid,
    shift: &Line<110>,
    before: Day,
) -> Result<Option<ShiftPlan>> {
    let sql = format!(
        "SELECT {COLUMNS} FROM shift_plans WHERE rid = $1 AND shift = $2 AND day < $3 AND sections <> '[]'
         ORDER BY day DESC LIMIT 1"
    );
    tx.one(&sql, &params![rid, shift, before], plan)
}
