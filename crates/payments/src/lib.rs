//! Guests' money. A `checkout` waits for a card, `charges` records what is to be charged or refunded,
//! and `processing` talks to the card processor. Each charge is recorded before it is sent.

mod charges;
mod checkout;
mod processing;
mod processor;
mod requests;
mod saved_cards;

pub use charges::{
    listing::{ChargeInTrouble, ChargeList, ChargeView, ListCharges},
    operations::{RefundPayment, Refunded, RetryRefund, VoidCharge},
    reconciling::{follow_with_charges, no_show_due_at},
};
pub use checkout::{
    CheckoutParty, close_checkout, deadline_of_checkout,
    get_payment::GetPayment,
    opening::{hold_of_earlier_checkout, open_checkout, open_purchase},
    party_of_checkout, payment_url,
    pending_booking::PendingBooking,
    reservation_of_checkout,
};
pub use maitre_store::{ChargeKind, ChargeState};
pub use processing::{
    due::send_due_charges,
    paying::{PAID, PayAct, PayPage, pay},
    watching::{handle_stripe_webhook, keep_watching_disputes},
};
pub use processor::{card_processor, check_takes_cards};
pub use requests::{
    follow_with_payment_links,
    lapsing::release_unpaid_bookings,
    link_to_request,
    operations::{CreatePaymentLink, RequestPayment, WithdrawPaymentRequest, WithdrawnPayment},
};
pub use saved_cards::{CardList, ListSavedCards, PayWithSavedCard, RemoveSavedCard, SavedCard};
