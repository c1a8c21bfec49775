//! The phrases that give a party size or announce one.

use crate::text::{Lexicon, Phrases};

pub(super) static ALONE: Phrases = Phrases::new(
    "just me, only me, just myself, only myself, by myself, on my own, solo, dining alone, \
     eating alone, im alone, be alone, am alone, the only one, just for me, only for me, \
     just for myself, only for myself, table for myself, single diner, single person",
);
pub(super) static PAIRS: Phrases =
    Phrases::new("both of us, the pair of us, for a couple, for the couple");

/// Before a number, these make it the size of the party.
pub(super) static CUES: Phrases = Phrases::new(
    "party of, group of, table of, family of, team of, part of, total of, reservation of, \
     booking of, party size, group size, size of, headcount, head count, number of people, \
     number of guests, party is, group is, party will be, party :, people :, guests :, we are, \
     were, we will be, well be, there are, theres, there will be, therell be, there is, seat, \
     accommodate, fit, fit in, feed, us, x",
);
pub(super) static CUE_FILLERS: Phrases = Phrases::new(
    "just, only, about, around, roughly, approximately, maybe, probably, like, now, is, :, to, \
     of, all, the, exactly, actually, up to, at least, a",
);
/// After a count, these show that it counts only part of the party: "two of us are vegan".
pub(super) static SOME: Phrases = Phrases::new(
    "has, uses, eats, is in a, is a, are in, cant, cannot, doesnt, dont, is allergic, \
     are allergic, is, are, have, need, needs, with a, in a, who is, who are, who has",
);
pub(super) static CHANGES_BEFORE: Phrases =
    Phrases::new("add, adding, another, extra, additional, remove, minus, lost, drop");
pub(super) static CHANGES_AFTER: Phrases = Phrases::new("more, extra, additional, less, fewer");
/// These give a size only when they are the whole answer to "how many?".
pub(super) static ANSWERS: Lexicon<u32> =
    Lexicon::new(&[(1, "me, myself, alone, single"), (2, "a couple, couple, a pair, us both")]);
