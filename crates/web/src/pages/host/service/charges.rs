//! The words for a charge on a guest's card.

use maitre_payments::{ChargeKind, ChargeState, ChargeView};
use maitre_text::Locale;

/// Such as "Refund of $20.00: failed". The state is left out for a charge that succeeded.
pub(super) fn describe_charge(charge: &ChargeView, locale: Locale) -> String {
    let kind = match charge.kind {
        ChargeKind::Prepayment => "service-charge-prepayment",
        ChargeKind::Fee => "service-charge-fee",
        ChargeKind::Refund => "service-charge-refund",
    };
    let words = locale.say_sum(kind, &charge.amount);
    let state = match charge.state {
        ChargeState::Succeeded => return words.into(),
        ChargeState::Pending => "service-charge-pending",
        ChargeState::Failed => "service-charge-failed",
        ChargeState::Unknown => "service-charge-unknown",
        ChargeState::Disputed => "service-charge-disputed",
    };
    locale.say(state).with("charge", words).into()
}
