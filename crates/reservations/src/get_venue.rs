//! Reading one venue.

use maitre_booking::{MenuView, VenueView, inputs};
use maitre_engine::GivenTime;
use maitre_runtime::{Access, Effect, Operation, Query, Reader, Result, Spec, VenueRef};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetVenue {
    pub venue: VenueRef,
    /// Gives the policies for this time, since a shift may have its own menu, deposit or card rule.
    pub date_time: Option<GivenTime>,
}

impl Operation for GetVenue {
    const SPEC: Spec = Spec {
        name: "get_venue",
        description: "Read a restaurant's address, phone, hours, fees, menu link and facts, such as \
                      parking. It does not say which times are free.",
        access: Access::Anyone,
        effect: Effect::Searches,
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
    };
    type Output = VenueView;
}

impl Query for GetVenue {
    fn run(&self, reader: &mut Reader) -> Result<VenueView> {
        let venue = reader.venue(&self.venue)?;
        let mut view = VenueView::new(reader.core, &venue, reader.caller, reader.now);
        if let Some(given) = self.date_time {
            let at = inputs::local_time(&venue, given)?;
            (view.policies.terms, view.menu) = (venue.terms_at(at), MenuView::at(&venue, at));
        }
        Ok(view)
    }
}
