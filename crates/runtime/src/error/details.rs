//! What an error body may carry beside its code and message.

use std::borrow::Cow;

use maitre_engine::{
    Area, Bill, ConfirmationNumber, EnquiryId, EntryId, Instant, LocalTime, Money, Name, PartySize,
    Problem, Reason, Slug, State, Strand, Terms,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::secret::Secret;

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Details {
    /// The input that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("enum" = Reason::CODES))]
    pub reason: Option<&'static str>,
    /// If the day is too far ahead: when it opens, on the venue's clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opens_at: Option<LocalTime>,
    /// Times that would work, nearest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alternatives: Option<Vec<LocalTime>>,
    /// The areas with room then, which a party gets only by naming them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub opt_in_areas: Vec<Area>,
    /// For a host who chose tables: the bookings that have them, and cannot be moved.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub in_the_way: Vec<ConfirmationNumber>,
    /// The same, with any holds and blocks.
    #[serde(skip)]
    pub tables_taken_by: Vec<EntryId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fee: Option<Money>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confirmation_number: Option<ConfirmationNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revision: Option<i64>,
    /// With card_required, where there is a way to give one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payment: Option<PaymentView>,
    /// The same as in payment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payment_url: Option<String>,
    /// Of the action.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price: Option<Money>,
    /// What an x402 payment must meet. Each door has its own place for it.
    #[serde(skip)]
    pub accepts: Option<serde_json::Value>,
    /// With confirmation_required: what get_enquiry can follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enquiry_id: Option<EnquiryId>,
    /// Opens that enquiry, or the reservation whose booking is unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manage_token: Option<Secret>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<State>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grace_ends_at: Option<Instant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stranded: Option<Vec<Stranded>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retry_after_seconds: Option<u32>,
    /// Why there is no table, of which `reason` is only the code.
    #[serde(skip)]
    pub no_table: Option<Reason>,
    /// What is wrong with the value of `field`, without the field's name.
    #[serde(skip)]
    pub problem: Option<String>,
    /// The same, if it is one of the engine's problems, for a page to translate.
    #[serde(skip)]
    pub typed_problem: Option<Problem>,
    /// The kind of record that was not found.
    #[serde(skip)]
    pub missing: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PaymentState {
    Open,
    /// A saved card is being charged.
    Charging,
    /// The booking is made, the fee is paid, or the credit is added.
    Done,
    /// It was paid after its table had gone. Any money goes back.
    Refunded,
    Expired,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Payment")]
pub struct PaymentView {
    pub payment_id: i64,
    /// Only done means that there is a booking.
    pub state: PaymentState,
    /// For the person who pays. Never ask them for a card number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payment_url: Option<String>,
    /// Opens this payment, and then its booking. Given once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manage_token: Option<Secret>,
    /// To pay now. With 0, the card is only kept for any fee.
    pub amount: Money,
    pub terms: Option<Terms>,
    /// The same terms, in sentences.
    pub summary: Vec<String>,
    /// All that the booking pays in advance, item by item.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bill: Option<Bill>,
    /// For a payment that staff asked for: unpaid by then, the booking is cancelled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due_at: Option<Instant>,
    /// Tell the diner each of these before they pay.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub warnings: Vec<String>,
    /// A payment after this gets the table only if it is still free.
    pub held_until: Option<Instant>,
    pub confirmation_number: Option<ConfirmationNumber>,
}

/// A booking that a change to its venue does not provide for.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Stranded {
    pub venue: Slug,
    pub confirmation_number: ConfirmationNumber,
    pub date_time: LocalTime,
    pub party_size: PartySize,
    #[schemars(extend("x-untrusted" = true))]
    pub last_name: Option<Name>,
    pub reason: Strand,
    pub message: Cow<'static, str>,
}
