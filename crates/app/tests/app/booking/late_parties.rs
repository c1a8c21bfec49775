//! A party's turn starts when it sits.

use maitre_booking::check_book;
use serde_json::json;

use crate::support::*;

#[test]
fn a_table_is_not_promised_on_until_a_late_partys_whole_turn_is_over() {
    let app = TestApp::new(ONE_TABLE);
    let late = app.book("16:00", 2).unwrap();
    app.advance(5 * 60);
    assert!(app.offers("18:00", 2));
    let seated = app.mark(&late, "seated").unwrap();
    assert_eq!(
        (&seated["turn_ends"], &seated["duration_minutes"]),
        (&json!(at("19:00")), &json!(120))
    );
    assert_eq!(["18:00", "18:45", "19:00"].map(|time| app.offers(time, 2)), [false, false, true]);
    assert_eq!(verdict(&app.book("18:00", 2)), "full");

    app.advance(90);
    assert!(app.get(&late)["alert"].is_null());
    app.advance(30);
    assert_eq!(app.get(&late)["alert"], "overstay");
}

#[test]
fn undoing_the_seating_gives_the_time_back() {
    let app = TestApp::new(ONE_TABLE);
    let late = app.book("16:00", 2).unwrap();
    app.advance(5 * 60);
    app.mark(&late, "seated").unwrap();
    assert!(app.mark(&late, "confirmed").unwrap().get("turn_ends").is_none());
    assert!(app.offers("18:00", 2));
}

#[test]
fn the_party_behind_a_late_one_is_reseated_or_else_flagged() {
    for (tables, expected) in [
        (TWO_TABLES, (json!(["T2"]), json!(null))),
        (ONE_TABLE, (json!(["T1"]), json!("table_occupied"))),
    ] {
        let app = TestApp::new(tables);
        let (late, next) = (app.book("16:00", 2).unwrap(), app.book("18:00", 2).unwrap());
        assert_eq!((&late["tables"], &next["tables"]), (&json!(["T1"]), &json!(["T1"])));
        app.advance(5 * 60);
        app.mark(&late, "seated").unwrap();
        let mut next = app.get(&next);
        assert_eq!((next["tables"].take(), next["alert"].take()), expected);
        assert_eq!(check_book(&app.maitre).unwrap().faults, [""; 0]);
    }
}

#[test]
fn an_early_party_keeps_the_end_that_it_was_promised() {
    let app = TestApp::new(ONE_TABLE);
    let early = app.book("17:00", 2).unwrap();
    app.advance(4 * 60 + 30);
    assert_eq!(app.mark(&early, "seated").unwrap()["turn_ends"], at("19:00"));
}

#[test]
fn a_party_is_marked_as_arrived_and_then_as_paid() {
    let app = TestApp::new(ONE_TABLE);
    let party = app.book("16:00", 2).unwrap();
    let mark = |marks| app.on(&app.host, "mark_party", &party, marks);
    app.advance(4 * 60);
    assert_eq!(verdict(&mark(json!({"bill_paid": true}))), "invalid_transition");
    assert_eq!(mark(json!({"arrived": true})).unwrap()["arrived_at"], "2026-11-12T21:00:00Z");
    app.advance(5);
    assert_eq!(mark(json!({"arrived": true})).unwrap()["arrived_at"], "2026-11-12T21:00:00Z");
    assert!(
        app.on(&app.agent, "get_reservation", &party, json!({}))
            .unwrap()
            .get("arrived_at")
            .is_none()
    );

    app.mark(&party, "seated").unwrap();
    assert_eq!(mark(json!({"bill_paid": true})).unwrap()["state"], "seated");
    assert!(!app.offers("17:00", 2));
    app.advance(55);
    assert_eq!(app.mark(&party, "completed").unwrap()["finished_at"], "2026-11-12T22:00:00Z");
    assert!(app.mark(&party, "seated").unwrap().get("finished_at").is_none());
    assert!(app.mark(&party, "confirmed").unwrap().get("bill_paid_at").is_none());
    let moved = app.manage(&party, json!({"date_time": NEXT_WEEK})).unwrap();
    assert!(moved.get("arrived_at").is_none());
}
