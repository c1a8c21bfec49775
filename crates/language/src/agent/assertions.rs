//! What a clause can assert, and the means to look for it among the clause's words.

use std::ops::Range;

use super::{costs, facts::Particular};
use crate::text::{Phrases, Sentence};

/// Of two deeds in one clause, the earlier here is the one that it is about: "the table that I
/// booked is cancelled".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deed {
    Cancelled,
    MarkedNoShow,
    Changed,
    Waitlisted,
    Requested,
    Blocked,
    Seated,
    Messaged,
    Booked,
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
    /// Something went wrong, or could not be done.
    BadNews,
    Charged,
    NotCharged,
    Free,
    /// The clause names an amount or a confirmation number, whatever else it says.
    Names,
    /// It gives a table's particulars, with no verb that could be read.
    Describes,
    /// It gives them beside words such as "all set" or "see you".
    Succeeded,
    /// It speaks of a booking, but with a hedge or in two possible senses.
    Unclear,
}

pub(super) static NEGATORS: Phrases = Phrases::new(
    "not, no, never, nothing, nothings, none, neither, nor, nobody, isnt, arent, wasnt, werent, \
     havent, hasnt, hadnt, didnt, dont, doesnt, couldnt, cant, cannot, wont, wouldnt, unable, \
     failed, without, yet to, held off, holding off, decided against, refrained, declined, \
     refused, rather than, instead of, impossible, stopped short, 0",
);
static HARMLESS: Phrases = Phrases::new(
    "no problem, no problems, no trouble, no worries, no issue, no issues, not only, no rush, \
     not a problem, no show, no shows, dont worry, without trouble, without a hitch, \
     without issue, without any, cant wait",
);
static MODALS: Phrases = Phrases::new(
    "will, would, can, could, shall, ill, youll, theyll, itll, well, id, youd, going to, want, \
     wants, wanted, wish, hoped, like, try, trying, tried to, attempting, to be, to get, to have, \
     needs, must, let me, asked to, asked me, about to, before, keep you, requires, require, \
     please, have to, has to, being, having, retrying",
);
/// These hold a modal word, and still state a fact.
static AFFIRMING: Phrases =
    Phrases::new("can confirm, can see, will be expecting, will expect, will see, well see, like");
static HEDGES: Phrases = Phrases::new(
    "i think, i believe, probably, maybe, perhaps, possibly, may have, might have, may be, \
     might be, should be, should have, seems, appears, not sure, unsure, unclear, hopefully, \
     cant tell, cannot tell",
);
static OTHERS: Phrases =
    Phrases::new("else, other, others, otherwise, further, rest, second, duplicate, replacement");
static FAILURES: Phrases = Phrases::new(
    "no luck, no dice, couldnt, could not, cant, cannot, unable, failed, error, not able, wasnt \
     able, not possible, isnt possible, wasnt possible, gave up, didnt work, did not work, \
     didnt succeed, didnt manage, went wrong, unsuccessful, unbooked, fell through, went \
     nowhere, without success, but it isnt, not go ahead, didnt go ahead, not gone ahead, not \
     proceed, didnt proceed, not fulfilled, empty handed",
);

/// One clause of a sentence whose facts have been claimed.
pub(super) struct Words<'a> {
    pub s: &'a Sentence<'a>,
    pub span: Range<usize>,
    pub particulars: Vec<&'a Particular>,
}

impl Words<'_> {
    /// None if the clause asserts nothing of bookings or restaurants.
    pub(super) fn assertion(&self) -> Option<Assertion> {
        let is_of_hold =
            self.has_word(&["hold", "holds"]) && !self.has_word(&["booked", "confirmed", "you"]);
        let of_deed = || self.of_deed().or_else(|| self.of_easy_deed());
        let read = || self.of_venue().or_else(of_deed).or_else(|| self.of_booking());
        let is_denial = |it: &Assertion| matches!(it, Assertion::DidNot(_) | Assertion::NoBooking);
        let assertion = read().filter(|it| !(is_of_hold || is_denial(it) && self.has(&OTHERS)));
        let is_failure = |at| {
            FAILURES.starts(self.s, at) && !self.is_harmless(at) && !self.is_denied_difficulty(at)
        };
        match assertion {
            Some(_) if self.is_hedged() => Some(Assertion::Unclear),
            None if self.span.clone().any(is_failure) => Some(Assertion::BadNews),
            assertion => assertion,
        }
    }

    pub(super) fn is_hedged(&self) -> bool {
        self.has(&HEDGES)
    }

    /// Whether the clause offers, intends or predicts.
    pub(super) fn is_modal_before(&self, at: usize) -> bool {
        let s = self.s;
        let is_affirming = |at| AFFIRMING.starts(s, at) && !s.follows(at, &["would", "id", "youd"]);
        let is_modal =
            |at| MODALS.starts(s, at) && !is_affirming(at) && !s.follows(at, &["as", "very"]);
        (self.span.start..at).any(is_modal)
    }

    pub(super) fn has(&self, phrases: &Phrases) -> bool {
        self.find(phrases).is_some()
    }

    pub(super) fn find(&self, phrases: &Phrases) -> Option<usize> {
        self.span.clone().find(|at| phrases.starts(self.s, *at))
    }

    pub(super) fn has_word(&self, words: &[&str]) -> bool {
        self.find_word(words).is_some()
    }

    pub(super) fn find_word(&self, words: &[&str]) -> Option<usize> {
        self.span.clone().find(|at| self.s.is(*at, words))
    }

    pub(super) fn names_time(&self) -> bool {
        self.particulars.iter().any(|it| matches!(it, Particular::Time(_)))
    }

    pub(super) fn names_day(&self) -> bool {
        self.particulars.iter().any(|it| matches!(it, Particular::Day(_)))
    }

    pub(super) fn names_venue(&self) -> bool {
        self.particulars.iter().any(|it| matches!(it, Particular::Venue(_)))
    }

    /// Whether the words at `at` look like a denial, and deny no deed.
    pub(super) fn is_harmless(&self, at: usize) -> bool {
        HARMLESS.starts(self.s, at) || self.ease_at(at).is_some()
    }

    pub(super) fn is_negator(&self, at: usize) -> bool {
        let s = self.s;
        let is_of_cost = s.is(at, &["no", "without"]) && costs::is_cost(s, at + 1);
        // "No. 100056".
        let is_number_sign = s.word(at) == "no" && s.word(at + 1) == "." && s.is_claimed(at + 2);
        // "Instead of 19:00" rules out only that fact.
        let is_of_fact =
            s.is(at, &["instead", "rather"]) && s.is_claimed(s.past(at + 2, &["at", "on"]));
        NEGATORS.starts(s, at)
            && !self.is_harmless(at)
            && !is_of_cost
            && !is_number_sign
            && !is_of_fact
    }

    pub(super) fn is_negated_before(&self, at: usize) -> bool {
        // "Not possible: closed".
        let before = (self.span.start..at.min(self.span.end)).rev();
        before.take_while(|at| self.s.word(*at) != ":").any(|at| self.is_negator(at))
    }
}
