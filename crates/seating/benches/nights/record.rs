//! One line of a nights file, in the solver's terms.

use std::collections::BTreeMap;

use maitre_seating::{Demand, Floor, Seat, Span, TableIx};
use serde::Deserialize;

#[derive(Deserialize)]
pub(crate) struct Record {
    pub floor: String,
    pub tables: Vec<Table>,
    combinations: Vec<Combination>,
    #[serde(default)]
    blocks: Vec<Block>,
    /// By the largest party size that each applies to.
    turn_minutes: BTreeMap<u16, i64>,
    pub requests: Vec<Request>,
}

#[derive(Deserialize)]
pub(crate) struct Table {
    id: String,
    min: u16,
    max: u16,
    #[serde(default)]
    traits: u64,
}

#[derive(Deserialize)]
struct Combination {
    tables: Vec<String>,
    min: u16,
    max: u16,
    #[serde(default)]
    traits: u64,
}

/// In minutes since midnight.
#[derive(Deserialize)]
struct Block {
    table: String,
    start: i64,
    end: i64,
}

#[derive(Deserialize)]
pub(crate) struct Request {
    party_size: u16,
    time: String,
    /// The length of its stay, if not the turn for its size.
    minutes: Option<i64>,
    #[serde(default)]
    traits: u64,
    /// The proved answer, if there is one.
    pub fits: Option<bool>,
}

impl Record {
    /// With the seats in the engine's order of preference.
    pub(crate) fn floor(&self) -> Result<Floor, String> {
        let mut seats = Vec::new();
        for (&Table { min, max, traits, .. }, ix) in self.tables.iter().zip(0..) {
            seats.push(Seat { tables: vec![ix], min, max, traits, zones: 0 });
        }
        for &Combination { ref tables, min, max, traits } in &self.combinations {
            let tables = tables.iter().map(|id| self.table(id)).collect::<Result<_, _>>()?;
            seats.push(Seat { tables, min, max, traits, zones: 0 });
        }
        seats.sort_by_key(|seat| (seat.max, seat.tables.len()));
        Ok(Floor::new(self.tables.len(), seats))
    }

    pub(crate) fn blocks(&self) -> Result<Vec<(TableIx, Span)>, String> {
        let read = |b: &Block| Ok((self.table(&b.table)?, Span { start: b.start, end: b.end }));
        self.blocks.iter().map(read).collect()
    }

    pub(crate) fn demand(&self, request: &Request) -> Result<Demand, String> {
        let &Request { party_size: size, ref time, traits, .. } = request;
        let start = minutes(time).ok_or_else(|| format!("{time:?} is not a time"))?;
        let turn = self.turn_minutes.range(size..).next().map(|(_, &minutes)| minutes);
        let turn = request.minutes.or(turn);
        let turn_minutes = turn.ok_or_else(|| format!("no turn for a party of {size}"))?;
        Ok(Demand { size, span: Span { start, end: start + turn_minutes }, traits, avoids: 0 })
    }

    fn table(&self, id: &str) -> Result<TableIx, String> {
        let found = self.tables.iter().zip(0..).find(|(table, _)| table.id == id);
        found.map(|(_, ix)| ix).ok_or_else(|| format!("no table {id:?}"))
    }
}

fn minutes(time: &str) -> Option<i64> {
    let (hour, minute) = time.split_once(':')?;
    Some(i64::from(hour.parse::<u8>().ok()?) * 60 + i64::from(minute.parse::<u8>().ok()?))
}
