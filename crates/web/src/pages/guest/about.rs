//! A venue in words for its guests, and as structured data for search engines.

use maitre_booking::{Hours, VenueSummary, VenueView};
use maitre_engine::{Address, Day, Weekday};
use maitre_text::Locale;
use serde_json::json;

use crate::pages::{layout::Preview, wording::capitalised};

fn joined(parts: impl IntoIterator<Item = Option<String>>, separator: &str) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(separator)
}

/// Such as "Seafood · Tribeca · about $60 a person".
pub(super) fn tagline(t: Locale, venue: &VenueSummary) -> String {
    let place = venue.address.neighborhood.as_deref().or(venue.address.city.as_deref());
    let price = venue
        .price_per_person
        .map(|price| t.say("price-about").with("price", t.short_money(&price)).into());
    joined([venue.cuisine.as_deref().map(String::from), place.map(String::from), price], " · ")
}

pub(super) fn street(address: &Address) -> String {
    let parts = [address.street.as_deref(), address.city.as_deref()];
    joined(parts.map(|part| part.map(String::from)), ", ")
}

pub(super) fn hours(t: Locale, hours: &Hours, today: &Day) -> String {
    let week = (0..7).map(|n| today.plus(n));
    let name = |weekday: &Weekday| week.clone().find(|day| day.weekday() == *weekday);
    let days: Vec<_> =
        hours.days.iter().filter_map(name).map(|day| capitalised(&t.weekday(&day))).collect();
    let days = if days.len() == 7 { t.say("every-day").into() } else { days.join(", ") };
    let [first, last] = [&hours.first_seating, &hours.last_seating].map(|time| t.time_of_day(time));
    if first == last {
        return format!("{days}: {first}");
    }
    t.say("hours").with("days", days).with("first", first).with("last", last).into()
}

pub(super) fn preview(t: Locale, venue: &VenueView, url: &str) -> Preview {
    let description =
        venue.description.as_deref().map_or_else(|| tagline(t, &venue.summary), String::from);
    Preview { url: url.into(), description, image: venue.photos.first().map(ToString::to_string) }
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
