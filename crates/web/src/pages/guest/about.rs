//! A venue in words for its guests, and as structured data for search engines.

use maitre_booking::{Hours, VenueSummary, VenueView};
use serde_json::json;

use crate::pages::wording::capitalised;

fn joined(parts: impl IntoIterator<Item = Option<String>>, separator: &str) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(separator)
}

/// Such as "Seafood · Tribeca · about 60 USD a person".
pub(super) fn tagline(venue: &VenueSummary) -> String {
    let place = venue.address.neighborhood.as_deref().or(venue.address.city.as_deref());
    let price = venue
        .price_per_person
        .map(|price| format!("about {} a person", price.to_string().replace(".00 ", " ")));
    joined([venue.cuisine.as_deref().map(String::from), place.map(String::from), price], " · ")
}

pub(super) fn street(venue: &VenueSummary) -> String {
    let parts = [venue.address.street.as_deref(), venue.address.city.as_deref()];
    joined(parts.map(|part| part.map(String::from)), ", ")
}

pub(super) fn days(hours: &Hours) -> String {
    let days: Vec<_> = hours.days.iter().map(|day| capitalised(&day.to_string())).collect();
    if days.len() == 7 { "Every day".into() } else { days.join(", ") }
}

/// JSON-LD for a script element. It has every `<` escaped, so that no text can end the element.
pub(super) fn schema_org(venue: &VenueView, url: &str) -> String {
    let without_nulls = |mut object: serde_json::Value| {
        object.as_object_mut().into_iter().for_each(|all| all.retain(|_, value| !value.is_null()));
        object
    };
    let VenueSummary { name, cuisine, address, .. } = &venue.summary;
    let address = without_nulls(json!({
        "@type": "PostalAddress",
        "streetAddress": address.street,
        "addressLocality": address.city,
        "addressRegion": address.region,
        "postalCode": address.postal_code,
        "addressCountry": address.country,
    }));
    let restaurant = without_nulls(json!({
        "@context": "https://schema.org",
        "@type": "Restaurant",
        "name": name,
        "url": url,
        "description": venue.description,
        "servesCuisine": cuisine,
        "telephone": venue.phone,
        "image": venue.photos.first(),
        "hasMenu": venue.menu_url,
        "address": address,
        "acceptsReservations": url,
        "potentialAction": {
            "@type": "ReserveAction",
            "target": url,
            "result": {"@type": "FoodEstablishmentReservation"},
        },
    }));
    restaurant.to_string().replace('<', "\\u003c")
}
