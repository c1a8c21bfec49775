//! The one error body. Its messages and hints never quote what a guest or a venue wrote.

use std::{
    borrow::Cow,
    fmt,
    ops::{Deref, DerefMut},
};

use maitre_engine::{
    ConfirmationNumber, Instant, Invalid, LocalTime, Money, Problem, Reason, State,
};
use maitre_store::StoreError;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{operations::Stranded, runtime::Near};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A message may quote the caller's own mistake, but not a megabyte of it.
const LONGEST_MESSAGE: usize = 600;

macro_rules! codes {
    ($($code:ident $name:literal $meaning:literal $hint:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
        #[schemars(rename = "ErrorCode")]
        pub enum Code { $(#[serde(rename = $name)] $code),* }

        impl Code {
            pub const ALL: &[Code] = &[$(Code::$code),*];

            pub fn name(self) -> &'static str {
                match self { $(Code::$code => $name),* }
            }

            pub fn meaning(self) -> &'static str {
                match self { $(Code::$code => $meaning),* }
            }

            /// What to do next, unless an error knows better.
            pub fn hint(self) -> &'static str {
                match self { $(Code::$code => $hint),* }
            }
        }
    };
}

codes! {
    InvalidRequest "invalid_request" "An input is wrong, missing or unknown."
        "Correct the field and send the request again."
    IdempotencyConflict "idempotency_conflict" "The idempotency key was used for another request."
        "Use a new idempotency key for each new request."
    Unauthorized "unauthorized" "No key was sent, or it does not work."
        "Send a working key or token as Authorization: Bearer."
    Forbidden "forbidden" "The key does not allow this."
        "Ask the operator for a key that allows this."
    NotFound "not_found" "There is no such record, or the caller may not see it."
        "Check the id, and that this caller may see the record."
    MethodNotAllowed "method_not_allowed" "The route does not take that method."
        "Use one of the methods in the Allow header."
    CardRequired "card_required" "The booking needs a card or a deposit."
        "Give the diner the payment_url. If there is none, use request_reservation."
    CardDeclined "card_declined" "The card was declined, and nothing was charged."
        "Give the diner the payment_url, to try another card."
    PaymentRequired "payment_required" "The server charges for this action."
        "See /pricing for the ways to pay and to get a key. cancel_reservation and cancel_conversation are free."
    SlotUnavailable "slot_unavailable" "That time cannot be booked."
        "Offer one of the alternatives."
    HoldExpired "hold_expired" "The hold has lapsed or has been used."
        "Take a new hold, then book with it."
    DuplicateBooking "duplicate_booking" "This caller has booked this guest at an overlapping time."
        "Use that reservation, or change it. Do not book again."
    RevisionConflict "revision_conflict" "The record has changed since it was read."
        "Read the reservation again, and decide on what it says."
    InvalidTransition "invalid_transition" "The record's state does not allow this."
        "Read the reservation to see its state."
    GracePeriod "grace_period" "The party is not yet late enough to be a no-show."
        "Wait until grace_ends_at."
    FeeDue "fee_due" "Cancelling costs a fee that the call has not accepted."
        "Ask the diner. If they agree, send again with accept_fee set to the fee."
    Declined "declined" "The person was asked, and did not say yes."
        "Tell the person that nothing was changed. Do not send it again."
    WouldStrand "would_strand" "The change would leave bookings with no table or shift."
        "Move or cancel those bookings first, or apply with force."
    Unsupported "unsupported" "This server, or the venue's provider, cannot do this."
        "Call list_actions with the venue to see what it supports."
    ProviderRefused "provider_refused" "The venue's provider refused."
        "Nothing was changed. Tell the diner to contact the venue."
    BookingUnknown "booking_unknown" "A provider gave no clear answer to a booking or a change."
        "Do not send it again. Read the reservation until its state settles."
    CancellationUnknown "cancellation_unknown" "A provider gave no clear answer to a cancellation."
        "Do not send it again. Read the reservation until its state settles."
    TooLarge "too_large" "The request is too large."
        "Send less at a time."
    RateLimited "rate_limited" "A rate or a quota has been reached."
        "Wait for retry_after_seconds, then send the request again."
    Unavailable "unavailable" "The database or another service did not answer. A write may have happened."
        "Send the request again shortly, with the same idempotency key."
    Internal "internal" "Maitre failed, and changed nothing."
        "Tell the operator the request_id."
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Error(Box<Body>);

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Error")]
pub struct Body {
    pub code: Code,
    pub message: String,
    /// Whether the same request may succeed if it is sent again later.
    pub retryable: bool,
    /// What to do next.
    pub hint: Cow<'static, str>,
    #[serde(flatten)]
    pub details: Details,
    pub request_id: String,
    #[serde(skip)]
    pub(crate) sequel: Option<Sequel>,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Details {
    /// The input that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("enum" = Reason::CODES))]
    pub reason: Option<&'static str>,
    /// Times that would work, nearest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alternatives: Option<Vec<LocalTime>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fee: Option<Money>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confirmation_number: Option<ConfirmationNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revision: Option<i64>,
    /// With card_required, where there is a way to give one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payment: Option<crate::PaymentView>,
    /// The same as in payment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payment_url: Option<String>,
    /// Of the action.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price: Option<Money>,
    /// What an x402 payment must meet. Each door has its own place for it.
    #[serde(skip)]
    pub accepts: Option<serde_json::Value>,
    /// Opens the reservation whose booking is unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manage_token: Option<crate::Secret>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<State>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grace_ends_at: Option<Instant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stranded: Option<Vec<Stranded>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retry_after_seconds: Option<u32>,
}

/// What the runtime must still do about an error before a caller sees it.
#[derive(Clone, Debug)]
pub(crate) enum Sequel {
    /// Run the query again on a thread that may block.
    NeedsPatience,
    /// Find the alternatives, now that the venue's lock is released.
    FindAlternatives(Near),
    /// Send the call on to this venue's provider, if it is one that can be.
    Relay(maitre_engine::Rid),
    /// Hold the table and make a payment link, now that the refused booking is undone.
    OpenCheckout(Box<crate::cards::Plan>),
    /// Tell the operator the cause.
    Log(String),
}

impl Error {
    pub fn new(code: Code, message: impl Into<String>) -> Error {
        let mut message = message.into();
        message.truncate(message.floor_char_boundary(LONGEST_MESSAGE));
        Error(Box::new(Body {
            code,
            message,
            retryable: matches!(code, Code::RateLimited | Code::Unavailable),
            hint: code.hint().into(),
            details: Details::default(),
            request_id: String::new(),
            sequel: None,
        }))
    }

    pub fn invalid(field: impl Into<String>, problem: impl Into<Problem>) -> Error {
        Invalid::new(field, problem).into()
    }

    pub fn key_needed() -> Error {
        Error::new(Code::Unauthorized, "This needs a key.")
    }

    pub fn not_found(what: &str) -> Error {
        Error::new(Code::NotFound, format!("There is no such {what}."))
    }

    pub(crate) fn unavailable(cause: impl ToString) -> Error {
        let error = Error::new(Code::Unavailable, "The book cannot be reached just now.");
        error.retry_after(1).then(Sequel::Log(cause.to_string()))
    }

    pub fn internal(cause: impl ToString) -> Error {
        Error::new(Code::Internal, "Maitre failed. Nothing was changed.")
            .then(Sequel::Log(cause.to_string()))
    }

    pub fn hint(mut self, hint: impl Into<Cow<'static, str>>) -> Error {
        self.0.hint = hint.into();
        self
    }

    pub fn at(self, field: impl Into<String>) -> Error {
        let mut field = field.into();
        field.truncate(field.floor_char_boundary(LONGEST_MESSAGE));
        self.with(|details| details.field = Some(field))
    }

    pub fn retry_after(self, seconds: u32) -> Error {
        self.with(|details| details.retry_after_seconds = Some(seconds.max(1)))
    }

    pub(crate) fn with(mut self, set: impl FnOnce(&mut Details)) -> Error {
        set(&mut self.details);
        self
    }

    pub(crate) fn then(mut self, sequel: Sequel) -> Error {
        self.sequel = Some(sequel);
        self
    }
}

impl Deref for Error {
    type Target = Body;

    fn deref(&self) -> &Body {
        &self.0
    }
}

impl DerefMut for Error {
    fn deref_mut(&mut self) -> &mut Body {
        &mut self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<Invalid> for Error {
    fn from(invalid: Invalid) -> Error {
        Error::new(Code::InvalidRequest, format!("{invalid}.")).at(invalid.field)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Error {
        match error {
            StoreError::Unreadable(_) => Error::internal(error),
            _ => Error::unavailable(error),
        }
    }
}
