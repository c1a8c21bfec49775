//! An external command is charged when it ends. Until then it is counted here, so that calls made
//! at once cannot all spend the same credit.

use std::collections::HashMap;

use maitre_engine::CallerId;
use parking_lot::Mutex;

#[derive(Default)]
pub(crate) struct InFlight(Mutex<HashMap<CallerId, usize>>);

pub(crate) struct InFlightCall<'a> {
    in_flight: &'a InFlight,
    account: &'a CallerId,
    /// How many other calls of the account were running when this one began.
    pub others: usize,
}

impl InFlight {
    pub(crate) fn begin<'a>(&'a self, account: &'a CallerId) -> InFlightCall<'a> {
        let mut counts = self.0.lock();
        let count = counts.entry(account.clone()).or_default();
        *count += 1;
        InFlightCall { in_flight: self, account, others: *count - 1 }
    }
}

impl Drop for InFlightCall<'_> {
    fn drop(&mut self) {
        let mut counts = self.in_flight.0.lock();
        if let Some(count @ 2..) = counts.remove(self.account) {
            counts.insert(self.account.clone(), count - 1);
        }
    }
}
