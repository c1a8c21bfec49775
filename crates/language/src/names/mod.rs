//! The names of restaurants and places, which are handed back as typed.

mod common;
mod streets;

use std::ops::Range;

pub use common::is_common;

use crate::mentions::{Mention, corrects, is_refused};
use crate::party::{counts_people, is_person};
use crate::text::{Kind, Lexicon, Phrases, Sentence};
use crate::when::is_month;
use crate::wishes::wish_end;
use crate::{Asked, Context, Reading};

const MAX_NAME_TOKENS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Named {
    Place,
    Restaurant,
    /// Set aside, so that "under the name April French" gives no date and no cuisine.
    Diner,
}

/// What a name after the cue is, and whether it needs capitals to be taken for one.
static CUES: Lexicon<(Named, bool)> = Lexicon::new(&[
    (
        (Named::Place, false),
        "in, near, near to, close to, close by, next to, around, nearby, not far from, \
      minutes from, minutes of, miles from, miles of, mile of, blocks from, walk from, walk of, distance of, distance from, distance to, city to, city is, location is, location to, staying at, im at, were at",
    ),
    ((Named::Place, true), "by, outside, outside of, off, on, across from, visiting"),
    ((Named::Restaurant, false), "at, called, named"),
    (
        (Named::Restaurant, true),
        "restaurant, restaurant is, restaurant to, book, reserve, try, go to, how about, \
      what about, prefer, make it, reservation for, table for",
    ),
    ((Named::Diner, false), "name is, names, the name, the name of, name :, last name"),
    ((Named::Diner, true), "under"),
]);
/// Small words inside a name: "Isle of Man", "Stratford upon Avon".
static PARTICLES: Phrases = Phrases::new("of, of the, the, upon, and, de, del, la, le, di, da, du");
/// Names with a word that would otherwise end them.
static FIXED: Phrases = Phrases::new(
    "times square, times sq, little italy, french quarter, latin quarter, covent garden, garden district, \
     madison square garden, old town, long island, ruby tuesday, ruby tuesdays, tgi friday, business district",
);
/// These follow "in" or "at" and name nothing.
static NOT_NAMES: Phrases = Phrases::new(
    "mood, back, corner, middle, city, centre, center, hotel, office, door, end, room, world, future, past, meantime, \
     rush, hurry, shade, sun, trouble, touch, style, addition, regards, terms, english, cash, bar, water, beach, kitchen, \
     pool, fire, fireplace, entrance, toilets, bathroom, restroom, quarter, tops, short, summer, winter, spring, \
     autumn, fall, earliest, latest, noon, new place, range, region, ballpark, stock, budget, attendance, house, \
     venue, email, phone, number, details, system, building, dining room, main, lounge",
);

pub fn find(s: &mut Sentence, context: &Context, reading: &mut Reading) {
    let (mut places, mut restaurants) = (Vec::new(), Vec::new());
    let mut at = 0;
    while at < s.len() {
        let Some((named, span)) = name_at(s, at, context) else {
            at += 1;
            continue;
        };
        at = span.end;
        let mention = Mention::new(s.typed(span.clone()), span.clone());
        let cue = CUES.before(s, span.start).map_or(span.start, |(_, start)| start);
        match named {
            _ if is_refused(s, &(cue..span.end)) => {}
            Named::Place => places.push(mention),
            Named::Restaurant => restaurants.push(mention),
            Named::Diner => {}
        }
        s.claim(span);
    }
    reading.place = join_places(s, &places);
    reading.restaurant = restaurants.last().map(|mention| mention.value.to_owned());
}

/// "Near Times Square in New York" is one place, from the small to the large.
fn join_places(s: &Sentence, places: &[Mention<&str>]) -> Option<String> {
    let corrected = places.windows(2).rposition(|pair| corrects(s, &pair[0].span, &pair[1].span));
    let mut standing: Vec<_> =
        places.iter().skip(corrected.map_or(0, |at| at + 1)).take(3).collect();
    standing.sort_by_key(|place| s.follows(place.span.start, &["in"]));
    let mut parts: Vec<_> = standing.iter().map(|place| place.value).collect();
    parts.dedup();
    (!parts.is_empty()).then(|| parts.join(", "))
}

fn name_at(s: &Sentence, at: usize, context: &Context) -> Option<(Named, Range<usize>)> {
    let is_asked = context.asks(Asked::Place);
    if let Some(end) = streets::address(s, at).or_else(|| streets::postcode(s, at, is_asked)) {
        return Some((Named::Place, at..with_region(s, end, false)));
    }
    let (named, needs_capital) = cue(s, at, is_asked)?;
    let first = s.past(at, &["the"]);
    if named == Named::Diner {
        // A first name may be any word, such as May or Will.
        let is_name = |at| s.is_word(at) && (!is_common(s, at) || at == first && s.is_capital(at));
        let length = (first..first + 3).take_while(|at| is_name(*at)).count();
        let is_diner = length > 0 && (s.is_capital(first) || !needs_capital);
        return is_diner.then_some((named, at..first + length));
    }
    let is_capital = s.is_capital(first) || s.digits(first) > 0;
    // "In the back" names nothing, but "in back bay" does.
    let goes_on = s.is_word(first + 1) && !is_common(s, first + 1);
    if !is_capital && (needs_capital || NOT_NAMES.starts(s, first) && !goes_on) {
        return None;
    }
    let end = run(s, first, is_capital, named)?;
    let start = if s.is_capital(at) || named == Named::Restaurant { at } else { first };
    Some((named, start..if named == Named::Place { with_region(s, end, is_asked) } else { end }))
}

/// What a name that starts here would be, and whether it needs capitals.
fn cue(s: &Sentence, at: usize, is_place_asked: bool) -> Option<(Named, bool)> {
    let Some(((named, needs_capital), start)) = CUES.before(s, at) else {
        let is_answer = at == 0 || s.follows(at, &["its", "is"]);
        return is_place_asked.then_some((Named::Place, !is_answer));
    };
    if is_place_asked && named == Named::Restaurant {
        return Some((Named::Place, false));
    }
    let is_idiom = s.follows(start, &["interested", "specializes", "specialises", "good"]);
    Some((named, needs_capital || is_idiom))
}

/// The end of the name that starts at `first`.
fn run(s: &Sentence, first: usize, is_capital: bool, named: Named) -> Option<usize> {
    if s.word(first) == "quarter" && s.is(first + 1, &["past", "after", "to"]) {
        return None;
    }
    let is_plain =
        |at| s.is_word(at) && s.word(at).len() > 1 && !is_common(s, at) && !is_person(s, at);
    let is_proper = |at| {
        s.is_capital(at)
            && (is_plain(at)
                || s.is(at, &["place", "table", "restaurant", "town", "area", "food", "guys"])
                    && at > first)
    };
    let belongs =
        |at| if is_capital { is_proper(at) } else { is_plain(at) && wish_end(s, at).is_none() };
    let mut end = first;
    while end < first + MAX_NAME_TOKENS {
        let is_numeral = matches!(s.kind(end), Some(Kind::Number(_) | Kind::Ordinal(_)));
        let next =
            PARTICLES.at(s, end).filter(|_| end > first && (is_capital || s.word(end) == "of"));
        end = match (FIXED.at(s, end), next) {
            (Some(after), _) => after,
            _ if belongs(end) => end + 1,
            (_, Some(next)) if belongs(next) && wish_end(s, next).is_none() => next,
            _ if s.word(end) == "." && s.follows(end, &["st", "ft", "mt"]) && belongs(end + 1) => {
                end + 1
            }
            _ if is_numeral && numeral_belongs(s, end, first, named) => end + 1,
            _ => break,
        };
    }
    // "In Italian" and "at a Thai place" are wishes, though they have capitals.
    let is_wish = wish_end(s, first)
        .is_some_and(|after| s.past(after, &["restaurant", "food", "place"]) >= end)
        && !FIXED.starts(s, first);
    (end > first && !is_wish).then_some(end)
}

/// The number in "Eleven Madison Park", "21 Club" or "Bistro 33", but not in "at 7 Friday".
fn numeral_belongs(s: &Sentence, at: usize, first: usize, named: Named) -> bool {
    let is_spelled = s.digits(at) == 0;
    if at == first {
        let is_hour =
            s.number(at).is_some_and(|number| number <= 12 || number >= 100) && !is_spelled;
        let is_proper = s.is_capital(at + 1)
            && s.is_word(at + 1)
            && !is_common(s, at + 1)
            && wish_end(s, at + 1).is_none();
        return is_proper
            && !is_hour
            && !s.follows(at, &["for"])
            && (s.is_capital(at) || !is_spelled && !counts_people(s, at + 1));
    }
    let goes_on = counts_people(s, at + 1)
        || s.is(at + 1, &[":", "/", "-", "am", "pm", "oclock", "ish", "of", "or", "to"])
        || s.number_after(at + 1, &["."]).is_some()
        || s.number(at + 1).is_some();
    let is_label = s.number(at).is_some_and(|number| number > 12 && number < 100)
        || is_spelled && s.is_capital(at);
    named == Named::Restaurant && is_label && !goes_on && !is_month(s, at + 1)
}

/// Takes in the ", Maine" of "Portland, Maine".
fn with_region(s: &Sentence, end: usize, is_asked: bool) -> usize {
    (0..2).fold(end, |end, _| {
        let is_capital = s.is_capital(end + 1);
        // "ME", "IN" and "OR" are states when they are written so.
        let typed = s.typed(end + 1..end + 2);
        let is_code = is_capital
            && typed.len() == 2
            && typed.bytes().all(|byte| byte.is_ascii_uppercase())
            && typed != "OK";
        match s.word(end) {
            "," if is_code => end + 2,
            "," if (is_capital || is_asked) && s.is_word(end + 1) && s.word(end + 2) != "and" => {
                run(s, end + 1, is_capital, Named::Place).unwrap_or(end)
            }
            _ => end,
        }
    })
}
