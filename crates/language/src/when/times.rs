//! The grammar of times and ranges.

use jiff::SignedDuration;

use super::When;
use super::clock::{Clock, Half, Hint, Said, clock_at};
use crate::mentions::{Mention, speaks_of_change};
use crate::party::counts_people;
use crate::text::{Lexicon, Phrases, Sentence};
use crate::{Asked, Context, Window};

#[derive(Clone, Copy, PartialEq)]
pub struct Range {
    from: Option<Clock>,
    to: Option<Clock>,
}

#[derive(Clone, Copy)]
enum Bound {
    From,
    To,
}

static BOUNDS: Lexicon<Bound> = Lexicon::new(&[
    (
        Bound::From,
        "after, from, later than, past, not before, no earlier than, not earlier than, nothing before, not until",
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
static CUES: Phrases = Phrases::new(
    "at, at about, at like, at say, at approximately, at roughly, time is, time to, time :, time of, time",
);
/// These lead to an hour only if the party is not what was asked for: "around 7".
static LOOSE_CUES: Phrases = Phrases::new("around, round, near, close to, closer to, ~, towards");
static EVENTS: Phrases = Phrases::new(
    "show, movie, film, concert, game, match, flight, train, play, meeting, curtain, theatre, \
     theater, performance, gig, opera, tickets, work, plane",
);
static EVENT_LINKS: Phrases =
    Phrases::new("at, is, starts, begins, ends, finishes, leaves, lands, that, which, for, are");

/// "In an hour", "45 minutes from now". Other lengths of time are set aside.
pub fn find_relative(s: &mut Sentence, context: &Context, when: &mut When) {
    s.scan(|s, at| {
        let (minutes, end) = duration(s, at)?;
        let is_from_now = s.word(end) == "from" && s.word(end + 1) == "now";
        let is_in =
            s.follows(at, &["in"]) || s.follows(at, &["about"]) && s.follows(at - 1, &["in"]);
        if (is_from_now || is_in) && !s.is(end, &["walk", "drive", "of"]) {
            let then = context.now.checked_add(SignedDuration::from_mins(minutes)).ok()?;
            when.dates.push(Mention::new(vec![then.date()], at..end));
            when.times.push(Mention::new(Clock::exactly(then.time()), at..end));
        } else if s.digits(at) > 2
            || clock_at(s, at).is_some_and(|said| said.end > end)
            || s.follows(at, &[":"])
        {
            return None;
        }
        Some(end)
    });
}

fn duration(s: &Sentence, at: usize) -> Option<(i64, usize)> {
    if s.word(at) == "half" && s.is(at + 1, &["an", "a"]) && s.word(at + 2) == "hours" {
        return Some((30, at + 3));
    }
    let count = i64::from(s.number(at).or(s.is(at, &["an"]).then_some(1))?);
    let and_a_half =
        (2..).zip(["and", "a", "half"]).all(|(ahead, word)| s.word(at + ahead) == word);
    match s.word(at + 1) {
        "minutes" => Some((count, at + 2)),
        "hours" if and_a_half => Some((count * 60 + 30, at + 5)),
        "hours" => Some((count * 60, at + 2)),
        _ => None,
    }
}

pub fn find(s: &mut Sentence, context: &Context, when: &mut When) {
    s.scan(|s, at| {
        let said = clock_at(s, at).filter(|said| said.certain || !counts_people(s, said.end))?;
        if let Some(end) = pair(s, at, &said, context, when) {
            return Some(end);
        }
        if let Some((range, span)) = open_range(s, at, &said) {
            when.ranges.push(Mention::new(range, span.clone()));
            return Some(span.end);
        }
        if !said.certain && !is_cued(s, at, context) {
            return None;
        }
        // "The show starts at 8" is not when they want to eat.
        let is_event = EVENTS.precedes(s, EVENT_LINKS.skip_back(s, at))
            && !s.follows(EVENT_LINKS.skip_back(s, at).saturating_sub(1), &["after"])
            && EVENT_LINKS.precedes(s, at)
            || EVENTS.starts(s, said.end) && s.word(said.end) != "work";
        if !is_event {
            when.times.push(Mention::new(said.clock, at..said.end));
        }
        Some(said.end)
    });
}

fn is_cued(s: &Sentence, at: usize, context: &Context) -> bool {
    let is_about = s.follows(at, &["about"])
        && !s.follows(at - 1, &["how", "what", "for", "be", "are", "of", "were"]);
    let is_loose =
        (LOOSE_CUES.precedes(s, at) || is_about) && !s.follows(at - 1, &["for", "of", "are", "be"]);
    let is_compact = s.digits(at) > 2
        && s.number(at)
            .is_some_and(|figures| figures % 5 == 0 && figures % 100 != 0 || figures > 1200);
    CUES.precedes(s, at)
        || is_loose && context.asked != [Asked::PartySize]
        || s.digits(at) > 2 && context.asks(Asked::Time)
        || is_compact
            && (s.is_break(at.wrapping_sub(1)) || s.follows(at, &["for", "it"]))
            && s.number(at).is_some_and(|figures| figures % 100 % 15 == 0)
}

/// "Between 7 and 8", "7-8pm", "7 or 8", "from 7 to 8" after a verb of changing.
fn pair(
    s: &Sentence,
    at: usize,
    first: &Said,
    context: &Context,
    when: &mut When,
) -> Option<usize> {
    let is_between = s.follows(at, &["between"]);
    let link = s.word(first.end);
    if !(matches!(link, "-" | "to" | "until" | "or" | "/") || link == "and" && is_between) {
        return None;
    }
    let second_at = s.past(first.end + 1, &["maybe", "at"]);
    let second =
        clock_at(s, second_at).filter(|said| !counts_people(s, said.end) || said.certain)?;
    let is_party =
        s.follows(at, &["for", "of"]) && !first.certain && link == "-" && !s.is_glued(first.end);
    let is_change = link == "to" && speaks_of_change(s, at);
    let is_led = is_cued(s, at, context)
        || context.asks(Asked::Time)
        || (is_between || s.follows(at, &["from"]) && !is_change)
            && context.asked != [Asked::PartySize];
    if is_party || !(first.certain || second.certain || is_led) {
        return None;
    }
    let mut clock = first.clock;
    // In "7 to 8am" the half holds for both, but not in "11 to 1pm".
    let hint = Hint { meal: None, not_before: None };
    let mut shared = clock;
    shared.half = clock.half.or(second.clock.half);
    if shared.time(hint) <= second.clock.time(hint) || second.clock.half == Some(Half::Night) {
        clock = shared;
    }
    if matches!(link, "or" | "/") || is_change {
        when.times.extend((!is_change).then(|| Mention::new(clock, at..first.end)));
        when.times.push(Mention::new(second.clock, second_at..second.end));
    } else {
        let range = Range { from: Some(clock), to: Some(second.clock) };
        when.ranges.push(Mention::new(range, at..second.end));
    }
    Some(second.end)
}

/// "After 8", "before the 8pm show", "7 at the earliest".
fn open_range(s: &Sentence, at: usize, said: &Said) -> Option<(Range, std::ops::Range<usize>)> {
    let before = BOUNDS.before(s, BOUND_FILLERS.skip_back(s, at));
    // "Move it from 9" gives the old value of something, which need not be a time.
    let before = before.filter(|(_, start)| s.word(*start) != "from" || !speaks_of_change(s, at));
    let (bound, span) = match before {
        Some((bound, start)) => (bound, start..said.end),
        None => BOUNDS_AFTER.at(s, said.end).map(|(bound, end)| (bound, at..end))?,
    };
    // "We can't get there until 8" is when they can come.
    let is_waiting = s.word(span.start) == "until"
        && (span.start.saturating_sub(8)..span.start)
            .any(|at| s.is(at, &["cant", "cannot", "wont", "not", "dont"]));
    let range = match if is_waiting { Bound::From } else { bound } {
        Bound::From => Range { from: Some(said.clock), to: None },
        Bound::To => Range { from: None, to: Some(said.clock) },
    };
    Some((range, span))
}

/// Joins "after 7" and "before 9" into one window.
pub fn window(ranges: &[Range], hint: Hint) -> Option<Window> {
    let from = ranges.iter().filter_map(|range| range.from).map(|clock| clock.time(hint)).min();
    // "Between 8 and 10" ends in the evening, and so does "before 10" unless it is breakfast.
    let not_before = from.or(Some(jiff::civil::time(12, 0, 0, 0)).filter(|_| hint.meal.is_none()));
    let ends = ranges.iter().filter_map(|range| range.to);
    let to = ends.map(|clock| clock.time(Hint { not_before, ..hint })).max();
    from.or(to).map(|_| Window { from, to })
}
