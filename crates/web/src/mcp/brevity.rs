//! Shorter answers than the other doors give, since a model pays for every byte that it reads.

use maitre_app::ListActions;
use maitre_reservations::SearchVenues;
use maitre_runtime::{Action, Operation, Params};
use serde_json::{Value, json};

const NEAREST_VENUES: usize = 10;
const LISTING_BYTES: usize = 5600;

/// A search around a place gives only the nearest venues, unless it asks for more.
pub(super) fn limit_search(action: &Action, params: &mut Params) {
    let has = |field| params.contains_key(field);
    let is_ranked = ["place", "city", "latitude"].into_iter().any(has) && !has("venues");
    if action.spec.name == SearchVenues::SPEC.name && is_ranked {
        params.entry("limit").or_insert(NEAREST_VENUES.into());
    }
}

pub(super) fn lists_all_actions(action: &Action, params: &Params) -> bool {
    action.spec.name == ListActions::SPEC.name && params.get("action").is_none_or(Value::is_null)
}

/// Each action's name and first sentence. A key may have more actions than there is room to
/// describe, and the last of them are then only named.
pub(super) fn names_and_lines(listing: &Value) -> Value {
    let actions = listing["actions"].as_array().map_or(&[][..], Vec::as_slice);
    let mut short: Vec<_> = actions.iter().map(|action| json!({"name": action["name"]})).collect();
    let mut bytes = json!(short).to_string().len();
    for (short, action) in short.iter_mut().zip(actions) {
        let description = action["description"].as_str().unwrap_or_default();
        let line = description.split_inclusive(". ").next().unwrap_or_default().trim_end();
        bytes += line.len() + r#","description":"""#.len();
        if bytes <= LISTING_BYTES {
            short["description"] = line.into();
        }
    }
    json!({"actions": short, "hint": "Name an action to get its inputs."})
}
