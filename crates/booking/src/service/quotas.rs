//! How much of one venue's book one caller may take, so that nobody can empty a dining room.
//!
//! One guest has limits, past which it is refused. An address may be a hosted assistant that serves
//! many guests, so it has allowances instead: past those, each guest must confirm.

use std::collections::BTreeSet;

use jiff::Timestamp;
use maitre_engine::{
    CallerId, Channel, Contact, Day, Enquiry, EnquiryId, EnquiryKind, EnquiryState, Gpid, Request,
    Reservation, Venue,
};
use maitre_runtime::{
    ANONYMOUS_PREFIX, Caller, Code, Error, Result, diner_id_of,
    limits::{
        BOOKINGS_IN_ALL, BOOKINGS_ON_ONE_DAY, DAY_ALLOWANCE, ENQUIRY_ALLOWANCE,
        HOLDS_FROM_AN_ADDRESS, HOLDS_OF_A_DINER, HOLDS_WITH_BOOK_KEY, MOST_UNCONFIRMED,
        OPEN_ENQUIRIES_OF_A_GUEST, OPEN_ENQUIRIES_ON_A_DAY, WHOLE_ALLOWANCE,
    },
};
use maitre_store::{
    MadeBooking, Tx,
    tables::{enquiries, holds, reservations},
};

use crate::service::usage::Usage;

/// Whether something may go ahead without its guest's confirmation.
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    Within,
    Spent,
}

impl Allowance {
    fn spent_if(is_spent: bool) -> Allowance {
        if is_spent { Allowance::Spent } else { Allowance::Within }
    }

    /// For a step that no guest can be asked to confirm. `hint` says what else would work.
    pub fn or_refuse(self, hint: &'static str) -> Result<()> {
        let message = "Too many bookings at this venue have come from this address.";
        if self == Allowance::Within { Ok(()) } else { Err(over_quota(message.into(), hint)) }
    }
}

fn over_quota(message: String, hint: &'static str) -> Error {
    let mut error = Error::new(Code::RateLimited, message).retry_after(24 * 60 * 60);
    error.retryable = false;
    error.hint(hint)
}

/// Who a booking is for, and whom it counts against, who may not be the caller.
pub struct Booker<'a> {
    pub maker: &'a CallerId,
    pub contact: &'a Contact,
    /// The guest record that the contact matches.
    pub known_guest: Option<Gpid>,
    /// The enquiry that the booking would fulfil.
    pub enquiry: Option<EnquiryId>,
}

impl<'a> Booker<'a> {
    pub fn new(maker: &'a CallerId, contact: &'a Contact) -> Booker<'a> {
        Booker { maker, contact, known_guest: None, enquiry: None }
    }

    /// A connected diner has proved an address, and is one guest whomever they book for.
    fn is_diner(&self) -> bool {
        diner_id_of(self.maker).is_some()
    }

    fn is_same_guest(&self, other: &Contact) -> bool {
        self.is_diner() || self.contact.shares_an_inbox(other)
    }
}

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

    /// None for a caller whose key a person gave it. Such a caller has no quota of bookings.
    pub(crate) fn usage(&mut self, maker: &CallerId) -> Result<Option<Usage<'a>>> {
        let read = || Usage::read(self.tx, self.venue, maker, self.now);
        (!self.caller.is_vouched_for()).then(read).transpose()
    }

    /// Checks a new hold. It ends any earlier holds for the reservation that it would move, so those
    /// do not count.
    pub fn check_new_hold(mut self, request: &Request) -> Result<()> {
        let (caller, moving) = (self.caller, request.reservation.map(|r| r.number));
        if caller.hosts(self.venue.rid) {
            return Ok(());
        }
        let (is_over, holds) = match self.usage(caller.id())?.map(|it| it.beside(request, None)) {
            None => {
                let mut holds = holds::live(self.tx, self.venue.rid, self.now)?;
                holds.retain(|hold| hold.made_by == *caller.id());
                holds.retain(|hold| moving.is_none() || hold.replaces != moving);
                (holds.len() >= HOLDS_WITH_BOOK_KEY, holds)
            }
            Some(usage) if diner_id_of(caller.id()).is_some() => {
                (usage.holds.len() >= HOLDS_OF_A_DINER, usage.holds)
            }
            Some(usage) => {
                let most =
                    (usage.online_tables() / 3).clamp(HOLDS_OF_A_DINER, HOLDS_FROM_AN_ADDRESS);
                // A checkout's hold is already accepted. Its guest has given their details and is
                // about to leave a card, so only the same day's holds stand in their way.
                let day = request.day(self.venue);
                let is_over = match request.is_accepted {
                    true => {
                        let that_day = usage.holds.iter().filter(|hold| hold.sitting.day == day);
                        that_day.count() >= most || usage.holds.len() >= WHOLE_ALLOWANCE
                    }
                    false => usage.holds.len() >= most || usage.has_its_share(request),
                };
                (is_over, usage.holds)
            }
        };
        if !is_over {
            return Ok(());
        }
        let first_expiry = holds.iter().map(|hold| hold.expires_at).min().unwrap_or(self.now);
        let hint = match request.is_accepted {
            true => {
                "Tables are held for others who have yet to pay. Try again after retry_after_seconds."
            }
            false => "Use book_reservation with no hold, or cancel one of your holds.",
        };
        Err(Error::new(Code::RateLimited, "You can hold no more tables at this venue just now.")
            .hint(hint)
            .retry_after((first_expiry - self.now).as_secs() as u32 + 1))
    }

    /// Checks a new booking on `day`, or a move of `request.reservation` to it.
    pub fn check_booking(mut self, day: Day, request: &Request, by: &Booker) -> Result<Allowance> {
        let Some(usage) = self.usage(by.maker)? else { return Ok(Allowance::Within) };
        let moving = request.reservation.map(|r| r.number);
        // A confirmed booking counts against the guest who confirmed it, whatever it says by now.
        let confirmed =
            usage.bookings.iter().find(|it| Some(it.number) == moving && it.is_confirmed);
        let confirmed = confirmed.map(|booking| booking.addresses.clone());
        let by = &Booker { contact: confirmed.as_ref().unwrap_or(by.contact), ..*by };
        let usage = usage.beside(request, by.enquiry);
        // A move adds nothing to the whole, and within its day nothing to that day.
        let is_new_to_day = request.reservation.is_none_or(|r| r.sitting.day != day);
        let exceeds = |bookings: Vec<&MadeBooking>, on_a_day, in_all| {
            let on_that_day = bookings.iter().filter(|it| it.sitting.day == day).count();
            is_new_to_day && on_that_day >= on_a_day || moving.is_none() && bookings.len() >= in_all
        };
        let own = usage.bookings.iter().filter(|it| by.is_same_guest(&it.addresses)).collect();
        if exceeds(own, BOOKINGS_ON_ONE_DAY, BOOKINGS_IN_ALL) {
            let message = format!(
                "With no key, one guest may have {BOOKINGS_ON_ONE_DAY} bookings on a day at a \
                 venue, and {BOOKINGS_IN_ALL} in all."
            );
            return Err(over_quota(
                message,
                "Cancel one of them, use a key, or contact the venue.",
            ));
        }
        if by.is_diner() || confirmed.is_some() {
            return Ok(Allowance::Within);
        }
        let is_spent =
            exceeds(usage.unconfirmed_bookings().collect(), DAY_ALLOWANCE, WHOLE_ALLOWANCE)
                || usage.has_its_share(request)
                || self.has_bookings_from_other_addresses(by.known_guest, day)?;
        Ok(Allowance::spent_if(is_spent))
    }

    /// Whether a guest has reached the day's limit through several addresses. That only needs their
    /// confirmation, since strangers may have made those bookings.
    fn has_bookings_from_other_addresses(self, guest: Option<Gpid>, day: Day) -> Result<bool> {
        let Some(gpid) = guest else { return Ok(false) };
        let counts = |r: &&Reservation| {
            (r.rid, r.sitting.day) == (self.venue.rid, day)
                && r.made_by.starts_with(ANONYMOUS_PREFIX)
        };
        let around = reservations::of_guest_around(self.tx, gpid, day)?;
        Ok(around.iter().filter(counts).count() >= BOOKINGS_ON_ONE_DAY)
    }

    /// Checks an enquiry that has not been stored. A wait across several days counts once.
    pub(crate) fn check_new_enquiry(mut self, new: &Enquiry) -> Result<Allowance> {
        let (now, zone) = (self.now, self.venue.zone());
        let is_repeat = |old: &Enquiry| {
            (old.kind, &old.contact) == (new.kind, &new.contact)
                && old.state_at(zone, now).is_pending()
        };
        if enquiries::pending_like(self.tx, new)?.iter().any(is_repeat) {
            let message = "You have already asked for that time for this guest.";
            let hint = "Wait for the answer. Do not ask again.";
            return Err(Error::new(Code::DuplicateBooking, message).hint(hint));
        }
        // A booking that waits for its guest is counted apart from requests and the waitlist.
        let is_booking = |enquiry: &Enquiry| enquiry.kind == EnquiryKind::Booking;
        if !is_booking(new)
            && enquiries::count_open(self.tx, self.venue.rid, new.day)? >= OPEN_ENQUIRIES_ON_A_DAY
        {
            return Err(too_many_enquiries("That day has as many waiting parties as it can take."));
        }
        let Some(usage) = self.usage(&new.made_by)? else { return Ok(Allowance::Within) };
        let by = Booker::new(&new.made_by, &new.contact);
        let waits = |counts: &dyn Fn(&Enquiry) -> bool| {
            let counted = usage.enquiries.iter().filter(|e| counts(e));
            counted.map(|e| e.wait.unwrap_or(e.id)).collect::<BTreeSet<_>>().len()
        };
        if waits(&|e| by.is_same_guest(&e.contact) && is_booking(e) == is_booking(new))
            >= OPEN_ENQUIRIES_OF_A_GUEST
        {
            let what = if is_booking(new) { "bookings to confirm" } else { "open enquiries" };
            return Err(too_many_enquiries(&format!(
                "This guest already has {OPEN_ENQUIRIES_OF_A_GUEST} {what} at this venue."
            )));
        }
        if waits(&|e| e.state == EnquiryState::Unconfirmed) >= MOST_UNCONFIRMED {
            return Err(too_many_enquiries(
                "Too many guests from this address have yet to confirm.",
            ));
        }
        let is_spent = waits(&|e| e.state.is_open() && !e.is_confirmed) >= ENQUIRY_ALLOWANCE
            || usage.has_its_share(&Request::new(new.at, new.ask(), Channel::Online));
        Ok(Allowance::spent_if(is_spent && !by.is_diner()))
    }
}

fn too_many_enquiries(message: &str) -> Error {
    Error::new(Code::RateLimited, message)
        .hint("Withdraw one, or try another day.")
        .retry_after(3600)
}
