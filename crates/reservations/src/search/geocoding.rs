//! Asks the geocoder, if the server has one, about a place that is not otherwise known.

use maitre_integrations::{Hit, Integrations};
use maitre_places::Point;
use maitre_runtime::{BoxFuture, Lookups, Maitre, Reader, Result};

use crate::search::place::{FoundPlaces, Place, known_places};

#[derive(Default)]
struct Geocoding {
    query: Option<String>,
    hits: Option<Vec<Hit>>,
}

impl Lookups for Geocoding {
    fn is_waiting(&self) -> bool {
        self.query.is_some() && self.hits.is_none()
    }

    fn fetch(mut self: Box<Self>, maitre: &Maitre) -> BoxFuture<'_, Box<dyn Lookups>> {
        Box::pin(async move {
            let geocoder = maitre.feature::<Integrations>().and_then(|all| all.geocoder.as_ref());
            self.hits = Some(Vec::new());
            if let Some((geocoder, query)) = geocoder.zip(self.query.as_ref()) {
                match geocoder.search(query).await {
                    Ok(hits) => self.hits = Some(hits),
                    Err(cause) => tracing::warn!("the geocoder did not answer: {cause}"),
                }
            }
            self as Box<dyn Lookups>
        })
    }
}

/// The places that `words` may mean, preferring those near `around`. A query may ask this once. It
/// gets no places on the run that waits for the geocoder.
pub fn find_place(reader: &Reader, words: &str, around: Option<&Place>) -> Result<FoundPlaces> {
    let known = known_places(reader, words, around)?;
    let has_geocoder =
        reader.core.feature::<Integrations>().is_some_and(|it| it.geocoder.is_some());
    if !has_geocoder || !(known.is_rough || known.places.is_empty()) {
        return Ok(known);
    }
    let mut geocoding = reader.lookups::<Geocoding>()?;
    geocoding.query = Some(words.into());
    let Some(hits) = &geocoding.hits else { return Ok(FoundPlaces::default()) };
    let mut places: Vec<Place> = Vec::new();
    for hit in hits {
        let place = Place::at(hit.label.clone(), Point::from_degrees(hit.latitude, hit.longitude));
        places.extend(place.filter(|place| !places.iter().any(|other| other.is_near(place))));
    }
    Ok(if places.is_empty() { known } else { FoundPlaces { places, ..FoundPlaces::default() } })
}
