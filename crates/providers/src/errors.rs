//! The errors for what a provider answers, or fails to.

use maitre_booking::{asking_to_accept, slot_unavailable};
use maitre_engine::{Reason, Reservation, Sent};
use maitre_integrations::providers::{Provider, Refusal, Trouble};
use maitre_runtime::{Code, Error};

pub fn unsupported(field: &str) -> Error {
    Error::new(Code::Unsupported, format!("That venue's provider cannot take {field}."))
        .at(field)
        .hint("Leave that out, or contact the venue.")
}

/// The error for a reservation whose last order has had no answer. None if it has no such order.
pub fn unconfirmed_order_error(r: &Reservation) -> Option<Error> {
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

/// The error for a failed call to a provider. Use it only if the call is known not to have booked,
/// changed or cancelled anything.
pub(crate) fn provider_error(provider: &Provider, trouble: Trouble) -> Error {
    let (name, unavailable) =
        (&provider.name, |reason| slot_unavailable(reason, "The provider has no table.".into()));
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
        .because(format!("{name} answered {status}")),
        Trouble::Busy(seconds) => {
            Error::new(Code::RateLimited, format!("The provider {name} is busy."))
                .retry_after(seconds)
        }
        Trouble::Unsent(cause) | Trouble::Lost(cause) => {
            Error::new(Code::Unavailable, format!("The provider {name} did not answer."))
                .retry_after(1)
                .because(format!("{name}: {cause}"))
        }
    }
}
