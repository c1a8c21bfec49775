//! Speaks of a waitlist in other words than its name: "stick us on the list".

use std::ops::Range;

use crate::text::{Phrases, Sentence};

static LISTS: Phrases = Phrases::new(
    "waitlist, wait list, waiting list, weight list, standby, queue, the list, that list, \
     their list, your list, a list, cancellations list, cancellation list",
);
/// These stand for a list only in a wish to join or leave one. A question with them may be about a
/// fee or the kitchen.
static WAITING: Phrases =
    Phrases::new("waiting, to wait, want wait, a cancellation, drops out, drop out");
/// Beside a list, these ask to be on it.
static JOINING: Phrases = Phrases::new(
    "on the, on that, on their, on your, on a, on it, onto, to the, to their, in the, join, in case, \
     if somebody, if someone, if anyone, if anybody, happy to wait, can wait, ill wait, well wait",
);
/// And these ask to be off it.
static LEAVING: Phrases = Phrases::new(
    "off, remove, no need, dont want, do not want, dont need, no longer, anymore, any more, \
     any longer, stop, never mind, nvm, forget, give our, give my, give up, delete, cancel, \
     not interested, not want, not like, not more, leave, quit, scratch, out of, from the, of the",
);
/// Beside a list, these make a question one about the diner's own place on it.
static OWN_PLACE: Phrases = Phrases::new(
    "still, already, am i, are we, i am, we are, do i need, do we need, do i have to, do we have to, \
     did you, have you, is my, is our, how long, how far, how many, position, what number",
);

fn speaks_of_waiting(s: &Sentence, span: Range<usize>) -> bool {
    LISTS.is_in(s, span.clone()) || WAITING.is_in(s, span)
}

/// Whether a sentence asks to join a list.
pub(super) fn joins(s: &Sentence, span: Range<usize>) -> bool {
    speaks_of_waiting(s, span.clone()) && JOINING.is_in(s, span.clone()) && !LEAVING.is_in(s, span)
}

pub(super) fn leaves(s: &Sentence, span: Range<usize>) -> bool {
    speaks_of_waiting(s, span.clone()) && LEAVING.is_in(s, span)
}

/// Whether a question is about the diner's own place on a list: "are we still on the waitlist?".
pub(super) fn asks_about_place(s: &Sentence) -> bool {
    LISTS.is_in(s, 0..s.len()) && OWN_PLACE.is_in(s, 0..s.len())
}
