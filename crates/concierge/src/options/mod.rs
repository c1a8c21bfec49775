//! The search across venues.

mod at_venue;
pub(crate) mod ranking;
mod shortfall;

use std::{ops::RangeInclusive, sync::Arc};

pub(crate) use at_venue::CANNOT_CATER;
use at_venue::Reach;
use jiff::civil::{Time, time};
use maitre_engine::{
    ConfirmationNumber, Day, EnquiryKind, LocalTime, Minute, PartySize, Rid, Zone,
};
use maitre_providers::silent_providers;
use maitre_runtime::{Reader, Result};
use maitre_store::VenueListing;
use ranking::{RankedVenue, Ranking};

use crate::{
    conversation::OfferedVenue,
    requirements::{Requirements, When},
    wording::{Wording, say},
};

pub(crate) const OPTIONS_SHOWN: usize = 6;
const MOST_OPTIONS: usize = 4 * OPTIONS_SHOWN;
/// If no venue has the time, this many are asked for their nearest.
const VENUES_ASKED_AGAIN: usize = 2 * OPTIONS_SHOWN;
/// How many days a search across unnamed venues looks at.
const MOST_DAYS: usize = 14;
const NEAR_MINUTES: Minute = 90;
/// The best time for a diner who does not mind.
const USUAL_TIME: Time = time(19, 0, 0, 0);
/// How much further a diner would go to avoid a table that is an hour off their time, or a day later.
const KM_FOR_AN_HOUR: f64 = 3.0;
const KM_FOR_A_DAY: f64 = 3.0;

/// A search for which the days, time and party size are all known.
#[derive(Clone)]
pub(crate) struct SearchCriteria {
    pub requirements: Requirements,
    /// The venues in reach. They are not needed with `only`.
    pub nearby: Arc<[VenueListing]>,
    /// In order. There is at least one.
    pub days: Vec<Day>,
    pub when: When,
    pub party: PartySize,
    /// Limits the search to one restaurant.
    pub only: Option<Rid>,
    pub skipped: Vec<Rid>,
    /// The reservation that is being changed, whose own table counts as free.
    pub changing: Option<ConfirmationNumber>,
    pub wording: Wording,
}

#[derive(Default)]
pub(crate) struct SearchResult {
    pub choices: Vec<OfferedVenue>,
    /// What to tell the diner about what was not found.
    pub remarks: Vec<String>,
    /// A restaurant that lacks the table, but whose waitlist or staff may find one.
    pub enquiry: Option<(EnquiryKind, OfferedVenue)>,
}

impl SearchCriteria {
    /// The best time of a day, and the range of times that would do.
    pub(crate) fn period(&self, day: Day, zone: &Zone) -> (Minute, RangeInclusive<Minute>) {
        let minute = |day, time: Time| zone.minute(LocalTime::on(day, time.into()));
        let all_day = || minute(day, Time::MIN)..=minute(day, Time::MAX);
        match self.when {
            When::At(time) => {
                let best = minute(day, time);
                (best, best - NEAR_MINUTES..=best + NEAR_MINUTES)
            }
            When::Soonest(time) => {
                let first = minute(day, time);
                (first, first..=first + NEAR_MINUTES)
            }
            When::Between(from, to) => {
                let (first, last) = (minute(day, from), minute(day.plus((to < from).into()), to));
                ((first + last) / 2, first..=last)
            }
            When::Earliest => (minute(day, Time::MIN), all_day()),
            When::Any => (minute(day, USUAL_TIME), all_day()),
        }
    }

    pub(crate) fn run(&self, reader: &Reader) -> Result<SearchResult> {
        reader.require_blocking_thread()?;
        let Ranking { venues, lacks_cuisine } = match self.only {
            Some(rid) => {
                let venues = vec![RankedVenue { rid, rank: 0.0, km: None }];
                Ranking { venues, lacks_cuisine: false }
            }
            None => ranking::rank(&self.nearby, &self.requirements, &self.skipped),
        };
        let mut result = SearchResult::default();
        result.remarks.extend(lacks_cuisine.then(|| say!(self.wording, "unknown-cuisine")));
        result.choices = match venues.len() {
            1 => self.offer(reader, &venues, Reach::SeveralDays)?,
            count if count > OPTIONS_SHOWN && self.days.len() > MOST_DAYS => {
                let sooner =
                    SearchCriteria { days: self.days[..MOST_DAYS].to_vec(), ..self.clone() };
                sooner.offer(reader, &venues, Reach::FirstDay)?
            }
            _ => self.offer(reader, &venues, Reach::FirstDay)?,
        };
        let best = &venues[..venues.len().min(VENUES_ASKED_AGAIN)];
        if result.choices.is_empty() {
            result.choices = self.offer(reader, best, Reach::Nearest)?;
            self.explain_lack(reader, best, &mut result)?;
        } else if let [only] = best {
            self.explain_other_times(reader, only.rid, &mut result)?;
        }
        let silent = silent_providers(reader)?.into_iter();
        result
            .remarks
            .extend(silent.map(|name| say!(self.wording, "provider-silent", name = name)));
        Ok(result)
    }

    fn offer(
        &self,
        reader: &Reader,
        ranked: &[RankedVenue],
        reach: Reach,
    ) -> Result<Vec<OfferedVenue>> {
        let mut found = Vec::new();
        for &RankedVenue { rid, rank, km } in ranked {
            let venue = reader.venue_by_rid(rid)?;
            if let Some((minutes_off, choice)) = self.at_venue(reader, &venue, km, reach)? {
                let first = choice.listed.available_times.first().filter(|_| self.days.len() > 1);
                let days_on = first.map_or(0, |it| it.date_time.date().days_since(self.days[0]));
                let cost =
                    minutes_off as f64 / 60.0 * KM_FOR_AN_HOUR + days_on as f64 * KM_FOR_A_DAY;
                found.push((rank + cost, choice));
            }
            if found.len() == MOST_OPTIONS {
                break;
            }
        }
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(found.into_iter().map(|(_, choice)| choice).collect())
    }

    /// How far a time is from the best one of any of the days.
    pub(crate) fn minutes_off(&self, at: LocalTime) -> Minute {
        let off = |&day: &Day| (Zone::UTC.minute(at) - self.period(day, &Zone::UTC).0).abs();
        self.days.iter().map(off).min().unwrap_or_default()
    }

    /// Orders times by how many days, and then how many minutes, they are from the best.
    pub(crate) fn nearness(&self, at: LocalTime) -> (Minute, Minute) {
        const DAY: Minute = 24 * 60;
        let off = self.minutes_off(at);
        let days = (off + DAY / 2) / DAY;
        (days, (off - days * DAY).abs())
    }

    /// The one time that was asked for, if the day and the time are both fixed.
    pub(crate) fn exact_time(&self) -> Option<LocalTime> {
        match (&self.days[..], self.when) {
            ([day], When::At(time)) => Some(LocalTime::on(*day, time.into())),
            _ => None,
        }
    }
}

impl OfferedVenue {
    pub(crate) fn times(&self) -> impl Iterator<Item = LocalTime> {
        self.listed.available_times.iter().map(|time| time.date_time)
    }
}
