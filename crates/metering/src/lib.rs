//! Charging for actions, for an operator who runs Maitre for others. With no price set, all is free.

mod billing;
mod operations;
mod prices;
mod x402;

pub use billing::follow_with_ledger;
pub use operations::{
    BuyCredit, GetLedger, GetPricing, GrantCredit, Granted, Ledger, LedgerView, Pricing,
    RegisterAgent,
};
pub use prices::{Metering, is_priced};
