//! Holds and blocks.

use std::{ops::RangeInclusive, sync::LazyLock};

use jiff::Timestamp;
use maitre_engine::{Block, BlockId, Day, Digest, Hold, HoldEnd, HoldId, Rid};

use super::day_books::{SITTING, sitting, sitting_values};
use crate::{
    Result, Tx, select,
    value::{Param, Row, json, params, stored_as},
};

static COLUMNS: LazyLock<String> =
    LazyLock::new(|| format!("rid, {SITTING}, made_by, expires_at, replaces, kept, ended"));

stored_as! { Text:
    [] HoldEnd:
        |end| if *end == HoldEnd::Booked { "booked" } else { "released" }.into(),
        |text| Some(if text == "booked" { HoldEnd::Booked } else { HoldEnd::Released });
}

fn hold(row: &mut Row) -> Result<Hold> {
    Ok(Hold {
        id: row.take()?,
        rid: row.take()?,
        sitting: sitting(row)?,
        made_by: row.take()?,
        expires_at: row.take()?,
        replaces: row.take()?,
        kept: row.json()?,
        end: row.take()?,
    })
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
    })
}

impl Tx<'_> {
    /// Ignores the id that it is given, and returns the new one.
    pub fn insert_hold(&mut self, hold: &Hold, digest: &Digest) -> Result<HoldId> {
        static SQL: LazyLock<String> =
            LazyLock::new(|| select::insert("holds", &format!("{}, digest", *COLUMNS)));
        let mut values = vec![hold.rid.value()];
        values.extend(sitting_values(&hold.sitting));
        values.extend(params![hold.made_by, hold.expires_at, hold.replaces]);
        values.extend([json(&hold.kept), hold.end.value(), digest.value()]);
        self.insert(&SQL, "id", &values)
    }

    pub fn hold(&mut self, digest: &Digest) -> Result<Option<Hold>> {
        static SQL: LazyLock<String> =
            LazyLock::new(|| format!("SELECT id, {} FROM holds WHERE digest = $1", *COLUMNS));
        self.one(&SQL, &params![digest], hold)
    }

    pub fn set_hold_remote(&mut self, id: HoldId, held: &impl serde::Serialize) -> Result<()> {
        self.execute("UPDATE holds SET remote = $1 WHERE id = $2", &[json(held), id.value()])
    }

    pub fn hold_remote<T: serde::de::DeserializeOwned>(&mut self, id: HoldId) -> Result<Option<T>> {
        Ok(self
            .one("SELECT remote FROM holds WHERE id = $1", &params![id], |row| row.json())?
            .flatten())
    }

    pub fn reopen_hold(&mut self, digest: &Digest) -> Result<()> {
        self.execute("UPDATE holds SET ended = NULL WHERE digest = $1", &params![digest])
    }

    pub fn live_holds(&mut self, rid: Rid, now: Timestamp) -> Result<Vec<Hold>> {
        static SQL: LazyLock<String> = LazyLock::new(|| {
            let live = "rid = $1 AND expires_at > $2 AND ended IS NULL";
            format!("SELECT id, {} FROM holds WHERE {live}", *COLUMNS)
        });
        self.all(&SQL, &params![rid, now], hold)
    }

    pub fn expire_hold(&mut self, id: HoldId, now: Timestamp) -> Result<()> {
        self.execute("UPDATE holds SET expires_at = $1 WHERE id = $2", &params![now, id])
    }

    pub fn end_hold(&mut self, id: HoldId, end: HoldEnd) -> Result<()> {
        self.execute("UPDATE holds SET ended = $1 WHERE id = $2", &params![end, id])
    }

    /// Ignores the id that it is given, and returns the new one.
    pub fn insert_block(&mut self, block: &Block) -> Result<BlockId> {
        let [rid, day, at, minutes] = params![block.rid, block.day, block.at, block.minutes];
        self.scalar(
            "INSERT INTO blocks (rid, day, date_time, minutes, tables, reason)
             VALUES ($1, $2, $3, $4, $5, $6) RETURNING id",
            &[rid, day, at, minutes, json(&block.tables), block.reason.value()],
        )
    }

    pub fn blocks(&mut self, rid: Rid, days: RangeInclusive<Day>) -> Result<Vec<Block>> {
        self.all(
            "SELECT id, rid, day, date_time, minutes, tables, reason FROM blocks
             WHERE rid = $1 AND day BETWEEN $2 AND $3",
            &params![rid, days.start(), days.end()],
            block,
        )
    }

    pub fn delete_block(&mut self, rid: Rid, id: BlockId) -> Result<Option<Block>> {
        self.one(
            "DELETE FROM blocks WHERE rid = $1 AND id = $2
             RETURNING id, rid, day, date_time, minutes, tables, reason",
            &params![rid, id],
            block,
        )
    }
}
