//! Finding and reading venues.

use std::collections::BTreeSet;

use maitre_booking::{VenueSummary, VenueView, inputs, search_for};
use maitre_engine::{
    Bounded, ClockTime, Day, GivenTime, Labels, Line, OrBlank, PartySize, Slug, Venue, Wishes,
};
use maitre_integrations::providers;
use maitre_providers::{
    OWN_PROVIDER, ProviderAnswer, ask_provider, offers_around, silent_providers,
};
use maitre_runtime::{
    Access, Cursor, Effect, Fields, Limit, Listing, Operation, Paging, Query, Reader, Result, Spec,
    VenueRef,
};
use maitre_store::{VenueFilter, tables::venues};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The most venues whose books one page of a search for free times looks into.
const BOOKS_OPENED: usize = 200;
const TIMES_SHOWN: usize = 5;

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchVenues {
    /// Words of the name, cuisine, place or tags.
    #[serde(default)]
    pub query: OrBlank<Line<200>>,
    /// A city or neighborhood.
    #[serde(default, alias = "city")]
    pub place: OrBlank<Line<200>>,
    #[serde(default)]
    pub cuisine: OrBlank<Line<200>>,
    /// Tags that it must have, such as vegetarian or wheelchair.
    #[serde(default)]
    pub needs: Labels,
    /// Per person, in whole units of the venue's currency.
    pub max_price: Option<Bounded<0, 65535>>,
    /// With party_size, keeps only venues with a free table that day.
    pub date: Option<Day>,
    pub time: Option<ClockTime>,
    pub party_size: Option<PartySize>,
    /// Keeps one provider's venues. This server's own are under maitre.
    #[serde(default)]
    #[schemars(extend("x-advanced" = true))]
    pub provider: OrBlank<Slug>,
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
    #[serde(default)]
    pub fields: Fields,
}

#[derive(Serialize, JsonSchema)]
pub struct VenueList {
    pub venues: Listing<VenueSummary>,
    pub next_cursor: Option<String>,
    /// Providers that did not answer. Their venues are missing here.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub unanswered: BTreeSet<Slug>,
}

impl Operation for SearchVenues {
    const SPEC: Spec = Spec {
        name: "search_venues",
        description: "Find restaurants, and with a date and party_size, their free times. \
                      Skip it if you know the venue's id.",
        access: Access::Anyone,
        effect: Effect::Searches,
        errors: &[],
        example: r#"{"place": "New York", "cuisine": "Italian"}"#,
    };
    type Output = VenueList;
}

impl Query for SearchVenues {
    fn run(&self, reader: &mut Reader) -> Result<VenueList> {
        let paging = Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields };
        let wants_times = self.date.is_some() || self.time.is_some();
        let needs: Vec<&str> = self.needs.iter().map(Wishes::tag).collect();
        let needs = Some(needs.join(" ")).filter(|needs| !needs.is_empty());
        let [query, place] =
            [&self.query, &self.place].map(|text| text.0.as_deref().map(without_filler_words));
        let filter = VenueFilter {
            among: reader.caller.venues(),
            query: query.as_deref(),
            name: None,
            place: place.as_deref(),
            cuisine: self.cuisine.0.as_deref(),
            tags: needs.as_deref(),
            max_price: self.max_price.map(i64::from),
            listed_by: Some(
                self.provider.0.as_deref().map(|name| if name == OWN_PROVIDER { "" } else { name }),
            ),
            after: paging.after()?,
        };
        let party =
            wants_times.then(|| inputs::required(self.party_size, "party_size")).transpose()?;
        let day = wants_times.then(|| inputs::required(self.date, "date")).transpose()?;
        let tried =
            if wants_times || self.party_size.is_some() { BOOKS_OPENED } else { paging.limit() };
        let rids = reader.read(|tx| venues::find(tx, &filter, tried + 1))?;
        let (mut venues, mut seen) = (Vec::new(), 0);
        while seen < tried.min(rids.len()) && venues.len() < paging.limit() {
            let venue = reader.venue_by_rid(rids[seen])?;
            let remote = day.zip(party).filter(|_| venue.provider().is_some());
            let offers = match remote
                .map(|(day, party)| ask_provider(reader, &venue, day, party, None))
                .transpose()?
            {
                Some(ProviderAnswer::NotAsked) => break,
                answer => answer.map(|answer| answer.offers().unwrap_or_default()),
            };
            venues.extend(self.summary(reader, &venue, day.zip(party), offers)?);
            seen += 1;
        }
        let next_cursor = (seen < rids.len()).then(|| Paging::cursor(&rids[seen - 1])).flatten();
        Ok(VenueList {
            venues: paging.listing(venues)?,
            next_cursor,
            unanswered: silent_providers(reader)?,
        })
    }
}

/// Drops filler words such as "restaurant", since every word of a search must match. Text with
/// nothing else is kept whole.
fn without_filler_words(text: &str) -> String {
    const FILLERS: &str =
        "a an the in at near for with and food cuisine restaurant restaurants city";
    let folded = maitre_places::fold(text);
    let words = folded.split(' ').filter(|word| !FILLERS.split(' ').any(|filler| filler == *word));
    let words: Vec<_> = words.map(|word| if word == "nyc" { "new york" } else { word }).collect();
    if words.concat().is_empty() { text.into() } else { words.join(" ") }
}

impl SearchVenues {
    /// The venue with its free times, or None if it has no table for the party.
    fn summary(
        &self,
        reader: &Reader,
        venue: &Venue,
        wanted: Option<(Day, PartySize)>,
        offers: Option<Vec<providers::Offer>>,
    ) -> Result<Option<VenueSummary>> {
        let mut summary = VenueSummary::new(venue);
        let Some((day, party)) = wanted else {
            let takes =
                |party| venue.party_sizes().is_some_and(|(min, max)| (min..=max).contains(&party));
            return Ok((venue.provider().is_some() || self.party_size.is_none_or(takes))
                .then_some(summary));
        };
        let ask = inputs::ask(venue, party, None, None, Some(&self.needs))?;
        let mut times = match offers {
            Some(offers) => offers_around(offers, self.time)
                .filter(|offer| !offer.is_request && !offer.needs_card)
                .map(|offer| offer.at)
                .collect(),
            None => {
                search_for(reader, venue, &ask, None)?.around(day, self.time)?.unwrap_or_default()
            }
        };
        if times.is_empty() {
            return Ok(None);
        }
        if let Some(time) = self.time {
            let wanted = venue.zone().minute(venue.time_on(day, time));
            times.sort_by_key(|&time| (venue.zone().minute(time) - wanted).abs());
            times.truncate(TIMES_SHOWN);
            times.sort_by_key(|&time| venue.zone().minute(time));
        }
        summary.times = Some(times);
        Ok(Some(summary))
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetVenue {
    pub venue: VenueRef,
    /// Gives the policies for this time, since a shift may have its own deposit or card rule.
    pub date_time: Option<GivenTime>,
}

impl Operation for GetVenue {
    const SPEC: Spec = Spec {
        name: "get_venue",
        description: "Read a restaurant's address, local time, hours, areas, party sizes and fees. \
                      It does not say which times are free.",
        access: Access::Anyone,
        effect: Effect::Searches,
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
    };
    type Output = VenueView;
}

impl Query for GetVenue {
    fn run(&self, reader: &mut Reader) -> Result<VenueView> {
        let venue = reader.venue(&self.venue)?;
        let mut view = VenueView::new(&venue, reader.caller, reader.now);
        if let Some(given) = self.date_time {
            view.policies.terms = venue.terms_at(inputs::local_time(&venue, given)?);
        }
        view.takes_cards = reader.core.abilities.takes_cards && venue.provider().is_none();
        Ok(view)
    }
}
