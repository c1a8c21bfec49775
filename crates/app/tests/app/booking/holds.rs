//! Holds, and holds for a move.

use serde_json::json;

use crate::support::*;

#[test]
fn a_hold_keeps_its_table_for_five_minutes() {
    let app = TestApp::new(ONE_TABLE);
    let hold = app.hold("19:00", 2, json!({})).unwrap();
    assert_eq!(hold["expires_at"], "2026-11-12T17:05:00Z");
    app.advance(4);
    assert!(!app.offers("19:00", 2));
    assert_eq!(verdict(&app.book("19:00", 2)), "full");
    app.advance(1);
    assert!(app.offers("19:00", 2));
    assert_eq!(verdict(&app.book_held(&hold)), "hold_expired");
    assert!(app.list(json!({})).is_empty());
}

#[test]
fn a_hold_ends_exactly_once() {
    let app = TestApp::new(TWO_TABLES);
    let release = |hold: &serde_json::Value| {
        let params = json!({"hold_id": hold["hold_id"]});
        app.call(&app.agent, "cancel_hold", params).unwrap()["released"].clone()
    };
    let [booked, released] = [(); 2].map(|()| app.hold("19:00", 2, json!({})).unwrap());
    let reservation = app.book_held(&booked).unwrap();
    assert_eq!((release(&booked), release(&released)), (json!(false), json!(true)));
    assert_eq!(verdict(&app.book_held(&booked)), "hold_expired");
    assert_eq!(verdict(&app.book_held(&released)), "hold_expired");
    assert_eq!(app.get(&reservation)["state"], "confirmed");
    assert_eq!(verdict(&app.book_held(&json!({"hold_id": "hold_guess"}))), "not_found");
}

#[test]
fn a_hold_books_only_what_it_holds() {
    let app = TestApp::new(ONE_TABLE);
    let hold = app.hold("19:00", 2, json!({})).unwrap();
    let with =
        |time, party| app.book_with(&app.agent, time, party, json!({"hold_id": hold["hold_id"]}));
    assert_eq!(with("19:15", 2).unwrap_err()["field"], "date_time");
    assert_eq!(with("19:00", 3).unwrap_err()["field"], "party_size");
    assert_eq!(verdict(&with("19:00", 2)), "ok");
}

#[test]
fn a_hold_outlasts_the_notice_and_uses_no_covers_twice() {
    let rules = format!("booking: {{ notice_minutes: 240 }}\n{}", dinner("max_covers: 2"));
    let app = TestApp::new(&format!("{ONE_TABLE}\n{rules}"));
    let hold = app.hold("16:00", 2, json!({})).unwrap();
    app.advance(3);
    assert_eq!(verdict(&app.book_held(&hold)), "ok");
}

#[test]
fn a_slot_hash_stands_for_the_party_that_searched() {
    let app = TestApp::new("tables: [{ id: T1, max: 4 }, { id: T2, max: 4, area: patio }]");
    let hash = app.search("19:00", 0, 3, json!({"area": "patio"}))["slot_hash"].clone();
    let hold = app.hold("19:00", 3, json!({"slot_hash": hash, "party_size": null})).unwrap();
    let booked = app.book_held(&hold).unwrap();
    assert_eq!((&booked["party_size"], &booked["tables"]), (&json!(3), &json!(["T2"])));
    assert_eq!(app.hold("21:00", 2, json!({"slot_hash": hash})).unwrap_err()["field"], "slot_hash");
}

#[test]
fn a_move_does_not_compete_with_itself() {
    let app = TestApp::new(&format!("{ONE_TABLE}\n{}", dinner("max_covers: 4")));
    let party = app.book("19:00", 4).unwrap();
    assert!(!app.offers("19:30", 4));
    assert_eq!(app.search("19:30", 0, 4, number_of(&party))["times"], json!([at("19:30")]));
    let hold = app.hold("19:30", 4, number_of(&party)).unwrap();
    assert_eq!(app.get(&party)["date_time"], at("19:00"));
    assert_eq!(app.book_held(&hold).unwrap_err()["field"], "hold_id", "it is no second booking");
    let moved = app.change(&party, json!({"hold_id": hold["hold_id"]})).unwrap();
    assert_eq!((&moved["date_time"], &moved["revision"]), (&json!(at("19:30")), &json!(2)));
}

#[test]
fn a_hold_for_a_move_that_needs_a_swap_shares_no_table_meanwhile() {
    let app = TestApp::new("tables: [{ id: Small, max: 2 }, { id: Large, max: 4 }]");
    let (growing, other) = (app.book("19:00", 2).unwrap(), app.book("19:00", 2).unwrap());
    let tables = || [&growing, &other].map(|party| app.get(party)["tables"][0].clone());
    app.hold("19:00", 4, number_of(&growing)).unwrap();
    assert_eq!(tables(), ["Small", "Large"]);
    app.advance(5);
    assert_eq!(tables(), ["Small", "Large"]);
    let hold = app.hold("19:00", 4, number_of(&growing)).unwrap();
    app.change(&growing, json!({"hold_id": hold["hold_id"]})).unwrap();
    assert_eq!(tables(), ["Large", "Small"]);
}

#[test]
fn a_hold_can_be_booked_while_anothers_move_plans_around_it() {
    let app = TestApp::new("tables: [{ id: Small, max: 2 }, { id: Large, max: 4 }]");
    let (growing, plain) =
        (app.book("19:00", 2).unwrap(), app.hold("19:00", 2, json!({})).unwrap());
    let for_move = app.hold("19:00", 4, number_of(&growing)).unwrap();
    let other = app.book_held(&plain).unwrap();
    app.change(&growing, json!({"hold_id": for_move["hold_id"]})).unwrap();
    assert_eq!(app.get(&other)["tables"], json!(["Small"]));
}

#[test]
fn cancelling_a_booking_releases_the_hold_for_its_move() {
    let app = TestApp::new(ONE_TABLE);
    let party = app.book("16:00", 2).unwrap();
    app.hold("20:00", 2, number_of(&party)).unwrap();
    assert!(!app.offers("20:00", 2));
    app.cancel(&party).unwrap();
    assert!(app.offers("20:00", 2));
}

#[test]
fn a_hold_for_a_move_that_replaces_another_is_within_the_quota() {
    let app = TestApp::new(TWO_TABLES);
    let stranger = app.admit(None).unwrap();
    let party = app.book_with(&stranger, "16:00", 2, json!({})).unwrap();
    let hold = |time, more| {
        let wanted = json!({"venue": "v", "date_time": at(time), "party_size": 2});
        verdict(&app.call(&stranger, "create_hold", merge(wanted, more))).to_owned()
    };
    let for_move = merge(number_of(&party), json!({"manage_token": party["manage_token"]}));
    assert_eq!([hold("18:00", json!({})), hold("18:00", json!({}))], ["ok", "ok"]);
    assert_eq!(hold("21:00", for_move.clone()), "ok");
    assert_eq!(hold("21:00", json!({})), "rate_limited");
    assert_eq!(hold("21:15", for_move), "ok");
}
