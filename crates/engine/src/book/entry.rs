//! A reservation, hold or block, reduced to what seating needs.

use jiff::Timestamp;
use maitre_seating::{Demand, SeatIx, Span};

use crate::{
    Block, BlockId, ConfirmationNumber, Day, Hold, HoldId, Minute, Sitting, State, Venue, Wishes,
    minute_of,
    values::timestamp,
    venue::{SeatNeeds, Tables},
};

/// A party that outstays its turn is expected to leave this long after the next tick.
const OVERSTAY_MINUTES: Minute = 15;
const TICK_MINUTES: Minute = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum EntryId {
    Reservation(ConfirmationNumber),
    Hold(HoldId),
    Block(BlockId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    Held {
        until: Timestamp,
        replaces: Option<ConfirmationNumber>,
    },
    Expected,
    /// `latest` is the end of the day's span, after which no overstay is counted.
    Seated {
        latest: Minute,
        /// Later than was booked, if the party sat down late.
        turn_end: Minute,
    },
    /// The party has left, but its covers still count.
    Finished,
    Blocked,
}

/// Some tables for some time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TableTime {
    pub tables: Tables,
    pub span: Span,
}

impl TableTime {
    pub(super) fn meets(&self, tables: &[u16], span: Span) -> bool {
        self.span.overlaps(span) && self.tables.iter().any(|table| tables.contains(table))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: EntryId,
    pub(super) presence: Presence,
    pub(super) covers: u16,
    pub(super) arrives: Minute,
    /// For a party, this ends after its table's reset.
    pub(super) span: Span,
    reset_minutes: Minute,
    /// For a block, the trait of the area that it closes.
    pub(super) needs: SeatNeeds,
    pub(super) tables: Tables,
    pub(super) seat: Option<SeatIx>,
    pub(super) pinned: bool,
    pub(super) by_staff: bool,
    /// The size that re-seating looks for. It is larger where a host waived a table's minimum.
    size: u16,
    pub(super) kept: Vec<TableTime>,
}

impl Entry {
    /// None for a reservation that takes neither a table nor covers.
    pub fn reservation(
        venue: &Venue,
        number: ConfirmationNumber,
        state: State,
        seated_at: Option<Timestamp>,
        sitting: &Sitting,
    ) -> Option<Entry> {
        let presence = match state {
            State::Booked | State::Confirmed => Presence::Expected,
            State::Seated => Presence::Seated {
                latest: day_span(venue, sitting.day).end,
                turn_end: sitting.turn_end(venue.zone(), seated_at),
            },
            State::Completed => Presence::Finished,
            State::Cancelled | State::NoShow => return None,
        };
        let mut entry = Entry::party(venue, EntryId::Reservation(number), presence, sitting);
        if let (State::Seated, Some(since)) = (state, seated_at) {
            entry.span.start = seated_from(venue, sitting.day, entry.arrives, since);
        }
        Some(entry)
    }

    /// None for a hold that was booked or released.
    pub fn hold(venue: &Venue, hold: &Hold) -> Option<Entry> {
        let presence = Presence::Held { until: hold.expires_at, replaces: hold.replaces };
        let kept = hold.kept.iter().map(|kept| TableTime {
            tables: venue.floor_plan.known(&kept.tables),
            span: Span { start: kept.start, end: kept.end },
        });
        let entry = Entry::party(venue, EntryId::Hold(hold.id), presence, &hold.sitting);
        hold.end.is_none().then(|| Entry { kept: kept.collect(), ..entry })
    }

    pub fn block(venue: &Venue, block: &Block) -> Entry {
        let start = venue.zone().minute(block.at);
        let end = start + i64::from(block.minutes);
        // A table can be reset while its area is closed.
        let leeway = block.closure.as_ref().map_or(0, |_| venue.reset_minutes());
        let area = block.closure.as_ref().map(|closure| closure.area.clone());
        // A closure also covers the tables that its area has gained since.
        let in_area = area.iter().flat_map(|area| venue.tables_in(area));
        let tables: Vec<_> = in_area.map(|it| &it.id).chain(&block.tables).cloned().collect();
        let traits = venue.floor_plan.traits(&Wishes { area, accessible: false });
        Entry {
            id: EntryId::Block(block.id),
            presence: Presence::Blocked,
            covers: 0,
            arrives: start,
            span: Span { start: (start + leeway).min(end - 1), end },
            reset_minutes: 0,
            needs: SeatNeeds { traits, avoids: 0 },
            tables: venue.floor_plan.known(&tables),
            seat: None,
            pinned: true,
            by_staff: true,
            size: 0,
            kept: Vec::new(),
        }
    }

    pub(super) fn party(
        venue: &Venue,
        id: EntryId,
        presence: Presence,
        sitting: &Sitting,
    ) -> Entry {
        let start = venue.zone().minute(sitting.at);
        let tables = venue.floor_plan.known(&sitting.tables);
        let seat = venue.floor_plan.seat_of(&tables);
        Entry {
            id,
            presence,
            covers: sitting.party.get(),
            arrives: start,
            span: venue.table_span(start, sitting.minutes),
            reset_minutes: venue.reset_minutes(),
            needs: needs_of_booked(venue, sitting, seat),
            seat,
            tables,
            pinned: sitting.pinned,
            by_staff: sitting.by_staff,
            size: sitting.party.get().max(seat.map_or(0, |seat| venue.floor_plan.seat(seat).min)),
            kept: Vec::new(),
        }
    }

    /// Whether the entry's covers count at `now`. Only an expired hold's do not.
    pub(super) fn is_live(&self, now: Timestamp) -> bool {
        !matches!(self.presence, Presence::Held { until, .. } if until <= now)
    }

    pub(super) fn is_seated(&self) -> bool {
        matches!(self.presence, Presence::Seated { .. })
    }

    pub(super) fn is_movable(&self) -> bool {
        let awaited = matches!(self.presence, Presence::Expected | Presence::Held { .. });
        awaited && !self.pinned && self.kept.is_empty()
    }

    pub(super) fn replaces(&self) -> Option<EntryId> {
        match self.presence {
            Presence::Held { replaces, .. } => replaces.map(EntryId::Reservation),
            _ => None,
        }
    }

    pub(super) fn is_overstaying(&self, now: Timestamp) -> bool {
        matches!(self.presence, Presence::Seated { turn_end, .. } if turn_end <= minute_of(now))
    }

    /// The time for which the entry occupies its tables, with any late start or overstay as of `now`.
    pub(super) fn stay(&self, now: Timestamp) -> Option<Span> {
        match self.presence {
            Presence::Finished => None,
            Presence::Seated { latest, turn_end } => {
                let leaves = if self.is_overstaying(now) {
                    next_tick(now) + OVERSTAY_MINUTES
                } else {
                    turn_end
                };
                let end = latest.min(leaves + self.reset_minutes).max(self.span.end);
                Some(Span { end, ..self.span })
            }
            _ => self.is_live(now).then_some(self.span),
        }
    }

    /// Whether the entry occupies or keeps any of the table time in `claim`.
    pub(super) fn obstructs(&self, claim: &TableTime, now: Timestamp) -> bool {
        self.stay(now).is_some_and(|stay| {
            claim.meets(&self.tables, stay)
                || self.kept.iter().any(|kept| claim.meets(&kept.tables, kept.span))
        })
    }

    /// Whether putting this entry in the place of `old` frees nothing: it has the same tables for as
    /// long, counts as many covers, and is no easier to move.
    pub fn takes_all_of(&self, old: &Entry) -> bool {
        let stays_as_long = match old.presence {
            Presence::Finished | Presence::Blocked | Presence::Seated { .. } => {
                self.presence == old.presence
            }
            Presence::Expected | Presence::Held { replaces: None, .. } => {
                matches!(self.presence, Presence::Expected | Presence::Seated { .. })
            }
            Presence::Held { .. } => false,
        };
        let asks_the_same = (self.size, self.needs) == (old.size, old.needs);
        stays_as_long
            && (self.arrives, &self.tables) == (old.arrives, &old.tables)
            && self.covers >= old.covers
            && (self.span.start <= old.span.start && old.span.end <= self.span.end)
            && (!self.is_movable() || old.is_movable() && asks_the_same)
    }

    /// When the passing of time will next change the entry's `stay`.
    pub(super) fn changes_at(&self, now: Timestamp) -> Option<Timestamp> {
        match self.presence {
            Presence::Held { until, .. } if now < until => Some(until),
            Presence::Seated { latest, turn_end } if minute_of(now) < latest => {
                Some(timestamp(if self.is_overstaying(now) { next_tick(now) } else { turn_end }))
            }
            _ => None,
        }
    }

    pub(super) fn demand(&self, tier: u64) -> Demand {
        self.needs.in_tier(tier).demand(self.size, self.span)
    }
}

/// A party whose area is closed then may be seated in any other, unless a host has put it there.
fn needs_of_booked(venue: &Venue, sitting: &Sitting, seat: Option<SeatIx>) -> SeatNeeds {
    let needs = venue.needs_at(&sitting.wishes, sitting.when());
    let is_there = seat.is_some_and(|seat| needs.traits & !venue.floor_plan.seat(seat).traits == 0);
    if is_there || venue.check_area(&sitting.wishes, sitting.when(), true).is_ok() {
        return needs;
    }
    venue.needs_at(&Wishes { area: None, ..sitting.wishes }, sitting.when())
}

fn next_tick(now: Timestamp) -> Minute {
    (minute_of(now).div_euclid(TICK_MINUTES) + 1) * TICK_MINUTES
}

/// The 48 hours within which every entry of `day` lies. So a day's entries can overlap only those
/// of the day before and the day after.
pub(super) fn day_span(venue: &Venue, day: Day) -> Span {
    Span { start: venue.zone().start_of(day), end: venue.zone().start_of(day.plus(2)) }
}

/// A party that sits down early has its table from then on.
pub(super) fn seated_from(venue: &Venue, day: Day, booked: Minute, since: Timestamp) -> Minute {
    let since = minute_of(since);
    if since >= venue.zone().start_of(day) { booked.min(since) } else { booked }
}
