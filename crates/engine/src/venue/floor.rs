//! A venue's tables, as the seating solver sees them.

use std::{collections::HashMap, sync::Arc};

use maitre_seating::{Floor, Seat, SeatIx, TableIx};
use smallvec::SmallVec;

use super::VenueFile;
use crate::{Area, Invalid, PartySize, Problem, TableId, Wishes};

pub(crate) const ONLINE: u64 = 1;
pub(crate) const STAFF: u64 = 1 << 1;
const ACCESSIBLE: u64 = 1 << 2;
/// Each area takes one of the remaining bits of a seat's traits.
const FIRST_AREA: u64 = 1 << 3;
pub(super) const MAX_AREAS: usize = 60;

/// Some tables, in ascending order.
pub(crate) type Tables = SmallVec<[TableIx; 4]>;

#[derive(Debug)]
pub(crate) struct FloorPlan {
    pub floor: Arc<Floor>,
    pub areas: Vec<Area>,
    ids: Vec<TableId>,
    by_id: HashMap<TableId, TableIx>,
    by_tables: HashMap<Tables, SeatIx>,
    marks_accessible: bool,
}

impl FloorPlan {
    pub(crate) fn new(file: &VenueFile) -> FloorPlan {
        let ids: Vec<TableId> = file.tables.iter().map(|table| table.id.clone()).collect();
        let by_id: HashMap<_, _> = ids.iter().cloned().zip(0..).collect();
        let mut areas: Vec<Area> = Vec::new();
        for area in file.tables.iter().filter_map(|table| table.area.as_ref()) {
            if area_trait(&areas, area) == 0 {
                areas.push(area.clone());
            }
        }
        let seat = |ids: &[TableId], min: PartySize, max: PartySize, online: bool| {
            let tables = known(&by_id, ids).to_vec();
            let members = || tables.iter().map(|&table| &file.tables[usize::from(table)]);
            let area = members().map(|t| t.area.as_ref().map_or(0, |a| area_trait(&areas, a)));
            let traits = area.fold(u64::MAX, |shared, area| shared & area)
                | if online && members().all(|table| table.online) { ONLINE } else { STAFF }
                | if members().any(|table| table.accessible) { ACCESSIBLE } else { 0 };
            Seat { tables, min: min.get(), max: max.get(), traits }
        };
        let single =
            file.tables.iter().map(|t| seat(std::slice::from_ref(&t.id), t.min, t.max, true));
        let joined = file.combinations.iter().map(|c| seat(&c.tables, c.min, c.max, c.online));
        let mut seats: Vec<Seat> = single.chain(joined).collect();
        // The tightest fit comes first, and accessible tables are saved for those who need them.
        seats.sort_by_key(|s| (s.traits & STAFF, s.max, s.tables.len(), s.traits & ACCESSIBLE));
        FloorPlan {
            by_tables: seats.iter().map(|seat| Tables::from_slice(&seat.tables)).zip(0..).collect(),
            marks_accessible: file.tables.iter().any(|table| table.accessible),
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

    pub(crate) fn areas_with(&self, tier: u64) -> impl Iterator<Item = &Area> {
        let seats = self.floor.seats().iter().filter(|seat| seat.traits & tier != 0);
        let traits = seats.fold(0, |traits, seat| traits | seat.traits);
        let areas = self.areas.iter().enumerate();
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

    /// Whether these tables are a seat for this many, with these traits.
    pub(crate) fn suits(&self, tables: &[TableIx], party: PartySize, traits: u64) -> bool {
        self.seat_of(tables).is_some_and(|seat| takes(self.seat(seat), party.get(), traits))
    }

    /// Whether these tables are a seat that is large enough, ignoring its minimum.
    pub(crate) fn holds(&self, ids: &[TableId], party: PartySize) -> bool {
        self.seat_of(&self.known(ids)).is_some_and(|seat| party.get() <= self.seat(seat).max)
    }

    pub(crate) fn is_online(&self, tables: &[TableIx]) -> bool {
        self.seat_of(tables).is_some_and(|seat| self.seat(seat).traits & ONLINE != 0)
    }

    /// Whether an empty floor could take such a party.
    pub(crate) fn could_seat(&self, party: PartySize, traits: u64) -> bool {
        self.floor.seats().iter().any(|seat| takes(seat, party.get(), traits))
    }
}

fn takes(seat: &Seat, size: u16, traits: u64) -> bool {
    let span = maitre_seating::Span { start: 0, end: 0 };
    seat.suits(&maitre_seating::Demand { size, span, traits })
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
