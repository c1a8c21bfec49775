//! What an added row starts with, where that depends on the rest of the venue file.

use maitre_engine::{Shift, VenueFile, Weekday};
use serde_json::{Value, json};

/// Fills in the last row of `list`, which has just been added to `file`.
pub(super) fn suggest_values(list: &str, file: &mut Value, stored: &VenueFile) {
    let Some(rows) = file.get_mut(list).and_then(Value::as_array_mut) else { return };
    let (name, value) = match list {
        "tables" => ("id", json!(next_table_number(rows).to_string())),
        "special_days" => ("shifts", json!(fullest_day(stored))),
        _ => return,
    };
    if let Some(row) = rows.last_mut() {
        row[name] = value;
    }
}

fn next_table_number(tables: &[Value]) -> u64 {
    let numbers = tables.iter().filter_map(|table| table["id"].as_str()?.parse::<u32>().ok());
    numbers.max().map_or(tables.len() as u64, |highest| u64::from(highest) + 1)
}

/// The shifts of the weekday that has the most.
fn fullest_day(file: &VenueFile) -> Vec<&Shift> {
    let on = |day| file.shifts.iter().filter(move |shift| shift.days.contains(&day));
    let fullest = Weekday::all().min_by_key(|&day| std::cmp::Reverse(on(day).count()));
    fullest.into_iter().flat_map(on).collect()
}
