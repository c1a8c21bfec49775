//! The error codes, each with its meaning and its usual hint.

use schemars::JsonSchema;
use serde::Serialize;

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

            /// The usual advice on what to do next. An error may replace it with its own.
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
    ConfirmationRequired "confirmation_required" "Nothing is booked until the guest confirms, by a link that they were sent."
        "Ask the diner to open the link in their mail or text. That makes the booking: do not book again, and see get_enquiry."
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

impl Code {
    /// Whether a host's `override` can lift some of the refusals that have this code.
    pub fn may_yield_to_override(self) -> bool {
        use Code::{CardRequired, DuplicateBooking, InvalidRequest, SlotUnavailable};
        matches!(self, SlotUnavailable | CardRequired | DuplicateBooking | InvalidRequest)
    }
}
