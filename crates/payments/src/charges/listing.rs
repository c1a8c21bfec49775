//! Charges and refunds, as staff see them.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::{ChargeId, ConfirmationNumber, Day, Instant, Money, Name, Rid};
use maitre_runtime::{
    Access, Cursor, Effect, Fields, Limit, Listing, Operation, Paging, Query, Reader, Result, Spec,
    VenueRef,
};
use maitre_store::{
    Charge, ChargeFilter, ChargeKind, ChargeState, Tx,
    tables::{charges, reservations},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListCharges {
    pub venue: VenueRef,
    pub confirmation_number: Option<ConfirmationNumber>,
    pub state: Option<ChargeState>,
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
    #[serde(default)]
    pub fields: Fields,
}

#[derive(Serialize, JsonSchema)]
pub struct ChargeList {
    pub charges: Listing<ChargeView>,
    pub next_cursor: Option<String>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Charge")]
pub struct ChargeView {
    pub charge_id: ChargeId,
    /// Null for a payment that came after its table had gone, and for its refund.
    pub confirmation_number: Option<ConfirmationNumber>,
    pub kind: ChargeKind,
    pub amount: Money,
    pub state: ChargeState,
    /// The processor's id of the payment.
    pub payment: Option<String>,
    pub failure: Option<String>,
    pub created_at: Instant,
}

impl ChargeView {
    pub fn is_in_trouble(&self) -> bool {
        !matches!(self.state, ChargeState::Pending | ChargeState::Succeeded)
    }

    /// Only such a charge can be sent again, with [`RetryRefund`].
    pub fn is_failed_refund(&self) -> bool {
        (self.kind, self.state) == (ChargeKind::Refund, ChargeState::Failed)
    }
}

impl From<Charge> for ChargeView {
    fn from(charge: Charge) -> ChargeView {
        let Charge { id, number, kind, amount, state, payment, failure, created_at, .. } = charge;
        ChargeView {
            charge_id: ChargeId(id),
            confirmation_number: number,
            kind,
            amount,
            state,
            payment,
            failure,
            created_at: Instant(created_at),
        }
    }
}

/// A charge that staff should look into.
#[derive(Clone, Serialize, JsonSchema)]
pub struct ChargeInTrouble {
    #[serde(flatten)]
    pub charge: ChargeView,
    /// Of its booking.
    pub service_day: Option<Day>,
    #[schemars(extend("x-untrusted" = true))]
    pub last_name: Option<Name>,
}

impl ChargeInTrouble {
    const SHOWN_FOR: SignedDuration = SignedDuration::from_hours(14 * 24);

    pub fn list(tx: &mut Tx, rid: Rid, now: Timestamp) -> Result<Vec<ChargeInTrouble>> {
        let mut shown = Vec::new();
        for charge in charges::in_trouble(tx, rid, now - Self::SHOWN_FOR)? {
            let booking =
                charge.number.map(|number| reservations::get(tx, number)).transpose()?.flatten();
            let is_unpaid_fee =
                (charge.kind, charge.state) == (ChargeKind::Fee, ChargeState::Failed);
            if !is_unpaid_fee || booking.as_ref().is_some_and(|r| r.fee.is_some()) {
                let (service_day, last_name) =
                    booking.map(|r| (r.sitting.day, r.contact.last_name)).unzip();
                let (charge, last_name) = (charge.into(), last_name.flatten());
                shown.push(ChargeInTrouble { charge, service_day, last_name });
            }
        }
        Ok(shown)
    }
}

impl Operation for ListCharges {
    const SPEC: Spec = Spec {
        name: "list_charges",
        description: "List a venue's deposits, fees and refunds, newest first, with those that failed. \
                      For what a guest owes, read the reservation.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
    };
    type Output = ChargeList;
}

impl Query for ListCharges {
    fn run(&self, reader: &mut Reader) -> Result<ChargeList> {
        let (rid, paging) = (
            Some(reader.own_venue(&self.venue)?.rid),
            Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields },
        );
        let filter = ChargeFilter {
            rid,
            number: self.confirmation_number,
            state: self.state,
            before: paging.after()?,
            ..Default::default()
        };
        let mut found = reader.read(|tx| charges::list(tx, &filter, paging.wanted()))?;
        let next_cursor = paging.cut(&mut found, |charge| charge.id);
        Ok(ChargeList {
            charges: paging.listing(found.into_iter().map(ChargeView::from).collect())?,
            next_cursor,
        })
    }
}
