//! The places where features join the runtime, which knows none of them by name.

use std::{ops::Range, pin::Pin, sync::Arc};

use maitre_engine::{Contact, Minute, Money};
use maitre_store::Tx;
use serde::Serialize;
use serde_json::Value;

use crate::{
    call::{
        Call,
        payload::{Input, Output, Reply},
    },
    caller::Caller,
    error::Result,
    events::Event,
    maitre::{Core, Maitre},
    write_context::WriteContext,
};

pub type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// Follows an event, in its transaction. An error undoes the whole write.
pub(crate) type Subscriber = fn(&mut WriteContext, Event) -> Result<()>;

/// Runs before a new booking, and may refuse this guest a table for this period.
pub type GuestCheck = fn(&mut Tx, &Caller, &Contact, Range<Minute>) -> Result<()>;

#[derive(Default)]
pub struct Hooks {
    /// Each subscriber gets every event, in this order.
    pub subscribers: Vec<Subscriber>,
    pub guest_checks: Vec<GuestCheck>,
    /// None where all calls are free.
    pub meter: Option<Box<dyn Meter>>,
    pub interceptor: Option<Arc<dyn Interceptor>>,
}

/// Sees every call from every door, as the sandbox must. It passes a call on with
/// [`Maitre::call_directly`].
pub trait Interceptor: Send + Sync {
    fn call<'a>(
        &'a self,
        maitre: &'a Maitre,
        call: Call,
        input: Input,
    ) -> BoxFuture<'a, Result<Reply<Output>>>;
}

/// Charges for calls.
pub trait Meter: Send + Sync {
    /// None if this call is free.
    fn price_of(&self, call: &Call) -> Option<Money>;

    /// Refuses a call that its caller could not pay for, given that `others` of its calls are still
    /// running.
    fn check_funds(&self, core: &Core, tx: &mut Tx, call: &Call, others: usize) -> Result<()>;

    /// Records the charge in the call's own transaction. If the work `is_done` already, too little
    /// credit is recorded as a debt, and is not an error.
    fn bill(&self, ctx: &mut WriteContext, call: &Call, is_done: bool) -> Result<Option<Billing>>;

    /// Runs a call that carries its own payment, through [`Maitre::call_unpaid`].
    fn call_paying(
        &self,
        maitre: Maitre,
        call: Call,
        input: Input,
        price: Money,
    ) -> BoxFuture<'static, Result<Reply<Output>>>;
}

/// What a call cost.
#[derive(Clone, Debug, Serialize)]
pub struct Billing {
    pub charged: Money,
    /// The credit that is left, if the call was paid from credit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub balance: Option<Money>,
    /// The facilitator's answer, if the call was paid through x402.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settlement: Option<Value>,
}
