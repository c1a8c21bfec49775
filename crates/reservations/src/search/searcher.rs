//! What the searches for free times share: the party that searches, and why it found nothing.

use std::sync::Arc;

use maitre_booking::{count_turned_away, hint_for, inputs, search_for};
use maitre_engine::{
    Area, Ask, ConfirmationNumber, Day, Labels, LocalTime, PartySize, Reason, Venue,
};
use maitre_integrations::providers;
use maitre_providers::{ask_provider, unsupported};
use maitre_runtime::{Error, Reader, Result, Secret, VenueRef};
use maitre_text::english;
use schemars::JsonSchema;
use serde::Serialize;

/// Why a search found nothing.
#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "Nothing")]
pub struct NoTimes {
    #[schemars(extend("enum" = Reason::CODES))]
    pub reason: &'static str,
    pub message: String,
    /// If the day is too far ahead: when it opens, on the venue's clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opens_at: Option<LocalTime>,
    /// What to try next.
    pub hint: &'static str,
    /// Times that would work, nearest first.
    pub alternatives: Vec<LocalTime>,
    /// The reason, of which `reason` is only the code.
    #[serde(skip)]
    pub why: Reason,
}

impl NoTimes {
    pub fn is_closed(&self) -> bool {
        matches!(self.why, Reason::Closed | Reason::BetweenSeatings | Reason::AreaClosed)
    }

    /// If so, a request may get the party a table where the waitlist never would.
    pub fn is_about_party_size(&self) -> bool {
        matches!(self.why, Reason::PartySize | Reason::WrongTables)
    }

    /// Whether a request or a place on the waitlist could still lead to a table that day.
    pub fn is_worth_enquiring(&self) -> bool {
        !self.is_closed() && !self.why.is_of_window()
    }
}

/// The fields that both searches for times take.
pub(crate) struct SearchInput<'a> {
    pub party: PartySize,
    pub area: Option<&'a Area>,
    pub needs: Option<&'a Labels>,
    /// A reservation to be moved, which `token` opens.
    pub moving: Option<ConfirmationNumber>,
    pub token: Option<&'a Secret>,
}

/// A party that searches at one venue, and the reservation that it would move.
#[derive(Clone)]
pub(crate) struct Searcher {
    pub venue: Arc<Venue>,
    pub ask: Ask,
    pub moving: Option<ConfirmationNumber>,
}

impl Searcher {
    pub(crate) fn new(
        reader: &mut Reader,
        venue: &VenueRef,
        SearchInput { party, area, needs, moving, token }: SearchInput,
    ) -> Result<Searcher> {
        let venue = reader.venue(venue)?;
        let before = moving.map(|number| reader.managed(number, token)).transpose()?;
        if before.as_ref().is_some_and(|reservation| reservation.rid != venue.rid) {
            return Err(Error::invalid("confirmation_number", "is a booking at another venue"));
        }
        if venue.provider().is_some() && area.is_some() {
            return Err(unsupported("area"));
        }
        let sitting = before.as_ref().map(|reservation| &reservation.sitting);
        let ask = inputs::ask(&venue, party, sitting, area, needs)?;
        Ok(Searcher { venue, ask, moving })
    }

    /// The provider's offers on these days, or None for a venue in this server's book.
    pub(crate) fn provider_offers(
        &self,
        reader: &Reader,
        days: impl Iterator<Item = Day>,
    ) -> Result<Option<Vec<providers::Offer>>> {
        let ask =
            |day| ask_provider(reader, &self.venue, day, self.ask.party, self.moving)?.offers();
        self.venue
            .provider()
            .map(|_| Ok(days.map(ask).collect::<Result<Vec<_>>>()?.concat()))
            .transpose()
    }

    pub(crate) fn no_times(
        &self,
        reader: &Reader,
        why: Reason,
        wanted: LocalTime,
    ) -> Result<NoTimes> {
        if self.venue.provider().is_some() {
            let message = "The venue's provider has no table for that party then.";
            let (why, hint) = (Reason::Full, "Try another time, day or venue.");
            return Ok(NoTimes {
                reason: why.code(),
                message: message.into(),
                opens_at: None,
                hint,
                alternatives: Vec::new(),
                why,
            });
        }
        if self.moving.is_none() {
            count_turned_away(reader, &self.venue, wanted, self.ask.party, why);
        }
        let alternatives =
            search_for(reader, &self.venue, &self.ask, self.moving)?.nearest(wanted)?;
        let opens_at = self.venue.opens_at(wanted, why);
        let (message, hint) = (english::reason(why, opens_at), hint_for(why));
        Ok(NoTimes { reason: why.code(), message, opens_at, hint, alternatives, why })
    }
}
