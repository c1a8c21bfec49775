//! A venue as its guests see it.

use maitre_engine::{Address, ClockTime, LocalTime, Money, PartySize, Terms, Weekday};
use serde::Deserialize;
use serde_json::json;

use crate::pages::form::capitalised;

#[derive(Deserialize)]
pub(super) struct Listed {
    pub id: String,
    pub name: String,
    pub cuisine: Option<String>,
    pub address: Address,
    pub price_per_person: Option<Money>,
    pub tags: Vec<String>,
    #[serde(default)]
    pub times: Vec<LocalTime>,
}

#[derive(Deserialize)]
pub(super) struct Venue {
    #[serde(flatten)]
    pub listed: Listed,
    pub rid: i64,
    pub description: Option<String>,
    pub timezone: String,
    pub phone: Option<String>,
    pub photos: Vec<String>,
    pub local_time: LocalTime,
    pub today: maitre_engine::Day,
    pub max_party_size: Option<PartySize>,
    pub areas: Vec<String>,
    pub hours: Vec<Hours>,
    pub policies: Terms,
    #[serde(default)]
    pub cannot_cater_for: Vec<String>,
    pub takes_cards: bool,
}

#[derive(Deserialize)]
pub(super) struct Hours {
    pub days: Vec<Weekday>,
    pub first_seating: ClockTime,
    pub last_seating: ClockTime,
}

impl Hours {
    pub(super) fn days(&self) -> String {
        let days: Vec<_> = self.days.iter().map(|day| capitalised(&day.to_string())).collect();
        if days.len() == 7 { "Every day".into() } else { days.join(", ") }
    }
}

fn line(parts: impl IntoIterator<Item = Option<String>>, joint: &str) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(joint)
}

impl Listed {
    pub(super) fn kind(&self) -> String {
        let place = self.address.neighborhood.as_ref().or(self.address.city.as_ref());
        let price = self
            .price_per_person
            .map(|price| format!("about {} a person", price.to_string().replace(".00 ", " ")));
        line([self.cuisine.clone(), place.map(ToString::to_string), price], " · ")
    }

    pub(super) fn street(&self) -> String {
        line(
            [self.address.street.as_deref(), self.address.city.as_deref()]
                .map(|part| part.map(String::from)),
            ", ",
        )
    }
}

impl Venue {
    /// For a script element, in which only `<` could do harm.
    pub(super) fn schema_org(&self, url: &str) -> String {
        let Listed { name, cuisine, address, .. } = &self.listed;
        let mut data = json!({
            "@context": "https://schema.org",
            "@type": "Restaurant",
            "name": name,
            "url": url,
            "description": self.description,
            "servesCuisine": cuisine,
            "telephone": self.phone,
            "image": self.photos.first(),
            "address": {
                "@type": "PostalAddress",
                "streetAddress": address.street,
                "addressLocality": address.city,
                "addressRegion": address.region,
                "postalCode": address.postal_code,
                "addressCountry": address.country,
            },
            "acceptsReservations": url,
            "potentialAction": {"@type": "ReserveAction", "target": url, "result": {"@type": "FoodEstablishmentReservation"}},
        });
        for part in ["/address", ""] {
            data.pointer_mut(part)
                .and_then(|part| part.as_object_mut())
                .into_iter()
                .for_each(|fields| fields.retain(|_, value| !value.is_null()));
        }
        data.to_string().replace('<', "\\u003c")
    }
}
