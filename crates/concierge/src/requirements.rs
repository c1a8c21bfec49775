//! What the diner has asked for, over all their messages so far.

use jiff::{
    SignedDuration,
    civil::{Date, DateTime, Time},
};
use maitre_engine::{Day, PartySize, Rid};
use maitre_language::{Asked, Change, Doubt, Meal, Preferences, Window};
use maitre_reservations::Place;
use serde::{Deserialize, Serialize};

/// How many days "any day" looks ahead.
const OPEN_DAYS: i64 = 60;
/// How far a range of times runs if only one end is given.
const OPEN_RANGE: SignedDuration = SignedDuration::from_hours(3);
/// A party that must be out by some time sits down between these many hours before it.
const HOURS_BEFORE_LEAVING: [i64; 2] = [3, 2];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Requirements {
    pub place: Option<Place>,
    pub date: Option<Day>,
    /// In place of `date`: any of these would do.
    pub days: Vec<Day>,
    pub when: Option<When>,
    pub party_size: Option<PartySize>,
    /// The restaurant that was named, if there is only one.
    pub restaurant: Option<String>,
    /// The restaurants that were named. Any of them would do.
    pub named: Vec<Rid>,
    pub refused: Vec<Rid>,
    pub preferences: Preferences,
    /// The diner's own sentences about health.
    pub concerns: Vec<String>,
    /// Their other sentences for the restaurant.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum When {
    At(Time),
    Between(Time, Time),
    /// The first table from this time on.
    Soonest(Time),
    /// The first table of the day.
    Earliest,
    Any,
}

impl When {
    fn of_window(Window { from, to }: Window) -> Option<When> {
        let from = from.or(to.map(|to| to.saturating_sub(OPEN_RANGE)))?;
        Some(When::Between(from, to.unwrap_or(from.wrapping_add(OPEN_RANGE))))
    }

    /// "Tonight instead" moves the day, and keeps a time that suits it.
    fn of_meal(meal: Meal, before: Option<When>) -> When {
        match (before, meal.window()) {
            (Some(When::At(time)), (from, to)) if (from..=to).contains(&time) => When::At(time),
            (_, (from, to)) => When::Between(from, to),
        }
    }

    /// The times before this one, after it, or on both sides.
    pub(crate) fn widened(self, earlier: bool, later: bool) -> When {
        let (first, last) = match self {
            When::At(time) | When::Soonest(time) => (time, time),
            When::Between(first, last) => (first, last),
            When::Earliest | When::Any => return When::Any,
        };
        let minute = SignedDuration::from_mins(1);
        When::Between(
            if earlier { first.saturating_sub(OPEN_RANGE) } else { last.saturating_add(minute) },
            if later { last.saturating_add(OPEN_RANGE) } else { first.saturating_sub(minute) },
        )
    }
}

impl Requirements {
    /// Applies a change to the day, the time or the size, or gives what to ask if it cannot be.
    /// `now` is the time at the diner's place.
    pub(crate) fn apply(&mut self, change: &Change, now: DateTime) -> Result<(), Doubt> {
        let no_day = || Doubt::Date(Vec::new());
        match *change {
            Change::Days(ref dates) => self.set_days(dates.iter().copied()),
            Change::AnyDay => {
                let today = Day::try_from(now.date()).map_err(|_| no_day())?;
                self.set_days((0..OPEN_DAYS).map(|n| today.plus(n).into()));
                self.when.get_or_insert(When::Any);
            }
            Change::DaysLater(days) => {
                let date = Date::from(self.date.ok_or_else(no_day)?.plus(days));
                if date < now.date() {
                    return Err(Doubt::PastDate(date));
                }
                self.set_days([date]);
            }
            Change::Time(time) => self.when = Some(When::At(time)),
            Change::Window(window) => self.when = When::of_window(window),
            Change::Meal(meal) => self.when = Some(When::of_meal(meal, self.when)),
            Change::AnyTime => self.when = Some(When::Any),
            Change::EarliestTime => self.when = Some(When::Earliest),
            Change::Now => {
                self.set_days([now.date()]);
                self.when = Some(When::Soonest(now.time()));
            }
            Change::FinishBy(time) => {
                let before = |hours| time.saturating_sub(SignedDuration::from_hours(hours));
                let [from, to] = HOURS_BEFORE_LEAVING.map(before);
                self.when = Some(When::Between(from, to));
            }
            Change::MinutesLater(minutes) => {
                self.shift(SignedDuration::from_mins(minutes)).ok_or(Doubt::Time(Vec::new()))?;
            }
            Change::PartySize(size) => self.resize(Some(size.into()))?,
            Change::MorePeople(more) => {
                self.resize(self.party_size.map(|size| i64::from(size.get()) + more))?;
            }
            Change::Restaurants(_)
            | Change::NotRestaurants(_)
            | Change::Place(_)
            | Change::Restaurant(_) => {}
        }
        Ok(())
    }

    pub(crate) fn set_days(&mut self, dates: impl IntoIterator<Item = Date>) {
        self.days = dates.into_iter().filter_map(|date| date.try_into().ok()).collect();
        self.days.sort();
        self.date = if self.days.len() == 1 { self.days.pop() } else { None };
    }

    /// Fixes the day and the time.
    pub(crate) fn set_time(&mut self, (day, time): (Day, Time)) {
        (self.date, self.days, self.when) = (Some(day), Vec::new(), Some(When::At(time)));
    }

    fn shift(&mut self, by: SignedDuration) -> Option<()> {
        match (self.when?, self.date) {
            (When::At(time), Some(day)) => {
                let moved = Date::from(day).to_datetime(time).checked_add(by).ok()?;
                self.set_time((moved.date().try_into().ok()?, moved.time()));
            }
            (When::At(time), None) => self.when = Some(When::At(time.wrapping_add(by))),
            (When::Soonest(time), _) => self.when = Some(When::Soonest(time.saturating_add(by))),
            (When::Between(from, to), _) => {
                self.when = Some(When::Between(from.wrapping_add(by), to.wrapping_add(by)));
            }
            (When::Earliest | When::Any, _) => return None,
        }
        Some(())
    }

    fn resize(&mut self, size: Option<i64>) -> Result<(), Doubt> {
        self.party_size = Some(size.and_then(PartySize::new).ok_or(Doubt::PartySize(Vec::new()))?);
        Ok(())
    }

    /// The days that would do, in order.
    pub(crate) fn open_days(&self) -> Vec<Day> {
        self.date.into_iter().chain(self.days.iter().copied()).collect()
    }

    /// Whether the days, the time and the size are those of `other`.
    pub(crate) fn is_same_table(&self, other: &Requirements) -> bool {
        (self.date, &self.days, self.when, self.party_size)
            == (other.date, &other.days, other.when, other.party_size)
    }

    /// What must still be known before a search.
    pub(crate) fn missing(&self) -> Vec<Asked> {
        let parts = [
            (self.date.is_none() && self.days.is_empty(), Asked::Date),
            (self.when.is_none(), Asked::Time),
            (self.party_size.is_none(), Asked::PartySize),
        ];
        parts.into_iter().filter_map(|(is_missing, asked)| is_missing.then_some(asked)).collect()
    }

    pub(crate) fn forget_named(&mut self) {
        (self.restaurant, self.named) = (None, Vec::new());
    }
}
