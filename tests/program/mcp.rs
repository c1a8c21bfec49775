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
    assert!(tools.iter().map(|tool| seen(tool).len()).sum::<usize>() < 12_000);
    assert!(json!(tools).to_string().len() < 30_000);
    for tool in tools {
        let hints = ["readOnlyHint", "destructiveHint", "idempotentHint"];
        assert!(hints.iter().all(|hint| tool["annotations"][hint].is_boolean()));
        assert_eq!(tool["outputSchema"]["type"], "object");
        assert!(tool["title"].is_string() && tool["title"] == tool["annotations"]["title"]);
        assert_eq!(tool["securitySchemes"][0], json!({"type": "noauth"}));
    }
}

fn call_tool(server: &Server, path: &str, name: &str, arguments: Value) -> RequestBuilder {
    rpc(server, path, "tools/call", json!({"name": name, "arguments": arguments}))
}

#[test]
fn actions_are_listed_in_a_line_each_unless_one_is_named() {
    let site = Site::new();
    let server = site.serve(&[]);
    let list = |arguments, key: Option<String>| {
        let request = call_tool(&server, "/mcp", "list_actions", arguments);
        let request = key.into_iter().fold(request, RequestBuilder::bearer_auth);
        send(request).body["result"]["structuredContent"].take()
    };
    let [open, admin] = [None, Some(site.key("admin"))].map(|key| list(json!({}), key));
    assert!(open.to_string().len() < 6000 && admin.to_string().len() < 6000);
    assert!(open["actions"].as_array().unwrap().iter().all(|it| it["description"].is_string()));
    let named = list(json!({"action": "message_venue"}), None);
    assert!(named["actions"][0]["input_schema"]["properties"]["text"].is_object());
}

#[test]
fn each_host_is_asked_to_sign_in_as_its_guide_says() {
    let site = Site::new();
    let server = site.serve(&["--openai-challenge", "abc123"]);
    let list = || call_tool(&server, "/mcp/assistant", "list_reservations", json!({}));
    let for_claude = list().send().unwrap();
    let challenge = for_claude.headers()["www-authenticate"].to_str().unwrap().to_owned();
    assert_eq!(for_claude.status(), 401);
    let metadata = challenge.split('"').nth(1).unwrap().strip_prefix(&server.url).unwrap();
    let resource = send(server.request(&format!("GET {metadata}"))).body["resource"].take();
    assert_eq!(resource, format!("{}/mcp/assistant", server.url));

    let for_chatgpt = send(list().header("user-agent", "openai-mcp/1.0.0")).body["result"].take();
    assert_eq!(for_chatgpt["isError"], true);
    assert_eq!(for_chatgpt["_meta"]["mcp/www_authenticate"], json!([challenge]));
    assert!(challenge.contains("error=") && challenge.contains("error_description="));
    let proof = server.request("GET /.well-known/openai-apps-challenge").send().unwrap();
    assert_eq!(proof.text().unwrap(), "abc123");
    let listed = json!(tools(&server, "/mcp/assistant")).to_string();
    assert!(!listed.contains(r#""execute""#) && !listed.contains("connection_token"));
}

#[test]
fn a_connection_token_that_does_not_work_is_the_tools_own_error() {
    let site = Site::new();
    let server = site.serve(&[]);
    for (token, code) in
        [("md_wrong".into(), "unauthorized"), (site.key("admin"), "invalid_request")]
    {
        let arguments = json!({"action": "list_reservations", "connection_token": token});
        let answer = send(call_tool(&server, "/mcp", "execute", arguments));
        assert_eq!(answer.body["result"]["structuredContent"]["error"]["code"], code);
        assert!(!answer.body.to_string().contains(&token));
    }
}

#[test]
fn a_client_that_takes_only_json_is_answered() {
    let site = Site::new();
    let server = site.serve(&[]);
    let ping = json!({"jsonrpc": "2.0", "id": 1, "method": "ping"});
    for (accept, status) in [("application/json", 200), ("*/*", 200), ("text/html", 406)] {
        let answer = server.request("POST /mcp").header("accept", accept).json(&ping).send();
        assert_eq!(answer.unwrap().status(), status, "{accept}");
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
