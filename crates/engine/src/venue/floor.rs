//! A venue's tables, as the seating solver sees them.

use std::{collections::HashMap, ops::Range, sync::Arc};

use maitre_seating::{Demand, Floor, Seat, SeatIx, Span, TableIx};
use smallvec::SmallVec;

use super::{Table, VenueFile};
use crate::{Area, Invalid, PartySize, Problem, TableId, Wishes};

pub(crate) const ONLINE: u64 = 1;
pub(crate) const STAFF: u64 = 1 << 1;
const ACCESSIBLE: u64 = 1 << 2;
/// Each area takes one of the remaining bits of a seat's traits.
const FIRST_AREA: u64 = 1 << 3;
pub(super) const MAX_AREAS: usize = 60;
/// Each area that has rules, and each counter, takes one bit of a seat's zones.
pub(super) const MAX_AREA_RULES: usize = 40;
pub(super) const MAX_COUNTERS: usize = 20;
/// The seats of counters are among them.
pub(super) const MAX_TABLES: usize = 500;

/// The zone of the file's `nth` area with rules.
pub(super) fn area_zone(nth: usize) -> u64 {
    1 << nth
}

/// What a party needs of a seat, beside room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SeatNeeds {
    pub traits: u64,
    /// The zones that it must be kept out of.
    pub avoids: u64,
}

impl SeatNeeds {
    /// With `ONLINE` or `STAFF` too.
    pub(crate) fn in_tier(self, tier: u64) -> SeatNeeds {
        SeatNeeds { traits: self.traits | tier, ..self }
    }

    pub(crate) fn avoiding(self, zones: u64) -> SeatNeeds {
        SeatNeeds { avoids: self.avoids | zones, ..self }
    }

    pub(crate) fn demand(self, size: u16, span: Span) -> Demand {
        Demand { size, span, traits: self.traits, avoids: self.avoids }
    }
}

#[derive(Debug)]
pub(crate) struct CounterRow {
    pub zone: u64,
    pub seats: Range<TableIx>,
}

/// Some tables, in ascending order.
pub(crate) type Tables = SmallVec<[TableIx; 4]>;

#[derive(Debug)]
pub(crate) struct FloorPlan {
    pub floor: Arc<Floor>,
    pub areas: Vec<Area>,
    pub counters_without_lone_seat: Vec<CounterRow>,
    ids: Vec<TableId>,
    by_id: HashMap<TableId, TableIx>,
    by_tables: HashMap<Tables, SeatIx>,
    marks_accessible: bool,
    /// Every trait that some online seat has.
    online_traits: u64,
}

impl FloorPlan {
    /// `all` are the file's tables, followed by the seats of its counters.
    pub(crate) fn new(file: &VenueFile, all: &[Table]) -> FloorPlan {
        let ids: Vec<TableId> = all.iter().map(|table| table.id.clone()).collect();
        let by_id: HashMap<_, _> = ids.iter().cloned().zip(0..).collect();
        let mut areas: Vec<Area> = Vec::new();
        for area in all.iter().filter_map(|table| table.area.as_ref()) {
            if area_trait(&areas, area) == 0 {
                areas.push(area.clone());
            }
        }
        let rows = counter_rows(file);
        let zone_of = |(table, ix): (&Table, TableIx)| {
            let is_its = |name: &Area| table.area.as_ref().is_some_and(|own| own.matches(name));
            let area = file.areas.iter().position(|rules| is_its(&rules.name));
            let row = rows.iter().find(|row| row.seats.contains(&ix));
            area.map_or(0, area_zone) | row.map_or(0, |row| row.zone)
        };
        let zones: Vec<u64> = all.iter().zip(0..).map(zone_of).collect();
        let seat = |tables: Vec<TableIx>, (min, max): (u16, u16), online: bool| {
            let members = || tables.iter().map(|&table| &all[usize::from(table)]);
            let area = members().map(|t| t.area.as_ref().map_or(0, |a| area_trait(&areas, a)));
            let traits = area.fold(u64::MAX, |shared, area| shared & area)
                | if online && members().all(|table| table.online) { ONLINE } else { STAFF }
                | if members().any(|table| table.accessible) { ACCESSIBLE } else { 0 };
            let zones = tables.iter().fold(0, |any, &table| any | zones[usize::from(table)]);
            Seat { tables, min, max, traits, zones }
        };
        let single = file.tables.iter().zip(0..);
        let single = single.map(|(t, ix)| seat(vec![ix], (t.min.get(), t.max.get()), true));
        let joined = file
            .combinations
            .iter()
            .map(|c| seat(known(&by_id, &c.tables).to_vec(), (c.min.get(), c.max.get()), c.online));
        let mut seats: Vec<Seat> = single.chain(joined).collect();
        for (counter, row) in file.counters.iter().zip(&rows) {
            for size in counter.party_sizes() {
                let runs =
                    (row.seats.start..=row.seats.end - size).map(|first| first..first + size);
                seats.extend(runs.map(|run| seat(run.collect(), (size, size), true)));
            }
        }
        // The tightest fit comes first, and accessible tables are saved for those who need them.
        seats.sort_by_key(|s| (s.traits & STAFF, s.max, s.tables.len(), s.traits & ACCESSIBLE));
        FloorPlan {
            by_tables: seats.iter().map(|seat| Tables::from_slice(&seat.tables)).zip(0..).collect(),
            counters_without_lone_seat: (rows.into_iter().zip(&*file.counters))
                .filter_map(|(row, counter)| counter.no_lone_seat.then_some(row))
                .collect(),
            marks_accessible: all.iter().any(|table| table.accessible),
            online_traits: seats
                .iter()
                .filter(|seat| seat.traits & ONLINE != 0)
                .fold(0, |traits, seat| traits | seat.traits),
            floor: Arc::new(Floor::new(ids.len(), seats)),
            areas,
            ids,
            by_id,
        }
    }

    /// The seat traits that a party's wishes call for. A wish that no table is marked for is
    /// ignored.
    pub(crate) fn traits(&self, wishes: &Wishes) -> u64 {
        let area = wishes.area.as_ref().map_or(0, |area| area_trait(&self.areas, area));
        area | if wishes.accessible && self.marks_accessible { ACCESSIBLE } else { 0 }
    }

    pub(crate) fn has_areas(&self) -> bool {
        !self.areas.is_empty()
    }

    pub(crate) fn online_areas(&self) -> impl Iterator<Item = &Area> {
        let (traits, areas) = (self.online_traits, self.areas.iter().enumerate());
        areas.filter_map(move |(n, area)| (traits & FIRST_AREA << n != 0).then_some(area))
    }

    /// Those of the tables that are still on the floor.
    pub(crate) fn known(&self, ids: &[TableId]) -> Tables {
        known(&self.by_id, ids)
    }

    /// Tables that a host named.
    pub(crate) fn named(&self, ids: &[TableId]) -> Result<Tables, Invalid> {
        match ids.iter().position(|id| !self.by_id.contains_key(id)) {
            Some(n) => {
                let problem = Problem::UnknownTable(ids[n].clone());
                Err(Invalid::new(format!("tables[{n}]"), problem))
            }
            None => Ok(self.known(ids)),
        }
    }

    pub(crate) fn ids(&self, tables: &[TableIx]) -> Vec<TableId> {
        tables.iter().map(|&table| self.ids[usize::from(table)].clone()).collect()
    }

    pub(crate) fn seat(&self, seat: SeatIx) -> &Seat {
        &self.floor.seats()[seat]
    }

    /// The table or listed combination that these tables make up.
    pub(crate) fn seat_of(&self, tables: &[TableIx]) -> Option<SeatIx> {
        self.by_tables.get(tables).copied()
    }

    /// Whether these tables are a seat for this many, with these needs.
    pub(crate) fn suits(&self, tables: &[TableIx], party: PartySize, needs: SeatNeeds) -> bool {
        self.seat_of(tables).is_some_and(|seat| takes(self.seat(seat), party, needs))
    }

    /// Whether these tables are a seat that is large enough, ignoring its minimum.
    pub(crate) fn holds(&self, ids: &[TableId], party: PartySize) -> bool {
        self.seat_of(&self.known(ids)).is_some_and(|seat| party.get() <= self.seat(seat).max)
    }

    pub(crate) fn is_online(&self, tables: &[TableIx]) -> bool {
        self.seat_of(tables).is_some_and(|seat| self.seat(seat).traits & ONLINE != 0)
    }

    /// Whether an empty floor could take such a party.
    pub(crate) fn could_seat(&self, party: PartySize, needs: SeatNeeds) -> bool {
        self.floor.seats().iter().any(|seat| takes(seat, party, needs))
    }

    pub(crate) fn could_seat_in(&self, zone: u64, party: PartySize, needs: SeatNeeds) -> bool {
        self.floor.seats().iter().any(|seat| seat.zones & zone != 0 && takes(seat, party, needs))
    }
}

fn takes(seat: &Seat, party: PartySize, needs: SeatNeeds) -> bool {
    seat.suits(&needs.demand(party.get(), Span { start: 0, end: 0 }))
}

fn counter_rows(file: &VenueFile) -> Vec<CounterRow> {
    let mut end = file.tables.len() as TableIx;
    let rows = file.counters.iter().enumerate().map(|(n, counter)| {
        let start = end;
        end += counter.seats.get();
        CounterRow { zone: 1 << (MAX_AREA_RULES + n), seats: start..end }
    });
    rows.collect()
}

fn area_trait(areas: &[Area], area: &Area) -> u64 {
    areas.iter().position(|known| known.matches(area)).map_or(0, |n| FIRST_AREA << n)
}

fn known(by_id: &HashMap<TableId, TableIx>, ids: &[TableId]) -> Tables {
    let mut tables: Tables = ids.iter().filter_map(|id| by_id.get(id).copied()).collect();
    tables.sort_unstable();
    tables.dedup();
    tables
}
