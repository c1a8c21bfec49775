//! Verifies a book. It compares the stored rows directly, and trusts neither the engine nor the
//! solver.

use std::{collections::BTreeMap, ops::Range};

use jiff::Timestamp;
use maitre_engine::{ConfirmationNumber, Minute, Rid, State, TableId, minute_of};
use maitre_runtime::{Maitre, Result};
use maitre_store::{
    GuestFilter, ReservationOrder, StoreError, Tx, VenueFilter,
    tables::{blocks, checks, guests, holds, reservations, venues},
};

const READ_AT_ONCE: usize = 2000;

#[derive(Debug, Default)]
pub struct Checked {
    pub venues: usize,
    pub reservations: usize,
    /// Each fault in words, with no guest's details.
    pub faults: Vec<String>,
}

/// A reservation's, a hold's or a block's use of a table for one period.
#[derive(Clone)]
struct Claim {
    name: String,
    period: Range<Minute>,
    /// When the table was assigned. A late party may be put at a table whose turn is over, so an
    /// overlap that ended before this is no clash.
    placed: Minute,
    /// The reservation that the claim is for. A hold for a move may overlap the reservation that
    /// would move.
    party: Option<ConfirmationNumber>,
    kind: ClaimKind,
}

#[derive(Clone, Copy, PartialEq)]
enum ClaimKind {
    Expected,
    Seated,
    Block,
    /// Parties that have sat down stay in a closed area if nothing else is free.
    AreaClosure,
}

impl Claim {
    fn new(name: String, period: Range<Minute>, placed: Timestamp) -> Claim {
        Claim { name, period, placed: minute_of(placed), party: None, kind: ClaimKind::Expected }
    }

    fn may_overlap(&self, other: &Claim) -> bool {
        use ClaimKind::{AreaClosure, Block, Seated};
        matches!(
            (self.kind, other.kind),
            (Block | AreaClosure, Block | AreaClosure)
                | (Seated, AreaClosure)
                | (AreaClosure, Seated)
        ) || self.party.is_some() && self.party == other.party
            || self.period.end.min(other.period.end) <= self.placed.max(other.placed)
    }
}

/// Checks every venue's book. This blocks its thread. It may run while the book is in use, since
/// each venue is read in one snapshot.
pub fn check_book(maitre: &Maitre) -> Result<Checked, StoreError> {
    let store = &maitre.store;
    let mut checked =
        Checked { faults: store.read(checks::structural_faults)?, ..Default::default() };
    for rid in store.read(|tx| venues::find(tx, &VenueFilter::default(), i32::MAX as usize))? {
        checked.venues += 1;
        match store.read(|tx| check_venue(tx, rid, maitre.now(), &mut checked)) {
            Err(error @ StoreError::Unreadable(_)) => {
                checked.faults.push(format!("venue {rid}: {error}"))
            }
            outcome => outcome?,
        }
    }
    Ok(checked)
}

fn check_venue(
    tx: &mut Tx,
    rid: Rid,
    now: Timestamp,
    checked: &mut Checked,
) -> Result<(), StoreError> {
    let Some(venue) = venues::get(tx, rid)? else { return Ok(()) };
    let mut floor = BTreeMap::<TableId, Vec<Claim>>::new();
    let mut put = |tables: &[TableId], claim: Claim| {
        for table in tables.iter().filter(|table| venue.has_table(table)) {
            floor.entry(table.clone()).or_default().push(claim.clone());
        }
    };
    let mut after = None;
    loop {
        let found = reservations::list(
            tx,
            rid,
            &Default::default(),
            ReservationOrder::ByUpdate(after),
            READ_AT_ONCE,
        )?;
        let Some(last) = found.last() else { break };
        after = Some((last.updated_at, last.number));
        checked.reservations += found.len();
        for r in found.iter().filter(|r| r.state.has_table()) {
            let name = format!("reservation {}", r.number);
            if ![r.sitting.day, r.sitting.day.plus(1)].contains(&r.sitting.at.date()) {
                checked.faults.push(format!("venue {rid}: {name} is on another day's page"));
            }
            let claim = Claim::new(name, r.sitting.minutes_in(venue.zone()), r.updated_at);
            let kind =
                if r.state == State::Seated { ClaimKind::Seated } else { ClaimKind::Expected };
            put(&r.sitting.tables, Claim { party: Some(r.number), kind, ..claim });
        }
    }
    for hold in holds::live(tx, rid, now)?.into_iter().filter(|hold| hold.kept.is_empty()) {
        let claim =
            Claim::new(format!("hold {}", hold.id), hold.sitting.minutes_in(venue.zone()), now);
        put(&hold.sitting.tables, Claim { party: hold.replaces, ..claim });
    }
    for block in blocks::list(tx, rid, venue.today(now)..=venue.today(now).plus(3660))? {
        let start = venue.zone().minute(block.at);
        let claim =
            Claim::new(format!("block {}", block.id), start..start + i64::from(block.minutes), now);
        let kind = block.closure.map_or(ClaimKind::Block, |_| ClaimKind::AreaClosure);
        put(&block.tables, Claim { kind, ..claim });
    }
    for (table, claims) in floor {
        let shared = clashes(claims).into_iter();
        checked
            .faults
            .extend(shared.map(|both| format!("venue {rid}: table {table} is shared by {both}")));
    }
    read_guests(tx, rid)
}

fn clashes(mut claims: Vec<Claim>) -> Vec<String> {
    claims.sort_by_key(|claim| claim.period.start);
    let mut found = Vec::new();
    for (n, first) in claims.iter().enumerate() {
        let during = claims[n + 1..].iter().take_while(|next| next.period.start < first.period.end);
        let rivals = during.filter(|next| !first.may_overlap(next));
        found.extend(rivals.map(|next| format!("{} and {}", first.name, next.name)));
    }
    found
}

/// Reads all of a venue's guests, to find any record that cannot be read.
fn read_guests(tx: &mut Tx, rid: Rid) -> Result<(), StoreError> {
    let mut filter = GuestFilter { home: Some(rid), ..Default::default() };
    while let Some(last) = guests::list(tx, &filter, READ_AT_ONCE)?.pop() {
        filter.after = Some(last.gpid);
    }
    Ok(())
}
