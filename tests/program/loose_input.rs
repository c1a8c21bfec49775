//! JSON text and blank inputs, through each door.

use serde_json::{Value, json};

use crate::server::*;

#[test]
fn every_door_reads_json_text_and_blanks() {
    let site = Site::new();
    let (server, key) = (site.serve(&[]), site.key("host"));
    let number =
        server.call(&key, "POST /v2/reservations", booking("19:00")).body["confirmation_number"]
            .take();
    let post = |path: &str, body| server.call(&key, &format!("POST {path}"), body).body;
    let tool = |name: &str, arguments: Value| {
        let params = json!({"name": name, "arguments": arguments});
        let message = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params});
        let request = server.request("POST /mcp").bearer_auth(&key).json(&message);
        let mut answer = send(request.header("accept", "application/json, text/event-stream"));
        answer.body["result"]["structuredContent"].take()
    };
    let name = "modify_reservation";
    let envelope = |input: Value| json!({"action": name, "params": input.to_string()});
    let doors: [&dyn Fn(Value) -> Value; 6] = [
        &|mut input| {
            input["confirmation_number"] = "".into();
            server.call(&key, &format!("PUT /v2/reservations/{number}"), input).body
        },
        &|input| post(&format!("/api/actions/{name}"), input),
        &|input| post("/api/execute", envelope(input))["result"]["data"]["value"].take(),
        &|input| tool(name, input),
        &|input| tool("execute", envelope(input)),
        &|input| {
            let arguments = ["call", name, "--url", &server.url, "--params", &input.to_string()];
            let output = site.command(&arguments).env("MAITRE_API_KEY", &key).output().unwrap();
            serde_json::from_slice(&output.stdout).unwrap()
        },
    ];
    for (n, door) in doors.into_iter().enumerate() {
        let allergies = json!(["peanuts", format!("fish, kind {n}")]);
        let changed = door(json!({
            "confirmation_number": number, "allergies": allergies.to_string(), "date_time": "",
            "party_size": "", "upgrades": "[]", "accept_fee": "", "idempotency_key": " ",
        }));
        assert_eq!((&changed["allergies"], &changed["party_size"]), (&allergies, &json!(2)), "{n}");
    }
}

#[test]
fn a_csv_download_has_a_byte_order_mark() {
    let site = Site::new();
    let (server, key) = (site.serve(&[]), site.key("manager"));
    for file in ["reservations.csv", "guests.csv"] {
        let request = server.request(&format!("GET /export/corner/{file}")).bearer_auth(&key);
        assert!(request.send().unwrap().bytes().unwrap().starts_with(b"\xef\xbb\xbf"), "{file}");
    }
}
