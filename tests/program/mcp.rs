//! MCP at the level of its messages. `tests/clients` runs the official client against it.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use reqwest::blocking::RequestBuilder;
use serde_json::{Value, json};

use crate::server::*;

pub(crate) fn rpc(server: &Server, path: &str, method: &str, params: Value) -> RequestBuilder {
    let request = server.request(&format!("POST {path}"));
    let message = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
    request.header("accept", "application/json, text/event-stream").json(&message)
}

fn tools(server: &Server, path: &str) -> Vec<Value> {
    send(rpc(server, path, "tools/list", json!({}))).body["result"]["tools"]
        .as_array()
        .unwrap()
        .clone()
}

fn hold() -> Value {
    json!({"venue": "corner", "date_time": at("19:00"), "party_size": 2})
}

#[test]
fn the_default_tools_are_few_short_and_described() {
    let site = Site::new();
    let tools = tools(&site.serve(&[]), "/mcp");
    let seen =
        |tool: &Value| json!([tool["name"], tool["description"], tool["inputSchema"]]).to_string();
    assert_eq!(tools.len(), 10);
    assert!(tools.iter().map(|tool| seen(tool).len()).sum::<usize>() < 10_000);
    for tool in tools {
        let hints = ["readOnlyHint", "destructiveHint", "idempotentHint"];
        assert!(hints.iter().all(|hint| tool["annotations"][hint].is_boolean()));
        assert_eq!(tool["outputSchema"]["type"], "object");
    }
}

#[test]
fn read_only_leaves_no_way_to_write() {
    let site = Site::new();
    let (server, path) = (site.serve(&[]), "/mcp?read_only=true");
    assert!(tools(&server, path).iter().all(|tool| tool["annotations"]["readOnlyHint"] == true));
    let through_execute = json!({"action": "create_hold", "params": hold()});
    for (name, arguments) in [("create_hold", hold()), ("execute", through_execute)] {
        let result =
            &send(rpc(&server, path, "tools/call", json!({"name": name, "arguments": arguments})))
                .body["result"];
        assert_eq!(result["isError"], true);
        assert_eq!(result["structuredContent"]["error"]["code"], "forbidden");
    }
    assert_eq!(send(rpc(&server, "/mcp?readonly=true", "tools/list", json!({}))).status, 400);
}

#[test]
fn only_its_own_names_and_pages_are_answered() {
    let site = Site::new();
    let server = site.serve(&["--public-url", "https://book.example.com"]);
    let cases = [
        ("host", "book.example.com", 200),
        ("host", "rebound.example.org", 403),
        ("origin", "https://book.example.com", 200),
        ("origin", "https://example.org", 403),
        ("authorization", "Bearer mk_wrong", 401),
    ];
    for (header, value, status) in cases {
        assert_eq!(
            send(rpc(&server, "/mcp", "tools/list", json!({})).header(header, value)).status,
            status
        );
    }
    let host_tools =
        |key: String| send(rpc(&server, "/mcp/host", "tools/list", json!({})).bearer_auth(key));
    assert_eq!(["book", "host"].map(|scope| host_tools(site.key(scope)).status), [403, 200]);
}

#[test]
fn standard_input_reaches_a_server_or_a_database() {
    for through_server in [true, false] {
        let site = Site::new();
        let server = site.serve(&[]);
        let mut command = site.command(&["mcp"]);
        command.envs(through_server.then_some(("MAITRE_URL", &server.url)));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, output) = (process.stdin.take().unwrap(), process.stdout.take().unwrap());
        let mut lines = BufReader::new(output).lines();
        let mut ask = move |method: &str, params: Value| {
            writeln!(
                input,
                "{}",
                json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
            )
            .unwrap();
            serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap()["result"].take()
        };
        let client = json!({"name": "test", "version": "1"});
        ask(
            "initialize",
            json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}),
        );
        let [held, refused] = [(); 2]
            .map(|()| ask("tools/call", json!({"name": "create_hold", "arguments": hold()})));
        assert_eq!(held["structuredContent"]["date_time"], at("19:00"));
        assert_eq!(refused["structuredContent"]["error"]["reason"], "full");
        drop(ask);
        assert!(process.wait().unwrap().success());
    }
}
