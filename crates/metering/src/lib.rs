//! Charging for actions, for an operator who runs Maitre for others. With no price set, all is free.

mod billing;
mod operations;
mod x402;

pub use billing::{Metering, follow_with_ledger, is_priced};
pub use operations::{
    BuyCredit, GetLedger, GetPricing, GrantCredit, Granted, Ledger, LedgerView, Pricing,
    RegisterAgent,
};
