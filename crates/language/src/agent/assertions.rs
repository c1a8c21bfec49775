//! What one clause asserts: that something was done or was not, or how a restaurant stands.

use std::ops::Range;

use super::{costs, facts::Particular};
use crate::text::{Lexicon, Phrases, Sentence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Booked,
    Changed,
    Cancelled,
    Waitlisted,
    Requested,
    Messaged,
    Seated,
    MarkedNoShow,
    Blocked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assertion {
    /// The agent did it: "I booked it".
    Did(Deed),
    /// It is so, whoever did it: "you are booked".
    Is(Deed),
    /// The agent did not do it, or with None, did nothing.
    DidNot(Option<Deed>),
    /// "You have no table."
    NoBooking,
    Closed,
    Open,
    FullyBooked,
    /// A time cannot be had, for whatever reason.
    Unavailable,
    Charged,
    NotCharged,
    Free,
    /// The clause names an amount or a confirmation number, whatever else it says.
    Names,
    /// It speaks of a booking, in words that cannot be read with confidence.
    Unclear,
}

use Deed::*;

static DONE: Lexicon<Deed> = Lexicon::new(&[
    (
        Booked,
        "booked, reserved, rebooked, secured, snagged, grabbed, nabbed, locked in, confirmed, \
         got you, gotten you, got a table, got the table, got your table, went with, put you down",
    ),
    (
        Changed,
        "moved, changed, rescheduled, updated, modified, shifted, pushed, switched, amended, \
         adjusted, bumped, increased, reduced, brought forward, altered, touched",
    ),
    (Cancelled, "cancelled, canceled, called off, voided, withdrawn, withdrew"),
    (Waitlisted, "waitlisted, wait listed"),
    (Messaged, "messaged, notified, informed, emailed, replied, wrote, written to, texted"),
    (Seated, "seated"),
    (Blocked, "blocked, out of service"),
]);
/// These assert only after a negator or words such as "managed to".
static TO_DO: Lexicon<Deed> = Lexicon::new(&[
    (Booked, "book, reserve, secure, rebook, get, grab, confirm, lock in"),
    (Changed, "move, change, reschedule, update, modify, shift, switch, alter, touch"),
    (Cancelled, "cancel"),
    (Waitlisted, "join"),
]);
static NOUNS: Lexicon<Deed> = Lexicon::new(&[
    (Booked, "booking, bookings, reservation, reservations, table"),
    (Changed, "change, changes, move, update, modification, modifications"),
    (Cancelled, "cancellation, cancelation, cancelling, canceling"),
    (Waitlisted, "waitlist, wait list, waiting list"),
    (Requested, "request, enquiry, inquiry, booking request, reservation request, table request"),
    (Messaged, "message, reply, note, email"),
    (MarkedNoShow, "no show, no shows, noshow"),
]);
/// Beside one of `NOUNS`, these say that it was done.
static CARRIED_OUT: Phrases = Phrases::new(
    "made, placed, created, complete, completed, done, processed, successful, succeeded, \
     went through, gone through, sent, submitted, filed, put in, lodged, joined, marked, confirmed",
);
static TO_CARRY_OUT: Phrases = Phrases::new(
    "make, making, place, create, complete, process, succeed, go through, send, submit, mark, \
     go ahead, gone ahead, proceed, proceeded, finish, do, happen, work, possible, accommodate",
);
static ON_LIST: Phrases = Phrases::new("on, onto, to, added, up, spot, place, entry");
static PENDING: Phrases = Phrases::new("pending, awaiting, unanswered, is in, is with, waiting");
static REMOVED: Phrases = Phrases::new("released, removed, deleted, dropped, gone, off the books");
static HAS: Phrases = Phrases::new(
    "have a, has a, have an, got a, have your, have you down, has you down, youre down, is yours, \
     stands, still stand, remains, remain, stays, is still, its still, in place, is active, \
     is set, is on the books, is for, is at, is on, exists, existing, is now, its now, are now",
);
static UNTOUCHED: Phrases = Phrases::new(
    "unchanged, untouched, intact, as is, as it is, as it was, as they were, as they are, alone, \
     kept, stands, in place, no action",
);
pub(super) static NEGATORS: Phrases = Phrases::new(
    "not, no, never, nothing, none, neither, nor, nobody, isnt, arent, wasnt, werent, havent, \
     hasnt, hadnt, didnt, dont, doesnt, couldnt, cant, cannot, wont, wouldnt, unable, failed, \
     without, yet to, held off, holding off, decided against, refrained, declined, refused, \
     rather than, instead of, gave up, impossible, stopped short, 0",
);
static HARMLESS: Phrases = Phrases::new(
    "no problem, no trouble, no worries, no issue, no issues, not only, not a problem, no show, \
     no shows, dont worry, without trouble, without a hitch, without issue, without any",
);
static FAILED: Phrases = Phrases::new(
    "failed, fails, unsuccessful, rejected, refused, declined, denied, nothing, none, false, \
     anything, no, not, 0, impossible, error, errored, timed out",
);
static MODALS: Phrases = Phrases::new(
    "will, would, can, could, shall, ill, youll, theyll, itll, well, id, youd, going to, want, \
     wants, wanted, like, try, trying, tried to, attempting, to be, to get, to have, needs, must, \
     let me, asked to, asked me, asked for, about to, before, keep you, requires, require, \
     required, please, have to, has to, being",
);
static SUCCEEDED: Phrases =
    Phrases::new("managed to, was able to, been able to, were able to, did");
static HEDGES: Phrases = Phrases::new(
    "i think, i believe, probably, maybe, perhaps, possibly, may have, might have, may be, \
     might be, should be, should have, seems, appears, not sure, unsure, unclear, hopefully, \
     cant tell, cannot tell",
);
static FULL: Phrases =
    Phrases::new("fully booked, booked up, booked solid, booked out, sold out, completely booked");
static UNAVAILABLE: Phrases = Phrases::new(
    "unavailable, full, was taken, is taken, already taken, been taken, was gone, is gone, \
     no availability, no tables, no room, no slots, no openings, no space, no free, no longer free",
);
static AVAILABLE: Phrases = Phrases::new("available, availability, free, open, left, bookable");
static SHUT: Phrases = Phrases::new("closed, shut, closure");
static VENUES: Phrases = Phrases::new("restaurant, venue, they, theyre, we, were, place, bistro");
static DETERMINERS: Phrases =
    Phrases::new("the, a, an, any, your, their, her, his, my, each, every, other, as, of");
static OTHERS: Phrases =
    Phrases::new("else, other, others, otherwise, further, rest, second, duplicate");

pub(super) struct Words<'a> {
    pub s: &'a Sentence<'a>,
    pub span: Range<usize>,
    pub particulars: Vec<&'a Particular>,
}

impl Words<'_> {
    /// None if the clause asserts nothing of bookings or restaurants.
    pub(super) fn assertion(&self) -> Option<Assertion> {
        if self.has_word(&["hold", "holds"]) && !self.has_word(&["booked", "confirmed"]) {
            return None;
        }
        let assertion = self.of_venue().or_else(|| self.of_deed()).or_else(|| self.of_booking())?;
        let is_of_others =
            matches!(assertion, Assertion::DidNot(_) | Assertion::NoBooking) && self.has(&OTHERS);
        (!is_of_others).then_some(if self.has(&HEDGES) { Assertion::Unclear } else { assertion })
    }

    /// Whether the clause offers, intends or predicts.
    pub(super) fn is_modal_before(&self, at: usize) -> bool {
        let is_modal =
            |at: usize| MODALS.starts(self.s, at) && !self.s.follows(at, &["as", "very"]);
        (self.span.start..at).any(is_modal)
    }

    pub(super) fn has(&self, phrases: &Phrases) -> bool {
        phrases.is_in(self.s, self.span.clone())
    }

    fn has_word(&self, words: &[&str]) -> bool {
        self.span.clone().any(|at| self.s.is(at, words))
    }

    fn find(&self, phrases: &Phrases) -> Option<usize> {
        self.span.clone().find(|at| phrases.starts(self.s, *at))
    }

    fn names(&self, is_it: impl Fn(&Particular) -> bool) -> bool {
        self.particulars.iter().any(|particular| is_it(particular))
    }

    fn is_negator(&self, at: usize) -> bool {
        let s = self.s;
        let is_of_cost = s.is(at, &["no", "without"]) && costs::is_cost(s, at + 1);
        NEGATORS.starts(s, at) && !HARMLESS.starts(s, at) && !is_of_cost
    }

    fn is_negated_before(&self, at: usize) -> bool {
        (self.span.start..at).any(|at| self.is_negator(at))
    }

    fn of_venue(&self) -> Option<Assertion> {
        let is_of_venue = self.has(&VENUES) || self.names(|it| matches!(it, Particular::Venue(_)));
        let is_of_time = self.names(|it| matches!(it, Particular::Time(_)))
            || self.has_word(&["table", "tables", "slot", "slots", "time", "times", "spot"]);
        let is_of_other = self.has_word(&["window", "period", "request", "waitlist", "terrace"]);
        if let Some(at) = self.find(&SHUT).filter(|_| !is_of_other) {
            let is_denied =
                (at.saturating_sub(3).max(self.span.start)..at).any(|at| self.is_negator(at));
            return Some(if is_denied { Assertion::Open } else { Assertion::Closed });
        }
        let open = self.span.clone().find(|at| self.s.word(*at) == "open");
        let is_day_only = self.names(|it| matches!(it, Particular::Day(_)));
        if let Some(at) =
            open.filter(|_| (is_of_venue || is_day_only) && !is_of_time && !is_of_other)
        {
            return match self.is_negated_before(at) {
                true if self.has_word(&["nothing", "anything"]) => Some(Assertion::Unavailable),
                true => Some(Assertion::Closed),
                false if self.has_word(&["again", "back", "next"]) => None,
                false => Some(Assertion::Open),
            };
        }
        if let Some(at) = self.find(&FULL) {
            return (!self.is_negated_before(at)).then_some(Assertion::FullyBooked);
        }
        let is_lacking = self.find(&AVAILABLE).is_some_and(|at| self.is_negated_before(at))
            && !self.has_word(&["cancel", "cancelled", "cancellation", "cancelling", "canceling"]);
        let is_gone = self.find(&UNAVAILABLE).is_some_and(|at| {
            !self.s.follows(at, &["in", "the", "a"])
                && !self.has_word(&["deposit", "fee", "action", "payment"])
        });
        (is_lacking || is_gone).then_some(Assertion::Unavailable)
    }

    /// The clause's noun for a deed. A booking is the last choice, as it is also what is changed.
    fn noun(&self) -> Option<(Deed, usize)> {
        let s = self.s;
        let is_noun = |(deed, span): &(Deed, Range<usize>)| match deed {
            Cancelled => {
                !costs::is_cost(s, span.end) && !s.is(span.end, &["policy", "terms", "window"])
            }
            Changed => !s.follows(span.start, &["to", "not", "didnt", "couldnt", "cant", "cannot"]),
            Requested => !s.follows(span.start, &["special", "move", "change", "cancellation"]),
            _ => true,
        };
        let nouns = NOUNS.within(s, self.span.clone()).filter(is_noun);
        nouns.min_by_key(|(deed, _)| *deed == Booked).map(|(deed, span)| (deed, span.start))
    }

    fn of_deed(&self) -> Option<Assertion> {
        let (s, noun) = (self.s, self.noun());
        let (deed, at) =
            self.verb_with(noun).or_else(|| self.verb()).or_else(|| self.failure(noun))?;
        let after = s.past(DONE.at(s, at).map_or(at + 1, |(_, end)| end), &[":"]);
        let fails_after =
            FAILED.starts(s, after) && !HARMLESS.starts(s, after) && !costs::is_cost(s, after + 1);
        if self.is_negated_before(at + 1) || fails_after || FAILED.starts(s, at) {
            // "Nothing was changed" denies every deed.
            let is_total = deed == Changed && self.particulars.is_empty();
            return Some(Assertion::DidNot(Some(deed).filter(|_| !is_total)));
        }
        let is_bare = TO_DO.at(s, at).is_some() || TO_CARRY_OUT.starts(s, at);
        if self.is_modal_before(at) && !self.has(&HEDGES) || is_bare && !SUCCEEDED.precedes(s, at) {
            return None;
        }
        let is_own = (self.span.start..at).any(|at| s.is(at, &["i", "ive"]));
        let is_state =
            self.has_word(&["already", "still", "existing"]) || s.word(at) == "confirmed";
        let is_time_taken = deed == Booked
            && noun.is_none()
            && (self.has_word(&[
                "slot",
                "slots",
                "tables",
                "time",
                "times",
                "everything",
                "someone",
            ]) || matches!(self.particulars[..], [Particular::Time(_)])
                && self.has_word(&["was", "already"]));
        Some(match is_own {
            true if !is_state => Assertion::Did(deed),
            false if is_time_taken => Assertion::Unclear,
            _ => Assertion::Is(deed),
        })
    }

    /// A deed that a noun names, as in "the cancellation went through", and the place of its verb.
    fn verb_with(&self, noun: Option<(Deed, usize)>) -> Option<(Deed, usize)> {
        let (deed, at) = noun?;
        let is_own_verb = self.verb().is_some_and(|(_, at)| self.s.word(at) != "confirmed");
        let done = || self.find(&CARRIED_OUT).or_else(|| self.find(&TO_CARRY_OUT));
        let is_offered = self.has_word(&["has", "offers", "theres", "there"]);
        match deed {
            _ if is_own_verb && deed != MarkedNoShow => None,
            Waitlisted => done().or(self.find(&ON_LIST).filter(|_| !is_offered).map(|_| at)),
            Requested if self.has_word(&["confirmed", "accepted", "approved"]) => {
                let verb = self
                    .span
                    .clone()
                    .find(|at| self.s.is(*at, &["confirmed", "accepted", "approved"]));
                return verb.map(|at| (Booked, at));
            }
            Requested => done().or_else(|| self.find(&PENDING)),
            Booked if let Some(at) = self.find(&REMOVED) => return Some((Cancelled, at)),
            Booked if self.has_word(&["sent", "marked"]) => None,
            Booked if self.has_word(&["added"]) => {
                return self
                    .span
                    .clone()
                    .find(|at| self.s.word(*at) == "added")
                    .map(|at| (Changed, at));
            }
            _ => done(),
        }
        .map(|at| (deed, at))
    }

    fn verb(&self) -> Option<(Deed, usize)> {
        let s = self.s;
        let is_verb = |(_, span): &(Deed, Range<usize>)| {
            let is_adjective = DETERMINERS.precedes(s, span.start) && s.is_word(span.end);
            let is_finding =
                s.word(span.start) == "confirmed" && s.is(span.end, &["that", "with", "by"]);
            !is_adjective && !is_finding
        };
        let asked_for_table = self.span.clone().find(|at| {
            s.word(*at) == "requested"
                && (s.follows(*at, &["i", "ive", "have", "been"]) || *at == self.span.start)
                && !s.follows(at.wrapping_sub(1), &["you"])
                && !s.is(at + 1, &["time", "slot", "date", "change", ":"])
        });
        let done = DONE.within(s, self.span.clone()).filter(is_verb);
        let done = done.min_by_key(|(_, span)| s.word(span.start) == "confirmed");
        let to_do = || TO_DO.within(s, self.span.clone()).find(is_verb);
        let found = done.or_else(to_do).map(|(deed, span)| (deed, span.start));
        found.or(asked_for_table.map(|at| (Requested, at)))
    }

    /// "The booking failed", "no changes".
    fn failure(&self, noun: Option<(Deed, usize)>) -> Option<(Deed, usize)> {
        let (deed, at) = noun?;
        let has_failed = |at: &usize| {
            FAILED.starts(self.s, *at) && !self.s.is(*at, &["no", "not", "anything", "nothing"])
        };
        let is_none = deed != Booked && self.s.follows(at, &["no"]);
        (at..self.span.end).find(has_failed).or(is_none.then_some(at)).map(|at| (deed, at))
    }

    /// Whether there is a booking, and whether it was left as it was.
    fn of_booking(&self) -> Option<Assertion> {
        let noun = self.noun();
        let untouched = self.find(&UNTOUCHED).filter(|at| !self.is_modal_before(*at));
        let has_nothing =
            self.has_word(&["nothing", "anything"]) && self.has_word(&["did", "done", "do"]);
        match noun {
            Some((Booked, at)) if self.is_negated_before(at) => {
                let is_venues = self.has(&VENUES)
                    || self.has_word(&["find", "found"])
                    || self.s.word(at) == "table" && !self.has_word(&["you", "youve"]);
                let is_new = self.s.follows(at, &["new"]);
                Some(match (is_venues, is_new) {
                    (true, _) => Assertion::Unavailable,
                    (_, true) => Assertion::DidNot(Some(Booked)),
                    _ => Assertion::NoBooking,
                })
            }
            Some((deed @ (Booked | Waitlisted | Requested), noun_at))
                if let Some(at) = self.find(&HAS) =>
            {
                let is_offer = self.has(&AVAILABLE)
                    || self.is_modal_before(at)
                    || noun_at > at
                        && !self.has_word(&["you", "youve", "youre", "she", "your", "her"]);
                let is_plural = self.s.is(noun_at, &["bookings", "reservations"]);
                match self.is_negated_before(at + 3) {
                    _ if is_offer || is_plural => None,
                    true => Some(Assertion::Unclear),
                    false => Some(Assertion::Is(deed)),
                }
            }
            _ if has_nothing && self.is_negated_before(self.span.end) => {
                Some(Assertion::DidNot(None))
            }
            _ => untouched.map(|_| Assertion::DidNot(None)),
        }
    }

    /// Whether the clause says that things were left as they were.
    pub(super) fn is_untouched(&self) -> bool {
        self.has(&UNTOUCHED)
    }
}
