//! What a party asks of the seating solver, and why it is refused if the solver finds no room.

use maitre_seating::{Demand, Span};

use super::{Entry, Service, entry::Presence};
use crate::{PartySize, Reason, venue::SeatNeeds};

impl Service {
    /// The zones of the counters at which this party would leave exactly one seat, where that is
    /// not allowed. Re-seating can close any gap, so only the number of seats counts.
    pub(super) fn lone_seat_zones(&self, party: PartySize, needs: SeatNeeds, span: Span) -> u64 {
        let floor_plan = &self.context.venue.floor_plan;
        let counters = floor_plan.counters_without_lone_seat.iter().filter(|counter| {
            counter.seats.len()
                == self.most_taken(&counter.seats, span) + usize::from(party.get()) + 1
                && floor_plan.could_seat_in(counter.zone, party, needs)
        });
        counters.fold(0, |zones, counter| zones | counter.zone)
    }

    /// The most of these tables that are taken at any one time in `span`.
    fn most_taken(&self, tables: &std::ops::Range<u16>, span: Span) -> usize {
        let context = &self.context;
        let is_there = |entry: &&Entry| entry.tables.iter().any(|table| tables.contains(table));
        let stays: Vec<(&Entry, Span)> = (context.own().chain(context.neighbours()))
            .filter(is_there)
            .filter_map(|entry| Some((entry, entry.stay(context.now)?)))
            .filter(|(_, stay)| stay.overlaps(span))
            .collect();
        let taken_at = |minute| {
            let present = stays.iter().filter(|(_, stay)| (stay.start..stay.end).contains(&minute));
            let is_taken = |table: &u16| present.clone().any(|(it, _)| it.tables.contains(table));
            tables.clone().filter(is_taken).count()
        };
        stays.iter().map(|(_, stay)| taken_at(stay.start.max(span.start))).max().unwrap_or(0)
    }

    /// `needs` are the party's own, and `demand` may also keep it from leaving a lone seat.
    pub(super) fn why_no_room(&self, party: PartySize, needs: SeatNeeds, demand: Demand) -> Reason {
        let closes_its_area = |entry: &Entry| {
            entry.presence == Presence::Blocked
                && entry.needs.traits & needs.traits != 0
                && entry.span.overlaps(demand.span)
        };
        let floor_plan = &self.context.venue.floor_plan;
        let is_kept_out = || {
            !floor_plan.could_seat(party, needs)
                && floor_plan.could_seat(party, SeatNeeds { avoids: 0, ..needs })
        };
        if demand.avoids != needs.avoids {
            Reason::LoneSeat
        } else if needs.avoids != 0 && is_kept_out()
            || self.context.own().chain(self.context.neighbours()).any(closes_its_area)
        {
            Reason::AreaClosed
        } else {
            Reason::Full
        }
    }
}
