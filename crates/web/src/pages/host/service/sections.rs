//! The form for a shift's note and its servers' sections.

use maitre_booking::{PlanShift, ShiftPlanView};
use maitre_engine::{Day, List, Section, Sections};
use maitre_runtime::Result;
use serde_json::{Map, Value, json};

use super::typed_tables::{as_ranges, tables_in_field};
use crate::pages::{Form, host::stand::Stand};

const MOST_SECTIONS: usize = 30;
const EMPTY_ROWS: usize = 2;
const FEWEST_ROWS: usize = 4;

pub(super) fn field(row: &usize, name: &str) -> String {
    format!("sections[{row}].{name}")
}

pub(super) fn row_count(plan: &ShiftPlanView) -> usize {
    (plan.sections.len().max(plan.last_sections.len()) + EMPTY_ROWS)
        .clamp(FEWEST_ROWS, MOST_SECTIONS)
}

/// What the inputs for these sections hold.
pub(super) fn section_values(
    sections: &Sections,
    rows: usize,
    stand: &Stand,
) -> Map<String, Value> {
    let row = |n: usize| {
        let section = sections.get(n);
        [
            (field(&n, "server"), json!(section.map(|it| &it.server))),
            (field(&n, "tables"), json!(section.map(|it| as_ranges(&it.tables, stand)))),
        ]
    };
    (0..rows).flat_map(row).collect()
}

pub(super) fn plan_values(plan: &ShiftPlanView, stand: &Stand) -> Value {
    let mut values = section_values(&plan.sections, row_count(plan), stand);
    values.insert("note".into(), json!(plan.note));
    values.into()
}

/// The change that the form makes to `plan`, and the one that takes it back.
pub(super) fn read_plan(
    form: &Form,
    stand: &Stand,
    day: Day,
    plan: &ShiftPlanView,
) -> Result<[PlanShift; 2]> {
    form.check_no_clash(&plan_values(plan, stand))?;
    let change = PlanShift {
        venue: stand.venue_ref(),
        date: Some(day),
        shift: form.field("shift")?,
        note: form.edited_text("note")?.map(|note| note.0.unwrap_or_default()),
        sections: form
            .changes_under("sections[")
            .then(|| typed_sections(form, stand))
            .transpose()?,
    };
    let undo = PlanShift {
        note: change.note.as_ref().map(|_| plan.note.clone().unwrap_or_default()),
        sections: change.sections.as_ref().map(|_| plan.sections.clone()),
        ..change.clone()
    };
    Ok([change, undo])
}

fn typed_sections(form: &Form, stand: &Stand) -> Result<Sections> {
    let is_typed = |n: &usize| form.has(&field(n, "server")) || form.has(&field(n, "tables"));
    let section = |n: usize| {
        let tables = tables_in_field(form, &field(&n, "tables"), stand)?.unwrap_or_default();
        Ok(Section { server: form.field(&field(&n, "server"))?, tables })
    };
    (0..MOST_SECTIONS).filter(is_typed).map(section).collect::<Result<_>>().map(List)
}
