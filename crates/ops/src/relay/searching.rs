//! A query never waits for a provider. It notes what it would ask, all of that is asked at once under
//! a deadline, and it runs again with the answers.

use std::{cell::RefCell, collections::BTreeSet, sync::Arc};

use maitre_engine::{ClockTime, ConfirmationNumber, Day, PartySize, Reservation, Slug, Venue};
use maitre_integrations::providers::{self, Offer, Trouble};
use tokio::{task::JoinSet, time::timeout};

use super::explain;
use crate::{Error, Maitre, Result, runtime::Reader};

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

#[derive(Default)]
pub(crate) struct RemoteQueries {
    searches: RefCell<Vec<Search>>,
    stale: RefCell<Option<ConfirmationNumber>>,
    /// One for each search, once they have been asked.
    answers: Option<Vec<Result<Vec<Offer>>>>,
}

pub(crate) enum Heard {
    Offers(Vec<Offer>),
    Silence(Error),
    /// The query has asked all that it may.
    NotAsked,
}

impl Heard {
    pub fn offers(self) -> Result<Vec<Offer>> {
        match self {
            Heard::Offers(offers) => Ok(offers),
            Heard::Silence(error) => Err(error),
            Heard::NotAsked => Err(Error::invalid(
                "num_days",
                format!("must be at most {MOST_ASKED} at that venue"),
            )),
        }
    }
}

impl Reader<'_> {
    /// A remote venue's times on a day, in order. On the first run there are none.
    pub fn ask_provider(
        &self,
        venue: &Venue,
        day: Day,
        party: PartySize,
        moving: Option<ConfirmationNumber>,
    ) -> Result<Heard> {
        self.require_blocking_thread()?;
        let mut searches = self.abroad.searches.borrow_mut();
        let place =
            searches.iter().position(|s| (s.venue.rid, s.day, s.party) == (venue.rid, day, party));
        Ok(match (&self.abroad.answers, place) {
            (Some(answers), Some(n)) => {
                answers[n].clone().map_or_else(Heard::Silence, Heard::Offers)
            }
            (None, Some(_)) => Heard::Offers(Vec::new()),
            (None, None) if searches.len() < MOST_ASKED => {
                let moving = moving
                    .map(|number| self.read(|tx| tx.reservation(number)))
                    .transpose()?
                    .flatten();
                let (venue, moving) =
                    (self.venue_numbered(venue.rid)?, moving.and_then(|r| r.remote?.id));
                searches.push(Search { venue, day, party, moving });
                Heard::Offers(Vec::new())
            }
            _ => Heard::NotAsked,
        })
    }

    /// Has our copy of a remote booking brought up to date before the second run.
    pub fn refresh(&self, reservation: &Reservation) {
        self.abroad.stale.replace(reservation.remote.as_ref().map(|_| reservation.number));
    }

    pub fn silent_providers(&self) -> BTreeSet<Slug> {
        let searches = self.abroad.searches.borrow();
        let failed = searches
            .iter()
            .zip(self.abroad.answers.iter().flatten())
            .filter(|(_, answer)| answer.is_err());
        failed
            .filter_map(|(search, _)| Some(search.venue.file.remote.as_ref()?.provider.clone()))
            .collect()
    }
}

impl RemoteQueries {
    pub fn is_waiting(&self) -> bool {
        self.answers.is_none()
            && (!self.searches.borrow().is_empty() || self.stale.borrow().is_some())
    }
}

impl Maitre {
    pub(crate) async fn ask_providers(&self, mut abroad: RemoteQueries) -> RemoteQueries {
        let (mut tasks, deadline) = (JoinSet::new(), self.0.provider_deadline);
        for (n, search) in abroad.searches.get_mut().iter().cloned().enumerate() {
            let maitre = self.clone();
            tasks.spawn(async move {
                let Search { venue, day, party, moving } = search;
                let search =
                    providers::Search { day, party, near: None, moving: moving.as_deref() };
                (n, maitre.offers(&venue, &search).await)
            });
        }
        if let Some(number) = *abroad.stale.get_mut() {
            // If the provider does not answer, our copy is shown as it was.
            drop(timeout(deadline, self.look_up(number)).await);
        }
        let mut answers = tasks.join_all().await;
        answers.sort_by_key(|(n, _)| *n);
        RemoteQueries {
            answers: Some(answers.into_iter().map(|(_, answer)| answer).collect()),
            ..abroad
        }
    }

    pub(super) async fn offers(
        &self,
        venue: &Venue,
        search: &providers::Search<'_>,
    ) -> Result<Vec<Offer>> {
        let (provider, id) = self.0.provider_of(venue)?;
        let found = timeout(self.0.provider_deadline, provider.connector.search(id, search)).await;
        let mut offers = match found.unwrap_or(Err(Trouble::Lost("it is too slow".into()))) {
            Err(Trouble::Refused(super::Refusal::Gone | super::Refusal::PartySize)) => Vec::new(),
            found => found.map_err(|trouble| explain(provider, trouble))?,
        };
        // Of several ways to have one time, the one that asks least is kept.
        offers.sort_by_key(|offer| {
            (venue.zone().minute(offer.at), offer.is_request, offer.needs_card)
        });
        offers.dedup_by_key(|offer| offer.at);
        Ok(offers)
    }
}

/// Those within two hours of a time of day, or with none, all.
pub(crate) fn around(offers: Vec<Offer>, time: Option<ClockTime>) -> impl Iterator<Item = Offer> {
    offers.into_iter().filter(move |offer| {
        time.is_none_or(|time| {
            (offer.at.minutes_into(offer.at.date()) - time.minutes() + 120).rem_euclid(1440) <= 240
        })
    })
}
