//! A provider's free times.

use maitre_engine::{ClockTime, Venue};
use maitre_integrations::{
    providers,
    providers::{Offer, Refusal, Trouble},
};
use maitre_runtime::{Maitre, Result};
use tokio::time::timeout;

use crate::{
    errors::provider_error,
    settings::{provider_deadline, provider_of},
};

pub(crate) async fn provider_offers(
    maitre: &Maitre,
    venue: &Venue,
    search: &providers::Search<'_>,
) -> Result<Vec<Offer>> {
    let (provider, id) = provider_of(maitre, venue)?;
    let found = timeout(provider_deadline(maitre), provider.connector.search(id, search)).await;
    let mut offers = match found.unwrap_or(Err(Trouble::Lost("it is too slow".into()))) {
        Err(Trouble::Refused(Refusal::Gone | Refusal::PartySize)) => Vec::new(),
        found => found.map_err(|trouble| provider_error(provider, trouble))?,
    };
    // Of several offers for one time, the one that needs no request and no card is kept.
    offers.sort_by_key(|offer| (venue.zone().minute(offer.at), offer.is_request, offer.needs_card));
    offers.dedup_by_key(|offer| offer.at);
    Ok(offers)
}

/// The offers within two hours of a time of day. With no time, all of them.
pub fn offers_around(offers: Vec<Offer>, time: Option<ClockTime>) -> impl Iterator<Item = Offer> {
    offers.into_iter().filter(move |offer| {
        time.is_none_or(|time| {
            (offer.at.minutes_into(offer.at.date()) - time.minutes() + 120).rem_euclid(1440) <= 240
        })
    })
}
