//! The words for a charge on a guest's card.

use maitre_payments::{ChargeKind, ChargeState, ChargeView};
use maitre_text::Locale;

/// Such as "Refund of $20.00: failed". The state is left out for a charge that succeeded.
pub(super) fn describe_charge(charge: &ChargeView, locale: Locale) -> String {
    let kind = match charge.kind {
        ChargeKind::Prepayment => "Prepayment",
        ChargeKind::Fee => "Fee",
        ChargeKind::Refund => "Refund",
    };
    let state = match charge.state {
        ChargeState::Succeeded => "",
        ChargeState::Pending => ": pending",
        ChargeState::Failed => ": failed",
        ChargeState::Unknown => ": unknown",
        ChargeState::Disputed => ": disputed",
    };
    format!("{kind} of {}{state}", locale.money(&charge.amount))
}
