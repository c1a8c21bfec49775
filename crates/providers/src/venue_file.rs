//! Turns a provider's listing, which may be incomplete or wrong, into a venue file.

use maitre_engine::{Address, Degrees, RemoteVenue, Slug, VenueFile};
use maitre_integrations::providers::Listing;
use maitre_places::{Point, Town, fold, names_region, nearest_town, towns};
use serde_json::{Value, json};

/// The venue file for a provider's listing. None if the listing has no usable name or time zone.
pub(crate) fn venue_file_of(
    provider: &Slug,
    Listing { id, key, mut file }: Listing,
) -> Option<VenueFile> {
    let mut address: Address = deserialize_leniently(json!({}), &file["address"])?;
    let town = town_of(&mut address, file["address"]["country"].as_str().unwrap_or_default());
    address.country = address.country.or(town.as_ref().and_then(|town| town.country.parse().ok()));
    let zone = file["timezone"].as_str().or(town.as_ref().map(|town| town.timezone))?.to_owned();
    file["address"] = json!(address);
    let key = format!(
        "{provider}:{}",
        key.replace(|c: char| !c.is_ascii_alphanumeric() && c != '_', "-")
    );
    let needed = json!({"key": key.get(..64).unwrap_or(&key), "name": file["name"], "timezone": zone, "tables": [], "shifts": []});
    let mut file: VenueFile = deserialize_leniently(needed, &file)?;
    file.photos.0.retain(|photo| photo.starts_with("https://"));
    Some(VenueFile { remote: Some(RemoteVenue { provider: provider.clone(), id }), ..file })
}

/// Deserialises `record`, with each of `fields` added unless that makes it invalid. One bad phone
/// number must not lose a venue.
fn deserialize_leniently<T: serde::de::DeserializeOwned>(
    mut record: Value,
    fields: &Value,
) -> Option<T> {
    for (name, value) in
        fields.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
    {
        let mut tried = record.clone();
        tried[name] = value.clone();
        record = if T::deserialize(&tried).is_ok() { tried } else { record };
    }
    T::deserialize(&record).ok()
}

/// Finds an address's town by its position, or else by its name. A position in the wrong country,
/// as when a minus sign is missing, is taken out of the address if the name gives a town.
fn town_of(address: &mut Address, country: &str) -> Option<Town> {
    let namesakes = towns(&fold(address.city.as_deref().unwrap_or_default()));
    let position = address.latitude.zip(address.longitude);
    let point = position
        .filter(|&both| both != (Degrees(0.0), Degrees(0.0)))
        .map(|(latitude, longitude)| Point::from_degrees(latitude.0, longitude.0));
    let mut nearest = None;
    if let Some(point) = point {
        if let Some(n) = namesakes.iter().position(|town| town.point.km_to(point) < 50.0) {
            return namesakes.into_iter().nth(n);
        }
        nearest = nearest_town(point);
        if nearest.as_ref().is_some_and(|town| is_in(town, country)) {
            return nearest;
        }
    }
    let Some(named) = town_by_name(namesakes, address, country) else { return nearest };
    (address.latitude, address.longitude) = (None, None);
    Some(named)
}

/// The largest town of that name, unless another of a comparable size is in a different time zone.
fn town_by_name(mut towns: Vec<Town>, address: &Address, country: &str) -> Option<Town> {
    towns.retain(|town| is_in(town, country));
    towns.retain(|town| {
        town.state.is_empty()
            || address
                .region
                .as_ref()
                .is_none_or(|region| names_region(&fold(region), "US", town.state))
    });
    let largest = towns.first()?;
    let is_rival =
        |town: &Town| town.timezone != largest.timezone && town.thousands * 5 > largest.thousands;
    (!towns.iter().any(is_rival)).then(|| towns.swap_remove(0))
}

fn is_in(town: &Town, country: &str) -> bool {
    country.is_empty() || names_region(&fold(country), town.country, "")
}
