//! The days on which a venue takes bookings.

use maitre_booking::search_for;
use maitre_engine::{Ask, Bounded, Day, PartySize, Slug};
use maitre_providers::ask_provider;
use maitre_runtime::{Access, Effect, Operation, Query, Reader, Result, Spec, VenueRef};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetAvailableDates {
    pub venue: VenueRef,
    pub start_date: Day,
    /// 7 if left out.
    pub num_days: Option<Bounded<1, 366>>,
    /// Keeps only the days with a free table for this many.
    pub party_size: Option<PartySize>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Dates {
    pub venue: Slug,
    pub dates: Vec<Day>,
}

impl Operation for GetAvailableDates {
    const SPEC: Spec = Spec {
        name: "get_available_dates",
        description: "List the days on which a restaurant takes online bookings. For the times on \
                      one of them, use search_availability.",
        access: Access::Anyone,
        effect: Effect::Searches,
        errors: &[],
        example: r#"{"venue": "harbor-table", "start_date": "2026-11-14", "num_days": 7}"#,
    };
    type Output = Dates;
}

impl Query for GetAvailableDates {
    fn run(&self, reader: &mut Reader) -> Result<Dates> {
        let (venue, mut dates) = (reader.venue(&self.venue)?, Vec::new());
        for day in (0..self.num_days.map_or(7, i64::from)).map(|n| self.start_date.plus(n)) {
            let is_available = match self.party_size.map(Ask::new) {
                // A provider tells only of free times, so with no size, a table for two is asked for.
                _ if venue.provider().is_some() => {
                    let party = self.party_size.unwrap_or(PartySize::of::<2>());
                    ask_provider(reader, &venue, day, party, None)?
                        .offers()?
                        .iter()
                        .any(|offer| !offer.is_request)
                }
                Some(ask) => search_for(reader, &venue, &ask, None)?.has_time(day)?,
                None => venue.takes_bookings(day, reader.now),
            };
            dates.extend(is_available.then_some(day));
        }
        Ok(Dates { venue: venue.file.key.clone(), dates })
    }
}
