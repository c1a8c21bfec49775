//! The OpenAPI 3.1 document, made from the catalogue and the routes.

use std::collections::BTreeMap;

use axum::http::{Method, StatusCode};
use maitre_app::{Status, action_named, actions, all_limits, possible_errors};
use maitre_runtime::{Access, Action, Code, Error, Params};
use schemars::{SchemaGenerator, generate::SchemaSettings};
use serde_json::{Value, json};

use super::rest::{INPUT_NAMES, OUTPUT_NAMES, ROUTES, Route};
use crate::http::respond::status_of;

pub fn document(url: &str) -> Value {
    let settings = SchemaSettings::draft2020_12().with(|settings| {
        settings.definitions_path = "/components/schemas".into();
    });
    let mut schemas = settings.for_serialize().into_generator();
    let mut document: Value =
        serde_json::from_str(include_str!("openapi.json")).unwrap_or_default();
    document["info"]["version"] = env!("CARGO_PKG_VERSION").into();
    document["servers"] = json!([{"url": url}]);
    for (route, action) in
        ROUTES.iter().filter_map(|route| Some((route, action_named(route.action).ok()?)))
    {
        let method = route.method.as_str().to_lowercase();
        document["paths"][route.path][method] = partner_route(route, action, &mut schemas);
    }
    for action in actions() {
        let output = action.output_schema_in(&mut schemas).to_value();
        let mut operation = operation(action, StatusCode::OK, output);
        operation["tags"] = json!(["actions"]);
        operation["x-access"] = json!(action.spec.access);
        operation["requestBody"] = body(action.input_schema(true), action.example());
        if action.spec.access == Access::Anyone {
            operation["security"] = json!([{}, {"key": []}]);
        }
        document["paths"][format!("/api/actions/{}", action.spec.name)]["post"] = operation;
    }
    let names: Vec<_> = actions().iter().map(|action| action.spec.name).collect();
    document["components"]["schemas"]["Execute"]["properties"]["action"]["enum"] = names.into();
    let code = |code: &Code| {
        let status = status_of(*code).as_u16();
        json!({"code": code.name(), "status": status, "meaning": code.meaning(), "hint": code.hint()})
    };
    document["x-errors"] = Code::ALL.iter().map(code).collect();
    let limit = |(about, value)| json!({"about": about, "value": value});
    document["x-limits"] = all_limits().into_iter().map(limit).collect();
    schemas.subschema_for::<Status>();
    schemas.subschema_for::<Error>();
    for (name, schema) in schemas.take_definitions(true) {
        document["components"]["schemas"][name] = schema;
    }
    document
}

fn operation(action: &Action, status: StatusCode, output: Value) -> Value {
    let mut operation = json!({
        "operationId": action.spec.name,
        "description": action.spec.description,
        "parameters": [],
    });
    let success = &mut operation["responses"][status.as_str()];
    success["description"] = "Success.".into();
    if status != StatusCode::NO_CONTENT {
        success["content"] = json!({"application/json": {"schema": output}});
    }
    if !action.is_read_only() {
        success["headers"] =
            json!({"Idempotent-Replayed": {"$ref": "#/components/headers/Replayed"}});
        operation["parameters"] = json!([{"$ref": "#/components/parameters/IdempotencyKey"}]);
    }
    let mut errors: BTreeMap<u16, Vec<Code>> = BTreeMap::new();
    possible_errors(action)
        .into_iter()
        .for_each(|code| errors.entry(status_of(code).as_u16()).or_default().push(code));
    for (status, codes) in errors {
        let lines: Vec<_> =
            codes.iter().map(|code| format!("`{}`: {}", code.name(), code.hint())).collect();
        let refusal =
            json!({"$ref": "#/components/responses/Refusal", "description": lines.join("\n\n")});
        operation["responses"][status.to_string()] = refusal;
    }
    operation
}

fn body(schema: Params, example: Params) -> Value {
    json!({"required": true, "content": {"application/json": {"schema": schema, "example": example}}})
}

fn partner_route(route: &Route, action: &Action, schemas: &mut SchemaGenerator) -> Value {
    let mut output = action.output_schema_in(schemas).to_value();
    let name = output["$ref"].as_str().and_then(|path| path.rsplit('/').next()).unwrap_or_default();
    let mut own =
        schemas.definitions().get(name).and_then(Value::as_object).cloned().unwrap_or_default();
    if rename(&mut own, OUTPUT_NAMES) {
        output = own.into();
    }
    let mut operation = operation(action, route.status, output);
    let version = &route.path[1..3];
    operation["operationId"] = format!("{version}_{}", action.spec.name).into();
    operation["tags"] = json!([version]);
    let (mut input, mut example) = (action.input_schema(true), action.example());
    rename(&mut input, INPUT_NAMES);
    if example.shift_remove("venue").is_some() {
        example.insert("rid".into(), 1234.into());
    }
    let has_body = [Method::POST, Method::PUT].contains(&route.method);
    let mut parameters = operation["parameters"].as_array().cloned().unwrap_or_default();
    for (name, schema) in input["properties"].as_object().cloned().unwrap_or_default() {
        let in_path = route.path.contains(&format!("{{{name}}}"));
        let schema = if name == "rid" { json!({"type": "integer", "minimum": 0}) } else { schema };
        if has_body && !in_path {
            input["properties"][name] = schema;
            continue;
        }
        let is_required = remove(&mut input, &name) || in_path;
        let place = if in_path { "path" } else { "query" };
        let mut parameter =
            json!({"name": name, "in": place, "required": is_required, "schema": schema});
        if let Some(value) = example.shift_remove(&name) {
            parameter["example"] = value;
        }
        parameters.extend((name != "manage_token").then_some(parameter));
    }
    operation["parameters"] = parameters.into();
    if has_body {
        operation["requestBody"] = body(input, example);
    }
    operation
}

/// Gives an object's properties the partner API's names, and says whether any changed.
fn rename(schema: &mut Params, names: [(&str, &str); 2]) -> bool {
    let mut renamed = false;
    for (ours, theirs) in names {
        let Some(property) = schema.get("properties").and_then(|all| all.get(theirs)).cloned()
        else {
            continue;
        };
        if remove(schema, theirs)
            && let Some(Value::Array(required)) = schema.get_mut("required")
        {
            required.push(ours.into());
        }
        schema["properties"][ours] = property;
        renamed = true;
    }
    renamed
}

/// Removes a property, and says whether it was required.
fn remove(schema: &mut Params, name: &str) -> bool {
    schema["properties"].as_object_mut().map(|properties| properties.shift_remove(name));
    let Some(Value::Array(required)) = schema.get_mut("required") else { return false };
    required.extract_if(.., |required| required == name).count() > 0
}
