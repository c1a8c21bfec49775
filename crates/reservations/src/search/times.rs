//! The free times in a period. Whatever is listed can be booked.

use std::{iter, ops::RangeInclusive};

use maitre_booking::{SlotHash, search_for};
use maitre_engine::{
    Area, Bounded, ConfirmationNumber, Day, GivenTime, Labels, LocalTime, Minute, OrBlank,
    PartySize, Reason, Rid, Venue, Wishes,
};
use maitre_runtime::{Access, Effect, Operation, Query, Reader, Result, Secret, Spec, VenueRef};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::search::searcher::{NoTimes, SearchInput, Searcher};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetAvailability {
    pub venue: VenueRef,
    pub party_size: PartySize,
    /// The venue's local time.
    pub start_date_time: GivenTime,
    /// 180 if left out.
    pub forward_minutes: Option<Bounded<0, 720>>,
    pub backward_minutes: Option<Bounded<0, 720>>,
    #[serde(default)]
    pub area: OrBlank<Area>,
    pub needs: Option<Labels>,
    /// A booking to be moved. Its own table counts as free.
    pub confirmation_number: Option<ConfirmationNumber>,
    #[serde(default)]
    pub manage_token: OrBlank<Secret>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Times {
    pub rid: Rid,
    pub party_size: PartySize,
    /// In ascending order.
    pub times: Vec<LocalTime>,
    /// Stands for this party in a hold.
    pub slot_hash: SlotHash,
    /// A party of this size must leave a card at some or all of these times.
    pub card_required: bool,
    #[serde(flatten)]
    pub nothing: Option<NoTimes>,
}

impl Operation for GetAvailability {
    const SPEC: Spec = Spec {
        name: "get_availability",
        description: "List the free times in a period, both ends included. For whole days, or for \
                      areas, use search_availability.",
        access: Access::Anyone,
        effect: Effect::Searches,
        errors: &[],
        example: r#"{"venue": "harbor-table", "party_size": 2,
                     "start_date_time": "2026-11-14T19:00"}"#,
    };
    type Output = Times;
}

impl Query for GetAvailability {
    fn run(&self, reader: &mut Reader) -> Result<Times> {
        let input = SearchInput {
            party: self.party_size,
            area: self.area.0.as_ref(),
            needs: self.needs.as_ref(),
            moving: self.confirmation_number,
            token: self.manage_token.0.as_ref(),
        };
        let searcher = Searcher::new(reader, &self.venue, input)?;
        let Searcher { venue, ask, moving } = &searcher;
        let start = venue.zone().roughly(self.start_date_time);
        let first = start - self.backward_minutes.map_or(0, i64::from);
        let last = start + self.forward_minutes.map_or(180, i64::from);
        // Only a search at a provider works these out.
        let days = iter::once_with(|| provider_days(venue, first..=last)).flatten();
        let found = match searcher.provider_offers(reader, days)? {
            None => search_for(reader, venue, ask, *moving)?.times(first..=last)?,
            Some(offers) => {
                let times = offers
                    .iter()
                    .filter(|offer| !offer.is_request && !offer.needs_card)
                    .map(|offer| offer.at);
                let times: Vec<_> =
                    times.filter(|&at| (first..=last).contains(&venue.zone().minute(at))).collect();
                if times.is_empty() { Err(Reason::Full) } else { Ok(times) }
            }
        };
        let (times, nothing) = match found {
            Ok(times) => (times, None),
            Err(why) => {
                (Vec::new(), Some(searcher.no_times(reader, why, venue.zone().local(start))?))
            }
        };
        let Wishes { area, accessible } = ask.wishes.clone();
        Ok(Times {
            rid: venue.rid,
            party_size: ask.party,
            card_required: times.iter().any(|&at| venue.needs_card_at(at, ask.party))
                || times.is_empty() && venue.terms.needs_card(ask.party),
            times,
            slot_hash: SlotHash { rid: venue.rid, party: ask.party, area, accessible },
            nothing,
        })
    }
}

/// The days that a provider is asked about for a period. Its day is taken to end at five in the morning.
fn provider_days(venue: &Venue, period: RangeInclusive<Minute>) -> impl Iterator<Item = Day> {
    let [first, last] =
        [period.start(), period.end()].map(|minute| venue.zone().local(minute - 5 * 60).date());
    (0..=last.days_since(first)).map(move |n| first.plus(n))
}
