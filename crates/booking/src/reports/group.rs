//! The figures of a group's venues, side by side.

use maitre_engine::{Day, Name, Slug};
use maitre_runtime::{Access, Effect, Operation, Query, Reader, Result, Spec, VenueRef};
use maitre_store::tables::venues;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Figures, ShiftFigures, period, summing::sum_up};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetGroupReport {
    /// Any venue of the group.
    pub venue: VenueRef,
    /// Four weeks before to_date if left out.
    pub from_date: Option<Day>,
    /// Today if left out.
    pub to_date: Option<Day>,
}

#[derive(Clone, Default, Serialize, JsonSchema)]
pub struct GroupReport {
    pub total: Figures,
    /// Only those at which the caller is staff.
    pub venues: Vec<VenueFigures>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct VenueFigures {
    pub venue: Slug,
    #[schemars(extend("x-untrusted" = true))]
    pub name: Name,
    #[serde(flatten)]
    pub figures: Figures,
    pub shifts: Vec<ShiftFigures>,
}

impl Operation for GetGroupReport {
    const SPEC: Spec = Spec {
        name: "get_group_report",
        description: "Sum up covers, no-shows and money for each venue of a group, and for all \
                      together. For one venue day by day, use get_report.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
    };
    type Output = GroupReport;
}

impl Query for GetGroupReport {
    fn run(&self, reader: &mut Reader) -> Result<GroupReport> {
        let named = reader.own_venue(&self.venue)?;
        let period = period(self.from_date, self.to_date, named.today(reader.now))?;
        let mut rids = reader.read(|tx| venues::guest_group_of(tx, named.rid))?;
        rids.retain(|&rid| reader.caller.hosts(rid));
        rids.sort();
        let mut group = GroupReport::default();
        for rid in rids {
            let venue = reader.venue_by_rid(rid)?;
            let report = reader.read(|tx| sum_up(tx, &venue, &period))?;
            group.total.add(&report.total);
            group.venues.push(VenueFigures {
                venue: venue.file.key.clone(),
                name: venue.file.name.clone(),
                figures: report.total,
                shifts: report.shifts,
            });
        }
        Ok(group)
    }
}
