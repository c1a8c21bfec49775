//! What programs depend on, word for word: the OpenAPI document, the MCP tools and the error bodies.
//!
//! After a change that is meant, run the tests with `UPDATE_EXPECT=1` and read the diff.

use expect_test::expect_file;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{sandbox::sandbox, server::*};

const REFUSED_CALLS: &str = include_str!("snapshots/refused_calls.yaml");

/// JSON with each part that fits on one line, so that a diff shows what changed.
fn laid_out(value: &Value, indent: &str) -> String {
    let inner = format!("{indent} ");
    let (parts, [open, close]): (Vec<_>, _) = match value {
        _ if value.to_string().len() < 120 => return value.to_string(),
        Value::Array(items) => (items.iter().map(|it| laid_out(it, &inner)).collect(), ['[', ']']),
        Value::Object(fields) => {
            let field = |(name, it)| format!("{}: {}", json!(name), laid_out(it, &inner));
            (fields.iter().map(field).collect(), ['{', '}'])
        }
        _ => return value.to_string(),
    };
    format!("{open}\n{inner}{}\n{indent}{close}", parts.join(&format!(",\n{inner}")))
}

#[test]
fn the_openapi_document_is_unchanged() {
    let site = Site::new();
    let server = site.serve(&["--public-url", "https://book.example"]);
    let document = send(server.request("GET /openapi.json")).body;
    expect_file!["snapshots/openapi.json"].assert_eq(&laid_out(&document, ""));
}

#[test]
fn the_mcp_tools_are_unchanged() {
    let site = Site::new();
    let (server, key) = (site.serve(&[]), site.key("admin"));
    let mut all = json!({});
    for path in ["/mcp", "/mcp/concierge", "/mcp/diner", "/mcp/host"] {
        let mut request = crate::mcp::rpc(&server, path, "tools/list", json!({}));
        if ["/mcp/diner", "/mcp/host"].contains(&path) {
            request = request.bearer_auth(&key);
        }
        all[path] = send(request).body["result"]["tools"].take();
        for tool in all[path].as_array_mut().unwrap() {
            // These are long, and the OpenAPI document shows what is in them.
            let output = &mut tool["outputSchema"];
            *output = json!(hex::encode(Sha256::digest(output.to_string())));
        }
    }
    expect_file!["snapshots/mcp_tools.json"].assert_eq(&laid_out(&all, ""));
}

#[test]
fn the_error_bodies_are_unchanged() {
    let server = sandbox(&[]);
    let script: Value = maitre_engine::read_yaml(REFUSED_CALLS).unwrap();
    let world = server.world(script["seed"].clone(), json!([]));
    let mut refusals = Vec::new();
    for step in script["calls"].as_array().unwrap() {
        let (caller, name, input) = (&step[0], step[1].as_str().unwrap(), step[2].clone());
        let mut request = server.request(&format!("POST /w/{}/api/actions/{name}", world.id()));
        if caller == "host" {
            request = request.bearer_auth(world.card["api_key"].as_str().unwrap());
        }
        let Answer { status, mut body, .. } = send(request.json(&input));
        if status >= 400 {
            forget_random_parts(&mut body);
            refusals.push(json!([name, input, status, body["error"]]));
        }
    }
    expect_file!["snapshots/errors.json"].assert_eq(&laid_out(&json!(refusals), ""));
}

fn forget_random_parts(value: &mut Value) {
    for (name, field) in value.as_object_mut().into_iter().flatten() {
        if ["request_id", "payment_url", "manage_token"].contains(&&**name) {
            *field = json!("...");
        }
        forget_random_parts(field);
    }
}
