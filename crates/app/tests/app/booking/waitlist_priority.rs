//! Those who wait come before a newcomer, and may pay when their turn comes.

use serde_json::{Value, json};

use crate::support::*;

fn join(app: &TestApp, more: Value) -> Value {
    let joined = app.call(&app.agent, "join_waitlist", merge(booking(NEXT_WEEK, 2), more));
    json!({"enquiry_id": joined.unwrap()["enquiry_id"]})
}

fn state(app: &TestApp, id: &Value) -> Value {
    app.call(&app.agent, "get_enquiry", id.clone()).unwrap()["state"].clone()
}

#[test]
fn the_table_of_a_hold_or_an_offer_that_expires_goes_to_the_waitlist_first() {
    for restarts in [false, true] {
        let mut app = TestApp::new(ONE_TABLE);
        app.hold(NEXT_WEEK, 2, json!({})).unwrap();
        let waiting = [(); 2].map(|()| join(&app, json!({})));
        for (minutes, next) in [6, 16].into_iter().zip(&waiting) {
            app.advance(minutes);
            if restarts {
                app.maitre = app.second_node(None);
            }
            let refusal = app.book(NEXT_WEEK, 2).unwrap_err();
            assert!(!refusal["alternatives"].as_array().unwrap().contains(&json!(NEXT_WEEK)));
            assert_eq!(state(&app, next), "offered");
        }
    }
}

#[test]
fn any_other_write_on_that_day_passes_an_expired_hold_on() {
    let app = TestApp::new(ONE_TABLE);
    app.hold(NEXT_WEEK, 2, json!({})).unwrap();
    let waiting = join(&app, json!({}));
    app.advance(6);
    app.book_with(&app.host, "2026-11-19T16:00", 2, json!({})).unwrap();
    assert_eq!(state(&app, &waiting), "offered");
}

#[test]
fn a_party_that_needs_a_card_waits_for_nothing_and_pays_when_it_takes_the_offer() {
    let app = TestApp::taking_cards(DEPOSIT);
    let rival = app.book_with(&app.host, NEXT_WEEK, 2, json!({"override": true})).unwrap();
    let waiting = join(&app, json!({}));
    app.on(&app.host, "cancel_reservation", &rival, json!({})).unwrap();
    let offer = app.call(&app.agent, "get_enquiry", waiting.clone()).unwrap()["offer"].clone();
    assert_eq!(offer["terms"]["prepayment"]["amount"]["amount_minor"], 2000);
    app.advance(10);
    let link = app.call(&app.agent, "accept_offer", waiting.clone()).unwrap_err();
    app.advance(10);
    app.run_due_jobs();
    assert_eq!((state(&app, &waiting), app.charges()), (json!("offered"), vec![]));
    app.pay(&link, "approved").unwrap();
    assert_eq!(state(&app, &waiting), "booked");
    assert_eq!(app.charges(), ["prepayment 2000 succeeded"]);
}

#[test]
fn the_venue_is_asked_to_ring_a_waiting_guest_who_cannot_be_written_to() {
    let app = TestApp::new(&format!("{ONE_TABLE}\nemail: host@example.com"));
    let rival = app.book_with(&app.host, NEXT_WEEK, 2, json!({})).unwrap();
    let waiting = join(&app, json!({"email": null, "phone": "212 555 0123"}));
    let shown = app.call(&app.agent, "get_enquiry", waiting).unwrap();
    assert!(shown["warnings"][0].as_str().unwrap().contains("sends no texts"));
    app.on(&app.host, "cancel_reservation", &rival, json!({})).unwrap();
    assert_eq!(app.in_last_mail("host@example.com", "Phone: "), "+12125550123");
}

#[test]
fn a_table_that_the_venue_adds_goes_to_those_who_wait_and_not_to_the_next_who_joins() {
    let needs_reseating = "tables: [{ id: T1, max: 4 }, { id: T2, min: 3, max: 4 }]";
    for larger_floor in [TWO_TABLES, needs_reseating] {
        let app = TestApp::new(ONE_TABLE);
        app.book(NEXT_WEEK, 4).unwrap();
        let first = join(&app, json!({}));
        app.apply(larger_floor).unwrap();
        let second = join(&app, json!({}));
        assert_eq!([&first, &second].map(|id| state(&app, id)), ["offered", "waiting"]);
    }
}

#[test]
fn a_change_that_gives_up_part_of_a_booking_passes_that_on() {
    let floor = "tables: [{ id: T1, max: 4 }, { id: T2, min: 3, max: 4 }]";
    let paced = format!("{TWO_TABLES}\n{}", dinner("max_covers: 5"));
    for (venue, party, change) in [
        (ONE_TABLE, 2, json!({"duration_minutes": 30})),
        (floor, 4, json!({"tables": []})),
        (&paced, 4, json!({"party_size": 3})),
    ] {
        let app = TestApp::new(venue);
        let pinned = json!({"tables": ["T1"]});
        let rival = app.book_with(&app.host, NEXT_WEEK, party, pinned).unwrap();
        let waiting = join(&app, json!({}));
        assert_eq!(state(&app, &waiting), "waiting");
        app.manage(&rival, change).unwrap();
        assert_eq!(state(&app, &waiting), "offered");
    }
}
