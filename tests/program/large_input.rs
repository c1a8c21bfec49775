//! Input with too many values is refused at every door, however they are written.

use serde_json::{Value, json};

use crate::server::{Server, Site, booking, send};

const MOST_VALUES: usize = 2000;

fn status(server: &Server, key: Option<&str>, line: &str, body: String) -> u16 {
    let mut request = server.request(line).header("accept", "application/json, text/event-stream");
    if let Some(key) = key {
        request = request.bearer_auth(key);
    }
    send(request.header("content-type", "application/json").body(body)).status
}

/// Objects that hold more than `count` values.
fn shapes(count: usize) -> Vec<String> {
    let zeros = json!(vec![0; count]);
    let keys: Value = (0..count).map(|n| (format!("{n:x}"), 0)).collect();
    let escaped = zeros.to_string().replace(',', r"\u002c");
    vec![
        json!({"params": zeros}).to_string(),
        keys.to_string(),
        format!(r#"{{"params":{}{}}}"#, "[".repeat(count), "]".repeat(count)),
        json!({"params": zeros.to_string()}).to_string(),
        json!({"params": "a,".repeat(count)}).to_string(),
        format!(r#"{{"params":"{escaped}"}}"#),
        json!({"params": format!(r#""{escaped}""#)}).to_string(),
    ]
}

#[test]
fn json_with_too_many_values_is_refused_at_every_door() {
    let site = Site::new();
    let (key, server) = (site.key("book"), site.serve(&[]));
    let doors = [
        (None, "POST /mcp"),
        (None, "POST /api/execute"),
        (None, "POST /api/actions/book_reservation"),
        (None, "POST /oauth/register"),
        (None, "POST /oauth/token"),
        (Some(&*key), "POST /v2/reservations"),
        (Some(&*key), "POST /v2/booking/7/reservations"),
    ];
    for (key, line) in doors {
        for (n, shape) in shapes(MOST_VALUES + 1).into_iter().enumerate() {
            assert_eq!(status(&server, key, line, shape), 413, "{line}, shape {n}");
        }
    }
}

#[test]
fn a_form_or_a_query_with_too_many_values_is_refused() {
    let site = Site::new();
    let server = site.serve(&[]);
    for fields in ["a=1&".repeat(MOST_VALUES + 1), format!("a={}", "b%2C".repeat(MOST_VALUES))] {
        for line in ["POST /oauth/revoke", "POST /r/corner"] {
            assert_eq!(status(&server, None, line, fields.clone()), 413, "{line}");
        }
        assert_eq!(status(&server, None, &format!("GET /?{fields}"), String::new()), 413);
    }
}

#[test]
fn a_host_may_send_more_values_but_not_any_number() {
    let site = Site::new();
    let (key, server) = (site.key("host"), site.serve(&[]));
    let zeros = |count| json!({"rid": vec![0; count]}).to_string();
    let post = |count| status(&server, Some(&key), "POST /v2/reservations", zeros(count));
    // Each of the first two takes nearly all of the memory for bodies, and must give it back.
    assert_eq!([199_000, 199_000, 200_000].map(post), [400, 400, 413]);
}

#[test]
fn a_long_body_with_few_values_is_still_read() {
    let site = Site::new();
    let (key, server) = (site.key("book"), site.serve(&[]));
    let padded = format!("{}{}", booking("19:00"), " ".repeat(1_000_000));
    assert_eq!(status(&server, Some(&key), "POST /v2/reservations", padded), 201);
}
