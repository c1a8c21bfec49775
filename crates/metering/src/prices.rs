//! Which calls cost what.

use maitre_engine::Money;
use maitre_integrations::Integrations;
use maitre_runtime::{Access, Code, Core, Error, Spec};

/// The operations that are always free: those that give something up, pay, or say what can be done.
const FREE: &str = "cancel_reservation cancel_conversation cancel_hold leave_waitlist withdraw_request \
    disconnect poll_connection poll_reservation get_payment pay_with_saved_card remove_saved_card \
    confirm_enquiry list_actions get_pricing register_agent";

#[derive(Clone, Copy, Debug, Default)]
pub struct Metering {
    pub action_price: Option<Money>,
    /// The credit in one block, in minor units of the same currency.
    pub block_minor: i64,
    /// Whether anyone may get a limited key.
    pub open_registration: bool,
}

impl Metering {
    pub fn of(core: &Core) -> Metering {
        core.feature().copied().unwrap_or_default()
    }
}

pub fn is_priced(spec: &Spec) -> bool {
    matches!(spec.access, Access::Anyone | Access::Diner)
        && !FREE.split(' ').any(|free| free == spec.name)
}

pub(crate) fn payment_required(core: &Core, price: Money, why: &str) -> Error {
    let facilitator =
        core.feature::<Integrations>().and_then(|integrations| integrations.x402.as_ref());
    Error::new(Code::PaymentRequired, format!("This action costs {price}. {why}")).with(|details| {
        (details.price, details.accepts) =
            (Some(price), facilitator.map(|own| own.requirements.clone()));
    })
}
