//! Counters and shared tables: rows of seats, of which a party gets neighbouring ones.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Table, VenueFile, file::yes};
use crate::{Area, Bounded, Line, PartySize, TableId};

/// Each place for a party at a counter is a seat to the solver, so their number is limited.
pub(super) const MAX_PLACES: usize = 1000;
const LARGEST_PARTY: u16 = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    /// Its seats are named by this and a number from 1.
    pub id: Line<20>,
    pub seats: Bounded<1, 100>,
    /// The largest party. By default, as many as it has seats.
    pub max: Option<Bounded<1, LARGEST_PARTY>>,
    pub area: Option<Area>,
    /// Online, refuses a booking that would leave exactly one seat.
    #[serde(default)]
    pub no_lone_seat: bool,
    /// Takes a wheelchair.
    #[serde(default)]
    pub accessible: bool,
    /// False keeps it for staff and walk-ins.
    #[serde(default = "yes")]
    pub online: bool,
    /// The centre of its first seat on the floor plan. The others follow to the right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<Bounded<0, 100>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<Bounded<0, 1000>>,
}

impl Counter {
    /// In the order of the row.
    pub fn seat_ids(&self) -> Vec<TableId> {
        (1..=self.seats.get()).map(|n| TableId::stored(format!("{}{n}", self.id))).collect()
    }

    pub(super) fn party_sizes(&self) -> RangeInclusive<u16> {
        1..=self.max.map_or(LARGEST_PARTY, Bounded::get).min(self.seats.get())
    }

    /// In how many ways a party of any size can be put here.
    pub(super) fn place_count(&self) -> usize {
        self.party_sizes().map(|size| usize::from(self.seats.get() - size + 1)).sum()
    }

    /// The neighbouring seats for a party, from `first` on or else up to the end of the row. None
    /// if `first` is not here, or the row is too short.
    pub fn seats_from(&self, first: &TableId, party: PartySize) -> Option<Vec<TableId>> {
        let (ids, size) = (self.seat_ids(), usize::from(party.get()));
        let start = ids.iter().position(|id| id == first)?.min(ids.len().checked_sub(size)?);
        Some(ids[start..start + size].to_vec())
    }

    fn seats_as_tables(&self) -> impl Iterator<Item = Table> {
        let one = PartySize::of::<1>();
        self.seat_ids().into_iter().map(move |id| Table {
            area: self.area.clone(),
            accessible: self.accessible,
            online: self.online,
            ..Table::new(id, one, one)
        })
    }
}

impl VenueFile {
    /// The tables, and then each seat of each counter as a table for one.
    pub fn all_tables(&self) -> Vec<Table> {
        let seats = self.counters.iter().flat_map(Counter::seats_as_tables);
        self.tables.iter().cloned().chain(seats).collect()
    }
}
