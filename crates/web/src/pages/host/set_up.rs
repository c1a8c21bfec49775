//! Choosing a venue, and the few questions that make a new one.

use askama::Template;
use axum::response::Response;
use maitre_engine::{Bounded, ClockTime, Country, Line, Minutes, Name, Weekday, Zone};
use maitre_providers::OWN_PROVIDER;
use maitre_runtime::{Code, Error, Result, read_input};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{form_token, settings::slug};
use crate::pages::{Form, Page, form::capitalised};

#[derive(Deserialize)]
struct Listed {
    id: String,
    name: String,
}

#[derive(Template)]
#[template(path = "host/venues.html")]
struct Venues {
    venues: Vec<Listed>,
    form: Form,
    is_owner: bool,
}

pub(super) async fn home(page: &mut Page<'_>) -> Result<Response> {
    let venues: Vec<Listed> = page
        .list(
            "search_venues",
            page.query.filled(json!({"limit": 200, "provider": OWN_PROVIDER}), &["query"]),
            "venues",
        )
        .await?;
    let (is_owner, is_choosing) =
        (page.caller.is_admin(), page.exchange.parts.uri.query().is_some());
    match &venues[..] {
        [] if is_owner && !is_choosing => page.go_to("host/new"),
        [only] if !is_choosing => page.go_to(&format!("host/v/{}", only.id)),
        _ => page.show("Your restaurants", Venues { venues, form: page.query.clone(), is_owner }),
    }
}

type Count = Option<Bounded<0, 100>>;

#[derive(Deserialize)]
struct Answers {
    name: Name,
    cuisine: Option<Name>,
    street: Option<Line<200>>,
    city: Option<Name>,
    country: Country,
    timezone: Zone,
    twos: Count,
    fours: Count,
    sixes: Count,
    eights: Count,
    lunch_from: Option<ClockTime>,
    lunch_to: Option<ClockTime>,
    dinner_from: Option<ClockTime>,
    dinner_to: Option<ClockTime>,
    minutes: Minutes,
}

const FIELDS: [&str; 15] = [
    "name",
    "cuisine",
    "street",
    "city",
    "country",
    "timezone",
    "twos",
    "fours",
    "sixes",
    "eights",
    "lunch_from",
    "lunch_to",
    "dinner_from",
    "dinner_to",
    "minutes",
];

#[derive(Template)]
#[template(path = "host/new.html")]
struct New {
    form: Form,
    token: String,
}

impl New {
    fn days(&self) -> Vec<(String, String)> {
        Weekday::all().map(|day| (format!("day.{day}"), capitalised(&day.to_string()))).collect()
    }
}

fn venue_file(form: &Form) -> Result<Value> {
    let given: Answers = read_input(&form.filled(json!({}), &FIELDS))?;
    let counts = [(given.twos, 2), (given.fours, 4), (given.sixes, 6), (given.eights, 8)];
    let sizes = counts
        .into_iter()
        .flat_map(|(count, max)| std::iter::repeat_n(max, count.map_or(0, Bounded::get).into()));
    let tables: Vec<_> = sizes.zip(1..).map(|(max, n): (u8, u16)| json!({"id": n.to_string(), "min": max.saturating_sub(3).max(1), "max": max})).collect();
    let (days, mut shifts): (Vec<_>, _) =
        (form.under("day.").map(|(day, _)| day).collect(), Vec::new());
    for (meal, from, to) in [
        ("lunch", given.lunch_from, given.lunch_to),
        ("dinner", given.dinner_from, given.dinner_to),
    ] {
        if from.is_some() != to.is_some() {
            return Err(Error::invalid(
                format!("{meal}_{}", if from.is_none() { "from" } else { "to" }),
                "is needed too",
            ));
        }
        let turns = json!([{"up_to": 8, "minutes": given.minutes}]);
        shifts.extend(from.map(|from| json!({"name": capitalised(meal), "days": days, "first_seating": from, "last_seating": to, "turn_times": turns})));
    }
    let gaps = [
        (tables.is_empty(), "tables", "are needed: give at least one"),
        (days.is_empty(), "days", "are needed: tick at least one"),
        (shifts.is_empty(), "dinner_from", "is needed, unless you serve only lunch"),
    ];
    if let Some((_, field, problem)) = gaps.into_iter().find(|gap| gap.0) {
        return Err(Error::invalid(field, problem));
    }
    let address = json!({"street": given.street, "city": given.city, "country": given.country});
    Ok(
        json!({"name": given.name, "cuisine": given.cuisine, "timezone": given.timezone, "address": address, "tables": tables, "shifts": shifts}),
    )
}

async fn create(page: &mut Page<'_>) -> Result<String> {
    let (mut file, stem) = (venue_file(&page.form)?, slug(page.form.get("name")));
    for key in (1..100).map(|n| if n == 1 { stem.clone() } else { format!("{stem}-{n}") }) {
        match page.call::<Value>("get_venue", json!({"venue": key})).await {
            Err(error) if error.code == Code::NotFound => {
                file["key"] = key.clone().into();
                return page
                    .call::<Value>("apply_venues", json!({"venues": [file]}))
                    .await
                    .map(|_| key);
            }
            taken => drop(taken?),
        }
    }
    Err(Error::invalid("name", "is that of too many other venues"))
}

pub(super) async fn new_venue(page: &mut Page<'_>) -> Result<Response> {
    if !page.caller.is_admin() {
        return Err(Error::new(Code::Forbidden, "Only an owner can add a restaurant."));
    }
    if page.is_post {
        let created = create(page).await;
        if let Some(key) = page.noting(created) {
            return page.go_to(&format!("host/v/{key}/settings/share"));
        }
    } else {
        let usual = [
            ("twos", "6"),
            ("fours", "6"),
            ("sixes", "2"),
            ("dinner_from", "17:30"),
            ("dinner_to", "21:30"),
            ("minutes", "90"),
        ];
        let form =
            usual.into_iter().fold(Form::default(), |form, (name, value)| form.or(name, value));
        page.form = Weekday::all().fold(form, |form, day| form.or(&format!("day.{day}"), true));
    }
    page.show("Set up your restaurant", New { form: page.form.clone(), token: form_token(page) })
}
