//! What one caller with no key has of a venue's book.

use std::ops::Range;

use jiff::Timestamp;
use maitre_engine::{CallerId, Enquiry, EnquiryId, EnquiryState, Hold, Minute, Request, Venue};
use maitre_runtime::{Result, limits::DAY_ALLOWANCE};
use maitre_store::{
    MadeBooking, Tx,
    tables::{enquiries, holds, reservations},
};

/// The fewest tables at one time that an address may have, however small the venue.
const SMALLEST_SHARE: usize = 4;

pub(crate) struct Usage<'a> {
    venue: &'a Venue,
    /// Upcoming ones.
    pub bookings: Vec<MadeBooking>,
    /// Live ones.
    pub holds: Vec<Hold>,
    /// Those that are open or unconfirmed now.
    pub enquiries: Vec<Enquiry>,
}

impl<'a> Usage<'a> {
    pub(crate) fn read(
        tx: &mut Tx,
        venue: &'a Venue,
        maker: &CallerId,
        now: Timestamp,
    ) -> Result<Usage<'a>> {
        let bookings = reservations::upcoming_of_maker(tx, venue.rid, maker, venue.today(now))?;
        let mut holds = holds::live(tx, venue.rid, now)?;
        holds.retain(|hold| hold.made_by == *maker);
        let mut enquiries = enquiries::pending_of_maker(tx, venue.rid, maker)?;
        enquiries.retain(|enquiry| enquiry.state_at(venue.zone(), now) == enquiry.state);
        Ok(Usage { venue, bookings, holds, enquiries })
    }

    /// Leaves out what a request would replace: its reservation, its hold, and `enquiry`.
    pub(crate) fn beside(mut self, request: &Request, enquiry: Option<EnquiryId>) -> Self {
        let (moving, used) = (request.reservation.map(|r| r.number), request.hold.map(|it| it.id));
        self.bookings.retain(|booking| Some(booking.number) != moving);
        self.holds.retain(|it| Some(it.id) != used && (moving.is_none() || it.replaces != moving));
        self.enquiries.retain(|other| Some(other.id) != enquiry);
        self
    }

    pub(crate) fn unconfirmed_bookings(&self) -> impl Iterator<Item = &MadeBooking> {
        self.bookings.iter().filter(|booking| !booking.is_confirmed)
    }

    pub(crate) fn online_tables(&self) -> usize {
        self.venue.tables.iter().filter(|table| table.online).count()
    }

    /// Whether it already has as many tables during a request's turn as it may have with no guest's
    /// confirmation: half of a large room, and about three quarters of a small one.
    pub(crate) fn has_its_share(&self, request: &Request) -> bool {
        let (venue, zone, tables) = (self.venue, self.venue.zone(), self.online_tables());
        let turn_at = |at| {
            let minutes = venue.turn_near(request.day(venue), at, request.ask.party);
            zone.minute(at)..zone.minute(at) + i64::from(minutes)
        };
        let wanted = turn_at(request.at);
        let overlaps = |other: Range<Minute>| other.start < wanted.end && wanted.start < other.end;
        let sittings = self.unconfirmed_bookings().map(|booking| &booking.sitting);
        let sittings = sittings.chain(self.holds.iter().map(|hold| &hold.sitting));
        let seated = sittings.filter(|it| overlaps(it.minutes_in(zone))).map(|it| it.tables.len());
        let offers = self.enquiries.iter().filter(|e| e.state == EnquiryState::Offered);
        let offers = offers.filter(|e| !e.is_confirmed).filter_map(|e| e.offer);
        let offered = offers.filter(|offer| overlaps(turn_at(offer.at))).count();
        let share = match tables > DAY_ALLOWANCE {
            true => DAY_ALLOWANCE.max(tables / 2),
            false => SMALLEST_SHARE.max((3 * tables).div_ceil(4)),
        };
        seated.sum::<usize>() + offered >= share
    }
}
