//! Bad input names its field and changes nothing.

use maitre_app::actions;
use maitre_runtime::Access;
use serde_json::json;

use crate::support::*;

#[test]
fn a_bad_booking_names_its_field_and_changes_nothing() {
    let app = TestApp::new(ONE_TABLE);
    let cases = [
        ("party_size", json!(0)),
        ("party_size", json!(1e20)),
        ("party_size", json!(null)),
        ("date_time", json!("2026-02-30T19:00")),
        ("date_time", json!("tomorrow")),
        ("date_time", json!("-009999-01-01T00:00")),
        ("first_name", json!("A\u{0}da")),
        ("first_name", json!(" ")),
        ("last_name", json!(7)),
        ("email", json!("ada")),
        ("email", json!(null)),
        ("phone", json!("12")),
        ("special_request", json!("x".repeat(2001))),
        ("allergies", json!(vec!["nuts"; 51])),
        ("area", json!("roof")),
        ("state", json!("seated")),
        ("venue", json!([])),
        ("surprise", json!(true)),
    ];
    for (field, value) in cases {
        let error = app.book_with(&app.host, "19:00", 2, json!({field: value})).unwrap_err();
        assert_eq!(
            (&error["code"], &error["field"]),
            (&json!("invalid_request"), &json!(field)),
            "{error}"
        );
    }
    assert!(app.list(json!({})).is_empty() && app.offers("19:00", 2));
    assert_eq!(app.admin("search_guests", json!({})).unwrap()["guests"], json!([]));
}

#[test]
fn a_bad_cursor_or_field_is_named() {
    let app = TestApp::new(ONE_TABLE);
    for (more, field) in
        [(json!({"cursor": "abc"}), "cursor"), (json!({"fields": "rid,x"}), "fields[1]")]
    {
        let params = merge(json!({"venue": "v"}), more);
        assert_eq!(app.admin("list_venue_reservations", params).unwrap_err()["field"], field);
    }
}

#[test]
fn every_operation_names_an_unknown_field() {
    let app = TestApp::new(ONE_TABLE);
    let (diner, admin) = (app.diner("ada@example.com"), app.key(json!({"scope": "admin"})));
    for action in actions() {
        let caller = if action.spec.access == Access::Diner { &diner } else { &admin };
        let params = merge(json!(action.example()), json!({"surprise": 1}));
        let error = app.call(caller, action.spec.name, params).unwrap_err();
        assert_eq!(error["field"], "surprise", "{}", action.spec.name);
    }
}

#[test]
fn times_at_the_ends_of_the_calendar_are_searched_and_stored() {
    let app = TestApp::new(ONE_TABLE);
    for from in ["1980-01-01T00:00+23:00", "2199-12-31T23:59-23:00"] {
        assert_eq!(app.search(from, 720, 2, json!({"backward_minutes": 720}))["times"], json!([]));
        let booked = app.book_with(&app.host, from, 2, json!({"override": true})).unwrap();
        assert_eq!(app.get(&booked)["date_time"], booked["date_time"]);
    }
}
