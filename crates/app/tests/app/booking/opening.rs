//! When the book opens and closes, the reset of a table, and the cut-off for changes.

use serde_json::{Value, json};

use crate::support::*;

const TOMORROW: &str = "2026-11-13T19:00";
const TWO_SHIFTS: &str = "shifts: [{ name: Lunch, first_seating: '12:00', last_seating: '14:00' },
  { name: Dinner, first_seating: '18:00', last_seating: '22:00' }]";

fn with_rules(rules: &str) -> TestApp {
    TestApp::new(&format!("{ONE_TABLE}\nbooking: {{ {rules} }}"))
}

/// Moves the clock on to a local time.
fn advance_to(app: &TestApp, time: &str) {
    let now = app.admin("get_venue", json!({"venue": "v"})).unwrap()["local_time"].take();
    let [now, then] =
        [now.as_str().unwrap(), &at(time)].map(|it| it.parse::<jiff::civil::DateTime>().unwrap());
    app.advance(then.duration_since(now).as_mins());
}

fn stop(app: &TestApp, action: &str, more: Value) -> Vec<bool> {
    let day = app.call(&app.host, action, merge(json!({"venue": "v", "date": "2026-11-13"}), more));
    day.unwrap()["shifts"].as_array().unwrap().iter().map(|it| it["stopped"] == true).collect()
}

#[test]
fn the_last_day_opens_at_the_release_time_which_a_refusal_and_a_search_announce() {
    let (app, wanted) = (with_rules("window_days: 7, release_time: '09:00'"), "2026-11-20T19:00");
    advance_to(&app, "2026-11-13T08:59");
    let refusal = app.book(wanted, 2).unwrap_err();
    assert_eq!(
        (&refusal["reason"], &refusal["opens_at"]),
        (&json!("window"), &json!("2026-11-13T09:00"))
    );
    assert_eq!(refusal["alternatives"][0], "2026-11-19T19:00");
    let search = json!({"venue": "v", "date": "2026-11-20", "party_size": 2});
    let found = app.call(&app.agent, "search_availability", search).unwrap();
    assert!(found.to_string().contains(r#""opens_at":"2026-11-13T09:00""#), "{found}");
    assert_eq!(verdict(&app.call(&app.agent, "join_waitlist", booking(wanted, 2))), "window");
    app.advance(1);
    assert!(app.offers(wanted, 2) && !app.offers("2026-11-21T19:00", 2));
    assert_eq!(verdict(&app.book(wanted, 2)), "ok");
}

#[test]
fn with_no_same_day_bookings_a_day_closes_online_at_midnight_and_stays_open_to_staff() {
    let app = with_rules("same_day: false");
    advance_to(&app, "23:59");
    let (held, later) =
        (app.hold(TOMORROW, 2, json!({})).unwrap(), app.book("2026-11-14T19:00", 2).unwrap());
    app.advance(1);
    assert!(!app.offers("2026-11-13T16:00", 2));
    assert_eq!(verdict(&app.book("2026-11-13T16:00", 2)), "window");
    assert_eq!(verdict(&app.change(&later, json!({"date_time": "2026-11-13T16:00"}))), "window");
    assert_eq!(verdict(&app.book_held(&held)), "ok");
    assert_eq!(verdict(&app.book_with(&app.host, "2026-11-13T16:00", 2, json!({}))), "ok");
    let dates = app.call(
        &app.agent,
        "get_available_dates",
        json!({"venue": "v", "start_date": "2026-11-13", "num_days": 2}),
    );
    assert!(!dates.unwrap().to_string().contains("\"2026-11-13\""));
}

#[test]
fn a_table_stays_empty_for_its_reset_on_both_sides_of_a_booking() {
    let app = with_rules("reset_minutes: 10");
    let booked = app.book("19:00", 2).unwrap();
    assert_eq!(booked["duration_minutes"], 120);
    let times = ["16:45", "17:00", "21:00", "21:15"];
    assert_eq!(times.map(|time| app.offers(time, 2)), [true, false, false, true]);
    assert_eq!(times.map(|time| app.book(time, 2).is_ok()), [true, false, false, true]);
    let venue = app.call(&app.agent, "get_venue", json!({"venue": "v"})).unwrap();
    assert!(!venue.to_string().contains("reset"));
}

#[test]
fn a_party_overstays_when_its_turn_ends_and_its_table_is_still_reset_after_it() {
    let app = with_rules("reset_minutes: 15");
    let booked = app.book("16:00", 2).unwrap();
    advance_to(&app, "16:00");
    app.mark(&booked, "seated").unwrap();
    advance_to(&app, "17:59");
    assert!(app.offers("18:15", 2));
    app.advance(1);
    assert_eq!(app.list(json!({}))[0]["alert"], "overstay");
    assert_eq!(["18:30", "18:45"].map(|time| app.offers(time, 2)), [false, true]);
}

#[test]
fn adding_a_reset_keeps_bookings_that_are_back_to_back() {
    let app = TestApp::new(ONE_TABLE);
    let booked = ["17:00", "19:00"].map(|time| app.book(time, 2).unwrap());
    let applied = app.apply(&format!("{ONE_TABLE}\nbooking: {{ reset_minutes: 10 }}")).unwrap();
    assert_eq!(applied["stranded"], json!([]));
    for party in &booked {
        assert_eq!(app.change(party, json!({"party_size": 3})).unwrap()["tables"], json!(["T1"]));
    }
    assert!(!app.offers("21:00", 2));
}

#[test]
fn after_the_cut_off_a_guest_can_still_name_an_allergy_or_cancel_and_staff_can_change_all() {
    let app = with_rules("change_until_hours: 3");
    let booked = app.book("19:00", 2).unwrap();
    advance_to(&app, "16:00");
    assert_eq!(verdict(&app.change(&booked, json!({"party_size": 3}))), "ok");
    app.advance(1);
    for change in [json!({"party_size": 2}), json!({"date_time": TOMORROW})] {
        let refusal = app.change(&booked, change).unwrap_err();
        assert!(refusal["message"].as_str().unwrap().contains("under 3 hours"), "{refusal}");
    }
    assert_eq!(verdict(&app.hold(TOMORROW, 3, number_of(&booked))), "invalid_transition");
    assert_eq!(
        verdict(&app.change(&booked, json!({"allergies": ["sesame"], "party_size": 3}))),
        "ok"
    );
    assert_eq!(verdict(&app.manage(&booked, json!({"party_size": 4}))), "ok");
    assert_eq!(verdict(&app.cancel(&booked)), "ok");
}

#[test]
fn a_stop_closes_a_shift_or_a_day_online_until_it_is_resumed() {
    let file = format!("{TWO_TABLES}\n{TWO_SHIFTS}");
    let (app, lunch) = (TestApp::new(&file), "2026-11-13T12:00");
    let booked = app.book(TOMORROW, 3).unwrap();
    assert_eq!(stop(&app, "stop_online_bookings", json!({"shift": "dinner"})), [false, true]);
    assert_eq!(
        [lunch, TOMORROW, "2026-11-14T19:00"].map(|time| app.offers(time, 2)),
        [true, false, true]
    );
    assert_eq!(verdict(&app.hold(TOMORROW, 2, json!({}))), "window");
    assert_eq!(
        verdict(&app.call(&app.agent, "request_reservation", booking(TOMORROW, 2))),
        "window"
    );
    assert_eq!(
        [4, 2].map(|size| app.change(&booked, json!({"party_size": size})).is_ok()),
        [false, true]
    );
    assert_eq!(verdict(&app.book_with(&app.host, "2026-11-13T21:00", 2, json!({}))), "ok");
    app.apply(&file.replace("18:00", "17:30")).unwrap();
    assert!(!app.offers(TOMORROW, 2));
    assert_eq!(stop(&app, "stop_online_bookings", json!({})), [true, true]);
    assert_eq!(stop(&app, "resume_online_bookings", json!({"shift": "17:30"})), [true, false]);
    assert_eq!([lunch, TOMORROW].map(|time| app.offers(time, 2)), [false, true]);
    let unknown =
        app.call(&app.host, "stop_online_bookings", json!({"venue": "v", "shift": "Tea"}));
    assert_eq!(unknown.unwrap_err()["field"], "shift");
}

#[test]
fn a_table_that_comes_free_during_a_stop_goes_to_the_waitlist_when_it_ends() {
    let app = TestApp::new(ONE_TABLE);
    let booked = app.book(TOMORROW, 2).unwrap();
    app.call(&app.agent, "join_waitlist", booking(TOMORROW, 2)).unwrap();
    let state = || {
        app.admin("list_enquiries", json!({"venue": "v"})).unwrap()["enquiries"][0]["state"].take()
    };
    stop(&app, "stop_online_bookings", json!({}));
    app.cancel(&booked).unwrap();
    assert_eq!(state(), "waiting");
    stop(&app, "resume_online_bookings", json!({}));
    assert_eq!(state(), "offered");
}
