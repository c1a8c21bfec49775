//! Tables that are out of service for a time.

use std::ops::RangeInclusive;

use maitre_engine::{AreaClosure, Block, BlockId, Day, Rid};

use crate::{
    Result, Tx,
    value::{Param, Row, json, params},
};

/// Ignores `block.id`, and returns the new id.
pub fn insert(tx: &mut Tx, block: &Block) -> Result<BlockId> {
    let [rid, day, at, minutes] = params![block.rid, block.day, block.at, block.minutes];
    tx.scalar(
        "INSERT INTO blocks (rid, day, date_time, minutes, tables, reason, closure)
         VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id",
        &[rid, day, at, minutes, json(&block.tables), block.reason.value(), json(&block.closure)],
    )
}

pub fn set_closure(tx: &mut Tx, id: BlockId, closure: &AreaClosure) -> Result<()> {
    tx.execute("UPDATE blocks SET closure = $1 WHERE id = $2", &[json(closure), id.value()])
}

pub fn list(tx: &mut Tx, rid: Rid, days: RangeInclusive<Day>) -> Result<Vec<Block>> {
    tx.all(
        "SELECT id, rid, day, date_time, minutes, tables, reason, closure FROM blocks
         WHERE rid = $1 AND day BETWEEN $2 AND $3",
        &params![rid, days.start(), days.end()],
        block,
    )
}

pub fn delete(tx: &mut Tx, rid: Rid, id: BlockId) -> Result<Option<Block>> {
    tx.one(
        "DELETE FROM blocks WHERE rid = $1 AND id = $2
         RETURNING id, rid, day, date_time, minutes, tables, reason, closure",
        &params![rid, id],
        block,
    )
}

fn block(row: &mut Row) -> Result<Block> {
    Ok(Block {
        id: row.take()?,
        rid: row.take()?,
        day: row.take()?,
        at: row.take()?,
        minutes: row.take()?,
        tables: row.json()?,
        reason: row.take()?,
        closure: row.json()?,
    })
}
