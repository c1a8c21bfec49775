//! Reading how a payment stands.

use maitre_engine::{OrBlank, PaymentId};
use maitre_runtime::{Access, Effect, Operation, PaymentView, Query, Reader, Result, Secret, Spec};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::checkout::Checkout;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetPayment {
    pub payment_id: PaymentId,
    /// From the same refusal. Not needed by the key or the diner who got it.
    #[serde(default)]
    pub manage_token: OrBlank<Secret>,
}

impl Operation for GetPayment {
    const SPEC: Spec = Spec {
        name: "get_payment",
        description: "See whether the diner has used a payment link, and get the booking's number once \
                      they have. Paying makes the booking, so do not book again.",
        access: Access::Anyone,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"payment_id": 1}"#,
    };
    type Output = PaymentView;
}

impl Query for GetPayment {
    fn run(&self, reader: &mut Reader) -> Result<PaymentView> {
        let token = self.manage_token.0.as_ref();
        Ok(reader
            .read(|tx| Checkout::find(tx, self.payment_id.0, reader.caller, token))?
            .view(reader.now))
    }
}
