//! `--demo`: made-up restaurants, with a past, a service in progress, and bookings to come.

mod bookings;
mod guests;
mod restaurants;
mod service;

use anyhow::{Context, Result};
use maitre_booking::ApplyVenues;
use maitre_engine::{Flag, List, Name, Venue};
use maitre_identity::CreateKey;
use maitre_reservations::GetVenue;
use maitre_runtime::{Maitre, VenueRef};
use maitre_store::{Location, Scope};
use tokio::task::JoinSet;

const SUFFIX: &str = "-demo.db";
/// The first restaurant has enough of a past for its reports. A long one for all would slow the start.
const PAST_DAYS_OF_FIRST: i64 = 28;
const PAST_DAYS: i64 = 7;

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

/// Adds the demo's venues and bookings if they are missing, and returns some things to try, as
/// text.
pub(crate) async fn set_up(maitre: &Maitre, url: &str, location: &Location) -> Result<String> {
    let (files, mut missing) = (restaurants::all()?, Vec::new());
    for file in &files {
        let found = maitre
            .run(
                maitre.operator(),
                GetVenue { venue: VenueRef::Key(file.key.clone()), date_time: None },
            )
            .await;
        missing.extend(found.is_err().then(|| file.clone()));
    }
    maitre
        .run(maitre.operator(), ApplyVenues { venues: List(missing), force: Flag(false) })
        .await?;
    let venues = files.iter().filter_map(|file| Some(Venue::new(file.rid?, file.clone())));
    let first = venues.clone().next().context("the demo has no venues")?;
    let fill = |venue: Venue| {
        let (maitre, past_days) =
            (maitre.clone(), if venue.rid == first.rid { PAST_DAYS_OF_FIRST } else { PAST_DAYS });
        async move {
            bookings::fill(&maitre, &venue, past_days).await?;
            Ok((service::staff_today(&maitre, &venue).await?, venue.file.key.to_string()))
        }
    };
    let seated = venues.map(fill).collect::<JoinSet<_>>().join_all().await;
    let (_, busiest) =
        seated.into_iter().collect::<Result<Vec<_>>>()?.into_iter().max().unwrap_or_default();

    let create = CreateKey {
        scope: Scope::Admin,
        venues: List::default(),
        read_only: Flag(false),
        name: Some(Name::stored("demo")),
    };
    let key = maitre.run(maitre.operator(), create).await?.key.context("the key has no secret")?;
    let (count, rid) = (files.len(), first.rid);
    let (name, day) = (&first.file.name, first.today(maitre.now()).plus(3));
    Ok(format!(
        r#"The demo has {count} made-up restaurants. This is an admin key for them:

  export MAITRE_API_KEY={key}

Find a table for two at {name}:

  curl -H "Authorization: Bearer $MAITRE_API_KEY" \
    "{url}/v2/restaurants/{rid}/availability?party_size=2&start_date_time={day}T19:00"

Or say what you want in words: maitre reservation run --url {url}
Or give an agent the MCP address, which needs no key, and ask it for an Italian dinner in New York.
Once you have signed in, the busiest floor just now is at {url}/host/v/{busiest}?view=floor

The other commands work on the demo after: export MAITRE_DATABASE={location}
"#
    ))
}
