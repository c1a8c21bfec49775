//! The venues that a search's words and place match, best first, by their listings alone.

use std::collections::BTreeMap;

use maitre_engine::Rid;
use maitre_places::is_region;
use maitre_runtime::{Reader, Result};
use maitre_store::{VenueFilter, VenueListing, tables::venues};

use crate::search::{
    geocoding::find_place,
    place::{FoundPlaces, MOST_LISTINGS, Reach, known_places},
    words::{keep_named, without_fillers},
};

/// The most words of a query that are tried as a place.
const LONGEST_PLACE: usize = 4;

/// Where a search looks.
#[derive(Default)]
pub(crate) struct Scope {
    /// If there are none, it looks everywhere that `address` allows.
    pub reaches: Vec<Reach>,
    /// Words that a venue's address must have.
    pub address: Option<String>,
    /// What each of `reaches` is called, if it came from a name.
    pub labels: Vec<String>,
}

impl Scope {
    /// A name that could mean several places reaches them all. A state, a street or a postal code is
    /// looked for in the venues' addresses.
    pub(crate) fn of_place(reader: &Reader, name: &str, km: f64) -> Result<Scope> {
        let (found, words) = (find_place(reader, name, None)?, without_fillers(name));
        let in_addresses = Scope { address: Some(words.clone()), ..Scope::default() };
        let is_certain = !found.is_rough && !found.places.is_empty();
        if found.places.is_empty()
            || !found.has_venues
                && (is_region(&words) || !is_certain)
                && in_addresses.has_any(reader, &VenueFilter::default())?
        {
            return Ok(in_addresses);
        }
        Ok(Scope::around(found, km))
    }

    fn around(FoundPlaces { places, .. }: FoundPlaces, km: f64) -> Scope {
        let reaches = places.iter().map(|place| place.reach(km)).collect();
        Scope { reaches, address: None, labels: places.into_iter().map(|it| it.label).collect() }
    }

    pub(crate) fn is_everywhere(&self) -> bool {
        self.reaches.is_empty() && self.address.is_none()
    }

    pub(crate) fn has_any(&self, reader: &Reader, filter: &VenueFilter) -> Result<bool> {
        Ok(!self.listings(reader, filter, 1)?.is_empty())
    }

    /// `wanted` are enough only where the order is by rid. Within a reach, all are ranked.
    pub(crate) fn listings(
        &self,
        reader: &Reader,
        filter: &VenueFilter,
        wanted: usize,
    ) -> Result<Vec<VenueListing>> {
        let filter = VenueFilter { place: self.address.as_deref(), ..*filter };
        if self.reaches.is_empty() {
            return reader.read(|tx| venues::listings(tx, &filter, wanted));
        }
        let mut found = BTreeMap::new();
        for reach in &self.reaches {
            found.extend(reach.listings(reader, &filter)?.into_iter().map(|it| (it.rid, it)));
        }
        Ok(found.into_values().collect())
    }

    /// The distance to the nearest of its centres.
    pub(crate) fn km_to(&self, listing: &VenueListing) -> Option<f64> {
        self.reaches.iter().filter_map(|reach| reach.km_to(listing)).min_by(f64::total_cmp)
    }
}

/// A venue's place in a list. Lower comes first, and a cursor holds the last one shown.
pub(crate) type Position = (i64, Rid);

pub(crate) struct Candidate {
    pub position: Position,
    pub km: Option<f64>,
}

pub(crate) struct Matches {
    /// Those after the cursor, in order.
    pub candidates: Vec<Candidate>,
    /// The scope that was given, or that of a place in the query.
    pub scope: Scope,
    pub is_near_miss: bool,
}

pub(crate) struct Matcher<'a> {
    pub filter: VenueFilter<'a>,
    /// The venues that the caller named, in the order that they are to keep.
    pub named: Option<&'a [Rid]>,
    pub after: Option<Position>,
    /// How far a place in the query reaches.
    pub km: f64,
    pub wanted: usize,
}

impl Matcher<'_> {
    /// A query that matches nothing as it is may name a place, as in "sushi in Brooklyn", or be
    /// misspelt.
    pub(crate) fn find(&self, reader: &Reader, scope: Scope) -> Result<Matches> {
        let is_by_rid = scope.reaches.is_empty() && self.named.is_none();
        let after = self.after.filter(|_| is_by_rid).map(|(_, rid)| rid);
        let wanted = if is_by_rid { self.wanted } else { MOST_LISTINGS };
        let listings = scope.listings(reader, &VenueFilter { after, ..self.filter }, wanted)?;
        let Some(query) = self.filter.query.filter(|_| listings.is_empty()) else {
            return Ok(self.ranked(&listings, scope, false));
        };
        if scope.is_everywhere() {
            for (place, rest) in splits(query) {
                let found = known_places(reader, &place, None)?;
                if found.has_venues && !found.is_rough {
                    let matches = self.by_words(reader, Scope::around(found, self.km), &rest)?;
                    if !matches.candidates.is_empty() {
                        return Ok(matches);
                    }
                }
            }
        }
        self.near_misses(reader, scope, query)
    }

    fn by_words(&self, reader: &Reader, scope: Scope, words: &str) -> Result<Matches> {
        let filter = VenueFilter { query: Some(words).filter(|it| !it.is_empty()), ..self.filter };
        let listings = scope.listings(reader, &filter, MOST_LISTINGS)?;
        if listings.is_empty() && !words.is_empty() {
            return self.near_misses(reader, scope, words);
        }
        Ok(self.ranked(&listings, scope, false))
    }

    fn near_misses(&self, reader: &Reader, scope: Scope, name: &str) -> Result<Matches> {
        let filter = VenueFilter { query: None, ..self.filter };
        let mut listings = scope.listings(reader, &filter, MOST_LISTINGS)?;
        let is_near_miss = keep_named(&mut listings, name).is_some();
        Ok(self.ranked(if is_near_miss { &listings } else { &[] }, scope, is_near_miss))
    }

    fn ranked(&self, listings: &[VenueListing], scope: Scope, is_near_miss: bool) -> Matches {
        let candidate = |listing: &VenueListing| {
            let km = scope.km_to(listing);
            let rank = match self.named {
                Some(named) => named.iter().take_while(|&&rid| rid != listing.rid).count() as i64,
                None => km.map_or(0, |km| (km * 1000.0) as i64),
            };
            Candidate { position: (rank, listing.rid), km }
        };
        let mut candidates: Vec<_> = listings.iter().map(candidate).collect();
        candidates.retain(|candidate| self.after.is_none_or(|after| candidate.position > after));
        candidates.sort_by_key(|candidate| candidate.position);
        Matches { candidates, scope, is_near_miss }
    }
}

/// Each way to read some words at either end of a query as a place, with the other words.
fn splits(query: &str) -> Vec<(String, String)> {
    let words: Vec<&str> = query.split(' ').collect();
    let both_ends = |count: usize| {
        let (rest, last) = words.split_at(words.len() - count);
        [(last, rest), words.split_at(count)].map(|(place, rest)| (place.join(" "), rest.join(" ")))
    };
    let mut splits: Vec<_> =
        (1..=words.len().min(LONGEST_PLACE)).rev().flat_map(both_ends).collect();
    splits.dedup();
    splits
}
