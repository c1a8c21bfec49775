//! The kitchen's view of a day.

use maitre_engine::*;
use maitre_store::{GuestFilter, ReservationFilter, ReservationOrder, Tx};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::VenueRef;
use crate::{
    Access, Effect, Result, Spec,
    catalogue::{Operation, Query},
    runtime::Reader,
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct GetKitchenSheet {
    venue: VenueRef,
    /// A service day.
    date: Day,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct KitchenSheet {
    /// Of all the parties that are expected or seated.
    covers: i64,
    /// Those of them that the kitchen must know something about.
    parties: Vec<KitchenLine>,
}

#[derive(Serialize, JsonSchema)]
struct KitchenLine {
    confirmation_number: ConfirmationNumber,
    date_time: LocalTime,
    party_size: PartySize,
    #[schemars(extend("x-untrusted" = true))]
    last_name: Option<Name>,
    tables: Vec<TableId>,
    #[serde(flatten)]
    extras: Extras,
    /// From the guest's record, whether or not this booking repeats them.
    #[schemars(extend("x-untrusted" = true))]
    allergies_on_record: Labels,
}

impl Operation for GetKitchenSheet {
    const SPEC: Spec = Spec {
        name: "get_kitchen_sheet",
        description: "List a day's allergies, diets, upgrades and requests, by party. For every \
                      party, use list_venue_reservations.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table", "date": "2026-11-14"}"#,
    };
    type Output = KitchenSheet;
}

impl Query for GetKitchenSheet {
    fn run(&self, reader: &mut Reader) -> Result<KitchenSheet> {
        let rid = reader.own_venue(&self.venue)?.rid;
        reader.read(|tx| self.sheet(tx, rid))
    }
}

impl GetKitchenSheet {
    fn sheet(&self, tx: &mut Tx, rid: Rid) -> Result<KitchenSheet> {
        let filter = ReservationFilter {
            day: Some(self.date),
            states: Some(&State::WITH_TABLE),
            ..Default::default()
        };
        let mut sheet = KitchenSheet { covers: 0, parties: Vec::new() };
        for r in tx.reservations(rid, &filter, ReservationOrder::ByTime(None), i32::MAX as usize)? {
            let filter = GuestFilter { gpid: r.gpid, seen_by: Some(&[rid]), ..Default::default() };
            let guest =
                r.gpid.map(|_| tx.guests(&filter, 1)).transpose()?.into_iter().flatten().next();
            let allergies_on_record = guest.map(|guest| guest.allergies).unwrap_or_default();
            sheet.covers += i64::from(r.sitting.party);
            if r.extras != Extras::default() || !allergies_on_record.is_empty() {
                sheet.parties.push(KitchenLine {
                    confirmation_number: r.number,
                    date_time: r.sitting.at,
                    party_size: r.sitting.party,
                    last_name: r.contact.last_name,
                    tables: r.sitting.tables,
                    extras: r.extras,
                    allergies_on_record,
                });
            }
        }
        Ok(sheet)
    }
}
