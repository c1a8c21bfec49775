//! One venue's free times over some days, cut down to the few that a list of venues shows.

use maitre_booking::{inputs, search_for};
use maitre_engine::{Ask, ClockTime, Day, Labels, LocalTime, PartySize, Reason, Venue};
use maitre_providers::{ProviderAnswer, ask_provider, offers_around};
use maitre_runtime::{Reader, Result};

pub(crate) const MOST_DAYS: i64 = 366;
/// Each day is a call to the provider.
const MOST_DAYS_AT_PROVIDER: i64 = 14;
const TIMES_A_DAY: usize = 5;
/// About how many times a venue shows over several days. Each day with a table shows at least one.
const TIMES_IN_ALL: usize = 18;

/// The table that a search is for.
pub(crate) struct Wanted<'a> {
    pub party: PartySize,
    pub needs: &'a Labels,
    /// By default, the venue's today.
    pub from: Option<Day>,
    pub to: Option<Day>,
    pub time: Option<ClockTime>,
    /// Stops at the first day that has a table.
    pub is_next_free: bool,
}

pub(crate) enum FreeTimes {
    Some(Vec<LocalTime>),
    None(Reason),
    /// Its provider did not answer.
    Unknown,
    /// The search has made as many calls to providers as it may.
    NotAsked,
}

impl Wanted<'_> {
    pub(crate) fn ask(&self, venue: &Venue) -> Result<Ask> {
        inputs::ask(venue, self.party, None, None, Some(self.needs))
    }

    /// The time that the party would like best.
    pub(crate) fn first_choice(&self, reader: &Reader, venue: &Venue) -> LocalTime {
        venue.time_on(self.first_day(reader, venue), self.time.unwrap_or(ClockTime::EVENING))
    }

    fn first_day(&self, reader: &Reader, venue: &Venue) -> Day {
        self.from.unwrap_or_else(|| venue.today(reader.now))
    }

    fn day_count(&self, first: Day, venue: &Venue) -> i64 {
        let most = if venue.provider().is_some() { MOST_DAYS_AT_PROVIDER } else { MOST_DAYS };
        let usual = if self.is_next_free { most } else { 1 };
        self.to.map_or(usual, |last| last.days_since(first) + 1).min(most)
    }

    /// Adds the days that it looked into to `days_opened`.
    pub(crate) fn at(
        &self,
        reader: &Reader,
        venue: &Venue,
        days_opened: &mut usize,
    ) -> Result<FreeTimes> {
        let (ask, first) = (self.ask(venue)?, self.first_day(reader, venue));
        let count = self.day_count(first, venue);
        let mut search = search_for(reader, venue, &ask, None)?;
        let (mut times, mut reasons) = (Vec::new(), Vec::new());
        for day in (0..count).map(|n| first.plus(n)) {
            let found = match venue.provider() {
                None => search.around(day, self.time)?,
                Some(_) => match ask_provider(reader, venue, day, self.party, None)? {
                    ProviderAnswer::NotAsked => return Ok(FreeTimes::NotAsked),
                    ProviderAnswer::Failed(_) => return Ok(FreeTimes::Unknown),
                    ProviderAnswer::Offers(offers) => {
                        let offers = offers_around(offers, self.time);
                        let open = offers.filter(|offer| !offer.is_request && !offer.needs_card);
                        let open: Vec<_> = open.map(|offer| offer.at).collect();
                        if open.is_empty() { Err(Reason::Full) } else { Ok(open) }
                    }
                },
            };
            *days_opened += 1;
            match found {
                Ok(found) => times.extend(self.shown(venue, day, found, count)),
                Err(reason) => reasons.push(reason),
            }
            let is_beyond_window =
                matches!(reasons.last(), Some(Reason::TooFar | Reason::PartySize));
            if is_beyond_window || self.is_next_free && !times.is_empty() {
                break;
            }
        }
        let why = reasons.into_iter().max().unwrap_or(Reason::Past);
        Ok(if times.is_empty() { FreeTimes::None(why) } else { FreeTimes::Some(times) })
    }

    /// Of one day's times: those nearest to the time asked for, or else some from first to last. One
    /// whole day shows them all.
    fn shown(
        &self,
        venue: &Venue,
        day: Day,
        mut times: Vec<LocalTime>,
        days: i64,
    ) -> Vec<LocalTime> {
        let days = if self.is_next_free { 1 } else { days as usize };
        let most = (TIMES_IN_ALL / days).clamp(1, TIMES_A_DAY);
        let minute = |time: &LocalTime| venue.zone().minute(*time);
        match self.time {
            Some(time) => {
                let wanted = minute(&venue.time_on(day, time));
                times.sort_by_key(|time| (minute(time) - wanted).abs());
                times.truncate(most);
                times.sort_by_key(minute);
                times
            }
            None if times.len() <= most || days == 1 && !self.is_next_free => times,
            None => (0..most).map(|n| times[n * (times.len() - 1) / (most - 1).max(1)]).collect(),
        }
    }
}
