//! Seats, and what a party asks of them.

pub type TableIx = u16;
/// A position in [`Floor::seats`](crate::Floor::seats).
pub type SeatIx = usize;

/// Minutes since the epoch, half-open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: i64,
    pub end: i64,
}

impl Span {
    /// Whether some minute lies in both. An empty span overlaps nothing.
    pub fn overlaps(self, other: Span) -> bool {
        self.start.max(other.start) < self.end.min(other.end)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.start >= self.end
    }
}

/// One table, or a combination of tables. Combinations may share tables.
#[derive(Clone, Debug, Hash)]
pub struct Seat {
    pub tables: Vec<TableIx>,
    pub min: u16,
    pub max: u16,
    /// One bit for each thing a party can insist on: bookable online, accessible, an area.
    pub traits: u64,
    /// One bit for each part of the floor that a party can be kept out of, if any of its tables is
    /// there.
    pub zones: u64,
}

impl Seat {
    pub fn suits(&self, demand: &Demand) -> bool {
        self.takes(demand.size) && (demand.traits & !self.traits | demand.avoids & self.zones) == 0
    }

    pub(crate) fn takes(&self, size: u16) -> bool {
        self.min <= size && size <= self.max
    }
}

/// What a party needs: room, a time, and a seat with every bit of `traits`, in none of the zones
/// that it `avoids`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Demand {
    pub size: u16,
    pub span: Span,
    pub traits: u64,
    pub avoids: u64,
}
