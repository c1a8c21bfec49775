//! Cards, deposits and fees. A checkout leads to a booking, and each charge is recorded before it is sent.

mod charging;
mod checkout;
mod completing;
mod failures;
mod operations;
mod paying;
mod plan;
mod reconciling;
mod staff_operations;
mod watching;

pub use checkout::{PaymentState, PaymentView};
pub(crate) use operations::*;
pub use paying::{PayAct, PayPage};
pub(crate) use plan::Plan;
pub(crate) use reconciling::{SECOND_THOUGHTS, charges_of, no_show_due_at};

pub(crate) use staff_operations::*;

use crate::{Code, Error, Result, runtime::Core};

impl Core {
    pub fn processor(&self) -> Result<&maitre_integrations::Processor> {
        let processor =
            self.integrations.as_ref().and_then(|integrations| integrations.cards.as_ref());
        processor.ok_or_else(|| {
            Error::new(Code::Unsupported, "This server takes no cards.")
                .hint("Contact the operator.")
        })
    }
}
