//! Guests, messages and closures from a database that 0.1.0 made. See `format_1/guests.py`.

use serde_json::{Value, json};

use crate::server::*;

fn upgraded() -> (Site, impl Fn(&str, Value) -> Value) {
    let site = Site::new();
    std::fs::write(site.0.folder().join("old.db"), include_bytes!("format_1/guests.sqlite"))
        .unwrap();
    site.run(&["restore", "old.db", "--force"]);
    site.run(&["check"]);
    let (server, key) = (site.serve(&[]), site.key("admin"));
    let act = move |name: &str, params| {
        let reply = server.call(&key, &format!("POST /api/actions/{name}"), params);
        assert_eq!(reply.status, 200, "{name}: {}", reply.body);
        reply.body
    };
    (site, act)
}

fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|record| record[field].clone()).collect()
}

#[test]
fn somebody_who_was_taken_for_another_guest_gets_a_record_of_their_own() {
    let (site, act) = upgraded();
    let guests = |query| act("search_guests", json!({"query": query}))["guests"].take();
    let (ada, bob) = (guests("lovelace"), guests("stone"));
    assert_eq!([column(&ada, "notes"), column(&bob, "notes")], [json!(["Critic"]), json!([""])]);

    let by_email = site.command(&["guest", "erase", "ada@example.com"]).output().unwrap();
    assert!(String::from_utf8_lossy(&by_email.stderr).contains("several people"));
    let hers = ["ada@example.com", "--first-name", "Ada", "--last-name", "Lovelace"];
    assert!(!site.run(&[&["guest", "export"], &hers[..]].concat()).contains("Stone"));
    act("erase_guest", json!({"gpid": ada[0]["gpid"], "cancel_upcoming": true}));
    let his = act("list_venue_reservations", json!({"venue": "north", "gpid": bob[0]["gpid"]}));
    assert_eq!(column(&his["reservations"], "state"), json!(["confirmed", "confirmed"]));
}

#[test]
fn a_guest_who_was_merged_or_renamed_stays_one_guest() {
    let (_site, act) = upgraded();
    let guests = |query| act("search_guests", json!({"query": query}))["guests"].take();
    let (liz, tom) = (guests("reed"), guests("tom"));
    assert_eq!(column(&liz, "other_emails"), json!([["liz@work.example"]]));
    assert_eq!(column(&liz, "other_names"), json!([["Liz Reed"]]));
    assert_eq!(column(&tom, "other_names"), json!([["Tom Lea"]]));
}

#[test]
fn venues_that_had_parted_no_longer_share_a_record() {
    let (_site, act) = upgraded();
    let [north, south] = ["north", "south"]
        .map(|venue| act("search_guests", json!({"venue": venue, "query": "sam"})));
    assert_eq!(column(&south["guests"], "allergies"), json!([["nuts"]]));
    assert_ne!(north["guests"][0]["gpid"], south["guests"][0]["gpid"]);
}

#[test]
fn unanswered_messages_and_stranded_bookings_are_put_before_staff() {
    let (_site, act) = upgraded();
    let unanswered = act("get_service", json!({"venue": "north"}))["unanswered"].take();
    assert_eq!(column(&column(&unanswered, "message"), "text"), json!(["My wife is coeliac"]));
    let stranded = act("list_stranded_reservations", json!({"venue": "north"}));
    assert_eq!(column(&stranded["reservations"], "last_name"), json!(["Closed"]));
}
