//! The floor plan on which tables and counters are dragged, drawn from the rows as they were typed.

use maitre_engine::{Counter, List, Table, VenueFile};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::pages::host::floor_plan::{DrawnTable, FloorPlan};

/// Empty floor below the lowest table, to drag others on to.
const SPARE_HEIGHT: i32 = 130;
const LEAST_HEIGHT: i32 = 420;

pub(super) struct Arrangement {
    /// Each with the index of its row.
    pub tables: Vec<(usize, DrawnTable)>,
    /// The seats of each, with the index of its row.
    pub counters: Vec<(usize, Vec<DrawnTable>)>,
    pub height: i32,
}

impl Arrangement {
    /// A row that is not valid as it was typed is left out.
    pub(super) fn new(file: &Value, stored: &VenueFile) -> Arrangement {
        let (table_rows, tables) = readable::<Table>(&file["tables"]);
        let (counter_rows, counters) = readable::<Counter>(&file["counters"]);
        let floor = VenueFile { tables: List(tables), counters: List(counters), ..stored.clone() };
        let plan = FloorPlan::new(&floor.all_tables(), &floor.counters);
        let mut drawn = plan.tables.into_iter();
        let tables = table_rows.into_iter().zip(drawn.by_ref()).collect();
        let seats = floor
            .counters
            .iter()
            .map(|counter| drawn.by_ref().take(counter.seats.get().into()).collect());
        let counters = counter_rows.into_iter().zip(seats).collect();
        Arrangement { tables, counters, height: LEAST_HEIGHT.max(plan.height + SPARE_HEIGHT) }
    }
}

fn readable<T: DeserializeOwned>(rows: &Value) -> (Vec<usize>, Vec<T>) {
    let rows = rows.as_array().into_iter().flatten().enumerate();
    rows.filter_map(|(n, row)| Some((n, T::deserialize(row).ok()?))).unzip()
}
