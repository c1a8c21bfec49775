//! What every HTTP door has in common.

use serde_json::{Value, json};

use crate::server::*;

#[test]
fn every_bad_request_gets_the_one_error_body() {
    let site = Site::new();
    let (key, server) = (site.key("host"), site.serve(&[]));
    let (book, huge) = ("POST /v2/reservations", vec![b' '; 3 << 20]);
    let cases: [(&str, &[u8], _, _); 13] = [
        (book, b"{\"rid\": ", 400, Some("body")),
        (book, b"[]", 400, Some("body")),
        (book, b"{\"first_name\": \"\xff\"}", 400, Some("body")),
        (book, &[b'['; 100_000], 400, Some("body")),
        (book, b"{\"rid\": -1}", 400, Some("rid")),
        (book, &huge, 413, None),
        ("POST /mcp", &huge, 413, None),
        ("POST /v2/restaurants/7/slot_locks", b"{\"rid\": 8}", 400, Some("rid")),
        ("GET /v2/restaurants/7/availability?party_size=2", b"", 400, Some("start_date_time")),
        ("GET /v2/guests?query=%00", b"", 400, Some("query")),
        ("GET /v2/reservations/%ff", b"", 400, Some("path")),
        ("GET /v2/nothing", b"", 404, None),
        ("PATCH /v2/reservations/1", b"", 405, None),
    ];
    for (line, body, status, field) in cases {
        let answer = send(server.request(line).bearer_auth(&key).body(body.to_vec()));
        let error = &answer.body["error"];
        assert_eq!((answer.status, error["field"].as_str()), (status, field), "{line}");
        assert!(["code", "message", "hint"].iter().all(|part| error[part].is_string()));
        assert!(
            error["request_id"].as_str().unwrap().starts_with("req_")
                && error["retryable"] == false
        );
    }
    let streamed = reqwest::blocking::Body::new(std::io::Cursor::new(huge));
    assert_eq!(send(server.request(book).bearer_auth(&key).body(streamed)).status, 413);
    assert_eq!(server.get(&key, "/v2/restaurants/7/reservations").body["reservations"], json!([]));
}

#[test]
fn a_limited_caller_is_told_when_to_come_back() {
    let site = Site::new();
    let (key, server) = (site.key("book"), site.serve(&["--rate-limit", "2"]));
    let [first, _, third] = [(); 3].map(|()| server.get(&key, "/v2/restaurants"));
    assert_eq!(first.headers["ratelimit-policy"], r#""default";q=2;w=60"#);
    assert_eq!(first.headers["ratelimit"], r#""default";r=1;t=60"#);
    assert_eq!(third.verdict(), (429, "rate_limited"));
    assert_eq!(
        third.headers["retry-after"],
        third.body["error"]["retry_after_seconds"].to_string()
    );
    assert_eq!(send(server.request("GET /healthz")).status, 200);
}

#[test]
fn a_forwarded_address_is_believed_only_from_a_named_proxy() {
    let site = Site::new();
    for (proxy, second_status) in [("10.0.0.0/8", 429), ("127.0.0.1", 200)] {
        let server = site.serve(&["--rate-limit", "1", "--trusted-proxy", proxy]);
        let from = |chain| {
            send(server.request("GET /api/actions").header("x-forwarded-for", chain)).status
        };
        assert_eq!([from("192.0.2.1"), from("192.0.2.2")], [200, second_status]);
        assert_eq!(from("192.0.2.9, 192.0.2.1"), 429, "the caller wrote the first one");
    }
}

#[test]
fn execute_wraps_any_action_in_its_envelope() {
    let site = Site::new();
    let server = site.serve(&[]);
    let execute = |body: Value| server.request("POST /api/execute").json(&body);
    let params = json!({"venue": "corner", "date_time": at("19:00"), "party_size": "2"});
    let hold = json!({"action": "create_hold", "params": params});
    assert_eq!(send(execute(hold.clone()).header("origin", "https://example.com")).status, 403);
    let held = send(execute(hold.clone())).body;
    assert_eq!((&held["ok"], &held["result"]["action"]), (&json!(true), &json!("create_hold")));
    assert_eq!(held["result"]["data"]["value"]["party_size"], 2);
    let refused = send(execute(hold));
    assert_eq!(
        (refused.verdict(), &refused.body["ok"]),
        ((409, "slot_unavailable"), &json!(false))
    );
    assert_eq!(send(execute(json!({"action": "fly"}))).verdict(), (404, "not_found"));
}

#[test]
fn the_openapi_document_has_every_route_and_the_public_url() {
    let site = Site::new();
    let server = site.serve(&["--public-url", "https://book.example.com"]);
    let document = send(server.request("GET /openapi.json").header("host", "example.org")).body;
    assert_eq!(document["servers"], json!([{"url": "https://book.example.com"}]));
    let paths = document["paths"].as_object().unwrap().iter();
    let partner = paths.filter(|(path, _)| path.starts_with("/v2/") && !path.contains("oauth"));
    assert_eq!(partner.map(|(_, methods)| methods.as_object().unwrap().len()).sum::<usize>(), 16);
    for reference in document.to_string().split(r##""$ref":"#"##).skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer}");
    }
}

#[test]
fn security_txt_names_the_operators_contact_or_is_absent() {
    let (site, route) = (Site::new(), "GET /.well-known/security.txt");
    assert_eq!(send(site.serve(&[]).request(route)).verdict(), (404, "not_found"));
    let server = site.serve(&["--security-contact", "security@example.com"]);
    let text = server.request(route).send().unwrap().text().unwrap();
    assert!(text.starts_with("Contact: mailto:security@example.com\nExpires: 2"), "{text}");
    assert!(
        !site
            .command(&["serve", "--security-contact", "a@b.c\nPolicy: x"])
            .output()
            .unwrap()
            .status
            .success()
    );
}
