//! Cuts an output's schema down to an outline. The OpenAPI document has the whole of it.
//!
//! An outline has the type of each field that is not `x-advanced`, and marks every field that is `x-untrusted`. It requires
//! nothing, so a refusal fits it too, which some clients check.

use maitre_runtime::Params;
use serde_json::{Value, json};

const UNTRUSTED: &str = "x-untrusted";
/// An output with more fields than this is one record, and its lists are details.
const FIELDS_OF_A_LISTING: usize = 12;

pub(super) fn outline(output: Params) -> Params {
    let fields = output.get("properties").and_then(Value::as_object).map_or(0, Params::len);
    let detail = if fields <= FIELDS_OF_A_LISTING { Detail::Listing } else { Detail::Record };
    let mut outline = outline_of(&[&Value::Object(output)], detail);
    outline.entry("properties").or_insert(json!({}))["error"] =
        json!({"type": ["object", "string"]});
    outline
}

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    /// All its fields, and all those of the records in its lists.
    Listing,
    /// All its own fields.
    Record,
    OnlyUntrusted,
}

/// An outline that allows whatever any of `schemas` does.
fn outline_of(schemas: &[&Value], detail: Detail) -> Params {
    let parts: Vec<&Value> = schemas.iter().flat_map(|schema| with_alternatives(schema)).collect();
    let mut outline = Params::new();
    outline.extend(type_of_any(schemas).map(|types| ("type".into(), types)));
    if parts.iter().any(|part| part[UNTRUSTED] == true) {
        outline.insert(UNTRUSTED.into(), true.into());
        return outline;
    }
    let mut properties = Params::new();
    for name in
        parts.iter().filter_map(|part| part["properties"].as_object()).flat_map(Params::keys)
    {
        let own: Vec<_> = parts.iter().filter_map(|part| part["properties"].get(name)).collect();
        let is_list = own.iter().any(|schema| schema["type"] == "array");
        let field = outline_of(
            &own,
            if is_list && detail == Detail::Listing {
                Detail::Record
            } else {
                Detail::OnlyUntrusted
            },
        );
        let is_advanced = own.iter().any(|schema| schema["x-advanced"] == true);
        if detail != Detail::OnlyUntrusted && !is_advanced || has_untrusted(&field) {
            properties.insert(name.clone(), field.into());
        }
    }
    let items: Vec<_> = parts.iter().filter_map(|part| part.get("items")).collect();
    let items = (!items.is_empty()).then(|| outline_of(&items, detail));
    let items = items.filter(|items| items.contains_key("properties") || has_untrusted(items));
    outline.extend((!properties.is_empty()).then(|| ("properties".into(), properties.into())));
    outline.extend(items.map(|items| ("items".into(), items.into())));
    outline
}

fn alternatives(schema: &Value) -> impl Iterator<Item = &Value> {
    ["anyOf", "oneOf"].into_iter().filter_map(|keyword| schema[keyword].as_array()).flatten()
}

fn with_alternatives(schema: &Value) -> Vec<&Value> {
    [schema].into_iter().chain(alternatives(schema).flat_map(with_alternatives)).collect()
}

/// None if one of the schemas allows any type.
fn type_of_any(schemas: &[&Value]) -> Option<Value> {
    let mut all = Vec::new();
    for schema in schemas {
        let own = schema.get("type").cloned();
        let own = own.or_else(|| type_of_any(&alternatives(schema).collect::<Vec<_>>()))?;
        for name in own.as_array().cloned().unwrap_or_else(|| vec![own]) {
            all.extend((!all.contains(&name)).then_some(name));
        }
    }
    if all.len() > 1 { Some(all.into()) } else { all.pop() }
}

fn has_untrusted(outline: &Params) -> bool {
    outline.contains_key(UNTRUSTED)
        || outline.values().filter_map(Value::as_object).any(has_untrusted)
}
