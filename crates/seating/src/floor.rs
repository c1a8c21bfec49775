//! A venue's tables and combinations, and what a party asks of them.

pub type TableIx = u16;
pub type SeatIx = usize;

/// The engine refuses floors above these sizes.
pub const MAX_TABLES: usize = 500;
pub const MAX_SEATS: usize = 1000;

/// Minutes since the epoch, half-open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub start: i64,
    pub end: i64,
}

impl Span {
    pub fn overlaps(self, other: Span) -> bool {
        self.start.max(other.start) < self.end.min(other.end)
    }
}

/// One table, or a combination of tables.
#[derive(Clone, Debug)]
pub struct Seat {
    pub tables: Vec<TableIx>,
    pub min: u16,
    pub max: u16,
    pub traits: u64,
}

impl Seat {
    pub fn suits(&self, demand: &Demand) -> bool {
        (self.min..=self.max).contains(&demand.size) && demand.traits & !self.traits == 0
    }
}

/// What a party needs: room, a time, and a seat with every one of `traits`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Demand {
    pub size: u16,
    pub span: Span,
    pub traits: u64,
}

/// A venue's seats. Build it once and share it.
#[derive(Debug)]
pub struct Floor {
    pub(crate) table_count: usize,
    seats: Vec<Seat>,
}

impl Floor {
    /// `seats` come in order of preference, best first.
    pub fn new(table_count: usize, seats: Vec<Seat>) -> Floor {
        Floor { table_count, seats }
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }
}
