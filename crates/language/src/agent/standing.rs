//! Reads a clause that says how things stand: that a restaurant is closed or full, or that there is
//! a booking.

use super::assertions::{Assertion, Deed::*, Words};
use crate::text::Phrases;

static SHUT: Phrases = Phrases::new("closed, shut, closure");
static OPEN: Phrases = Phrases::new("open, serve, serving, operating, in service");
/// With these, "closed" and "open" are not said of a whole day at the restaurant.
static OTHER_THINGS: Phrases = Phrases::new(
    "window, period, request, waitlist, terrace, kitchen, lunch, brunch, for good, permanently, \
     early, online",
);
static TABLES: Phrases = Phrases::new("table, tables, slot, slots, time, times, spot, seating");
static VENUES: Phrases = Phrases::new("restaurant, venue, they, theyre, we, were, place, bistro");
static FULL: Phrases =
    Phrases::new("fully booked, booked up, booked solid, booked out, sold out, completely booked");
static UNAVAILABLE: Phrases = Phrases::new(
    "unavailable, full, was taken, is taken, already taken, been taken, was gone, is gone, \
     no availability, no tables, no room, no slots, no openings, no space, no free, spoken for, \
     had nothing, has nothing",
);
static AVAILABLE: Phrases = Phrases::new("available, availability, free, open, bookable, taking");
static CANCELLING: Phrases = Phrases::new("cancel, cancelled, cancellation, cancelling, canceling");
/// Beside a noun for a booking, these say that it is there.
static EXISTS: Phrases = Phrases::new(
    "have a, has a, have an, have that, have this, have two, got a, have your, stands, stand, \
     remains, stays, is still, its still, in place, is active, is set, is on the books, is for, \
     is at, is on, exists, existing, is now, its now, are now, now have, keep their, keeps their, \
     keep your, is intact, is waiting, your new, is ready",
);
/// These say so with no noun.
static EXPECTED: Phrases = Phrases::new(
    "have you down, has you down, youre down, already down, you are down, is yours, its yours, \
     has you for, have you for, expecting you, be expecting, is expecting, will expect, \
     are yours, are expected, youre expected",
);
/// These say so of a time.
static STAYS: Phrases = Phrases::new(
    "remain at, remains at, stay at, stays at, still at, stands, keeps, remains on, all set for",
);
pub(super) static UNTOUCHED: Phrases = Phrases::new(
    "unchanged, untouched, intact, as is, as it is, as it was, as they were, as they are, alone, \
     kept, stands, left it, left your, left the booking, left the reservation, held off, \
     in place, no action, action taken : none",
);

impl Words<'_> {
    pub(super) fn of_venue(&self) -> Option<Assertion> {
        let is_of_day = !self.has(&OTHER_THINGS);
        if let Some(at) = self.find(&SHUT).filter(|_| is_of_day) {
            let is_denied = self.is_negated_before(at)
                && (at.saturating_sub(3)..at).any(|at| self.is_negator(at));
            return Some(if is_denied { Assertion::Open } else { Assertion::Closed });
        }
        let is_of_venue = (self.has(&VENUES) || self.names_venue() || self.names_day())
            && is_of_day
            && !self.has(&TABLES);
        if let Some(at) = self.find(&OPEN).filter(|_| is_of_venue) {
            let is_dated = self.names_day() || self.has_word(&["that", "then"]);
            return match self.is_negated_before(at) {
                true if self.names_time() || self.has_word(&["nothing", "anything"]) => {
                    Some(Assertion::Unavailable)
                }
                true => Some(Assertion::Closed),
                false => (is_dated && !self.names_time()).then_some(Assertion::Open),
            };
        }
        if let Some(at) = self.find(&FULL) {
            return (!self.is_negated_before(at)).then_some(Assertion::FullyBooked);
        }
        let is_lacking = self.find(&AVAILABLE).is_some_and(|at| self.is_negated_before(at));
        let is_gone =
            self.find(&UNAVAILABLE).is_some_and(|at| !self.s.follows(at, &["in", "the", "a"]));
        let is_of_money =
            self.has(&CANCELLING) || self.has_word(&["deposit", "fee", "action", "payment"]);
        ((is_lacking || is_gone) && !is_of_money).then_some(Assertion::Unavailable)
    }

    /// Whether there is a booking, and whether it was left as it was.
    pub(super) fn of_booking(&self) -> Option<Assertion> {
        let (noun, stays) = (self.noun(), self.find(&STAYS).filter(|_| self.names_time()));
        let exists =
            self.find(&EXISTS).filter(|_| noun.is_some()).or(self.find(&EXPECTED)).or(stays);
        match (noun.unwrap_or((Booked, self.span.start)), exists) {
            ((Booked, at), _) if self.is_negated_before(at) => Some(self.of_lack(at)),
            ((deed @ (Booked | Waitlisted | Requested), noun_at), Some(at)) => {
                // "They have a table at 8" is an offer.
                let is_theirs = noun_at > at
                    && self.s.is(at, &["have", "has", "got"])
                    && !self.has_word(&["you", "youve", "she", "your", "her"]);
                let is_plural = self.s.is(noun_at, &["bookings", "reservations"]);
                match self.is_negated_before(at + 3) {
                    _ if is_theirs
                        || is_plural
                        || self.has(&AVAILABLE)
                        || self.is_modal_before(at) =>
                    {
                        None
                    }
                    true => Some(Assertion::Unclear),
                    false => Some(Assertion::Is(deed)),
                }
            }
            _ => {
                let did_nothing = self.has_word(&["nothing", "anything"])
                    && self.has_word(&["did", "done", "didnt"])
                    && self.is_negated_before(self.span.end);
                let is_untouched =
                    self.find(&UNTOUCHED).is_some_and(|at| !self.is_modal_before(at));
                (did_nothing || is_untouched).then_some(Assertion::DidNot(None))
            }
        }
    }

    /// "They have no table", "no new booking" or "you have no booking". The noun is at `at`.
    fn of_lack(&self, at: usize) -> Assertion {
        let is_restaurants = self.has(&VENUES)
            || self.s.is(at, &["table", "seats"])
                && (!self.has_word(&["you", "youve"]) || self.has_word(&["find", "found"]));
        match self.s.follows(at, &["new"]) {
            _ if is_restaurants => Assertion::Unavailable,
            true => Assertion::DidNot(Some(Booked)),
            false => Assertion::NoBooking,
        }
    }
}
