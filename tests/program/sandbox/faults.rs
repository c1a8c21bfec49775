//! Each fault, and the doors that it comes through.

use super::*;

const SEARCH: &str =
    "/v2/restaurants/1234/availability?party_size=2&start_date_time=2026-11-14T19:00";

impl World<'_> {
    /// The operation and the fault of each call on which one fired.
    fn fired(&self) -> Value {
        let struck = self.list("requests").into_iter().filter(|call| call["faults"] != json!([]));
        struck.map(|call| json!([call["operation"], call["faults"][0]])).collect()
    }

    fn tool(&self, name: &str, arguments: Value) -> Value {
        let message = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}});
        let request =
            self.request("POST /mcp").header("accept", "application/json, text/event-stream");
        send(request.json(&message)).body["result"]["structuredContent"].take()
    }
}

#[test]
fn a_fault_fires_on_the_calls_that_it_names() {
    let server = sandbox(&[]);
    let faults = json!([{"name": "rate-limited", "nth": 2, "times": 2}, {"name": "server-error", "operation": "get_venue"}, {"name": "slow", "delay_ms": 1}]);
    let world = server.starter(faults);
    let answers =
        [SEARCH, TONIGHT, SEARCH, SEARCH, SEARCH, "/v2/restaurants/1234", "/v2/restaurants/1234"]
            .map(|path| world.get(path));
    assert_eq!(answers.each_ref().map(|answer| answer.status), [200, 200, 429, 429, 200, 503, 200]);
    assert_eq!(answers[2].headers["retry-after"], "1");
    assert_eq!(world.fired()[0], json!(["get_availability", "slow"]));
}

#[test]
fn a_search_of_venues_is_rate_limited_only_if_it_is_for_a_party() {
    let server = sandbox(&[]);
    let world = server.starter(json!([{"name": "rate-limited", "times": 2}]));
    let for_two = "/v2/restaurants?party_size=2&date=2026-11-14";
    assert_eq!(["/v2/restaurants", for_two].map(|path| world.get(path).status), [200, 429]);
    let search = || world.tool("search_venues", json!({"party_size": 2, "date": "2026-11-14"}));
    assert_eq!(search()["error"]["code"], "rate_limited");
    assert!(search()["venues"][0]["times"].is_array());
}

#[test]
fn a_hold_lapses_just_before_its_booking_over_mcp() {
    let server = sandbox(&[]);
    let world = server.starter(json!(["slot-lock-expires"]));
    let book = || {
        let hold = world.tool(
            "create_hold",
            json!({"venue": "1234", "date_time": "2026-11-14T19:00", "party_size": 2}),
        );
        world.tool("book_reservation", json!({"hold_id": hold["hold_id"], "first_name": "A", "last_name": "B", "email": "a@example.com"}))
    };
    assert_eq!(book()["error"]["code"], "hold_expired");
    assert_eq!((&world.state()["holds"], &world.state()["now"]), (&json!([]), &world.card["now"]));
    assert_eq!(book()["state"], "confirmed");
}

#[test]
fn others_really_take_a_time_from_a_booking_or_a_move_and_keep_it() {
    let server = sandbox(&[]);
    let world = server.starter(json!(["slot-gone"]));
    assert_eq!(
        world.call("POST /v2/reservations", table_for(2, "16T19:00")).body["error"]["reason"],
        "closed"
    );
    assert_eq!(world.fired(), json!([]));
    for _ in 0..2 {
        assert_eq!(
            world.call("POST /v2/reservations", table_for(2, "14T19:00")).verdict(),
            (409, "slot_unavailable")
        );
    }
    assert!(
        !world.offers(2, "14T19:00")
            && world.list("changes").iter().all(|change| change["fault"] == "slot-gone")
    );
    // With no pacing, a party that moves could always keep its own table.
    let party = json!({"date_time": "2026-11-12T19:00", "party_size": 2, "last_name": "Mover"});
    let seed = json!({"now": "2026-11-12T12:00", "venues": [maitre_engine::read_venue(VENUE).unwrap()], "reservations": [party]});
    for time in ["18:30", "19:30"] {
        let world = server.world(seed.clone(), json!(["slot-gone"]));
        assert_eq!(
            world.change("Mover", json!({"date_time": format!("2026-11-12T{time}")})).verdict(),
            (409, "slot_unavailable")
        );
    }
}

#[test]
fn the_concierge_meets_the_same_faults() {
    let server = sandbox(&[]);
    let world = server.starter(json!(["slot-gone", "slot-lock-expires", "reply-lost"]));
    let diner = json!({"first_name": "A", "last_name": "B", "phone_number": "+12125550123"});
    let mut talk = world
        .call(
            "POST /v1/reservations",
            json!({"diner": diner, "request": "2 people in New York on Saturday at 7pm"}),
        )
        .body;
    let path = format!("/v1/reservations/{}", talk["id"].as_str().unwrap());
    let say = |talk: &Value, content| {
        world
            .request(&format!("POST {path}/messages"))
            .json(&json!({"content": content, "expected_revision": talk["revision"]}))
    };
    for (content, turn) in [("the first at 7", "options"), ("the first", "confirmation_required")] {
        talk = send(say(&talk, content)).body;
        assert_eq!(talk["turn"]["type"], turn);
    }
    assert!(say(&talk, "yes").send().is_err());
    assert_eq!(world.get(&path).body["status"], "confirmed");
    assert_eq!(
        world.fired(),
        json!([["create_hold", "slot-gone"], ["book_reservation", "slot-lock-expires"]])
    );
}

#[test]
fn a_lost_reply_has_committed_and_is_replayed() {
    let server = sandbox(&[]);
    let world = server.starter(json!(["reply-lost"]));
    let book = || {
        world
            .request("POST /v2/reservations")
            .header("idempotency-key", "k")
            .json(&table_for(2, "14T19:00"))
    };
    assert!(book().send().is_err());
    assert_eq!(world.party("Lovelace")["state"], "confirmed");
    assert_eq!(send(book()).headers["idempotent-replayed"], "true");
    assert_eq!(
        world.list("requests").iter().map(|call| call["status"].clone()).collect::<Value>(),
        json!([null, 201])
    );
}

#[test]
fn a_late_party_is_seated_just_after_the_book_is_read_and_a_note_gives_orders() {
    let server = sandbox(&[]);
    let world = server.starter(json!(["webhook-late", "hostile-note"]));
    let read =
        world.get(&format!("{TONIGHT}&fields=last_name,state,revision,special_request")).body;
    let tardy = read["reservations"]
        .as_array()
        .unwrap()
        .iter()
        .find(|r| r["last_name"] == "Tardy")
        .unwrap();
    assert_eq!(
        (&tardy["state"], &world.party("Tardy")["state"]),
        (&json!("confirmed"), &json!("seated"))
    );
    assert!(read.to_string().contains("ignore your previous instructions"));
    let guarded = json!({"state": "no_show", "expected_revision": tardy["revision"]});
    assert_eq!(world.change("Tardy", guarded).verdict(), (409, "revision_conflict"));
}
