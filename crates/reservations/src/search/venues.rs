//! Finding venues, and their free times.

use std::collections::BTreeSet;

use maitre_booking::{VenueSummary, count_turned_away, inputs, search_for};
use maitre_engine::{
    Bounded, ClockTime, Day, Degrees, Flag, Kilometres, Labels, Line, List, LocalTime, Name,
    OrBlank, PartySize, Reason, Rid, Slug, Venue, Wishes,
};
use maitre_places::Point;
use maitre_providers::{OWN_PROVIDER, silent_providers};
use maitre_runtime::{
    Access, Cursor, Effect, Error, Fields, Limit, Listing, Operation, Paging, Query, Reader,
    Result, Secret, Spec,
};
use maitre_store::VenueFilter;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::search::{
    advice::{Advice, EmptyReason},
    candidates::{Candidate, Matcher, Position, Scope},
    free_times::{FreeTimes, MOST_DAYS, Wanted},
    named::{IdOrName, NamedVenues},
    place::{REACH_KM, Reach},
    words::{kinds_of, without_fillers},
};

/// The most venues, and the most days of them all, that one page of a search looks into.
const VENUES_OPENED: usize = 200;
const DAYS_OPENED: usize = 2000;
/// How many venues with no table an empty answer explains, unless the caller named them.
const UNAVAILABLE_SHOWN: usize = 3;

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchVenues {
    /// Words of the name, cuisine, place or tags.
    #[serde(default)]
    pub query: OrBlank<Line<200>>,
    /// Only these restaurants, by id or name.
    #[serde(default)]
    pub venues: List<IdOrName, 50>,
    /// A city or neighborhood. The nearest come first.
    #[serde(default, alias = "city")]
    pub place: OrBlank<Line<200>>,
    pub latitude: Option<Degrees<90>>,
    pub longitude: Option<Degrees<180>>,
    /// 25 if left out.
    pub radius_km: Option<Kilometres>,
    #[serde(default)]
    pub cuisine: OrBlank<Line<200>>,
    /// Tags that it must have, such as vegetarian or wheelchair.
    #[serde(default)]
    pub needs: Labels,
    /// Per person, in whole units of the venue's currency.
    pub max_price: Option<Bounded<0, 65535>>,
    /// With party_size, keeps only venues with a free table that day.
    pub date: Option<Day>,
    /// The last day of a range.
    pub to_date: Option<Day>,
    /// Gives each venue's first day with a table, from date or today.
    #[serde(default)]
    pub next_free: Flag,
    /// Shows the few times nearest to this one, within two hours.
    pub time: Option<ClockTime>,
    pub party_size: Option<PartySize>,
    /// Keeps one provider's venues. This server's own are under maitre.
    #[serde(default)]
    #[schemars(extend("x-advanced" = true))]
    pub provider: OrBlank<Slug>,
    /// A hold of your own. Its table counts as free.
    #[serde(default)]
    #[schemars(extend("x-advanced" = true))]
    pub hold_id: OrBlank<Secret>,
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
    /// Keeps only these fields of each venue.
    #[serde(default)]
    pub fields: Fields,
}

#[derive(Serialize, JsonSchema)]
pub struct VenueList {
    pub venues: Listing<VenueSummary>,
    pub next_cursor: Option<String>,
    /// What the place was taken to mean.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub near: Vec<String>,
    /// Venues with no table: all that were named, or if none has one, the first few.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unavailable: Vec<Unavailable>,
    /// Every venue that this page looked into and that has no table, with the reason.
    #[serde(skip)]
    pub without_table: Vec<(Rid, Reason)>,
    /// Providers that did not answer. Their venues are missing here.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub unanswered: BTreeSet<Slug>,
    /// Why there are no venues.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<EmptyReason>,
    /// What to try next.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "UnavailableVenue")]
pub struct Unavailable {
    pub id: Slug,
    #[schemars(extend("x-untrusted" = true))]
    pub name: Name,
    #[schemars(extend("enum" = Reason::CODES))]
    pub reason: &'static str,
    /// Times that would work, nearest first.
    pub alternatives: Vec<LocalTime>,
    /// The reason, of which `reason` is only the code.
    #[serde(skip)]
    pub why: Reason,
}

impl Operation for SearchVenues {
    const SPEC: Spec = Spec {
        name: "search_venues",
        description: "Find restaurants by name, cuisine or place. With party_size and a date, a \
                      range or next_free, it gives their free times too, for several venues at \
                      once. A listed time can go straight to book_reservation.",
        access: Access::Anyone,
        effect: Effect::Searches,
        errors: &[],
        example: r#"{"place": "New York", "cuisine": "Italian"}"#,
    };
    type Output = VenueList;
}

/// The candidates that one page looked into.
#[derive(Default)]
struct Page {
    venues: Vec<VenueSummary>,
    without_table: Vec<(Position, Reason)>,
    /// The last that was looked into, if more are left.
    stopped_at: Option<Position>,
}

impl Query for SearchVenues {
    fn run(&self, reader: &mut Reader) -> Result<VenueList> {
        reader.count_as_free(self.hold_id.0.as_ref())?;
        let paging = Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields };
        let (wanted, km) = (self.wanted()?, self.radius_km.map_or(REACH_KM, |radius| radius.0));
        let scope = self.scope(reader, km)?;
        let named = NamedVenues::find(reader, &scope, &self.venues)?;
        let named_rids = (!self.venues.is_empty()).then_some(&named.rids[..]);
        let [query, cuisine] =
            [&self.query, &self.cuisine].map(|text| text.0.as_deref().map(without_fillers));
        let cuisines: Vec<&str> = cuisine.iter().flat_map(|cuisine| kinds_of(cuisine)).collect();
        let needs = self.needs.iter().map(Wishes::tag).collect::<Vec<_>>().join(" ");
        let provider = self.provider.0.as_deref();
        let filter = VenueFilter {
            among: named_rids.or(reader.caller.venues()),
            query: query.as_deref(),
            cuisines: &cuisines,
            tags: Some(&*needs).filter(|needs| !needs.is_empty()),
            max_price: self.max_price.map(i64::from),
            listed_by: Some(provider.map(|name| if name == OWN_PROVIDER { "" } else { name })),
            ..VenueFilter::default()
        };
        let most = if self.party_size.is_some() { VENUES_OPENED } else { paging.limit() };
        let after = paging.after()?;
        let matcher = Matcher { filter, named: named_rids, after, km, wanted: most + 1 };
        let matches = matcher.find(reader, scope)?;
        let page = self.page(reader, &matches.candidates, wanted.as_ref(), most, paging.limit())?;
        let mut list = VenueList {
            unavailable: self.unavailable(reader, &page, wanted.as_ref())?,
            without_table: page.without_table.iter().map(|&((_, rid), why)| (rid, why)).collect(),
            unanswered: silent_providers(reader)?,
            next_cursor: page.stopped_at.as_ref().and_then(Paging::cursor),
            near: matches.scope.labels.clone(),
            venues: paging.listing(page.venues)?,
            reason: None,
            hint: None,
        };
        Advice { filter, named: &named, matches: &matches }.add_to(reader, &mut list)?;
        Ok(list)
    }
}

impl SearchVenues {
    /// None if the search is for venues only, and not for their times.
    fn wanted(&self) -> Result<Option<Wanted<'_>>> {
        let (from, to, time, is_next_free) = (self.date, self.to_date, self.time, self.next_free.0);
        if from.zip(to).is_some_and(|(from, to)| !(0..MOST_DAYS).contains(&to.days_since(from))) {
            let problem = format!("must be date, or one of the {} days after it", MOST_DAYS - 1);
            return Err(Error::invalid("to_date", problem));
        }
        if from.or(to).is_none() && time.is_none() && !is_next_free {
            return Ok(None);
        }
        let party = inputs::required(self.party_size, "party_size")?;
        Ok(Some(Wanted { party, needs: &self.needs, from, to, time, is_next_free }))
    }

    /// Coordinates are more exact than a place, so they are used if there are both.
    fn scope(&self, reader: &Reader, km: f64) -> Result<Scope> {
        match (self.latitude, self.longitude, &self.place.0) {
            (Some(latitude), Some(longitude), _) => {
                let centre = Some(Point::from_degrees(latitude.0, longitude.0));
                let reaches = vec![Reach { centre, km, city: String::new() }];
                Ok(Scope { reaches, ..Scope::default() })
            }
            (Some(_), None, _) => Err(Error::invalid("longitude", "is required with latitude")),
            (None, Some(_), _) => Err(Error::invalid("latitude", "is required with longitude")),
            (None, None, Some(place)) => Scope::of_place(reader, place, km),
            (None, None, None) => Ok(Scope::default()),
        }
    }

    /// Looks into at most `most` candidates, until `limit` of them suit.
    fn page(
        &self,
        reader: &Reader,
        candidates: &[Candidate],
        wanted: Option<&Wanted>,
        most: usize,
        limit: usize,
    ) -> Result<Page> {
        let (mut page, mut seen, mut days_opened) = (Page::default(), 0, 0);
        for &Candidate { position, km } in candidates.iter().take(most) {
            if page.venues.len() == limit || days_opened >= DAYS_OPENED {
                break;
            }
            let venue = reader.venue_by_rid(position.1)?;
            // A venue with no coordinates of its own was only placed at its town's centre.
            let km = km.filter(|_| venue.file.address.latitude.is_some());
            let distance_km = km.map(|km| (km * 10.0).round() / 10.0);
            let summary = |times| VenueSummary { times, distance_km, ..VenueSummary::new(&venue) };
            match wanted.map(|wanted| wanted.at(reader, &venue, &mut days_opened)).transpose()? {
                None if self.fits_party(&venue) => page.venues.push(summary(None)),
                None => page.without_table.push((position, Reason::PartySize)),
                Some(FreeTimes::Some(times)) => page.venues.push(summary(Some(times))),
                Some(FreeTimes::None(why)) => page.without_table.push((position, why)),
                Some(FreeTimes::Unknown) => {}
                Some(FreeTimes::NotAsked) => break,
            }
            seen += 1;
        }
        let last_seen = candidates[..seen].last().filter(|_| seen < candidates.len());
        Ok(Page { stopped_at: last_seen.map(|candidate| candidate.position), ..page })
    }

    fn fits_party(&self, venue: &Venue) -> bool {
        let takes =
            |party| venue.party_sizes().is_some_and(|(min, max)| (min..=max).contains(&party));
        venue.provider().is_some() || self.party_size.is_none_or(takes)
    }

    fn unavailable(
        &self,
        reader: &Reader,
        page: &Page,
        wanted: Option<&Wanted>,
    ) -> Result<Vec<Unavailable>> {
        let is_named = !self.venues.is_empty();
        let mut shown = page.without_table.clone();
        if !is_named {
            // A venue that is full has a waitlist, so it says more than one that is closed.
            shown.sort_by_key(|&(position, why)| (!why.is_for_lack_of_room(), position));
            shown.truncate(if page.venues.is_empty() { UNAVAILABLE_SHOWN } else { 0 });
        }
        let explain = |((_, rid), why): (Position, Reason)| {
            let venue = reader.venue_by_rid(rid)?;
            let mut alternatives = Vec::new();
            if let Some(wanted) = wanted.filter(|_| venue.provider().is_none()) {
                let (ask, at) = (wanted.ask(&venue)?, wanted.first_choice(reader, &venue));
                alternatives = search_for(reader, &venue, &ask, None)?.nearest(at)?;
                if is_named {
                    count_turned_away(reader, &venue, at, wanted.party, why);
                }
            }
            let (id, name) = (venue.file.key.clone(), venue.file.name.clone());
            Ok(Unavailable { id, name, reason: why.code(), alternatives, why })
        };
        shown.into_iter().map(explain).collect()
    }
}
