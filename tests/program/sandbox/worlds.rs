//! Worlds: their seeds, their isolation and their clocks.

use super::*;

#[test]
fn the_starter_is_as_described() {
    let server = sandbox(&[]);
    let world = server.starter(json!([]));
    let state = world.state();
    let parties = state["reservations"].as_array().unwrap();
    let count = |is_it: &dyn Fn(&Value) -> bool| parties.iter().filter(|r| is_it(r)).count();
    assert_eq!(world.card["now"], "2026-11-12T18:20:00-05:00");
    assert_eq!(
        [&state["reservations"], &state["guests"], &state["venues"][0]["tables"]]
            .map(|list| list.as_array().unwrap().len()),
        [140, 120, 22]
    );
    assert!(
        ["booked", "confirmed", "seated", "completed", "cancelled"]
            .iter()
            .all(|s| count(&|r| r["state"] == *s) > 0)
    );
    let is_due = |r: &Value| r["state"] == "booked" || r["state"] == "confirmed";
    assert_eq!(count(&|r| is_due(r) && r["date_time"].as_str() < Some("2026-11-12T18:20")), 2);
    assert_eq!(count(&|r| (is_due(r) || r["state"] == "seated") && r["tables"] == json!([])), 0);
    assert_eq!(
        world.change("Latecomer", json!({"state": "no_show"})).verdict(),
        (409, "grace_period")
    );
    assert_eq!(world.change("Tardy", json!({"state": "no_show"})).status, 200);
    assert!(
        world.offers(2, "14T19:00") && world.offers(10, "14T19:00") && !world.offers(2, "16T19:00")
    );
    assert_eq!(
        world.call("POST /v2/reservations", table_for(6, "14T19:00")).verdict(),
        (402, "card_required")
    );
    assert_eq!(
        world.get("/v2/v2/restaurants/1234/messages").body["messages"].as_array().unwrap().len(),
        2
    );
}

/// Replies and records that hold ids, tokens and mailed links, with the world's own name taken out.
fn transcript(world: &World) -> String {
    let hold = world.call(
        "POST /v2/restaurants/1234/slot_locks",
        json!({"date_time": "2026-11-14T19:00", "party_size": 2}),
    );
    let diner = json!({"first_name": "A", "last_name": "B", "phone_number": "+12125550123"});
    let answers = [
        world.call("POST /v2/reservations", table_for(2, "15T19:00")),
        world.call("POST /v2/reservations", table_for(2, "16T19:00")),
        world.call(
            "POST /v1/reservations",
            json!({"diner": diner, "request": "2 people in New York tomorrow at 7pm"}),
        ),
        world.admin("POST /clock", json!({"advance_minutes": 4000})),
        world.get("/v2/restaurants/1234/reservations?limit=1000"),
        hold,
    ];
    json!([answers.map(|answer| answer.body), world.state(), world.list("mail")])
        .to_string()
        .replace(world.id(), "")
}

#[test]
fn the_same_calls_give_the_same_replies_in_any_world_and_after_a_reset() {
    let server = sandbox(&[]);
    let [first, second] = [(); 2].map(|()| server.starter(json!(["slot-gone"])));
    let (start, expected) = (second.state(), transcript(&first));
    assert_eq!((second.state(), second.list("changes")), (start.clone(), vec![]));
    assert_eq!(transcript(&second), expected);
    assert_eq!(first.admin("POST /reset", Value::Null).body, first.card);
    assert_eq!(
        (first.state(), first.list("requests"), first.list("mail")),
        (start, vec![], vec![])
    );
    assert_eq!(transcript(&first), expected);
}

#[test]
fn a_world_goes_on_as_before_once_many_others_have_been_used() {
    let server = sandbox(&[]);
    let [early, late] = [(); 2].map(|()| server.starter(json!([])));
    early.change("Test", json!({"party_size": 3}));
    // More than are kept open.
    for _ in 0..40 {
        assert_eq!(server.starter(json!([])).get("/healthz").status, 200);
    }
    late.change("Test", json!({"party_size": 3}));
    assert_eq!(early.party("Test")["party_size"], 3);
    assert_eq!(transcript(&early), transcript(&late));
}

#[test]
fn a_fork_starts_where_its_parent_stands_and_goes_its_own_way() {
    let server = sandbox(&[]);
    let parent = server.starter(json!([]));
    parent.change("Test", json!({"party_size": 3}));
    let fork = World { server: &server, card: parent.admin("POST /fork", Value::Null).body };
    assert_eq!(fork.state(), parent.state());
    fork.change("Test", json!({"party_size": 2}));
    assert_eq!(fork.list("changes")[0]["fields"]["party_size"], json!({"before": 3, "after": 2}));
    assert_eq!(parent.admin("DELETE ", Value::Null).status, 204);
    assert_eq!((parent.get(TONIGHT).status, fork.get(TONIGHT).status), (404, 200));
}

#[test]
fn a_worlds_key_opens_neither_another_world_nor_admin_nor_the_dashboard() {
    let server = sandbox(&["--max-worlds", "2"]);
    let [own, other] = [(); 2].map(|()| server.starter(json!([])));
    let key = own.card["api_key"].as_str().unwrap();
    assert_eq!(server.get(key, &format!("/w/{}{TONIGHT}", other.id())).status, 401);
    assert_eq!(server.get(key, &format!("/admin/worlds/{}/state", own.id())).status, 401);
    own.change("Test", json!({"special_request": "<script>"}));
    let page = |key| {
        server
            .request(&format!("GET /worlds/{}", own.id()))
            .bearer_auth(key)
            .send()
            .unwrap()
            .text()
            .unwrap()
    };
    assert!(
        !page(key).contains("Test")
            && page(ADMIN).contains("modify_reservation")
            && !page(ADMIN).contains("<script>")
    );
    assert_eq!(
        server.call(ADMIN, "POST /admin/worlds", json!({"seed": "city"})).verdict(),
        (429, "rate_limited")
    );
}

#[test]
fn the_clock_stops_for_all_that_falls_due() {
    let server = sandbox(&[]);
    let world = server.starter(json!([]));
    world.call("POST /v2/reservations", table_for(2, "15T19:00"));
    let now = world.admin("POST /clock", json!({"advance_minutes": 60 * 24 * 30})).body;
    assert_eq!(now["now"], "2026-12-12T18:20:00-05:00");
    let mail: Value =
        world.list("mail").iter().map(|letter| json!([letter["kind"], letter["due_at"]])).collect();
    assert_eq!(
        mail,
        json!([["booked", "2026-11-12T23:20:00Z"], ["reminder", "2026-11-15T00:00:00Z"]])
    );
    assert_eq!(
        world.admin("POST /clock", json!({"advance_minutes": -1})).body["error"]["field"],
        "advance_minutes"
    );
}

#[test]
fn webhooks_go_to_a_receiver_on_loopback_and_to_no_other() {
    let (server, receiver) = (sandbox(&[]), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let world = server.starter(json!([]));
    let hook =
        |url: &str| world.call("POST /api/actions/create_webhook", json!({"url": url})).status;
    assert_eq!(hook("https://example.invalid/hook"), 400);
    assert_eq!(hook(&format!("http://{}/hook", receiver.local_addr().unwrap())), 200);
    world.change("Test", json!({"party_size": 3}));
    let mut start = [0; 10];
    std::io::Read::read_exact(&mut receiver.accept().unwrap().0, &mut start).unwrap();
    assert_eq!(&start, b"POST /hook");
}

#[test]
fn a_wrong_seed_or_fault_is_named() {
    let server = sandbox(&[]);
    let venue = maitre_engine::read_venue(VENUE).unwrap();
    let party = json!({"date_time": "2026-11-12T19:00", "party_size": 2, "tables": ["T9"]});
    let cases = [
        (json!({"seed": "/etc/hostname"}), "seed"),
        (
            json!({"seed": {"now": "2026-11-12T12:00", "venues": [venue], "reservations": [party]}}),
            "seed.reservations[0].tables[0]",
        ),
        (json!({"seed": "city", "scenarios": ["slow", "slower"]}), "scenarios[1]"),
        (
            json!({"seed": "city", "scenarios": [{"name": "slot-gone", "operation": "get_venue"}]}),
            "scenarios[0]",
        ),
    ];
    for (body, field) in cases {
        assert_eq!(server.call(ADMIN, "POST /admin/worlds", body).body["error"]["field"], field);
    }
}

#[test]
fn a_bad_value_in_a_seed_is_refused_in_words() {
    let server = sandbox(&[]);
    let refusal = |seed: Value| {
        let answer = server.call(ADMIN, "POST /admin/worlds", json!({"seed": seed}));
        answer.body["error"]["message"].as_str().unwrap().to_owned()
    };
    let problem = "now: must be a real date and time, written like 2026-11-14T19:00.";
    assert_eq!(refusal(json!({"now": "noon"})), format!("seed.{problem}"));
    assert_eq!(refusal(json!("now: noon\nvenues: []")), format!("seed: line 1: {problem}"));
}

#[test]
fn a_snapshot_is_the_same_book_with_other_people() {
    let site = Site::new();
    let (key, real) = (site.key("host"), site.serve(&[]));
    let mut party = booking("19:00");
    for field in ["special_request", "notes", "external_reference", "needs"] {
        party[field] = json!("For Lovelace");
    }
    (party["phone"], party["allergies"]) = (json!("+12125550123"), json!(["Peanuts", "Ada: kiwi"]));

    let booked = real.call(&key, "POST /v2/reservations", party).body;
    real.call(
        &key,
        &format!("PUT /v2/guests/{}", booked["gpid"].as_str().unwrap()),
        json!({"notes": "Ada", "tags": ["Ada"]}),
    );
    real.call(
        &key,
        "POST /v2/restaurants/7/messages",
        json!({"confirmation_number": booked["confirmation_number"], "text": "Dear Ada"}),
    );
    let seed = site.run(&["world", "snapshot"]);
    assert!(
        ["Ada", "ada@", "Lovelace", "5550123"].iter().all(|detail| !seed.contains(detail)),
        "{seed}"
    );
    let server = sandbox(&[]);
    let state = server.world(serde_json::from_str(&seed).unwrap(), json!([])).state();
    let copy = &state["reservations"][0];
    assert!(
        ["date_time", "party_size", "tables", "state", "pinned"]
            .iter()
            .all(|field| copy[field] == booked[field])
    );
    assert_eq!(
        json!([copy["allergies"], copy["gpid"], state["messages"][0]["from"]]),
        json!([[], "gp_1", "venue"])
    );
}

#[test]
fn a_snapshot_deals_health_details_out_again_and_every_party_keeps_its_table() {
    let site = Site::new();
    let tables = (0..60).map(|n| format!("{{ id: T{n}, max: 4, accessible: {} }}", n < 40));
    let venue = VENUE.replace("{ id: T1, max: 4 }", &tables.collect::<Vec<_>>().join(", "));
    assert!(site.apply(&venue, &[]).status.success());
    let (key, real) = (site.key("host"), site.serve(&[]));
    for n in 0..60 {
        let mut party = booking("19:00");
        (party["email"], party["tables"]) =
            (json!(format!("{n}@example.com")), json!([format!("T{n}")]));
        if n < 15 {
            (party["allergies"], party["dietary"]) = (json!(["Peanuts", "kiwi"]), json!(["vegan"]));
            party["needs"] = json!(["wheelchair"]);
        }
        let booked = real.call(&key, "POST /v2/reservations", party);
        assert_eq!(booked.status, 201, "{}", booked.body);
    }
    let (seed, server) = (site.run(&["world", "snapshot"]), sandbox(&[]));
    let state = server.world(serde_json::from_str(&seed).unwrap(), json!([])).state();
    let copies = state["reservations"].as_array().unwrap();
    assert!((0..60).all(|n| copies[n]["tables"] == json!([format!("T{n}")])));
    for (field, label, pool) in
        [("allergies", "peanuts", 60), ("dietary", "vegan", 60), ("needs", "wheelchair", 40)]
    {
        let holders: Vec<_> = (0..60).filter(|&n| copies[n][field] == json!([label])).collect();
        assert_eq!(holders.len(), 15, "{field}");
        // The same fifteen come up by chance less than once in 10^10 snapshots.
        assert!((15..pool).contains(&holders[14]), "{field}: {holders:?}");
    }
}
