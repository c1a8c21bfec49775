//! Words that leave the day or the time open: "any day", "right now".

use std::ops::Range;

use jiff::{ToSpan, civil::Date};

use super::act::Change;
use crate::{
    Asked, Context, Stage,
    text::{Lexicon, Phrases, Sentence},
    words::calendar::WEEKDAYS,
};

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Day,
    Time,
    /// The first table of a day.
    Earliest,
    /// The first table that there is.
    Both,
    /// Whatever was just asked for.
    Asked,
    Now,
}

static OPEN: Lexicon<Open> = Lexicon::new(&[
    (
        Open::Day,
        "any day, anyday, any night, any evening, any date, whichever day, whatever day, \
         whichever night, whatever night, which day, what day, which night, \
         first day, first night, first evening, first date that, next night that, next day that, some day",
    ),
    (
        Open::Time,
        "any time, anytime, whatever time, whichever time, any hours, all day, all evening",
    ),
    (Open::Earliest, "earliest sitting, earliest seating, first sitting, first seating"),
    (
        Open::Both,
        "next available, first available, earliest available, soonest, next free, first free, \
         next opening, first opening, next table, next time i can, next time we can, whens the next, \
         when is the next, when can i get, when can we get, when could i get, when could we get, \
         whenever, next availability, earliest date, earliest day, earliest i can, earliest we can, \
         when do they have, when do you have, when is there",
    ),
    (Open::Asked, "doesnt matter, does not matter, dont care, dont mind, flexible, no preference"),
    (
        Open::Now,
        "right now, asap, as soon as possible, immediately, straight away, right away, this minutes, \
         open now, at the moment, this moment, this instant, at once, pronto, as soon as we can, \
         as soon as humanly, next few minutes, as soon as you can",
    ),
]);
/// These leave the time open only before any times are shown. Later they ask about those times.
static OPEN_AT_FIRST: Lexicon<Open> = Lexicon::new(&[
    (
        Open::Time,
        "what times, which times, what time do, what time can, what time could, available times, \
         times available, what slots, any slots, any openings, were flexible, we are flexible, \
         im flexible, i am flexible",
    ),
    (Open::Earliest, "the earliest, how early can"),
]);
/// Near one of `SLOTS`, these leave it open: "we're easy on the time".
static INDIFFERENCE: Phrases = Phrases::new(
    "dont care, do not care, doesnt matter, does not matter, dont mind, do not mind, flexible, easy, \
     not important, not fussy, not fussed, not picky, not bothered, no preference, you pick, \
     you choose, up to you, open on, no matter, irrelevant",
);
static SLOTS: Lexicon<Open> = Lexicon::new(&[
    (Open::Day, "day, days, date, dates, night, nights"),
    (Open::Time, "time, times, hours, timing"),
]);
/// How many tokens may stand between the two.
const NEAR: usize = 3;
static EXCEPT: Phrases = Phrases::new("but, except, other than, apart from, besides, but not");

/// These changes yield to a day or a time that the message also states.
pub(super) fn find(s: &mut Sentence, context: &Context) -> Vec<Change> {
    let mut found: Vec<Open> = OPEN.within(s, 0..s.len()).map(|(open, _)| open).collect();
    // The "first" of "first seating" is no position in a list.
    s.scan(|s, at| OPEN.at(s, at).filter(|(open, _)| *open == Open::Earliest).map(|(_, end)| end));
    found.extend((0..s.len()).any(|at| means_now(s, at)).then_some(Open::Now));
    if context.stage == Stage::Searching {
        found.extend(OPEN_AT_FIRST.within(s, 0..s.len()).map(|(open, _)| open));
    }
    for at in (0..s.len()).filter(|at| INDIFFERENCE.starts(s, *at)) {
        let near = at.saturating_sub(NEAR)..at + NEAR + 2;
        let is_open =
            |(_, span): &(Open, Range<usize>)| !s.follows(span.start, &["same", "that", "this"]);
        found.extend(SLOTS.within(s, near).filter(is_open).map(|(open, _)| open));
    }
    let has = |open, asked| {
        found.contains(&open)
            || found.contains(&Open::Both)
            || found.contains(&Open::Asked) && context.asks(asked)
    };
    if found.contains(&Open::Now) && context.stage != Stage::Settled {
        return vec![Change::Now];
    }
    let day = has(Open::Day, Asked::Date)
        .then(|| days_except(s, context.now.date()).map_or(Change::AnyDay, Change::Days));
    let time = match found.contains(&Open::Earliest) {
        true => Some(Change::EarliestTime),
        false => has(Open::Time, Asked::Time).then_some(Change::AnyTime),
    };
    day.into_iter().chain(time).collect()
}

/// A "now" that ends a clause. "Now, a table for Friday" and "that's all for now" set no time.
fn means_now(s: &Sentence, at: usize) -> bool {
    let is_alone = s.len() <= 2 && at == 0;
    let closes = s.is_break(at + 1) || s.is(at + 1, &["please", "for", "if"]);
    let is_idiom = s.is_break(at.wrapping_sub(1))
        || s.follows(
            at,
            &["for", "from", "by", "until", "not", "ok", "good", "fine", "better", "it"],
        );
    s.word(at) == "now" && (is_alone || closes && !is_idiom)
}

/// The coming week's days, for "any day but Monday or Tuesday".
fn days_except(s: &mut Sentence, today: Date) -> Option<Vec<Date>> {
    let start = (0..s.len())
        .find_map(|at| EXCEPT.at(s, at).filter(|end| WEEKDAYS.at(s, *end).is_some()))?;
    let end = (start..s.len())
        .find(|at| WEEKDAYS.at(s, *at).is_none() && !s.is(*at, &[",", "or", "and"]));
    let span = start..end.unwrap_or(s.len());
    let refused: Vec<_> = WEEKDAYS.within(s, span.clone()).map(|(weekday, _)| weekday).collect();
    s.claim(span);
    Some(today.series(1.day()).take(7).filter(|day| !refused.contains(&day.weekday())).collect())
}
