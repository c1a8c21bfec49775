//! An errand is charged when it ends. Until then it is counted here, so that calls made at once
//! cannot all spend the same credit.

use std::collections::HashMap;

use maitre_engine::CallerId;
use parking_lot::Mutex;

#[derive(Default)]
pub(crate) struct Errands(Mutex<HashMap<CallerId, usize>>);

pub(crate) struct Unbilled<'a> {
    errands: &'a Errands,
    account: &'a CallerId,
    /// How many of the account's were on their way as it began.
    pub others: usize,
}

impl Errands {
    pub fn begin<'a>(&'a self, account: &'a CallerId) -> Unbilled<'a> {
        let mut counts = self.0.lock();
        let count = counts.entry(account.clone()).or_default();
        *count += 1;
        Unbilled { errands: self, account, others: *count - 1 }
    }
}

impl Drop for Unbilled<'_> {
    fn drop(&mut self) {
        let mut counts = self.errands.0.lock();
        if let Some(count @ 2..) = counts.remove(self.account) {
            counts.insert(self.account.clone(), count - 1);
        }
    }
}
