//! What the staff plan for one shift of one day: a note, and who serves which tables.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Day, Line, List, Name, Shift, TableId, Text};

pub type Sections = List<Section, 30>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Section {
    #[schemars(extend("x-untrusted" = true))]
    pub server: Name,
    pub tables: List<TableId, 500>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShiftPlan {
    pub day: Day,
    /// See [`Shift::plan_key`].
    pub shift: Line<110>,
    pub note: Option<Text<2000>>,
    pub sections: Sections,
}

impl Shift {
    /// What finds the shift's plan among those of its day. A name outlasts a change of hours, so it
    /// is used unless another of `day_shifts` has it too.
    pub fn plan_key<'a>(&self, day_shifts: impl Iterator<Item = &'a Shift>) -> Line<110> {
        let is_unique = day_shifts.filter(|other| other.name == self.name).count() == 1;
        match self.name.as_ref().filter(|_| is_unique) {
            Some(name) => Line::stored(&**name),
            None => Line::stored(self.first_seating.to_string()),
        }
    }
}
