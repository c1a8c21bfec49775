//! How much of one venue's book one caller may take, so that nobody can empty a dining room.

use jiff::Timestamp;
use maitre_engine::{CallerId, ConfirmationNumber, Day, Enquiry, Venue};
use maitre_runtime::{
    Caller, Code, Error, Result,
    limits::{
        BOOKINGS_IN_ALL, BOOKINGS_ON_ONE_DAY, HOLDS_WITH_BOOK_KEY, HOLDS_WITH_NO_KEY,
        OPEN_ENQUIRIES_ON_A_DAY, OPEN_ENQUIRIES_WITH_NO_KEY,
    },
};
use maitre_store::{
    EnquiryFilter, Tx,
    tables::{enquiries, holds, reservations},
};

pub struct Quotas<'a, 't> {
    tx: &'a mut Tx<'t>,
    caller: &'a Caller,
    venue: &'a Venue,
    now: Timestamp,
}

impl<'a, 't> Quotas<'a, 't> {
    pub fn new(tx: &'a mut Tx<'t>, caller: &'a Caller, venue: &'a Venue, now: Timestamp) -> Self {
        Quotas { tx, caller, venue, now }
    }

    /// Checks a new hold. It ends any earlier holds for the reservation that it is `moving`, so
    /// those do not count.
    pub fn check_new_hold(self, moving: Option<ConfirmationNumber>) -> Result<()> {
        if self.caller.hosts(self.venue.rid) {
            return Ok(());
        }
        let most =
            if self.caller.is_vouched_for() { HOLDS_WITH_BOOK_KEY } else { HOLDS_WITH_NO_KEY };
        let mut holds = holds::live(self.tx, self.venue.rid, self.now)?;
        holds.retain(|hold| hold.made_by == *self.caller.id());
        holds.retain(|hold| moving.is_none() || hold.replaces != moving);
        match holds.iter().map(|hold| hold.expires_at).min().filter(|_| holds.len() >= most) {
            Some(first_expiry) => {
                let message = format!("You already have {most} holds at this venue.");
                Err(Error::new(Code::RateLimited, message)
                    .hint("Book or cancel one of your holds, or wait for one to expire.")
                    .retry_after((first_expiry - self.now).as_secs() as u32 + 1))
            }
            None => Ok(()),
        }
    }

    /// Checks a new booking. It counts against its maker, who may not be the caller.
    pub fn check_new_booking(self, day: Day, maker: &CallerId) -> Result<()> {
        self.check_bookings(day, maker, BOOKINGS_IN_ALL)
    }

    /// Checks a move to another day, for which only that day's limit applies.
    pub(crate) fn check_move(self, day: Day, maker: &CallerId) -> Result<()> {
        self.check_bookings(day, maker, usize::MAX)
    }

    fn check_bookings(self, day: Day, maker: &CallerId, most_in_all: usize) -> Result<()> {
        if self.caller.is_vouched_for() {
            return Ok(());
        }
        let days = reservations::days_booked_from(
            self.tx,
            self.venue.rid,
            maker,
            self.venue.today(self.now),
        )?;
        let on_that_day = days.iter().filter(|&&booked| booked == day).count();
        if on_that_day < BOOKINGS_ON_ONE_DAY && days.len() < most_in_all {
            return Ok(());
        }
        let message = format!(
            "With no key, one address or diner may have {BOOKINGS_ON_ONE_DAY} bookings on a day at a venue, \
         and {BOOKINGS_IN_ALL} in all."
        );
        let mut error = Error::new(Code::RateLimited, message).retry_after(24 * 60 * 60);
        error.retryable = false;
        Err(error.hint("Cancel one of them, use a key, or contact the venue."))
    }

    pub(crate) fn check_new_enquiry(self, new: &Enquiry) -> Result<()> {
        let (now, zone) = (self.now, self.venue.zone());
        let is_open = |enquiry: &&Enquiry| enquiry.state_at(zone, now).is_open();
        let mut alike = enquiries::open_like(self.tx, new)?;
        alike.retain(|old| (old.kind, &old.contact) == (new.kind, &new.contact));
        if alike.iter().any(|old| is_open(&old)) {
            let error = Error::new(
                Code::DuplicateBooking,
                "You have already asked for that time for this guest.",
            );
            return Err(error.hint("Wait for the answer. Do not ask again."));
        }
        let that_day = enquiries::count_open(self.tx, self.venue.rid, new.day)?;
        let mut own = Vec::new();
        if !self.caller.is_vouched_for() {
            let made_by = Some(&new.made_by);
            let filter = EnquiryFilter { only_open: true, made_by, ..Default::default() };
            own = enquiries::list(self.tx, self.venue.rid, &filter, OPEN_ENQUIRIES_ON_A_DAY)?;
        }
        let message = if that_day >= OPEN_ENQUIRIES_ON_A_DAY {
            "That day has as many waiting parties as it can take.".into()
        } else if own.iter().filter(is_open).count() >= OPEN_ENQUIRIES_WITH_NO_KEY {
            format!("You already have {OPEN_ENQUIRIES_WITH_NO_KEY} open enquiries at this venue.")
        } else {
            return Ok(());
        };
        Err(Error::new(Code::RateLimited, message)
            .hint("Withdraw one, or try another day.")
            .retry_after(60 * 60))
    }
}
