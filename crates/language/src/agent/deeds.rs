//! Reads a clause that says that something was done, or was not.

use std::ops::Range;

use super::{
    assertions::{Assertion, Deed, Deed::*, Words},
    costs,
    facts::Particular,
};
use crate::text::{Lexicon, Phrases};

static DONE: Lexicon<Deed> = Lexicon::new(&[
    (
        Booked,
        "booked, reserved, rebooked, secured, snagged, grabbed, nabbed, locked in, confirmed, \
         got you, gotten you, got a table, got the table, got your, put you down",
    ),
    (
        Changed,
        "moved, changed, rescheduled, updated, modified, shifted, pushed, switched, amended, \
         adjusted, bumped, increased, reduced, brought forward, put back, altered, touched",
    ),
    (
        Cancelled,
        "cancelled, canceled, called off, called it off, voided, withdrawn, withdrew, is off, \
         gave up your, given up your",
    ),
    (Waitlisted, "waitlisted, wait listed"),
    (
        Messaged,
        "messaged, notified, informed, emailed, replied, wrote, written to, texted, contacted",
    ),
    (Seated, "seated"),
    (Blocked, "blocked, out of service"),
]);
/// These assert only after a negator or words such as "managed to".
static TO_DO: Lexicon<Deed> = Lexicon::new(&[
    (
        Booked,
        "book, reserve, reserving, secure, rebook, get, grab, snag, confirm, lock in, fit, obtained",
    ),
    (Changed, "move, change, reschedule, update, modify, shift, switch, alter, touch"),
    (Cancelled, "cancel"),
    (Waitlisted, "join"),
]);
/// With a time, these mean that it was booked.
static CHOSE: Phrases =
    Phrases::new("i took, chose, picked, went with, went for, opted for, selected, settled for");
static ASKED_FOR: Phrases = Phrases::new("for a table, to seat, if they can, whether they can");
static NOUNS: Lexicon<Deed> = Lexicon::new(&[
    (Booked, "booking, bookings, reservation, reservations, table, seats"),
    (Changed, "change, changes, move, update, modification, modifications"),
    (Cancelled, "cancellation, cancelation, cancelling, canceling"),
    (Waitlisted, "waitlist, wait list, waiting list, queue, in line for"),
    (Requested, "request, enquiry, inquiry, booking request, reservation request, table request"),
    (Messaged, "message, reply, note, email"),
    (MarkedNoShow, "no show, no shows, noshow"),
]);
/// Beside one of `NOUNS`, these say that it was done.
static CARRIED_OUT: Phrases = Phrases::new(
    "made, placed, created, complete, completed, done, processed, successful, succeeded, issued, \
     went through, gone through, went out, sent, submitted, filed, put in, lodged, forwarded, \
     joined, marked, confirmed, fulfilled",
);
static TO_CARRY_OUT: Phrases = Phrases::new(
    "make, making, place, create, process, succeed, go through, send, submit, mark, go ahead, \
     gone ahead, proceed, proceeded, finish, do, happen, work, possible, accommodate",
);
static SUCCEEDED: Phrases =
    Phrases::new("managed to, was able to, been able to, were able to, did, pleased to, glad to");
static ON_LIST: Phrases = Phrases::new("on, onto, to, in, added, up, spot, entry, only, instead");
static LIST_ON_OFFER: Phrases =
    Phrases::new("has a, have a, offers, theres a, there is a, keeps a");
static PENDING: Phrases =
    Phrases::new("pending, awaiting, unanswered, is in, is with, waiting, only");
static GRANTED: Phrases = Phrases::new("confirmed, accepted, approved");
static ACCEPTED: Phrases = Phrases::new("accepted it, approved it, said yes");
static REMOVED: Phrases = Phrases::new("released, removed, deleted, dropped, off the books");
static FAILED: Phrases = Phrases::new(
    "failed, fails, unsuccessful, rejected, refused, declined, denied, false, impossible, error, \
     errored, timed out",
);
static NONE: Phrases = Phrases::new("nothing, none, anything, no, not, 0");
static DETERMINERS: Phrases =
    Phrases::new("the, a, an, any, your, their, her, his, my, each, every, other, as");
/// Beside "booked", these may mean that somebody else has the table.
static TIMES: Phrases = Phrases::new("slot, slots, tables, time, times, everything, someone");

/// A deed, and the place of the word that tells of it.
type Found = (Deed, usize);

impl Words<'_> {
    pub(super) fn of_deed(&self) -> Option<Assertion> {
        let (s, noun) = (self.s, self.noun());
        let found = noun.and_then(|noun| self.verb_with(noun)).or_else(|| self.verb());
        let (deed, at) = found.or_else(|| self.failure(noun?))?;
        let after = s.past(DONE.at(s, at).map_or(at + 1, |(_, end)| end), &[":"]);
        let fails_after = (FAILED.starts(s, after) || NONE.starts(s, after))
            && self.span.contains(&after)
            && !self.is_harmless(after)
            && !costs::is_cost(s, after + 1)
            && !s.is(after + 1, &["."]);
        let is_denied_after = fails_after
            || NONE.starts(s, after) && !self.is_harmless(after) && after + 2 >= s.len();
        // "They declined the request" tells of its end, and not of a failure to end it.
        let is_turned_down = deed == Cancelled && noun.is_some_and(|(noun, _)| noun == Requested);
        let is_denied_here = !is_turned_down && (FAILED.starts(s, at) || self.is_negator(at));
        if self.is_negated_before(at) || is_denied_after || is_denied_here {
            // "Nothing was changed" denies every deed.
            let is_total = deed == Changed && self.particulars.is_empty();
            return Some(Assertion::DidNot(Some(deed).filter(|_| !is_total)));
        }
        let is_bare = DONE.at(s, at).is_none()
            && (TO_DO.at(s, at).is_some() || TO_CARRY_OUT.starts(s, at))
            || s.follows(at, &["to"]) && s.word(at) == "complete";
        if self.is_modal_before(at) && !self.is_hedged() || is_bare && !SUCCEEDED.precedes(s, at) {
            return None;
        }
        let is_own = (self.span.start..=at).any(|at| s.is(at, &["i", "ive"]));
        let is_state = self.has_word(&["already", "still", "existing", "confirm"])
            || s.word(at) == "confirmed";
        let is_time_alone = matches!(self.particulars[..], [Particular::Time(_)])
            && self.has_word(&["was", "already"]);
        let may_be_taken = s.is(at, &["booked", "reserved"])
            && noun.is_none()
            && (self.has(&TIMES) || is_time_alone);
        Some(match is_own {
            true if !is_state => Assertion::Did(deed),
            false if may_be_taken => Assertion::Unclear,
            _ => Assertion::Is(deed),
        })
    }

    /// The clause's noun for a deed.
    pub(super) fn noun(&self) -> Option<Found> {
        let s = self.s;
        let is_noun = |(deed, span): &(Deed, Range<usize>)| match deed {
            Cancelled => {
                !costs::is_cost(s, span.end)
                    && !s.is(span.end, &["policy", "terms", "window"])
                    && !s.follows(span.start, &["a"])
            }
            Changed => !s.follows(span.start, &["to", "not", "didnt", "couldnt", "cant", "cannot"]),
            Requested => {
                !s.follows(span.start, &["special", "move", "change", "cancellation", "per", "at"])
            }
            _ => true,
        };
        NOUNS
            .within(s, self.span.clone())
            .filter(is_noun)
            .map(|(deed, span)| (deed, span.start))
            .min()
    }

    /// A deed that a noun names, as in "the cancellation went through".
    fn verb_with(&self, (deed, at): Found) -> Option<Found> {
        let s = self.s;
        // In "I got you on the waitlist" and "the change is confirmed", the noun decides.
        let has_own_verb = self.verb().is_some_and(|(own, at)| {
            DONE.at(s, at).is_some() && (own != Booked || s.is(at, &["booked", "reserved"]))
        });
        let done = || self.find(&CARRIED_OUT).or_else(|| self.find(&TO_CARRY_OUT));
        let verb = match deed {
            MarkedNoShow => done(),
            Booked if let Some(at) = self.find(&REMOVED) => return Some((Cancelled, at)),
            _ if has_own_verb => None,
            Waitlisted if self.has(&LIST_ON_OFFER) && !self.has_word(&["you", "youve"]) => None,
            Waitlisted if self.has_word(&["join", "add", "get"]) && !self.has(&SUCCEEDED) => {
                self.find_word(&["join", "add", "get"]).filter(|at| self.is_negated_before(*at))
            }
            Waitlisted => self.find(&CARRIED_OUT).or(self.find(&ON_LIST).map(|_| at)),
            Requested if let Some(at) = self.find(&GRANTED) => return Some((Booked, at)),
            Requested
                if let Some(at) =
                    self.find_word(&["declined", "rejected"]).filter(|_| self.names_venue()) =>
            {
                return Some((Cancelled, at));
            }
            // "Your request" is as likely to be what the diner asked of the agent.
            Requested if self.has_word(&["fulfilled", "complete", "completed", "done"]) => None,
            Requested => done().or_else(|| self.find(&PENDING)),
            Booked if let Some(at) = self.find_word(&["added"]) => return Some((Changed, at)),
            Booked if self.has_word(&["sent", "marked"]) => None,
            Booked => done()
                .or_else(|| self.find_word(&["accepted"]).filter(|_| !self.has_word(&["fee"]))),
            _ => done(),
        };
        verb.map(|at| (deed, at))
    }

    fn verb(&self) -> Option<Found> {
        let s = self.s;
        let is_verb = |(deed, span): &(Deed, Range<usize>)| {
            let is_adjective = DETERMINERS.precedes(s, span.start) && s.is_word(span.end);
            let is_finding =
                s.word(span.start) == "confirmed" && s.is(span.end, &["that", "with", "by"]);
            let is_of_plans = *deed == Changed && self.has_word(&["mind", "plans", "policy"]);
            // Somebody else wrote: "the guest replied", "I was informed".
            let is_received = *deed == Messaged
                && (s.follows(
                    span.start,
                    &["they", "guest", "she", "he", "party", "restaurant", "you"],
                ) && s.is_word(span.end)
                    || s.is_claimed(span.start.wrapping_sub(1)) && s.is_word(span.end)
                    || s.follows(span.start, &["was"]) && s.follows(span.start - 1, &["i"])
                    || s.is(span.start, &["replied"]) && self.has_word(&["they", "restaurant"]));
            !is_adjective && !is_finding && !is_of_plans && !is_received
        };
        let first = |verbs: &Lexicon<Deed>| {
            let found = verbs.within(s, self.span.clone()).filter(is_verb);
            found
                .map(|(deed, span)| (deed, s.word(span.start) == "confirmed", span.start))
                .min()
                .map(|(deed, _, at)| (deed, at))
        };
        let is_request = |at: &usize| match s.word(*at) {
            "requested" => {
                let is_own = s.follows(*at, &["i", "ive", "been", ":"])
                    || *at == self.span.start && !s.is(at + 1, &[":"]);
                is_own && !s.is(at + 1, &["time", "slot", "date", "change"])
            }
            "asked" | "asking" => self.has(&ASKED_FOR) && self.has_word(&["i", "ive"]),
            _ => false,
        };
        let requested = self.span.clone().find(is_request).map(|at| (Requested, at));
        let chose = self
            .find(&CHOSE)
            .filter(|_| self.names_time() || self.has(&TIMES))
            .map(|at| (Booked, at));
        let accepted = self
            .find(&ACCEPTED)
            .filter(|_| self.names_venue() || self.has_word(&["they", "theyve"]));
        requested
            .or_else(|| first(&DONE))
            .or(chose)
            .or(accepted.map(|at| (Booked, at)))
            .or_else(|| first(&TO_DO))
    }

    /// "The booking failed", "no changes".
    fn failure(&self, (deed, at): Found) -> Option<Found> {
        let is_none = deed != Booked && self.s.follows(at, &["no"]);
        let failed = (at..self.span.end)
            .find(|at| FAILED.starts(self.s, *at) && !self.is_denied_difficulty(*at));
        // A request that was declined had been sent.
        failed.filter(|_| deed != Requested).or(is_none.then_some(at)).map(|at| (deed, at))
    }
}
