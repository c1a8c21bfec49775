//! Dates, times, ranges and meals.

mod calendar;
mod clock;
mod date_match;
mod dates;
mod deadlines;
mod durations;
mod months;
mod numeric;
mod other_plans;
mod ranges;
mod relative;
mod times;
mod weekdays;

pub(crate) use calendar::next_day_of_month;
pub(crate) use clock::Clock;
use clock::Hint;
pub(crate) use deadlines::OUTINGS;
pub(crate) use durations::duration;
use jiff::{
    ToSpan,
    civil::{Date, Time},
};
use ranges::Range;

use crate::{
    Context, Doubt, Meal, Reading,
    mentions::{Mention, only, resolve},
    text::Sentence,
    words::calendar::MEALS,
};

/// Everything that a message says about when.
#[derive(Default)]
pub(crate) struct When {
    /// Each mention has the dates that it may mean.
    pub dates: Vec<Mention<Vec<Date>>>,
    pub times: Vec<Mention<Clock>>,
    ranges: Vec<Mention<Range>>,
    meals: Vec<Mention<Meal>>,
    deadline: Option<Clock>,
}

impl When {
    pub(crate) fn find(s: &mut Sentence, context: &Context) -> Self {
        let mut when = Self::default();
        // A meal's words are not claimed: "tonight" is also a date, and "evening" may be part of a
        // time.
        for at in 0..s.len() {
            if let Some((meal, end)) = MEALS.at(s, at)
                && !s.follows(at, &["good", "last"])
                && !(meal == Meal::Dinner && s.follows(at, &["late"]))
            {
                let weak = !s.is(at, &["breakfast", "brunch", "lunch", "dinner", "late"]);
                when.meals.push(Mention { value: meal, span: at..end, weak });
            }
        }
        durations::find(s, context, &mut when.dates, &mut when.times);
        dates::find(s, context, &mut when.dates);
        when.deadline = deadlines::find(s);
        times::find(s, context, &mut when.times, &mut when.ranges);
        when.set_other_plans_aside(s);
        when
    }

    /// Lets the table's own day and time win over those of anything else.
    fn set_other_plans_aside(&mut self, s: &Sentence) {
        self.times.retain(|time| !other_plans::is_elsewhere(s, &time.span));
        other_plans::weaken_days(s, &mut self.dates);
        other_plans::weaken_times(s, &mut self.times);
        other_plans::weaken_times(s, &mut self.ranges);
        if self.ranges.iter().any(|range| !range.weak) {
            self.times.retain(|time| !time.weak);
        }
    }

    pub(crate) fn resolve(self, s: &Sentence, context: &Context, reading: &mut Reading) {
        reading.would_take_any_date = self.dates.len() > 1 || self.dates.iter().any(|it| it.weak);
        reading.date = resolve_date(s, self.dates, context.now.date(), &mut reading.doubts);
        reading.meal = only(resolve(s, self.meals), drop);
        let is_today = reading.date == Some(context.now.date());
        let hint = Hint { meal: reading.meal, not_before: is_today.then(|| context.now.time()) };

        let mut times: Vec<_> =
            resolve(s, self.times).iter().map(|clock| clock.time(hint)).collect();
        times.dedup();
        reading.time = only(times, |times| reading.doubts.push(Doubt::Time(times)));
        reading.window = ranges::window(&resolve(s, self.ranges), hint);
        reading.finish_by = self.deadline.map(|clock| clock.time(hint));

        // "Friday night at midnight" falls on Saturday.
        let is_night = matches!(reading.meal, Some(Meal::Dinner | Meal::LateNight));
        if reading.time.is_some_and(|time| time.hour() < 4 && (is_night || time.hour() == 0)) {
            reading.date = reading.date.and_then(|date| date.checked_add(1.day()).ok());
        }
    }
}

/// Claims every date, each with the days that it may mean.
pub(crate) fn find_dates(s: &mut Sentence, context: &Context) -> Vec<Mention<Vec<Date>>> {
    let mut dates = Vec::new();
    dates::find(s, context, &mut dates);
    dates
}

/// Claims every time by itself, where `When` would make a range or a choice of two.
pub(crate) fn find_times(s: &mut Sentence) -> Vec<Mention<Vec<Time>>> {
    let mut times = Vec::new();
    s.scan(|s, at| {
        // "At 7", "7 or 7:30".
        let is_certain = |at| clock::clock_at(s, at).is_some_and(|it| it.certain);
        let is_cued = s.follows(at, &["at"]) || s.word(at + 1) == "or" && is_certain(at + 2);
        let phrase = clock::clock_at(s, at).filter(|it| it.certain || is_cued)?;
        times.push(Mention::new(phrase.clock.readings(), at..phrase.end));
        Some(phrase.end)
    });
    times
}

fn resolve_date(
    s: &Sentence,
    mentions: Vec<Mention<Vec<Date>>>,
    today: Date,
    doubts: &mut Vec<Doubt>,
) -> Option<Date> {
    let candidates = resolve(s, mentions);
    // "This weekend, on Saturday" agree on one day.
    let is_agreed = |date: &&Date| candidates.iter().all(|dates| dates.contains(date));
    let agreed: Vec<Date> = candidates.first()?.iter().filter(is_agreed).copied().collect();
    match agreed[..] {
        [date] if date >= today => return Some(date),
        [date] => doubts.push(Doubt::PastDate(date)),
        _ => {
            let mut candidates = candidates.concat();
            candidates.sort();
            candidates.dedup();
            doubts.push(Doubt::Date(candidates));
        }
    }
    None
}
