//! The kitchen's view of a day.

use maitre_engine::{
    ConfirmationNumber, Day, Extras, Labels, LocalTime, Name, PartySize, Rid, State, TableId,
};
use maitre_runtime::{Access, Effect, Operation, Query, Reader, Result, Spec, VenueRef};
use maitre_store::{ReservationFilter, ReservationOrder, Tx, tables::reservations};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::views::history::{EarlierBookings, Histories};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetKitchenSheet {
    pub venue: VenueRef,
    /// A service day.
    pub date: Day,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct KitchenSheet {
    /// Of all the parties that are expected or seated.
    pub covers: i64,
    /// Those of them that the kitchen must know something about.
    pub parties: Vec<KitchenLine>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct KitchenLine {
    pub confirmation_number: ConfirmationNumber,
    pub date_time: LocalTime,
    pub party_size: PartySize,
    #[schemars(extend("x-untrusted" = true))]
    pub last_name: Option<Name>,
    pub tables: Vec<TableId>,
    #[serde(flatten)]
    pub extras: Extras,
    /// From the guest's record, whether or not this booking repeats them.
    #[schemars(extend("x-untrusted" = true))]
    pub allergies_on_record: Labels,
    /// What the guest's earlier bookings said, whether or not this one repeats it.
    pub earlier_bookings: Option<EarlierBookings>,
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
        let parties = reservations::list(
            tx,
            rid,
            &filter,
            ReservationOrder::ByTime(None),
            i32::MAX as usize,
        )?;
        let histories = Histories::read(tx, &parties)?;
        for r in parties {
            let (allergies_on_record, earlier_bookings) =
                (histories.allergies_on_record(&r), histories.earlier_bookings(&r));
            sheet.covers += i64::from(r.sitting.party);
            let extras = Extras { language: None, consents: Default::default(), ..r.extras };
            if extras != Extras::default()
                || !allergies_on_record.is_empty()
                || earlier_bookings.is_some()
            {
                sheet.parties.push(KitchenLine {
                    confirmation_number: r.number,
                    date_time: r.sitting.at,
                    party_size: r.sitting.party,
                    last_name: r.contact.last_name,
                    tables: r.sitting.tables,
                    extras,
                    allergies_on_record,
                    earlier_bookings,
                });
            }
        }
        Ok(sheet)
    }
}
