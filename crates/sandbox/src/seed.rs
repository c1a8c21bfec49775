//! Seeds: the venues, the records and the time that a world starts from.

use std::sync::Arc;

use maitre_app::Settings;
use maitre_engine::{GivenTime, List, VenueFile, read_yaml};
use maitre_runtime::{Error, Maitre, Params};
use maitre_store::{Location, Store};
use maitre_text::{FileKind, FileMistake, Mistake};
use maitre_transfer::{GuestRecord, ReservationRecord, seed_records};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::sync::OnceCell;

use crate::{
    records::plain,
    world::{Environment, Origin},
};

pub(crate) const MAX_BYTES: usize = 8 << 20;
const BUILT_IN: [(&str, &str); 2] = [
    ("opentable-starter", include_str!("../seeds/opentable-starter.yaml")),
    ("city", include_str!("../seeds/city.yaml")),
];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Seed {
    /// The world's starting time. It is in the first venue's zone, unless it has an offset.
    pub now: GivenTime,
    pub venues: List<VenueFile, 1000>,
    #[serde(default)]
    pub guests: List<GuestRecord, 20_000>,
    #[serde(default)]
    pub reservations: List<ReservationRecord, 20_000>,
    #[serde(default)]
    pub calls: List<Step, 1000>,
}

/// What is put into a world before a task.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Given {
    guests: List<GuestRecord, 20_000>,
    reservations: List<ReservationRecord, 20_000>,
    calls: List<Step, 1000>,
}

/// An action that the operator runs, for what has no list of its own.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    action: String,
    #[serde(default)]
    params: Params,
}

/// Turns an operation's error into an error at a path in the seed. `otherwise` is the default path.
fn mistake(error: Error, otherwise: &str) -> Mistake {
    let field = error.details.field.as_deref().unwrap_or(otherwise);
    let problem = error.message.split_once(": ").filter(|(named, _)| field.ends_with(named));
    Mistake::new(field, problem.map_or(&*error.message, |(_, problem)| problem).to_owned())
}

impl Given {
    pub(crate) async fn put_into(self, maitre: &Maitre) -> Result<(), Mistake> {
        let restored =
            seed_records(maitre, &maitre.operator(), self.guests.0, self.reservations.0).await;
        restored.map_err(|error| mistake(error, "reservations"))?;
        for (n, Step { action, params }) in self.calls.0.into_iter().enumerate() {
            let outcome = maitre.operate(&action, params.into()).await;
            outcome.map_err(|error| Mistake::new(format!("calls[{n}]"), error.message.clone()))?;
        }
        Ok(())
    }
}

impl Seed {
    pub(crate) async fn build(self) -> Result<Origin, Mistake> {
        let Seed { now, venues, guests, reservations, calls } = self;
        let zone =
            venues.first().ok_or(Mistake::new("venues", "must have a venue"))?.timezone.clone();
        let now =
            zone.instant(zone.resolve(now).map_err(|problem| Mistake::new("now", problem))?).0;
        let (environment, broken) = (Environment::new(now, 0), |error| mistake(error, "venues"));
        let store = Store::open(&Location::Memory).map_err(|error| broken(error.into()))?;
        let maitre = environment.run(store, Settings::default());
        maitre.operate("apply_venues", json!({"venues": venues})).await.map_err(broken)?;
        Given { guests, reservations, calls }.put_into(&maitre).await?;
        let key = maitre
            .operate("create_key", json!({"scope": "admin", "name": "world"}))
            .await
            .map_err(broken)?;
        Ok(Origin::new(environment.save(&maitre).await.map_err(broken)?, zone, plain(&key["id"])))
    }
}

pub(crate) async fn from_text(text: &str) -> Result<Arc<Origin>, FileMistake> {
    let seed: Seed = read_yaml(text).map_err(|error| FileMistake::new(error, FileKind::Seed))?;
    let built = seed.build().await;
    built.map(Arc::new).map_err(|invalid| FileMistake::locate(text, invalid))
}

/// A built-in seed. Each is built once, and its worlds are copies.
pub(crate) async fn built_in(name: &str) -> Result<Arc<Origin>, Mistake> {
    static BUILT: [OnceCell<Arc<Origin>>; BUILT_IN.len()] = [const { OnceCell::const_new() }; _];
    let Some(n) = BUILT_IN.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)) else {
        let names = BUILT_IN.map(|(name, _)| name).join(", ");
        return Err(Mistake::new("seed", format!("must be one of {names}, or a seed of your own")));
    };
    let built = BUILT[n].get_or_try_init(|| from_text(BUILT_IN[n].1)).await;
    built.cloned().map_err(|error| Mistake::new("seed", error.to_string()))
}
