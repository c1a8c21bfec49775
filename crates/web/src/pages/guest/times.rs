//! A venue's booking page: the party, the day, and the times that are free in each area.

use askama::Template;
use axum::response::Response;
use maitre_engine::{Day, LocalTime};
use maitre_runtime::{Error, Result};
use serde::Deserialize;
use serde_json::json;

use super::{details, venue::Venue};
use crate::pages::{Exposure, Form, Page, exposed, form::capitalised};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Found {
    slots: Vec<Slot>,
    reason: String,
    message: String,
    alternatives: Vec<LocalTime>,
}

#[derive(Clone, Deserialize)]
struct Slot {
    date_time: LocalTime,
    area: Option<String>,
    #[serde(default)]
    other_areas: Vec<String>,
    #[serde(rename = "type")]
    kind: String,
    card_required: bool,
}

impl Slot {
    fn is_request(&self, venue: &Venue) -> bool {
        self.kind == "request" || self.card_required && !venue.takes_cards
    }
}

/// The times of one area, or with no name, of any.
struct Group {
    area: String,
    slots: Vec<Slot>,
}

#[derive(Template)]
#[template(path = "guest/times.html")]
struct Times {
    venue: Venue,
    form: Form,
    day: Day,
    found: Found,
    url: String,
    mcp: String,
}

impl Times {
    fn groups(&self) -> Vec<Group> {
        let group = |area: &String| {
            let is_in = |slot: &&Slot| {
                area.is_empty() || slot.area.iter().chain(&slot.other_areas).any(|own| own == area)
            };
            Group {
                area: area.clone(),
                slots: self.found.slots.iter().filter(is_in).cloned().collect(),
            }
        };
        let areas = self.venue.areas.iter().filter(|_| self.venue.areas.len() > 1);
        [&String::new()]
            .into_iter()
            .chain(areas)
            .map(group)
            .filter(|group| !group.slots.is_empty())
            .collect()
    }

    fn heading(&self, area: &str) -> String {
        if area.is_empty() { "Any table".into() } else { capitalised(area) }
    }

    fn sizes(&self) -> Vec<(String, String)> {
        let most = self
            .venue
            .max_party_size
            .map_or(0, |size| size.get())
            .max(self.form.get("party_size").parse().unwrap_or(0));
        (1..=most.clamp(12, 200))
            .map(|size| {
                (size.to_string(), format!("{size} {}", if size == 1 { "guest" } else { "guests" }))
            })
            .collect()
    }

    fn week(&self) -> Vec<Day> {
        let first = self.day.plus(-2).max(self.venue.today);
        (0..7).map(|n| first.plus(n)).collect()
    }

    fn on(&self, day: &Day) -> String {
        let party: u16 = self.form.get("party_size").parse().unwrap_or(2);
        format!(
            "r/{}?party_size={party}&date={day}{}",
            self.venue.listed.id,
            if self.form.has("wheelchair") { "&wheelchair=true" } else { "" }
        )
    }
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let venue: Venue = page.call("get_venue", json!({"venue": page.segment(0)})).await?;
    if venue.listed.id.contains(':') {
        return Err(Error::not_found("booking page"));
    } else if !page.is_post {
        page.form = page.query.clone();
    } else if let Some(response) = details::answer(page, &venue).await? {
        return exposed(Exposure::Public, Ok(response));
    }
    page.form = page.form.clone().or("party_size", 2).or("date", venue.today);
    let asked = json!({"venue": venue.listed.id, "needs": page.form.has("wheelchair").then_some("wheelchair")});
    let found =
        page.call("search_availability", page.form.filled(asked, &["party_size", "date"])).await;
    let (found, day) = (
        page.noting(found).unwrap_or_default(),
        page.form.get("date").parse().unwrap_or(venue.today),
    );
    let [url, mcp] =
        [format!("/r/{}", venue.listed.id), "/mcp".into()].map(|path| page.maitre().url(&path));
    let title = format!("Book a table at {}", venue.listed.name);
    exposed(
        Exposure::Public,
        page.show(&title, Times { venue, form: page.form.clone(), day, found, url, mcp }),
    )
}
