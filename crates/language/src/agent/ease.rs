//! Reads "no trouble" and its like, which deny a difficulty and not the deed beside it.

use super::assertions::{Assertion, Deed, Deed::*, Words};
use crate::text::{Lexicon, Phrases};

static DENIALS: Phrases = Phrases::new(
    "no, not, never, without, nothing, 0, didnt, dont, doesnt, wasnt, werent, isnt, arent, hadnt, \
     havent, hasnt, wont, wouldnt",
);
/// These may stand between a denial and its difficulty.
static FILLERS: Phrases = Phrases::new(
    "have, had, be, been, a, any, much, of, too, that, so, very, at all, \
     really, even, real, major, particular, particularly, single, the slightest, the least, \
     run into, ran into, encounter, encountered, hit, face, experience, see, find it, prove",
);
/// "Issue" and "snag" are verbs too, so they need their determiner.
static DIFFICULTIES: Phrases = Phrases::new(
    "trouble, troubles, problem, problems, an issue, any issue, issues, difficulty, difficulties, \
     hassle, bother, fuss, hitch, hitches, hiccup, hiccups, a snag, any snag, snags, error, \
     an error, errors, complications, obstacles, struggle, sweat, hard, hard time, difficult, \
     tricky, tough, complicated, take long",
);
static COULD_NOT: Phrases = Phrases::new("couldnt, could not, not");
static BE: Phrases = Phrases::new("have been, have gone, be");
static EASIER: Phrases = Phrases::new(
    "easier, any easier, simpler, smoother, quicker, faster, better, happier, more smoothly, \
     more straightforward, more pleased",
);
static LINKS: Phrases = Phrases::new("at all, whatsoever, in, with, for me");
static EASY_DEEDS: Lexicon<Deed> = Lexicon::new(&[
    (
        Booked,
        "booking, reserving, to book, to reserve, getting a table, getting the table, \
         getting you a table, to get a table, to get you a table, making the booking, \
         making the reservation",
    ),
    (Changed, "moving, changing, rescheduling, to move, to change, to reschedule"),
    (Cancelled, "cancelling, canceling, to cancel"),
]);
static PAST: Phrases = Phrases::new("had, did, didnt, was, wasnt, were, werent, have been");
static UNREAL: Phrases = Phrases::new("wouldnt, wont, should, shouldnt, might");
/// Filler words after a denial that are looked past. The bound keeps reading linear.
const MOST_FILLERS: usize = 5;

impl Words<'_> {
    /// The end of words such as "didn't have any trouble" that start at `at`.
    pub(super) fn ease_at(&self, at: usize) -> Option<usize> {
        let s = self.s;
        let could_not_be_easier = || EASIER.at(s, BE.at(s, COULD_NOT.at(s, at)?)?);
        std::iter::successors(DENIALS.at(s, at), |at| FILLERS.at(s, *at))
            .take(MOST_FILLERS + 1)
            .find_map(|at| DIFFICULTIES.at(s, at))
            .or_else(could_not_be_easier)
    }

    /// Whether the word at `at` is a difficulty that is denied, as "error" is in "no error".
    pub(super) fn is_denied_difficulty(&self, at: usize) -> bool {
        (self.span.start..at).any(|start| self.ease_at(start).is_some_and(|end| at < end))
    }

    /// "I had no trouble booking it" says that it was booked. "It is not hard to book" does not.
    pub(super) fn of_easy_deed(&self) -> Option<Assertion> {
        let s = self.s;
        let (start, end) = self.span.clone().find_map(|at| Some((at, self.ease_at(at)?)))?;
        let (deed, _) = EASY_DEEDS.at(s, LINKS.skip(s, end))?;
        let is_past = PAST.is_in(s, self.span.start..end);
        let is_real = !self.has(&UNREAL) && !self.is_modal_before(start);
        (is_past && is_real).then_some(Assertion::Did(deed))
    }
}
