//! Asking providers for their free times, from within a query.

use std::{collections::BTreeSet, sync::Arc};

use maitre_engine::{ConfirmationNumber, Day, PartySize, Reservation, Slug, Venue};
use maitre_integrations::{providers, providers::Offer};
use maitre_runtime::{BoxFuture, Error, Lookups, Maitre, Reader, Result};
use maitre_store::tables::reservations;
use tokio::{task::JoinSet, time::timeout};

use crate::{offers::provider_offers, settings::provider_deadline, unconfirmed::look_up_order};

/// The most calls to providers that one query may cause.
const MOST_ASKED: usize = 24;

#[derive(Clone)]
struct Search {
    venue: Arc<Venue>,
    day: Day,
    party: PartySize,
    /// The provider's id of a booking that would be given up.
    moving: Option<String>,
}

pub enum ProviderAnswer {
    Offers(Vec<Offer>),
    Failed(Error),
    /// The query has made as many calls to providers as it may.
    NotAsked,
}

impl ProviderAnswer {
    pub fn offers(self) -> Result<Vec<Offer>> {
        match self {
            ProviderAnswer::Offers(offers) => Ok(offers),
            ProviderAnswer::Failed(error) => Err(error),
            ProviderAnswer::NotAsked => Err(Error::invalid(
                "num_days",
                format!("must be at most {MOST_ASKED} at that venue"),
            )),
        }
    }
}

/// What a query wants from providers, and on its second run, their answers.
#[derive(Default)]
struct RemoteQueries {
    searches: Vec<Search>,
    /// A booking whose copy is to be brought up to date.
    stale: Option<ConfirmationNumber>,
    /// One answer for each search, once the providers have been asked.
    answers: Option<Vec<Result<Vec<Offer>>>>,
}

/// A remote venue's times on a day, in order. On a query's first run there are none.
pub fn ask_provider(
    reader: &Reader,
    venue: &Venue,
    day: Day,
    party: PartySize,
    moving: Option<ConfirmationNumber>,
) -> Result<ProviderAnswer> {
    let mut queries = reader.lookups::<RemoteQueries>()?;
    let place = queries
        .searches
        .iter()
        .position(|s| (s.venue.rid, s.day, s.party) == (venue.rid, day, party));
    Ok(match (&queries.answers, place) {
        (Some(answers), Some(n)) => {
            answers[n].clone().map_or_else(ProviderAnswer::Failed, ProviderAnswer::Offers)
        }
        (None, Some(_)) => ProviderAnswer::Offers(Vec::new()),
        (None, None) if queries.searches.len() < MOST_ASKED => {
            let moving =
                moving.map(|number| reader.read(|tx| reservations::get(tx, number))).transpose()?;
            let moving = moving.flatten().and_then(|r| r.remote?.id);
            queries.searches.push(Search {
                venue: reader.venue_by_rid(venue.rid)?,
                day,
                party,
                moving,
            });
            ProviderAnswer::Offers(Vec::new())
        }
        _ => ProviderAnswer::NotAsked,
    })
}

/// Asks for our copy of a remote booking to be refreshed before the query's second run.
pub fn refresh_remote_copy(reader: &Reader, reservation: &Reservation) -> Result<()> {
    reader.lookups::<RemoteQueries>()?.stale =
        reservation.remote.as_ref().map(|_| reservation.number);
    Ok(())
}

/// The providers that were asked and did not answer.
pub fn silent_providers(reader: &Reader) -> Result<BTreeSet<Slug>> {
    let queries = reader.lookups::<RemoteQueries>()?;
    let answered = queries.searches.iter().zip(queries.answers.iter().flatten());
    let failed = answered.filter(|(_, answer)| answer.is_err());
    Ok(failed.filter_map(|(search, _)| search.venue.provider()).collect())
}

impl Lookups for RemoteQueries {
    fn is_waiting(&self) -> bool {
        self.answers.is_none() && (!self.searches.is_empty() || self.stale.is_some())
    }

    fn fetch(mut self: Box<Self>, maitre: &Maitre) -> BoxFuture<'_, Box<dyn Lookups>> {
        Box::pin(async move {
            let mut tasks = JoinSet::new();
            for (n, Search { venue, day, party, moving }) in
                self.searches.iter().cloned().enumerate()
            {
                let maitre = maitre.clone();
                tasks.spawn(async move {
                    let search =
                        providers::Search { day, party, near: None, moving: moving.as_deref() };
                    (n, provider_offers(&maitre, &venue, &search).await)
                });
            }
            if let Some(number) = self.stale {
                // If the provider does not answer, our copy is shown as it was.
                drop(timeout(provider_deadline(maitre), look_up_order(maitre, number)).await);
            }
            let mut answers = tasks.join_all().await;
            answers.sort_by_key(|(n, _)| *n);
            self.answers = Some(answers.into_iter().map(|(_, answer)| answer).collect());
            self as Box<dyn Lookups>
        })
    }
}
