//! The grammar of times, alone and in pairs.

use super::{
    clock::{Clock, ClockPhrase, Half, Hint, clock_at},
    ranges::{Range, open_range},
};
use crate::{
    Asked, Context,
    mentions::{Mention, speaks_of_change},
    text::{Phrases, Sentence},
    words::people::counts_people,
};

static CUES: Phrases = Phrases::new(
    "at, at about, at like, at say, at approximately, at roughly, time is, time to, time :, \
     time of, time",
);
/// These lead to an hour only if the party is not what was asked for: "around 7".
static LOOSE_CUES: Phrases =
    Phrases::new("about, around, round, near, close to, closer to, ~, towards");

pub(super) fn find(
    s: &mut Sentence,
    context: &Context,
    times: &mut Vec<Mention<Clock>>,
    ranges: &mut Vec<Mention<Range>>,
) {
    s.scan(|s, at| {
        let phrase = uncounted_clock(s, at)?;
        if let Some(end) = pair(s, at, &phrase, context, times, ranges) {
            return Some(end);
        }
        if let Some((range, span)) = open_range(s, at, &phrase) {
            ranges.push(Mention::new(range, span.clone()));
            return Some(span.end);
        }
        if !phrase.certain && !is_cued(s, at, context) {
            return None;
        }
        times.push(Mention::new(phrase.clock, at..phrase.end));
        Some(phrase.end)
    });
}

fn uncounted_clock(s: &Sentence, at: usize) -> Option<ClockPhrase> {
    clock_at(s, at).filter(|phrase| phrase.certain || !counts_people(s, phrase.end))
}

/// Whether the words around a bare number make it a time.
fn is_cued(s: &Sentence, at: usize, context: &Context) -> bool {
    let is_loose = LOOSE_CUES.before(s, at).is_some_and(|start| {
        let is_count = s.follows(start, &["how", "what", "for", "of", "be", "are", "were"]);
        let is_few =
            s.word(start) == "about" && s.number(at) < Some(5) && !context.asks(Asked::Time);
        !is_count && !is_few && context.asked != [Asked::PartySize]
    });
    // "730" needs no cue if it falls on a quarter of an hour and follows no noun, as a room would.
    let is_quarter = s
        .number(at)
        .is_some_and(|figures| figures % 100 % 15 == 0 && (figures % 100 > 0 || figures > 1200));
    let is_free = s.is_break(at.wrapping_sub(1)) || s.follows(at, &["for", "it"]);
    let is_compact = s.digits(at) > 2 && (context.asks(Asked::Time) || is_quarter && is_free);
    // "Change it from 9" gives the old value of something, which need not be a time.
    let is_start =
        s.follows(at, &["from"]) && !speaks_of_change(s, at) && context.asked != [Asked::PartySize];
    CUES.precedes(s, at) || is_start || is_loose || is_compact
}

/// "Between 7 and 8", "7-8pm", "7 or 8", "from 7 to 8" after a verb of changing.
fn pair(
    s: &Sentence,
    at: usize,
    first: &ClockPhrase,
    context: &Context,
    times: &mut Vec<Mention<Clock>>,
    ranges: &mut Vec<Mention<Range>>,
) -> Option<usize> {
    let is_between = s.follows(at, &["between"]);
    let link = s.word(first.end);
    if !(matches!(link, "-" | "to" | "until" | "or" | "/") || link == "and" && is_between) {
        return None;
    }
    let second_at = s.past(first.end + 1, &["maybe", "at"]);
    let second = uncounted_clock(s, second_at)?;
    let is_party =
        s.follows(at, &["for", "of"]) && !first.certain && link == "-" && !s.is_attached(first.end);
    let is_change = link == "to" && speaks_of_change(s, at);
    let is_led = is_cued(s, at, context)
        || context.asks(Asked::Time)
        || is_between && context.asked != [Asked::PartySize];
    if is_party || !(first.certain || second.certain || is_led) {
        return None;
    }
    let clock = share_half(first.clock, second.clock);
    if matches!(link, "or" | "/") || is_change {
        times.extend((!is_change).then(|| Mention::new(clock, at..first.end)));
        times.push(Mention::new(second.clock, second_at..second.end));
    } else {
        let range = Range { from: Some(clock), to: Some(second.clock) };
        ranges.push(Mention::new(range, at..second.end));
    }
    Some(second.end)
}

/// In "7 to 8am" the half of the day holds for both, but not in "11 to 1pm".
fn share_half(first: Clock, second: Clock) -> Clock {
    let hint = Hint { meal: None, not_before: None };
    let mut shared = first;
    shared.half = first.half.or(second.half);
    let is_in_order = shared.time(hint) <= second.time(hint) || second.half == Some(Half::Night);
    if is_in_order { shared } else { first }
}
