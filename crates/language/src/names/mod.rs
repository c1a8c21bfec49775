//! The names of restaurants and places, which are handed back as typed.

mod extent;
mod streets;

use std::ops::Range;

use extent::{FIXED_NAMES, NameKind, name_end, with_region};

use crate::{
    Asked, Context, Doubt, Reading,
    mentions::{Mention, corrects, is_refused, only, resolve},
    text::{Lexicon, Phrases, Sentence},
    translation::is_plain,
    words::common::is_common,
};

/// Phrases that come before a name, each with the kind of name and whether it must have capitals.
static CUES: Lexicon<(NameKind, bool)> = Lexicon::new(&[
    (
        (NameKind::Place, false),
        "in, near, near to, close to, close by, next to, around, nearby, not far from, \
         minutes from, minutes of, miles from, miles of, mile of, blocks from, walk from, \
         walk of, distance of, distance from, distance to, city to, city is, location is, \
         location to, staying at, im at, were at",
    ),
    ((NameKind::Place, true), "by, outside, outside of, off, on, across from, visiting"),
    ((NameKind::Restaurant, false), "at, called, named"),
    (
        (NameKind::Restaurant, true),
        "restaurant, restaurant is, restaurant to, book, reserve, try, go to, how about, \
         what about, prefer, make it, reservation for, table for",
    ),
]);
/// These follow "in" or "at" and name nothing.
static NOT_NAMES: Phrases = Phrases::new(
    "mood, back, corner, middle, city, centre, center, hotel, office, door, end, room, world, \
     future, past, meantime, peace, private, comfort, line, charge, question, rush, hurry, shade, \
     sun, trouble, touch, style, addition, regards, terms, english, cash, bar, water, beach, \
     kitchen, pool, fire, fireplace, entrance, toilets, bathroom, restroom, quarter, tops, short, \
     summer, winter, spring, autumn, fall, earliest, latest, noon, new place, range, region, \
     ballpark, stock, budget, attendance, house, venue, email, phone, number, details, system, \
     building, dining room, main, lounge, person, mind, line, queue, favor, favour, law, laws",
);

pub(crate) fn find(s: &mut Sentence, context: &Context, reading: &mut Reading) {
    let (mut places, mut restaurants) = (Vec::new(), Vec::new());
    let mut last: Option<(NameKind, usize)> = None;
    let mut at = 0;
    while at < s.len() {
        // In "in Brooklyn or Queens" the second name has no cue of its own.
        let alternative = || {
            let (kind, end) = last.filter(|(_, end)| s.word(*end) == "or" && at == end + 1)?;
            Some((kind, at..name_end(s, at, s.is_capital(end + 1), kind)?))
        };
        let Some((kind, span)) = name_at(s, at, context).or_else(alternative) else {
            at += 1;
            continue;
        };
        (at, last) = (span.end, Some((kind, span.end)));
        let mention = Mention::new(s.typed(span.clone()), span.clone());
        let cue = CUES.before(s, span.start).map_or(span.start, |(_, start)| start);
        match kind {
            _ if is_refused(s, &(cue..span.end)) => {}
            NameKind::Place => places.push(mention),
            NameKind::Restaurant => restaurants.push(mention),
        }
        s.claim(span);
    }
    let mut choose = |names: Vec<&str>| {
        let names = names.into_iter().map(str::to_owned).collect();
        only(names, |names| reading.doubts.push(Doubt::Name(names)))
    };
    let are_alternatives =
        places.windows(2).any(|pair| s.word(s.past(pair[0].span.end, &[","])) == "or");
    reading.place =
        if are_alternatives { choose(resolve(s, places)) } else { join_places(s, &places) };
    reading.restaurant = choose(resolve(s, restaurants));
}

/// "Near Times Square in New York" is one place, from the small to the large.
fn join_places(s: &Sentence, places: &[Mention<&str>]) -> Option<String> {
    let corrected = places.windows(2).rposition(|pair| corrects(s, &pair[0].span, &pair[1].span));
    let mut candidates: Vec<_> =
        places.iter().skip(corrected.map_or(0, |at| at + 1)).take(3).collect();
    candidates.sort_by_key(|place| s.follows(place.span.start, &["in"]));
    let mut parts: Vec<_> = candidates.iter().map(|place| place.value).collect();
    parts.dedup();
    (!parts.is_empty()).then(|| parts.join(", "))
}

fn name_at(s: &Sentence, at: usize, context: &Context) -> Option<(NameKind, Range<usize>)> {
    let is_asked = context.asks(Asked::Place);
    if let Some(end) = streets::address(s, at).or_else(|| streets::postcode(s, at, is_asked)) {
        return Some((NameKind::Place, at..with_region(s, end, false)));
    }
    let (kind, needs_capital) = cue(s, at, is_asked)?;
    let first = s.past(at, &["the"]);
    let is_capital = s.is_capital(first) || s.digits(first) > 0;
    // "In the back" names nothing, but "in back bay" does.
    let goes_on = s.is_word(first + 1) && !is_common(s, first + 1);
    if !is_capital
        && (needs_capital && !FIXED_NAMES.starts(s, first)
            || NOT_NAMES.starts(s, first) && !goes_on)
    {
        return None;
    }
    let end = name_end(s, first, is_capital, kind)?;
    if !is_capital && !is_asked && (first..end).all(|at| is_plain(s.word(at))) {
        return None;
    }
    let start = if s.is_capital(at) || kind == NameKind::Restaurant { at } else { first };
    Some((kind, start..if kind == NameKind::Place { with_region(s, end, is_asked) } else { end }))
}

/// The kind of name that could start at `at`, and whether it must have capitals.
fn cue(s: &Sentence, at: usize, is_place_asked: bool) -> Option<(NameKind, bool)> {
    let Some(((kind, needs_capital), start)) = CUES.before(s, at) else {
        let is_answer = at == 0 || s.follows(at, &["its", "is"]);
        return is_place_asked.then_some((NameKind::Place, !is_answer));
    };
    if is_place_asked && kind == NameKind::Restaurant {
        return Some((NameKind::Place, false));
    }
    let is_idiom = s.follows(start, &["interested", "specializes", "specialises", "good"]);
    Some((kind, needs_capital || is_idiom))
}
