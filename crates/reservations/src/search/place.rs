//! Finds the place that a diner names: in the venues' own addresses, or else in the gazetteer.

use maitre_engine::Zone;
use maitre_places::{Point, Town, fold, names_region, nearest_town, towns};
use maitre_runtime::{Reader, Result};
use maitre_store::{VenueFilter, VenueListing, tables::venues};
use serde::{Deserialize, Serialize};

/// How far a diner will go.
pub const REACH_KM: f64 = 25.0;
/// Two places this close are in one city.
const SAME_CITY_KM: f64 = 50.0;
/// The most venues that one search ranks.
pub(crate) const MOST_LISTINGS: usize = 20_000;
const MOST_WORDS: usize = 12;
const MOST_SHOWN: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub label: String,
    pub zone: Zone,
    /// None for a town that only a venue with no coordinates knows of.
    pub point: Option<Point>,
    /// The city's name, folded. Venues with no coordinates are found by it.
    pub city: String,
    pub country: String,
    pub state: String,
}

struct Candidate {
    place: Place,
    thousands: u32,
    has_venues: bool,
}

impl Place {
    fn of(town: Town) -> Option<Place> {
        let (label, zone, city) = (town.label(), town.timezone.parse().ok()?, fold(&town.name));
        Some(Place {
            label,
            zone,
            point: Some(town.point),
            city,
            country: town.country.into(),
            state: town.state.into(),
        })
    }

    /// A geocoder's answer, in the zone of the nearest town.
    pub(crate) fn at(label: String, point: Point) -> Option<Place> {
        Some(Place { label, point: Some(point), ..Place::of(nearest_town(point)?)? })
    }

    pub fn reach(&self, km: f64) -> Reach {
        Reach { centre: self.point, km, city: self.city.clone() }
    }

    pub fn is_near(&self, other: &Place) -> bool {
        match self.point.zip(other.point) {
            Some((here, there)) => here.km_to(there) < SAME_CITY_KM,
            None => self.city == other.city,
        }
    }

    /// Whether folded words name its city, state or country, or several of those in a row.
    fn is_within(&self, words: &[&str]) -> bool {
        let names = |part: &str| {
            let is_around =
                |town: Town| self.point.is_some_and(|point| point.km_to(town.point) < SAME_CITY_KM);
            part.contains(|c: char| c.is_ascii_digit())
                || part == self.city
                || names_region(part, &self.country, &self.state)
                || towns(part).into_iter().any(is_around)
        };
        words.is_empty()
            || (1..=words.len().min(3))
                .any(|n| names(&words[..n].join(" ")) && self.is_within(&words[n..]))
    }
}

/// The ground that a search covers.
pub struct Reach {
    pub centre: Option<Point>,
    pub km: f64,
    /// Venues with no coordinates are in reach if they are in this city. It is folded.
    pub city: String,
}

impl Reach {
    pub fn listings(&self, reader: &Reader, filter: &VenueFilter) -> Result<Vec<VenueListing>> {
        let corners = self.centre.map(|centre| centre.surroundings(self.km));
        let mut listings =
            reader.read(|tx| venues::near(tx, filter, corners, &self.city, MOST_LISTINGS))?;
        listings.retain(|listing| self.km_to(listing).is_none_or(|km| km <= self.km));
        Ok(listings)
    }

    pub fn km_to(&self, listing: &VenueListing) -> Option<f64> {
        Some(listing.point?.km_to(self.centre?))
    }
}

#[derive(Default)]
pub struct FoundPlaces {
    /// Several, if the name could mean any of them.
    pub places: Vec<Place>,
    /// The first words were not known, so these are only the city around them.
    pub is_rough: bool,
    pub has_venues: bool,
}

/// Reads "Soho", "Times Square, New York" or "12 Main Street, Portland Maine".
pub(crate) fn known_places(
    reader: &Reader,
    query: &str,
    around: Option<&Place>,
) -> Result<FoundPlaces> {
    reader.require_blocking_thread()?;
    let parts: Vec<String> =
        query.split(',').map(fold).filter(|part| !part.is_empty()).take(MOST_WORDS).collect();
    for first in 0..parts.len() {
        let words: Vec<&str> =
            parts[first..].iter().flat_map(|part| part.split(' ')).take(MOST_WORDS).collect();
        let own = parts[first].split(' ').count().min(words.len());
        // "Downtown Chicago" is Chicago, but "Portland Maine" is not any Portland.
        let is_vague = |word: &&&str| {
            ["the", "in", "at", "around", "near", "downtown", "central", "midtown", "uptown"]
                .contains(*word)
        };
        for start in [0, words.iter().take_while(is_vague).count()] {
            for end in (start + 1..=own).rev() {
                let candidates = named(reader, &words[start..end].join(" "))?;
                let within: Vec<_> =
                    candidates.into_iter().filter(|c| c.place.is_within(&words[end..])).collect();
                if !within.is_empty() {
                    return Ok(FoundPlaces { is_rough: first > 0, ..choose(within, around) });
                }
            }
        }
    }
    // A region that the gazetteer does not have, as in "Melbourne, Victoria", may still leave a choice.
    let candidates =
        parts.first().filter(|_| parts.len() > 1).map(|name| named(reader, name)).transpose()?;
    let unchecked = candidates.into_iter().flatten().filter(|c| c.place.country != "US").collect();
    Ok(FoundPlaces { is_rough: true, ..choose(unchecked, around) })
}

fn named(reader: &Reader, name: &str) -> Result<Vec<Candidate>> {
    let (mut candidates, any) = (Vec::new(), VenueFilter::default());
    for town in towns(name).into_iter().take(4 * MOST_SHOWN) {
        let corners = town.point.surroundings(REACH_KM);
        let has_venues =
            !reader.read(|tx| venues::near(tx, &any, Some(corners), "", 1))?.is_empty();
        let thousands = town.thousands;
        candidates.extend(Place::of(town).map(|place| Candidate { place, thousands, has_venues }));
    }
    for (rid, point) in reader.read(|tx| venues::places(tx, name))? {
        let venue = reader.venue_by_rid(rid)?;
        let address = &venue.file.address;
        let (country, state) = (address.country.map(|c| c.to_string()), address.region.as_deref());
        let neighborhood = address.neighborhood.as_deref().filter(|own| fold(own) == name);
        let label = [neighborhood, address.city.as_deref(), state, country.as_deref()]
            .into_iter()
            .flatten();
        let place = Place {
            label: label.collect::<Vec<_>>().join(", "),
            zone: venue.zone().clone(),
            point,
            city: fold(address.city.as_deref().unwrap_or_default()),
            state: state.unwrap_or_default().into(),
            country: country.unwrap_or_default(),
        };
        // Two places with the same label would be no choice for the diner, so only one is kept.
        let is_same = |known: &Place| {
            known.is_near(&place)
                || (&known.country, &known.state) == (&place.country, &place.state)
                    && neighborhood.is_none()
        };
        if !candidates.iter().any(|known| is_same(&known.place) && known.has_venues) {
            candidates.push(Candidate { place, thousands: 0, has_venues: true });
        }
    }
    Ok(candidates)
}

/// Places near the one already named come first, then those with restaurants, then much larger ones.
fn choose(mut candidates: Vec<Candidate>, around: Option<&Place>) -> FoundPlaces {
    let mut prefer = |is_better: &dyn Fn(&Candidate) -> bool| {
        if candidates.iter().any(is_better) {
            candidates.retain(is_better);
        }
    };
    prefer(&|candidate| around.is_some_and(|around| around.is_near(&candidate.place)));
    prefer(&|candidate| candidate.has_venues);
    let (largest, has_venues) =
        candidates.first().map_or((0, false), |first| (first.thousands, first.has_venues));
    let mut places: Vec<Place> = Vec::new();
    for Candidate { place, thousands, .. } in candidates {
        if (has_venues || thousands * 20 >= largest)
            && !places.iter().any(|known| known.is_near(&place))
        {
            places.push(place);
        }
    }
    places.truncate(MOST_SHOWN);
    FoundPlaces { places, is_rough: false, has_venues }
}
