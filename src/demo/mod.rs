//! `--demo`: made-up restaurants, with books that are filled from today on.

mod bookings;
mod restaurants;

use anyhow::{Context, Result};
use maitre_engine::Venue;
use maitre_runtime::Maitre;
use maitre_store::Location;
use serde_json::json;
use tokio::task::JoinSet;

use crate::commands::plain;

const SUFFIX: &str = "-demo.db";

/// Made-up guests never go into a real book: `maitre.db` gives `maitre-demo.db`.
pub(crate) fn database_beside(real: &Location) -> Location {
    match real {
        Location::File(path) if path.to_string_lossy().ends_with(SUFFIX) => real.clone(),
        Location::File(path) => {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            Location::File(path.with_file_name(format!("{stem}{SUFFIX}")))
        }
        _ => Location::File(format!("maitre{SUFFIX}").into()),
    }
}

/// Adds what is missing, leaves what is there, and returns some things to try.
pub(crate) async fn set_up(maitre: &Maitre, url: &str, location: &Location) -> Result<String> {
    let (files, mut missing) = (restaurants::all()?, Vec::new());
    for file in &files {
        let found = maitre.operate("get_venue", json!({"venue": file.key})).await;
        missing.extend(found.is_err().then_some(file));
    }
    maitre.operate("apply_venues", json!({"venues": missing})).await?;
    let venues = files.iter().filter_map(|file| Some(Venue::new(file.rid?, file.clone())));
    let first = venues.clone().next().context("the demo has no venues")?;
    let filling: JoinSet<_> = venues.map(|venue| bookings::fill(maitre.clone(), venue)).collect();
    filling.join_all().await.into_iter().collect::<Result<()>>()?;
    let key = maitre.operate("create_key", json!({"scope": "admin", "name": "demo"})).await?;
    let (count, key, rid) = (files.len(), plain(&key["key"]), first.rid);
    let (name, day) = (&first.file.name, first.today(maitre.now()).plus(3));
    Ok(format!(
        r#"The demo has {count} made-up restaurants. This is an admin key for them:

  export MAITRE_API_KEY={key}

Find a table for two at {name}:

  curl -H "Authorization: Bearer $MAITRE_API_KEY" \
    "{url}/v2/restaurants/{rid}/availability?party_size=2&start_date_time={day}T19:00"

Or say what you want in words: maitre reservation run --url {url}
Or give an agent the MCP address, which needs no key, and ask it for an Italian dinner in New York.
The other commands work on the demo after: export MAITRE_DATABASE={location}
"#
    ))
}
