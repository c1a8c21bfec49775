//! A shift's note, and its servers' sections.

use std::collections::HashSet;

use maitre_engine::{
    ClockTime, Day, Line, OrBlank, Problem, Sections, Shift, ShiftPlan, Text, Venue,
};
use maitre_runtime::{
    Access, Command, Effect, Error, Operation, Result, Spec, VenueRef, WriteContext,
};
use maitre_store::{Tx, tables::shift_plans};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::stand::online_stops::shift_named;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ShiftPlan")]
pub struct ShiftPlanView {
    /// The shift's.
    pub first_seating: ClockTime,
    #[schemars(extend("x-untrusted" = true))]
    pub note: Option<Text<2000>>,
    pub sections: Sections,
    /// If it has no sections, those that the same shift last had.
    #[serde(skip)]
    pub last_sections: Sections,
}

impl ShiftPlanView {
    /// One for each of the day's shifts, in their order.
    pub fn all(tx: &mut Tx, venue: &Venue, day: Day) -> Result<Vec<ShiftPlanView>> {
        let (stored, shifts) =
            (shift_plans::of_day(tx, venue.rid, day)?, venue.file.shifts_on(day));
        let view = |shift: &Shift| {
            let mut view = ShiftPlanView::new(shift, plan_among(&stored, venue, day, shift));
            if view.sections.is_empty() {
                let key = shift.plan_key(shifts.clone());
                let last = shift_plans::last_with_sections(tx, venue.rid, &key, day)?;
                view.last_sections = last.map(|plan| plan.sections).unwrap_or_default();
            }
            Ok(view)
        };
        shifts.clone().map(view).collect()
    }

    fn new(shift: &Shift, ShiftPlan { note, sections, .. }: ShiftPlan) -> ShiftPlanView {
        ShiftPlanView {
            first_seating: shift.first_seating,
            note,
            sections,
            last_sections: Sections::default(),
        }
    }
}

/// The shift's plan, or an empty one.
fn plan_among(stored: &[ShiftPlan], venue: &Venue, day: Day, shift: &Shift) -> ShiftPlan {
    let key = shift.plan_key(venue.file.shifts_on(day));
    let found = stored.iter().find(|plan| plan.shift == key).cloned();
    found.unwrap_or(ShiftPlan { day, shift: key, note: None, sections: Sections::default() })
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlanShift {
    pub venue: VenueRef,
    /// The venue's own today if left out.
    pub date: Option<Day>,
    /// A shift's name or its first seating. It may be left out on a day with one shift.
    #[serde(default)]
    pub shift: OrBlank<Line<100>>,
    /// For the staff. Empty removes it.
    pub note: Option<Text<2000>>,
    /// Replaces them all. A table is in one section at most.
    pub sections: Option<Sections>,
}

impl Operation for PlanShift {
    const SPEC: Spec = Spec {
        name: "plan_shift",
        description: "Set the note or the servers' sections for one shift of one day. Send only what \
                      changes. Guests never see them, and get_service reads them.",
        access: Access::Host,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"venue": "harbor-table", "date": "2026-11-14", "note": "No oysters tonight.",
                     "sections": [{"server": "Ana", "tables": ["T1", "T2"]}]}"#,
    };
    type Output = ShiftPlanView;
}

impl Command for PlanShift {
    fn run(self, ctx: &mut WriteContext) -> Result<ShiftPlanView> {
        let venue = ctx.lock_named_venue(&self.venue)?;
        let day = self.date.unwrap_or(venue.today(ctx.now));
        let shift = match (&self.shift.0, &Vec::from_iter(venue.file.shifts_on(day))[..]) {
            (Some(name), _) => shift_named(&venue, day, name)?,
            (None, [only]) => only,
            (None, _) => {
                return Err(Error::invalid("shift", "is required, unless the day has exactly one"));
            }
        };
        let mut plan =
            plan_among(&shift_plans::of_day(ctx.tx, venue.rid, day)?, &venue, day, shift);
        if let Some(sections) = self.sections {
            check_sections(&venue, &sections)?;
            plan.sections = sections;
        }
        plan.note = self.note.or(plan.note).filter(|note| !note.is_empty());
        shift_plans::put(ctx.tx, venue.rid, &plan)?;
        Ok(ShiftPlanView::new(shift, plan))
    }
}

fn check_sections(venue: &Venue, sections: &Sections) -> Result<()> {
    let mut seen = HashSet::new();
    for (n, section) in sections.iter().enumerate() {
        for id in section.tables.iter() {
            let field = format!("sections[{n}].tables");
            if !venue.has_table(id) {
                return Err(Error::invalid(field, Problem::UnknownTable(id.clone())));
            } else if !seen.insert(id) {
                return Err(Error::invalid(field, Problem::TableInTwoSections(id.clone())));
            }
        }
    }
    Ok(())
}
