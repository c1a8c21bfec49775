//! The routes under `/v2`.

use serde_json::{Value, json};

use crate::server::*;

#[test]
fn a_partner_searches_holds_books_moves_and_cancels_across_a_crash() {
    let site = Site::new();
    let (key, server) = (site.key("book"), site.serve(&[]));
    let listed = server.get(&key, "/v2/restaurants?city=new+york").body;
    assert_eq!(
        (&listed["restaurants"][0]["rid"], &listed["next_cursor"]),
        (&json!(7), &json!(null))
    );
    assert_eq!(server.get(&key, "/v2/restaurants/7").body["address"]["city"], "New York");
    let search =
        format!("/v2/restaurants/7/availability?party_size=2&start_date_time={}", at("19:00"));
    let found = server.get(&key, &format!("{search}&forward_minutes=15&backward_minutes=15")).body;
    assert_eq!(found["times"], json!(["18:45", "19:00", "19:15"].map(at)));

    let slot = json!({"date_time": at("19:00"), "slot_hash": found["slot_hash"]});
    let hold = || server.call(&key, "POST /v2/restaurants/7/slot_locks", slot.clone());
    let first = hold();
    assert_eq!((first.status, hold().verdict()), (201, (409, "slot_unavailable")));
    let release =
        format!("DELETE /v2/restaurants/7/slot_locks/{}", first.body["lock_id"].as_str().unwrap());
    assert_eq!(server.call(&key, &release, Value::Null).status, 204);
    let mut request = booking("19:00");
    request["lock_id"] = hold().body["lock_id"].clone();
    let booked = server.call(&key, "POST /v2/reservations", request);
    assert_eq!((booked.status, &booked.body["gpid"]), (201, &json!(null)));

    let path = format!("/v2/reservations/{}", booked.body["confirmation_number"]);
    let mut change = json!({"date_time": at("19:30"), "party_size": 4, "expected_revision": 1});
    // A party of four pays to cancel, where one of two does not.
    let asked = server.call(&key, &format!("PUT {path}"), change.clone());
    change["accept_fee"] = asked.body["error"]["fee"].clone();
    let moved = server.call(&key, &format!("PUT {path}"), change).body;
    assert_eq!((&moved["date_time"], &moved["revision"]), (&json!(at("19:30")), &json!(2)));
    server.kill();

    let server = site.serve(&[]);
    assert_eq!(server.get(&key, &path).body, moved);
    let day = format!("/v2/restaurants/7/reservations?date={}&state=confirmed", &at("")[..10]);
    assert_eq!(server.get(&key, &day).body["reservations"], json!([moved]));
    assert_eq!(
        server.call(&key, &format!("DELETE {path}"), Value::Null).verdict(),
        (409, "fee_due")
    );
    let cancelled = server.call(&key, &format!("DELETE {path}?accept_fee=4000"), Value::Null).body;
    assert_eq!(
        (&cancelled["state"], &cancelled["fee"]["amount_minor"]),
        (&json!("cancelled"), &json!(4000))
    );
}

#[test]
fn a_host_finds_reads_and_changes_a_guest() {
    let site = Site::new();
    let (host, book, server) = (site.key("host"), site.key("book"), site.serve(&[]));
    server.call(&book, "POST /v2/reservations", booking("19:00"));
    assert_eq!(server.get(&book, "/v2/guests").verdict(), (403, "forbidden"));
    let found = server.get(&host, "/v2/guests?query=lovelace&fields=gpid&fields=visits").body;
    let gpid = found["guests"][0]["gpid"].as_str().unwrap();
    assert_eq!(found["guests"], json!([{"gpid": gpid, "visits": 0}]));
    let change = json!({"phone": "212 555 0123", "email": null, "tags": ["regular"]});
    let changed = server.call(&host, &format!("PUT /v2/guests/{gpid}"), change).body;
    assert_eq!((&changed["phone"], &changed["email"]), (&json!("+12125550123"), &json!(null)));
    assert_eq!(server.get(&host, &format!("/v2/guests/{gpid}")).body, changed);
    assert_eq!(server.get(&host, "/v2/guests/123").verdict(), (404, "not_found"));
}

#[test]
fn client_credentials_give_a_token() {
    let site = Site::new();
    let (key, server) = (site.key("book"), site.serve(&[]));
    let id = site.run(&["key", "list"]).split(' ').next().unwrap().to_owned();
    let (grant, token) =
        ("grant_type=client_credentials", || server.request("POST /v2/oauth/token"));
    let requests = [
        token().body(format!("{grant}&client_id={id}&client_secret={key}")),
        token().body(grant).basic_auth(&id, Some(&key)),
        token().json(
            &json!({"grant_type": "client_credentials", "client_id": id, "client_secret": key}),
        ),
    ];
    for request in requests {
        let token = send(request).body["access_token"].as_str().unwrap().to_owned();
        assert_eq!(server.get(&token, "/v2/restaurants").status, 200);
    }
    let wrong = send(token().body(grant).basic_auth(&id, Some("mk_wrong")));
    assert_eq!((wrong.status, &wrong.body["error"]), (401, &json!("invalid_client")));
    assert_eq!(send(token().body("grant_type=password")).body["error"], "unsupported_grant_type");
}

#[test]
fn a_key_is_needed_and_only_in_its_header() {
    let site = Site::new();
    let (key, server) = (site.key("admin"), site.serve(&[]));
    let requests = [
        server.request("GET /v2/restaurants"),
        server.request(&format!("GET /v2/restaurants?access_token={key}")),
        server.request("GET /v2/restaurants").header("authorization", &key),
        server.request("GET /api/actions").bearer_auth("mk_wrong"),
    ];
    for answer in requests.map(send) {
        assert_eq!(answer.verdict(), (401, "unauthorized"));
        assert_eq!(answer.headers["www-authenticate"], "Bearer");
    }
    let in_url = server.get(&key, "/v2/reservations/1?manage_token=x");
    assert_eq!(in_url.body["error"]["field"], "manage_token");
}

#[test]
fn a_retry_is_replayed_and_no_secret_is_stored_or_logged() {
    let site = Site::new();
    let (key, server) = (site.key("book"), site.serve(&[]));
    let post = |path: &str, name: &str, body: Value| {
        let request = server.request(&format!("POST {path}")).header("idempotency-key", name);
        send(request.bearer_auth(&key).json(&body))
    };
    let [first, again] = [(); 2].map(|()| post("/v2/reservations", "one", booking("17:00")));
    assert_eq!((again.status, &again.body), (201, &first.body));
    assert_eq!(again.headers["idempotent-replayed"], "true");
    assert!(!first.headers.contains_key("idempotent-replayed"));
    assert_eq!(
        post("/v2/reservations", "one", booking("21:00")).verdict(),
        (422, "idempotency_conflict")
    );
    let slot = json!({"date_time": at("21:00"), "party_size": 2});
    let hold = post("/v2/restaurants/7/slot_locks", "two", slot).body;

    let mut written = server.kill();
    for file in std::fs::read_dir(site.0.folder()).unwrap() {
        written += &String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap());
    }
    for secret in [&json!(key), &hold["lock_id"], &first.body["manage_token"]] {
        assert!(!written.contains(secret.as_str().unwrap()));
    }
}
