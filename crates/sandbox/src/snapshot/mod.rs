//! Makes a seed from a real book. It copies only fields that are known to name nobody.

mod health;

use std::collections::HashMap;

use maitre_app::inventory;
use maitre_engine::{Day, Slug, VenueFile, Zone, minute_of};
use maitre_runtime::{Error, Maitre, Result};
use maitre_text::{FileKind, FileMistake};
use serde_json::{Value, json};

use crate::{
    records::{items, plain},
    seed,
};

const KEPT: [&str; 7] =
    ["venue", "date_time", "party_size", "state", "tables", "pinned", "duration_minutes"];
const FIRST_NAMES: [&str; 8] = ["Alex", "Bo", "Cleo", "Dara", "Emil", "Fay", "Gus", "Hana"];
const LAST_NAMES: [&str; 8] = ["Ash", "Brook", "Dale", "Fern", "Glen", "Heath", "Lake", "Moss"];

/// The made-up person who stands for each real one.
#[derive(Default)]
struct Pseudonyms(HashMap<String, usize>);

/// Tells one real person from another. A booking with no guest record is a person of its own.
fn person_of(record: &Value) -> String {
    plain(if record["gpid"].is_null() { &record["confirmation_number"] } else { &record["gpid"] })
}

impl Pseudonyms {
    fn of(&mut self, record: &Value) -> Value {
        let next = self.0.len() + 1;
        let n = *self.0.entry(person_of(record)).or_insert(next);
        json!({
            "first_name": FIRST_NAMES[n % 8],
            "last_name": format!("{} {n}", LAST_NAMES[n / 8 % 8]),
            "email": (!record["gpid"].is_null()).then(|| format!("guest{n}@example.com")),
        })
    }
}

fn reservation(
    real: &Value,
    venue: &VenueFile,
    said: &[&Value],
    pseudonyms: &mut Pseudonyms,
) -> Value {
    let mut record = pseudonyms.of(real);
    KEPT.into_iter().for_each(|field| record[field] = real[field].clone());
    // A table or an area of the past may be gone.
    let tables = venue.all_tables();
    let is_there = |id: &&Value| tables.iter().any(|table| *id == &*table.id);
    record["tables"] = items(&real["tables"]).iter().filter(is_there).cloned().collect();
    record["area"] = json!(
        tables.iter().filter_map(|table| table.area.as_ref()).find(|area| real["area"] == ***area)
    );
    record["messages"] = said
        .iter()
        .take(100)
        .map(|message| json!({"from": message["from"], "text": "(removed)"}))
        .collect();
    record
}

/// A list in the seed's JSON, with one record a line and empty fields left out.
fn section(name: &str, records: Vec<Value>) -> String {
    let line = |mut record: Value| {
        let empty = [json!(null), json!([]), json!(false)];
        record
            .as_object_mut()
            .into_iter()
            .for_each(|fields| fields.retain(|_, value| !empty.contains(value)));
        format!("\n    {record}")
    };
    format!("  \"{name}\": [{}\n  ]", records.into_iter().map(line).collect::<Vec<_>>().join(","))
}

/// The seed as JSON: these venues, or all, from a day on, or from yesterday.
pub async fn snapshot(maitre: &Maitre, venues: Vec<Slug>, from_day: Option<Day>) -> Result<String> {
    let now = Zone::UTC.local(minute_of(maitre.now()));
    let book = json!(inventory(maitre, venues, from_day.or(Some(now.date().plus(-1)))).await?);
    let mut venues: Vec<VenueFile> =
        serde_json::from_value(book["venues"].clone()).map_err(Error::internal)?;
    for venue in &mut venues {
        (venue.email, venue.phone) = (None, None);
        venue.closures.0.iter_mut().for_each(|closure| closure.reason = None);
        venue.special_days.0.iter_mut().for_each(|day| day.name = None);
    }
    let (mut pseudonyms, mut said) = (Pseudonyms::default(), HashMap::<_, Vec<_>>::new());
    items(&book["messages"])
        .iter()
        .for_each(|message| said.entry(&message["confirmation_number"]).or_default().push(message));
    let (mut reservations, mut homes) = (Vec::new(), HashMap::new());
    let mut seed = [0; 8];
    maitre.entropy.fill(&mut seed);
    let mut rng = fastrand::Rng::with_seed(u64::from_le_bytes(seed));
    let diets = health::deal_diets(items(&book["reservations"]), items(&book["guests"]), &mut rng);
    for venue in &venues {
        let own = items(&book["reservations"]).iter().filter(|real| real["venue"] == *venue.key);
        let own: Vec<_> = own.collect();
        for (real, needs_access) in own.iter().zip(health::deal_access(&own, venue, &mut rng)) {
            homes.entry(&real["gpid"]).or_insert(&real["venue"]);
            let said = said.get(&real["confirmation_number"]).map_or(&[][..], |said| said);
            let mut record = reservation(real, venue, said, &mut pseudonyms);
            if let Some(diet) = diets.get(&person_of(real)) {
                record["allergies"] = json!(diet.allergies);
                record["dietary"] = json!(diet.dietary);
            }
            record["needs"] = json!(needs_access.then_some(["wheelchair"]));
            reservations.push(record);
        }
    }
    let guest = |real: &Value| {
        let (&home, mut record) = (homes.get(&real["gpid"])?, pseudonyms.of(real));
        record["venue"] = home.clone();
        record["allergies"] = json!(diets.get(&person_of(real)).map(|it| &it.allergies_on_record));
        Some(record)
    };
    let guests = items(&book["guests"]).iter().filter_map(guest).collect();
    let venues =
        venues.iter().map(|venue| format!("\n    {}", json!(venue))).collect::<Vec<_>>().join(",");
    let (guests, reservations) = (section("guests", guests), section("reservations", reservations));
    let text = format!(
        "{{\n  \"now\": \"{now}Z\",\n  \"venues\": [{venues}\n  ],\n{guests},\n{reservations}\n}}"
    );
    let unusable = |why: String| {
        Error::invalid("snapshot", format!("would not load ({why}): take fewer venues or days"))
    };
    maitre_engine::file_text(text.as_bytes(), seed::MAX_BYTES)
        .map_err(|error| unusable(FileMistake::new(error, FileKind::Seed).problem))?;
    seed::from_text(&text).await.map_err(|error| unusable(error.to_string()))?;
    Ok(text)
}
