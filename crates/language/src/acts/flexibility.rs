//! Words that leave the day or the time open: "any day", "right now".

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
         whichever night, whatever night, day doesnt matter, date doesnt matter, which day, \
         what day, flexible on the day, flexible on the date, flexible on dates, flexible on days, \
         flexible with the day, flexible with the date, flexible about the day, some day",
    ),
    (
        Open::Time,
        "any time, anytime, whatever time, whichever time, time doesnt matter, any hours, \
         flexible on the time, flexible on time, flexible with the time, flexible about the time",
    ),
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
         open now, for now ?, table now, eat now, available now, free now, people now, us now, \
         come now, anything now, at the moment, as soon as we can, as soon as you can",
    ),
]);
static EXCEPT: Phrases = Phrases::new("but, except, other than, apart from, besides, but not");

/// These changes yield to a day or a time that the message also states.
pub(super) fn find(s: &mut Sentence, context: &Context) -> Vec<Change> {
    let is_bare_now = (0..s.len()).filter(|at| !s.is_break(*at)).map(|at| s.word(at)).eq(["now"])
        || (0..s.len()).any(|at| {
            s.word(at) == "now"
                && s.follows(at - 1.min(at), &["for"])
                && s.number(at.wrapping_sub(1)).is_some()
        });
    let mut found: Vec<Open> = OPEN.within(s, 0..s.len()).map(|(open, _)| open).collect();
    found.extend(is_bare_now.then_some(Open::Now));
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
    day.into_iter().chain(has(Open::Time, Asked::Time).then_some(Change::AnyTime)).collect()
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
