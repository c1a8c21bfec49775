//! Venues whose book is a provider's. Each is listed among our own, and each booking that we make at
//! one has a copy here, which is written before the order leaves.

mod actions;
mod announcing;
mod directory;
mod orders;
mod searching;
mod settling;

pub(crate) use actions::{SUPPORTED, relay_of};
use maitre_engine::{Reason, Reservation, Sent, Venue};
use maitre_integrations::providers::{Provider, Refusal, Trouble};
pub(crate) use orders::{Relay, Wanted};
pub(crate) use searching::{Heard, RemoteQueries, around};
pub(crate) use settling::{ListUnknownOrders, SettleOrder};

use crate::{
    Code, Error, Maitre, Result, error::Sequel, operations::asking_to_accept, runtime::Core,
};

/// What the calls that stay in our own book give as their provider.
pub const OWN: &str = "maitre";

impl Core {
    pub fn providers(&self) -> &[Provider] {
        self.integrations.as_ref().map_or(&[], |integrations| &integrations.providers)
    }

    /// With the venue's id there.
    pub fn provider_of<'a>(&'a self, venue: &'a Venue) -> Result<(&'a Provider, &'a str)> {
        let remote =
            venue.file.remote.as_ref().ok_or_else(|| Error::internal("a venue is not remote"))?;
        let provider = self.providers().iter().find(|provider| provider.name == remote.provider);
        let gone = || {
            Error::new(
                Code::Unsupported,
                "This server is no longer set up for that venue's provider.",
            )
        };
        Ok((provider.ok_or_else(gone)?, &remote.id))
    }
}

impl Maitre {
    /// Each provider's name and domain.
    pub fn providers(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.providers().iter().map(|provider| (&*provider.name, &*provider.domain))
    }
}

/// Refuses a venue whose book is not ours. Some operations then go on to its provider.
pub(crate) fn check_own(venue: &Venue) -> Result<()> {
    let refusal = || Error::new(Code::Unsupported, "That venue's provider cannot do this.");
    venue.file.remote.as_ref().map_or(Ok(()), |_| Err(refusal().then(Sequel::Relay(venue.rid))))
}

pub(crate) fn unsupported(field: &str) -> Error {
    Error::new(Code::Unsupported, format!("That venue's provider cannot take {field}."))
        .at(field)
        .hint("Leave that out, or contact the venue.")
}

/// The error for a reservation whose last order has had no answer, if it is one.
pub(crate) fn unconfirmed_order_error(r: &Reservation) -> Option<Error> {
    let error = match r.remote.as_ref()?.pending?.order {
        Sent::Cancellation => Error::new(
            Code::CancellationUnknown,
            "It is not known yet whether the cancellation went through.",
        ),
        Sent::Booking => Error::new(
            Code::BookingUnknown,
            "It is not known yet whether the booking went through.",
        ),
        Sent::Change { .. } => {
            Error::new(Code::BookingUnknown, "It is not known yet whether the change went through.")
        }
    };
    Some(error.with(|details| details.confirmation_number = Some(r.number)))
}

/// For a call that is known not to have done anything that matters.
fn explain(provider: &Provider, trouble: Trouble) -> Error {
    let (name, unavailable) = (&provider.name, |reason| {
        crate::operations::unavailable(reason, "The provider has no table.".into())
    });
    match trouble {
        Trouble::Refused(Refusal::Gone) => unavailable(Reason::Full).hint("Search again."),
        Trouble::Refused(Refusal::PartySize) => {
            unavailable(Reason::PartySize).hint("Contact the venue.")
        }
        Trouble::Refused(Refusal::HoldLapsed) => {
            Error::new(Code::HoldExpired, "The hold has expired.")
        }
        Trouble::Refused(Refusal::CardRequired) => Error::new(
            Code::CardRequired,
            "That time needs a card, which cannot be given to this provider from here.",
        )
        .hint("Choose a time that needs none, or tell the diner to contact the venue."),
        Trouble::Refused(Refusal::Duplicate) => Error::new(
            Code::DuplicateBooking,
            "The provider has another booking for this guest at that time.",
        ),
        Trouble::Refused(Refusal::Phone) => {
            Error::invalid("phone", "must be a number that the provider accepts")
        }
        Trouble::Refused(Refusal::Email) => {
            Error::invalid("email", "must be an address that the provider accepts")
        }
        Trouble::Refused(Refusal::AlreadyCancelled) => {
            Error::new(Code::InvalidTransition, "The venue has cancelled that booking.")
        }
        Trouble::Refused(Refusal::TooLate) => Error::new(
            Code::ProviderRefused,
            "The venue's deadline for changing or cancelling that booking has passed.",
        ),
        Trouble::Refused(Refusal::Missing) => Error::not_found("record at the provider"),
        Trouble::Refused(Refusal::FeeDue(fee)) => asking_to_accept(
            fee,
            format!("The restaurant asks that a late fee of {fee} is accepted."),
        ),
        Trouble::Refused(Refusal::Other(status)) => Error::new(
            Code::ProviderRefused,
            format!("The provider {name} refused, with status {status}."),
        )
        .then(Sequel::Log(format!("{name} answered {status}"))),
        Trouble::Busy(seconds) => {
            Error::new(Code::RateLimited, format!("The provider {name} is busy."))
                .retry_after(seconds)
        }
        Trouble::Unsent(cause) | Trouble::Lost(cause) => {
            Error::new(Code::Unavailable, format!("The provider {name} did not answer."))
                .retry_after(1)
                .then(Sequel::Log(format!("{name}: {cause}")))
        }
    }
}
