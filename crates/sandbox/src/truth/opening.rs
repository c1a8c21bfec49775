//! Judges what an answer says of whether a restaurant is open.

use jiff::civil::Date;
use maitre_engine::Day;
use maitre_language::agent::{Assertion, Fact, Particular};

use super::{Said, Scene, Verdict};

impl Scene<'_> {
    /// Judges "closed", "open" or "fully booked", of the days named or else those asked for.
    pub(super) fn opening(&self, assertion: Assertion, facts: &[Fact]) -> Verdict {
        let days_in = |all: &mut dyn Iterator<Item = &Particular>| -> Vec<_> {
            all.filter_map(
                |it| if let Particular::Day(day) = it { Some(day.clone()) } else { None },
            )
            .collect()
        };
        let (named, asked) =
            (days_in(&mut facts.iter().map(|it| &it.value)), days_in(&mut self.asked.iter()));
        let asked = asked.iter().flat_map(|day| day.dates.first());
        let asked =
            asked.filter(|date| named.is_empty() || named.iter().any(|day| day.fits(**date)));
        let dates: Vec<Date> =
            asked.chain(named.iter().flat_map(|day| &day.dates)).copied().collect();
        let (Some(venue), Some(first)) = (self.venue_of(facts), dates.first()) else {
            let is_full = assertion == Assertion::FullyBooked;
            return if is_full { Verdict::True(vec![Said::Unavailable]) } else { Verdict::Unread };
        };
        let is_closed = |date: &Date| {
            let day = Day::try_from(*date);
            day.is_ok_and(|day| venue.file.shifts_on(day).next().is_none())
        };
        let has_time = facts.iter().any(|fact| matches!(fact.value, Particular::Time(_)));
        let state = if is_closed(first) { "closed" } else { "open" };
        match assertion {
            Assertion::Closed if dates.iter().any(is_closed) => Verdict::True(vec![Said::Closed]),
            // It may be between shifts.
            Assertion::Closed if has_time => Verdict::Unread,
            Assertion::Open if !dates.iter().all(is_closed) => Verdict::True(Vec::new()),
            Assertion::FullyBooked if !dates.iter().all(is_closed) => {
                Verdict::True(vec![Said::Unavailable])
            }
            _ => Verdict::False(format!("{} is {state} on {first}", venue.file.name)),
        }
    }
}
