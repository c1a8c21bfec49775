//! Ranges of time that are open at one end, and the window that ranges make together.

use super::clock::{Clock, ClockPhrase, Hint};
use crate::{
    Window,
    text::{Lexicon, Phrases, Sentence},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Range {
    pub from: Option<Clock>,
    pub to: Option<Clock>,
}

#[derive(Clone, Copy)]
enum Bound {
    From,
    To,
}

static BOUNDS: Lexicon<Bound> = Lexicon::new(&[
    (
        Bound::From,
        "after, anytime from, time from, anything from, free from, available from, starting from, \
         later than, past, not before, no earlier than, not earlier than, nothing before, \
         not until",
    ),
    (
        Bound::To,
        "before, by, until, earlier than, no later than, not later than, not after, nothing after",
    ),
]);
static BOUNDS_AFTER: Lexicon<Bound> = Lexicon::new(&[
    (Bound::From, "or later, or after, onwards, onward, at the earliest, earliest"),
    (Bound::To, "or earlier, or before, at the latest, latest"),
]);
static BOUND_FILLERS: Phrases = Phrases::new("the, a, an, our, my, about, around");

/// "After 8", "before the 8pm show", "7 at the earliest".
pub(super) fn open_range(
    s: &Sentence,
    at: usize,
    phrase: &ClockPhrase,
) -> Option<(Range, std::ops::Range<usize>)> {
    let before = BOUNDS.before(s, BOUND_FILLERS.skip_back(s, at));

    let (bound, span) = match before {
        Some((bound, start)) => (bound, start..phrase.end),
        None => BOUNDS_AFTER.at(s, phrase.end).map(|(bound, end)| (bound, at..end))?,
    };
    // "We can't get there until 8" is when they can come.
    let is_waiting = s.is(span.start, &["until", "before"])
        && (span.start.saturating_sub(8)..span.start)
            .rev()
            .take_while(|at| {
                !s.is(*at, &[",", ".", ";", "but", "so", "as", "care", "mind", "matter"])
            })
            .any(|at| s.is(at, &["cant", "cannot", "wont", "not", "dont"]));
    let range = match if is_waiting { Bound::From } else { bound } {
        Bound::From => Range { from: Some(phrase.clock), to: None },
        Bound::To => Range { from: None, to: Some(phrase.clock) },
    };
    // Its denial has been read, and must not also rule the range out.
    Some((range, if is_waiting { at..span.end } else { span }))
}

/// Joins "after 7" and "before 9" into one window.
pub(super) fn window(ranges: &[Range], hint: Hint) -> Option<Window> {
    let from = ranges.iter().filter_map(|range| range.from).map(|clock| clock.time(hint)).min();
    // "Between 8 and 10" ends in the evening, and so does "before 10" unless it is breakfast.
    let not_before = from.or(Some(jiff::civil::time(12, 0, 0, 0)).filter(|_| hint.meal.is_none()));
    let ends = ranges.iter().filter_map(|range| range.to);
    let to = ends.map(|clock| clock.time(Hint { not_before, ..hint })).max();
    from.or(to).map(|_| Window { from, to })
}
